// What the page can ask about an answer. A cup is given as its contest numbers, ascending.
import { agreementAround } from "../report/agreement.ts";
import type { Analysis } from "../report/analysis.ts";
import { checkCup } from "../report/check.ts";
import { compareWithBest } from "../report/compare.ts";
import { contestReport } from "../report/contest-report.ts";
import { csvOf } from "../report/csv.ts";
import { CupStandings, type Totalling } from "../report/cup-standings.ts";
import { csvPieces, jsonPieces } from "../report/export.ts";
import { fidelityOf, tradeOffs } from "../report/fidelity.ts";
import { rankCup, scoreCup } from "../report/rank.ts";
import { arrange, type Listing, sliceRows } from "../report/rows.ts";
import { bestBySize } from "../report/sizes.ts";
import { namesOf } from "../report/verdict.ts";
import { standingsRows } from "../report/view-csv.ts";
import { PATIENCE_SECONDS } from "../solve/best.ts";
import type { Job } from "../solve/job.ts";
import { resample, resamplingSeconds, withSharedRanks } from "../solve/resample.ts";
import { Mending } from "./mending.ts";

/** Remembers the last thing made, for as long as the key stays the same. */
function lastOf<T>(): (key: unknown, make: () => T) => T {
  let last: { key: string; value: T } | undefined;
  return (key, make) => {
    if (last?.key !== JSON.stringify(key)) last = { key: JSON.stringify(key), value: make() };
    return last.value;
  };
}

const fileOf = (pieces: Iterable<string>, type = "text/csv") =>
  new Blob(
    Array.from(pieces, (piece) => new Blob([piece])),
    { type },
  );

export class Views extends Mending {
  #current?: {
    analysis: Analysis;
    order: ReturnType<typeof lastOf<Uint32Array | undefined>>;
    cup: ReturnType<typeof lastOf<CupStandings>>;
    weighed: Promise<unknown>;
  };

  protected explain(analysis?: Analysis): void {
    this.#current = analysis && {
      analysis,
      order: lastOf(),
      cup: lastOf(),
      weighed: Promise.resolve(),
    };
  }

  rows(_: Job, { descending, ...listing }: Listing, start: number, count: number) {
    const { analysis, order } = this.#need();
    const rows = order(listing, () => arrange(analysis.table, listing));
    return sliceRows(analysis.table, rows, descending, start, count);
  }

  rank(job: Job, cup: number[]) {
    return rankCup(job, this.#need().analysis, cup);
  }

  check(job: Job, typed: string) {
    return checkCup(job, this.#need().analysis, typed);
  }

  compare(job: Job, cup: number[], totalling: Totalling) {
    return compareWithBest(job, this.#need().analysis, cup, totalling);
  }

  async fidelity(job: Job, contests: number[]) {
    const { analysis } = this.#need();
    await this.tradeOffs(job);
    const cup = await scoreCup(job, analysis, contests, "fidelity");
    return { ...(await fidelityOf(job, analysis, contests)), cup };
  }

  /** Several views ask at once. They take turns, so that the first works it out for all. */
  tradeOffs(job: Job) {
    const current = this.#need();
    const found = current.weighed.then(() => tradeOffs(job, current.analysis));
    current.weighed = found.catch(() => {});
    return found;
  }

  lines(job: Job, cup: number[], totalling: Totalling) {
    return this.#standingsOf(job, cup, totalling).lines();
  }

  teams(
    job: Job,
    cup: number[],
    totalling: Totalling,
    { query = "", undominated = false },
    start: number,
    count: number,
  ) {
    return this.#standingsOf(job, cup, totalling).list(query, undominated, start, count);
  }

  team(job: Job, cup: number[], totalling: Totalling, team: number) {
    const standings = this.#standingsOf(job, cup, totalling);
    return { ...standings.row(team), ...standings.rivals(team) };
  }

  finalTable(job: Job, cup: number[], totalling: Totalling) {
    const names = namesOf(this.#need().analysis.contests, cup);
    const rows = this.#standingsOf(job, cup, totalling).rows();
    return fileOf(csvOf(standingsRows(names, rows, totalling)));
  }

  contests(job: Job) {
    return contestReport(job, this.#need().analysis);
  }

  agreement(job: Job, cup: number[]) {
    return agreementAround(job, this.#need().analysis.standings, cup);
  }

  sizes(job: Job) {
    return bestBySize(job, this.#need().analysis);
  }

  /** `long`: it should be announced before it is started. */
  resampleCost(job: Job, rounds: number) {
    const seconds = resamplingSeconds(job, this.#need().analysis, rounds);
    return { seconds, long: seconds > PATIENCE_SECONDS };
  }

  async resample(job: Job, rounds: number, seed: number) {
    const { analysis } = this.#need();
    analysis.resampling = undefined;
    analysis.resampling = await resample(job, analysis, rounds, seed);
    return withSharedRanks(analysis.resampling, analysis.table);
  }

  /** All the scores as a file. It holds the last resampling only if that had so many `rounds`. */
  export(_: Job, format: "csv" | "json", rounds?: number) {
    const { analysis } = this.#need();
    if (format === "csv") return fileOf(csvPieces(analysis));
    const resampling = analysis.resampling?.rounds === rounds ? analysis.resampling : undefined;
    return fileOf(jsonPieces({ ...analysis, resampling }), "application/json");
  }

  #need() {
    if (!this.#current) throw new Error("There is no answer to explain.");
    return this.#current;
  }

  #standingsOf({ solver }: Job, cup: number[], totalling: Totalling): CupStandings {
    const { analysis, cup: last } = this.#need();
    return last([cup, totalling], () => new CupStandings(solver, analysis, cup, totalling));
  }
}
