// What a format gives for a file, before any table's shape is guessed.
import assert from "node:assert/strict";
import { range } from "../../web/base/arrays.ts";
import { FORMATS } from "../../web/import/formats/all.ts";
import { openSources } from "../../web/import/formats/source.ts";
import { inputsOf, job } from "./analyse.js";

/** The parts of the first of the files, which are contents by name. */
export async function partsOf(id, files, options = {}) {
  const [source] = openSources(job, inputsOf(files), options, () => undefined);
  const parts = await FORMATS.findLast((format) => format.id === id).read(source);
  assert.ok(parts, `not read as ${id}`);
  return parts;
}

export const cellsOf = ({ grid }) =>
  range(grid.rows).map((row) => range(grid.width).map((column) => grid.cell(row, column)));

/** A contest's ranks by team. */
export function ranksOf({ contests: [{ roster, places }] }) {
  return Object.fromEntries(range(roster.count).map((row) => [roster.name(row), places()[row]]));
}

export const doubtsOf = ({ notes }) =>
  notes
    .filter(({ doubt }) => doubt)
    .map(({ text }) => text)
    .join("\n");
