// Files, folders and standard input, as inputs.
import { createReadStream } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { groupBy } from "../base/arrays.ts";
import { InputError, messageOf } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { checkBytes, checkFileCount, checkFiles } from "../base/limits.ts";
import { isHidden, naturalOrder } from "../import/folders.ts";
import { isProject } from "../report/project.ts";

interface Found {
  name: string;
  path: string;
  /** Unknown for a pipe or a device. */
  size?: number;
}

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EACCES: "permission was denied",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
};

/** Runs a file operation, and puts its failure into words. */
export async function withFile<T>(path: string, operation: () => Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}.`,
    );
  }
}

/** Adds to `found`. `within` holds the folders that lead here, so that a link back is not followed. */
async function find(
  found: Found[],
  path: string,
  name: string,
  within: string[] = [],
): Promise<void> {
  const info = await withFile(path, () => stat(path));
  if (!info.isDirectory()) {
    if (info.isFile()) found.push({ name, path, size: info.size });
    else if (within.length === 0) found.push({ name, path });
    return;
  }
  const real = await realpath(path);
  if (within.includes(real)) return;
  const entries = (await withFile(path, () => readdir(path))).filter((entry) => !isHidden(entry));
  const before = found.length;
  checkFileCount(before + entries.length);
  for (const entry of entries.sort(naturalOrder))
    await find(found, join(path, entry), `${name}/${entry}`, [...within, real]);
  if (found.length === before && within.length === 0)
    throw new InputError(`${path}: the folder is empty.`);
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkBytes(size, "The input is at least");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readPaths(paths: readonly string[]): Promise<Input[]> {
  const ownName = (path: string) => basename(resolve(path));
  const namesakes = groupBy(new Set(paths), ownName);
  const found: Found[] = [];
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const name = namesakes.get(ownName(path))?.length === 1 ? ownName(path) : path;
    if (path === "-") found.push({ name: "standard input", path });
    else await find(found, path, name);
  }
  checkFiles(found.map(({ size = 0 }) => size));
  const inputs: Input[] = [];
  for (const { name, path, size } of found) {
    const read = () =>
      size === undefined
        ? readStream(path === "-" ? process.stdin : createReadStream(path))
        : readFile(path);
    inputs.push({ name, bytes: await withFile(path, read) });
  }
  return inputs;
}

/** Saving a project replaces only another project, so that a slip cannot destroy the data. */
export async function checkReplaceable(path: string): Promise<void> {
  const info = await stat(path).catch(() => undefined);
  if (!info?.isFile() || info.size === 0) return;
  if (isProject({ name: path, bytes: await withFile(path, () => readFile(path)) })) return;
  throw new InputError(
    `${path} is not a project, so it was not replaced. Save under another name.`,
  );
}
