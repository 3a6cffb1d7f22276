// The best cups by the method that the user chose, and what happens when that takes too long.
import { InputError, type Remedy, SEARCH } from "../base/errors.ts";
import { KEPT_CUPS, MAX_LISTED_CUPS } from "../base/limits.ts";
import { DEFAULT_SEED, type Options } from "../base/options.ts";
import type { Progress } from "../base/progress.ts";
import type { Standings } from "../base/standings.ts";
import { duration, figure, plural } from "../base/words.ts";
import type { Cup, CupTable } from "./cups.ts";
import type { Job } from "./job.ts";
import { wallSeconds } from "./pool.ts";
import type { EligibleCups, Request } from "./request.ts";
import { solve } from "./solve.ts";
import type { Plan, Stage } from "./solver.ts";

export const PATIENCE_SECONDS = 60;
/** Ids and sort keys have room for this many. At best it is half a day's work. */
const MOST_SCORED_CUPS = 2 ** 40;
const SEARCH_KEEPS = 100;
/**
 * A proof's own guess at its length is rough but unbiased, so it is this many times too high in at
 * most one case of as many. It is heeded after a second, by when the bar has mostly settled.
 */
const HOPELESS = 50;

export interface BestJob extends Job {
  /**
   * For someone who watches the work. Progress then has the best cup so far, and this signal, or a
   * minute without a proof, leaves the best found in place of a refusal.
   */
  stop?: AbortSignal;
  /** Seconds that a proof gets, unless the user chose the method. */
  patience?: number;
}

export interface Best {
  table: CupTable;
  /** How it was found. With any method, `table.proved` is false if the work was cut short. */
  method: Plan["method"];
  /** Ways to a proof, where there is none. */
  toProve: Remedy[];
}

const PROVE: Remedy = { label: "Go on until it is proved", change: { method: "prove" } };
const SCORE_ALL: Remedy = { label: "Score them all anyway", change: { method: "exhaustive" } };

function unprovable(rankBy: Request["rankBy"]): InputError {
  const cause =
    rankBy === "fidelity" ? "for the order by fidelity" : "with so many teams and contests";
  return new InputError(`No cups can be ruled out unscored ${cause}.`, {
    remedies: [SEARCH, SCORE_ALL],
  });
}

export async function findBest(
  job: BestJob,
  standings: Standings,
  names: readonly string[],
  { size, required, count }: EligibleCups,
  { rankBy = "share", method = "auto", seed = DEFAULT_SEED }: Options,
): Promise<Best> {
  const { stop, patience = PATIENCE_SECONDS } = job;
  const byClock = (seconds: number) => wallSeconds(job, seconds, standings);
  const request: Request = {
    size,
    required,
    rankBy,
    method,
    seed: method === "search" ? seed : DEFAULT_SEED,
    keep: method === "search" ? SEARCH_KEEPS : KEPT_CUPS,
    list: MAX_LISTED_CUPS,
    patience: Math.ceil(patience / byClock(1)),
  };
  const plan = job.solver.plan(standings, request);
  const scorable = count <= MOST_SCORED_CUPS;
  const toProve = [...(scorable ? [SCORE_ALL] : []), ...(plan.provable ? [PROVE] : [])];
  const tooLong = (proof = "") =>
    new InputError(
      `Scoring all ${plural(count, "cup")} would take about ${duration(byClock(plan.seconds))}${proof}. ` +
        (scorable ? "" : `At most ${figure(MOST_SCORED_CUPS)} can be scored. `) +
        "A seeded search is quicker, but its result is the best found, not proved.",
      { kind: "too-long", remedies: [SEARCH, ...toProve] },
    );
  const limited = method === "auto" && byClock(plan.seconds) > patience;
  if (plan.method === "prove" && !plan.feasible) throw unprovable(rankBy);
  if (plan.method === "exhaustive" && (limited || !plan.feasible)) throw tooLong();

  const deadline = performance.now() + 1000 * patience;
  const enough = ({ secondsLeft, spent }: Stage) => {
    const hopeless = !stop && spent > 1 && byClock(secondsLeft) > HOPELESS * patience;
    return stop?.aborted || (limited && (hopeless || performance.now() > deadline));
  };
  let best: Progress["best"];
  const onBest = (cup: Cup) => {
    best = { cup, names: cup.contests.map((number) => names[number - 1]) };
  };
  const watched: Job = { ...job, onProgress: (now) => job.onProgress?.({ ...now, best }) };
  const table = await (stop
    ? solve(watched, standings, request, { enough, onBest })
    : solve(job, standings, request, { enough }));
  if (!stop && plan.method === "prove" && !table.proved) {
    throw tooLong(", and ruling most of them out would take more than a minute too");
  }
  if (table.length === 0) {
    throw new InputError("The work was stopped before any cup had been scored.", {
      kind: "too-long",
      remedies: method === "search" ? [] : [SEARCH],
    });
  }
  const others = toProve.filter(({ change }) => change.method !== method);
  return { table, method: plan.method, toProve: table.proved ? [] : others.slice(-1) };
}
