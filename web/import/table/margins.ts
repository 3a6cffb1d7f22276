// Finds a table within a grid: titles above it, its header, and footers below it.
import { bestBy, commonest, evenSample, range, tally } from "../../base/arrays.ts";
import { InputError, type Note } from "../../base/errors.ts";
import type { Choice } from "../../base/options.ts";
import { figure, list, plural, quote } from "../../base/words.ts";
import { cellValue, isNumeric, isResult, isText } from "../cells.ts";
import { lookOf } from "../direction.ts";
import type { Grid } from "../grid.ts";
import {
  isBareTeamHeading,
  isContestHeading,
  isFactLabel,
  isKnownHeading,
  isTeamHeading,
  mayBeFactLabel,
} from "../headings.ts";

export interface Margins {
  /** As written, by column; none if the table has no header. */
  header?: string[];
  headerRow?: number;
  /** The grid's rows that hold results. */
  body: number[];
  notes: Note[];
}

const SAMPLED_ROWS = 200;
const TOP_ROWS = 40;

/** The grid, and which of its columns mostly hold results. */
class Survey {
  readonly grid: Grid;
  readonly resultColumns: number[];
  /** How many cells a row usually fills. */
  readonly usual: number;

  constructor(grid: Grid) {
    this.grid = grid;
    const rows = evenSample(
      grid.rows,
      Math.max(8, Math.min(SAMPLED_ROWS, Math.floor(2e5 / grid.width))),
    );
    const filled = rows.map((row) => this.filled(row)).sort((a, b) => a - b);
    this.usual = filled[Math.floor(filled.length * 0.6)];
    const full = rows.filter((row) => this.filled(row) >= Math.min(2, this.usual));
    this.resultColumns = range(grid.width).filter((column) => {
      const cells = full.map((row) => grid.cell(row, column));
      return cells.some(isNumeric) && tally(cells, isResult) >= tally(cells, isText);
    });
  }

  filled(row: number): number {
    return tally(this.grid.cells(row), Boolean);
  }

  count(row: number, test: (cell: string) => boolean): number {
    return tally(this.resultColumns, (column) => test(this.grid.cell(row, column)));
  }

  isSparse(row: number): boolean {
    return 2 * this.filled(row) <= this.usual;
  }

  isWordy(row: number): boolean {
    return !this.isSparse(row) && this.count(row, isText) > this.count(row, isResult);
  }

  isData(row: number): boolean {
    return !this.isSparse(row) && !this.isWordy(row) && this.count(row, isResult) > 0;
  }

  knownWords(row: number): number {
    return tally(this.grid.cells(row), isKnownHeading);
  }
}

export function hasResults(grid: Grid): boolean {
  return grid.width > 1 && new Survey(grid).resultColumns.length > 0;
}

/** Whether a row of numbers, such as "Team,1,2,3" or ",2021,2022", is a header after all. */
function isNumericHeader(survey: Survey, row: number): boolean {
  const { grid, resultColumns } = survey;
  const cells = grid.cells(row);
  if (
    cells.some(
      (cell) => isBareTeamHeading(cell) || (isKnownHeading(cell) && isContestHeading(cell)),
    )
  )
    return true;
  const below = range(Math.min(grid.rows - row - 1, SAMPLED_ROWS)).map((step) => row + 1 + step);
  const textColumn = range(grid.width).find(
    (column) => 2 * tally(below, (each) => isText(grid.cell(each, column))) > below.length,
  );
  if (cells[textColumn ?? 0] === "" && below.every((each) => grid.cell(each, textColumn ?? 0)))
    return true;

  const numbers = resultColumns.filter((column) => isNumeric(cells[column] ?? ""));
  const valueAt = (at: number, column: number) => cellValue(grid.cell(at, column));
  const values = numbers.map((column) => valueAt(row, column));
  const rising =
    values.length >= 3 && values.every((value, at) => at === 0 || value > values[at - 1]);
  const areYears = (each: number[]) =>
    each.every((value) => Number.isInteger(value) && value >= 1900 && value <= 2100);
  if (rising && areYears(values)) return !areYears(below.map((each) => valueAt(each, numbers[0])));
  if (!rising || values.some((value, at) => value !== at + 1)) return false;
  const rankings = (rows: number[]) =>
    tally(numbers, (column) => lookOf(rows.map((each) => valueAt(each, column))) === "places");
  return rankings([row, ...below]) <= rankings(below) && textColumn !== undefined;
}

function findHeaderRow(
  survey: Survey,
  asked?: Choice<"header">,
): { headerRow?: number; start: number } {
  const { grid } = survey;
  const top = range(Math.min(grid.rows, TOP_ROWS));
  const firstFull = top.find((row) => !survey.isSparse(row)) ?? 0;
  if (asked === "no") return { start: firstFull };

  // A row of well-known headings wins even under a title that looks like data ("Round,3").
  const firstData = top.find((row) => survey.isData(row)) ?? grid.rows;
  const wordy = top.filter(
    (row) => survey.isWordy(row) && (row < firstData || (row < 6 && survey.knownWords(row) > 1)),
  );
  const breadth = (row: number) => new Set(grid.cells(row).filter(Boolean)).size;
  const best = bestBy(
    wordy,
    (row) => breadth(row) + Math.min(2, survey.knownWords(row)) + (grid.afterGap(row) ? 0.5 : 0),
  );
  const rival =
    firstData < grid.rows - 1 &&
    (best === undefined || (best < firstData && breadth(best) < breadth(firstData) - 1));
  const headerRow =
    rival && isNumericHeader(survey, firstData)
      ? firstData
      : (best ?? (asked === "yes" ? firstFull : undefined));
  if (headerRow !== undefined) return { headerRow, start: headerRow + 1 };

  // A first team with few results is no title.
  const start = top.find(
    (row) =>
      row >= firstFull ||
      (survey.filled(row) > 1 && survey.count(row, isResult) > 0 && !grid.afterGap(firstFull)),
  );
  return { start: start ?? 0 };
}

/** The headings by column, completed from a row of group headings above and a row below. */
function readHeader(survey: Survey, headerRow: number): { header: string[]; rows: number } {
  const { grid, resultColumns } = survey;
  let header = grid.cells(headerRow);
  const repeats = (cells: string[]) => new Set(cells.filter(Boolean)).size < tally(cells, Boolean);
  const underGroups = (groups: string[], cells: string[]) => {
    let group = "";
    return cells.map((cell, column) => {
      group = groups[column] || group;
      return cell && cell !== group ? `${group} ${cell}`.trim() : groups[column] || "";
    });
  };

  if (headerRow > 0 && !grid.afterGap(headerRow) && survey.filled(headerRow - 1) > 1) {
    const above = grid.cells(headerRow - 1);
    header = repeats(header)
      ? underGroups(above, header)
      : header.map((cell, column) => cell || (above[column] ?? ""));
  }
  // A second row of headings has no team's name of its own, and no results.
  const next = headerRow + 1;
  const below = next < grid.rows ? grid.cells(next) : [];
  const unnamed = below.every(
    (cell, column) => resultColumns.includes(column) || !cell || cell === header[column],
  );
  if (!unnamed || survey.count(next, isNumeric) > 0 || survey.count(next, isText) === 0)
    return { header, rows: 1 };
  const merged = repeats(header) || resultColumns.some((column) => !header[column]);
  return { header: merged ? underGroups(header, below) : header, rows: 2 };
}

function isRowOfSums(survey: Survey, row: number, rows: number[]): boolean {
  const { grid, resultColumns } = survey;
  const valueAt = (at: number, column: number) => cellValue(grid.cell(at, column));
  const filled = resultColumns.filter((column) => isNumeric(grid.cell(row, column)));
  return (
    rows.length > 3 &&
    filled.length > 1 &&
    filled.every((column) => {
      let sum = 0;
      for (const each of rows)
        if (each !== row && Number.isFinite(valueAt(each, column))) sum += valueAt(each, column);
      return sum !== 0 && Math.abs(sum - valueAt(row, column)) <= 1e-9 * Math.abs(sum);
    })
  );
}

const labelOf = (grid: Grid, row: number) =>
  (row >= 0 && row < grid.rows && grid.cells(row).find(isText)) || "";

function statesFacts(grid: Grid, row: number): boolean {
  const [before, own, after] = [row - 1, row, row + 1].map((each) => labelOf(grid, each));
  return (
    isFactLabel(own) || (mayBeFactLabel(own) && (mayBeFactLabel(before) || mayBeFactLabel(after)))
  );
}

function isFooter(survey: Survey, row: number, rows: number[]): boolean {
  const { grid } = survey;
  const label = labelOf(grid, row);
  if (statesFacts(grid, row) || (label.endsWith(":") && !survey.isData(row))) return true;
  if (!survey.isSparse(row)) return isRowOfSums(survey, row, rows);
  const gaps = rows.slice(-10).filter((each) => grid.afterGap(each) && each !== rows[0]);
  const setApart =
    gaps.length === 1 &&
    rows.slice(rows.lastIndexOf(gaps[0])).every((each) => survey.isSparse(each));
  return (
    setApart ||
    (survey.count(row, isText) > 0 && survey.count(row, isResult) === 0) ||
    (survey.filled(row) === 1 && /[:.]|^#/.test(label))
  );
}

/** A header one cell short lacks the name column's heading. Any other longer row is a mistake. */
function alignHeader(survey: Survey, header: string[], body: number[]): string[] {
  const { grid, resultColumns } = survey;
  const longer = body.filter(
    (row) => grid.length(row) > header.length && grid.cells(row).slice(header.length).some(Boolean),
  );
  if (longer.length === 0) return header;
  const usual = commonest(evenSample(body.length, SAMPLED_ROWS).map((at) => grid.length(body[at])));
  const namesFirst = isTeamHeading(header[0]) && !resultColumns.includes(0);
  const odd = longer.find((row) =>
    grid
      .cells(row)
      .slice(header.length + 1)
      .some(Boolean),
  );
  if (2 * longer.length > body.length && usual > header.length && odd === undefined && !namesFirst)
    return ["", ...header];
  const row = odd ?? longer[0];
  const { place, words } = grid.where(row);
  throw new InputError(
    `${grid.name}, ${words}: ${figure(grid.length(row))} cells, but the header has ${figure(header.length)}. ` +
      "A name or number that holds the separator needs quotes around it.",
    { place },
  );
}

export function findMargins(grid: Grid, asked?: Choice<"header">): Margins {
  const survey = new Survey(grid);
  const { headerRow, start } = findHeaderRow(survey, asked);
  const found = headerRow === undefined ? undefined : readHeader(survey, headerRow);
  const first = start + (found?.rows ?? 1) - 1;

  const written = headerRow === undefined ? [] : grid.cells(headerRow);
  const mark = written.findIndex(Boolean);
  const passed = range(headerRow ?? start).filter(
    (row) => row + 1 !== headerRow || survey.filled(row) === 1,
  );
  const body: number[] = [];
  for (let row = first; row < grid.rows; row++) {
    const opening = grid.cell(row, 0);
    const repeated =
      mark >= 0 &&
      grid.cell(row, mark) === written[mark] &&
      written.every((cell, column) => cell === grid.cell(row, column));
    const lone =
      opening !== "" && grid.cell(row, 1) === "" && survey.usual > 1 && survey.filled(row) === 1;
    const remark =
      lone &&
      (opening.startsWith("#") ||
        /^[-=_+| ]{4,}$/.test(opening) ||
        (survey.resultColumns[0] === 0 && isText(opening)));
    (repeated || remark ? passed : body).push(row);
  }
  while (found && body.length > 1 && statesFacts(grid, body[0])) passed.push(...body.splice(0, 1));
  while (body.length > 1 && isFooter(survey, body[body.length - 1], body))
    passed.push(...body.splice(-1));

  const notes: Note[] = [];
  if (passed.length > 0) {
    const named = passed
      .sort((a, b) => a - b)
      .slice(0, 4)
      .map((row) => `${grid.where(row).words} (${quote(grid.cells(row).find(Boolean) ?? "")})`);
    const more =
      passed.length > named.length ? [`${figure(passed.length - named.length)} more`] : [];
    notes.push({
      text: `${grid.name}: passed over ${list([...named, ...more])} as titles, headings or totals, and not teams.`,
    });
  }
  const header = found && alignHeader(survey, found.header, body);
  const short = header
    ? body.filter((row) => grid.length(row) < header.findLastIndex(Boolean) + 1)
    : [];
  if (short.length > 0) {
    const rows = plural(short.length, "row is", "rows are");
    notes.push({
      text: `${grid.name}: ${rows} shorter than the header, first at ${grid.where(short[0]).words}. The cells missing at the end count as absences.`,
      doubt: true,
    });
  }
  return { header, headerRow, body, notes };
}
