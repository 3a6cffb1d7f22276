// The messages between the page and its worker.
import type { Job, Progress } from "../core/job.ts";
import type { Session } from "./session.ts";

export type Action = keyof Session;
export type Arguments<A extends Action> = Session[A] extends (
  job: Job,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
export type Reply<A extends Action> = Awaited<ReturnType<Session[A]>>;

export interface Setup {
  module: WebAssembly.Module;
  simd: boolean;
  cores: number;
  /**
   * "worker" is this script, and the others are libraries that are loaded on demand.
   * Not their addresses: under file://, Chromium lets a worker use only those it made itself.
   */
  scripts: Record<string, Blob>;
}

export type Request =
  { setup: Setup } | { id: number; action: Action; args: unknown[] } | { cancel: number };

export type Response = { id: number } & (
  | { progress: Progress }
  | { value: unknown }
  | { error: string }
);

/** The name by which a worker knows that it is a helper of another. */
export const HELPER_NAME = "helper";
