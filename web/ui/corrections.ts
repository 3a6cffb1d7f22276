// Every change that the user has made to the reading, in words, each of which can be taken back.
import { groupBy } from "../base/arrays.ts";
import { type Choice, type Options, tidy } from "../base/options.ts";
import type { NameList, TableOptions } from "../base/reading-options.ts";
import { shortNames } from "../base/short-names.ts";
import { list, quote } from "../base/words.ts";

export interface Correction {
  text: string;
  without(): Options;
}

const quoted = (names: readonly string[]) => list(names.map(quote), Infinity);

type Named = Exclude<NameList, "require"> | "skipTeams" | "useTeams";

const BY_NAME: Record<Named, (name: string) => string> = {
  only: (name) => `${name} is among the only contests in use`,
  skip: (name) => `${name} is left out`,
  use: (name) => `${name} is used as a contest`,
  lower: (name) => `Lower is better in ${name}`,
  higher: (name) => `Higher is better in ${name}`,
  skipTeams: (name) => `The team ${name} is left out`,
  useTeams: (name) => `${name} is a team`,
};

export const TABLE_LABELS: Record<keyof TableOptions, string> = {
  format: "Format",
  encoding: "Encoding",
  separator: "Separator",
  sections: "Several tables",
  shape: "Shape",
  header: "Headings",
  headerRow: "Row of headings",
  skipRows: "Rows passed over",
  useRows: "Rows read",
  decimal: "Decimal mark",
  zero: "Zero",
  names: "Team names",
  contestColumn: "Contest names",
  resultColumn: "Results",
  tieBreaks: "Tie-breaks",
  statusColumns: "Status columns",
  cells: "Cell",
};

export const SHAPES: Record<Choice<"shape">, string> = {
  wide: "A column per contest",
  transposed: "A row per contest",
  long: "A row per result",
  single: "One contest",
  "name-columns": "Names, a column per contest",
  "name-rows": "Names, a row per contest",
};

const omit = <Own extends object>(record: Own, key: string) =>
  Object.fromEntries(Object.entries(record).filter(([own]) => own !== key)) as Own;

/** One setting of one table. */
interface Setting {
  table: string;
  label: string;
  value: string;
  without(table: TableOptions): TableOptions;
}

function settingsOf([table, { cells = {}, ...rest }]: [string, TableOptions]): Setting[] {
  // No tie-breaks is a choice, but no rows to pass over is none.
  const isSet = ([key, value]: [string, unknown]) =>
    value !== undefined && !(key.endsWith("Rows") && `${value}` === "");
  return [
    ...Object.entries(rest)
      .filter(isSet)
      .map(([key, value]) => ({
        table,
        label: TABLE_LABELS[key as keyof TableOptions],
        value:
          key === "shape" && rest.shape
            ? SHAPES[rest.shape].toLowerCase()
            : [value].flat().join(", ") || "none",
        without: (own: TableOptions) => omit(own, key),
      })),
    ...Object.entries(cells).map(([address, text]) => ({
      table,
      label: `${TABLE_LABELS.cells} ${address}`,
      value: text ? quote(text) : "empty",
      without: (own: TableOptions) => ({ ...own, cells: omit(cells, address) }),
    })),
  ];
}

/** One setting in many tables is one correction. */
function ofTables({ tables = {} }: Options) {
  const groups = groupBy(
    Object.entries(tables).flatMap(settingsOf),
    ({ label, value }) => `${label}\n${value}`,
  );
  return [...groups.values()].map((settings) => {
    const names = settings.map(({ table }) => (table === "*" ? "every table" : table));
    const where = list(names.length > 2 ? shortNames(names, 18) : names, 40);
    const change = () => {
      const changed = Object.fromEntries(
        settings.map(({ table, without }) => [table, without(tables[table])]),
      );
      return {
        tables: Object.fromEntries(
          Object.entries({ ...tables, ...changed }).filter((each) => settingsOf(each).length > 0),
        ),
      };
    };
    return { text: `${settings[0].label} in ${where}: ${settings[0].value}`, change };
  });
}

export function correctionsOf(options: Options): Correction[] {
  const { permutations, repeats, marks = {}, where = {} } = options;
  const one = (key: keyof Options, text: string) =>
    options[key] ? [{ text, change: () => ({ [key]: undefined }) }] : [];
  const each = <Item>(key: keyof Options, items: Item[] = [], say: (item: Item) => string) =>
    items.map((item) => ({
      text: say(item),
      change: () => ({ [key]: items.filter((other) => other !== item) }),
    }));
  const all = [
    ...ofTables(options),
    ...one(
      "permutations",
      `Each line holds ${permutations === "places" ? "each team’s place" : "teams, best first"}`,
    ),
    ...Object.entries(where).map(([column, values]) => ({
      text: `Only rows where ${quote(column)} is ${values.map(quote).join(" or ")}`,
      change: () => ({ where: omit(where, column) }),
    })),
    ...Object.entries(marks).map(([word, mark]) => ({
      text: `${quote(word)} ${mark === "last" ? "ties for last" : "means absent"}`,
      change: () => ({ marks: omit(marks, word) }),
    })),
    ...Object.entries(BY_NAME).flatMap(([key, say]) =>
      each(key as Named, options[key as Named], (name) => say(quote(name))),
    ),
    ...each("merge", options.merge, (group) => `${quoted(group)} are one team`),
    ...one("mergeSimilar", "Every near match is merged"),
    ...one(
      "repeats",
      `A team listed twice ${repeats === "error" ? "is a mistake" : `counts with its ${repeats} result`}`,
    ),
  ];
  // A project's recipe has its corrections built in, so it goes when one of them does.
  return all.map(({ text, change }) => ({
    text,
    without: () => tidy({ ...options, recipe: undefined, ...change() }),
  }));
}
