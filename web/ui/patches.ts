// A patch belongs to its input: it goes when that is removed, or replaced by something else.
import { lazy } from "../base/arrays.ts";
import type { Input } from "../base/input.ts";
import { READING_OPTIONS } from "../base/option-table.ts";
import { type Options, tidy, withChange } from "../base/options.ts";
import { NAME_LISTS, type TableOptions } from "../base/reading-options.ts";
import type { ContestReading, Reading } from "../import/inspect/reading.ts";

/** The file that each contest or table was last seen in. It outlasts a file's being left out. */
export type Owners = Map<string, string>;

const PERMUTATIONS = "\0permutations";
const NOT_BY_LINE = "\0rows of ";
/** Enough of a file to tell whether another is a revision of it. */
const COMPARED_BYTES = 200_000;

/** The rows of a workbook, a web page, JSON or a scoreboard are not the lines of its text. */
export const isByLine = (formatId: string) =>
  /^(csv|aligned|lines|name-lines|markdown)$/.test(formatId);

export function noteOwners(owners: Owners, { tables, contests }: Reading): void {
  const files = new Map(tables.map(({ name, file }) => [name, file]));
  for (const { name, file, permutations, formatId } of tables) {
    if (isByLine(formatId)) owners.delete(NOT_BY_LINE + file);
    else owners.set(NOT_BY_LINE + file, file);
    owners.set(name, file);
    if (permutations) owners.set(PERMUTATIONS, file);
  }
  for (const { name, table } of contests) owners.set(name, files.get(table) ?? table);
}

/** Whether the name is that of the file, or of a table or contest in it. A zip file is a folder. */
export function belongsTo(name: string, file: string, owners?: Owners): boolean {
  const owner = owners?.get(name);
  const path = owner ?? name;
  if (path === file || path.startsWith(`${file.replace(/\.zip$/i, "")}/`)) return true;
  const paths = [file, file.replace(/\.\w+$/, "")];
  return (
    !owner &&
    (name.startsWith(`${file} [`) || paths.some((each) => `/${each}`.endsWith(`/${name}`)))
  );
}

/** What is left for other data: the kind of cup, but no leave to work for long. */
const cupSettings = (options: Options): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([key]) => !(key in READING_OPTIONS) && key !== "method"),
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

const linesOf = ({ bytes }: Input, most = Infinity) =>
  new TextDecoder().decode(bytes.subarray(0, most)).split(/\r\n?|\n/);

/** Whether `next` is `old` with changes, and not other data: it keeps most of its lines or bytes. */
export function isRevision(old: Input, next: Input): boolean {
  if (sameBytes(old, next)) return true;
  const [before, after] = [old.bytes, next.bytes];
  const lines = linesOf(old, COMPARED_BYTES).filter(Boolean);
  // Workbooks and markup share most of their bytes whatever they hold.
  if (/^\s*<|\0/.test(lines.join())) return false;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const kept = new Set(linesOf(next, COMPARED_BYTES).filter(Boolean));
  const onlyCut = head + tail === after.length && kept.size > 1;
  return (
    onlyCut ||
    head + tail > before.length / 2 ||
    lines.filter((line) => kept.has(line)).length > lines.length / 2
  );
}

/** Patches that go by line follow their lines through a revision. One whose line is gone or changed goes. */
export function withMovedPatches(
  options: Options,
  old: Input,
  next: Input,
  owners: Owners,
): Options {
  if (sameBytes(old, next)) return options;
  const texts = lazy(() => [linesOf(old), linesOf(next)]);
  const moved = (line: number): number[] => {
    if (owners.has(NOT_BY_LINE + old.name)) return [];
    const [before, after] = texts();
    const text = before[line - 1];
    const isOnly =
      before.indexOf(text) === before.lastIndexOf(text) &&
      after.indexOf(text) === after.lastIndexOf(text);
    const likely = [
      line,
      line + after.length - before.length,
      isOnly ? after.indexOf(text) + 1 : 0,
    ];
    return likely.filter((each) => text !== undefined && after[each - 1] === text).slice(0, 1);
  };
  const follow = ({
    headerRow,
    skipRows,
    useRows,
    cells,
    ...rest
  }: TableOptions): TableOptions => ({
    ...rest,
    headerRow: headerRow && moved(headerRow)[0],
    skipRows: skipRows?.flatMap(moved),
    useRows: useRows?.flatMap(moved),
    cells:
      cells &&
      Object.fromEntries(
        Object.entries(cells).flatMap(([address, text]) => {
          const [letters, line] = address.split(/(?<=\D)(?=\d)/);
          return moved(Number(line)).map((to) => [letters + to, text]);
        }),
      ),
  });
  const tables = Object.entries(options.tables ?? {}).map(([name, table]) => [
    name,
    belongsTo(name, old.name) ? follow(table) : table,
  ]);
  return tidy({ ...options, tables: Object.fromEntries(tables) });
}

/** The options with one contest in use or not. */
export function withUse(
  options: Options,
  { name, leftOut }: Pick<ContestReading, "name" | "leftOut">,
  used: boolean,
): Options {
  if (!used) return withChange(options, { skip: [name] });
  const back = withChange(options, options.only ? { only: [name] } : { use: [name] });
  // Taking back one's own "Left out" needs no patch, unless the contest was doubtful to begin with.
  return leftOut || !options.skip?.includes(name) ? back : tidy({ ...back, use: options.use });
}
