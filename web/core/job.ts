// What a piece of work is given: the solver, other threads, and ways to report and to be stopped.
import type { Solver } from "./solver.ts";

export interface Progress {
  stage: string;
  /** From 0 to 1. */
  done: number;
  secondsLeft?: number;
}

/** Another thread, running helper.ts. `ask` rejects if the thread dies. */
export interface Helper {
  ask(message: unknown): Promise<Uint32Array>;
  stop(): void;
}

export interface Job {
  solver: Solver;
  threads?: { count: number; start(): Helper };
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

const REPORT_EVERY_MS = 100;

/** A function to call with the part done. It reports now and then, and not at all for short work. */
export function meter(job: Pick<Job, "onProgress">, stage: string): (done: number) => void {
  const start = performance.now();
  let last = start;
  return (done) => {
    const now = performance.now();
    if (now - last < REPORT_EVERY_MS) return;
    last = now;
    const secondsLeft = done > 0 ? (((now - start) / 1000) * (1 - done)) / done : undefined;
    job.onProgress?.({ stage, done, secondsLeft });
  };
}

let lastPause = 0;

/** Lets other messages in, if this thread has been busy for a while, and stops if told to. */
export async function pause(job: Job): Promise<void> {
  if (job.signal && performance.now() - lastPause > REPORT_EVERY_MS) {
    await new Promise((resolve) => setTimeout(resolve));
    lastPause = performance.now();
  }
  job.signal?.throwIfAborted();
}

/** The same job for a step inside another: on this thread, and without reports of its own. */
export function quietly({ solver, signal }: Job): Job {
  return { solver, signal };
}
