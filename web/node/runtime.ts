// The solver and the helper threads, as Node provides them.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { lazy } from "../core/arrays.ts";
import { connectHelper } from "../core/helper.ts";
import type { Helper, Job } from "../core/job.ts";
import { compileSolver, Solver } from "../core/solver.ts";

/** A file of dist/, where this code runs once it is bundled. */
export const builtFile = (name: string) => new URL(name, import.meta.url);

const solver = lazy(
  async () =>
    new Solver(await compileSolver((build) => readFile(builtFile(`supercup-${build}.wasm`)))),
);

function start(): Helper {
  const thread = new Worker(builtFile("thread.js"), { execArgv: [] });
  const helper = connectHelper(thread);
  thread.on("message", helper.receive);
  for (const event of ["error", "exit"]) thread.on(event, () => helper.receive(null));
  return helper;
}

export async function nodeJob(threads = availableParallelism()): Promise<Job> {
  return { solver: await solver(), threads: { count: threads, start } };
}
