// What the readers of text tables share: lines to a grid, with progress and an early size check.

import type { Source } from "../format.ts";
import { Grid } from "../grid.ts";
import { firstLines, lines } from "../text.ts";
import { checkSize, type Unread } from "./oversize.ts";

const JUDGED_AT_CELLS = 50_000;

/** Enough of a text to guess its format by. */
export function sampleLines(text: string): string[] {
  return firstLines(text, 100).map((line) => line.slice(0, 4000));
}

export interface TextGrid {
  grid: Grid;
  /** Adds a row that stands at `offset` of the source's text. */
  add(cells: string[], line: number, offset: number): void;
}

export function textGrid(source: Source, unread: () => Unread): TextGrid {
  const grid = new Grid(source.name);
  let [cellsRead, judged, reportAt] = [0, false, 0];
  return {
    grid,
    add(cells, line, offset) {
      grid.add(cells, line);
      cellsRead += cells.length;
      if (cellsRead < reportAt) return;
      reportAt = cellsRead + JUDGED_AT_CELLS;
      source.report(offset / source.text().length);
      if (!judged && cellsRead > JUDGED_AT_CELLS) {
        judged = true;
        checkSize(grid, unread(), !source.options.tables);
      }
    },
  };
}

export function gridOfLines(
  source: Source,
  split: (line: string, number: number) => string[],
): Grid {
  const text = source.text();
  const { grid, add } = textGrid(source, () => ({ text, split: (line) => split(line, 0) }));
  for (const [line, number, offset] of lines(text)) add(split(line, number), number, offset);
  return grid;
}
