// Text is scanned four bytes at a time, as one little-endian word. A test on a word marks bytes by
// their top bit, and only the first mark is to be trusted.

export const EACH_BYTE = 0x01010101;

export const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Marks the bytes below a limit of at most 128. */
export function bytesBelow(word: number, limit: number): number {
  return (word - Math.imul(limit, 0x01010101)) & ~word & 0x80808080;
}

/** The position of the first mark, or 4 if there is none. */
export function firstByte(marks: number): number {
  return (32 - Math.clz32(~marks & (marks - 1))) >> 3;
}

/** By a count of bytes, from -4: a mask for so many at a word's end. */
const LAST_BYTES = Int32Array.of(0, 0, 0, 0, 0, -1 << 24, -1 << 16, -1 << 8, -1, -1, -1, -1, -1);

/** The number that the last bytes of a word spell, up to four of them; below 0 if one is no digit. */
export function lastDigits(word: number, count: number): number {
  const digits = (word ^ 0x30303030) & LAST_BYTES[count + 4];
  if (((digits + 0x76767676) | digits) & 0x80808080) return -1;
  const pairs = (Math.imul(digits, 2561) >>> 8) & 0x00ff00ff;
  return Math.imul(pairs, 6553601) >>> 16;
}
