// A deciding column of a contest in use, whose scale is to be guessed.
import { quote } from "../../base/words.ts";
import type { Column } from "../apply/contests.ts";
import type { Entry } from "../entries.ts";
import type { Scale } from "../recipe.ts";

export interface Subject {
  entry: Entry;
  column: Column;
  /** From 0: its turn to decide. */
  turn: number;
  saved?: Scale;
  scale: Scale;
  values: Float64Array;
  /** Those read from the same column of a long table, or of tables laid out alike. */
  family: Subject[];
}

export const tableOf = ({ entry }: Subject) => entry.draft.table;
export const nameOf = ({ entry, column, turn }: Subject) =>
  quote(turn > 0 ? column.heading : entry.name);
