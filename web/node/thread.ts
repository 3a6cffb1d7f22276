// The entry point of a helper thread in Node.
import { parentPort, workerData } from "node:worker_threads";
import { serveTasks } from "../solve/helper.ts";

parentPort?.on(
  "message",
  serveTasks(workerData, (result) => parentPort?.postMessage(result)),
);
