// A page holds menus and side tables as well as its standings.
import { bestBy, evenSample, tally } from "../../base/arrays.ts";
import { isNumeric, isText } from "../cells.ts";
import type { GridPart } from "../format.ts";
import type { Grid } from "../grid.ts";

const sampleOf = (grid: Grid) => evenSample(grid.rows, 2000).flatMap((row) => grid.cells(row));

/** Keeps the table with most numbers and those of its width that share its teams. */
export function setAsideOthers(parts: GridPart[]): GridPart[] {
  const main = bestBy(
    parts,
    ({ grid }) => tally(sampleOf(grid), isNumeric) + (grid.rows * grid.width) / 100,
  );
  if (!main) return parts;
  const names = new Set(sampleOf(main.grid).filter(isText));
  return parts.map((part) => {
    const own = sampleOf(part.grid).filter(isText);
    const similar =
      Math.abs(part.grid.width - main.grid.width) < main.grid.width / 2 ||
      part.grid.cell(0, 0) === main.grid.cell(0, 0);
    const alike = similar && tally(own, (name) => names.has(name)) >= own.length / 3;
    return part === main || alike
      ? part
      : { ...part, leftOut: "it is unlike the main table on the page" };
  });
}
