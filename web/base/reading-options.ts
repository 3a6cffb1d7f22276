// How a change to the reading goes on top of the settings that are there.
import { type ReadingOptions, SEPARATORS, type TableOptions } from "./option-table.ts";

export { type ReadingOptions, SEPARATORS, type TableOptions };

export const NAME_LISTS = ["only", "skip", "use", "lower", "higher", "require", "bar"] as const;
export type NameList = (typeof NAME_LISTS)[number];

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
