// Runs a solution once, as a judge would: the input in a file, and limits on time and memory.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { tidyingIfStopped } from "../signals.ts";
import { peakMemory } from "./memory.ts";

export const LIMIT_SECONDS = 3;
export const LIMIT_MEGABYTES = 256;
const KEPT_CHARACTERS = 2 ** 16;
const POLL_MILLISECONDS = 5;
/** A solution runs in a process group of its own, so that whatever it starts can be ended with it. */
const GROUPED = process.platform !== "win32";

export type Run = Awaited<ReturnType<typeof watch>>;

/** A file that has no name by the time it is returned, so that none can be left behind. */
function openInput(text: string): number {
  const folder = mkdtempSync(join(tmpdir(), "supercup-"));
  try {
    writeFileSync(join(folder, "input"), text);
    return openSync(join(folder, "input"), "r");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function collect(stream: Readable | null): () => string {
  let text = "";
  stream?.setEncoding("utf8").on("data", (piece) => {
    if (text.length < KEPT_CHARACTERS) text += piece;
  });
  return () => text;
}

function end(child?: ChildProcess): void {
  try {
    if (child?.pid) process.kill(GROUPED ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

async function watch(child: ChildProcess) {
  const start = performance.now();
  const [stdout, stderr] = [child.stdout, child.stderr].map(collect);
  // The peak stays 0 if the system does not tell.
  let [timedOut, megabytes] = [false, 0];
  const timer = setTimeout(() => {
    timedOut = true;
    end(child);
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  }, 1000 * LIMIT_SECONDS);
  const poll = setInterval(() => {
    megabytes = Math.max(megabytes, peakMemory(child.pid ?? 0) ?? 0);
    if (megabytes > LIMIT_MEGABYTES) end(child);
  }, POLL_MILLISECONDS);
  child.on("exit", () => end(child));
  try {
    const [status, signal] = await once(child, "close");
    const seconds = (performance.now() - start) / 1000;
    const ending: number | NodeJS.Signals = signal ?? status;
    return { stdout: stdout(), stderr: stderr(), seconds, timedOut, megabytes, ending };
  } finally {
    clearTimeout(timer);
    clearInterval(poll);
  }
}

export function runSolution(command: string, input: string): Promise<Run> {
  const stdin = openInput(input);
  let child: ChildProcess | undefined;
  // The solution does not hear the terminal's Ctrl-C, which may come the moment that it starts.
  return tidyingIfStopped(
    () => end(child),
    () => {
      child = spawn(command, { shell: true, detached: GROUPED, stdio: [stdin, "pipe", "pipe"] });
      closeSync(stdin);
      return watch(child);
    },
  );
}
