// Refuses a text that is past the limits before all of it has been read.
import { groupBy, range } from "../../base/arrays.ts";
import {
  checkLimit,
  checkStandingsSize,
  MAX_CONTESTS,
  MAX_PLACES,
  MAX_TEAMS,
} from "../../base/limits.ts";
import { countIn } from "../../base/words.ts";
import type { Source } from "../format.ts";
import type { Grid } from "../grid.ts";
import { isTeamHeading } from "../headings.ts";
import { type Column, frameOf } from "../table/frame.ts";
import { keyCandidates } from "../table/long.ts";
import { findMargins } from "../table/margins.ts";
import { holdsResults } from "../table/shape.ts";
import { SPARE_COLUMNS, VAST_COLUMNS } from "../table/wide.ts";
import { countFilledLines, firstLines } from "../text.ts";

/** A table's whole text, and how one of its lines falls into cells. */
export interface Unread {
  text: string;
  split(line: string): string[];
}

const SPARE_ROWS = 64;
const SAMPLED_LINES = 10_000;
/** Far beyond the error of an estimate from that many lines. */
const SURELY = 1.25;

/** Before a line is cut into cells. Quoted names may hold separators too, but not so many. */
export function checkLineWidths({ name, text }: Source, separator: string): void {
  const most = 4 * MAX_TEAMS;
  for (const line of firstLines(text(), 10)) {
    const cells = line.length > most ? countIn(line, separator) : 0;
    if (cells > most) checkLimit(cells, MAX_TEAMS, "teams", name, "about");
  }
}

/** Lines from all over the text, each with the number of rows that it stands for. */
function sampleRows({ text, split }: Unread, width: number): { cells: string[]; rows: number }[] {
  const step = text.length / SAMPLED_LINES;
  return range(SAMPLED_LINES).flatMap((index) => {
    const start = text.lastIndexOf("\n", index * step - 1) + 1;
    const end = text.indexOf("\n", start);
    const cells = start > 0 && end > start ? split(text.slice(start, end)) : [];
    return cells.length === width ? [{ cells, rows: step / (end + 1 - start) }] : [];
  });
}

/** Which key names the contests is not known yet, so the table gets the benefit of every doubt. */
function checkLongSize({ name, width }: Grid, keys: readonly Column[], unread: Unread): void {
  const columns = keys.filter(({ written }) => !isTeamHeading(written)).map(({ index }) => index);
  if (columns.length === 0) return;
  const sample = sampleRows(unread, width).filter(({ cells }) => columns.every((at) => cells[at]));
  if (sample.length === 0) return;
  const contestsBy = (chosen: number[]) => [
    ...groupBy(sample, ({ cells }) => chosen.map((at) => cells[at].trim()).join("\n")).values(),
  ];
  const fewest = Math.min(...columns.map((column) => contestsBy([column]).length));
  checkLimit(fewest, MAX_CONTESTS, "contests", name, "at least");
  const largest = Math.max(
    ...contestsBy(columns).map((lines) => lines.reduce((sum, { rows }) => sum + rows, 0)),
  );
  if (largest > SURELY * MAX_TEAMS)
    checkLimit(Number(largest.toPrecision(2)), MAX_TEAMS, "teams", name, "about");
}

/**
 * Judges the whole text by the rows read so far. Only a long table may have more rows than teams.
 * That is judged by a sample, and only when `guessing` its columns: the user may have chosen others.
 */
export function checkSize(grid: Grid, unread: Unread, guessing: boolean): void {
  const rows = countFilledLines(unread.text) - 1;
  if (grid.width > VAST_COLUMNS) {
    if (grid.width > MAX_TEAMS + SPARE_COLUMNS)
      checkLimit(grid.width - 1, MAX_TEAMS, "teams", grid.name);
    checkStandingsSize(grid.width - SPARE_COLUMNS, Math.max(1, rows - SPARE_COLUMNS), grid.name);
    return;
  }
  if (rows <= MAX_CONTESTS + SPARE_ROWS) return;
  const frame = holdsResults(grid) ? frameOf(grid, findMargins(grid)) : undefined;
  const keys = frame ? keyCandidates(frame) : [];
  if (
    grid.width > 2 &&
    keys.length > 1 &&
    keys.some(({ codes, rows }) => codes().labels.length < rows)
  ) {
    if (guessing && rows > MAX_TEAMS) checkLongSize(grid, keys, unread);
    return;
  }
  const contests = frame
    ? frame.columns.filter((column) => column.kind() === "results").length
    : grid.width;
  if (rows > MAX_TEAMS + SPARE_ROWS) checkLimit(rows, MAX_TEAMS, "teams", grid.name);
  if (contests > MAX_CONTESTS + SPARE_COLUMNS)
    checkLimit(contests, MAX_CONTESTS, "contests", grid.name);
  if ((rows - SPARE_ROWS) * (contests - 2) > MAX_PLACES)
    checkStandingsSize(rows, contests, grid.name);
}
