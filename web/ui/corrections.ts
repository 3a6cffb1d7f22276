// Every change that the user has made to the reading, in words, each of which can be taken back.
import { type Options, tidy } from "../base/options.ts";
import type { NameList, TableOptions } from "../base/reading-options.ts";
import { list, quote } from "../base/words.ts";

export interface Correction {
  text: string;
  without(): Options;
}

const quoted = (names: readonly string[]) => list(names.map(quote), Infinity);

const BY_NAME: Record<Exclude<NameList, "require">, (name: string) => string> = {
  only: (name) => `${name} is among the only contests in use`,
  skip: (name) => `${name} is left out`,
  use: (name) => `${name} is used as a contest`,
  lower: (name) => `Lower is better in ${name}`,
  higher: (name) => `Higher is better in ${name}`,
};

export const TABLE_LABELS: Record<keyof TableOptions, string> = {
  format: "Format",
  separator: "Separator",
  sections: "Several tables",
  headerRow: "Row of headings",
  skipRows: "Rows passed over",
  useRows: "Rows read",
  zero: "Zero",
  tieBreaks: "Tie-breaks",
  statusColumns: "Status",
  cells: "Edited cells",
  encoding: "Encoding",
  shape: "Shape",
  header: "Headings",
  decimal: "Decimal mark",
  names: "Team names",
  contestColumn: "Contest names",
  resultColumn: "Results",
};

function ofTable(options: Options, name: string, table: TableOptions): Correction[] {
  const where = name === "*" ? "every table" : name;
  const withTable = (change: TableOptions) => () => {
    const own = tidy({ ...table, ...change } as Options) as TableOptions;
    return tidy({
      ...options,
      tables: tidy({ ...options.tables, [name]: own }) as Options["tables"],
    });
  };
  return Object.entries(tidy(table as Options)).map(([key, value]) => ({
    text: `${TABLE_LABELS[key as keyof TableOptions]} in ${where}: ${[value].flat().join(", ") || "none"}`,
    without: withTable({ [key]: undefined }),
  }));
}

export function correctionsOf(options: Options): Correction[] {
  const one = (key: keyof Options, text: string) =>
    options[key] ? [{ text, without: () => tidy({ ...options, [key]: undefined }) }] : [];
  const each = <Item>(key: keyof Options, items: Item[] = [], say: (item: Item) => string) =>
    items.map((item) => ({
      text: say(item),
      without: () => tidy({ ...options, [key]: items.filter((other) => other !== item) }),
    }));
  return [
    ...Object.entries(options.tables ?? {}).flatMap(([name, table]) =>
      ofTable(options, name, table),
    ),
    ...one(
      "permutations",
      `Each line holds ${options.permutations === "places" ? "each team’s place" : "teams, best first"}`,
    ),
    ...Object.entries(BY_NAME).flatMap(([key, say]) =>
      each(key as NameList, options[key as NameList], (name) => say(quote(name))),
    ),
    ...each("merge", options.merge, (group) => `${quoted(group)} are one team`),
    ...one("mergeSimilar", "Every near match is merged"),
  ];
}
