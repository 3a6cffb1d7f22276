// Which columns name the teams.
import { bestBy, range } from "../../base/arrays.ts";
import { isIdHeading, isRankHeading, isTeamHeading } from "../headings.ts";
import type { Column, Frame } from "./frame.ts";

const SAMPLED_ROWS = 2000;

/** The share of the first rows that these columns tell apart. */
export function distinctness(columns: readonly Column[]): number {
  const rows = range(Math.min(columns[0].rows, SAMPLED_ROWS));
  const names = rows.map((row) => nameAt(columns, row));
  return new Set(names.filter(Boolean)).size / rows.length;
}

export function nameAt(columns: readonly Column[], row: number): string {
  if (columns.length === 1) return columns[0].cell(row);
  return columns
    .map((column) => column.cell(row))
    .filter(Boolean)
    .join(" ");
}

/** 1, 2, 3, ... or 0, 1, 2, ... down the rows. */
export function countsRows(column: Column): boolean {
  const first = column.cell(0) === "0" ? 0 : 1;
  return range(Math.min(column.rows, SAMPLED_ROWS)).every(
    (row) => Number(column.cell(row)) === row + first,
  );
}

function isCandidate(column: Column, frame: Frame): boolean {
  if (column.kind() === "text" || isTeamHeading(column.written)) return true;
  if (column.kind() === "empty" || isRankHeading(column.written)) return false;
  const words = range(Math.min(column.rows, 50)).some((row) => /\p{L}{4}/u.test(column.cell(row)));
  const first = frame.columns.find((each) => each.kind() !== "empty") === column;
  return (
    (first && (words || (frame.hasHeader && !column.written))) ||
    (isIdHeading(column.written) && column.written !== "#")
  );
}

/** None if nothing looks like names. */
export function guessNameColumns(frame: Frame): Column[] {
  const headed = (pattern: RegExp) => frame.columns.filter(({ written }) => pattern.test(written));
  const person = [
    ...headed(/^(first|given|fore)[ _]?name$/i),
    ...headed(/^(last|family|sur)[ _]?name$/i),
  ];
  if (person.length === 2) return person;
  const best = bestBy(
    frame.columns.filter((column) => isCandidate(column, frame)),
    (column) =>
      (column.kind() === "text" ? 2 : 0) +
      (isTeamHeading(column.written) ? 1.5 : 0) +
      3 * distinctness([column]),
  );
  return best ? [best] : [];
}
