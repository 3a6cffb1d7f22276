// Files on disk for one run of a test file.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const SCRATCH = mkdtempSync(join(tmpdir(), "supercup-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export function fileWith(name, content) {
  const path = join(SCRATCH, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function folderWith(name, files) {
  for (const [file, content] of Object.entries(files)) fileWith(join(name, file), content);
  return join(SCRATCH, name);
}
