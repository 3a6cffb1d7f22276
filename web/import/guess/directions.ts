// Which way is better in each deciding column.

import { tally } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { sameName } from "../files/text.ts";
import { LAST } from "../formats/format.ts";
import { FORM } from "../grid/cells.ts";
import type { Better } from "../recipe/recipe.ts";
import { statedWays } from "../recipe/table.ts";
import { centredRanks, consensus } from "./agreement.ts";
import type { Decisions } from "./decisions.ts";
import { type Evidence, opposite, scoreOf } from "./evidence.ts";
import {
  breaksTies,
  holdsNoRanks,
  kindOf,
  mean,
  shareOf,
  trendOf,
  type ValueKind,
  valuesFacts,
} from "./facts.ts";
import { nameOf, type Subject, sampleTeams, tableOf } from "./subject.ts";
import { betterBy, isBareSummary, isMarginHeading, isRankHeading } from "./words.ts";

type Sides = Record<Better, Evidence>;
const leadOf = ({ lower, higher }: Sides) => scoreOf(lower) - scoreOf(higher);

/** Whether a tie-break is headed as a margin, and the order of the rows is not against that. */
const isMargin = ({ column, family }: Subject) =>
  isMarginHeading(column.heading) &&
  mean(
    family
      .slice(0, 8)
      .map((each) => breaksTies(each.entry.contest.results[0].strip, each.column.strip)),
  ) <= 0;

function headingOf(subject: Subject): ReturnType<typeof betterBy> {
  const { entry, column, turn } = subject;
  const stated = statedWays(tableOf(subject))?.get(column.heading);
  if (stated) return [stated, "stated"];
  if (turn > 0)
    return betterBy(column.heading) ?? [isMargin(subject) ? "higher" : "lower", "costWord"];
  // In a long table of values, it is the contest that is called WER or 100m.
  const byContest =
    entry.draft.layout?.shape === "long" &&
    /^(result|value|mark|score)?s?$/i.test(column.heading) &&
    betterBy(entry.contest.name ?? "");
  return byContest && byContest[1] !== "placeOrScoreWord"
    ? byContest
    : /^(result|value)s?$/i.test(column.heading)
      ? undefined
      : betterBy(column.heading);
}

/** Times differ with the distance. Columns of one size hold points, whatever they are called. */
function headingsOf(subjects: readonly Subject[]) {
  const headings = new Map(subjects.map((each) => [each, headingOf(each)]));
  const sizes = subjects.map(({ values }) => valuesFacts(values).most).sort((a, b) => a - b);
  const usual = sizes[sizes.length >> 1];
  const distances = new Set(
    subjects.map(
      (each) =>
        headings.get(each)?.[1] === "distance" &&
        /\d+|$/.exec(each.column.heading || each.entry.name)?.[0],
    ),
  );
  const arePoints =
    distances.size > 1 && shareOf(sizes, (size) => size > usual / 1.4 && size < usual * 1.4) >= 0.8;
  for (const [each, heading] of headings)
    if (arePoints && heading?.[1] === "distance") headings.set(each, undefined);
  return headings;
}

/** What a column's heading and values say, and for whole numbers what the other columns' do. */
function ownEvidence(
  subjects: readonly Subject[],
  matters: boolean,
): { sides: Sides[]; isShaky: boolean } {
  const kinds = new Map(subjects.map((each) => [each, kindOf(each.column.strip, each.values)]));
  const is =
    (...wanted: ValueKind[]) =>
    (each: Subject) =>
      wanted.includes(kinds.get(each) ?? "whole");
  const headings = headingsOf(subjects);
  const isHeaded = (each: Subject) => (headings.get(each)?.[1] ?? "costHint") !== "costHint";
  const raced = shareOf(subjects, (each) => headings.get(each)?.[1] === "distance");
  const open = subjects.filter((each) => each.turn === 0 && !isHeaded(each));
  const whole = open.filter(is("places", "whole", "counts"));
  // 0, 4, 4, 7 can only be scores, and says so of the columns like it. So does 310, if more weakly.
  const isSmallScore = (each: Subject) => {
    const { most, mayRank } = valuesFacts(each.values);
    return (
      most <= Math.max(10, each.values.length) &&
      (is("counts")(each) || (is("whole")(each) && !mayRank))
    );
  };
  const [places, counts, smallScores] = [is("places"), is("counts"), isSmallScore].map((test) =>
    tally(whole, test),
  );
  const isRanked = ({ values }: Subject) =>
    valuesFacts(values).least === 1 &&
    valuesFacts(values).distinct >= 0.5 * valuesFacts(values).count;
  const asPlaces =
    places > 0
      ? places >= counts + 1.5 * smallScores
      : counts + smallScores + tally(open, is("scores")) === 0 && shareOf(whole, isRanked) >= 0.5;
  const isShaky =
    3 * (asPlaces ? places : counts + smallScores) < whole.length &&
    (matters || whole.length < subjects.length) &&
    (asPlaces || smallScores === 0);

  // How many values it takes to be sure of places. Small scores often look like them.
  const beyondChance = smallScores > 2 * places ? 20 : 12;

  const shares = new Map(
    [...new Set(subjects.map(({ family }) => family))].map((family) => {
      const own = family.filter(is("places", "whole", "counts"));
      return [
        family,
        {
          places: shareOf(own, is("places")),
          whole: shareOf(own, is("whole")),
          counts: shareOf(own, is("counts")),
          trend:
            family.length > 1 && family[0].turn === 0
              ? mean(family.map(({ values }) => trendOf(values)))
              : 0,
        },
      ];
    }),
  );
  const clocked = subjects.filter(is("times"));
  const likeTimes = ({ values, column }: Subject) => {
    const { least, most } = valuesFacts(values);
    const near = clocked
      .map((each) => valuesFacts(each.values))
      .filter((other) => other.least < 1.25 * most && least < other.most);
    const isUnderMinute = most < 60 && !(column.strip.numbers().seen & FORM.percent);
    return isUnderMinute && near.length > 0
      ? near.some((other) => other.least < 60)
        ? 1
        : 0.6
      : 0;
  };
  // Passage Rank, with scores like those of the contests beside it.
  const isTaskName = ({ column: { heading }, values }: Subject) =>
    2 * open.length > subjects.length &&
    isRankHeading(heading) &&
    !isBareSummary(heading) &&
    holdsNoRanks(values);
  const sides = subjects.map((subject): Sides => {
    const share = shares.get(subject.family) ?? { places: 0, whole: 0, counts: 0, trend: 0 };
    const heading = headings.get(subject);
    const own: Sides = {
      lower: {
        likeMostHeadings: !heading && raced >= 0.6,
        times: is("times")(subject),
        likeTimes: is("scores")(subject) && likeTimes(subject),
      },
      higher: { scores: is("scores")(subject) },
    };
    if (is("places", "whole", "counts")(subject)) {
      const spelt = subject.column.strip.numbers().seen & FORM.place;
      own.lower.places =
        share.places *
        (spelt
          ? 1.5
          : Math.min(
              1,
              (valuesFacts(subject.values).count * subject.family.length) / beyondChance,
            ));
      own.higher.scores = share.counts;
      const follows = share.whole + (asPlaces || smallScores > 0 ? share.places : 0);
      if (!isHeaded(subject))
        own[asPlaces ? "lower" : "higher"].likeOtherNumbers = follows * (isShaky ? 0.5 : 1);
    }
    if (heading)
      own[heading[0]][heading[1]] = heading[1] !== "stated" && isTaskName(subject) ? 0.3 : 1;
    else if (Math.abs(share.trend) > 0.7)
      own[share.trend > 0 ? "lower" : "higher"].bestFirst = is("scores", "times")(subject)
        ? 1
        : 2.5;
    if (heading && share.trend * trendOf(subject.values) < 0)
      own[trendOf(subject.values) > 0 ? "lower" : "higher"].sortedAgainst =
        heading[0] === (share.trend > 0 ? "lower" : "higher");
    return own;
  });
  return { sides, isShaky };
}

export function guessDirections(
  subjects: readonly Subject[],
  options: Options,
  log: Decisions,
): void {
  // Turning every contest round changes no score, unless some teams tie for last.
  const matters =
    options.absent === "last" ||
    subjects.some(
      ({ values, entry }) =>
        (valuesFacts(values).count < values.length && values.includes(LAST)) ||
        entry.contest.status.length > 0,
    );
  const { sides, isShaky } = ownEvidence(subjects, matters);
  const asked = subjects.map(({ entry, column, turn }) =>
    turn === 0
      ? entry.better
      : (["lower", "higher"] as const).find((way) =>
          options[way]?.some((name) => sameName(name, column.heading)),
        ),
  );
  const ways = sides.map((own, at): Better => asked[at] ?? (leadOf(own) > 0 ? "lower" : "higher"));
  const isOpen = (at: number) =>
    isShaky &&
    (sides[at].lower.likeOtherNumbers ?? sides[at].higher.likeOtherNumbers) !== undefined;
  const main = [...subjects.keys()].filter((at) => subjects[at].turn === 0);
  if (main.length > 2) {
    const samples = sampleTeams(main.map((at) => subjects[at]));
    const { signs, sure } = consensus(
      samples.map((own, at) =>
        centredRanks(ways[main[at]] === "lower" ? own : own.map((value) => -value)),
      ),
    );
    for (const [index, at] of main.entries()) {
      if (signs[index] < 0) sides[at][opposite(ways[at])].againstOthers = sure[index];
      else if (!isOpen(at)) sides[at][ways[at]].withOthers = sure[index];
    }
  }
  for (const [at, subject] of subjects.entries()) {
    const { entry, column, turn, family, saved } = subject;
    const isApart = sides[at].lower.sortedAgainst || sides[at].higher.sortedAgainst;
    subject.scale.better =
      asked[at] ??
      log.decide<Better>(
        {
          subjects: [nameOf(subject)],
          saved: saved?.better,
          did: (way, names) => `${way === "lower" ? "Lower" : "Higher"} is better in ${names}`,
          isPlain: () => turn > 0 || !entry.draft.frame?.hasHeader,
          label: (way) => `Make ${way} better`,
          change: (way) => ({ [way]: [turn > 0 ? column.heading : entry.name] }),
          outcome: (way) => (matters || isApart || family.length < subjects.length) && way,
          together: family.length > 1 || isOpen(at) || undefined,
        },
        (["higher", "lower"] as const).map((value) => ({ value, evidence: sides[at][value] })),
      );
  }
}
