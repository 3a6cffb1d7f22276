// The messages between the page and its worker.

import type { Progress } from "../base/progress.ts";
import type { Compiled } from "../solve/solver.ts";
import type * as mending from "./mending.ts";
import type * as session from "./session.ts";
import type { Asked, Seen } from "./state.ts";
import type * as views from "./views.ts";

type Actions = typeof session & typeof mending & typeof views;
export type Action = keyof Actions;
export type Arguments<A extends Action> = Actions[A] extends (
  job: Asked,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
export type Reply<A extends Action> = Awaited<ReturnType<Actions[A]>>;

export interface Setup extends Compiled {
  cores: number;
  /**
   * "worker" is the worker's own script, and the others are libraries that are loaded on demand.
   * Not their addresses: under file://, Chromium lets a worker use only those it made itself.
   */
  scripts: Record<string, Blob>;
}

export type Request =
  | { setup: Setup }
  | { id: number; action: Action; args: unknown[] }
  | { cancel: number }
  | { lost: number };

export type Response = { id: number } & (
  | { progress: Progress }
  | { seen: Seen }
  | { value: unknown }
  | { error: string }
);

/**
 * The worker has the page start its helpers, and stop them by sending no port: in Firefox a worker
 * can hang for good while it starts another. The page answers `lost` if one fails.
 */
export interface HelperOrder {
  helper: number;
  port?: MessagePort;
}

/** The module comes from the page, since under file:// Chromium lets none through a port. */
export interface HelperSetup extends Compiled {
  port: MessagePort;
}

/** The name by which a worker knows that it is a helper of another. */
export const HELPER_NAME = "helper";
