// Prints the benchmark's table. Arguments pick some of the parts that are listed below.
import { availableParallelism, cpus } from "node:os";
import { contest } from "./contest.js";
import { cups, proofs } from "./cups.js";
import { page } from "./page.js";
import { readers } from "./readers.js";
import { workbooks } from "./workbooks.js";

const wanted = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log("| work | measured | target |\n| --- | --- | --- |");
for (const part of [contest, page, proofs, cups, readers, workbooks]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
