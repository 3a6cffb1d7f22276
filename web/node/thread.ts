// The entry point of a helper thread in Node.
import { parentPort } from "node:worker_threads";
import { serveTasks } from "../core/helper.ts";

parentPort?.on(
  "message",
  serveTasks((result) => parentPort?.postMessage(result)),
);
