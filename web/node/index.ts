// The library: import { analyse } from "supercup".
import { analyse as run } from "../analyse.ts";
import { isRecord } from "../base/checks.ts";
import { InputError } from "../base/errors.ts";
import type { Options } from "../base/options.ts";
import type { Progress } from "../base/progress.ts";
import { type Result, toResult } from "../report/result.ts";
import { nodeJob } from "./runtime.ts";

export type { Remedy } from "../base/errors.ts";
export type { TableOptions } from "../base/reading-options.ts";
export type { Doubt } from "../report/result.ts";
export type { Cup } from "../solve/cups.ts";
export type { Resampling } from "../solve/resample.ts";
export { InputError, type Options, type Progress, type Result };

export interface InputFile {
  /** Names the contest, and the file in messages. The content decides the format. */
  name: string;
  bytes: Uint8Array | ArrayBuffer | string;
}

/** How the work is done. None of these changes the result. */
export interface Control {
  /** Stops the work; `analyse` then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called about ten times a second during long work. */
  onProgress?: (progress: Progress) => void;
  /** For long work: one for each core by default. */
  threads?: number;
}

function toInput(file: unknown, index: number) {
  const { name = `input ${index + 1}`, bytes } = isRecord(file) ? file : {};
  if (typeof name === "string") {
    if (typeof bytes === "string") return { name, bytes: new TextEncoder().encode(bytes) };
    if (bytes instanceof ArrayBuffer) return { name, bytes: new Uint8Array(bytes) };
    if (ArrayBuffer.isView(bytes))
      return { name, bytes: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) };
  }
  throw new InputError(
    `Input ${index + 1} must be { name, bytes }, with the bytes in a Uint8Array.`,
  );
}

/**
 * Reads the files, scores every cup and orders them.
 * Rejects with an InputError, whose message is meant for the user, at bad input or options.
 */
export async function analyse(
  files: readonly InputFile[],
  options: Options & Control = {},
): Promise<Result> {
  if (!Array.isArray(files)) throw new InputError("analyse takes a list of { name, bytes }.");
  const { signal, onProgress, threads, ...settings } = options ?? {};
  const job = { ...(await nodeJob(threads)), signal, onProgress };
  try {
    return toResult(await run(job, files.map(toInput), settings));
  } finally {
    job.solver.release();
  }
}
