// One grid that holds a table for each contest, one under another or side by side.
import { range, tally } from "../../base/arrays.ts";
import { MAX_CONTESTS } from "../../base/limits.ts";
import { isResult, isText, parseCell } from "../cells.ts";
import type { GridPart } from "../format.ts";
import { Grid } from "../grid.ts";
import { isBareTeamHeading } from "../headings.ts";

/** Larger tables come from programs, which write one table to a file. */
const MOST_CELLS = 1_000_000;

const loneCell = (grid: Grid, row: number) => {
  const cells = row < 0 ? [] : grid.cells(row).filter(Boolean);
  return cells.length === 1 && isText(cells[0]) ? cells[0].replace(/:$/, "") : undefined;
};

/** Columns keep their numbers, so that messages name the right cell. */
function cutOut(grid: Grid, rows: number[], from: number, to: number, title?: string): GridPart {
  const part = new Grid(grid.name, grid.unit);
  part.decimal = grid.decimal;
  for (const row of rows) part.add(grid.cells(row).slice(0, to).fill("", 0, from), grid.line(row));
  return { grid: part, title };
}

/** Each starts at a copy of the header or, without one, at a title above a first place. */
function stacked(grid: Grid, header?: number): GridPart[] {
  const text = header === undefined ? undefined : grid.cells(header).join();
  const opens = (row: number) =>
    text
      ? grid.cells(row).join() === text
      : parseCell(grid.cell(row, 0))?.value === 1 && loneCell(grid, row - 1);
  const starts = range(grid.rows).filter(opens);
  if (starts.length < 2 || starts.length > MAX_CONTESTS) return [];
  return starts.map((start, at) => {
    const next = starts[at + 1];
    const end =
      next === undefined ? grid.rows : next - Number(loneCell(grid, next - 1) !== undefined);
    return cutOut(
      grid,
      range(end - start).map((step) => start + step),
      0,
      grid.width,
      loneCell(grid, start - 1),
    );
  });
}

/** The header repeats along its row, with a column of teams in each repeat. */
function sideBySide(grid: Grid, header: number): GridPart[] {
  const cells = grid.cells(header);
  const starts = range(cells.length).filter((column) => cells[column] === cells.find(Boolean));
  const teams = tally(cells, isBareTeamHeading);
  if (teams < 2 || teams !== starts.length || teams > MAX_CONTESTS) return [];
  const rows = range(grid.rows).slice(header);
  return starts.map((start, at) => {
    const end = starts[at + 1] ?? grid.width;
    return cutOut(
      grid,
      rows,
      start,
      end,
      header > 0
        ? grid
            .cells(header - 1)
            .slice(start, end)
            .find(Boolean)
        : undefined,
    );
  });
}

/** Contests share their teams. The pages of one long table do not. */
function shareTeams([first, second]: GridPart[]): boolean {
  const namesIn = ({ grid }: GridPart) =>
    new Set(
      range(grid.rows)
        .slice(1)
        .map((row) => grid.cells(row).filter(isText).join()),
    );
  const [known, names] = [namesIn(first), namesIn(second)];
  return (
    names.size > 1 &&
    2 * tally(names, (name) => known.has(name)) >= Math.min(names.size, known.size)
  );
}

export function splitSections(part: GridPart): GridPart[] {
  const { grid } = part;
  if (grid.width < 2 || grid.rows * grid.width > MOST_CELLS) return [part];
  const header = range(Math.min(grid.rows, 10)).find(
    (row) => grid.cells(row).some(isBareTeamHeading) && !grid.cells(row).some(isResult),
  );
  const across = header === undefined ? [] : sideBySide(grid, header);
  const sections = across.length > 1 ? across : stacked(grid, header);
  return sections.length > 1 && shareTeams(sections)
    ? sections.map((section) => ({ ...part, ...section }))
    : [part];
}
