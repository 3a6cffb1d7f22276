// Scores every cup on offer and puts them in order.

import { KEPT_CUPS, MAX_LISTED_CUPS } from "../base/limits.ts";
import { meter, pause } from "../base/progress.ts";
import type { Standings } from "../base/standings.ts";
import { CupTable, Offer } from "./cups.ts";
import type { Job } from "./job.ts";
import { CUPS_AT_ONCE, type Plan, performScoring, planFor, type ScoringTask } from "./plan.ts";
import { runTasks } from "./pool.ts";
import { AGREEMENT_WORDS, CUP_WORDS, countAt, type Ordered, type Rule } from "./solver.ts";
import { Spread } from "./spread.ts";

export interface Scores {
  table: CupTable;
  /** Of every cup, where the table holds only the best. */
  spread?: Spread;
}

export interface Scoring {
  standings: Standings;
  offer: Offer;
  byCount: boolean;
}

const STAGE = "Scoring cups";

type Collect = (task: ScoringTask, result: Uint32Array) => void;

function runPlan(job: Job, standings: Standings, plan: Plan, collect: Collect): Promise<void> {
  const { seconds } = plan;
  const tasks = plan.tasks();
  return runTasks(job, {
    stage: STAGE,
    standings,
    tasks,
    seconds,
    perform: performScoring,
    collect,
  });
}

/** Runs a plan from comparePlan for so many contests. */
export async function compareAll(
  job: Job,
  standings: Standings,
  plan: Plan,
  contests: number,
): Promise<Uint32Array> {
  const agreements = new Uint32Array((AGREEMENT_WORDS * contests * (contests - 1)) / 2);
  await runPlan(job, standings, plan, ({ run }, part) =>
    agreements.set(part, run.id * AGREEMENT_WORDS),
  );
  return agreements;
}

/** Adds up the parts of a run that was cut by teams, and passes on each finished run. */
function joinParts(receive: (id: number, cups: Uint32Array) => void): Collect {
  const open = new Map<number, { sums: BigUint64Array; parts: number }>();
  return (task, cups) => {
    if (task.kind !== "bits" || task.parts === 1) return receive(task.run.id, cups);
    const sums = new BigUint64Array(cups.buffer, cups.byteOffset, cups.length / 2);
    const earlier = open.get(task.run.id);
    for (let at = 0; earlier && at < sums.length; at += CUP_WORDS / 2) {
      sums[at] += earlier.sums[at];
      sums[at + 1] += earlier.sums[at + 1];
    }
    const parts = (earlier?.parts ?? 0) + 1;
    if (parts < task.parts) return void open.set(task.run.id, { sums, parts });
    open.delete(task.run.id);
    receive(task.run.id, cups);
  };
}

/** Hands over every cup's score, in runs that come in any order. */
export async function eachRun(
  job: Job,
  { standings, offer }: Omit<Scoring, "byCount">,
  receive: (id: number, cups: Uint32Array) => void,
  plan = planFor(standings, offer),
): Promise<void> {
  if (plan.method !== "compare") return runPlan(job, standings, plan, joinParts(receive));
  const agreements = await compareAll(job, standings, plan, offer.pool.length);
  const report = meter(job, STAGE);
  for (let id = 0; id < offer.count; id += CUPS_AT_ONCE) {
    const run = offer.run(id, Math.min(CUPS_AT_ONCE, offer.count - id));
    receive(id, job.solver.scoreAgreements(agreements, run));
    report(id / offer.count);
    await pause(job);
  }
}

/** Every cup's score, in order of id. */
export async function scoreUnordered(
  job: Job,
  scoring: Omit<Scoring, "byCount">,
): Promise<Uint32Array> {
  const cups = new Uint32Array(scoring.offer.count * CUP_WORDS);
  await eachRun(job, scoring, (id, run) => cups.set(run, id * CUP_WORDS));
  return cups;
}

/** The scores of just these cups, with their indices as ids. */
export async function scoreEach(
  job: Job,
  standings: Standings,
  cups: readonly number[][],
): Promise<Uint32Array> {
  const scores = new Uint32Array(cups.length * CUP_WORDS);
  for (const [id, cup] of cups.entries()) {
    const offer = new Offer(standings.contests, cup.length, cup);
    scores.set(await scoreUnordered(job, { standings, offer }), id * CUP_WORDS);
    scores[id * CUP_WORDS + 4] = id;
  }
  return scores;
}

/**
 * Keeps the best cups as the runs go by. What is thin depends on the best-covered cup, which may
 * come late. If that makes thin a cup that once held a place, the cups it kept out may belong
 * after all, and a second pass, which knows the bar from the start, settles it.
 */
async function keepBest(
  job: Job,
  scoring: Scoring,
  rule: Rule,
  most: number,
): Promise<{ best: Ordered; spread: Spread }> {
  const spread = new Spread();
  let best: Ordered = { cups: new Uint32Array(), solid: 0, equallyGood: 0 };
  let fewestSolidPairs = Infinity;
  await eachRun(job, scoring, (_, run) => {
    spread.add(run);
    const bar = best.cups.length === most * CUP_WORDS ? best.cups.subarray(-CUP_WORDS) : undefined;
    const better = job.solver.order(run, rule, most, bar).cups;
    const both = new Uint32Array(best.cups.length + better.length);
    both.set(best.cups);
    both.set(better, best.cups.length);
    best = job.solver.order(both, rule, most);
    for (let row = 0; row < best.solid; row++) {
      fewestSolidPairs = Math.min(fewestSolidPairs, countAt(best.cups, row * CUP_WORDS + 2));
    }
  });
  const settled = rule.byCount || 2 * fewestSolidPairs >= rule.bestPairs;
  return settled ? { best, spread } : keepBest(job, scoring, rule, most);
}

export async function scoreAll(
  job: Job,
  scoring: Scoring,
  { listed, kept } = { listed: MAX_LISTED_CUPS, kept: KEPT_CUPS },
): Promise<Scores> {
  const { offer, byCount } = scoring;
  const rule = { bestPairs: 0, byCount };
  const membersOf = (id: number) => offer.members(id);
  if (offer.count > listed) {
    const { best, spread } = await keepBest(job, scoring, rule, kept);
    return { table: new CupTable(best, membersOf), spread };
  }
  const ordered = job.solver.order(await scoreUnordered(job, scoring), rule);
  return { table: new CupTable(ordered, membersOf) };
}
