// The flags that say how the input is read: to options, and back again for hints.
import { NAME_LISTS, type ReadingOptions, type TableOptions } from "../base/reading-options.ts";

export const READING_HELP = `Contests and teams (each can be repeated)
  --only NAME              use this contest, column or file, and only those named so
  --skip NAME              leave it out
  --use NAME               use it, though it looks like a total or metadata
  --lower NAME             a lower value is better in it
  --higher NAME            a higher value is better in it
  --merge "A=B"            these spellings are one team (\\= is an = within a name)
  --merge-similar          merge every near match

Reading (write FILE=VALUE to set one file or sheet; each can be repeated)
  --shape SHAPE            wide, transposed, long, single, name-columns or name-rows
  --header yes|no          whether the first row holds headings
  --names COLUMN           the column, or columns, that name the teams
  --contest-column COLUMN  in a long table, the column that names the contest
  --result-column COLUMN   the column of places or scores in a long or single table
  --decimal point|comma    the decimal mark, for numbers such as 1,234
  --encoding NAME          utf-8, utf-16le, utf-16be, windows-1251 or windows-1252
  --permutations orders|places
                           rows of numbers list teams, best first (default), or places
`;

const TABLE_KEYS = [
  "shape",
  "header",
  "names",
  "contestColumn",
  "resultColumn",
  "decimal",
  "encoding",
] as const;
export const READING_FLAGS = [...NAME_LISTS, ...TABLE_KEYS, "permutations", "merge"];
export const READING_SWITCHES = ["mergeSimilar"];

/** Unchecked. `all` gives the values of a flag, and `isOn` whether a switch was given. */
export function readingOptions(all: (key: string) => string[], isOn: (key: string) => boolean) {
  const tables = new Map<string, Record<string, unknown> & Pick<TableOptions, "names">>();
  for (const key of TABLE_KEYS) {
    for (const text of all(key)) {
      const [, table = "*", value] = /^(?:(.+?)=)?(.*)$/s.exec(text) ?? [];
      const earlier = tables.get(table);
      tables.set(table, {
        ...earlier,
        [key]: key === "names" ? [...(earlier?.names ?? []), value] : value,
      });
    }
  }
  return {
    ...Object.fromEntries(NAME_LISTS.map((key) => [key, all(key)])),
    permutations: all("permutations").at(-1),
    merge: all("merge").map((text) =>
      text.split(/(?<!\\)=/).map((name) => name.replaceAll("\\=", "=")),
    ),
    mergeSimilar: isOn("mergeSimilar") || undefined,
    tables: Object.fromEntries(tables),
  };
}

export function readingFlags(
  change: ReadingOptions,
  flag: (key: string, value: unknown) => string,
): string[] {
  return [
    ...[...NAME_LISTS, "permutations" as const].flatMap((key) =>
      [change[key] ?? []].flat().map((value) => flag(key, value)),
    ),
    ...Object.entries(change.tables ?? {}).flatMap(([table, settings]) =>
      Object.entries(settings).map(([key, value]) => flag(key, `${table}=${value}`)),
    ),
    ...(change.merge ? ["--merge-similar"] : []),
  ];
}
