// Replays a log of runs by the ICPC's rules, for every system that publishes one.
import { sumOf } from "../../base/arrays.ts";
import { fileError, type InputError, type Note } from "../../base/errors.ts";
import { plural } from "../../base/words.ts";
import type { FinishedPart, Source } from "./format.ts";
import type { Entrant } from "./namesakes.ts";
import { MATCHED_BY_ID, notFinal, ranksBy, scoreboard } from "./scoreboard.ts";

/** A "free" run is rejected without a penalty, as for a compile error. */
export type Verdict = "accepted" | "rejected" | "free" | "pending";

export interface Run {
  team: string;
  problem: string;
  /** From the start of the contest. */
  seconds: number;
  verdict: Verdict;
}

export interface Rules {
  /** Seconds for each rejection before a problem's first accept. */
  penalty: number;
  /** Where seconds are dropped: from each accept's time, from the total, or nowhere. */
  rounding?: "each" | "total" | "never";
}

export const USUAL_PENALTY = 20 * 60;

export interface Total {
  solved: number;
  /** In seconds, like `last`, the time of the last solve. */
  penalty: number;
  last: number;
  /** Unjudged runs that could still change this. */
  pending: number;
}

/** By team, for the teams that have a run. Runs of one moment count in the order given. */
export function scoreRuns(runs: readonly Run[], rules: Rules): Map<string, Total> {
  const { penalty, rounding = "each" } = rules;
  const wholeMinutes = (seconds: number) => 60 * Math.floor(seconds / 60);
  const totals = new Map<string, Total>();
  /** By team and problem. Infinite once it is solved. */
  const rejections = new Map<string, number>();
  for (const { team, problem, seconds, verdict } of runs.toSorted(
    (a, b) => a.seconds - b.seconds,
  )) {
    const total = totals.get(team) ?? { solved: 0, penalty: 0, last: 0, pending: 0 };
    totals.set(team, total);
    const key = `${team}\0${problem}`;
    const before = rejections.get(key) ?? 0;
    if (before === Infinity) continue;
    if (verdict === "pending") total.pending++;
    if (verdict === "rejected") rejections.set(key, before + 1);
    if (verdict !== "accepted") continue;
    rejections.set(key, Infinity);
    total.solved++;
    total.last = rounding === "never" ? Math.floor(seconds) : wholeMinutes(seconds);
    total.penalty += (rounding === "each" ? total.last : Math.floor(seconds)) + before * penalty;
  }
  if (rounding === "total")
    for (const total of totals.values()) total.penalty = wholeMinutes(total.penalty);
  return totals;
}

/**
 * `listed` has the teams that compete, by id; the runs of others, such as the jury, are left out.
 * Without a list, teams go by their ids.
 */
export function replay(
  source: Source,
  listed: ReadonlyMap<string, Entrant> | undefined,
  runs: readonly Run[],
  rules: Rules,
  given: Note[] = [],
): FinishedPart {
  const totals = scoreRuns(runs, rules);
  const teams = listed ?? new Map([...totals.keys()].map((id) => [id, { name: id }]));
  const rows = [...teams].flatMap(([id, team]) => {
    const total = totals.get(id);
    return total ? [{ team, ...total }] : [];
  });
  const ranks = ranksBy(rows.map(({ solved, penalty, last }) => [-solved, penalty, last]));
  const notes = listed ? [...given] : [...given, MATCHED_BY_ID];
  const pending = sumOf(rows, (row) => row.pending);
  if (pending > 0) notes.push(notFinal(source, `it has ${plural(pending, "pending run")}`));
  if (totals.size > rows.length) {
    const others = plural(totals.size - rows.length, "hidden or unlisted team");
    notes.push({ text: `${source.name}: left out ${others}.` });
  }
  return scoreboard(
    source,
    rows.map(({ team }, at) => ({ ...team, rank: ranks[at] })),
    notes,
  );
}

export const scoredByPoints = ({ name }: Source, instead: string): InputError =>
  fileError(
    name,
    `this contest is scored by points, as at the IOI, and its log states no totals. Give ${instead} instead.`,
  );
