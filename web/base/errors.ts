// What goes back to the user when something is wrong or doubtful.
import type { Options } from "./option-table.ts";

/** A change of settings that would settle a doubt or get past a fault. */
export interface Remedy {
  label: string;
  change: Options;
}

export const SEARCH: Remedy = {
  label: "Search for a good cup instead",
  change: { method: "search" },
};

export interface Note {
  text: string;
  /** Set if it may change the answer, so that the user should look. */
  doubt?: boolean;
  remedies?: Remedy[];
  /** The open decision that it tells of, if it is one. */
  question?: Question;
}

/** An open decision about the input, on which the answer depends. */
export interface Question {
  text: string;
  table: string;
  /** The first values of the column or row in question. */
  values: string[];
  choices: Remedy[];
  /** An index into `choices`. */
  likeliest: number;
}

export interface Location {
  /** The file's name, followed by the sheet or table where it has several. */
  table: string;
  /** From 1: the line of a text, or the row of a sheet or of an HTML table. */
  line?: number;
  /** From 1. */
  column?: number;
}

export interface FaultDetails {
  place?: Location;
  /** The text before, at and after the fault, where there is no table to show it in. */
  excerpt?: [string, string, string];
  remedies?: Remedy[];
  /**
   * Nothing is wrong, but the work would take more than about a minute ("too-long"), or the answer
   * depends on `questions` ("question").
   */
  kind?: "too-long" | "question";
  questions?: Question[];
}

/** Bad input or bad usage. Its message is written for the user. */
export class InputError extends Error {
  override name = "InputError";
  readonly details: FaultDetails;

  constructor(message: string, details: FaultDetails = {}) {
    super(message);
    this.details = details;
  }
}

/** A fault in a file, at a line of it if one is given. */
export function fileError(table: string, cause: string, line?: number): InputError {
  const where = line === undefined ? table : `${table}, line ${line}`;
  return new InputError(`${where}: ${cause}`, { place: { table, line } });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
