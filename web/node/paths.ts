// Files, folders and standard input, as inputs.
import { createReadStream } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";
import { checkBytes } from "../core/limits.ts";
import { isHidden, naturalOrder } from "../import/folders.ts";
import type { Input } from "../import/model.ts";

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

/** `within` holds the folders that lead here, so that a link back to one is not followed. */
async function find(path: string, name: string, within: string[] = []): Promise<Found[]> {
  const info = await withFile(path, () => stat(path));
  if (info.isFile()) return [{ name, path, size: info.size }];
  if (!info.isDirectory()) return within.length === 0 ? [{ name, path }] : [];
  const real = await realpath(path);
  if (within.includes(real)) return [];
  const entries = (await withFile(path, () => readdir(path)))
    .filter((entry) => !isHidden(entry))
    .sort(naturalOrder);
  const found: Found[] = [];
  for (const entry of entries)
    found.push(...(await find(join(path, entry), `${name}/${entry}`, [...within, real])));
  if (found.length === 0 && within.length === 0)
    throw new InputError(`${path}: the folder is empty.`);
  return found;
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
  const found: Found[] = [];
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const own = basename(resolve(path));
    const clashes = paths.some((other) => other !== path && basename(resolve(other)) === own);
    found.push(
      ...(path === "-"
        ? [{ name: "standard input", path }]
        : await find(path, clashes ? path : own)),
    );
  }
  checkBytes(
    found.reduce((sum, { size = 0 }) => sum + size, 0),
    "The input is",
  );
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
