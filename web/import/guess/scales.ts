// How each deciding column's numbers are meant: thousands or decimals, 0 or absent, and which way is better.
import { groupBy, tally } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { quote } from "../../base/words.ts";
import type { Column, Roster } from "../apply/contests.ts";
import { valuesOf } from "../apply/places.ts";
import { FORM } from "../cells.ts";
import type { Entry } from "../entries.ts";
import { LAST } from "../format.ts";
import type { Better, Scale } from "../recipe.ts";
import { sameName } from "../text.ts";
import { centredRanks, consensus } from "./agreement.ts";
import { type Decisions, patching } from "./decisions.ts";
import { type Evidence, opposite, scoreOf } from "./evidence.ts";
import {
  kindOf,
  mean,
  shareOf,
  trendOf,
  type ValueKind,
  valuesFacts,
  withoutZeros,
} from "./facts.ts";
import { betterBy, isScoreHeading, isTotalHeading } from "./words.ts";

/** One deciding column of one contest in use. */
interface Subject {
  entry: Entry;
  column: Column;
  /** From 0: its turn to decide. */
  turn: number;
  saved?: Scale;
  scale: Scale;
  values: Float64Array;
  /** Those read from the same column of a long table, or of tables laid out alike. */
  family: Subject[];
}

const SAMPLED_TEAMS = 500;
const MARKS = [
  { mark: ".", name: "point", unsure: FORM.unsurePoint, own: FORM.point, other: FORM.comma },
  { mark: ",", name: "comma", unsure: FORM.unsureComma, own: FORM.comma, other: FORM.point },
] as const;

const tableOf = ({ entry }: Subject) => entry.draft.table;
const nameOf = ({ entry, column, turn }: Subject) => quote(turn > 0 ? column.heading : entry.name);

/** What one column proves about the decimal mark holds for its table and its family. */
function guessThousands(subject: Subject, nearby: number, log: Decisions): string {
  const { strip } = subject.column;
  const { values, forms, seen } = strip.numbers();
  const { patch, name } = tableOf(subject);
  const isGrouping = ({ mark, name: word, unsure, own, other }: (typeof MARKS)[number]) => {
    if (patch.decimal) return patch.decimal !== word;
    let [largestSure, largestUnsure] = [0, 0];
    for (let row = 0; row < values.length; row++) {
      const size = Number.isFinite(values[row]) ? Math.abs(values[row]) : 0;
      if (forms[row] & unsure) largestUnsure = Math.max(largestUnsure, size);
      else largestSure = Math.max(largestSure, size);
    }
    const proof =
      [seen, nearby]
        .map((bits) => bits & (own | other))
        .find((bits, at) => bits && (at === 0 || bits !== (own | other))) ?? 0;
    const isDecimal = (proof & own) > 0 || (strip.grid.unit === "cell" && mark === ".");
    const likely =
      largestSure >= 100
        ? largestSure > largestUnsure
        : largestSure === 0 && (strip.grid.decimal ?? "point") !== word;
    return log.decide<boolean>(
      {
        subjects: [nameOf(subject)],
        saved: subject.saved && (subject.saved.thousands ?? "").includes(mark),
        did: (yes, subjects) =>
          `In ${subjects}, numbers such as 1${mark}234 were read as ${yes ? "thousands" : "decimals"}`,
        isPlain: () => true,
        bare: true,
        label: (yes) => `Read them as ${yes ? "thousands" : "decimals"}`,
        change: (yes) => patching([name], { decimal: yes === (mark === ".") ? "comma" : "point" }),
        outcome: (yes) => largestSure > 1 && yes,
        together: "decimal",
      },
      [false, true].map((yes) => ({
        value: yes,
        evidence: {
          provedMark: yes ? proof > 0 && !isDecimal : isDecimal,
          likelierMark: yes === likely,
          otherMark: yes !== likely,
        },
      })),
    );
  };
  return MARKS.filter((each) => seen & each.unsure && isGrouping(each))
    .map(({ mark }) => mark)
    .join("");
}

/** From 0 to 1: how far a column, less its zeros, holds places. */
function placeness({ column, values }: Subject): number {
  const rest = withoutZeros(values);
  const { count, distinct, least, most, kind } = valuesFacts(rest);
  if (kindOf(column.strip, rest) === "places") return 1;
  return kind !== "scores" &&
    least >= 1 &&
    least <= 2 &&
    distinct >= 0.8 * count &&
    most <= 1.5 * values.length
    ? 0.4
    : 0;
}

function guessZeros(subjects: readonly Subject[], log: Decisions): void {
  const zerosIn = ({ values }: Subject) =>
    valuesFacts(values).count - valuesFacts(withoutZeros(values)).count;
  const whole = subjects.filter(
    ({ values, turn }) => turn === 0 && valuesFacts(values).kind !== "scores",
  );
  const zeroed = subjects.filter((subject) => subject.turn === 0 && zerosIn(subject) > 0);
  const total = zeroed.length > 0 ? whole.reduce((sum, each) => sum + placeness(each), 0) : 0;
  const fromZero = shareOf(whole, (each) => zerosIn(each) === 1) === 1;
  const decided = zeroed.filter((subject) => {
    const { patch, name } = tableOf(subject);
    if (patch.zero) return patch.zero === "absent";
    const { heading } = subject.column;
    const own = mean((subject.family.length > 1 ? subject.family : [subject]).map(placeness));
    const others = whole.length > 1 ? (total - placeness(subject)) / (whole.length - 1) : 0;
    return log.decide<boolean>(
      {
        subjects: [nameOf(subject)],
        saved: subject.saved && subject.saved.zeroIsAbsent === true,
        did: (yes, names) => `In ${names}, 0 was read as ${yes ? "an absence" : "a result"}`,
        isPlain: (yes) => !yes,
        label: (yes) => `Read 0 as ${yes ? "an absence" : "a result"}`,
        change: (yes) => patching([name], { zero: yes ? "absent" : "result" }),
        together: "zero",
      },
      [
        {
          value: false,
          evidence: {
            usual: true,
            countsFromZero: fromZero || isScoreHeading(heading) || isTotalHeading(heading),
          },
        },
        { value: true, evidence: { restArePlaces: own, othersArePlaces: own > 0 && others } },
      ],
    );
  });
  for (const subject of decided)
    Object.assign(subject, {
      values: withoutZeros(subject.values),
      scale: { ...subject.scale, zeroIsAbsent: true },
    });
}

type Sides = Record<Better, Evidence>;
const leadOf = ({ lower, higher }: Sides) => scoreOf(lower) - scoreOf(higher);

function headingOf(subject: Subject): ReturnType<typeof betterBy> {
  const { entry, column, turn } = subject;
  const { part } = tableOf(subject);
  const stated = part && "grid" in part ? part.better?.get(column.heading) : undefined;
  if (stated) return [stated, "stated"];
  // In a long table of values, it is the contest that is called WER or 100m.
  const byContest =
    turn === 0 &&
    entry.draft.layout?.shape === "long" &&
    /^(result|value|mark|score)?s?$/i.test(column.heading) &&
    betterBy(entry.contest.name ?? "");
  return byContest && byContest[1] !== "placeOrScoreWord"
    ? byContest
    : /^(result|value)s?$/i.test(column.heading)
      ? undefined
      : betterBy(column.heading);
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
  const isHeaded = (each: Subject) => (headingOf(each)?.[1] ?? "costHint") !== "costHint";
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
  const sides = subjects.map((subject): Sides => {
    const share = shares.get(subject.family) ?? { places: 0, whole: 0, counts: 0, trend: 0 };
    const heading = headingOf(subject);
    const own: Sides = {
      lower: {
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
          : Math.min(1, (valuesFacts(subject.values).count * subject.family.length) / 12));
      own.higher.scores = share.counts;
      const follows = share.whole + (asPlaces || smallScores > 0 ? share.places : 0);
      if (!isHeaded(subject))
        own[asPlaces ? "lower" : "higher"].likeOtherNumbers = follows * (isShaky ? 0.5 : 1);
    }
    if (heading) own[heading[0]][heading[1]] = true;
    else if (Math.abs(share.trend) > 0.7)
      own[share.trend > 0 ? "lower" : "higher"].bestFirst = true;
    return own;
  });
  return { sides, isShaky };
}

/** Some teams' values in each contest, the same teams in all: those whose name has a fitting hash. */
function sampleTeams(subjects: readonly Subject[]): Float64Array[] {
  const rosters = [...new Set(subjects.map(({ entry }) => entry.contest.roster))];
  const largest = Math.max(...rosters.map(({ count }) => count));
  const mask = 2 ** Math.max(0, Math.ceil(Math.log2(largest / SAMPLED_TEAMS))) - 1;
  const teams = new Map<number, number>();
  const sampleOf = (roster: Roster) => {
    const { codes, hashes } = roster.labels();
    const found: [row: number, team: number][] = [];
    for (let row = 0; row < codes.length; row++) {
      const hash = hashes[codes[row]];
      if ((hash & mask) === 0 && (teams.has(hash) || teams.size < 4 * SAMPLED_TEAMS))
        found.push([row, teams.get(hash) ?? teams.set(hash, teams.size).size - 1]);
    }
    return found;
  };
  const samples = new Map(rosters.map((roster) => [roster, sampleOf(roster)]));
  return subjects.map(({ entry, values }) => {
    const own = new Float64Array(teams.size).fill(Number.NaN);
    for (const [row, team] of samples.get(entry.contest.roster) ?? [])
      if (values[row] !== LAST) own[team] = values[row];
    return own;
  });
}

function guessDirections(subjects: readonly Subject[], options: Options, log: Decisions): void {
  // Turning every contest round changes no score, unless some teams tie for last.
  const matters =
    options.absent === "last" ||
    subjects.some(({ values, entry }) => values.includes(LAST) || entry.contest.status.length > 0);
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
          outcome: (way) => (matters || family.length < subjects.length) && way,
          together: family.length > 1 || isOpen(at) || undefined,
        },
        (["higher", "lower"] as const).map((value) => ({ value, evidence: sides[at][value] })),
      );
  }
}

/** For each entry, the scale of each deciding column. */
export function guessScales(
  entries: readonly Entry[],
  options: Options,
  log: Decisions,
): Scale[][] {
  const subjects = entries.flatMap((entry) =>
    entry.contest.results.map((column, turn): Subject => {
      const saved = entry.saved?.scales?.[turn];
      return {
        entry,
        column,
        turn,
        saved,
        scale: { better: "lower" },
        values: column.strip.numbers().values,
        family: [],
      };
    }),
  );
  for (const alike of groupBy(subjects, ({ entry: { draft } }) =>
    /long|single/.test(draft.layout?.shape ?? "") ? draft.evidence : {},
  ).values())
    for (const family of groupBy(alike, ({ turn }) => turn).values())
      for (const subject of family) subject.family = family;

  const seenIn = (group: Subject[]) =>
    group.reduce((bits, { column }) => bits | column.strip.numbers().seen, 0);
  for (const own of groupBy(subjects, tableOf).values()) {
    const nearby = seenIn([...own, ...own[0].family]);
    for (const subject of own) {
      const thousands = guessThousands(subject, nearby, log);
      if (thousands)
        Object.assign(subject, {
          scale: { ...subject.scale, thousands },
          values: valuesOf(subject.column, { thousands }),
        });
    }
  }
  guessZeros(subjects, log);
  if (subjects.length > 0) guessDirections(subjects, options, log);
  const byEntry = groupBy(subjects, ({ entry }) => entry);
  return entries.map(
    (entry) =>
      byEntry.get(entry)?.map(({ scale }) => scale) ?? [{ better: entry.better ?? "lower" }],
  );
}
