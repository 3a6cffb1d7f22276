// Works through tasks, on helper threads when there is enough to do.

import { meter, pause } from "../base/progress.ts";
import type { Standings } from "../base/standings.ts";
import type { Helper, Job } from "./job.ts";

/** Below this, starting threads costs more than it saves. */
const WORTH_THREADS_SECONDS = 0.5;
const MOST_THREADS = 8;
/** Each helper holds the standings twice: as sent, and in its solver. */
const THREADS_BYTES = 2 ** 30;

export interface Work<Task extends { seconds: number }> {
  stage: string;
  standings: Standings;
  tasks: Iterable<Task>;
  /** Estimated, for all the tasks on one thread. */
  seconds: number;
  /** What helper.ts does for a task of this kind. */
  perform(job: Job, standings: Standings, task: Task): Uint32Array | Promise<Uint32Array>;
  /** Called once for each task, in any order. */
  collect(task: Task, result: Uint32Array): void;
}

function threadsFor(job: Job, seconds: number, standings: Standings): number {
  const fitting = Math.floor(
    THREADS_BYTES / (2 * standings.places.byteLength + 64 * standings.teams),
  );
  const count = Math.min(job.threads?.count ?? 1, MOST_THREADS, fitting);
  return seconds < WORTH_THREADS_SECONDS ? 1 : Math.max(1, count);
}

/** How long work should take by the clock. */
export function wallSeconds(job: Job, seconds: number, standings: Standings): number {
  return (job.solver.simd ? seconds : 3 * seconds) / threadsFor(job, seconds, standings);
}

export async function runTasks<Task extends { seconds: number }>(
  job: Job,
  work: Work<Task>,
): Promise<void> {
  const tasks = work.tasks[Symbol.iterator]();
  const returned: Task[] = [];
  const take = (): Task | undefined => returned.pop() ?? tasks.next().value;
  const report = meter(job, work.stage);
  let done = 0;
  const finish = (task: Task, result: Uint32Array) => {
    work.collect(task, result);
    done += task.seconds;
    report(Math.min(1, done / work.seconds));
  };

  /** A helper that fails gives its task back, for another helper or for this thread. */
  async function feed(helper: Helper): Promise<void> {
    for (let task = take(); task && !job.signal?.aborted; task = take()) {
      const result = await helper.ask({ task }).catch(() => undefined);
      if (!result) return void returned.push(task);
      finish(task, result);
    }
  }

  async function employ(start: () => Helper): Promise<void> {
    let helper: Helper;
    try {
      helper = start();
    } catch {
      return;
    }
    try {
      helper.ask({ standings: work.standings }).catch(() => {});
      // Two tasks at a time, so that the helper never waits for this thread to hand over the next.
      await Promise.all([feed(helper), feed(helper)]);
    } finally {
      helper.stop();
    }
  }

  const threads = threadsFor(job, work.seconds, work.standings);
  if (job.threads && threads > 1) {
    const { start } = job.threads;
    await Promise.all(Array.from({ length: threads }, () => employ(start)));
  }
  job.signal?.throwIfAborted();
  for (let task = take(); task; task = take()) {
    finish(task, await work.perform(job, work.standings, task));
    await pause(job);
  }
}
