// What the page can ask of its worker. The worker keeps the analysis, so that the page only ever
// holds what it shows.

import { type AnalysisJob, analyse } from "../analyse.ts";
import { type FaultDetails, InputError, type Note } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import type { Reading } from "../import/inspect/reading.ts";
import type { ReadCache } from "../import/read.ts";
import type { Analysis } from "../report/analysis.ts";
import { randomContests } from "../report/examples.ts";
import { type Summary, summarise } from "../report/result.ts";
import { type Rows, sliceRows } from "../report/rows.ts";
import { cupName, type Verdict, verdictOf } from "../report/verdict.ts";
import { boringShare } from "../solve/cups.ts";
import { type Job, quietly } from "../solve/job.ts";
import { Views } from "./views.ts";

/** Bytes are sent once; after that the id stands for them. */
export interface SentInput {
  id: number;
  name: string;
  bytes?: Uint8Array;
}

/** The summary, and all else that the page shows before it asks for more. */
export interface Answer {
  summary: Summary;
  rankBy: Analysis["rankBy"];
  verdict: Verdict;
  /** The first rows of the scores. */
  top: Rows;
  /** The longest bar in the table: a share or, by count, a boredom. */
  scale: number;
  notes: Note[];
  /** Ways to a proof, where there is none. */
  toProve: Analysis["toProve"];
}

/** An answer or a fault, with the reading if it got that far. */
export interface AnalyseReply {
  reading?: Reading;
  answer?: Answer;
  fault?: { message: string } & FaultDetails;
}

const TOP_ROWS = 100;
const NAMED_EQUALS = 5;
/** Fewer are named where they would take more letters than these. */
const EQUALS_LETTERS = 180;

function answerOf(analysis: Analysis): Answer {
  const { table, rankBy, notes, toProve } = analysis;
  const byCount = rankBy === "count";
  const ends = [table.notThin || 1, table.length].map((count) => table.cup(count - 1));
  const scale =
    rankBy === "fidelity"
      ? 1
      : Math.max(
          ...ends.map((cup) => (byCount ? cup.boredom : cup.pairs > 0 ? boringShare(cup) : 1)),
        );
  const summary = summarise(analysis);
  const fitting = Math.floor(EQUALS_LETTERS / cupName(summary.contests, summary.best).length);
  return {
    summary,
    rankBy,
    toProve,
    verdict: verdictOf(analysis, summary, Math.max(1, Math.min(NAMED_EQUALS, fitting))),
    notes,
    scale,
    top: sliceRows(table, undefined, false, 0, TOP_ROWS),
  };
}

export class Session extends Views {
  #inputs = new Map<number, Input>();
  readonly #cache: ReadCache = new WeakMap();
  #stop = new AbortController();

  async analyse(job: Job, sent: SentInput[], options: Options): Promise<AnalyseReply> {
    this.explain(undefined);
    this.#stop = new AbortController();
    const known = this.#inputs;
    this.#inputs = new Map(
      sent.map(({ id, name, bytes }) => [
        id,
        known.get(id) ?? { name, bytes: bytes ?? new Uint8Array() },
      ]),
    );
    const reply: AnalyseReply = {};
    const own: AnalysisJob = {
      ...job,
      stop: this.#stop.signal,
      cache: this.#cache,
      lenient: true,
      onReading: (reading, inspector) => {
        [reply.reading, this.inspector] = [reading, inspector];
      },
    };
    try {
      const analysis = await analyse(own, [...this.#inputs.values()], options);
      this.explain(analysis);
      return { ...reply, answer: answerOf(analysis) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...reply, fault: { message: error.message, ...error.details } };
    } finally {
      job.solver.release();
    }
  }

  /** Makes the running `analyse` answer with the best cups found so far. */
  stop(_: Job) {
    this.#stop.abort();
  }

  randomExample(_: Job) {
    return randomContests();
  }

  /** Tests of the contest problem, with their answers, as a zip. */
  async tests(job: Job) {
    const { PACK_NAME, testPack } = await import("../report/problem/pack.ts");
    const bytes = await testPack(job, (inputs) => analyse(quietly(job), inputs, {}));
    return { name: PACK_NAME, bytes };
  }
}
