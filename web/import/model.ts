// What readers take and give.
import type { InputError, Note } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Choice } from "../base/options.ts";
import type { TableOptions } from "../base/reading-options.ts";
import type { Part, Roster } from "./format.ts";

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
