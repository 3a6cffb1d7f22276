// Names the contests, and applies the settings that go by name.
import { groupBy, range } from "../base/arrays.ts";
import { InputError } from "../base/errors.ts";
import type { Options } from "../base/options.ts";
import { NAME_LISTS, type NameList } from "../base/reading-options.ts";
import { distinctNames, list, quote } from "../base/words.ts";
import { namesOfFile, titleOf } from "./files.ts";
import type { Better, Contest, Table } from "./model.ts";
import { sameName } from "./table/frame.ts";
import { nameKey, withoutExtension } from "./text.ts";

export interface Entry {
  /** Unique. */
  name: string;
  table: Table;
  contest: Contest;
  /** Why it is not used unless the user asks. */
  leftOut?: string;
  used: boolean;
  required: boolean;
  /** As the user set it. */
  better?: Better;
}

/** Tables' own names or, where those repeat, what differs in their paths: day1 for day1/results.csv. */
function shortNames(tables: readonly Table[]): Map<Table, string> {
  const names = new Map<Table, string>();
  for (const [title, group] of groupBy(tables, titleOf)) {
    const paths = group.map((table) => withoutExtension(table.file).split("/"));
    const differing = (path: string[]) =>
      path.filter((step, at) => paths.some((other) => other[at] !== step));
    for (const [at, table] of group.entries()) {
      const own = [...differing(paths[at]), ...(table.title ? [title] : [])].join(" ");
      names.set(table, group.length === 1 ? title : own || table.file);
    }
  }
  return names;
}

/** A wide table beside a sheet of notes or a menu: sets aside what shares no team with the main table. */
function setAsideStrangers(tables: readonly Table[]): void {
  const size = ({ contests }: Table) => contests.length;
  const teamsOf = ({ contests: [{ roster }] }: Table) =>
    range(roster.count).map((row) => nameKey(roster.name(row)));
  for (const sheets of groupBy(
    tables.filter((table) => !table.aside && size(table) > 0),
    ({ file }) => file,
  ).values()) {
    const byShape = [
      ...groupBy(
        sheets,
        ({ layout }) => `${layout?.shape} ${layout?.headings.length === 0}`,
      ).values(),
    ];
    if (byShape.length < 2) continue;
    const [main, ...others] = byShape.sort(
      (a, b) =>
        b.flatMap((each) => each.contests).length - a.flatMap((each) => each.contests).length,
    );
    const known = new Set(main.flatMap(teamsOf));
    for (const table of others.flat()) {
      if (!teamsOf(table).some((team) => known.has(team)))
        table.aside = "it shares no team with the other sheets";
    }
  }
}

export function listEntries(tables: readonly Table[]): Entry[] {
  setAsideStrangers(tables);
  const filled = tables.filter(({ contests, skipped }) => contests.length > 0 && !skipped);
  const short = shortNames(filled);
  const found = filled.flatMap((table) => table.contests.map((contest) => ({ table, contest })));
  const tablesWith = groupBy(
    found.filter(({ table }) => !table.aside),
    ({ contest }) => contest.name,
  );
  const names = distinctNames(
    found.map(({ table, contest: { name } }) => {
      if (name === undefined) return short.get(table) ?? table.name;
      const clash = tablesWith.get(name)?.some((other) => other.table !== table);
      return clash ? `${short.get(table)}: ${name}` : name;
    }),
  );
  return found.map((each, at) => {
    const leftOut = each.table.aside ?? each.contest.leftOut;
    return { ...each, name: names[at], leftOut, used: !leftOut, required: false };
  });
}

const namesOfTable = (table: Table) => [table.name, titleOf(table), ...namesOfFile(table.file)];

/**
 * By a contest's own name first, then by its column's heading, then by its file or sheet.
 * The lower the `looseness`, the more exactly it was named.
 */
function match(
  entries: readonly Entry[],
  name: string,
  key: NameList,
): { found: Entry[]; looseness: number } {
  const tests = [
    (entry: Entry) => entry.name === name,
    (entry: Entry) => sameName(entry.name, name),
    // As it was called while another table had a contest of its name.
    ({ table, contest }: Entry) => name === `${titleOf(table)}: ${contest.name}`,
    (entry: Entry) =>
      [entry.contest.name, entry.contest.heading].some((each) => each && sameName(each, name)),
    // A file stands for its contests, and not for its Total column.
    (entry: Entry) =>
      namesOfTable(entry.table).some((each) => sameName(each, name)) &&
      (key === "skip" || !entry.contest.leftOut),
  ];
  const looseness = tests.findIndex((test) => entries.some(test));
  return { found: looseness < 0 ? [] : entries.filter(tests[looseness]), looseness };
}

function unknownName(entries: readonly Entry[], name: string, key: NameList): InputError {
  const known =
    entries.length > 0
      ? ` The contests are ${list(
          entries.map((entry) => entry.name),
          12,
        )}.`
      : "";
  return new InputError(`${key}: no contest, column or file is called ${quote(name)}.${known}`, {
    forget: (options) => ({ ...options, [key]: options[key]?.filter((each) => each !== name) }),
  });
}

/** The entries that one setting names, each with the looseness of its most exact name. */
function namedIn(
  entries: readonly Entry[],
  tables: readonly Table[],
  key: NameList,
  names: readonly string[] = [],
): Map<Entry, number> {
  const named = new Map<Entry, number>();
  for (const name of names) {
    const { found, looseness } = match(entries, name, key);
    const exists = (table: Table) =>
      table.layout?.headings.some((heading) => sameName(heading, name)) ||
      namesOfTable(table).includes(name);
    if (found.length === 0 && !(key === "skip" && tables.some(exists)))
      throw unknownName(entries, name, key);
    for (const entry of found) named.set(entry, Math.min(looseness, named.get(entry) ?? Infinity));
  }
  return named;
}

/** Sets which entries are used and required, and which way they run. The more exact name wins. */
export function select(
  entries: readonly Entry[],
  tables: readonly Table[],
  options: Options,
): void {
  const named = Object.fromEntries(
    NAME_LISTS.map((key) => [key, namedIn(entries, tables, key, options[key])]),
  );
  for (const entry of entries) {
    const looseness = (key: NameList) => named[key].get(entry) ?? Infinity;
    const beats = (one: NameList, other: NameList) => looseness(one) < looseness(other);
    for (const [one, other] of [
      ["require", "skip"],
      ["lower", "higher"],
    ] as const) {
      if (named[one].has(entry) && looseness(one) === looseness(other))
        throw new InputError(`${quote(entry.name)} is given for both ${one} and ${other}.`);
    }
    const skipped = named.skip.has(entry);
    entry.required = beats("require", "skip");
    entry.used =
      entry.required ||
      beats("only", "skip") ||
      beats("use", "skip") ||
      (!skipped && named.only.size === 0 && !entry.leftOut);
    entry.better = beats("lower", "higher")
      ? "lower"
      : beats("higher", "lower")
        ? "higher"
        : undefined;
    if (skipped || named.only.size > 0) entry.leftOut = undefined;
  }
}

/** A setting for a table that is not there is as much a mistake as a contest's name would be. */
export function checkTableNames(tables: readonly Table[], options: Options): void {
  const known = new Set([
    "*",
    ...tables.flatMap((table) => [table.name, table.title, ...namesOfFile(table.file)]),
  ]);
  const unread = tables.filter(({ part }) => !part).map(({ file }) => `${file} [`);
  const name = Object.keys(options.tables ?? {}).find(
    (key) => !known.has(key) && !unread.some((start) => key.startsWith(start)),
  );
  if (name === undefined) return;
  throw new InputError(
    `No file or sheet is called ${quote(name)}. There are ${list(
      tables.map((table) => table.name),
      12,
    )}.`,
    {
      forget: (stale) => ({
        ...stale,
        tables: Object.fromEntries(
          Object.entries(stale.tables ?? {}).filter(([key]) => key !== name),
        ),
      }),
    },
  );
}
