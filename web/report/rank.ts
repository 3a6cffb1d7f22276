// Any one cup, scored exactly and set against the best.
import type { Choice } from "../base/options.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import { justThese } from "../solve/request.ts";
import { solve } from "../solve/solve.ts";
import type { Analysis } from "./analysis.ts";

export interface Ranked {
  cup: Cup;
  best: Cup;
  /** From 1; equally good cups share it. Null if the cup is beyond those kept, or not on offer. */
  rank: number | null;
  /** "better" only where the best is not proved, or the cup is not on offer. */
  versus: "better" | "equal" | "worse";
}

/** `contests` are distinct numbers from 1. What is thin is judged as in the analysis. */
export async function scoreCup(
  job: Job,
  { standings, table }: Analysis,
  contests: readonly number[],
  rankBy: Choice<"rankBy"> = table.order.rankBy,
): Promise<Cup> {
  const members = contests.map((number) => number - 1).sort((a, b) => a - b);
  const cup = (await solve(job, standings, justThese([members], rankBy))).cup(0);
  return { ...cup, thin: job.solver.isThin(table.order, cup) };
}

export async function rankCup(
  job: Job,
  analysis: Analysis,
  contests: readonly number[],
): Promise<Ranked> {
  const { table, eligible, proved } = analysis;
  const cup = await scoreCup(job, analysis, contests);
  const onOffer =
    contests.length === eligible.size &&
    eligible.required.every((contest) => contests.includes(contest + 1));
  const better = table.betterThan(cup);
  const order = table.versus(cup, 0);
  return {
    cup,
    best: table.cup(0),
    rank: proved && onOffer && better < table.length ? better + 1 : null,
    versus: order < 0 ? "better" : order > 0 ? "worse" : "equal",
  };
}
