// Analyses one file, and prints the milliseconds and the process's peak memory in MB.
import { readFileSync } from "node:fs";
import { analyse } from "../../dist/index.js";

const bytes = readFileSync(process.argv[2]);
const start = performance.now();
await analyse([{ name: "input", bytes }], { threads: 1 }).catch((error) => {
  // A third argument says that the refusal is what is timed.
  if (!process.argv[3]) throw error;
});
const time = performance.now() - start;
// On Linux, maxRSS starts from the parent's figure; the high-water mark here is this program's own.
const own =
  process.platform === "linux" &&
  /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
console.log(time, ((own || process.resourceUsage().maxRSS) * 1024) / 1e6);
