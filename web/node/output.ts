// What the command writes: standard output and files. Each is written whole, or the command fails.
import { once } from "node:events";
import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { access, readFile, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../base/errors.ts";
import { checkBytes } from "../base/limits.ts";
import { isNewerProject, isProject } from "../report/project.ts";
import { withFile } from "./paths.ts";
import { tidyingIfStopped } from "./signals.ts";

/** The machine's failure, not the user's. */
export class OutputError extends Error {}

const MACHINE_FAULTS = ["ENOSPC", "EDQUOT", "EFBIG", "EIO"];
const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? "";

export const unwritten = (what: string, error: unknown) =>
  new OutputError(`${what} could not be written: ${messageOf(error)}`);

export async function print(pieces: Iterable<string>): Promise<void> {
  const { stdout } = process;
  // A full disk may take part of a write. To a file, Node's stream does not notice.
  const toFile = fstatSync(stdout.fd).isFile();
  for (const piece of pieces) {
    try {
      if (toFile) writeFileSync(stdout.fd, piece);
      else if (!stdout.write(piece)) await once(stdout, "drain");
    } catch (error) {
      throw unwritten("the output", error);
    }
  }
}

/** Fails if the file exists. Leaves no file if it cannot write all of it. */
function create(path: string, text: string, mode?: number): void {
  const file = openSync(path, "wx", mode);
  try {
    if (mode !== undefined) fchmodSync(file, mode);
    writeFileSync(file, text);
    fsyncSync(file);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}

/** Writes beside the file and then renames, so that a failure or Ctrl-C leaves what was there. */
async function replace(path: string, text: string): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) return writeFile(path, text);
  if (old) await access(path, constants.W_OK);
  const target = old ? await realpath(path) : path;
  const draft = join(dirname(target), `.supercup-${crypto.randomUUID()}`);
  const discard = () => rmSync(draft, { force: true });
  await tidyingIfStopped(discard, async () => {
    create(draft, text, old && old.mode & 0o777);
    await rename(draft, target).finally(discard);
  });
}

/** Saving replaces only a project that this release could open, so that a slip destroys nothing. */
export async function checkReplaceable(path: string): Promise<void> {
  const info = await stat(path).catch(() => undefined);
  if (!info?.isFile() || info.size === 0) return;
  const old = { name: path, bytes: await withFile(path, () => readFile(path)) };
  if (isProject(old) && !isNewerProject(old)) return;
  const what = isProject(old) ? "a project of a newer Supercup" : "not a project";
  throw new InputError(`${path} is ${what}, so it was not replaced. Save under another name.`);
}

export async function saveProject(path: string, text: string): Promise<void> {
  const subject = `${path} was not saved, since it could not be opened again. It would be`;
  checkBytes(Buffer.byteLength(text), subject);
  try {
    await replace(path, text);
  } catch (error) {
    if (MACHINE_FAULTS.includes(codeOf(error))) throw unwritten(path, error);
    await withFile(path, () => Promise.reject(error));
  }
}

/** Saves as STEM.txt, or STEM-2.txt and so on if that is taken, and returns the name. */
export function saveAsNew(stem: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ""}.txt`;
    try {
      create(path, text);
      return path;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw unwritten(path, error);
    }
  }
}
