// Reads LCOV on standard input, prints the coverage, and fails if a line or branch was never taken.
import { readFileSync } from "node:fs";
import { relative } from "node:path";

const totals = { DA: 0, BRDA: 0 };
const missed = [];
let file;
for (const line of readFileSync(0, "utf8").split("\n")) {
  const [kind, rest] = line.split(":");
  if (kind === "SF") file = relative(".", rest);
  if (!(kind in totals)) continue;
  const fields = rest.split(",");
  totals[kind]++;
  if (!(Number(fields.at(-1)) > 0))
    missed.push(`${file}:${fields[0]}: ${kind === "DA" ? "line" : "branch"} never taken`);
}
console.log(
  `Solver with ${process.argv[2]} kernels: ${totals.DA} lines, ${totals.BRDA} branches, ${missed.length} missed`,
);
for (const each of missed) console.log(each);
process.exitCode = missed.length > 0 || totals.BRDA === 0 ? 1 : 0;
