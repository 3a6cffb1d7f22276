// What a format gives for a file, before any table's shape is guessed.
import assert from "node:assert/strict";
import { range } from "../../web/base/arrays.ts";
import { parseJson } from "../../web/base/json.ts";
import { FORMATS } from "../../web/import/formats/all.ts";

/** The parts of the first of the files, which are contents by name. */
export async function partsOf(id, files, options = {}) {
  const sources = Object.entries(files).map(([name, content]) => {
    const text = () => String(content);
    const source = {
      name,
      bytes: new Uint8Array(Buffer.from(content)),
      options,
      text,
      head: text,
      json: () => parseJson(text(), name),
      siblings: () => sources.filter((other) => other !== source),
      declare() {},
      report() {},
    };
    return source;
  });
  const parts = await FORMATS.find((format) => format.id === id).read(sources[0]);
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
