// Tables of one document that are pieces of one: the same contests, and other teams in each.
import { groupBy, range } from "../../base/arrays.ts";
import { MAX_CONTESTS } from "../../base/limits.ts";
import { list } from "../../base/words.ts";
import type { GridPart, Part } from "../formats/format.ts";
import { isNumeric, isText } from "../grid/cells.ts";
import { Grid } from "../grid/grid.ts";
import { shareOf } from "./facts.ts";
import { isContestHeading } from "./words.ts";

type Rows = string[][];

const areDistinct = (texts: string[]) => new Set(texts).size === texts.length;

/** A row per contest in each, so that their columns go side by side. */
function beside(tables: Rows[]): Rows | undefined {
  const teams = tables.flatMap(([header]) => header.slice(1));
  if (!areDistinct(teams) || !tables.every((rows) => areDistinct(rows.map(([label]) => label))))
    return undefined;
  const labels = new Set(tables.flat().map(([label]) => label));
  const cellsFor = (label: string, rows: Rows) => {
    const row = rows.find(([own]) => own === label);
    return rows[0].slice(1).map((_, at) => row?.[at + 1] ?? "");
  };
  return [...labels].map((label) => [label, ...tables.flatMap((rows) => cellsFor(label, rows))]);
}

/** Base models and small models, with scores. Fleets that each have a winner are not on one scale. */
function under(tables: Rows[]): Rows | undefined {
  const rows = tables.flatMap((own) => own.slice(1));
  const hasWinner = (own: Rows) =>
    own.some((cells) => cells.some((cell) => /^1(\.0?|st)?$/.test(cell)));
  const areScores = shareOf(rows.flat(), isNumeric) > 0.5 && rows.every(([name]) => isText(name));
  const isWide = tables[0][0].length > 3 && !tables.every(hasWinner);
  return areScores && isWide && areDistinct(rows.map(([name]) => name))
    ? [tables[0][0], ...rows]
    : undefined;
}

export function joined(parts: Part[]): Part[] {
  const isSmall = ({ rows, width }: Grid) => rows > 1 && Math.max(rows, width) <= MAX_CONTESTS;
  const small = parts
    .filter((part) => "grid" in part)
    .filter(({ grid, leftOut }) => !leftOut && isSmall(grid));
  const isTurned = ({ grid }: GridPart) => isContestHeading(grid.cell(0, 0));
  const alike = groupBy(small, (part) => `${part.grid.cells(0, isTurned(part) ? 1 : Infinity)}`);
  const wholes = new Map<Part, Part[]>();
  for (const pieces of [...alike.values()].filter(({ length }) => length > 1)) {
    const tables = pieces.map(({ grid }) => range(grid.rows).map((row) => grid.cells(row)));
    const rows = (isTurned(pieces[0]) ? beside : under)(tables);
    if (!rows) continue;
    const grid = new Grid(pieces[0].grid.name, "row");
    for (const [at, cells] of rows.entries()) grid.add(cells, at + 1);
    const titles = list(pieces.map((part) => part.title ?? `Table ${parts.indexOf(part) + 1}`));
    const notes = [{ text: `Joined ${titles}: they have the same contests, and other teams.` }];
    for (const piece of pieces)
      wholes.set(piece, piece === pieces[0] ? [{ ...piece, grid, notes }] : []);
  }
  return parts.flatMap((part) => wholes.get(part) ?? part);
}
