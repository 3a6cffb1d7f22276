// The settings that say how the input is read: the user's changes to what would be guessed.
import {
  type Check,
  checkFields,
  isNames,
  isRecord,
  isText,
  must,
  names,
  oneOf,
} from "./checks.ts";

export const READING_CHOICES = {
  permutations: ["orders", "places"],
  encoding: ["utf-8", "utf-16le", "utf-16be", "windows-1251", "windows-1252"],
  shape: ["wide", "transposed", "long", "single", "name-columns", "name-rows"],
  header: ["yes", "no"],
  decimal: ["point", "comma"],
} as const;

type Choice<Key extends keyof typeof READING_CHOICES> = (typeof READING_CHOICES)[Key][number];

/** Overrides for what is guessed about one file or table. Columns go by their headings. */
export interface TableOptions {
  encoding?: Choice<"encoding">;
  shape?: Choice<"shape">;
  /** Whether the first row holds headings. */
  header?: Choice<"header">;
  /** The decimal mark, for numbers such as 1,234 that could be read either way. */
  decimal?: Choice<"decimal">;
  /** The columns that together name a team. */
  names?: string[];
  /** In a long table, the column that names the contest. */
  contestColumn?: string;
  /** In a long table or a table of one contest, the column that holds the result. */
  resultColumn?: string;
}

export interface ReadingOptions {
  /** Use these contests, columns or files, and no others. */
  only?: string[];
  /** Leave these contests, columns or files out. */
  skip?: string[];
  /** Use these too, though they look like totals or metadata. */
  use?: string[];
  /** Contests in which a lower value is better. */
  lower?: string[];
  /** Contests in which a higher value is better. */
  higher?: string[];
  /** Contests that every cup must hold. */
  require?: string[];
  /** Whether rows of numbers list teams from first to last (default) or give each team's place. */
  permutations?: Choice<"permutations">;
  /** Groups of spellings that are one team. */
  merge?: string[][];
  /** Merge every near match that would be offered. */
  mergeSimilar?: boolean;
  /** Overrides by file or table name; "*" is every table. */
  tables?: Record<string, TableOptions>;
}

export const NAME_LISTS = ["only", "skip", "use", "lower", "higher", "require"] as const;
export type NameList = (typeof NAME_LISTS)[number];

const TABLE_CHECKS: Record<keyof TableOptions, Check> = {
  encoding: oneOf(READING_CHOICES.encoding),
  shape: oneOf(READING_CHOICES.shape),
  header: oneOf(READING_CHOICES.header),
  decimal: oneOf(READING_CHOICES.decimal),
  names: must((value) => isNames(value) && value.length > 0, "one or more headings"),
  contestColumn: must(isText, "a heading"),
  resultColumn: must(isText, "a heading"),
};

export const READING_CHECKS: Record<keyof ReadingOptions, Check> = {
  only: names,
  skip: names,
  use: names,
  lower: names,
  higher: names,
  require: names,
  permutations: oneOf(READING_CHOICES.permutations),
  merge: must(
    (value) => Array.isArray(value) && value.every((group) => isNames(group) && group.length > 1),
    "groups of two or more names",
  ),
  mergeSimilar: must((value) => typeof value === "boolean", "true or false"),
  tables: must(
    (value) => isRecord(value) && Object.values(value).every(isRecord),
    "settings by table name",
  ),
};

export function checkTables({ tables = {} }: ReadingOptions): void {
  for (const table of Object.values(tables)) checkFields(table, TABLE_CHECKS);
}

/** A name leaves each list when it joins one of these. */
const OPPOSITES: Record<NameList, NameList[]> = {
  only: [],
  skip: ["only", "use", "require"],
  use: ["skip"],
  lower: ["higher"],
  higher: ["lower"],
  require: ["skip"],
};

/** The settings that a change adds to, where others it replaces. */
export function withReadingChange(options: ReadingOptions, change: ReadingOptions): ReadingOptions {
  const next: ReadingOptions = {};
  for (const key of NAME_LISTS) {
    const leaving = OPPOSITES[key].flatMap((other) => change[other] ?? []);
    const kept = (options[key] ?? []).filter((name) => !leaving.includes(name));
    next[key] = [...new Set([...kept, ...(change[key] ?? [])])];
  }
  next.merge = [...(options.merge ?? []), ...(change.merge ?? [])];
  next.tables = { ...options.tables };
  for (const [name, table] of Object.entries(change.tables ?? {})) {
    next.tables[name] = { ...options.tables?.[name], ...table };
  }
  return next;
}
