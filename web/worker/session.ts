// What the page can ask about its work as a whole: the analysis, and the end of a long one.

import { type AnalysisJob, analyse as runAnalysis } from "../analyse.ts";
import { type FaultDetails, InputError } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import { type Anchor, follow } from "../import/inspect/anchors.ts";
import { describeReading, type Reading } from "../import/inspect/reading.ts";
import { type FaultyLine, faultyLine } from "../import/inspect/sheet.ts";
import { faultOf } from "../import/recipe/table.ts";
import type { Analysis } from "../report/analysis.ts";
import { randomContests } from "../report/examples.ts";
import { namesOf } from "../report/verdict.ts";
import { quietly } from "../solve/job.ts";
import { type Answer, answerOf } from "./answer.ts";
import type { Asked } from "./state.ts";

/** Bytes are sent once; after that the id stands for them. */
export interface SentInput {
  id: number;
  name: string;
  bytes?: Uint8Array;
}

/** An answer or a fault, with the reading if it got that far. */
export interface AnalyseReply {
  reading?: Reading;
  answer?: Answer;
  /** For the options, so that the best cups found are not lost. */
  unproved?: { found: string[][]; stopped?: true };
  fault?: { message: string } & FaultDetails;
  line?: FaultyLine;
}

function unprovedOf({ proved, known, stopped, contests }: Analysis): AnalyseReply["unproved"] {
  if (proved) return undefined;
  return { found: known.map((cup) => namesOf(contests, cup)), stopped: stopped || undefined };
}

function receive({ state }: Asked, sent: SentInput[]): Input[] {
  const known = state.inputs;
  state.inputs = new Map(
    sent.map(({ id, name, bytes }) => [
      id,
      known.get(id) ?? { name, bytes: bytes ?? new Uint8Array() },
    ]),
  );
  return [...state.inputs.values()];
}

export async function analyse(
  job: Asked,
  sent: SentInput[],
  options: Options,
  anchors: Anchor[] = [],
): Promise<AnalyseReply> {
  const { state } = job;
  state.analysis = undefined;
  state.made = new Map();
  state.stop = new AbortController();
  const inputs = receive(job, sent);
  const reply: AnalyseReply = {};
  const own: AnalysisJob = {
    ...job,
    stop: state.stop.signal,
    cache: state.cache,
    lenient: true,
    onReading: (read) => {
      state.read = read;
      reply.reading = describeReading(read, options);
      const tables = reply.reading.tables.map(({ file, formatId, permutations }) => ({
        file,
        formatId,
        permutations,
      }));
      job.onRead?.({ ...follow(read, options, anchors), tables });
    },
  };
  try {
    state.analysis = await runAnalysis(own, inputs, options);
    return { ...reply, answer: answerOf(state.analysis), unproved: unprovedOf(state.analysis) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { place } = error.details;
    const line = place && reply.reading && state.read && faultyLine(state.read, place);
    return { ...reply, line, fault: { message: error.message, ...error.details } };
  } finally {
    job.solver.release();
  }
}

/** The text of a project file, or a link's fragment. */
export async function save(
  job: Asked,
  sent: SentInput[],
  options: Options,
  as: "projectText" | "linkTo",
) {
  const inputs = receive(job, sent);
  const saving = await import("../report/saving.ts");
  return saving[as]({ ...job, cache: job.state.cache }, { inputs, options });
}

/** For each input, its rows if it is a table of groups and costs. Or else what is wrong with one. */
export async function aboutTables(job: Asked, inputs: Input[]) {
  const { asAbout } = await import("../report/about.ts");
  return Promise.all(inputs.map((input) => asAbout(job, input))).catch(
    (error) => faultOf(error).message,
  );
}

/** Makes the running `analyse` answer with the best cups found so far. */
export function stop(job: Asked) {
  job.state.stop?.abort();
}

export function randomExample(_: Asked) {
  return randomContests();
}

/** Tests of the contest problem, with their answers, as a zip. */
export async function tests(job: Asked) {
  const { PACK_NAME, testPack } = await import("../report/problem/pack.ts");
  const bytes = await testPack(job, (inputs) => runAnalysis(quietly(job), inputs, {}));
  return { name: PACK_NAME, bytes };
}
