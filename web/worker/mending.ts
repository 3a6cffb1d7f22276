// What the page can ask about the input as it was read, so that the user can correct it. These
// questions have answers whether or not the analysis does.

import { searchKey } from "../import/apply/teams.ts";
import { textField } from "../report/csv.ts";
import { type Asked, inspectorOf } from "./state.ts";

/** A window of a table. Its rows start at an index, or just above a line, a text or the first row that a filter leaves. */
export interface Viewport {
  rows: { top: number } | { line: number } | { text: string } | { inUse: true };
  left: number;
  height: number;
  width: number;
}

/** Rows shown above the one that was sought. */
const ABOVE = 3;
/** Among so many matches, the one that matches exactly is brought to the front. */
const SEARCHED = 5000;

function rowWith(rows: Iterable<string[]>, text: string): number | undefined {
  const wanted = searchKey(text);
  let index = 0;
  for (const cells of rows) {
    if (cells.some((cell) => searchKey(cell).includes(wanted))) return index;
    index++;
  }
  return undefined;
}

function exactFirst(found: string[], query: string, most: number): string[] {
  const isExact = (text: string) => Number(searchKey(text) === searchKey(query));
  return found.sort((a, b) => isExact(b) - isExact(a)).slice(0, most);
}

/** A result such as -3 or +1:02 is no formula, and must read the same again. */
const csvField = (cell: string) =>
  /^[-+]?[\d.,:%]*$/.test(cell) ? (cell.includes(",") ? `"${cell}"` : cell) : textField(cell);

/**
 * `found` is the index of the row that was sought, and a column's `contests` are those of all the
 * tables `alike`. Null if the table has no cells to show.
 */
export function cells(
  job: Asked,
  table: string,
  { rows, left, height, width }: Viewport,
  alike = [table],
) {
  const inspector = inspectorOf(job);
  const [length, breadth] = inspector.window(table, 0, 0, 0, 0)?.size ?? [0, 0];
  const found =
    "line" in rows
      ? inspector.rowAt(table, rows.line)
      : "text" in rows
        ? rowWith(inspector.cells(table), rows.text)
        : "inUse" in rows
          ? inspector.firstFiltered(table, height)
          : undefined;
  const top = "top" in rows ? rows.top : (found ?? 0) - ABOVE;
  const within = (start: number, last: number) => Math.max(0, Math.min(start, last));
  const window = inspector.window(
    table,
    within(top, length - height),
    height,
    within(left, breadth - width),
    width,
  );
  if (!window) return null;
  const contests = inspector.contestsIn(
    alike,
    window.columns.map(({ index }) => index),
  );
  const columns = window.columns.map((column, at) => ({
    ...column,
    contests: window.isGrid ? contests[at] : [column.contest ?? []].flat(),
  }));
  return { ...window, columns, found };
}

/** The table with the user's edits, as CSV. */
export function correctedTable(job: Asked, table: string) {
  const inspector = inspectorOf(job);
  const write = (cells: string[]) => `${cells.map(csvField).join()}\r\n`;
  const lines = Array.from(inspector.cells(table), write);
  if (inspector.window(table, 0, 0, 0, 0)?.isGrid === false)
    lines.unshift(
      write(
        inspector.window(table, 0, 0, 0, Infinity)?.columns.map(({ heading }) => heading) ?? [],
      ),
    );
  return new Blob(["\ufeff", lines.join("")], { type: "text/csv" });
}

export function teamNames(job: Asked, query: string, most: number) {
  return exactFirst(inspectorOf(job).teams(query, query ? SEARCHED : most), query, most);
}

export function filterColumns(job: Asked) {
  return inspectorOf(job).filterColumns();
}

export function filterValues(job: Asked, column: string, query: string, most: number) {
  return exactFirst(inspectorOf(job).filterValues(column, query, SEARCHED), query, most);
}
