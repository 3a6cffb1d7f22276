// Takes each column as a contest that runs one way, or as none, and records what is open about that.

import { groupBy, tally } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { list } from "../../base/words.ts";
import { LAST } from "../formats/format.ts";
import type { Better } from "../recipe/recipe.ts";
import type { Decision, Taken } from "./decisions.ts";
import { valuesFacts } from "./facts.ts";
import { about, isColumn, nameOf, type Subject } from "./subject.ts";
import type { Guessing } from "./tables.ts";
import { judge, type Verdict } from "./verdicts.ts";

type Role = Better | "out";

const WAYS = ["higher", "lower"] as const;
const LABELS = { higher: "Higher is better", lower: "Lower is better", out: "Not a contest" };

function decisionOn(subjects: readonly Subject[]): Decision<Role> {
  const [{ entry }] = subjects;
  return {
    ...about(subjects),
    did: (role, names) => (role === "out" ? `Left out ${names}` : `${LABELS[role]} in ${names}`),
    isPlain: (role) => role !== "out" && !entry.draft.frame?.hasHeader,
    ask: (names) =>
      subjects.length === 1 && isColumn(subjects[0])
        ? `What is ${names}?`
        : `Which way is better in ${names}?`,
    label: (role) => LABELS[role],
    change: (role) => ({ [role === "out" ? "skip" : role]: subjects.map((own) => own.entry.name) }),
  };
}

/** The user's word comes first, then a project's. An open column is cautiously left out. */
function roleOf(subject: Subject, verdict: Verdict, { readAs }: Options): Taken<Role> {
  const { entry, saved, values } = subject;
  const { apart, out, isSpelt, openWith } = verdict;
  const isFree =
    (isColumn(subject) || entry.suspect !== undefined) && !entry.isSettled && !entry.isDirected;
  const doubt = out ?? entry.suspect ?? apart;
  const mayBeOut = isFree && doubt !== undefined;
  // A project of format version 1 has no recipe. Its release used any column, and higher by default.
  const former = readAs === 1 && (apart || out || verdict.isRecent);
  const formerWay = valuesFacts(values).kind === "places" ? "lower" : "higher";
  const better = entry.better ?? saved?.better ?? (former ? formerWay : verdict.better);
  const isOut = entry.saved
    ? isFree && entry.saved.leftOut
    : mayBeOut && (readAs !== 1 || entry.suspect);
  if (isOut && !mayBeOut) return { value: "out", reason: "so the project says" };
  const isWayOpen = !entry.better && (((apart || out) && !isSpelt) || (openWith && mayBeOut));
  const among: Role[] = [...(isWayOpen ? WAYS : [better]), ...(mayBeOut ? ["out" as const] : [])];
  return {
    value: isOut ? "out" : better,
    reason: among.length > 1 ? doubt : verdict.reason,
    among: out && isOut ? [] : among,
    likeliest: mayBeOut && (entry.suspect || verdict.isLikelyOut) ? "out" : better,
  };
}

/** Turning every contest round changes no score, unless some teams tie for last. */
const tiesForLast = ({ values, entry }: Subject) =>
  (valuesFacts(values).count < values.length && values.includes(LAST)) ||
  entry.contest.status.length > 0;

/** Sets each one's direction, or leaves it out. Returns the question that a final table must ask. */
export function guessDirections(subjects: readonly Subject[], { options, log }: Guessing) {
  const verdicts = judge(subjects);
  const roles = subjects.map((subject) => {
    const verdict = verdicts.get(subject) as Verdict;
    const taken = roleOf(subject, verdict, options);
    const isAlone = taken.value === "out" || (taken.among?.length ?? 0) > 1;
    subject.entry.isOpen = taken.among?.includes("out");
    if (taken.value === "out") Object.assign(subject.entry, { used: false, leftOut: taken.reason });
    else subject.scale.better = taken.value;
    const family = isAlone || subject.entry.better ? undefined : verdict.openWith;
    return { subject, taken, isAlone, family };
  });

  const inPlay = tally(subjects, ({ entry }) => entry.used || entry.isOpen);
  const costs = roles
    .filter(({ taken, isAlone, family }) => taken.value === "lower" && !isAlone && !family)
    .map(({ subject }) => nameOf(subject));
  const beside = costs.length > 0 ? `Lower is better in ${list(costs, 3)}. ` : "";
  const open = groupBy(roles, ({ family }) => family);
  open.delete(undefined);
  const [direction] = [...open.values()].map((own) => {
    const family = own.map(({ subject }) => subject);
    const [decision, { value }] = [decisionOn(family), own[0].taken];
    const matters = family.length < inPlay || options.absent === "last" || family.some(tiesForLast);
    const ask = (names: string) => `${beside}Which way is better in ${names}?`;
    log.take({ ...decision, ask }, { value, reason: "by a guess", among: matters ? WAYS : [] });
    return log.aside(decision, { value, among: WAYS });
  });
  for (const { subject, taken, isAlone, family } of roles)
    if (isAlone || !(family || subject.entry.better)) log.take(decisionOn([subject]), taken);
  return direction;
}
