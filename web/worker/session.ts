// What the page can ask of its worker. The worker keeps the analysis, so that the page only ever
// holds what it shows.

import { type AnalysisJob, analyse } from "../analyse.ts";
import { type FaultDetails, InputError, type Note } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { type Options, tidy } from "../base/options.ts";
import type { ReadCache } from "../import/model.ts";
import type { Reading } from "../import/reading.ts";
import { agreementAround } from "../report/agreement.ts";
import type { Analysis } from "../report/analysis.ts";
import { contestReport } from "../report/contest-report.ts";
import { CupStandings } from "../report/cup-standings.ts";
import { randomContests } from "../report/examples.ts";
import { csvPieces, jsonPieces } from "../report/export.ts";
import { fidelityOf, sampleCups, tradeOffs } from "../report/fidelity.ts";
import { rankCup } from "../report/rank.ts";
import { type Summary, summarise } from "../report/result.ts";
import { arrange, type Rows, sliceRows, type View } from "../report/rows.ts";
import { bestBySize } from "../report/sizes.ts";
import { unrelatedShare, type Verdict, verdictOf } from "../report/verdict.ts";
import { PATIENCE_SECONDS } from "../solve/best.ts";
import { shareOf } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import { resample, resamplingSeconds } from "../solve/resample.ts";
import { solve } from "../solve/solve.ts";
import { Spread } from "../solve/spread.ts";
import { Mending } from "./mending.ts";

/** Bytes are sent once; after that the id stands for them. */
export interface SentInput {
  id: number;
  name: string;
  bytes?: Uint8Array;
}

export interface Answer {
  summary: Summary;
  rankBy: Analysis["rankBy"];
  byCount: boolean;
  verdict: Verdict;
  /** The first rows of the scores. */
  top: Rows;
  /** The longest bar in the table: a share or, by count, a boredom. */
  scale: number;
  notes: Note[];
}

export interface Outcome {
  /** As given, less the settings for things that are no longer there. */
  options: Options;
  reading?: Reading;
  answer?: Answer;
  fault?: { message: string } & Omit<FaultDetails, "forget">;
}

const TOP_ROWS = 100;
const NAMED_EQUALS = 5;

function answerOf(analysis: Analysis): Answer {
  const { table, rankBy, notes } = analysis;
  const byCount = rankBy === "count";
  const ends = [table.notThin || 1, table.length].map((count) => table.cup(count - 1));
  const scale =
    rankBy === "fidelity"
      ? 1
      : Math.max(...ends.map((cup) => (byCount ? cup.boredom : cup.pairs > 0 ? shareOf(cup) : 1)));
  const summary = summarise(analysis);
  return {
    summary,
    rankBy,
    byCount,
    verdict: verdictOf(analysis, summary, NAMED_EQUALS),
    notes,
    scale,
    top: sliceRows(table, undefined, false, 0, TOP_ROWS),
  };
}

/** Remembers the last thing made, for as long as the key stays the same. */
function lastOf<T>(): (key: unknown, make: () => T) => T {
  let last: { key: string; value: T } | undefined;
  return (key, make) => {
    if (last?.key !== JSON.stringify(key)) last = { key: JSON.stringify(key), value: make() };
    return last.value;
  };
}

export class Session extends Mending {
  #inputs = new Map<number, Input>();
  readonly #cache: ReadCache = new WeakMap();
  #stop = new AbortController();
  #current?: {
    analysis: Analysis;
    order: ReturnType<typeof lastOf<Uint32Array | undefined>>;
    cup: ReturnType<typeof lastOf<CupStandings>>;
  };

  async analyse(job: Job, sent: SentInput[], given: Options): Promise<Outcome> {
    this.#current = undefined;
    this.#stop = new AbortController();
    const known = this.#inputs;
    this.#inputs = new Map(
      sent.map(({ id, name, bytes }) => [
        id,
        known.get(id) ?? { name, bytes: bytes ?? new Uint8Array() },
      ]),
    );
    const outcome: Outcome = { options: given };
    const own: AnalysisJob = {
      ...job,
      stop: this.#stop.signal,
      cache: this.#cache,
      lenient: true,
      onReading: (reading, inspector) => {
        [outcome.reading, this.inspector] = [reading, inspector];
      },
    };
    for (;;) {
      try {
        const analysis = await analyse(own, [...this.#inputs.values()], outcome.options);
        this.#current = { analysis, order: lastOf(), cup: lastOf() };
        return { ...outcome, answer: answerOf(analysis) };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { forget, ...details } = error.details;
        const options = forget && tidy(forget(outcome.options));
        if (!options || JSON.stringify(options) === JSON.stringify(outcome.options)) {
          return { ...outcome, fault: { message: error.message, ...details } };
        }
        outcome.options = options;
      } finally {
        job.solver.release();
      }
    }
  }

  /** Makes the running `analyse` answer with the best cups found so far. */
  stop(_: Job) {
    this.#stop.abort();
  }

  rank(job: Job, cup: number[]) {
    return rankCup(job, this.#need().analysis, cup);
  }

  fidelity(job: Job, cup: number[]) {
    return fidelityOf(job, this.#need().analysis, cup);
  }

  tradeOffs(job: Job) {
    return tradeOffs(job, this.#need().analysis);
  }

  rows(_: Job, { descending, ...view }: View, start: number, count: number) {
    const { analysis, order } = this.#need();
    return sliceRows(
      analysis.table,
      order(view, () => arrange(analysis.table, view)),
      descending,
      start,
      count,
    );
  }

  lines(job: Job, cup: number[]) {
    return this.#standingsOf(job, cup).lines();
  }

  teams(
    job: Job,
    cup: number[],
    query: string,
    unbeatenOnly: boolean,
    start: number,
    count: number,
  ) {
    return this.#standingsOf(job, cup).list(query, unbeatenOnly, start, count);
  }

  team(job: Job, cup: number[], team: number) {
    const standings = this.#standingsOf(job, cup);
    return { ...standings.row(team), ...standings.rivals(team) };
  }

  agreement(job: Job, cup: number[]) {
    return agreementAround(job, this.#need().analysis.standings, cup);
  }

  /** Of every cup where all are listed, else of a random sample. */
  async spread(job: Job) {
    const { analysis } = this.#need();
    const { standings, table, offer } = analysis;
    const cups =
      table.length === offer.count
        ? table
        : await solve(job, standings, sampleCups(job, analysis, "share"));
    return new Spread().add(cups).bars(unrelatedShare(offer.size));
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
    return analysis.resampling;
  }

  /** The scores as a file. The settings do not hold `top` here, so it has them all. */
  export(_: Job, format: "csv" | "json", resampled = true) {
    const { analysis } = this.#need();
    const shown = resampled ? analysis : { ...analysis, resampling: undefined };
    const pieces = (format === "csv" ? csvPieces : jsonPieces)(shown);
    const type = format === "csv" ? "text/csv" : "application/json";
    return new Blob(
      Array.from(pieces, (piece) => new Blob([piece])),
      { type },
    );
  }

  contests(job: Job) {
    return contestReport(job, this.#need().analysis);
  }

  randomExample(_: Job) {
    return randomContests();
  }

  #need() {
    if (!this.#current) throw new Error("There is no answer to explain.");
    return this.#current;
  }

  #standingsOf({ solver }: Job, cup: number[]): CupStandings {
    const current = this.#need();
    return current.cup(cup, () => new CupStandings(solver, current.analysis, cup));
  }
}
