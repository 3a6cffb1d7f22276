// What the command writes: standard output and files. Each is written whole, or the command fails.
import { once } from "node:events";
import { constants, fstatSync, writeFileSync } from "node:fs";
import { access, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../base/errors.ts";
import { checkBytes } from "../base/limits.ts";
import { type Project, writeProject } from "../report/project.ts";
import { withFile } from "./paths.ts";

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
async function create(path: string, text: string, mode?: number): Promise<void> {
  const file = await open(path, "wx", mode);
  try {
    if (mode !== undefined) await file.chmod(mode);
    await file.writeFile(text);
    await file.sync();
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}

/** Writes beside the file and then renames, so that a failure leaves what was there. */
async function replace(path: string, text: string): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) return writeFile(path, text);
  if (old) await access(path, constants.W_OK);
  const target = old ? await realpath(path) : path;
  const draft = join(dirname(target), `.supercup-${crypto.randomUUID()}`);
  await create(draft, text, old && old.mode & 0o777);
  await rename(draft, target).finally(() => rm(draft, { force: true }));
}

function projectText(path: string, project: Project): string {
  const subject = `${path} was not saved, since it could not be opened again. It would be`;
  try {
    const text = writeProject(project);
    checkBytes(Buffer.byteLength(text), subject);
    return text;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`${subject} too long for a string.`);
  }
}

export async function saveProject(path: string, project: Project): Promise<void> {
  try {
    await replace(path, projectText(path, project));
  } catch (error) {
    if (MACHINE_FAULTS.includes(codeOf(error))) throw unwritten(path, error);
    await withFile(path, () => Promise.reject(error));
  }
}

/** Saves as STEM.txt, or STEM-2.txt and so on if that is taken, and returns the name. */
export async function saveAsNew(stem: string, text: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ""}.txt`;
    try {
      await create(path, text);
      return path;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw unwritten(path, error);
    }
  }
}
