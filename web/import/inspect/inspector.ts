// Answers the page's questions about the input as it was read: any window of a table, with the role
// of each row and column, its teams and its filters. The page never holds more than it shows.
import { groupBy, lowerBound, range } from "../../base/arrays.ts";
import type { Location } from "../../base/errors.ts";
import type { Options } from "../../base/options.ts";
import { shorten } from "../../base/words.ts";
import { searchKey } from "../apply/teams.ts";
import { LAST } from "../formats/format.ts";
import { cellAddress, columnLetters } from "../grid/grid.ts";
import type { Draft } from "../guess/tables.ts";
import { filtersOf } from "../recipe/checks.ts";
import type { Entry } from "../recipe/entries.ts";
import type { Better } from "../recipe/recipe.ts";
import { faultOf } from "../recipe/table.ts";
import { type Anchor, follow } from "./anchors.ts";
import type { State } from "./reading.ts";

export type ColumnRole = "name" | "contest" | "result" | "tie-break" | "status" | "team" | "unused";
export type RowRole = "header" | "team" | "contest" | "passed" | "filtered";

/** For a row or column that holds a contest, or decides some. */
interface Deciding {
  /** What `skip`, `use`, `lower` and `higher` call it. */
  contest?: string;
  used?: boolean;
  better?: Better;
}

export interface TableWindow {
  /** Of the whole table. */
  size: [rows: number, columns: number];
  /** False if the format gives places, which are shown as a row for each team. */
  isGrid: boolean;
  columns: ({ index: number; letters: string; heading: string; role: ColumnRole } & Deciding)[];
  rows: ({ index: number; line: number; role: RowRole; cells: string[] } & Deciding)[];
}

/** As `lines` can replace it. */
export interface FaultyLine {
  file: string;
  number: number;
  text: string;
}

const LONGEST_CELL = 500;
const BATCH = 20_000;

const between = (start: number, count: number, end: number) =>
  range(Math.max(0, Math.min(count, end - start))).map((step) => start + step);

function indexIn(rows: Uint32Array, row: number): number {
  const low = lowerBound(rows, row);
  return rows[low] === row ? low : -1;
}

export class Inspector {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  follow(options: Options, known: Anchor[]) {
    return follow(this.#state, options, known);
  }

  /** Rows and columns go by index from 0. Undefined if the file could not be cut into cells. */
  window(
    table: string,
    top: number,
    height: number,
    left: number,
    width: number,
  ): TableWindow | undefined {
    const draft = this.#draft(table);
    const grid = draft?.table.grid;
    if (!draft || !grid)
      return draft?.contests.length ? this.#finished(draft, top, height, left, width) : undefined;
    const entries = this.#state.entries.filter((entry) => entry.draft === draft);
    const columns = between(left, width, grid.width);
    return {
      size: [grid.rows, grid.width],
      isGrid: true,
      columns: columns.map((index) => ({
        index,
        letters: columnLetters(grid.offset + index),
        heading: draft.whole?.headings()[index] ?? "",
        ...this.#column(draft, entries, index),
      })),
      rows: between(top, height, grid.rows).map((index) => ({
        index,
        line: grid.line(index),
        cells: columns.map((column) => shorten(grid.cell(index, column), LONGEST_CELL)),
        ...this.#row(draft, entries, index),
      })),
    };
  }

  /** What the settings call the contests that these columns hold or decide, in all of the tables. */
  contestsIn(tables: string[], columns: number[]): string[][] {
    const { drafts, entries } = this.#state;
    const byDraft = groupBy(entries, ({ draft }) => draft);
    const asked = drafts.filter(({ table }) => tables.includes(table.name));
    const namesIn = (draft: Draft, index: number) => {
      const own = byDraft.get(draft) ?? [];
      const { role, contest } = this.#column(draft, own, index);
      // A heading would reach other tables too.
      const isLong = role === "result" && draft.layout?.shape === "long";
      return isLong && byDraft.size > 1 ? own.map(({ name }) => name) : (contest ?? []);
    };
    return columns.map((index) => [...new Set(asked.flatMap((draft) => namesIn(draft, index)))]);
  }

  /** The line of text that is at fault, unless a cell is. */
  faultyLine({ table: name, line: number, column }: Location): FaultyLine | undefined {
    const { file, grid } = this.#draft(name)?.table ?? {};
    const source = this.#state.files.find((each) => each.source.name === file)?.source;
    if (!source || !number || (grid && (column || grid.unit !== "line"))) return undefined;
    const text = source.text().split("\n", number)[number - 1];
    return text === undefined ? undefined : { file: source.name, number, text };
  }

  /** The index of the row at a line, or of the next one. */
  rowAt(table: string, line: number): number {
    return this.#draft(table)?.table.grid?.rowAt(line) ?? line - 1;
  }

  /** The first row that a filter leaves, unless that is among the `near` first anyway. */
  firstFiltered(table: string, near: number): number | undefined {
    const { frame, whole } = this.#draft(table) ?? {};
    const first = frame?.rows[0] ?? 0;
    return first >= near && first !== whole?.rows[0] ? first : undefined;
  }

  /** Every row of a table, with the user's edits. */
  *cells(table: string): Generator<string[]> {
    const grid = this.#draft(table)?.table.grid;
    for (let row = 0; grid && row < grid.rows; row++) yield grid.cells(row);
    for (let top = 0; !grid; top += BATCH) {
      const rows = this.window(table, top, BATCH, 0, Infinity)?.rows ?? [];
      if (rows.length === 0) return;
      for (const { cells } of rows) yield cells;
    }
  }

  /** The first teams that the text finds, with those that were left out. */
  teams(query: string, most: number): string[] {
    const teams = this.#state.read?.applied.teams;
    const [matches, found] = [teams?.matcher(query), [] as string[]];
    for (let team = 0; teams && team < teams.count && found.length < most; team++)
      if (matches?.(team)) found.push(teams.name(team));
    return found;
  }

  /** The columns that `where` can take. */
  filterColumns(): string[] {
    return [...filtersOf(this.#state.drafts).keys()];
  }

  /** The first of a column's values that hold the text. */
  filterValues(column: string, query: string, most: number): string[] {
    const values = filtersOf(this.#state.drafts).get(column)?.() ?? [];
    return values.filter((value) => searchKey(value).includes(searchKey(query))).slice(0, most);
  }

  #draft(name: string): Draft | undefined {
    return this.#state.drafts.find(({ table }) => table.name === name);
  }

  #deciding(entry: Entry | undefined, turn = 0, contest = entry?.name): Deciding {
    return entry
      ? { contest, used: entry.used, better: this.#state.scales.get(entry)?.[turn]?.better }
      : {};
  }

  #column(
    { layout, whole }: Draft,
    entries: Entry[],
    index: number,
  ): { role: ColumnRole } & Deciding {
    if (!layout || !whole) return { role: "unused" };
    const { shape, names, contest, results, status, passed } = layout;
    if (contest.includes(index)) return { role: "contest" };
    if (shape === "transposed" || shape === "name-rows")
      return { role: passed.includes(index) ? "unused" : "team" };
    if (names.includes(index))
      return {
        role: "name",
        ...(shape === "name-columns" && this.#deciding(entries[names.indexOf(index)])),
      };
    const chain = results.findIndex((columns) => columns.includes(index));
    if (chain < 0) return { role: status.includes(index) ? "status" : "unused" };
    const turn = results[chain].indexOf(index);
    const entry =
      shape === "wide" ? entries[chain] : (entries.find(({ used }) => used) ?? entries[0]);
    const name =
      turn > 0 || shape === "long" ? whole.written(index) || draftName(entry) : entry?.name;
    return { role: turn > 0 ? "tie-break" : "result", ...this.#deciding(entry, turn, name) };
  }

  #row(
    { layout, whole, frame }: Draft,
    entries: Entry[],
    index: number,
  ): { role: RowRole } & Deciding {
    if (!whole) return { role: "team" };
    if (whole.grid.line(index) === whole.recipe.header) return { role: "header" };
    const at = indexIn((frame ?? whole).rows, index);
    if (at < 0) return { role: indexIn(whole.rows, index) < 0 ? "passed" : "filtered" };
    const isContest = layout?.shape === "transposed" || layout?.shape === "name-rows";
    return isContest ? { role: "contest", ...this.#deciding(entries[at]) } : { role: "team" };
  }

  #finished(draft: Draft, top: number, height: number, left: number, width: number): TableWindow {
    const [{ roster }] = draft.contests;
    const entries = this.#state.entries.filter(
      (entry) => entry.draft === draft && entry.contest.roster === roster,
    );
    const columns = between(left, width, entries.length + 1);
    const places = columns.map((index) =>
      index > 0 ? placesIfAny(entries[index - 1]) : undefined,
    );
    const edits = draft.table.patch.cells;
    const write = (place = Number.NaN) =>
      Number.isNaN(place) ? "" : place === LAST ? "last" : String(place);
    return {
      size: [roster.count, entries.length + 1],
      isGrid: false,
      columns: columns.map((index) => ({
        index,
        letters: columnLetters(index),
        ...(index === 0
          ? { heading: "Team", role: "name" }
          : {
              heading: entries[index - 1].name,
              role: "result",
              ...this.#deciding(entries[index - 1]),
            }),
      })),
      rows: between(top, height, roster.count).map((index) => ({
        index,
        line: index + 1,
        role: "team",
        cells: columns.map((column, at) =>
          column === 0
            ? shorten(roster.name(index), LONGEST_CELL)
            : (edits?.[cellAddress(column + 1, index + 1)] ?? write(places[at]?.[index])),
        ),
      })),
    };
  }
}

/** Without the edits, so that a faulty one hides no other place. A contest at fault has none to show. */
function placesIfAny({ contest }: Entry): ArrayLike<number> | undefined {
  try {
    return (contest.unedited ?? contest.places)?.();
  } catch (error) {
    faultOf(error);
    return undefined;
  }
}

const draftName = (entry?: Entry) => entry?.draft.table.name;
