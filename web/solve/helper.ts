// Both ends of a helper thread, whatever carries the messages.

import type { Standings } from "../base/standings.ts";
import type { Helper } from "./job.ts";
import { performScoring, type ScoringTask } from "./plan.ts";
import { performResampling, type ResamplingTask } from "./resample.ts";
import { type Compiled, Solver } from "./solver.ts";

export type HelperMessage = { standings: Standings } | { task: ScoringTask | ResamplingTask };

/** The helper's end: answers each message in turn, with null if it could not. */
export function serveTasks(
  compiled: Compiled,
  reply: (result: Uint32Array | null) => void,
): (message: HelperMessage) => void {
  const job = { solver: new Solver(compiled) };
  let standings: Standings;
  async function answer(message: HelperMessage): Promise<Uint32Array> {
    if ("standings" in message) {
      standings = message.standings;
      return new Uint32Array();
    }
    const { task } = message;
    return task.kind === "resample"
      ? performResampling(job, standings, task)
      : performScoring(job, standings, task);
  }
  let turn = Promise.resolve();
  return (message) => {
    turn = turn.then(() => answer(message)).then(reply, () => reply(null));
  };
}

/** The asking end. The thread's messages go to `receive`, and null stands for its death. */
export function connectHelper(thread: {
  postMessage(message: unknown): void;
  terminate(): unknown;
}): Helper & { receive(result: Uint32Array | null): void } {
  const waiting: { resolve(result: Uint32Array): void; reject(error: Error): void }[] = [];
  let dead = false;
  return {
    ask: (message) =>
      new Promise((resolve, reject) => {
        if (dead) throw new Error("The helper has stopped.");
        thread.postMessage(message);
        waiting.push({ resolve, reject });
      }),
    receive(result) {
      if (result) return waiting.shift()?.resolve(result);
      dead = true;
      for (const asker of waiting.splice(0)) asker.reject(new Error("The helper has stopped."));
    },
    stop: () => void thread.terminate(),
  };
}
