// A table's body as columns under headings, either way round.
import { evenSample, lazy, range, tally } from "../../base/arrays.ts";
import { InputError, type Location } from "../../base/errors.ts";
import { distinctNames, list, quote } from "../../base/words.ts";
import { parseCell } from "../cells.ts";
import { LAST } from "../format.ts";
import { columnLetters, type Grid } from "../grid.ts";
import { isFactLabel } from "../headings.ts";
import { cleanName, nameKey } from "../text.ts";
import type { Margins } from "./margins.ts";

export interface Column {
  index: number;
  /** As written: it may be empty or repeated. */
  written: string;
  /** Unique, and never empty. */
  heading: string;
  rows: number;
  cell(row: number): string;
  where(row: number): { place: Location; words: string };
  /** "results" if enough cells are, that the others must be mistakes. */
  kind(): "results" | "text" | "empty";
  /** Each row's index into the column's distinct texts, in order of first appearance. */
  codes(): { codes: Uint32Array; labels: string[] };
}

export interface Frame {
  grid: Grid;
  hasHeader: boolean;
  rows: number;
  columns: Column[];
}

const SAMPLED_CELLS = 200;

/** Some cells that are not empty, from all over the column if it has enough. */
export function sampleCells({ rows, cell }: Pick<Column, "rows" | "cell">): string[] {
  const spread = evenSample(rows, SAMPLED_CELLS).map(cell).filter(Boolean);
  if (rows <= SAMPLED_CELLS || spread.length >= 20) return spread;
  const found: string[] = [];
  for (let row = 0; row < rows && found.length < SAMPLED_CELLS; row++)
    if (cell(row)) found.push(cell(row));
  return found;
}

function kindOf(column: Pick<Column, "rows" | "cell">): ReturnType<Column["kind"]> {
  const parsed = sampleCells(column).map(parseCell);
  const texts = tally(parsed, (cell) => !cell);
  const numbers = tally(parsed, (cell) => cell && cell.form !== "status");
  if (texts > 0) return numbers >= 0.4 * (numbers + texts) ? "results" : "text";
  if (numbers > 0 || parsed.some((cell) => cell?.value === LAST)) return "results";
  for (let row = 0; row < column.rows; row++)
    if (!Number.isNaN(parseCell(column.cell(row))?.value)) return "results";
  return "empty";
}

export function encode({ rows, cell }: Pick<Column, "rows" | "cell">): ReturnType<Column["codes"]> {
  const known = new Map<string, number>();
  const codes = new Uint32Array(rows);
  for (let row = 0; row < rows; row++) {
    const label = cleanName(cell(row));
    const code = known.get(label) ?? known.size;
    if (code === known.size) known.set(label, code);
    codes[row] = code;
  }
  return { codes, labels: [...known.keys()] };
}

function makeFrame(
  grid: Grid,
  header: string[] | undefined,
  rows: number,
  width: number,
  locate: (row: number, column: number) => [number, number],
  cellAt: (row: number, column: number) => string,
  unnamed: (column: number) => string,
): Frame {
  const written = range(width).map((column) => cleanName(header?.[column] ?? ""));
  const headings = distinctNames(written.map((heading, column) => heading || unnamed(column)));
  const columns = range(width).map((index): Column => {
    const cells = { rows, cell: (row: number) => cellAt(row, index) };
    return {
      ...cells,
      index,
      written: written[index],
      heading: headings[index],
      where: (row) => grid.where(...locate(row, index)),
      kind: lazy(() => kindOf(cells)),
      codes: lazy(() => encode(cells)),
    };
  });
  return { grid, hasHeader: header !== undefined, rows, columns };
}

export function frameOf(grid: Grid, { header, body }: Margins): Frame {
  return makeFrame(
    grid,
    header,
    body.length,
    grid.width,
    (row, column) => [body[row], column],
    (row, column) => grid.cell(body[row], column),
    (column) => `Column ${columnLetters(column)}`,
  );
}

/** The frame turned over: its first column holds the header, and `labels` gives the headings. */
export function transpose(
  grid: Grid,
  { header, headerRow, body }: Margins,
  labels?: number,
): Frame {
  const kept = range(grid.width).filter(
    (column) =>
      column !== labels &&
      !isFactLabel(header?.[column] ?? "") &&
      body.some((row) => grid.cell(row, column)) &&
      kindOf({ rows: body.length, cell: (row) => grid.cell(body[row], column) }) !== "text",
  );
  const headings =
    labels === undefined
      ? body.map((_, row) => String(row + 1))
      : body.map((row) => grid.cell(row, labels));
  return makeFrame(
    grid,
    ["Team", ...headings],
    kept.length,
    body.length + 1,
    (row, column) => [column === 0 ? (headerRow ?? body[0]) : body[column - 1], kept[row]],
    (row, column) =>
      column > 0
        ? grid.cell(body[column - 1], kept[row])
        : (header?.[kept[row]] ?? String(row + 1)),
    (column) => `Row ${grid.line(body[column - 1])}`,
  );
}

export const sameName = (a: string, b: string) => nameKey(a) === nameKey(b);

/** The column that a setting names, by its heading or else its letters. */
export function findColumn(
  frame: Frame,
  name: string,
  setting: "names" | "contestColumn" | "resultColumn",
): Column {
  const { columns, grid } = frame;
  const column =
    columns.find(({ heading }) => heading === name) ??
    columns.find(({ heading }) => sameName(heading, name)) ??
    columns.find(({ index }) => columnLetters(index) === name);
  if (column) return column;
  const known = list(
    columns.map(({ heading }) => heading),
    12,
  );
  throw new InputError(`${grid.name} has no column ${quote(name)}. Its columns are ${known}.`, {
    place: { table: grid.name },
    forget: (options) => {
      const stale = (table: object) => [Reflect.get(table, setting)].flat().includes(name);
      const tables = Object.entries(options.tables ?? {}).map(([key, table]) => [
        key,
        stale(table) ? { ...table, [setting]: undefined } : table,
      ]);
      return { ...options, tables: Object.fromEntries(tables) };
    },
  });
}
