// Whether each column is a contest, and which way is better in it. Its own heading or spelling
// settles that, or else its family does; what neither does is open.
import { groupBy, lazy, tally } from "../../base/arrays.ts";
import type { Question } from "../../base/errors.ts";
import type { Options } from "../../base/options.ts";
import { list } from "../../base/words.ts";
import { LAST } from "../formats/format.ts";
import type { Better } from "../recipe/recipe.ts";
import { centredRanks, consensus, correlation, Totals } from "./agreement.ts";
import type { Decision, Decisions } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import { mean, valuesFacts } from "./facts.ts";
import { familiesOf, inPattern, oddities } from "./families.ts";
import { firstCells, nameOf, type Subject, sampleTeams, tableOf } from "./subject.ts";
import { familyWay, opposite, ownWays, type Way } from "./ways.ts";

type Role = Better | "out";

const WAYS = ["higher", "lower"] as const;
const LABELS = { higher: "Higher is better", lower: "Lower is better", out: "Not a contest" };

interface Verdict extends Way {
  /** The family, if it is that whose direction is open. */
  openWith?: Subject[];
  /** Why this column alone is open, and whether it is likelier to be no contest. */
  apart?: { reason: string; isLikelyOut?: boolean };
}

const isColumn = ({ entry }: Subject) => /wide|transposed/.test(entry.draft.layout?.shape ?? "");

function decisionOn(subjects: readonly Subject[]): Decision<Role> {
  const [{ entry, saved }] = subjects;
  return {
    subjects: subjects.map(nameOf),
    saved: entry.saved?.leftOut && !entry.isSettled ? "out" : saved?.better,
    did: (role, names) => (role === "out" ? `Left out ${names}` : `${LABELS[role]} in ${names}`),
    isPlain: (role) => role !== "out" && !entry.draft.frame?.hasHeader,
    ask: (names) =>
      subjects.length > 1 ? `Which way is better in ${names}?` : `What is ${names}?`,
    values: () => firstCells(subjects[0].column.strip),
    label: (role) => LABELS[role],
    change: (role) => ({ [role === "out" ? "skip" : role]: subjects.map((own) => own.entry.name) }),
  };
}

/** For each member of a family: how it follows the rest, and whether they agree. */
function fitsIn(family: readonly Subject[], ranks: (subject: Subject) => Float64Array) {
  const { signs, fits, counts } = consensus(family.map(ranks));
  return family.map((_, at) => {
    const fit = signs[at] * fits[at];
    const rest = (family.length * mean(fits) - fits[at]) / (family.length - 1);
    const isOpposed =
      fit <= -Math.max(LIMITS.follows, LIMITS.beyondChance / Math.sqrt(counts[at] - 1));
    return { fit, restAgree: rest >= LIMITS.agree, isOpposed: rest >= LIMITS.agree && isOpposed };
  });
}

/** Each family's verdict goes to its members, but for those that stand apart from it. */
function judge(subjects: readonly Subject[]): Map<Subject, Verdict> {
  const own = ownWays(subjects);
  const samples = lazy(() => sampleTeams(subjects).map(centredRanks));
  const indices = new Map(subjects.map((subject, at) => [subject, at]));
  const ranks = (subject: Subject) => samples()[indices.get(subject) ?? 0];
  const tables = groupBy(subjects, ({ entry }) => entry.draft.evidence);
  const patterned = [...tables.values()].map(inPattern);
  const isPatterned = new Set(patterned.flat());
  const verdicts = new Map<Subject, Verdict>();

  for (const family of familiesOf(subjects, patterned)) {
    const way = familyWay(family, own);
    const turned = (subject: Subject) =>
      ranks(subject).map((rank) => ((own.get(subject) ?? way).better === "lower" ? rank : -rank));
    const fits = family.length > 1 ? fitsIn(family, turned) : [];
    const isMember = new Set(family);
    // Columns that their headings explain are no rivals of a family of three.
    const others = (tables.get(family[0].entry.draft.evidence) ?? []).filter(
      (other) => !isMember.has(other),
    );
    const rivals = family.length > 2 ? others.filter((other) => !own.has(other)) : others;
    const isMain = !family.every(isColumn) || family.length > Math.max(1, rivals.length);
    for (const [at, subject] of family.entries()) {
      const { fit = 0, restAgree, isOpposed } = fits[at] ?? {};
      const isOdd = () => {
        const { range, count } = oddities(subject, family.toSpliced(at, 1));
        return count > 1 || (count === 1 && fit < LIMITS.supports && (range || restAgree));
      };
      const mine = way.overrides ? undefined : own.get(subject);
      const isRanked = valuesFacts(subject.values).kind === "places" && way.better === "lower";
      const verdict: Verdict = {
        ...(mine ?? way),
        openWith: mine || way.reason ? undefined : family,
      };
      // One heading over many files or contests says nothing of the one that runs against the rest.
      if (isOpposed && !isRanked && (!mine || mine.isShared)) {
        verdict.apart = { reason: "it runs against the other contests, so it may be reversed" };
        verdict.better = opposite(verdict.better);
      } else if ((!mine || mine.isSpelt) && !isMain)
        verdict.apart = { reason: "nothing shows what it measures" };
      else if (
        !mine &&
        !isRanked &&
        !isPatterned.has(subject) &&
        family.length > 3 &&
        subject.look.least < subject.look.most &&
        isColumn(subject) &&
        isOdd()
      )
        verdict.apart = { reason: "it is unlike the other contests", isLikelyOut: true };
      verdicts.set(subject, verdict);
    }
  }

  // Likelier, though that settles nothing: a stray beside a true family is no contest, and else agrees.
  const settled = subjects.filter((subject) => !verdicts.get(subject)?.apart);
  const strays = subjects.filter((subject) => verdicts.get(subject)?.apart);
  const signed = (subject: Subject) =>
    ranks(subject).map((rank) => (verdicts.get(subject)?.better === "lower" ? rank : -rank));
  const usual = lazy(() => new Totals(settled.map(signed)).means());
  for (const stray of settled.length > 0 ? strays : []) {
    const verdict = verdicts.get(stray) as Required<Verdict>;
    const fit = correlation(signed(stray), usual()).value;
    if (!verdict.reason && fit < -LIMITS.supports) verdict.better = opposite(verdict.better);
    verdict.apart.isLikelyOut ||=
      settled.length > Math.max(2, 2 * strays.length) && Math.abs(fit) < LIMITS.follows;
  }
  return verdicts;
}

/** Turning every contest round changes no score, unless some teams tie for last. */
const tiesForLast = ({ values, entry }: Subject) =>
  (valuesFacts(values).count < values.length && values.includes(LAST)) ||
  entry.contest.status.length > 0;

/** Sets each one's direction, or leaves it out. Returns the question that a final table must ask. */
export function guessDirections(
  subjects: readonly Subject[],
  options: Options,
  log: Decisions,
): Question | undefined {
  const verdicts = judge(subjects);
  const following: Subject[] = [];
  for (const [subject, { better, reason, apart, openWith, isSpelt }] of verdicts) {
    const { entry } = subject;
    const decision = decisionOn([subject]);
    const doubt = entry.suspect ?? apart?.reason;
    const mayBeOut =
      isColumn(subject) && !entry.isSettled && !entry.isDirected && doubt !== undefined;
    const ways = entry.better ? [entry.better] : (apart && !isSpelt) || openWith ? WAYS : [better];
    const among: Role[] = mayBeOut ? [...ways, "out"] : apart ? [...ways] : [];
    const likeliest =
      mayBeOut && (entry.suspect || apart?.isLikelyOut) ? "out" : (entry.better ?? better);
    const cautious =
      options.readAs === 1
        ? formerRole(subject, better, apart !== undefined)
        : mayBeOut
          ? "out"
          : likeliest;
    const kept = decision.saved ?? cautious;
    const value =
      kept === "out" && !entry.isDirected
        ? kept
        : (entry.better ?? (kept === "out" ? better : kept));
    if (value === "out")
      Object.assign(entry, { used: false, leftOut: doubt ?? "so the project says" });
    else subject.scale.better = value;
    entry.isOpen = mayBeOut;
    if (among.length < 2 && value !== "out" && openWith && !entry.better) following.push(subject);
    else if (among.length > 1 || value === "out" || !entry.better)
      log.take(decision, {
        value,
        reason: among.length > 1 || value === "out" ? doubt : reason,
        among,
        likeliest,
      });
  }

  const used = tally(subjects, ({ entry }) => entry.used || entry.isOpen);
  const families = groupBy(following, (subject) => verdicts.get(subject)?.openWith);
  return [...families.values()].map((family) => {
    const decision = { ...decisionOn(family), tables: [...new Set(family.map(tableOf))] };
    const value = family[0].scale.better;
    const matters = family.length < used || options.absent === "last" || family.some(tiesForLast);
    const known = [...verdicts].filter(
      ([, { reason, better, apart }]) => reason && !apart && better === "lower",
    );
    const beside =
      known.length > 0
        ? `Lower is better in ${list(
            known.map(([own]) => nameOf(own)),
            3,
          )}. `
        : "";
    const ask = (names: string) => `${beside}Which way is better in ${names}?`;
    log.take<Role>(
      { ...decision, ask },
      { value, reason: "by a guess", among: matters ? WAYS : [] },
    );
    return log.aside<Role>(decision, { value, among: WAYS });
  })[0];
}

/** A project of format version 1 has no recipe. Its release used any column, and higher by default. */
function formerRole({ entry, values }: Subject, better: Better, isApart: boolean): Role {
  if (entry.suspect) return "out";
  return !isApart ? better : valuesFacts(values).kind === "places" ? "lower" : "higher";
}
