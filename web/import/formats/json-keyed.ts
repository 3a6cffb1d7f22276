// JSON whose keys are the names of its rows or columns: {"Ash": {"qa": 0.8}, "Elm": {"qa": 0.7}}.
import { bestBy, range, sumOf } from "../../base/arrays.ts";
import { isRecord } from "../../base/checks.ts";

type Fields = Record<string, unknown>;

interface Keyed {
  /** The key stands under a blank heading, since JSON does not say whether it names a team. */
  records: Fields[];
  /** The keys that were passed over. */
  unread: Set<string>;
  /** How many results it holds, by which it is chosen among those of a file. */
  size: number;
}

/** {"accuracy": 0.9, "f1": 0.8} is one team's results, and no contest. */
const MEASURE =
  /(^|[^a-z])(acc|accuracy|f1|loss|precision|recall|auc|r?mse|mae|r2|seed|epochs?|version)([^a-z]|$)/i;
const WRAPPERS = 4;

const isNumber = (value: unknown) =>
  typeof value === "number" || (typeof value === "string" && /^\W?\d/.test(value));
const isPlain = (value: unknown) => value === null || typeof value !== "object";
const isNested = (value: unknown) => Array.isArray(value) && !value.every(isPlain);

const numbersIn = (value: unknown, path: string): string[] =>
  isPlain(value) || isNested(value)
    ? isNumber(value)
      ? [path]
      : []
    : Object.entries(Object(value)).flatMap(([key, inner]) => numbersIn(inner, `${path}.${key}`));

function withoutLists(record: Fields, unread: Set<string>): Fields {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      if (isNested(value)) unread.add(key);
      return isNested(value) ? [] : [[key, isRecord(value) ? withoutLists(value, unread) : value]];
    }),
  );
}

/** {"model": ["A", "B"], "qa": [1, 2]}, or as pandas writes it, with the keys 0, 1, … for the lists. */
function asColumns(fields: Fields): Keyed | undefined {
  const isList = (value: unknown) =>
    !isPlain(value) &&
    Object.keys(Object(value)).every((key) => /^\d+$/.test(key)) &&
    Object.values(Object(value)).every(isPlain);
  const columns = Object.entries(fields)
    .filter(([, value]) => isList(value))
    .map(([key, value]) => [key, Object(value) as Fields] as const);
  const isNames = ([, cells]: (typeof columns)[0]) =>
    Object.values(cells).length > 1 &&
    Object.values(cells).every((cell) => typeof cell === "string" && /^\P{L}*\p{L}/u.test(cell));
  if (columns.length < 2 || !columns.some(isNames)) return undefined;
  const rows = [...new Set(columns.flatMap(([, cells]) => Object.keys(cells)))];
  const records = rows.map((row) =>
    Object.fromEntries(columns.map(([key, cells]) => [key, cells[row] ?? null])),
  );
  const unread = new Set(Object.keys(fields).filter((key) => !isList(fields[key])));
  return { records, unread, size: sumOf(columns, ([, cells]) => Object.keys(cells).length) };
}

function asRows(fields: Fields): Keyed | undefined {
  const entries = Object.entries(fields);
  if (
    entries.length > 2 &&
    entries.every(([key, value]) => isPlain(value) && !MEASURE.test(key)) &&
    2 * sumOf(entries, ([, value]) => Number(isNumber(value))) > entries.length
  )
    return {
      records: entries.map(([team, result]) => ({ team, result })),
      unread: new Set(),
      size: entries.length / 2,
    };
  const paths = entries.map(([, value]) => (isPlain(value) ? [] : numbersIn(value, "")));
  const counts = new Map<string, number>();
  for (const path of paths.flat()) counts.set(path, (counts.get(path) ?? 0) + 1);
  const shared = paths.map((own) => own.filter((path) => Number(counts.get(path)) > 1).length);
  const unread = new Set<string>();
  const records = range(entries.length).flatMap((at) => {
    const [key, value] = entries[at];
    if (shared[at] === 0) unread.add(key);
    const cells = Array.isArray(value)
      ? value.map((cell, column) => [`#${column + 1}`, cell])
      : Object.entries(Object(value));
    return shared[at] > 0 ? [{ "": key, ...withoutLists(Object.fromEntries(cells), unread) }] : [];
  });
  return records.length > 1 ? { records, unread, size: sumOf(shared) } : undefined;
}

/** The largest such table, which may lie under a key such as "results". */
export function keyedRecords(fields: Fields, depth = 0): Keyed | undefined {
  const inner = depth < WRAPPERS ? Object.values(fields).filter(isRecord) : [];
  const own = asColumns(fields) ?? asRows(fields);
  // Records that are nearly all rows are no wrappers, and there may be a million of them.
  if (
    own &&
    own.records.length > 2 &&
    own.records.length >= inner.length - 2 &&
    own.unread.size === 0
  )
    return own;
  const found = [own, ...inner.map((record) => keyedRecords(record, depth + 1))];
  return bestBy(
    found.filter((keyed) => keyed !== undefined),
    ({ size }) => size,
  );
}
