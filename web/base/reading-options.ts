// The settings that say how the input is read: the user's patches to what would be guessed.
import {
  type Check,
  checkFields,
  isNames,
  isRecord,
  isText,
  must,
  names,
  oneOf,
  whole,
  yesOrNo,
} from "./checks.ts";

export const READING_CHOICES = {
  permutations: ["orders", "places"],
  encoding: ["utf-8", "utf-16le", "utf-16be", "windows-1251", "windows-1252"],
  compileErrors: ["free", "count"],
  rounding: ["down", "up", "nearest", "total"],
  shape: ["wide", "transposed", "long", "single", "name-columns", "name-rows"],
  header: ["yes", "no"],
  sections: ["yes", "no"],
  decimal: ["point", "comma"],
  zero: ["absent", "result"],
  mark: ["absent", "last"],
  repeats: ["error", "best", "first"],
} as const;

type Choice<Key extends keyof typeof READING_CHOICES> = (typeof READING_CHOICES)[Key][number];

/** Separators that go by a word. "spaces" and "gaps" (tabs, or two spaces or more) are alignment. */
export const SEPARATORS: Readonly<Record<string, string>> = {
  comma: ",",
  semicolon: ";",
  tab: "\t",
  bar: "|",
  spaces: "spaces",
  gaps: "gaps",
};

/**
 * Patches for one file or table. Columns go by their headings or letters, and rows by the line or
 * row number that messages give.
 */
export interface TableOptions {
  /** Such as "csv", "aligned", "name-lines", "lines", "markdown", "html" or "contest". */
  format?: string;
  /** Any label of the WHATWG Encoding Standard, such as "windows-1250" or "gbk". */
  encoding?: string;
  /** One character, or "comma", "semicolon", "tab", "bar", "spaces" or "gaps". */
  separator?: string;
  /** Whether it holds several tables, under or beside each other. */
  sections?: Choice<"sections">;
  shape?: Choice<"shape">;
  /** Whether a row holds headings. */
  header?: Choice<"header">;
  /** The row that does. */
  headerRow?: number;
  /** Rows to pass over. */
  skipRows?: number[];
  /** Rows to read, though they look like titles or totals. */
  useRows?: number[];
  /** The decimal mark, for numbers such as 1,234 that could be read either way. */
  decimal?: Choice<"decimal">;
  /** Whether 0 marks an absence. */
  zero?: Choice<"zero">;
  /** The columns that together name a team. */
  names?: string[];
  /** In a long table, the column that names the contest. */
  contestColumn?: string;
  /** In a long table or a table of one contest, the column that holds the result. */
  resultColumn?: string;
  /** Columns that decide, in turn, between equal results. In a wide table: those to their left. */
  tieBreaks?: string[];
  /** Columns whose marks, such as DSQ, override the result beside them. */
  statusColumns?: string[];
  /** New text for cells, by column letters and row number: { B7: "70" }. */
  cells?: Record<string, string>;
  /** New text for lines of the file, by number, put in before it is read: { 12: "Ash,3" }. */
  lines?: Record<string, string>;
  /** In a lookup table, the column that the results refer to. */
  key?: string;
  /** For a log of runs: the minutes that a rejected run costs. */
  penalty?: number;
  /** For a log of runs: how seconds become minutes. */
  rounding?: Choice<"rounding">;
  /** For a log of runs: whether a compile error costs the penalty. */
  compileErrors?: Choice<"compileErrors">;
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
  /** Contests that count towards ratings and fidelity, but are in no cup. */
  bar?: string[];
  /** Take the likeliest reading, with doubts, where a question would be asked. */
  guess?: boolean;
  /** Leave these teams out. */
  skipTeams?: string[];
  /** Rows with these names are teams, though they look like totals. */
  useTeams?: string[];
  /** What a word or number among the results means. */
  marks?: Record<string, Choice<"mark">>;
  /** A team listed twice in one contest is an "error" (default), or its "best" or "first" counts. */
  repeats?: Choice<"repeats">;
  /** Only the rows in which each of these columns, perhaps of a lookup table, has one of its values. */
  where?: Record<string, string[]>;
  /** Whether rows of numbers list teams from first to last (default) or give each team's place. */
  permutations?: Choice<"permutations">;
  /** Groups of spellings that are one team. */
  merge?: string[][];
  /** Merge names that differ only in punctuation, accents, word order, a date or one slip in a long word. */
  mergeSimilar?: boolean;
  /** Patches by file or table name; "*" is every table. */
  tables?: Record<string, TableOptions>;
  /** How the files were read when a project was saved. It stands in for every guess about them. */
  recipe?: object;
}

export const NAME_LISTS = ["only", "skip", "use", "lower", "higher", "require", "bar"] as const;
export type NameList = (typeof NAME_LISTS)[number];

const recordOf = (test: (value: unknown, key: string) => unknown, wanted: string) =>
  must(
    (value) => isRecord(value) && Object.entries(value).every(([key, each]) => test(each, key)),
    wanted,
  );
const rows = must(
  (value) => Array.isArray(value) && !value.some(whole(0)),
  "a list of row numbers",
);

const TABLE_CHECKS: Record<keyof TableOptions, Check> = {
  format: must(isText, "the name of a format"),
  encoding: must(isText, "the label of an encoding"),
  separator: must(
    (value) => isText(value) && (Object.hasOwn(SEPARATORS, value) || /^[\t -!#-~]$/.test(value)),
    `one plain character, or one of ${Object.keys(SEPARATORS).join(", ")}`,
  ),
  sections: oneOf(READING_CHOICES.sections),
  shape: oneOf(READING_CHOICES.shape),
  header: oneOf(READING_CHOICES.header),
  headerRow: whole(0),
  skipRows: rows,
  useRows: rows,
  decimal: oneOf(READING_CHOICES.decimal),
  zero: oneOf(READING_CHOICES.zero),
  names: must((value) => isNames(value) && value.length > 0, "one or more headings"),
  contestColumn: must(isText, "a heading"),
  resultColumn: must(isText, "a heading"),
  tieBreaks: names,
  statusColumns: names,
  cells: recordOf(
    (text, key) => isText(text) && /^[A-Z]{1,4}[1-9]\d*$/.test(key),
    'texts by cell, such as { B7: "70" }',
  ),
  lines: recordOf(
    (text, key) => isText(text) && /^[1-9]\d*$/.test(key),
    'texts by line number, such as { 12: "Ash,3" }',
  ),
  key: must(isText, "a heading"),
  penalty: whole(0),
  rounding: oneOf(READING_CHOICES.rounding),
  compileErrors: oneOf(READING_CHOICES.compileErrors),
};

export const READING_CHECKS: Record<keyof ReadingOptions, Check> = {
  only: names,
  skip: names,
  use: names,
  lower: names,
  higher: names,
  require: names,
  bar: names,
  guess: yesOrNo,
  skipTeams: names,
  useTeams: names,
  marks: recordOf((mark) => !oneOf(READING_CHOICES.mark)(mark), "absent or last for each word"),
  repeats: oneOf(READING_CHOICES.repeats),
  where: recordOf(isNames, "lists of values by column"),
  permutations: oneOf(READING_CHOICES.permutations),
  merge: must(
    (value) => Array.isArray(value) && value.every((group) => isNames(group) && group.length > 1),
    "groups of two or more names",
  ),
  mergeSimilar: yesOrNo,
  tables: recordOf(isRecord, "settings by table name"),
  recipe: must(isRecord, "the recipe of a project"),
};

export function checkTables({ tables = {} }: ReadingOptions): void {
  for (const table of Object.values(tables)) checkFields(table, TABLE_CHECKS);
}

/** A name leaves each list when it joins one of these. */
const OPPOSITES = {
  only: [],
  skip: ["only", "use", "require"],
  use: ["skip"],
  lower: ["higher"],
  higher: ["lower"],
  require: ["skip", "bar"],
  bar: ["require"],
  skipTeams: ["useTeams"],
  useTeams: ["skipTeams"],
} as const;

function grown<T>(items: T[] = [], added: T[] = [], leaving: T[] = []): T[] {
  const gone = new Set(leaving);
  return [...new Set([...items.filter((item) => !gone.has(item)), ...added])];
}

/** One table's patch with another on top. */
export function withTableChange(table: TableOptions = {}, change: TableOptions): TableOptions {
  const next = { ...table, ...change };
  if (change.skipRows || change.useRows) {
    next.skipRows = grown(table.skipRows, change.skipRows, change.useRows);
    next.useRows = grown(table.useRows, change.useRows, change.skipRows);
  }
  if (change.cells) next.cells = { ...table.cells, ...change.cells };
  if (change.lines) next.lines = { ...table.lines, ...change.lines };
  if (change.header === "no") delete next.headerRow;
  else if (change.headerRow !== undefined) delete next.header;
  return next;
}

/** The settings that a change adds to, where others it replaces. */
export function withReadingChange(options: ReadingOptions, change: ReadingOptions): ReadingOptions {
  const next: ReadingOptions = {
    merge: [...(options.merge ?? []), ...(change.merge ?? [])],
    marks: { ...options.marks, ...change.marks },
    where: { ...options.where, ...change.where },
    tables: Object.fromEntries([
      ...Object.entries(options.tables ?? {}),
      ...Object.entries(change.tables ?? {}).map(([name, table]) => [
        name,
        withTableChange(options.tables?.[name], table),
      ]),
    ]),
  };
  for (const key of [...NAME_LISTS, "skipTeams", "useTeams"] as const) {
    const leaving = OPPOSITES[key].flatMap((other) => change[other] ?? []);
    next[key] = grown(options[key], change[key], leaving);
  }
  return next;
}

/** What the `separator` setting calls a character, if it has a word for it. */
export const separatorWord = (separator?: string) =>
  Object.keys(SEPARATORS).find((word) => SEPARATORS[word] === separator);
