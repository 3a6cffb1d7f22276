// A row per team and a column per contest.
import { lazy, tally } from "../../base/arrays.ts";
import type { Note } from "../../base/errors.ts";
import { checkLimit, checkStandingsSize, MAX_CONTESTS } from "../../base/limits.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { list, plural, quote } from "../../base/words.ts";
import type { Roster } from "../format.ts";
import type { Contest, Interpreted } from "../model.ts";
import { type Column, type Frame, findColumn, sampleCells } from "./frame.ts";
import { countsRows, distinctness, guessNameColumns, nameAt } from "./names.ts";
import { columnReader, toResults } from "./results.ts";
import { findLeftOut } from "./summaries.ts";

/** Totals and metadata that a table at the limit of contests may have besides. */
export const SPARE_COLUMNS = 16;
/** In a wider table than this, the columns can only be teams. */
export const VAST_COLUMNS = 4 * MAX_CONTESTS;

/** Adds a second column where one does not tell the rows apart, as a model and its training set do. */
function guessNames(frame: Frame): Column[] {
  const names = guessNameColumns(frame);
  if (names.length === 0) {
    const [first, second] = frame.columns.filter((column) => column.kind() === "results");
    const pattern = (column?: Column) => column?.written.replace(/\d+/g, "");
    const unlike = !frame.hasHeader || pattern(first) !== pattern(second);
    return first && unlike && countsRows(first) ? [first] : [];
  }
  if (names.length > 1 || distinctness(names) === 1) return names;
  const partner = frame.columns.find(
    (column) =>
      column.kind() === "text" && column !== names[0] && distinctness([names[0], column]) === 1,
  );
  return partner ? [names[0], partner] : names;
}

function repeatNotes(frame: Frame, names: Column[]): Note[] {
  if (names.length !== 1) return [];
  const { codes, labels } = names[0].codes();
  if (labels.length === frame.rows) return [];
  const rows = new Uint32Array(labels.length);
  for (const code of codes) rows[code]++;
  const repeated = labels.filter((label, code) => label && rows[code] > 1);
  if (repeated.length === 0) return [];
  const examples = list(repeated.slice(0, 3).map(quote));
  const text = `${frame.grid.name}: ${plural(repeated.length, "name is", "names are")} repeated on several rows, such as ${examples}. Each row counts as a team of its own.`;
  return [{ text, doubt: true }];
}

export function readWide(frame: Frame, settings: TableOptions): Interpreted & { names: Column[] } {
  const { grid, columns } = frame;
  const names =
    settings.names?.map((name) => findColumn(frame, name, "names")) ?? guessNames(frame);
  const others = columns.filter(
    (column) => !names.includes(column) && (column.written || column.kind() !== "empty"),
  );
  const numeric = tally(others, (column) => column.kind() === "results");
  if (numeric > MAX_CONTESTS + SPARE_COLUMNS)
    checkLimit(numeric, MAX_CONTESTS, "contests", grid.name);
  checkStandingsSize(frame.rows, Math.max(1, numeric - SPARE_COLUMNS), grid.name);

  const read = columnReader(frame, settings.decimal);
  const candidates = others.map((column) => ({
    column,
    results: lazy(() => toResults(frame, column, read(column))),
  }));
  const reasons = findLeftOut(
    candidates.filter(({ column }) => column.kind() === "results"),
    names,
  );
  const roster: Roster = {
    count: frame.rows,
    name: (row) =>
      names.length === 0 ? String(row + 1) : nameAt(names, row) || `(${names[0].where(row).words})`,
  };
  const contests = candidates.flatMap((candidate): Contest[] => {
    const { column, results } = candidate;
    if (column.kind() === "text") return [];
    const leftOut = column.kind() === "empty" ? "it has no results" : reasons.get(candidate);
    return [{ name: column.heading, heading: column.written, roster, results, leftOut }];
  });

  const notes = repeatNotes(frame, names);
  const texts = others.filter((column) => column.kind() === "text");
  if (texts.length > 0) {
    const text = `${grid.name}: left out ${list(texts.map(({ heading }) => heading))}, as text and not results.`;
    notes.push({
      text,
      doubt: texts.some((column) => sampleCells(column).some((cell) => /^\W{0,2}\d/.test(cell))),
    });
  }
  if (names.length === 0)
    notes.push({
      text: `${grid.name}: no column looks like names, so each row is a team, numbered from 1.`,
      doubt: true,
    });
  if (names.length > 1 && !settings.names) {
    notes.push({
      text: `${grid.name}: teams are named by ${list(names.map(({ heading }) => heading))} together.`,
    });
  }
  return { contests, notes, names };
}
