// The forms that an option's value can take. A value is made of items: each is given by one flag,
// and taken back by one press in "Your corrections".
import { groupBy } from "./arrays.ts";
import { type Check, isNames, isRecord, isText, must, oneOf, whole } from "./checks.ts";

export interface Form<Value, Item> {
  check: Check;
  items(value: Value): Item[];
  from(items: Item[]): Value;
  /** The item that a flag's word stands for, unchecked. */
  read(word: string): unknown;
  words(item: Item): string[];
}

/** An = within a name is written \=. */
export const escaped = (text: string) => text.replaceAll("=", "\\=");
export const unescaped = (text: string) => text.replaceAll("\\=", "=");
const asNumber = (word: string) => (/^\d+$/.test(word) ? Number(word) : word);

/** A single value. Of repeated flags the last counts. */
export const single = <Value>(
  check: Check,
  read: Form<Value, Value>["read"] = String,
): Form<Value, Value> => ({
  check,
  items: (value) => [value],
  from: (items) => items[items.length - 1],
  read,
  words: (item) => [String(item)],
});

export const text = (wanted: string) => single<string>(must(isText, wanted));
export const count = (least: number, most?: number) => single<number>(whole(least, most), asNumber);
export const choice = <Value>(choices: readonly Value[]) => single<Value>(oneOf(choices));
export const onOrOff = single<boolean>(
  must((value) => typeof value === "boolean", "true or false"),
  () => true,
);

export const listOf = <Item>(
  test: (item: unknown) => boolean,
  wanted: string,
  read: (word: string) => unknown = String,
  words = (item: Item) => [String(item)],
): Form<Item[], Item> => ({
  check: must((value) => Array.isArray(value) && value.every(test), wanted),
  items: (value) => value,
  from: (items) => items,
  read,
  words,
});

export const names = listOf<string>(isText, "a list of names");
export const rows = listOf<number>((row) => !whole(0)(row), "a list of row numbers", asNumber);
export const spellings = listOf<string[]>(
  (group) => isNames(group) && group.length > 1,
  "groups of two or more names",
  (word) => word.split(/(?<!\\)=/).map(unescaped),
  (group) => [group.map(escaped).join("=")],
);

/** Columns that go together and in order, and so are one item. An empty word stands for none. */
export const columns = (least: number): Form<string[], string[]> => ({
  check: must(
    (value) => isNames(value) && value.length >= least,
    least > 0 ? "one or more headings" : "a list of headings",
  ),
  items: (value) => [value],
  from: (items) => items.flat(),
  read: (word) => (word ? [word] : []),
  words: (item) => (item.length > 0 ? item : [""]),
});

export const recordOf = <Value>(
  test: (value: unknown, key: string) => boolean,
  wanted: string,
  [pattern, sign]: [RegExp, string] = [/^(.+?)(?<!\\)=(.*)$/s, "="],
): Form<Record<string, Value>, [string, Value]> => ({
  check: must(
    (value) => isRecord(value) && Object.entries(value).every(([key, each]) => test(each, key)),
    wanted,
  ),
  items: Object.entries,
  from: Object.fromEntries,
  read: (word) => pattern.exec(word)?.slice(1).map(unescaped) ?? [word],
  words: ([key, value]) => [value].flat().map((each) => `${escaped(key)}${sign}${each}`),
});

/** New text by address, written as B7:70. */
export const edits = (address: RegExp, wanted: string) =>
  recordOf<string>((value, key) => isText(value) && address.test(key), wanted, [
    /^(.+?):(.*)$/s,
    ":",
  ]);

const valuesByColumn = recordOf<string[]>(isNames, "lists of values by column");
/** Each flag adds a value to its column. */
export const filters: typeof valuesByColumn = {
  ...valuesByColumn,
  items: (value) => Object.entries(value).filter(([, values]) => values.length > 0),
  from: (items) =>
    Object.fromEntries(
      [...groupBy(items, ([column]) => column)].map(([column, own]) => [
        column,
        own.flatMap(([, values]) => values),
      ]),
    ),
};
