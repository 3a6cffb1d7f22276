// A table of one contest: a row per team, and one column that decides.
import { bestBy, lazy, range } from "../../base/arrays.ts";
import { fileError, type Note } from "../../base/errors.ts";
import { checkLimit, MAX_TEAMS } from "../../base/limits.ts";
import type { Options } from "../../base/options.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { list } from "../../base/words.ts";
import { cellValue, isNumeric } from "../cells.ts";
import { lookOf } from "../direction.ts";
import {
  betterBy,
  isMetadataHeading,
  isRankHeading,
  isScoreHeading,
  isTotalHeading,
} from "../headings.ts";
import type { Contest, Interpreted } from "../model.ts";
import { type Column, type Frame, findColumn, sameName } from "./frame.ts";
import { distinctness, guessNameColumns, nameAt } from "./names.ts";
import { cellError, columnReader, toResults } from "./results.ts";

export function looksLikePlaces(column: Column, rows: ArrayLike<number>): boolean {
  return lookOf(Float64Array.from(rows, (row) => cellValue(column.cell(row)))) === "places";
}

/**
 * The column that decides a contest. A rank wins over a total, a total over a score, and a score
 * over any other number. `rows` are those of one contest.
 */
export function chooseResultColumn(
  frame: Frame,
  taken: readonly Column[],
  rows: ArrayLike<number>,
  settings: TableOptions,
  { only = [], skip = [] }: Options,
): Column {
  if (settings.resultColumn) return findColumn(frame, settings.resultColumn, "resultColumn");
  const named = (names: string[], { heading }: Column) =>
    names.some((name) => sameName(name, heading));
  const free = frame.columns.filter((column) => !taken.includes(column) && !named(skip, column));
  const numeric = free.filter(
    (column) =>
      column.kind() === "results" || (column.kind() === "text" && isRankHeading(column.written)),
  );
  const best = bestBy(numeric, (column) => {
    const { written, index } = column;
    if (named(only, column)) return 9;
    if (isRankHeading(written))
      return /start|grid|prev|last|old|seed|qual/i.test(written)
        ? 1
        : column.kind() === "text"
          ? 5
          : 8;
    // A column with no heading that starts at 0 is a row index, and is not taken for places.
    if (
      (!written || /^(#|№|no\.?)$/i.test(written)) &&
      index < taken[0].index &&
      looksLikePlaces(column, rows)
    ) {
      return written ? 7 : 3.5;
    }
    if (isMetadataHeading(written) || (!written && frame.hasHeader)) return 0;
    if (isTotalHeading(written) && betterBy(written) !== "lower") return 6;
    if (isScoreHeading(written) || /^(result|value)s?$/i.test(written)) return 5.5;
    return betterBy(written) ? 4 : looksLikePlaces(column, rows) ? 3 : 2;
  });
  if (best) return best;
  throw fileError(frame.grid.name, "no column holds places or scores.");
}

/** One contest from these rows. A row without a name must be without a result too. */
export function contestOfRows(
  frame: Frame,
  names: readonly Column[],
  result: Column,
  all: Uint32Array,
  read: ReturnType<typeof columnReader>,
): Contest {
  const rows = all.filter((row) => {
    if (names.some((column) => column.cell(row))) return true;
    if (Number.isNaN(cellValue(result.cell(row)))) return false;
    throw cellError(frame, names[0], row, "this result has no team's name.");
  });
  checkLimit(rows.length, MAX_TEAMS, "teams", frame.grid.name);
  return {
    heading: result.written,
    roster: {
      count: rows.length,
      name: (row) => nameAt(names, rows[row]),
      where: (row) => names[0].where(rows[row]),
    },
    results: lazy(() => toResults(frame, result, read(result, rows), rows)),
  };
}

/** Where all is numbers, the teams are the first column that is not the ranks. */
function numberedTeams(frame: Frame, rows: Uint32Array): Column[] {
  const [first, second] = frame.columns.filter((column) => column.kind() === "results");
  if (!second) throw fileError(frame.grid.name, "no column holds the teams' names.");
  const ranksFirst = frame.hasHeader
    ? isRankHeading(first.written)
    : looksLikePlaces(first, rows) && distinctness([second]) === 1;
  return [ranksFirst ? second : first];
}

export function readSingle(
  frame: Frame,
  settings: TableOptions,
  options: Options,
): Interpreted & { names: Column[]; result: Column } {
  const rows = Uint32Array.from(range(frame.rows));
  const found =
    settings.names?.map((name) => findColumn(frame, name, "names")) ?? guessNameColumns(frame);
  const names = found.length > 0 ? found : numberedTeams(frame, rows);
  const result = chooseResultColumn(frame, names, rows, settings, options);
  const contest = contestOfRows(frame, names, result, rows, columnReader(frame, settings.decimal));

  const unused = frame.columns.filter(
    (column) => column.kind() === "results" && column !== result && !names.includes(column),
  );
  if (unused.length === 0 || settings.resultColumn)
    return { contests: [contest], notes: [], names, result };
  const text = `${frame.grid.name}: ranked by ${result.heading}, and not by ${list(unused.map(({ heading }) => heading))}.`;
  const sure =
    isRankHeading(result.written) ||
    isTotalHeading(result.written) ||
    looksLikePlaces(result, rows);
  const remedy = {
    label: "Make each column a contest",
    change: { tables: { [frame.grid.name]: { shape: "wide" as const } } },
  };
  const notes: Note[] = [sure ? { text } : { text, doubt: true, remedies: [remedy] }];

  // Some sites leave the rank blank for a tie.
  const score = unused.find(({ written }) => betterBy(written) || isTotalHeading(written));
  const blank = rows.find(
    (row) => score !== undefined && !result.cell(row) && isNumeric(score.cell(row)),
  );
  if (score && blank !== undefined) {
    notes.push({
      text: `${frame.grid.name}: ${result.heading} is blank at ${result.where(blank).words}, though ${score.heading} is not. That counts as an absence, and not as a tie.`,
      doubt: true,
      remedies: [
        {
          label: `Rank by ${score.heading}`,
          change: { tables: { [frame.grid.name]: { resultColumn: score.heading } } },
        },
      ],
    });
  }
  return { contests: [contest], notes, names, result };
}
