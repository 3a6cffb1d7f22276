// The flags that say how the input is read: to options, and back again for hints.
import { InputError } from "../base/errors.ts";
import { NAME_LISTS, type ReadingOptions } from "../base/reading-options.ts";
import { quote } from "../base/words.ts";

export const READING_HELP = `Contests and teams (each can be repeated)
  --only NAME              use this contest, column or file, and only those named so
  --skip NAME              leave it out
  --use NAME               use it, though it looks like a total or metadata
  --lower NAME             a lower value is better in it
  --higher NAME            a higher value is better in it
  --where COLUMN=VALUE     only such rows, also by a column of a lookup table
  --skip-team NAME         leave a team out
  --use-team NAME          a row that was passed over is a team
  --mark WORD=absent|last  what a word among the results means
  --repeats error|best|first
                           which result counts if a team is listed twice (error)
  --merge "A=B"            these spellings are one team (\\= is an = within a name)
  --merge-similar          merge names that differ in punctuation, accents or one slip

Reading (write FILE=VALUE to set one file or sheet; each can be repeated)
  --format NAME            csv, aligned, name-lines, lines, markdown, html, contest, ...
  --encoding NAME          utf-8, utf-16le, utf-16be, windows-1251 or windows-1252
  --separator SEPARATOR    a character, or comma, semicolon, tab, bar, spaces or gaps
  --sections yes|no        whether it holds several tables, under or beside each other
  --shape SHAPE            wide, transposed, long, single, name-columns or name-rows
  --header yes|no          whether a row holds headings
  --header-row N           the line or row that does
  --skip-row N, --use-row N
                           pass over a line or row, or read one that was passed over
  --names COLUMN           the column, or columns, that name the teams
  --contest-column COLUMN  in a long table, the column that names the contest
  --result-column COLUMN   the column of places or scores in a long or single table
  --tie-break COLUMN       the next column to decide between equal results ('' for none)
  --status-column COLUMN   a column whose DSQ or DNF overrides the result ('' for none)
  --decimal point|comma    the decimal mark, for numbers such as 1,234
  --zero absent|result     what 0 means
  --cell B7:TEXT           new text for a cell
  --permutations orders|places
                           rows of numbers list teams, best first (default), or places
`;

/** A flag that is repeated to fill a list is named for one of its items. */
const FLAGS: Record<string, string> = {
  skipTeams: "skipTeam",
  useTeams: "useTeam",
  marks: "mark",
  skipRows: "skipRow",
  useRows: "useRow",
  tieBreaks: "tieBreak",
  statusColumns: "statusColumn",
  cells: "cell",
};
const flagKey = (key: string) => FLAGS[key] ?? key;

const LISTS = [...NAME_LISTS, "skipTeams", "useTeams"] as const;
const WORDS = ["permutations", "repeats"] as const;
const TABLE_LISTS = ["names", "tieBreaks", "statusColumns", "skipRows", "useRows"];
const TABLE_KEYS = [
  ...TABLE_LISTS,
  ..."format encoding separator sections shape header headerRow".split(" "),
  ..."contestColumn resultColumn decimal zero cells key penalty rounding compileErrors".split(" "),
];
const KEYS = [...LISTS, ...WORDS, ...TABLE_KEYS, "marks", "where", "merge"];

export const READING_FLAGS = KEYS.map(flagKey);
export const READING_SWITCHES = ["mergeSimilar", "guess"];

const unescaped = (text: string) => text.replaceAll("\\=", "=");
const escaped = (text: unknown) => String(text).replaceAll("=", "\\=");
const halvesOf = (text: string) => /^(?:(.+?)(?<!\\)=)?(.*)$/s.exec(text)?.slice(1) ?? [];

function tablesOf(all: (key: string) => string[]) {
  const tables = new Map<string, Record<string, unknown>>();
  for (const key of TABLE_KEYS) {
    for (const text of all(flagKey(key))) {
      const [name, written] = halvesOf(text).map((half) => unescaped(half ?? "*"));
      const value = /Rows?$|penalty/.test(key) && /^\d+$/.test(written) ? Number(written) : written;
      const table = tables.get(name) ?? {};
      const items = [table[key] ?? [], value === "" && key !== "names" ? [] : value].flat();
      const [address, ...cell] = written.split(":");
      const cells = Object.assign({}, table.cells, {
        [cell.length > 0 ? address : ""]: cell.join(":"),
      });
      tables.set(name, {
        ...table,
        [key]: key === "cells" ? cells : TABLE_LISTS.includes(key) ? items : value,
      });
    }
  }
  return Object.fromEntries(tables);
}

/** Unchecked. `all` gives the values of a flag, and `isOn` whether a switch was given. */
export function readingOptions(all: (key: string) => string[], isOn: (key: string) => boolean) {
  const pairs = (key: string, form: string, split: (text: string) => (string | undefined)[]) =>
    all(key).map((text) => {
      const [name, value = ""] = split(text);
      if (name === undefined) throw new InputError(`--${key} takes ${form}, not ${quote(text)}.`);
      return [unescaped(name), unescaped(value)];
    });
  const filters = pairs("where", "COLUMN=VALUE", halvesOf);
  const valuesOf = (column: string) =>
    filters.flatMap(([other, value]) => (other === column ? [value] : []));
  const marks = pairs(
    "mark",
    "WORD=absent or WORD=last",
    (text) => /^(.+)=(absent|last)$/s.exec(text)?.slice(1) ?? [],
  );
  return {
    ...Object.fromEntries(LISTS.map((key) => [key, all(flagKey(key))])),
    ...Object.fromEntries(WORDS.map((key) => [key, all(key).at(-1)])),
    marks: Object.fromEntries(marks),
    where: Object.fromEntries(filters.map(([column]) => [column, valuesOf(column)])),
    merge: all("merge").map((text) => text.split(/(?<!\\)=/).map(unescaped)),
    mergeSimilar: isOn("mergeSimilar") || undefined,
    guess: isOn("guess") || undefined,
    tables: tablesOf(all),
  };
}

export function readingFlags(
  change: ReadingOptions,
  flag: (key: string, value: unknown) => string,
): string[] {
  const each = (key: string, value: unknown, owner?: string) =>
    [value ?? []]
      .flat()
      .map((item) => flag(flagKey(key), owner ? `${escaped(owner)}=${item}` : item));
  const byName = (key: "marks" | "where") =>
    Object.entries(change[key] ?? {}).flatMap(([name, value]) => each(key, value, name));
  return [
    ...[...LISTS, ...WORDS].flatMap((key) => each(key, change[key])),
    ...byName("marks"),
    ...byName("where"),
    ...Object.entries(change.tables ?? {}).flatMap(([name, patch]) =>
      Object.entries(patch)
        .filter(([key]) => TABLE_KEYS.includes(key))
        .flatMap(([key, value]) =>
          each(
            key,
            key === "cells"
              ? Object.entries(value).map((cell) => cell.join(":"))
              : value?.length === 0
                ? ""
                : value,
            name,
          ),
        ),
    ),
    ...each(
      "merge",
      change.merge?.map((group) => group.map(escaped).join("=")),
    ),
    ...(change.mergeSimilar ? ["--merge-similar"] : []),
  ];
}
