// Kendall's tau-b between each two contests.
import { range } from "../base/arrays.ts";
import type { Standings } from "../base/standings.ts";
import type { Job } from "../solve/job.ts";
import { comparePlan } from "../solve/plan.ts";
import { compareAll } from "../solve/score.ts";
import { AGREEMENT_WORDS, countAt } from "../solve/solver.ts";

export interface Agreement {
  /** The contest numbers covered: all, or the cup's and the first others. */
  contests: number[];
  /** Null where it is undefined: one of the two ties all the teams that they share. */
  tau: (number | null)[][];
}

const MOST_CONTESTS = 40;

export async function agreementAround(
  job: Job,
  standings: Standings,
  cup: readonly number[],
): Promise<Agreement> {
  const wanted = new Set([...cup.map((number) => number - 1), ...range(standings.contests)]);
  const pool = [...wanted].slice(0, MOST_CONTESTS).sort((a, b) => a - b);
  const words = await compareAll(job, standings, comparePlan(standings, pool), pool.length);
  const tau = pool.map(() => pool.map((): number | null => null));
  for (let first = 0, at = 0; first < pool.length; first++) {
    for (let second = first + 1; second < pool.length; second++, at += AGREEMENT_WORDS) {
      const [concordant, discordant, untiedFirst, untiedSecond] = range(4).map((field) =>
        countAt(words, at + 2 * field),
      );
      if (untiedFirst === 0 || untiedSecond === 0) continue;
      tau[first][second] = (concordant - discordant) / Math.sqrt(untiedFirst * untiedSecond);
      tau[second][first] = tau[first][second];
    }
  }
  return { contests: pool.map((contest) => contest + 1), tau };
}
