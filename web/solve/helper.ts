// Both ends of a helper thread, whatever carries the messages.

import type { Standings } from "../base/standings.ts";
import type { Helper } from "./job.ts";
import type { Request } from "./request.ts";
import { performResampling, type ResamplingTask } from "./resample.ts";
import { type Compiled, Solver, type Solving } from "./solver.ts";

/** First the standings; then, with a request, its solver's tasks, or else rounds of resampling. */
export type HelperMessage =
  { standings: Standings; request?: Request } | { task: Uint8Array | ResamplingTask };

/** The helper's end: answers each message in turn, with null if it could not. */
export function serveTasks(
  compiled: Compiled,
  reply: (result: Uint8Array | null) => void,
): (message: HelperMessage) => void {
  const job = { solver: new Solver(compiled) };
  let standings: Standings;
  let solving: Solving;
  async function answer(message: HelperMessage): Promise<Uint8Array> {
    if ("task" in message) {
      const { task } = message;
      return "rounds" in task ? performResampling(job, standings, task) : solving.perform(task);
    }
    standings = message.standings;
    if (message.request) solving = job.solver.begin(standings, message.request);
    return new Uint8Array();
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
}): Helper & { receive(result: Uint8Array | null): void } {
  const waiting: { resolve(result: Uint8Array): void; reject(error: Error): void }[] = [];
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
