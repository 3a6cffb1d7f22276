// CSV and its kin, cut straight from the bytes. Papa Parse and uDSV make a string of every cell,
// which alone takes longer than all the rest of reading and scoring.
import { tally } from "../../base/arrays.ts";
import { fileError } from "../../base/errors.ts";
import { bytesBelow, EACH_BYTE, firstByte, viewOf } from "../grid/four-bytes.ts";
import { Grid, withRoom } from "../grid/grid.ts";

const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;
/** The last byte of a no-break space: a space but for its top bit. */
const NO_BREAK = 0xa0;
const MEND = "Remove the quote, or put the whole cell in quotes and double those inside it.";
/** Cells in a step, between reports of progress. */
const STEP = 2 ** 18;

const endsLine = (byte: number) => byte === LINE_FEED || byte === RETURN;

const endsCell = (input: Uint8Array, at: number, separator: number) =>
  at >= input.length || input[at] === separator || endsLine(input[at]);

/** A cursor holds the next byte to read, the next byte and cell to write, and its row's first byte. */
const [AT, SIZE, NEXT, ROW] = [0, 1, 2, 3];

/**
 * The inner loop: cuts cells up to one that needs trimming, holds a quote, or ends an empty row.
 * Returns how many rows it ended, each with its next cell in `rows`. It takes no object of ours, since
 * the engine drops compiled code whenever the last object of a class that it has met is collected.
 */
function cutPlain(
  from: DataView,
  to: DataView,
  separator: number,
  ends: Uint32Array,
  rows: Int32Array,
  cursor: Int32Array,
): number {
  const separators = Math.imul(separator, EACH_BYTE);
  // A word, a quote and a line end must fit.
  const last = (from.byteLength - 6) | 0;
  const room = (ends.length - 1) | 0;
  let at = cursor[AT];
  let size = cursor[SIZE];
  let next = cursor[NEXT];
  let row = cursor[ROW];
  let count = 0;
  while (next < room && count < rows.length && at <= last) {
    let start = at;
    let closers = separators;
    if (from.getUint8(at) <= QUOTE && from.getUint8(at) >= SPACE) {
      if (from.getUint8(at) !== QUOTE || from.getUint8(at + 1) <= SPACE) break;
      start = (at + 1) | 0;
      closers = QUOTE * EACH_BYTE;
    }
    const shift = (size - start) | 0;
    let end = start;
    let stops = 0;
    for (; end <= last; end = (end + 4) | 0) {
      const word = from.getInt32(end, true);
      to.setInt32((end + shift) | 0, word, true);
      stops = bytesBelow(word, SPACE) | bytesBelow(word ^ closers, 1);
      if (stops !== 0) break;
    }
    if (stops === 0) break;
    end = (end + firstByte(stops)) | 0;
    if (end > start && (from.getUint8(end - 1) & 0x7f) === SPACE) break;
    const filled = (end + shift) | 0;
    if (start > at && from.getUint8(end++) !== QUOTE) break;
    const byte = from.getUint8(end);
    if (byte !== separator) {
      const isPair = byte === RETURN && from.getUint8(end + 1) === LINE_FEED;
      if (!(byte === LINE_FEED || isPair) || filled === row) break;
      row = filled;
      rows[count++] = next + 1;
      at = (end + (isPair ? 2 : 1)) | 0;
    } else at = (end + 1) | 0;
    size = filled;
    ends[++next] = size;
  }
  cursor[AT] = at;
  cursor[SIZE] = size;
  cursor[NEXT] = next;
  return count;
}

/** CR LF is one line end, and so is CR CR LF, which was converted twice. */
const restOfLineEnd = (input: Uint8Array, at: number) =>
  input[at] === LINE_FEED ? 1 : input[at] === RETURN && input[at + 1] === LINE_FEED ? 2 : 0;

/** Whether most whole lines of a quoted text have about a row's cells, as those of prose do not. */
function areRows(quoted: Uint8Array, separator: string, width: number): boolean {
  const inner = new TextDecoder().decode(quoted.subarray(0, STEP)).split("\n").slice(1, -1);
  const lengths = inner.map((line) => line.split(separator).length);
  const fitting = tally(lengths, (cells) => cells > width / 2 && cells <= width);
  return width < 2 || 2 * fitting > inner.length;
}

/** The separator that a first line such as `sep=;` declares, for Excel. */
export const declaredSeparator = (head: string) =>
  /^"?sep=([\t -!#-~])"?[,;\t ]*\n/i.exec(head)?.[1];

export function cutDelimited(
  name: string,
  input: Uint8Array,
  sign: string,
  report?: (done: number) => void,
): Grid {
  const [grid, bytes, separator] = [
    new Grid(name),
    new Uint8Array(input.length),
    sign.charCodeAt(0),
  ];
  grid.bytes = bytes;
  if (sign === ";") grid.decimal = "comma";
  // As in a cursor; then the line being read, and the one on which its row began.
  let [at, size, next, line, rowLine] = [0, 0, 1, 1, 1];
  if (/^"?sep=/i.test(String.fromCharCode(...input.subarray(0, 5))))
    at = Math.max(0, input.findIndex(endsLine));
  /** "The "Best" Team": its quotes are not doubled, but they pair up and enclose no separator. */
  function withBareQuotes(): boolean {
    let [end, quotes] = [at, 0];
    for (; !endsCell(input, end, separator); end++) if (input[end] === QUOTE) quotes++;
    if (input[end - 1] !== QUOTE || quotes % 2 === 1) return false;
    for (at++; at < end - 1; ) bytes[size++] = input[at++];
    at = end;
    return true;
  }

  /** Copies a quoted cell. If the quote does not close the cell, it is just one more letter. */
  function quoted(): void {
    let [end, filled, breaks, separators] = [at + 1, size, 0, 0];
    for (; end < input.length && (input[end] !== QUOTE || input[++end] === QUOTE); end++) {
      if (input[end] === LINE_FEED) breaks++;
      if (input[end] === separator) separators++;
      if (filled > size || input[end] > SPACE) bytes[filled++] = input[end];
    }
    const closed = end > at + 1 && input[end - 1] === QUOTE;
    while (input[end] === SPACE && separator !== SPACE) end++;
    // Two stray quotes would make one cell of the rows between them.
    const swallows =
      breaks > 1 && separators > breaks && areRows(input.subarray(at, end), sign, grid.width);
    if (closed && !swallows && endsCell(input, end, separator)) {
      [at, size, line] = [end, filled, line + breaks];
      return;
    }
    if (closed && separator !== TAB && withBareQuotes()) return;
    bytes[size++] = input[at++];
    // Between tabs, quotes are often just part of a name.
    if (separator === TAB) return;
    const cause =
      closed && breaks === 0
        ? "a quoted cell has text after its closing quote"
        : "a quote opens here and is not closed";
    grid.addFault(`${cause}. ${MEND}`, rowLine);
  }

  function anyCell(): void {
    const start = size;
    while (!endsCell(input, at, separator)) {
      const byte = input[at];
      if (byte < TAB || (byte > RETURN && byte < 26))
        throw fileError(name, "there is binary data in the text.", line);
      if (byte === QUOTE && size === start) quoted();
      else {
        if (size > start || byte > SPACE) bytes[size++] = byte;
        at++;
      }
    }
    at++;
    while (size > start && bytes[size - 1] <= SPACE) size--;
    // A lone no-break space is how a web page writes an empty cell.
    if (size === start + 2 && bytes[start] === 0xc2 && bytes[start + 1] === NO_BREAK) size = start;
    if (++next >= grid.ends.length) {
      // As many cells as the part read so far promises for the whole.
      const promised = next < 4096 ? 0 : Math.ceil((1.1 * next * input.length) / at);
      grid.ends = withRoom(grid.ends, Math.max(next + 1, Math.min(promised, 64 * next)));
    }
    grid.ends[next] = size;
  }

  const [from, to] = [viewOf(input), viewOf(bytes)];
  const [rows, cursor] = [new Int32Array(256), new Int32Array(4)];
  // A last row that ends in a separator has an empty cell to come.
  for (let due = STEP; at < input.length || next !== grid.starts[grid.rows]; ) {
    if (input[at] !== SPACE) {
      [cursor[AT], cursor[SIZE], cursor[NEXT]] = [at, size, next];
      cursor[ROW] = grid.ends[grid.starts[grid.rows]];
      const count = cutPlain(from, to, separator, grid.ends, rows, cursor);
      for (let row = 0; row < count; row++, rowLine = ++line) grid.endRow(rows[row], rowLine);
      [at, size, next] = [cursor[AT], cursor[SIZE], cursor[NEXT]];
    }
    anyCell();
    if (input[at - 1] === separator) continue;
    if (input[at - 1] === RETURN) at += restOfLineEnd(input, at);
    next = grid.endRow(next, rowLine);
    rowLine = ++line;
    if (next < due) continue;
    due = next + STEP;
    report?.(at / input.length);
  }
  return grid;
}
