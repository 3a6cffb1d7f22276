// Scores one given cup, and says how it stands against the best.
import { type Cup, CupTable, Offer } from "../solve/cups.ts";
import { type Job, quietly } from "../solve/job.ts";
import { scoreUnordered } from "../solve/score.ts";
import { CUP_WORDS } from "../solve/solver.ts";
import type { Analysis } from "./analysis.ts";

export interface Ranked {
  cup: Cup;
  best: Cup;
  /** Tied cups share it. Null if the cup is beyond those kept, or the best is not proved. */
  rank: number | null;
  versus: "better" | "equal" | "worse";
}

export async function rankCup(job: Job, analysis: Analysis, contests: number[]): Promise<Ranked> {
  const { standings, table, byCount, proved, offer } = analysis;
  const members = contests.map((number) => number - 1);
  const own = new Offer(standings.contests, members.length, members);
  const score = await scoreUnordered(quietly(job), { standings, offer: own });
  const rule = { bestPairs: 0, byCount };
  const better = job.solver.order(table.words, rule).cups;
  const cup = new CupTable(job.solver.order(score, rule), () => [...members]).cup(0);
  const versus = (row: number) => {
    const other = better.subarray(row * CUP_WORDS, (row + 1) * CUP_WORDS);
    const { cups, equallyGood } = job.solver.order(Uint32Array.of(...score, ...other), rule);
    if (equallyGood === 2) return "equal";
    return score.every((word, at) => word === cups[at]) ? "better" : "worse";
  };
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (versus(middle) === "worse") low = middle + 1;
    else high = middle;
  }
  const rank = proved && low < Math.min(table.length, offer.count) ? low + 1 : null;
  return { cup, best: table.cup(0), rank, versus: versus(0) };
}
