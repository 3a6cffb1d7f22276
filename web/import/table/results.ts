// A column's cells as numbers: decimal marks settled, and anything else an error at its cell.
import { lazy } from "../../base/arrays.ts";
import { InputError, type Note } from "../../base/errors.ts";
import type { Choice } from "../../base/options.ts";
import { quote } from "../../base/words.ts";
import { notAResult, parseCell } from "../cells.ts";
import { lookOf } from "../direction.ts";
import { isRankHeading } from "../headings.ts";
import type { Results } from "../model.ts";
import { type Column, type Frame, sampleCells } from "./frame.ts";

type Mark = "." | ",";
const MARKS = { point: ".", comma: "," } as const;

export interface Parsed {
  values: Float64Array;
  /** Set if the spelling settles it. */
  look?: "places" | "times";
  notes: Note[];
}

export function cellError(frame: Frame, column: Column, row: number, cause: string): InputError {
  const { place, words } = column.where(row);
  const under = column.written ? ` (${column.heading})` : "";
  return new InputError(`${frame.grid.name}, ${words}${under}: ${cause}`, { place });
}

function scan(frame: Frame, column: Column, rows: ArrayLike<number> | undefined) {
  const values = new Float64Array(rows?.length ?? column.rows);
  const unsure: Record<Mark, number[]> = { ".": [], ",": [] };
  const proved = new Set<Mark>();
  /** The first row of each kind. */
  const seen: Partial<
    Record<"place" | "time" | "plus" | "percent" | "fraction" | "firstOfTwo", number>
  > = {};
  let largestSure = 0;
  for (let at = 0; at < values.length; at++) {
    const row = rows ? rows[at] : at;
    const cell = parseCell(column.cell(row));
    if (!cell) {
      throw cellError(frame, column, row, notAResult(column.cell(row)));
    }
    values[at] = cell.value;
    if (cell.form === "status") continue;
    if (cell.form !== "number") seen[cell.form] ??= row;
    if (cell.decimal) proved.add(cell.decimal);
    if (cell.unsure) unsure[cell.unsure].push(at);
    else largestSure = Math.max(largestSure, Math.abs(cell.value));
    if (cell.plus) seen.plus ??= row;
    if (cell.firstOfTwo) seen.firstOfTwo ??= row;
    if (cell.percent) seen.percent ??= row;
    else if (cell.decimal && Math.abs(cell.value) < 1) seen.fraction ??= row;
  }
  return { values, unsure, proved, seen, largestSure };
}

/** Reads the columns of one table. What one column proves about the decimal mark holds for all. */
export function columnReader(
  frame: Frame,
  asked?: Choice<"decimal">,
): (column: Column, rows?: ArrayLike<number>) => Parsed {
  const { grid } = frame;
  const provedElsewhere = lazy(() => {
    const columns = frame.columns.filter((column) => column.kind() === "results");
    const marks = new Set(columns.flatMap(sampleCells).map((cell) => parseCell(cell)?.decimal));
    return marks.has(".") === marks.has(",") ? undefined : marks.has(".") ? "." : ",";
  });

  return (column, rows) => {
    const { values, unsure, proved, seen, largestSure } = scan(frame, column, rows);
    const example = (row: number) => quote(column.cell(row));
    if (seen.time !== undefined && seen.plus !== undefined) {
      throw cellError(
        frame,
        column,
        seen.plus,
        `${example(seen.plus)} is a gap, among whole times such as ${example(seen.time)}. Give one or the other.`,
      );
    }
    if (seen.percent !== undefined && seen.fraction !== undefined) {
      throw cellError(
        frame,
        column,
        seen.fraction,
        `${example(seen.fraction)} has no %, unlike ${example(seen.percent)}, so it may be a fraction or a percentage.`,
      );
    }

    const notes: Note[] = [];
    for (const mark of [".", ","] as const) {
      if (unsure[mark].length === 0) continue;
      const own = proved.has(mark) ? mark : [...proved][0];
      const known = asked
        ? MARKS[asked]
        : grid.unit === "cell" && mark === "."
          ? mark
          : (own ?? provedElsewhere());
      // With nothing to go by: 1.234 beside 987 is thousands, and beside 2 it is not.
      const largestUnsure = unsure[mark].reduce(
        (most, at) => Math.max(most, Math.abs(values[at])),
        0,
      );
      const usual = MARKS[grid.decimal ?? "point"];
      const thousands = known
        ? known !== mark
        : largestSure >= 100
          ? largestSure > largestUnsure
          : largestSure === 0 && usual !== mark;
      if (!known && largestSure > 1) {
        const first = rows ? rows[unsure[mark][0]] : unsure[mark][0];
        const other = thousands === (mark === ".") ? "point" : "comma";
        notes.push({
          text: `${grid.name}: in ${column.heading}, ${example(first)} was read as ${thousands ? "thousands" : "a decimal"}, and the other reading changes the order.`,
          doubt: true,
          remedies: [
            {
              label: `Read it as ${thousands ? "a decimal" : "thousands"}`,
              change: { tables: { [grid.name]: { decimal: other } } },
            },
          ],
        });
      }
      if (thousands) for (const at of unsure[mark]) values[at] = Math.round(1000 * values[at]);
    }
    if (seen.firstOfTwo !== undefined) {
      notes.push({
        text: `${column.heading} has cells with two numbers, such as ${example(seen.firstOfTwo)}. The first was used.`,
      });
    }
    return {
      values,
      notes,
      look: seen.time !== undefined ? "times" : seen.place !== undefined ? "places" : undefined,
    };
  };
}

/** The row at which ascending ranks fall back to 1 and ascend again, as in 1 2 3 1 2. */
function restartOf(values: Float64Array): number | undefined {
  const rows = [...values.keys()].filter((row) => Number.isFinite(values[row]));
  const falls = rows.filter((row, at) => at > 0 && values[row] < values[rows[at - 1]]);
  const restarts = falls.length > 0 && 2 * falls.length < rows.length && values[rows[0]] === 1;
  return restarts &&
    falls.every((row) => values[row] === 1) &&
    values[rows[1]] <= 2 &&
    values[falls[0] + 1] <= 2
    ? falls[0]
    : undefined;
}

export function toResults(
  frame: Frame,
  column: Column,
  { values, look, notes }: Parsed,
  rows?: ArrayLike<number>,
): Results {
  const restart = isRankHeading(column.written) ? restartOf(values) : undefined;
  if (restart === undefined) return { values, look: look ?? lookOf(values), notes };
  const { words } = column.where(rows ? rows[restart] : restart);
  const text = `${frame.grid.name}: ${column.heading} restarts from 1 at ${words}. It may hold several rankings, which would be taken for one with ties.`;
  return { values, look: "places", notes: [...notes, { text, doubt: true }] };
}
