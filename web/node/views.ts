// The page's views, as the library and the command give them beside the result.
import { InputError } from "../base/errors.ts";
import { type Agreement, agreementAround } from "../report/agreement.ts";
import { alikeTogether } from "../report/agreement-map.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Comparison, compareWithBest } from "../report/compare.ts";
import { type ContestRow, contestReport } from "../report/contest-report.ts";
import { cupStandings, type TeamRow, type Totalling } from "../report/cup-standings.ts";
import { type Fidelity, fidelityOf } from "../report/fidelity.ts";
import { questionError } from "../report/questions.ts";
import { type GivenCup, readCup } from "../report/read-cup.ts";
import { bestBySize, type SizeRow } from "../report/sizes.ts";
import type { Job } from "../solve/job.ts";

export const VIEWS = ["standings", "fidelity", "agreement", "contests", "sizes"] as const;
export type View = (typeof VIEWS)[number];

export interface ViewOptions {
  /** What to add to the result. "contests" adds `contestReport`. */
  show?: readonly View[];
  /** A cup to set against the best. This adds `comparison`. */
  compare?: GivenCup;
}

export interface FinalTable extends Required<Totalling> {
  /** The cup's contest numbers. */
  contests: number[];
  rows: TeamRow[];
}

/** Each is there only if it was asked for. */
export interface Views {
  standings?: FinalTable;
  /** Of the cup whose contest numbers are `contests`. */
  fidelity?: Fidelity & { contests: number[] };
  /** Alike contests are side by side. */
  agreement?: Agreement;
  contestReport?: ContestRow[];
  /** The best cup of each size. A size that would take too long has none. */
  sizes?: SizeRow[];
  comparison?: Comparison;
}

function numbersOf({ solver }: Job, given: GivenCup, analysis: Analysis): number[] {
  const read = readCup(solver, given, analysis);
  if (read.fault !== undefined) throw new InputError(`The cup given is not one. ${read.fault}`);
  return read.numbers;
}

export async function viewsOf(
  job: Job,
  analysis: Analysis,
  { show = [], compare }: ViewOptions,
): Promise<Views> {
  const { cup, total = "sum", dropWorst = false, guess } = analysis.options;
  const totalling = { total, dropWorst };
  const views: Views = {};
  const { direction, table } = analysis;
  if (direction && !guess && (show.includes("standings") || compare !== undefined))
    throw questionError([direction]);
  const chosen = () => (cup === undefined ? table.cup(0).contests : numbersOf(job, cup, analysis));
  if (show.includes("standings")) {
    const contests = chosen();
    const rows = [...cupStandings(job.solver, analysis, contests, totalling).rows()];
    views.standings = { contests, ...totalling, rows };
  }
  if (show.includes("fidelity"))
    views.fidelity = { contests: chosen(), ...(await fidelityOf(job, analysis, chosen())) };
  if (compare !== undefined) {
    const other = numbersOf(job, compare, analysis);
    views.comparison = await compareWithBest(job, analysis, other, totalling);
  }
  if (show.includes("agreement")) {
    views.agreement = alikeTogether(await agreementAround(job, analysis, [], Infinity));
  }
  if (show.includes("contests")) views.contestReport = await contestReport(job, analysis);
  if (show.includes("sizes")) views.sizes = await bestBySize(job, analysis);
  return views;
}
