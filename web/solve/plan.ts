// Picks the cheapest exact way to score an offer, and cuts the work into short tasks.
// The costs are seconds on the benchmark's machine. They need only be right within a small factor,
// and they never come from a clock, so that every machine makes the same choices.

import type { Standings } from "../base/standings.ts";
import { binomial, Offer } from "./cups.ts";
import type { Job } from "./job.ts";
import type { Run } from "./solver.ts";

export type ScoringTask = { run: Run; seconds: number } & (
  | { kind: "compare" | "triples" }
  | { kind: "bits"; firstBlock: number; endBlock: number; parts: number }
);

export interface Plan {
  /** "compare": its tasks compare every two contests of the pool, and the scores follow. */
  method: ScoringTask["kind"];
  seconds: number;
  tasks(): Iterable<ScoringTask>;
}

type Shape = Pick<Standings, "teams" | "strict">;

const NS = 1e-9;
const TASK_SECONDS = 0.04;
export const CUPS_AT_ONCE = 2 ** 18;
/** To hand a cup over, and to order it or pass it by. */
const CUP_SECONDS = 40 * NS;
const BLOCK = 128;

/** One pass that visits the teams out of order. It slows down once they outgrow the cache. */
const passSeconds = (teams: number) =>
  teams * (teams > 2 ** 17 ? 5 : teams > 2 ** 13 ? 2 : 1.4) * NS;

function inversionSeconds(teams: number): number {
  if (teams <= 256) return (60 + 4 * teams + teams ** 2 / 16) * NS;
  return (5000 + teams * (teams > 2 ** 16 ? 12 : 5.5)) * NS;
}

function evenPlan(
  kind: "compare" | "triples",
  offer: Offer,
  pool: number[],
  cupSeconds: number,
): Plan {
  const atOnce = Math.min(CUPS_AT_ONCE, Math.ceil(TASK_SECONDS / cupSeconds));
  return {
    method: kind,
    seconds: offer.count * cupSeconds,
    *tasks() {
      for (let id = 0; id < offer.count; id += atOnce) {
        const count = Math.min(atOnce, offer.count - id);
        yield { kind, run: { ...offer.run(id, count), pool }, seconds: count * cupSeconds };
      }
    },
  };
}

/** Compares every two of these contests, in the order given. */
export function comparePlan({ teams, strict }: Shape, pool: number[]): Plan {
  const seconds = inversionSeconds(teams) + (strict ? 0 : 10) * passSeconds(teams);
  return evenPlan("compare", new Offer(pool.length, 2), pool, seconds);
}

function bitsPlan({ teams, strict }: Shape, offer: Offer): Plan {
  const blocks = Math.ceil(teams / BLOCK);
  const free = offer.size - offer.required.length;
  const prefixes = binomial(offer.pool.length - offer.required.length + 1, free) / offer.count;
  const rowsFrom = (block: number) => {
    const left = blocks - block;
    return left * (teams - block * BLOCK) - (BLOCK * left * (left - 1)) / 2 + 24 * left;
  };
  const rowSeconds = (cups: number) =>
    (offer.pool.length * 6 + offer.required.length + cups * prefixes * (strict ? 1.1 : 2.1)) * NS;
  const secondsFor = (cups: number) => rowsFrom(0) * rowSeconds(cups) + cups * CUP_SECONDS;

  // Enough cups at once that making the bits, which each task does anew, is a small part.
  const fitting = Math.ceil(TASK_SECONDS / (secondsFor(1) - secondsFor(0)));
  const atOnce = Math.min(CUPS_AT_ONCE, Math.max(fitting, 64 * offer.pool.length));
  const rest = offer.count % atOnce;
  return {
    method: "bits",
    seconds: Math.floor(offer.count / atOnce) * secondsFor(atOnce) + (rest ? secondsFor(rest) : 0),
    *tasks() {
      for (let id = 0; id < offer.count; id += atOnce) {
        const run = offer.run(id, Math.min(atOnce, offer.count - id));
        const secondsOf = (first: number, end: number) =>
          (secondsFor(run.count) * (rowsFrom(first) - rowsFrom(end))) / rowsFrom(0);
        const cuts = [0];
        for (let end = 1; end <= blocks; end++) {
          if (end === blocks || secondsOf(cuts[cuts.length - 1], end) > TASK_SECONDS)
            cuts.push(end);
        }
        const parts = cuts.length - 1;
        for (let part = 0; part < parts; part++) {
          const [firstBlock, endBlock] = [cuts[part], cuts[part + 1]];
          const seconds = secondsOf(firstBlock, endBlock);
          yield { kind: "bits", run, firstBlock, endBlock, parts, seconds };
        }
      }
    },
  };
}

/** Every exact way to score the offer. */
export function plansFor(shape: Shape, offer: Offer): Plan[] {
  const plans = [bitsPlan(shape, offer)];
  if (offer.size === 2 || (offer.size === 3 && shape.strict)) {
    plans.push(comparePlan(shape, offer.pool));
  }
  if (offer.size === 3) {
    const counting = 3 * inversionSeconds(shape.teams) + 12 * passSeconds(shape.teams);
    plans.push(evenPlan("triples", offer, offer.pool, counting + CUP_SECONDS));
  }
  return plans;
}

/** A plan's tasks, and making the scores from them where they are only comparisons. */
function totalSeconds(plan: Plan, offer: Offer): number {
  return plan.seconds + (plan.method === "compare" ? offer.count * CUP_SECONDS : 0);
}

export function planFor(shape: Shape, offer: Offer): Plan {
  return plansFor(shape, offer).reduce((best, plan) =>
    totalSeconds(plan, offer) < totalSeconds(best, offer) ? plan : best,
  );
}

export function secondsToScore(shape: Shape, offer: Offer): number {
  return totalSeconds(planFor(shape, offer), offer);
}

export function performScoring(
  { solver }: Job,
  standings: Standings,
  task: ScoringTask,
): Uint32Array {
  switch (task.kind) {
    case "compare":
      return solver.compare(standings, task.run);
    case "triples":
      return solver.scoreTriples(standings, task.run);
    case "bits":
      return solver.scoreBits(standings, task.run, task.firstBlock, task.endBlock);
  }
}
