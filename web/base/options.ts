// Every setting, as the library, the command, the page and a project file share it.
import { InputError } from "./errors.ts";
import { list, quote } from "./words.ts";

export const CHOICES = {
  absent: ["skip", "last", "drop"],
  rankBy: ["share", "count"],
  method: ["auto", "exhaustive", "search"],
  permutations: ["orders", "places"],
  encoding: ["utf-8", "utf-16le", "utf-16be", "windows-1251", "windows-1252"],
  shape: ["wide", "transposed", "long", "single", "name-columns", "name-rows"],
  header: ["yes", "no"],
  decimal: ["point", "comma"],
} as const;

export type Choice<Key extends keyof typeof CHOICES> = (typeof CHOICES)[Key][number];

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

export interface Options {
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
  /** Contests in a cup: 3 by default. */
  size?: number;
  /** What an absence means: "skip" its pairs (default), tie for "last", or "drop" the team. */
  absent?: Choice<"absent">;
  /** Order cups by boredom ÷ pairs ("share", default) or by boredom alone ("count"). */
  rankBy?: Choice<"rankBy">;
  /** Whether rows of numbers list teams from first to last (default) or give each team's place. */
  permutations?: Choice<"permutations">;
  /** Groups of spellings that are one team. */
  merge?: string[][];
  /** Merge every near match that would be offered. */
  mergeSimilar?: boolean;
  /** Overrides by file or table name; "*" is every table. */
  tables?: Record<string, TableOptions>;
  /** "auto" (default) refuses work of more than about a minute; the others go ahead. */
  method?: Choice<"method">;
  /** Rounds of resampling the teams: none by default. */
  resample?: number;
  /** For the search and the resampling: 1 by default. */
  seed?: number;
  /** List only the first so many cups. */
  top?: number;
}

export const DEFAULT_SIZE = 3;
export const DEFAULT_SEED = 1;

export const NAME_LISTS = ["only", "skip", "use", "lower", "higher", "require"] as const;
export type NameList = (typeof NAME_LISTS)[number];

/** What a value must be, if it is not that. */
type Check = (value: unknown) => string | undefined;

const isText = (value: unknown) => typeof value === "string";
const isNames = (value: unknown) => Array.isArray(value) && value.every(isText);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const must =
  (test: (value: unknown) => boolean, wanted: string): Check =>
  (value) =>
    test(value) ? undefined : wanted;
const names = must(isNames, "a list of names");
const oneOf = (key: keyof typeof CHOICES) =>
  must(
    (value) => CHOICES[key].some((choice) => choice === value),
    `one of ${CHOICES[key].join(", ")}`,
  );
const whole = (least: number, most = Infinity) =>
  must(
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    `a whole number from ${least} ${most === Infinity ? "up" : `to ${most}`}`,
  );

const TABLE_CHECKS: Record<keyof TableOptions, Check> = {
  encoding: oneOf("encoding"),
  shape: oneOf("shape"),
  header: oneOf("header"),
  decimal: oneOf("decimal"),
  names: must((value) => isNames(value) && value.length > 0, "one or more headings"),
  contestColumn: must(isText, "a heading"),
  resultColumn: must(isText, "a heading"),
};

const CHECKS: Record<keyof Options, Check> = {
  only: names,
  skip: names,
  use: names,
  lower: names,
  higher: names,
  require: names,
  size: whole(2),
  absent: oneOf("absent"),
  rankBy: oneOf("rankBy"),
  permutations: oneOf("permutations"),
  merge: must(
    (value) => Array.isArray(value) && value.every((group) => isNames(group) && group.length > 1),
    "groups of two or more names",
  ),
  mergeSimilar: must((value) => typeof value === "boolean", "true or false"),
  tables: must(
    (value) => isRecord(value) && Object.values(value).every(isRecord),
    "settings by table name",
  ),
  method: oneOf("method"),
  resample: whole(0, 100_000),
  seed: whole(0, 2 ** 32 - 1),
  top: whole(1),
};

function checkFields(fields: object, checks: Record<string, Check>): void {
  for (const [key, value] of Object.entries(fields)) {
    if (!Object.hasOwn(checks, key)) {
      const known = list(Object.keys(checks), Infinity);
      throw new InputError(`There is no setting ${quote(key)}. The settings are ${known}.`);
    }
    const wanted = value === undefined ? undefined : checks[key](value);
    if (wanted) {
      const given = isText(value) ? value : (JSON.stringify(value) ?? typeof value);
      throw new InputError(`The setting ${key} must be ${wanted}, not ${quote(given)}.`);
    }
  }
}

export function checkOptions(options: unknown): Options {
  if (!isRecord(options)) throw new InputError("The settings must be an object.");
  checkFields(options, CHECKS);
  const checked: Options = options;
  for (const table of Object.values(checked.tables ?? {})) checkFields(table, TABLE_CHECKS);
  return checked;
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

/** The options with a change on top. Lists grow, and a name leaves the lists it contradicts. */
export function withChange(options: Options, change: Options): Options {
  const next: Options = { ...options, ...change };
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
  return tidy(next);
}

/** The options without what is unset or empty. */
export function tidy(options: Options): Options {
  const isSet = ([, value]: [string, unknown]) =>
    value !== undefined && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(options).filter(isSet));
}
