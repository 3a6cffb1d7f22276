// How the input was read, as plain data for the page to show.
import { range } from "../base/arrays.ts";
import type { Location, Note } from "../base/errors.ts";
import type { Choice } from "../base/options.ts";
import type { Standings } from "../base/standings.ts";
import { shorten } from "../base/words.ts";
import { gridOf } from "./files.ts";
import { LAST } from "./format.ts";
import { columnLetters, type Grid } from "./grid.ts";
import type { Better, Contest, Layout, Table } from "./model.ts";
import type { Profile } from "./scanner.ts";

export interface Preview {
  headings: string[];
  /** `marked` is the index of the faulty cell, or -1 if the whole row is at fault. */
  rows: { label: string; cells: string[]; marked?: number }[];
  /** Of the whole table. */
  size: [rows: number, columns: number];
}

export interface TableReading {
  name: string;
  file: string;
  format: string;
  encoding?: Choice<"encoding">;
  permutations?: Choice<"permutations">;
  /** Whether it is cells, whose shape can be set. */
  isGrid: boolean;
  layout?: Layout;
  skipped: boolean;
  faulty: boolean;
  preview?: Preview;
}

export interface ContestReading {
  name: string;
  table: string;
  used: boolean;
  required: boolean;
  leftOut?: string;
  /** These two only where it is used and could be read. */
  better?: Better;
  profile?: Profile;
}

export interface Missing {
  /** Teams absent from some contest. */
  count: number;
  /** The first of them, least absent first. */
  teams: { name: string; from: string[] }[];
}

export interface Reading {
  tables: TableReading[];
  contests: ContestReading[];
  teams: number;
  missing: Missing;
  similar: string[][];
  notes: Note[];
}

const ROWS = 6;
const COLUMNS = 40;
const MOST_PREVIEWS = 100;
const MOST_MISSING = 200;

function previewGrid(grid: Grid, place?: Location): Preview {
  let faulty = place?.line === undefined ? -1 : 0;
  while (faulty >= 0 && faulty < grid.rows - 1 && grid.line(faulty) < (place?.line ?? 0)) faulty++;
  const near = faulty < ROWS ? range(ROWS + 1) : [0, 1, faulty - 1, faulty, faulty + 1];
  const column = (place?.column ?? 0) - 1;
  const columns = range(Math.min(grid.width, COLUMNS))
    .map((at) => (at > 0 && column >= COLUMNS ? column - 2 + at : at))
    .filter((at) => at < grid.width);
  return {
    headings: columns.map(columnLetters),
    rows: near
      .filter((row) => row < grid.rows)
      .map((row) => ({
        label: String(grid.line(row)),
        cells: columns.map((at) => shorten(grid.cell(row, at), 60)),
        marked: row === faulty ? columns.indexOf(column) : undefined,
      })),
    size: [grid.rows, grid.width],
  };
}

function previewContests(contests: readonly Contest[]): Preview {
  const { roster } = contests[0];
  const shown = contests.slice(0, ROWS * 2).filter((contest) => contest.roster === roster);
  const values = shown.map((contest) => contest.results().values);
  const write = (value: number) =>
    Number.isNaN(value) ? "" : value === LAST ? "last" : String(value);
  return {
    headings: [
      "Team",
      ...shown.map(({ name }) => (name === undefined ? "Place" : `Place in ${name}`)),
    ],
    rows: range(Math.min(roster.count, ROWS)).map((row) => ({
      label: "",
      cells: [shorten(roster.name(row), 60), ...values.map((each) => write(each[row]))],
    })),
    size: [roster.count, contests.length],
  };
}

export function describeTables(tables: readonly Table[], place?: Location): TableReading[] {
  return tables.map((table, index) => {
    const { name, file, format, encoding, layout, skipped, part, contests } = table;
    const faulty = place?.table === name;
    const grid = gridOf(table);
    const wanted = faulty || index < MOST_PREVIEWS;
    const ready = !place && !table.aside && contests.length > 0;
    const preview = !wanted
      ? undefined
      : grid
        ? previewGrid(grid, faulty ? place : undefined)
        : ready
          ? previewContests(contests)
          : undefined;
    const permutations = part && "contests" in part ? part.permutations : undefined;
    return {
      name,
      file,
      format,
      encoding,
      permutations,
      isGrid: grid !== undefined,
      layout,
      skipped,
      faulty,
      preview,
    };
  });
}

/** From the places before the rule for absences is applied. */
export function findMissing(
  { places, teams }: Pick<Standings, "places" | "teams">,
  contests: readonly string[],
  teamName: (team: number) => string,
): Missing {
  const absences = new Uint16Array(teams);
  for (let contest = 0, at = 0; contest < contests.length; contest++) {
    for (let team = 0; team < teams; team++) if (places[at++] === 0) absences[team]++;
  }
  const partial = Uint32Array.from(absences.keys()).filter(
    (team) => absences[team] > 0 && absences[team] < contests.length,
  );
  const first = [...partial.subarray(0, 50 * MOST_MISSING)]
    .sort((a, b) => absences[a] - absences[b])
    .slice(0, MOST_MISSING);
  return {
    count: partial.length,
    teams: first.map((team) => ({
      name: teamName(team),
      from: contests.filter((_, contest) => places[contest * teams + team] === 0),
    })),
  };
}
