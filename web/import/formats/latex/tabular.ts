// The tables of a LaTeX file, or rows that were cut out of one.
import { range } from "../../../base/arrays.ts";
import { fileError } from "../../../base/errors.ts";
import { MAX_CONTESTS } from "../../../base/limits.ts";
import { countIn, shorten } from "../../../base/words.ts";
import { Grid } from "../../grid/grid.ts";
import type { GridPart, Source } from "../format.ts";
import { settleScripts, withoutScripts } from "../scripts.ts";
import { cellText, isKnown } from "./cell.ts";
import { Cursor, parseTex, spelling, type Token } from "./tex.ts";

const TABULAR =
  /^(x?tabular[xy]?|(xl|super)tabular|(long)?tabu|longtable|(long|tall)?tblr|NiceTabular|array)\*?$/;
/** These state their width before their columns. */
const HAS_WIDTH = /[xy*]$|^xl/;
const FLOAT = /^(sideways|wrap|sub)?table\*?$/;
const FULL_RULE = /^\\(midrule|hline|Xhline|specialrule|endhead|endfirsthead)$/;

interface Row {
  line: number;
  cells: string[];
  /** Whether a rule across the table stands above it. */
  ruled: boolean;
  /** By column: how many rows its cell covers. Below 0, they are those above. */
  down: number[];
}

/** The first argument of a command within a cell, as a number. */
function spanOf(command: string, tokens: Token[]): number | undefined {
  const from = new Cursor(tokens);
  for (const token of from) {
    const span =
      token === command
        ? Number.parseFloat(spelling(from.argument()))
        : Array.isArray(token) && spanOf(command, token);
    if (span) return Math.trunc(span);
  }
  return undefined;
}

function rowOf(written: Token[][], line: number): Row {
  const row: Row = {
    line,
    cells: [],
    down: [],
    ruled: written[0].some((token) => FULL_RULE.test(spelling(token))),
  };
  for (const [at, tokens] of written.entries()) {
    const text = cellText(tokens, at === 0);
    // A cell across the whole row is a title, and not a value in every column.
    const across = written.length > 1 ? (spanOf("\\multicolumn", tokens) ?? 1) : 1;
    for (let left = Math.min(Math.max(1, across), MAX_CONTESTS); left > 0; left--) {
      row.cells.push(text);
      row.down.push(spanOf("\\multirow", tokens) ?? 1);
    }
  }
  return row;
}

/** Reads up to the end of the environment that `from` is in. */
function readRows(from: Cursor, firstLine: number, table: { title?: string }): Row[] {
  const rows: Row[] = [];
  let written: Token[][] = [[]];
  let [line, rowLine, depth, kept, hasHead] = [firstLine, 0, 0, 0, false];
  const endRow = () => {
    rows.push(rowOf(written, rowLine || line));
    [written, rowLine] = [[[]], 0];
  };
  for (const token of from) {
    depth += Number(token === "\\begin") - Number(token === "\\end");
    if (depth < 0) break;
    const start = from.at - 1;
    if (depth === 0 && (token === "\\\\" || token === "\\tabularnewline")) {
      if (from.tokens[from.at] === "*") from.at++;
      from.option();
      endRow();
    } else if (depth === 0 && token === "&") {
      rowLine ||= line;
      written.push([]);
    } else if (token === "\\caption") table.title ??= titleOf(from.argument());
    else written[written.length - 1].push(token);
    // A longtable gives its head again for later pages, and its feet before its body.
    if (typeof token === "string" && /^\\end(first|last)?(head|foot)$/.test(token)) {
      if (hasHead || token.endsWith("foot")) rows.length = kept;
      [written, kept, hasHead] = [[["\\hline"]], rows.length, true];
    }
    line += countIn(spelling(from.tokens.slice(start, from.at)), "\n");
  }
  endRow();
  return rows;
}

/** A caption's first clause. */
const titleOf = (caption: Token[]) =>
  shorten(withoutScripts(cellText(caption, true)).split(/[.:;,]( |$)| \(/)[0], 60) || undefined;

/** The rows above the first rule make one header: "WER ↓" over "Test" is "WER ↓ Test". */
function withOneHeader(rows: Row[]): Row[] {
  const top = rows.findIndex(
    ({ cells }) => new Set(cells.filter(Boolean)).size > 1 || cells.filter(Boolean).length > 1,
  );
  const end = rows.findIndex(({ ruled }, at) => ruled && at > top);
  const header = rows.slice(top, end);
  const isResult = (cell: string) => /^[+-]?\d*\.\d/.test(cell);
  if (
    top < 0 ||
    end < 0 ||
    header.length > 4 ||
    header.slice(1).some(({ cells }) => cells.some(isResult))
  )
    return rows;
  const hasSpans = ({ cells }: Row) => cells.some((cell, at) => !cell || cell === cells[at - 1]);
  if (!header.slice(0, 2).some(hasSpans)) return rows;
  const cells = range(Math.max(...header.map((row) => row.cells.length))).map((column) =>
    [...new Set(header.map((row) => row.cells[column] ?? ""))].join(" ").trim(),
  );
  return [...rows.slice(0, top), { ...header[0], cells }, ...rows.slice(end)];
}

function gridOf(name: string, all: Row[]): Grid {
  for (const [at, { cells, down }] of all.entries()) {
    for (const [column, span] of down.entries()) {
      for (let step = 1; step < Math.abs(span); step++) {
        const covered = all[at + step * Math.sign(span)]?.cells;
        if (covered?.[column] !== "") break;
        if (covered.some(Boolean)) covered[column] = cells[column];
      }
    }
  }
  let ruled = false;
  const filled = all.filter((row) => {
    row.ruled ||= ruled;
    ruled = row.ruled && !row.cells.some(Boolean);
    return row.cells.some(Boolean);
  });
  const rows = withOneHeader(filled);
  const byLine = rows.every(({ line }, at) => at === 0 || line > rows[at - 1].line);
  const grid = new Grid(name, byLine ? "line" : "row");
  for (const [at, { cells, line }] of rows.entries()) grid.add(cells, byLine ? line : at + 1);
  return grid;
}

export function read({ name, text }: Source): GridPart[] {
  const tokens = parseTex(text(), name, isKnown);
  const tables: { rows: Row[]; float: { title?: string } }[] = [];
  let float: { title?: string } | undefined;
  let line = 1;
  (function visit(from: Cursor) {
    for (const token of from) {
      const start = from.at - 1;
      if (Array.isArray(token)) {
        visit(new Cursor(token));
        continue;
      }
      const environment = token === "\\begin" || token === "\\end" ? spelling(from.argument()) : "";
      if (token === "\\caption" && float) float.title ??= titleOf(from.argument());
      if (FLOAT.test(environment)) float = token === "\\begin" ? {} : undefined;
      if (token === "\\begin" && TABULAR.test(environment)) {
        from.argument(HAS_WIDTH.test(environment) ? 2 : 1);
        const [own, first] = [
          float ?? {},
          line + countIn(spelling(from.tokens.slice(start, from.at)), "\n"),
        ];
        const rows = readRows(from, first, own);
        if (from.tokens[from.at - 1] !== "\\end")
          throw fileError(name, `this ${environment} has no \\end.`, line);
        if (environment !== "array" || tables.length === 0) tables.push({ rows, float: own });
      }
      line += countIn(spelling(from.tokens.slice(start, from.at)), "\n");
    }
  })(new Cursor(tokens));
  if (!/\\begin\s*\{/.test(text()))
    tables.push({ rows: readRows(new Cursor(tokens), 1, {}), float: {} });

  const parts = tables
    .map(({ rows, float: { title } }) => ({ ...settleScripts(gridOf(name, rows)), title }))
    .filter(({ grid }) => grid.rows > 1 && grid.width > 1);
  if (parts.length > 0) return parts;
  throw fileError(name, "this is LaTeX with no table in it. Give the file that holds the tabular.");
}
