// Names, best first: one list, a column per contest, or a row per contest.
import { evenSample, groupBy, range, tally } from "../../base/arrays.ts";
import { fileError, InputError, type Note } from "../../base/errors.ts";
import { checkLimit, checkStandingsSize, MAX_CONTESTS, MAX_TEAMS } from "../../base/limits.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { quote } from "../../base/words.ts";
import { cellValue, isText, notAResult } from "../cells.ts";
import type { Grid } from "../grid.ts";
import { isBareTeamHeading, isContestTitle, isKnownHeading } from "../headings.ts";
import type { Contest, Interpreted } from "../model.ts";
import { baseName, cleanName, nameKey, withoutExtension } from "../text.ts";

/** A run of cells down a column or along a row. */
interface Strip {
  length: number;
  at(index: number): [row: number, column: number];
}

const SAMPLED_CELLS = 200_000;
const isBlank = (cell: string) => /^[-–—]?$/.test(cell);

function cellsOf(grid: Grid, strip: Strip, most = strip.length): string[] {
  return range(Math.min(strip.length, most)).map((index) => grid.cell(...strip.at(index)));
}

const from = (strip: Strip, start: number): Strip => ({
  length: strip.length - start,
  at: (index) => strip.at(index + start),
});

/** Rows under any titles, which fill one cell where the others fill more. */
function bodyRows(grid: Grid): number[] {
  const isTitle = (row: number) => tally(grid.cells(row), Boolean) === 1;
  const start = range(Math.min(grid.rows, 20)).find((row) => !isTitle(row)) ?? 0;
  return range(grid.rows).filter(
    (row) => row >= start && !(grid.cell(row, 0).startsWith("# ") && isTitle(row)),
  );
}

function columnsOf(grid: Grid, rows: number[], most = grid.width): Strip[] {
  return range(Math.min(grid.width, most))
    .filter((column) => rows.some((row) => grid.cell(row, column)))
    .map((column) => ({ length: rows.length, at: (index) => [rows[index], column] }));
}

function rowsOf(grid: Grid, rows: number[]): Strip[] {
  const first = range(grid.width).find((column) => rows.some((row) => grid.cell(row, column))) ?? 0;
  return rows.map((row) => ({
    length: grid.length(row) - first,
    at: (index) => [row, first + index],
  }));
}

/** Of sampled names: the share that repeat within a strip, and the share met in an earlier one. */
function recurrence(grid: Grid, strips: Strip[]): { within: number; across: number } {
  const sampled = evenSample(strips.length, 100).map((index) => strips[index]);
  const earlier = new Set<string>();
  let [within, across, count] = [0, 0, 0];
  for (const strip of sampled) {
    const names = cellsOf(grid, strip, SAMPLED_CELLS / sampled.length)
      .filter((cell) => !isBlank(cell))
      .map(nameKey);
    const own = new Set(names);
    within += names.length - own.size;
    across += tally(own, (name) => earlier.has(name));
    count += names.length;
    for (const name of own) earlier.add(name);
  }
  return { within: within / count, across: across / count };
}

/** Whether the strips open with labels: words that are no team in another strip. */
function areLabelled(grid: Grid, strips: Strip[]): boolean {
  const sampled = strips.slice(0, 50);
  const labels = sampled.map((strip) => nameKey(grid.cell(...strip.at(0))));
  const names = new Set(sampled.flatMap((strip) => cellsOf(grid, from(strip, 1)).map(nameKey)));
  const named = labels.filter(Boolean);
  return (
    new Set(named).size === named.length &&
    tally(named, (label) => names.has(label)) < Math.max(1, named.length / 3)
  );
}

/** The place that each position stands for, if a strip of numbers among the names gives it. */
function placesIn(grid: Grid, strip: Strip): number[] | undefined {
  const places = cellsOf(grid, strip).map(cellValue);
  const start = places[0] === 1 ? 0 : 1;
  const rising = places.every((place, at) => at <= start || place >= places[at - 1]);
  return places[start] === 1 && rising && places.length > 2 ? places : undefined;
}

/** Whether it is mostly names that recur from column to column, though a few look like results. */
export function hasNameLists(grid: Grid): boolean {
  const columns = columnsOf(grid, bodyRows(grid).slice(0, 5000), 100);
  const samples = columns.map((strip) => cellsOf(grid, strip, 50).filter(Boolean));
  const wordy = tally(samples.flat(), isText) > 0.55 * samples.flat().length;
  return columns.length > 1 && wordy && recurrence(grid, columns).across >= 0.25;
}

/**
 * Results in a spelling that is not read ("76.5 ± 0.5", "115 ms") would pass for names. They give
 * themselves away by filling whole columns beside a column of real names.
 */
export function refuseGarbledResults(grid: Grid): void {
  const rows = bodyRows(grid).slice(1, 200);
  const isMeant = (cell: string) => /^[-+(~≈<>$€£]? ?\d|^[🥇🥈🥉]/u.test(cell);
  const columns = columnsOf(grid, rows, 100);
  const meant = columns.filter((strip) => 2 * tally(cellsOf(grid, strip), isMeant) > strip.length);
  if (meant.length === columns.length) return;
  for (const strip of meant) {
    const cells = cellsOf(grid, strip);
    const at = cells.findIndex(isText);
    if (at < 0) continue;
    const { place, words } = grid.where(...strip.at(at));
    throw new InputError(`${grid.name}, ${words}: ${notAResult(cells[at])}`, { place });
  }
}

/** Of three or more strips, those that share no name with any other: remarks, not contests. */
function strangers(grid: Grid, strips: Strip[]): Set<Strip> {
  if (strips.length < 3 || strips.length * strips[0].length > SAMPLED_CELLS) return new Set();
  const names = strips.map((strip) => new Set(cellsOf(grid, strip).filter(Boolean).map(nameKey)));
  const holders = groupBy(
    names.flatMap((own) => [...own]),
    (name) => name,
  );
  const found = strips.filter((_, at) =>
    [...names[at]].every((name) => holders.get(name)?.length === 1),
  );
  return new Set(2 * found.length < strips.length ? found : []);
}

/** Undefined if names recur neither across columns nor across rows: then it is one list. */
export function guessListShape(grid: Grid): "name-columns" | "name-rows" | undefined {
  const rows = bodyRows(grid);
  const [columns, lines] = [
    columnsOf(grid, rows, MAX_CONTESTS),
    rowsOf(grid, rows.slice(0, MAX_CONTESTS)),
  ];
  if (columns.length < 2) return undefined;
  const [down, along] = [recurrence(grid, columns), recurrence(grid, lines)];
  if (rows.length === 1) {
    if (!grid.cells(rows[0]).some(isKnownHeading)) return "name-rows";
    throw fileError(grid.name, "the table has a header but no rows.");
  }
  const unlike =
    new Set(rows.slice(0, 50).map((row) => grid.cells(row).join())).size ===
    Math.min(50, rows.length);
  if (down.across === 0 && (along.across < 0.25 || (unlike && columns.length === 2)))
    return grid.cells(rows[0]).every(isContestTitle) ? "name-columns" : undefined;
  if (down.within !== along.within)
    return down.within < along.within ? "name-columns" : "name-rows";
  return areLabelled(grid, columns) || (!areLabelled(grid, lines) && rows.length > columns.length)
    ? "name-columns"
    : "name-rows";
}

function contestOf(
  grid: Grid,
  strip: Strip,
  name: string | undefined,
  places?: number[],
  nameAt = (index: number) => grid.cell(...strip.at(index)),
): Contest {
  const names: string[] = [];
  const indices: number[] = [];
  for (let index = 0; index < strip.length; index++) {
    // Where a table holds several lists, "Ash = Elm" is a tie.
    for (const team of name === undefined ? [nameAt(index)] : nameAt(index).split(" = ")) {
      if (!isBlank(team) && names.push(team)) indices.push(index);
    }
  }
  checkLimit(names.length, MAX_TEAMS, "teams", grid.name);
  const where = (row: number) => {
    const [line, column] = strip.at(indices[row]);
    return grid.where(line, grid.width > 1 ? column : undefined);
  };
  const values = Float64Array.from(indices, (index) => places?.[index] ?? index + 1);
  return {
    name,
    roster: { count: names.length, name: (row) => names[row], where },
    results: () => ({ values, look: "places", notes: [] }),
  };
}

export function readLists(
  grid: Grid,
  shape: "name-columns" | "name-rows",
  { header }: TableOptions,
): Interpreted & { header: boolean } {
  const rows = bodyRows(grid);
  const all = shape === "name-columns" ? columnsOf(grid, rows) : rowsOf(grid, rows);
  const wordy = all.length > 1 && cellsOf(grid, from(all[1], 1), 50).some(isText);
  const numbering = wordy ? placesIn(grid, all[0]) : undefined;
  const strips = all.slice(numbering ? 1 : 0);
  checkStandingsSize(1, strips.length, grid.name);
  const labelled = header
    ? header === "yes"
    : numbering
      ? numbering[0] !== 1
      : strips.length > 1 && areLabelled(grid, strips);

  const remarks = shape === "name-columns" ? strangers(grid, strips) : undefined;
  const contests = strips.map((strip, index): Contest => {
    const label = labelled ? cleanName(grid.cell(...strip.at(0))).replace(/:$/, "") : "";
    const name = label || (strips.length > 1 ? String(index + 1) : undefined);
    const leftOut = remarks?.has(strip) ? "it shares no team with the other columns" : undefined;
    return {
      ...contestOf(grid, from(strip, Number(labelled)), name, numbering?.slice(Number(labelled))),
      leftOut,
    };
  });
  const each = shape === "name-columns" ? "column" : "line";
  return {
    contests,
    header: labelled,
    notes: [{ text: `${grid.name}: each ${each} was read as a contest's teams, best first.` }],
  };
}

/** Lists set apart by empty lines, if they are contests: that is, if they share their teams. */
function blocksOf(grid: Grid, rows: number[], column: number): Strip[] | undefined {
  const starts = rows.flatMap((row, at) => (at === 0 || grid.afterGap(row) ? [at] : []));
  if (starts.length < 2 || starts.length > MAX_CONTESTS) return undefined;
  const blocks = starts
    .map(
      (start, at): Strip => ({
        length: (starts[at + 1] ?? rows.length) - start,
        at: (index) => [rows[start + index], column],
      }),
    )
    .filter(({ length }) => length > 1);
  return blocks.length > 1 && recurrence(grid, blocks).across >= 0.25 ? blocks : undefined;
}

/** One name a line. A comma in a line is then part of the name. */
export function readList(grid: Grid, { header }: TableOptions): Interpreted & { header: boolean } {
  const lineAt = (row: number) =>
    grid
      .cells(row)
      .filter(Boolean)
      .join(", ")
      .replace(/^[-*•] +/, "");
  const rows = range(grid.rows).filter((row) => !/^(#|\/\/) /.test(lineAt(row)));
  const column = Math.max(0, grid.cells(0).findIndex(Boolean));
  const listOf = (strip: Strip, name?: string) =>
    contestOf(grid, strip, name, undefined, (index) => lineAt(strip.at(index)[0]));

  const blocks = blocksOf(grid, rows, column);
  if (blocks) {
    const labelled = header ? header === "yes" : areLabelled(grid, blocks);
    const contests = blocks.map((block, index) =>
      listOf(
        from(block, Number(labelled)),
        labelled ? lineAt(block.at(0)[0]).replace(/:$/, "") : String(index + 1),
      ),
    );
    return {
      contests,
      header: labelled,
      notes: [
        { text: `${grid.name}: each block of lines was read as a contest's teams, best first.` },
      ],
    };
  }

  const isHeading = (at: number) => {
    const line = lineAt(rows[at]);
    const setApart =
      rows.length > at + 3 && grid.afterGap(rows[at + 1]) && !grid.afterGap(rows[at + 3]);
    const titled = isContestTitle(line) && !isContestTitle(lineAt(rows[at + 1]));
    return (
      setApart ||
      titled ||
      line.endsWith(":") ||
      line.split(", ").every(isKnownHeading) ||
      isBareTeamHeading(line) ||
      (line.length > 2 &&
        isText(line) &&
        nameKey(line) === nameKey(withoutExtension(baseName(grid.name))))
    );
  };
  let start = header === "yes" ? 1 : 0;
  while (!header && start < Math.min(3, rows.length - 1) && isHeading(start)) start++;
  const notes: Note[] =
    start === 0
      ? []
      : [
          {
            text: `${grid.name}: ${quote(lineAt(rows[start - 1]))} was read as a heading, not a team.`,
          },
        ];
  const strip: Strip = {
    length: Math.max(0, rows.length - start),
    at: (index) => [rows[start + index], column],
  };
  return { contests: [listOf(strip)], header: start > 0, notes };
}
