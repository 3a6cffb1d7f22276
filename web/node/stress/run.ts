// Runs a solution once, as a judge would: the input in a file, and a limit on the time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";

export const LIMIT_SECONDS = 3;
const KEPT_CHARACTERS = 2 ** 16;
const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Run {
  stdout: string;
  stderr: string;
  seconds: number;
  timedOut: boolean;
  /** The exit status, or the signal that ended it. */
  ending: number | NodeJS.Signals;
}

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

export async function runSolution(command: string, input: string): Promise<Run> {
  const stdin = openInput(input);
  // The solution does not hear the terminal's Ctrl-C, which may come the moment that it starts.
  const passOn = (signal: NodeJS.Signals) => {
    end();
    process.kill(process.pid, signal);
  };
  for (const signal of STOPS) process.once(signal, passOn);
  const start = performance.now();
  // In a process group of its own, so that whatever the shell starts can be ended with it.
  const grouped = process.platform !== "win32";
  const child = spawn(command, { shell: true, detached: grouped, stdio: [stdin, "pipe", "pipe"] });
  closeSync(stdin);
  const [stdout, stderr] = [child.stdout, child.stderr].map(collect);
  const end = () => {
    try {
      if (child.pid) process.kill(grouped ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  };

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    end();
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  }, 1000 * LIMIT_SECONDS);
  child.on("exit", end);
  try {
    const [status, signal] = await once(child, "close");
    const seconds = (performance.now() - start) / 1000;
    return { stdout: stdout(), stderr: stderr(), seconds, timedOut, ending: signal ?? status };
  } finally {
    clearTimeout(timer);
    for (const signal of STOPS) process.off(signal, passOn);
  }
}
