#!/usr/bin/env node
// The command.
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { analyse } from "../analyse.ts";
import { InputError, messageOf } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { csvPieces, jsonPieces } from "../report/export.ts";
import { writeProject } from "../report/project.ts";
import { type Command, HELP, parseCommand } from "./flags.ts";
import { checkReplaceable, readPaths, withFile } from "./paths.ts";
import { CLEAR_LINE, faultText, progressText, summaryText } from "./report.ts";
import { builtFile, nodeJob } from "./runtime.ts";

const { stdin, stdout, stderr } = process;

async function solve({
  paths,
  options,
  action,
  save,
  threads,
}: Command): Promise<Iterable<string>> {
  if (paths.length === 0 && stdin.isTTY)
    stderr.write("Reading standard input: end it with Ctrl-D, or see supercup --help.\n");
  const inputs = await readPaths(paths);
  if (save) await checkReplaceable(save);
  let drawn = false;
  const draw = (progress: Progress) => {
    drawn = true;
    stderr.write(progressText(progress));
  };
  const job = { ...(await nodeJob(threads)), onProgress: stderr.isTTY ? draw : undefined };
  const analysis = await analyse(job, inputs, options).finally(
    () => drawn && stderr.write(CLEAR_LINE),
  );
  if (save) {
    const project = writeProject({
      inputs: analysis.inputs,
      options: { ...analysis.options, top: undefined },
    });
    await withFile(save, () => writeFile(save, project));
  }
  return action === "json"
    ? jsonPieces(analysis)
    : action === "csv"
      ? csvPieces(analysis)
      : [summaryText(analysis)];
}

async function outputOf(command: Command): Promise<Iterable<string>> {
  switch (command.action) {
    case "help":
      return [HELP];
    case "version":
      return [`${JSON.parse(await readFile(builtFile("../package.json"), "utf8")).version}\n`];
    case "page":
      return [`${fileURLToPath(builtFile("index.html"))}\n`];
    default:
      return solve(command);
  }
}

// A reader such as `head` may stop listening. Ctrl-C needs no handler: it ends the process quietly.
stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE")
    stderr.write(`supercup: the output could not be written: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});
stderr.on("error", () => {});

try {
  for (const piece of await outputOf(parseCommand(process.argv.slice(2)))) {
    if (!stdout.write(piece)) await once(stdout, "drain");
  }
} catch (error) {
  const known = error instanceof InputError;
  stderr.write(
    known
      ? faultText(error)
      : `supercup: the work failed, perhaps for lack of memory: ${messageOf(error)}\n`,
  );
  process.exitCode = known ? 2 : 1;
}
