// The best cup of each size, as far as that is cheap to find.

import { range } from "../base/arrays.ts";
import { meter } from "../base/progress.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import { solveWithin } from "../solve/solve.ts";
import type { Analysis } from "./analysis.ts";

const BUDGET_SECONDS = 3;
const MOST_SIZES = 24;

/** By size, ascending, in the analysis' order. Sizes that would cost too much to prove have no cup. */
export async function bestBySize(
  job: Job,
  { standings, eligible, table, proved, rankBy }: Analysis,
): Promise<{ size: number; best?: Cup }[]> {
  const { required } = eligible;
  const smallest = Math.max(2, required.length);
  const sizes = range(Math.min(MOST_SIZES, standings.contests - smallest + 1)).map(
    (step) => smallest + step,
  );
  const report = meter(job, "Trying each size");
  const found: { size: number; best?: Cup }[] = [];
  let left = BUDGET_SECONDS;
  for (const size of sizes) {
    const own =
      size === eligible.size && proved
        ? { table, seconds: 0 }
        : await solveWithin(job, standings, { size, required, rankBy }, left);
    found.push(own.table ? { size, best: own.table.cup(0) } : { size });
    left -= own.seconds;
    report(Math.min(1, Math.max(found.length / sizes.length, 1 - left / BUDGET_SECONDS)));
  }
  return found;
}
