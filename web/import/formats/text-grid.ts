// What the readers of text tables share: lines to a grid, and refusing a table that is past the
// limits before it has been read.
import {
  checkLimit,
  checkStandingsSize,
  MAX_CONTESTS,
  MAX_PLACES,
  MAX_TEAMS,
} from "../../core/limits.ts";
import { Grid } from "../grid.ts";
import type { Source } from "../model.ts";
import { frameOf } from "../table/frame.ts";
import { keyCandidates } from "../table/long.ts";
import { findMargins } from "../table/margins.ts";
import { holdsResults } from "../table/shape.ts";
import { SPARE_COLUMNS } from "../table/wide.ts";
import { firstLines, lines } from "../text.ts";

const SPARE_ROWS = 64;
const JUDGED_AT_CELLS = 50_000;

/** Enough of a text to guess its format by. */
export function sampleLines(text: string): string[] {
  return firstLines(text, 100).map((line) => line.slice(0, 4000));
}

function countFilledLines(text: string): number {
  const filled = /[^\s,;].*/g;
  let count = 0;
  while (filled.test(text)) count++;
  return count;
}

/** Judges the whole text by the rows read so far. Only a long table may have more rows than teams. */
function checkSize(grid: Grid, text: string): void {
  const rows = countFilledLines(text) - 1;
  if (grid.width > 4 * MAX_CONTESTS) {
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
  )
    return;
  const contests = frame
    ? frame.columns.filter((column) => column.kind() === "results").length
    : grid.width;
  if (rows > MAX_TEAMS + SPARE_ROWS) checkLimit(rows, MAX_TEAMS, "teams", grid.name);
  if (contests > MAX_CONTESTS + SPARE_COLUMNS)
    checkLimit(contests, MAX_CONTESTS, "contests", grid.name);
  if ((rows - SPARE_ROWS) * (contests - 2) > MAX_PLACES)
    checkStandingsSize(rows, contests, grid.name);
}

/** A new grid, and the way to add a row that ends at `offset` of the source's text. */
export function textGrid(source: Source): {
  grid: Grid;
  add(cells: string[], line: number, offset: number): void;
} {
  const grid = new Grid(source.name);
  const text = source.text();
  let [cellsRead, judged, reportAt] = [0, false, 0];
  return {
    grid,
    add(cells, line, offset) {
      grid.add(cells, line);
      cellsRead += cells.length;
      if (cellsRead < reportAt) return;
      reportAt = cellsRead + JUDGED_AT_CELLS;
      source.report(offset / text.length);
      if (!judged && cellsRead > JUDGED_AT_CELLS) {
        judged = true;
        checkSize(grid, text);
      }
    },
  };
}

export function gridOfLines(
  source: Source,
  split: (line: string, number: number) => string[],
): Grid {
  const { grid, add } = textGrid(source);
  for (const [line, number, offset] of lines(source.text()))
    add(split(line, number), number, offset);
  return grid;
}
