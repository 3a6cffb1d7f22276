// A stream of a compound file, the container of Office's documents before 2007 ([MS-CFB]).
import { range } from "../../base/arrays.ts";
import { viewOf } from "../grid/four-bytes.ts";

/** Numbers from here on mark a chain's end or a free sector. */
const LAST_SECTOR = 0xfffffffa;
const [ENTRY_BYTES, MINI_SECTOR, MINI_STREAM] = [128, 64, 4096];

const wordsOf = (bytes: Uint8Array) => new Uint32Array(new Uint8Array(bytes).buffer);

function gathered(store: Uint8Array, size: number, sectors: number[]): Uint8Array {
  if (
    sectors.length * size > store.length + size ||
    sectors.some((sector) => sector * size >= store.length)
  )
    throw new Error("it is cut short");
  const whole = new Uint8Array(sectors.length * size);
  for (const [at, sector] of sectors.entries())
    whole.set(store.subarray(sector * size, (sector + 1) * size), at * size);
  return whole;
}

function chain(first: number, next: Uint32Array): number[] {
  const sectors: number[] = [];
  for (let sector = first; sector < LAST_SECTOR; sector = next[sector])
    if (sectors.push(sector) > next.length) throw new Error("its sectors run in a circle");
  return sectors;
}

/** A function that gives each stream by its name in lower case. Both throw a plain Error if the file is damaged. */
export function openCompound(bytes: Uint8Array): (name: string) => Uint8Array | undefined {
  if (bytes.length < 512) throw new Error("it is cut short");
  const header = wordsOf(bytes.subarray(0, 512));
  const size = bytes[30] === 12 ? 4096 : 512;
  const sectors = (numbers: number[]) => gathered(bytes.subarray(size), size, numbers);
  // The header lists the first sectors of the table of chains, and each further list ends with the next one's.
  const listed = [...header.subarray(19)];
  for (
    let more = header[17];
    more < LAST_SECTOR && listed.length < bytes.length / size;
    more = listed.pop() ?? LAST_SECTOR
  )
    listed.push(...wordsOf(sectors([more])));
  const next = wordsOf(sectors(listed.slice(0, header[11])));
  const stream = (first: number) => sectors(chain(first, next));

  const directory = stream(header[12]);
  const field = (entry: number, at: number) =>
    viewOf(directory).getUint32(entry * ENTRY_BYTES + at, true);
  const nameOf = (entry: number) =>
    new TextDecoder("utf-16le")
      .decode(directory.subarray(entry * ENTRY_BYTES).subarray(0, 64))
      .split("\0")[0];
  return (name) => {
    const entry = range(directory.length / ENTRY_BYTES).find(
      (each) => nameOf(each).toLowerCase() === name,
    );
    if (entry === undefined) return undefined;
    const [first, length] = [field(entry, 116), field(entry, 120)];
    const whole =
      length >= MINI_STREAM
        ? stream(first)
        : gathered(stream(field(0, 116)), MINI_SECTOR, chain(first, wordsOf(stream(header[15]))));
    return whole.subarray(0, length);
  };
}
