// The files of a zip archive, each inflated on its own and a piece at a time. fflate's own reader
// either holds a whole file or takes them in stored order, and a workbook needs its last parts first.
import { Inflate } from "fflate";
import { viewOf } from "../grid/four-bytes.ts";
import { decode, encodingOf } from "./encoding.ts";

interface ZipEntry {
  path: string;
  /** As stated. No more than this is ever unpacked. */
  size: number;
  checksum: number;
  pieces(): Generator<Uint8Array>;
}

const [END, END_64, ENTRY] = [0x06054b50, 0x06064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
/** Stands for a number that is in the Zip64 field. */
const WIDE = 0xffffffff;
/** Deflate expands at most about a thousandfold, so this much cannot overshoot by far. */
const STEP = 16_384;

/** An archive that is sound, but packed in a way that is not read. */
export class UnsupportedZip extends Error {}

function* inflate(packed: Uint8Array, method: number, { path, size }: ZipEntry) {
  const ready: Uint8Array[] = [];
  const inflater = new Inflate((piece) => piece.length > 0 && ready.push(piece));
  let total = 0;
  for (let at = 0; at < packed.length; at += STEP) {
    const step = packed.subarray(at, at + STEP);
    if (method === STORED) ready.push(step);
    else inflater.push(step, at + STEP >= packed.length);
    for (const piece of ready.splice(0)) {
      total += piece.length;
      if (total > size) throw new Error(`${path} unpacks to more than its stated size`);

      yield piece;
    }
  }
  if (total < size) throw new Error(`${path} is cut short`);
}

/** Throws a plain Error if the archive is damaged. */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  const view = viewOf(bytes);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => u32(at) + 2 ** 32 * u32(at + 4);

  let end = bytes.length - 22;
  while (end >= 0 && u32(end) !== END) end--;
  if (end < 0) throw new Error("its end is missing");
  const isWide = end >= 76 && u32(end - 76) === END_64;
  const count = isWide ? u64(end - 76 + 32) : u16(end + 10);
  let at = isWide ? u64(end - 76 + 48) : u32(end + 16);

  const entries: ZipEntry[] = [];
  const paths: Uint8Array[] = [];
  while (entries.length < count) {
    if (at + 46 > end || u32(at) !== ENTRY) throw new Error("its list of files is broken");
    const [flags, method, extras] = [u16(at + 8), u16(at + 10), at + 46 + u16(at + 28)];
    let field = extras;
    while (field < extras + u16(at + 30) && u16(field) !== 1) field += 4 + u16(field + 2);
    let widened = 0;
    const [size, packedSize, header] = [24, 20, 42].map((offset) =>
      u32(at + offset) === WIDE ? u64(field + 4 + 8 * widened++) : u32(at + offset),
    );
    const entry: ZipEntry = {
      path: "",
      size,
      checksum: u32(at + 16),
      pieces() {
        if (flags & 1) throw new UnsupportedZip("has a password");
        if (method !== STORED && method !== DEFLATED)
          throw new UnsupportedZip("is packed by a method other than Deflate");
        const start = header + 30 + u16(header + 26) + u16(header + 28);
        return inflate(bytes.subarray(start, start + packedSize), method, entry);
      },
    };
    entries.push(entry);
    paths.push(bytes.subarray(at + 46, extras));
    at = extras + u16(at + 30) + u16(at + 32);
  }
  // Older tools write names in a code page that the archive does not state.
  const encoding = encodingOf(
    Uint8Array.from(paths.slice(0, 4000).flatMap((path) => [32, ...path.subarray(0, 256)])),
  );
  for (const [index, entry] of entries.entries())
    entry.path = decode(paths[index], encoding)
      .replaceAll("\\", "/")
      .replace(/^(\.?\/)+/, "");
  return entries;
}

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A whole file, checked against its checksum. */
export function contentOf(entry: ZipEntry): Uint8Array {
  const content = new Uint8Array(entry.size);
  let filled = 0;
  for (const piece of entry.pieces()) {
    content.set(piece, filled);
    filled += piece.length;
  }
  let crc = -1;
  for (let at = 0; at < filled; at++) crc = CRC_STEPS[(crc ^ content[at]) & 255] ^ (crc >>> 8);
  if (~crc >>> 0 !== entry.checksum) throw new Error(`${entry.path} fails its checksum`);
  return content;
}
