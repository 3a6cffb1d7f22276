// The page's views, as the library and the command give them beside the result.
import { type Check, checkFields, must, oneOf } from "../base/checks.ts";
import { InputError } from "../base/errors.ts";
import { type Agreement, agreementAround } from "../report/agreement.ts";
import { alikeTogether } from "../report/agreement-map.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Comparison, compareWithBest } from "../report/compare.ts";
import { type ContestRow, contestReport } from "../report/contest-report.ts";
import { CupStandings, type TeamRow, TOTALS, type Totalling } from "../report/cup-standings.ts";
import { type Fidelity, fidelityOf } from "../report/fidelity.ts";
import { type GivenCup, readCup } from "../report/read-cup.ts";
import { bestBySize } from "../report/sizes.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";

const VIEWS = ["standings", "fidelity", "agreement", "contests", "sizes"] as const;
export type View = (typeof VIEWS)[number];

export interface ViewOptions extends Totalling {
  /** What to add to the result. "contests" adds `contestReport`. */
  show?: readonly View[];
  /** Whose standings and fidelity to show: the best cup's by default. */
  cup?: GivenCup;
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
  sizes?: { size: number; best?: Cup }[];
  comparison?: Comparison;
}

export const isGivenCup = (value: unknown): value is GivenCup =>
  typeof value === "string" ||
  (Array.isArray(value) && value.every((item) => ["string", "number"].includes(typeof item)));
const aCup = must(isGivenCup, "a text or a list that names contests");

const CHECKS: Record<keyof ViewOptions, Check> = {
  show: (value) =>
    Array.isArray(value) ? value.map(oneOf(VIEWS)).find(Boolean) : "a list of views",
  cup: aCup,
  compare: aCup,
  total: oneOf(TOTALS),
  dropWorst: must((value) => typeof value === "boolean", "true or false"),
};

export function checkViewOptions(given: object): ViewOptions {
  checkFields(given, CHECKS);
  const options: ViewOptions = given;
  const standings = options.show?.includes("standings");
  if (options.cup !== undefined && !standings && !options.show?.includes("fidelity"))
    throw new InputError(
      "Choosing a cup has no effect unless its standings or fidelity are shown.",
    );
  if ((options.total || options.dropWorst) && !standings && options.compare === undefined)
    throw new InputError("A way of totalling has no effect without standings or a comparison.");
  return options;
}

function numbersOf(given: GivenCup, analysis: Analysis): number[] {
  const read = readCup(given, analysis);
  if (read.fault !== undefined) throw new InputError(`The cup given is not one. ${read.fault}`);
  return read.numbers;
}

export async function viewsOf(job: Job, analysis: Analysis, options: ViewOptions): Promise<Views> {
  const { show = [], cup, compare, total = "sum", dropWorst = false } = options;
  const totalling = { total, dropWorst };
  const views: Views = {};
  const contests = cup === undefined ? analysis.table.cup(0).contests : numbersOf(cup, analysis);
  if (show.includes("standings")) {
    const rows = [...new CupStandings(job.solver, analysis, contests, totalling).rows()];
    views.standings = { contests, ...totalling, rows };
  }
  if (show.includes("fidelity"))
    views.fidelity = { contests, ...(await fidelityOf(job, analysis, contests)) };
  if (compare !== undefined) {
    const other = numbersOf(compare, analysis);
    views.comparison = await compareWithBest(job, analysis, other, totalling);
  }
  if (show.includes("agreement")) {
    views.agreement = alikeTogether(await agreementAround(job, analysis.standings, [], Infinity));
  }
  if (show.includes("contests")) views.contestReport = await contestReport(job, analysis);
  if (show.includes("sizes")) views.sizes = await bestBySize(job, analysis);
  return views;
}
