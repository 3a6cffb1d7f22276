// A running program's peak memory, as Linux reports it. Node cannot ask for it once a child has ended.
import { readdirSync, readFileSync } from "node:fs";

/** The largest resident peak of a process and all that it started, in MB. */
export function peakMemory(pid: number): number | undefined {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const own = Number(/^VmHWM:\s*(\d+) kB/m.exec(status)?.[1]) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [],
    );
    const peaks = children.map((child) => peakMemory(Number(child)) ?? 0);
    return Number.isNaN(own) ? undefined : Math.max(own, ...peaks);
  } catch {
    // It has ended, or the system keeps no such files.
    return undefined;
  }
}
