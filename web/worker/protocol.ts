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
  /** Blob addresses: "worker" for this script, and one for each library that is loaded on demand. */
  scripts: Record<string, string>;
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
