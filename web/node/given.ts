// What the library is given, as inputs: files, or rankings as plain arrays.
import { isRecord } from "../base/checks.ts";
import { InputError } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import { RANKINGS_KEY } from "../import/formats/rankings.ts";

export interface InputFile {
  /** Names the contest, and the file in messages. The content decides the format. */
  name: string;
  bytes: Uint8Array | ArrayBuffer | string;
}

/** A contest's teams, best first, by name or number. Tied teams go in a list of their own. */
export type Ranking =
  | readonly (string | number | readonly (string | number)[])[]
  | (ArrayBufferView & ArrayLike<number>);

/** Files; or rankings, which are then called 1, 2, 3; or rankings by the names of their contests. */
export type Given = readonly InputFile[] | readonly Ranking[] | Readonly<Record<string, Ranking>>;

const encode = (text: string) => new TextEncoder().encode(text);
const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

function fileInput(file: unknown, index: number): Input {
  const { name = `input ${index + 1}`, bytes } = isRecord(file) ? file : {};
  if (typeof name === "string") {
    if (typeof bytes === "string") return { name, bytes: encode(bytes) };
    if (bytes instanceof ArrayBuffer) return { name, bytes: new Uint8Array(bytes) };
    if (ArrayBuffer.isView(bytes))
      return { name, bytes: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) };
  }
  throw new InputError(
    `Input ${index + 1} must be { name, bytes }, with the bytes in a Uint8Array.`,
  );
}

function holdsOneTo(teams: number, row: readonly unknown[]): boolean {
  const seen = new Uint8Array(teams + 1).fill(1, 1);
  for (const team of row) {
    if (typeof team !== "number" || seen[team] !== 1) return false;
    seen[team] = 0;
  }
  return row.length === teams;
}

function rankingsInput(entries: [string, unknown][], { permutations }: Options): Input {
  if (permutations === "places")
    throw new InputError("Arrays can be places only if they are unnamed and each holds 1 to n.");
  const lists = entries.map(([name, own]) => [name, isList(own) ? Array.from(own) : null]);
  const json = JSON.stringify({ [RANKINGS_KEY]: Object.fromEntries(lists) }, (_, value) =>
    typeof value === "bigint" ? String(value) : value,
  );
  return { name: "rankings", bytes: encode(json) };
}

export function toInputs(given: unknown, options: Options): Input[] {
  if (isRecord(given) && !isList(given) && !given.bytes && Object.values(given).some(isList))
    return [rankingsInput(Object.entries(given), options)];
  if (!Array.isArray(given))
    throw new InputError("Give a list of { name, bytes }, or rankings as arrays of teams.");
  if (!isList(given[0])) return Array.from(given, fileInput);

  const rows = Array.from(given, (row) => (isList(row) ? Array.from(row) : undefined));
  const teams = given[0].length;
  // The problem's own input takes the problem's own format, which is read many times as fast.
  if (teams >= 2 && rows.every((row) => row && holdsOneTo(teams, row))) {
    const lines = rows.map((row) => row?.join(" "));
    return [{ name: "rankings", bytes: encode(`${teams}\n${lines.join("\n")}\n`) }];
  }
  const numbered = rows.map((row, at): [string, unknown] => [String(at + 1), row]);
  return [rankingsInput(numbered, options)];
}
