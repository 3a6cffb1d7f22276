// Files on disk for one run of a test file.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const SCRATCH = mkdtempSync(join(tmpdir(), "supercup-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Each is in a folder of its own, since the tests that share a process may use one name. */
const ownPath = (name) => join(mkdtempSync(join(SCRATCH, "/")), name);

export const fileWith = (name, content) => write(ownPath(name), content);

export function folderWith(name, files) {
  const folder = ownPath(name);
  for (const [file, content] of Object.entries(files)) write(join(folder, file), content);
  return folder;
}
