import { checkLimit, MAX_CONTESTS } from "../../../base/limits.ts";
import { shorten } from "../../../base/words.ts";
import type { GridPart, Source } from "../format.ts";
import { settleScripts, withoutScripts } from "../scripts.ts";
import { cellText, isKnown } from "./cell.ts";
import { gridOf, jointsOf, type Row, rowOf } from "./rows.ts";
import { Cursor, parseTex, spelling, type Token } from "./tex.ts";

const TABULAR =
  /^(x?tabular[xy]?|(xl|super)tabular|(long)?tabu|longtable|(long|tall)?tblr|NiceTabular)\*?$/;
/** These state their width before their columns. */
const HAS_WIDTH = /[xy*]$|^xl/;
const FLOAT = /^(sideways|wrap|sub)?table\*?$/;
const MAX_CELLS = 2 ** 23;

/** A caption may follow its table, so tables share this with the environment around them. */
interface Float {
  title?: string;
}

/** A caption's first clause. */
const titleOf = (caption: Token[]) =>
  shorten(withoutScripts(cellText(caption, true)).split(/[.:;,]( |$)| \(/)[0], 60) || undefined;

/** Reads up to the end of the environment that `from` is in. `count` is told each row's cells. */
function readRows(
  from: Cursor,
  joints: string[],
  float: Float,
  count: (cells: number) => void,
): Row[] {
  const rows: Row[] = [];
  let written: Token[][] = [[]];
  let [line, depth, kept, hasHead] = [0, 0, 0, false];
  const endRow = () => {
    rows.push(rowOf(written, line || from.line(), joints));
    count(rows[rows.length - 1].cells.length);
    [written, line] = [[[]], 0];
  };
  for (const token of from) {
    depth += Number(token === "\\begin") - Number(token === "\\end");
    if (depth < 0) break;
    if (depth === 0 && (token === "\\\\" || token === "\\tabularnewline")) {
      if (from.tokens[from.at] === "*") from.at++;
      from.option();
      endRow();
    } else if (depth === 0 && token === "&") {
      line ||= from.line();
      written.push([]);
    } else if (token === "\\caption") float.title ??= titleOf(from.argument());
    else if (typeof token === "string" && /^\\end(first|last)?(head|foot)$/.test(token)) {
      // A longtable gives its head again for later pages, and its feet before its body.
      if (hasHead || token.endsWith("foot")) rows.length = kept;
      [written, kept, hasHead] = [[["\\hline"]], rows.length, true];
    } else written[written.length - 1].push(token);
  }
  endRow();
  return rows;
}

export function read({ name, text, report, fault }: Source): GridPart[] {
  const tokens = parseTex(text(), name, isKnown);
  const tables: { rows: Row[]; float: Float }[] = [];
  let float: Float | undefined;
  let cells = 0;
  function addTable(from: Cursor, joints: string[], own: Float = {}): void {
    const rows = readRows(from, joints, own, (count) => {
      cells += count;
      checkLimit(cells, MAX_CELLS, "cells", name, "at least");
      if (from.tokens === tokens) report(from.at / tokens.length);
    });
    checkLimit(tables.push({ rows, float: own }), 4 * MAX_CONTESTS, "tables", name, "at least");
  }
  (function visit(from: Cursor) {
    for (const token of from) {
      if (Array.isArray(token)) visit(new Cursor(token, from.line()));
      if (token === "\\caption" && float) float.title ??= titleOf(from.argument());
      if (token !== "\\begin" && token !== "\\end") continue;
      const [line, environment] = [from.line(), spelling(from.argument())];
      if (FLOAT.test(environment)) float = token === "\\begin" ? {} : undefined;
      if (token === "\\end" || !TABULAR.test(environment)) continue;
      addTable(from, jointsOf(from.argument(HAS_WIDTH.test(environment) ? 2 : 1)), float);
      if (from.tokens[from.at - 1] !== "\\end")
        throw fault(`this ${environment} has no \\end, or a brace in it is not closed.`, line);
    }
  })(new Cursor(tokens));
  if (tables.length === 0 && !/\\(begin|section)\b/.test(text())) addTable(new Cursor(tokens), []);

  const parts = tables
    .map(({ rows, float: { title } }) => ({ ...settleScripts(gridOf(name, rows)), title }))
    .filter(({ grid }) => grid.rows > 1 && grid.width > 1);
  if (parts.length > 0) return parts;
  throw fault("this is LaTeX with no table in it. Give the file that holds the tabular.");
}
