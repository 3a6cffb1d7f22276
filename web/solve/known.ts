// Cups known from earlier work, which no later result may lose.
import { KEPT_CUPS } from "../base/limits.ts";
import type { Standings } from "../base/standings.ts";
import type { CupTable } from "./cups.ts";
import type { Job } from "./job.ts";
import { isOffered, type Offer } from "./offer.ts";
import { justThese, type Request } from "./request.ts";
import { solve } from "./solve.ts";

const MOST_KNOWN = 20;

const membersOf = (cup: readonly number[]) => cup.map((number) => number - 1).sort((a, b) => a - b);

/** To start later work from, as contest numbers. A thin one could lead once the rest are forgotten. */
export const leadingCups = (table: CupTable) =>
  table.first(Math.min(MOST_KNOWN, table.notThin || 1)).map((cup) => cup.contests);

/** Those on offer, as all that a search found: not proved, unless nothing can beat the first. */
export function scoreKnown(
  job: Job,
  standings: Standings,
  request: Offer & Request,
  known: readonly (readonly number[])[],
): Promise<CupTable> | undefined {
  const distinct = new Map(known.map(membersOf).map((cup) => [cup.join(), cup]));
  const cups = [...distinct.values()].filter((cup) => isOffered(job.solver, request, cup));
  if (cups.length === 0) return undefined;
  return solve(job, standings, { ...justThese(cups, request.rankBy), method: "search" });
}

/** One unproved table of two, with nothing scored again. */
export function join(job: Job, standings: Standings, a: CupTable, b: CupTable): Promise<CupTable> {
  const both = [...a.first(KEPT_CUPS), ...b.first(KEPT_CUPS)];
  const givenScores = [...new Map(both.map((cup) => [cup.contests.join(), cup])).values()];
  const cups = givenScores.map(({ contests }) => membersOf(contests));
  const request = justThese(cups, a.order.rankBy, Math.max(a.order.bestPairs, b.order.bestPairs));
  return solve(job, standings, { ...request, method: "search", givenScores });
}
