// Row filters, and the lookup tables that lend their names to ids and their columns to filters.
import { groupBy, lazy, range } from "../../base/arrays.ts";
import { nameKey } from "../files/text.ts";
import { hashText, type Labels } from "../grid/strip.ts";
import type { Lookup, Stated } from "../recipe/recipe.ts";
import { Frame } from "./frame.ts";

/** A lookup, with the frame of its table. */
export interface Link extends Lookup {
  frame: Frame;
}

/** Cells that differ only in case are one value, and so are 2023 and the 2023.0 of pandas. */
export const valueKey = (cell: string) => nameKey(cell).replace(/^(\d+)\.0$/, "$1");

export const isDistinct = (frame: Frame, column: number) =>
  frame.column(column).labels().hashes.length === frame.rows.length;

/** The headings that two tables share, and under which the lookup table repeats no value. */
export function sharedKeys(frame: Frame, lookup: Frame): { column: number; key: number }[] {
  const headings = frame.headings().slice(0, 100).map(nameKey);
  return range(Math.min(lookup.grid.width, 100))
    .map((key) => ({ column: headings.indexOf(nameKey(lookup.written(key))), key }))
    .filter(({ column, key }) => column >= 0 && isDistinct(lookup, key));
}

/** For each id of the labels, its row in the lookup table, or -1. Case counts only where it must. */
export function rowsOfIds(ids: Labels, { frame, key }: Pick<Link, "frame" | "key">): number[] {
  const keys = frame.column(key);
  const rows = new Map(range(keys.length).map((row) => [keys.text(row), row]));
  const loose = lazy(() => new Map([...rows].map(([text, row]) => [valueKey(text), row])));
  return range(ids.hashes.length).map(
    (code) => rows.get(ids.text(code)) ?? loose().get(valueKey(ids.text(code))) ?? -1,
  );
}

/** What a filter sees in each row: a column's own texts, or those of its ids' lookup table. */
export function filterLabels(
  frame: Frame,
  links: readonly Link[],
  heading: string,
): Labels | undefined {
  if (frame.hasHeader && frame.find(heading) >= 0)
    return frame.column(frame.find(heading)).labels();
  const link = links.find((each) => each.frame.find(heading) >= 0);
  if (!link) return undefined;
  const ids = frame.column(link.column).labels();
  const column = link.frame.column(link.frame.find(heading));
  const rows = rowsOfIds(ids, link);
  return { ...ids, text: (code) => (rows[code] < 0 ? "" : column.text(rows[code])) };
}

/** Names that several of the ids share get a detail after them, and then the id. */
function named(ids: Labels, link: Link): Labels {
  const rows = rowsOfIds(ids, link);
  const cell = (code: number, column: number) => link.frame.column(column).text(rows[code]);
  const nameOf = (code: number) => link.names.map((column) => cell(code, column)).join(" ");
  const names = rows.map((row, code) => (row >= 0 && nameOf(code).trim()) || ids.text(code));
  for (const detail of [link.detail, link.key]) {
    for (const namesakes of groupBy(rows.keys(), (code) => names[code]).values()) {
      for (const code of namesakes.length > 1 ? namesakes : [])
        if (rows[code] >= 0) names[code] += ` (${cell(code, detail)})`;
    }
  }
  return { ...ids, hashes: Int32Array.from(names, hashText), text: (code) => names[code] };
}

/** The frame less the rows that the filters reject, with its ids named. */
export function filtered(whole: Frame, links: readonly Link[], { where = {} }: Stated): Frame {
  const tests = Object.entries(where).flatMap(([heading, values]) => {
    const labels = filterLabels(whole, links, heading);
    if (!labels || values.length === 0) return [];
    const keys = values.map(valueKey);
    const wanted = Array.from(labels.hashes, (_, code) =>
      keys.includes(valueKey(labels.text(code))),
    );
    return [(at: number) => wanted[labels.codes[at]]];
  });
  if (tests.length === 0 && links.length === 0) return whole;
  const rows = whole.rows.filter((_, at) => tests.every((test) => test(at)));
  const frame = new Frame(whole.grid, whole.recipe, rows, whole.marks);
  for (const link of links.filter(({ key, names }) => names[0] !== key))
    frame.borrowed.set(
      link.column,
      lazy(() => named(frame.column(link.column).labels(), link)),
    );
  return frame;
}
