// The built command.
import { spawnSync } from "node:child_process";

export const COMMAND = "dist/supercup.js";

export const run = (args, input = "") =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: "utf8" });

export const json = (...args) => JSON.parse(run(["--json", ...args]).stdout);
