// A patch belongs to its input: it goes when that is removed, or replaced by something else.
import type { Input } from "../base/input.ts";
import { type Options, tidy } from "../base/options.ts";
import { NAME_LISTS, READING_CHECKS } from "../base/reading-options.ts";
import type { Reading } from "../import/reading.ts";

/** The file that each contest or table was last seen in. It outlasts a file's being left out. */
export type Owners = Map<string, string>;

const PERMUTATIONS = "\0permutations";
/** Enough of a file to tell whether another is a revision of it. */
const COMPARED_BYTES = 200_000;

export function noteOwners(owners: Owners, { tables, contests }: Reading): void {
  const files = new Map(tables.map(({ name, file }) => [name, file]));
  for (const { name, file, permutations } of tables) {
    owners.set(name, file);
    if (permutations) owners.set(PERMUTATIONS, file);
  }
  for (const { name, table } of contests) owners.set(name, files.get(table) ?? table);
}

/** Whether the name is that of the file, or of a table or contest in it. */
export function belongsTo(name: string, file: string, owners?: Owners): boolean {
  const paths = [file, file.replace(/\.\w+$/, "")].map((path) => `/${path}`);
  const owner = owners?.get(name);
  return owner
    ? owner === file
    : name.startsWith(`${file} [`) || paths.some((path) => path.endsWith(`/${name}`));
}

/** What is left for other data: the kind of cup, but no leave to work for long. */
const cupSettings = (options: Options): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([key]) => !(key in READING_CHECKS) && key !== "method"),
  );

/** The options once the inputs `gone` are. Patches that go by a team's name last while any input does. */
export function withoutPatches(
  options: Options,
  gone: readonly Input[],
  staying: readonly Input[],
  owners: Owners,
): Options {
  if (gone.length === 0) return options;
  if (staying.length === 0) return cupSettings(options);
  const stays = (name: string) => !gone.some((input) => belongsTo(name, input.name, owners));
  return tidy({
    ...options,
    ...Object.fromEntries(NAME_LISTS.map((key) => [key, options[key]?.filter(stays)])),
    tables: Object.fromEntries(
      Object.entries(options.tables ?? {}).filter(([name]) => stays(name)),
    ),
    permutations: stays(PERMUTATIONS) ? options.permutations : undefined,
  });
}

export const sameBytes = ({ bytes: a }: Input, { bytes: b }: Input) =>
  a === b || (a.length === b.length && a.every((byte, at) => byte === b[at]));

const textOf = ({ bytes }: Input) => new TextDecoder().decode(bytes.subarray(0, COMPARED_BYTES));

/** Whether `next` is `old` with changes, and not other data: it keeps most of its lines or letters. */
export function isRevision(old: Input, next: Input): boolean {
  if (sameBytes(old, next)) return true;
  const [before, after] = [textOf(old), textOf(next)];
  // Workbooks and markup share most of their bytes whatever they hold.
  if (/^\s*<|\0/.test(before)) return false;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const onlyCut = head + tail === after.length && after.trim().includes("\n");
  const lines = before.trim().split(/\r?\n/);
  const kept = new Set(after.split(/\r?\n/));
  return (
    onlyCut ||
    head + tail > before.length / 2 ||
    lines.filter((line) => kept.has(line)).length > lines.length / 2
  );
}
