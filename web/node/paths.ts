// Files, folders and standard input, as inputs.
import { createReadStream } from "node:fs";
import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { groupBy } from "../base/arrays.ts";
import { InputError, messageOf } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { checkBytes, checkFileCount, checkFiles } from "../base/limits.ts";
import { isHidden, naturalOrder, packageStores } from "../import/files/folders.ts";

interface Found {
  name: string;
  /** None for what is passed over. */
  path?: string;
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

/** What stands for a link to nothing, or for a package's folder of test data: an empty file. */
const passedOver = (name: string): Found => ({ name, size: 0 });

/** Where a walk through one folder has been, by real paths. */
interface Walk {
  root: string;
  seen: Set<string>;
}

async function findIn(found: Found[], path: string, name: string, walk: Walk): Promise<void> {
  const entries = (await withFile(path, () => readdir(path))).filter((entry) => !isHidden(entry));
  checkFileCount(found.length + entries.length);
  const storeOf = packageStores(entries);
  for (const entry of entries.sort(naturalOrder)) {
    const [inner, innerName] = [join(path, entry), `${name}/${entry}`];
    const isLink = (await withFile(inner, () => lstat(inner))).isSymbolicLink();
    const info = await stat(inner).catch(() => undefined);
    if (!info) found.push(passedOver(`${innerName} (a broken link)`));
    else if (info.isFile()) found.push({ name: innerName, path: inner, size: info.size });
    if (!info?.isDirectory()) continue;
    const real = await realpath(inner);
    // A folder inside the root is read under its own name, and one above it would lead back here.
    const [own, root] = [join(real, sep), join(walk.root, sep)];
    const isReadAnyway = own.startsWith(root) && !own.slice(root.length).split(sep).some(isHidden);
    if (walk.seen.has(real) || (isLink && (isReadAnyway || root.startsWith(own)))) continue;
    walk.seen.add(real);
    if (storeOf(`${entry}/`)) found.push(passedOver(`${innerName}/`));
    else await findIn(found, inner, innerName, walk);
  }
}

/** Adds to `found`. `seen` holds the real paths of folders, so that each is read once. */
async function find(found: Found[], path: string, name: string, seen: Set<string>): Promise<void> {
  const info = await withFile(path, () => stat(path));
  const before = found.length;
  if (!info.isDirectory()) found.push({ name, path, size: info.isFile() ? info.size : undefined });
  else await findIn(found, path, name, { root: await realpath(path), seen });
  if (found.length === before) throw new InputError(`${path}: the folder is empty.`);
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
  const seen = new Set(await Promise.all(paths.map((path) => realpath(path).catch(() => path))));
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const name = namesakes.get(ownName(path))?.length === 1 ? ownName(path) : path;
    if (path === "-") found.push({ name: "standard input", path });
    else await find(found, path, name, seen);
  }
  checkFiles(found.map(({ size = 0 }) => size));
  const inputs: Input[] = [];
  for (const { name, path, size } of found) {
    if (path === undefined) {
      inputs.push({ name, bytes: new Uint8Array() });
      continue;
    }
    const read = () =>
      size === undefined
        ? readStream(path === "-" ? process.stdin : createReadStream(path))
        : readFile(path);
    inputs.push({ name, bytes: await withFile(path, read) });
  }
  return inputs;
}
