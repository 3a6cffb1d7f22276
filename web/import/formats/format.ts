// What a format takes and gives. It turns bytes into grids, or into finished contests.
import type { InputError, Location, Note } from "../../base/errors.ts";
import type { Input } from "../../base/input.ts";
import type { Choice, Options } from "../../base/options.ts";
import type { Standings } from "../../base/standings.ts";
import type { Grid } from "../grid/grid.ts";
import type { Scanner } from "./scanner.ts";

/** An input as a format sees it. */
export interface Source extends Input {
  /** The start of text(), enough to know a format by. It costs nothing for a large file. */
  head(): string;
  /** Decoded, with every line end a "\n". */
  text(): string;
  /** Whether the option `lines` has changed its text, so that its bytes do not say it. */
  isEdited: boolean;
  /** Undefined if the text does not open like JSON. */
  json(): unknown;
  /** The other inputs. */
  siblings(): Source[];
  /** Every input of the reading: a key for what is worked out once for them all. */
  all: readonly Source[];
  options: Options;
  solver: Scanner;
  /** At a line, if one is given. */
  fault(cause: string, line?: number): InputError;
  /** To be called now and then with the part read, from 0 to 1. */
  report(done: number): void;
}

/** The teams of one contest, or of several that share their rows. */
export interface Roster {
  count: number;
  name(row: number): string;
  /** For a list of one contest's teams, where a repeated name is a mistake: where a row stands. */
  where?(row: number): { place: Location; words: string };
}

/** In a contest's values: took no part, and took part but ties for last. */
export const ABSENT = Number.NaN;
export const LAST = Number.POSITIVE_INFINITY;

export interface FinishedContest {
  /** Without one, the contest goes by its file's or sheet's name. */
  name?: string;
  roster: Roster;
  /** By row of the roster. Lower is better, and equal numbers tie. */
  places(): ArrayLike<number>;
  /** The places before the user's edits, if there are any. */
  unedited?(): ArrayLike<number>;
}

interface PartBase {
  /** The sheet's or table's name, in a file that may have several. */
  title?: string;
  /** A closer name than its reader's, such as TSV for CSV. */
  format?: string;
  /** Why it is not used unless the user asks. */
  leftOut?: string;
  notes?: Note[];
}

/** Cells, whose shape is worked out in guess/. */
export interface GridPart extends PartBase {
  grid: Grid;
  /** The headings of columns that, by the format, sum up others. */
  summaries?: string[];
  /** By heading: which way is better, where the format says so. */
  better?: ReadonlyMap<string, "lower" | "higher">;
}

/** Contests, from a format that says what they are. */
export interface FinishedPart extends PartBase {
  contests: FinishedContest[];
  /** All of them at once, where they are strict and need no further work. */
  strict?: Standings;
  /** Set if rows of numbers can be read as orders or as places. */
  permutations?: Choice<"permutations">;
}

export type Part = GridPart | FinishedPart;

export interface Format {
  /** What the `format` setting calls it. */
  id: string;
  name: string;
  /** Undefined if the source is not in this format; an InputError if it is, but faulty. */
  read(source: Source): Part[] | undefined | Promise<Part[] | undefined>;
}
