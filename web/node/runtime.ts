// The solver and the helper threads, as Node provides them.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { lazy } from "../base/arrays.ts";
import { connectHelper } from "../solve/helper.ts";
import type { Helper, Job } from "../solve/job.ts";
import { type Compiled, compileSolver, Solver } from "../solve/solver.ts";

/** A file of dist/, where this code runs once it is bundled. */
export const builtFile = (name: string) => new URL(name, import.meta.url);

const prepare = lazy(async () => {
  const compiled = await compileSolver((build) => readFile(builtFile(`supercup-${build}.wasm`)));
  return { compiled, solver: new Solver(compiled) };
});

function start(workerData: Compiled): Helper {
  const thread = new Worker(builtFile("thread.js"), { execArgv: [], workerData });
  const helper = connectHelper(thread);
  thread.on("message", helper.receive);
  for (const event of ["error", "exit"]) thread.on(event, () => helper.receive(null));
  return helper;
}

export async function nodeJob(threads = availableParallelism()): Promise<Job> {
  const { compiled, solver } = await prepare();
  return { solver, threads: { count: threads, start: () => start(compiled) } };
}
