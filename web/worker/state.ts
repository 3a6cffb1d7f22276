// All that the worker holds between the page's questions, so that the page only ever holds what it
// shows. Each question is a plain function of an `Asked` and the page's arguments.
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import type { Anchor } from "../import/inspect/anchors.ts";
import type { State as Read, TableReading } from "../import/inspect/reading.ts";
import type { ReadCache } from "../import/read.ts";
import type { Analysis } from "../report/analysis.ts";
import type { Job } from "../solve/job.ts";

export interface State {
  /** By the page's ids. */
  inputs: Map<number, Input>;
  cache: ReadCache;
  /** Ends the running analysis with the best cups found so far. */
  stop?: AbortController;
  /** Of the last reading, which need not have led to an analysis. */
  read?: Read;
  analysis?: Analysis;
  /** What was last worked out from the analysis, by topic. */
  made: Map<string, { key: string; value: unknown }>;
}

/** What a reading tells the next, and what the page needs to know whose a patch is. */
export interface Seen {
  anchors: Anchor[];
  /** Every step of the history holds these, so they are few. */
  tables: Pick<TableReading, "file" | "formatId" | "permutations">[];
  /** Set if a name in the options has changed. The analysis is then to be asked for again. */
  options?: Options;
}

export interface Asked extends Job {
  state: State;
  /** Tells the page how the input was read, ahead of work that may take long. */
  onRead?(seen: Seen): void;
}

export const newState = (): State => ({ inputs: new Map(), cache: new WeakMap(), made: new Map() });

export function analysisOf({ state }: Asked): Analysis {
  if (!state.analysis) throw new Error("There is no answer to explain.");
  return state.analysis;
}

export function readOf({ state }: Asked): Read {
  if (!state.read) throw new Error("Nothing has been read.");
  return state.read;
}

/** Remembers the last thing made on a topic, for as long as the key and the analysis stay. */
export function lastOf<T>({ state }: Asked, topic: string, key: unknown, make: () => T): T {
  const last = state.made.get(topic);
  if (last?.key === JSON.stringify(key)) return last.value as T;
  const value = make();
  state.made.set(topic, { key: JSON.stringify(key), value });
  return value;
}
