// What readers take and give.
import type { InputError, Location, Note } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Choice, Options } from "../base/options.ts";
import type { TableOptions } from "../base/reading-options.ts";
import type { Standings } from "../base/standings.ts";
import type { Grid } from "./grid.ts";
import type { Scanner } from "./scanner.ts";

/** An input as a reader sees it. */
export interface Source extends Input {
  /** Decoded, with every line end a "\n". */
  text(): string;
  /** Undefined if the text does not open like JSON. */
  json(): unknown;
  /** The encoding of text(), once that has been called. */
  encoding?: Choice<"encoding">;
  /** The other inputs. */
  siblings(): Source[];
  options: Options;
  solver: Scanner;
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

export type Better = "lower" | "higher";

/**
 * What a contest's values look like. "whole" numbers could be places or scores, and "counts" are
 * whole numbers that cannot be places. An "order" is best first by the format's own definition.
 */
export type Look = "order" | "places" | "times" | "whole" | "counts" | "scores";

export interface Results {
  /** By row of the roster. */
  values: ArrayLike<number>;
  look: Look;
  notes: Note[];
}

export interface Contest {
  /** Without one, the contest goes by its file's or sheet's name. */
  name?: string;
  /** Of the column that holds its results. */
  heading?: string;
  roster: Roster;
  /** Throws an InputError at a cell that is not a result. */
  results(): Results;
  /** Why it is not used unless the user asks, as in "Left out Total: it ...". */
  leftOut?: string;
}

interface PartBase {
  /** The sheet's or table's name, in a file that may have several. */
  title?: string;
  /** A closer name than its reader's, such as TSV for CSV. */
  format?: string;
  /** Why it is not used unless the user asks. */
  aside?: string;
  notes?: Note[];
}

/** Cells, whose shape is worked out in table/. */
export interface GridPart extends PartBase {
  grid: Grid;
}

/** Contests, from a format that says what they are. */
export interface ReadyPart extends PartBase {
  contests: Contest[];
  /** All of them at once, where they are strict and need no further work. */
  strict?: Standings;
  /** Set if rows of numbers can be read as orders or as places. */
  permutations?: Choice<"permutations">;
}

export type Part = GridPart | ReadyPart;

export interface Format {
  name: string;
  /** Undefined if the source is not in this format; an InputError if it is, but faulty. */
  read(source: Source): Part[] | undefined | Promise<Part[] | undefined>;
}

/** How a grid was read. */
export interface Layout {
  shape: Choice<"shape">;
  header: boolean;
  headings: string[];
  names: string[];
  contestColumn?: string;
  resultColumn?: string;
}

export interface Interpreted {
  contests: Contest[];
  notes: Note[];
  layout?: Layout;
}

/** One part of one file, on its way to being used. */
export interface Table extends Interpreted {
  /** Unique: the file's name, and the part's title if the file has several. */
  name: string;
  file: string;
  /** Set if the file has several. */
  title?: string;
  format: string;
  encoding?: Choice<"encoding">;
  settings: TableOptions;
  part?: Part;
  skipped: boolean;
  aside?: string;
  fault?: InputError;
}

/** Files that have been cut into cells, by input and encoding. */
export type ReadCache = WeakMap<Input, { encodingAsked?: string; file: ReadFile }>;

export interface ReadFile {
  format: string;
  encoding?: Choice<"encoding">;
  parts: Part[];
}
