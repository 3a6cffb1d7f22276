// Settings that name what is not there, and input that no cup can be made of.
import { bestBy, range } from "../../base/arrays.ts";
import { InputError } from "../../base/errors.ts";
import { checkLimit, checkStandingsSize, MAX_CONTESTS } from "../../base/limits.ts";
import { DEFAULT_SIZE, type Options } from "../../base/options.ts";
import { list, quote } from "../../base/words.ts";
import { filterLabels } from "../apply/lookups.ts";
import { linksOf } from "../apply/standings.ts";
import type { Teams } from "../apply/teams.ts";
import { sameName } from "../files/text.ts";
import type { Draft } from "../guess/tables.ts";
import { isSeasonHeading } from "../guess/words.ts";
import type { Entry } from "./entries.ts";
import { faultOf, namesOfFile, type Table } from "./table.ts";

const knownNames = (tables: readonly Table[]) =>
  new Set([
    "*",
    ...tables.flatMap(({ name, title, within, file }) => [
      name,
      title,
      within,
      ...namesOfFile(file),
    ]),
  ]);

/** The command takes `--result-column recall@k=5` for FILE=VALUE. With no such file, it is one heading. */
export function withWholeHeadings(options: Options, tables: readonly Table[]): Options {
  const known = knownNames(tables);
  const isHeading = (text: string) =>
    tables.some(
      ({ grid }) =>
        grid && range(Math.min(grid.rows, 40)).some((row) => grid.cells(row, 4096).includes(text)),
    );
  const own = { ...options.tables };
  for (const [name, patch] of Object.entries(own).filter(([key]) => !known.has(key))) {
    const whole = Object.entries(patch).map(
      ([key, value]) =>
        [
          key,
          Array.isArray(value) ? value.map((each) => `${name}=${each}`) : `${name}=${value}`,
        ] as const,
    );
    if (!whole.flatMap(([, value]) => value).every(isHeading)) continue;
    own["*"] = { ...own["*"], ...Object.fromEntries(whole) };
    delete own[name];
  }
  return `${Object.keys(own)}` === `${Object.keys(options.tables ?? {})}`
    ? options
    : { ...options, tables: own };
}

export function checkTableNames(tables: readonly Table[], options: Options): void {
  const known = knownNames(tables);
  const unread = tables.filter(({ part }) => !part).map(({ file }) => `${file} [`);
  const name = Object.keys(options.tables ?? {}).find(
    (key) => !known.has(key) && !unread.some((start) => key.startsWith(start)),
  );
  if (name !== undefined)
    throw new InputError(
      `No file or sheet is called ${quote(name)}. There are ${list(
        tables.map((table) => table.name),
        12,
      )}.`,
    );
}

export function checkTeamNames(
  teams: Teams,
  { merge = [], skipTeams = [], useTeams = [] }: Options,
): void {
  for (const [key, names] of Object.entries({ merge: merge.flat(), skipTeams, useTeams })) {
    const unknown = names.find((name) => teams.find(name) === undefined);
    if (unknown !== undefined) throw new InputError(`${key}: no team is called ${quote(unknown)}.`);
  }
}

/** Distinct values. Numbers, which are mostly years, come latest first. */
function inMenuOrder(values: string[]): string[] {
  const distinct = [...new Set(values)].filter(Boolean);
  return distinct.every((value) => Number.isFinite(+value))
    ? distinct.sort((a, b) => +b - +a)
    : distinct.sort();
}

/** The columns by which the rows of the tables in use can be filtered, with the values of each. */
export function filtersOf(drafts: readonly Draft[]): Map<string, () => string[]> {
  const wholeNamed = (name: string) => drafts.find(({ table }) => table.name === name)?.whole;
  const sources = drafts.flatMap(({ whole, lookups, isLookup }) =>
    whole?.hasHeader && !isLookup && whole.grid.width < 4096
      ? [{ whole, links: linksOf(lookups, wholeNamed) }]
      : [],
  );
  const headings = sources.flatMap(({ whole, links }) =>
    [whole, ...links.map(({ frame }) => frame)].flatMap((frame) => frame.headings()),
  );
  const valuesOf = (heading: string) =>
    sources.flatMap(({ whole, links }) => {
      const labels = filterLabels(whole, links, heading);
      return labels ? range(labels.hashes.length).map(labels.text) : [];
    });
  return new Map(headings.map((heading) => [heading, () => inMenuOrder(valuesOf(heading))]));
}

export function checkFilters(drafts: readonly Draft[], { where = {} }: Options): void {
  for (const [name, wanted] of Object.entries(where)) {
    const filters = filtersOf(drafts);
    const values = [...filters].find(([heading]) => sameName(heading, name))?.[1]();
    if (!values)
      throw new InputError(
        `where: no table has a column ${quote(name)}. The columns are ${list([...filters.keys()], 20)}.`,
      );
    const unknown = wanted.find(
      (value) => value && !values.some((other) => sameName(value, other)),
    );
    if (unknown !== undefined)
      throw new InputError(
        `where: no row has ${quote(unknown)} in ${name}. It has ${list(values, 12)}.`,
      );
  }
}

export function checkSize(
  used: readonly Entry[],
  drafts: readonly Draft[],
  { size = DEFAULT_SIZE }: Options,
): void {
  const [{ draft }] = used;
  const table = used.every((entry) => entry.draft === draft) ? draft.table.name : undefined;
  try {
    checkLimit(used.length, MAX_CONTESTS, "contests", table);
  } catch (error) {
    const fault = faultOf(error);
    const filters = draft.layout?.shape === "long" ? filtersOf(drafts) : [];
    const narrowing = [...filters].filter(
      ([heading]) =>
        isSeasonHeading(heading) || /^(series|league|category|class|type|group)$/i.test(heading),
    );
    const [heading, values] = bestBy(narrowing, ([own]) => Number(isSeasonHeading(own))) ?? [];
    const value = values?.().sort().at(-1);
    if (draft.layout?.shape === "long")
      fault.message += " Filter the rows by a column, or name the contests to use.";
    if (heading && value)
      fault.details.remedies = [
        { label: `Use only ${heading} ${value}`, change: { where: { [heading]: [value] } } },
      ];
    throw fault;
  }
  checkStandingsSize(
    used.reduce((most, { contest }) => Math.max(most, contest.roster.count), 0),
    used.length,
    table,
  );
  if (
    used.length === 1 &&
    draft.layout?.shape !== "wide" &&
    draft.contests.length === 1 &&
    drafts.filter(({ contests, table }) => contests.length > 0 || table.skipped).length === 1
  ) {
    const remedies =
      draft.layout?.results.length && (draft.frame?.grid.width ?? 0) > size + 1
        ? [
            {
              label: "Make each column a contest",
              change: { tables: { [draft.table.name]: { shape: "wide" as const } } },
            },
          ]
        : [];
    throw new InputError(
      `${draft.table.name} holds one contest, and a cup needs at least ${size} contests. Add the other days or rounds: a file for each, or their folder.`,
      { remedies },
    );
  }
}
