// Works out a grid's shape, and has it read as that.
import { evenSample, lazy, range, tally } from "../../base/arrays.ts";
import { fileError, type Note } from "../../base/errors.ts";
import { checkLimit, MAX_CONTESTS } from "../../base/limits.ts";
import type { Choice, Options } from "../../base/options.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { cellValue, isNumeric } from "../cells.ts";
import { lookOf } from "../direction.ts";
import type { Grid } from "../grid.ts";
import { isContestHeading, isContestTitle, isRankHeading, isTeamHeading } from "../headings.ts";
import type { Interpreted, Layout } from "../model.ts";
import { type Column, type Frame, frameOf, transpose } from "./frame.ts";
import {
  guessListShape,
  hasNameLists,
  readList,
  readLists,
  refuseGarbledResults,
} from "./lists.ts";
import { findKeys, readLong } from "./long.ts";
import { findMargins, hasResults, type Margins } from "./margins.ts";
import { guessNameColumns } from "./names.ts";
import { looksLikePlaces, readSingle } from "./single.ts";
import { readWide, SPARE_COLUMNS, VAST_COLUMNS } from "./wide.ts";

type Shape = Choice<"shape">;

/** What else is loaded: nothing with results, one table unlike this, or more of its kind. */
export type Company = "alone" | "lists" | "one-unlike" | "several";

const SAMPLED = 12;

export function holdsResults(grid: Grid): boolean {
  return hasResults(grid) && !hasNameLists(grid);
}

/** Whether the rows are the contests: because they are rankings, or else by what they are called. */
function isTransposed(grid: Grid, { header, body }: Margins, labels: number | undefined): boolean {
  if (body.length > MAX_CONTESTS + SPARE_COLUMNS || grid.width < 3) return false;
  if (grid.width > MAX_CONTESTS + 4 * SPARE_COLUMNS) return true;
  const columns = range(grid.width).filter(
    (column) => column !== labels && body.some((row) => isNumeric(grid.cell(row, column))),
  );
  const ranked = (count: number, cellsAt: (index: number) => string[]) => {
    const sample = evenSample(count, SAMPLED);
    return (
      tally(sample, (index) => lookOf(cellsAt(index).map(cellValue)) === "places") / sample.length
    );
  };
  const down = ranked(columns.length, (at) => body.map((row) => grid.cell(row, columns[at])));
  const along = ranked(body.length, (at) => columns.map((column) => grid.cell(body[at], column)));
  if (Math.max(down, along) > 0.5 && Math.abs(down - along) > 0.3) return along > down;

  const titles = (cells: string[]) => tally(cells, isContestTitle) / cells.length;
  const corner = labels === undefined ? "" : (header?.[labels] ?? "");
  const headings = columns.map((column) => header?.[column] ?? "");
  if (
    labels === undefined ||
    titles(headings) > 0.5 ||
    isTeamHeading(corner) ||
    headings.some(isRankHeading)
  )
    return false;
  return isContestHeading(corner) || titles(body.map((row) => grid.cell(row, labels))) > 0.5;
}

/** Among other tables, one is usually a single contest. Several rankings side by side are not. */
function isWide(frame: Frame, company: Company): boolean {
  if (company === "alone") return true;
  const names = guessNameColumns(frame);
  const numeric = frame.columns.filter(
    (column) => column.kind() === "results" && !names.includes(column),
  );
  const ranks = numeric.filter(({ written }) => isRankHeading(written));
  if (ranks.length === 1 && (company === "several" || numeric.length < 4)) return false;
  if (company !== "several") return numeric.length >= 3;
  const rows = range(frame.rows);
  const rankings = tally(numeric, (column) => looksLikePlaces(column, rows));
  return frame.hasHeader && rankings >= 2 && rankings >= numeric.length - 1;
}

/** Columns of nothing but permutations can be finishing orders or places, as rows of them can. */
function arePermutations(frame: Frame): boolean {
  const columns = frame.columns.filter((column) => column.kind() !== "empty");
  const isPermutation = (column: Column) => {
    const { labels } = column.codes();
    return (
      labels.length === frame.rows &&
      labels.every((label) => /^[1-9]\d*$/.test(label) && Number(label) <= frame.rows)
    );
  };
  return (
    guessNameColumns(frame).length === 0 &&
    !columns.some(({ written }) => isRankHeading(written)) &&
    columns.length > 2 &&
    columns.every(isPermutation)
  );
}

/** Rows of team numbers that are not all of 1..n: the teams recur from row to row, each once in a row. */
function areNumberLists(grid: Grid, { header, body }: Margins): boolean {
  const rows = body.slice(0, 50).map((row) => grid.cells(row).filter(Boolean));
  if (
    header ||
    body.length > MAX_CONTESTS ||
    !rows.every((cells) => cells.every((cell) => /^\d+$/.test(cell)))
  )
    return false;
  const unrepeated = tally(rows, (cells) => new Set(cells).size === cells.length);
  const longest = Math.max(...rows.map((cells) => cells.length));
  return unrepeated >= 0.75 * rows.length && new Set(rows.flat()).size <= 1.5 * longest;
}

function switchTo(grid: Grid, text: string, label: string, shape: Shape): Note {
  return {
    text: `${grid.name}: ${text}`,
    doubt: true,
    remedies: [{ label, change: { tables: { [grid.name]: { shape } } } }],
  };
}

function asLists(
  grid: Grid,
  shape: Shape | undefined,
  settings: TableOptions,
  notes: Note[] = [],
): Interpreted {
  const lists = shape === "name-columns" || shape === "name-rows" ? shape : undefined;
  const {
    contests,
    header,
    notes: own,
  } = lists ? readLists(grid, lists, settings) : readList(grid, settings);
  return {
    contests,
    notes: notes.length > 0 ? notes : own,
    layout: { shape: lists ?? "single", header, headings: [], names: [] },
  };
}

export function interpret(
  grid: Grid,
  company: Company,
  settings: TableOptions,
  options: Options,
): Interpreted {
  const asked = settings.shape;
  if (asked === "name-columns" || asked === "name-rows") return asLists(grid, asked, settings);
  if (asked === "single" ? !hasResults(grid) : !asked && !holdsResults(grid)) {
    if (!asked) refuseGarbledResults(grid);
    return asLists(grid, asked ?? guessListShape(grid), settings);
  }

  const margins = findMargins(grid, settings.header);
  if (margins.body.length === 0) throw fileError(grid.name, "the table has a header but no rows.");
  if (!asked && areNumberLists(grid, margins)) {
    const note = switchTo(
      grid,
      "each line was read as team numbers, best first, though the lines do not all hold 1 to n.",
      "Read them as places",
      "transposed",
    );
    return asLists(grid, "name-rows", { header: "no", ...settings }, [note]);
  }
  // A frame has an object for each column, so one that is too wide to be used is never made.
  const upright = lazy(() => frameOf(grid, margins));
  const vast = grid.width > VAST_COLUMNS;
  if (
    vast &&
    (margins.body.length > MAX_CONTESTS + SPARE_COLUMNS || (asked && asked !== "transposed"))
  ) {
    checkLimit(
      asked ? grid.width : Math.min(grid.width, margins.body.length),
      MAX_CONTESTS,
      "contests",
      grid.name,
    );
  }
  const keys = !vast && (!asked || asked === "long") ? findKeys(upright(), settings) : undefined;
  const labels = vast
    ? isNumeric(grid.cell(margins.body[0], 0))
      ? undefined
      : 0
    : guessNameColumns(upright())[0]?.index;
  const guess = (): Shape => {
    if (keys) return "long";
    if (vast || (company !== "several" && !settings.names && isTransposed(grid, margins, labels)))
      return "transposed";
    return !settings.resultColumn && isWide(upright(), company) ? "wide" : "single";
  };
  const shape = asked ?? guess();

  if (
    !asked &&
    shape === "wide" &&
    options.permutations !== "places" &&
    arePermutations(upright())
  ) {
    const note = switchTo(
      grid,
      "each column was read as a finishing order of team numbers, not as each row's place.",
      "Read them as places",
      "wide",
    );
    return asLists(grid, "name-columns", { header: margins.header ? "yes" : "no" }, [note]);
  }

  const frame = shape === "transposed" ? transpose(grid, margins, labels) : upright();
  const notes = [...margins.notes];
  const headingsOf = (columns: Column[]) => columns.map(({ heading }) => heading);
  const layout: Layout = {
    shape,
    header: margins.header !== undefined,
    headings: headingsOf(frame.columns),
    names: [],
  };
  if (!asked && shape === "transposed")
    notes.push({ text: `${grid.name}: read with a row per contest and a column per team.` });
  if (!settings.header && !margins.header)
    notes.push({ text: `${grid.name}: the first row was read as results, not as headings.` });

  if (shape === "long") {
    const {
      contests,
      notes: own,
      team,
      contest,
      result,
    } = readLong(frame, keys, settings, options);
    const columns = {
      names: headingsOf(team),
      contestColumn: contest.at(-1)?.heading,
      resultColumn: result.heading,
    };
    return { contests, notes: [...notes, ...own], layout: { ...layout, ...columns } };
  }
  const read =
    shape === "single"
      ? readSingle(frame, settings, options)
      : { ...readWide(frame, settings), result: undefined };
  return {
    contests: read.contests,
    notes: [...notes, ...read.notes],
    layout: { ...layout, names: headingsOf(read.names), resultColumn: read.result?.heading },
  };
}
