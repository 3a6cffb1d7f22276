// The best cup of each size, as far as that is cheap to find.

import { range } from "../base/arrays.ts";
import { meter } from "../base/progress.ts";
import { type Cup, Offer } from "../solve/cups.ts";
import { type Job, quietly } from "../solve/job.ts";
import { secondsToScore } from "../solve/plan.ts";
import { scoreAll } from "../solve/score.ts";
import type { Analysis } from "./analysis.ts";

const BUDGET_SECONDS = 3;
const MOST_SIZES = 24;

/** By size, ascending. Sizes that would cost too much have no cup. */
export async function bestBySize(
  job: Job,
  analysis: Analysis,
): Promise<{ size: number; best?: Cup }[]> {
  const { standings, offer, table, proved } = analysis;
  const smallest = Math.max(2, offer.required.length);
  const sizes = range(Math.min(MOST_SIZES, standings.contests - smallest + 1)).map(
    (step) => smallest + step,
  );
  const report = meter(job, "Trying each size");
  const found: { size: number; best?: Cup }[] = [];
  let spent = 0;
  for (const size of sizes) {
    const other = new Offer(standings.contests, size, offer.required);
    const seconds = secondsToScore(standings, other);
    if (size === offer.size && proved) {
      found.push({ size, best: table.cup(0) });
    } else if (spent + seconds > BUDGET_SECONDS) {
      found.push({ size });
    } else {
      const scores = await scoreAll(
        quietly(job),
        { ...analysis, offer: other },
        { listed: 1000, kept: 1 },
      );
      found.push({ size, best: scores.table.cup(0) });
      spent += seconds;
      report(spent / BUDGET_SECONDS);
    }
  }
  return found;
}
