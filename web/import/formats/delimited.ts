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

/** A cursor holds the next byte to read, the next byte and cell to write, and its row's first byte. */
const [AT, SIZE, NEXT, ROW] = [0, 1, 2, 3];

/**
 * The inner loop: cuts cells up to one that needs trimming or unquoting, or ends an empty row.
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
  // A word and the rest of a line end must fit.
  const last = (from.byteLength - 6) | 0;
  const room = (ends.length - 1) | 0;
  let at = cursor[AT];
  let size = cursor[SIZE];
  let next = cursor[NEXT];
  let row = cursor[ROW];
  let count = 0;
  while (next < room && count < rows.length) {
    const shift = (size - at) | 0;
    let end = at;
    let stops = 0;
    for (; end <= last; end = (end + 4) | 0) {
      const word = from.getInt32(end, true);
      to.setInt32((end + shift) | 0, word, true);
      stops = bytesBelow(word, SPACE) | bytesBelow(word ^ separators, 1);
      if (stops !== 0) break;
    }
    if (stops === 0) break;
    end = (end + firstByte(stops)) | 0;
    if (end > at && (from.getUint8(at) <= QUOTE || (from.getUint8(end - 1) & 0x7f) === SPACE))
      break;
    const byte = from.getUint8(end);
    if (byte !== separator) {
      const isPair = byte === RETURN && from.getUint8(end + 1) === LINE_FEED;
      if (!(byte === LINE_FEED || isPair) || end + shift === row) break;
      row = (end + shift) | 0;
      rows[count++] = next + 1;
      at = (end + (isPair ? 2 : 1)) | 0;
    } else at = (end + 1) | 0;
    size = (end + shift) | 0;
    ends[++next] = size;
  }
  cursor[AT] = at;
  cursor[SIZE] = size;
  cursor[NEXT] = next;
  return count;
}

class Cutter {
  readonly grid: Grid;
  readonly #input: Uint8Array;
  readonly #separator: number;
  /** As in a cursor. */
  at = 0;
  #size = 0;
  #next = 1;
  /** The line being read, and the one on which its row began. */
  #line = 1;
  #rowLine = 1;

  constructor(name: string, input: Uint8Array, separator: number) {
    [this.grid, this.#input, this.#separator] = [new Grid(name), input, separator];
    this.grid.bytes = new Uint8Array(input.length);
  }

  /** A last row that ends in a separator has an empty cell to come. */
  get isDone(): boolean {
    return this.at >= this.#input.length && this.#next === this.grid.starts[this.grid.rows];
  }

  /** Cuts about STEP cells. */
  step(): void {
    const { grid } = this;
    const input = this.#input;
    const [from, to] = [viewOf(input), viewOf(grid.bytes)];
    const [rows, cursor] = [new Int32Array(256), new Int32Array(4)];
    for (const last = this.#next + STEP; !this.isDone && this.#next < last; ) {
      if (input[this.at] !== QUOTE && input[this.at] !== SPACE) {
        cursor[AT] = this.at;
        cursor[SIZE] = this.#size;
        cursor[NEXT] = this.#next;
        cursor[ROW] = grid.ends[grid.starts[grid.rows]];
        const count = cutPlain(from, to, this.#separator, grid.ends, rows, cursor);
        for (let row = 0; row < count; row++) this.#endRow(rows[row]);
        this.at = cursor[AT];
        this.#size = cursor[SIZE];
        this.#next = cursor[NEXT];
      }
      this.#anyCell();
      const { at } = this;
      if (input[at - 1] === this.#separator) continue;
      if (input[at - 1] === RETURN)
        this.at += input[at] === LINE_FEED ? 1 : this.#isDoubled(at) ? 2 : 0;
      this.#next = this.#endRow(this.#next);
    }
  }

  #endRow(next: number): number {
    const start = this.grid.endRow(next, this.#rowLine);
    this.#rowLine = ++this.#line;
    return start;
  }

  #anyCell(): void {
    const [input, { grid }, start] = [this.#input, this, this.#size];
    const { bytes } = grid;
    for (
      let byte = input[this.at];
      this.at < input.length && byte !== this.#separator && !endsLine(byte);
      byte = input[this.at]
    ) {
      if (byte < TAB || (byte > RETURN && byte < 26))
        throw fileError(grid.name, "there is binary data in the text.", this.#line);
      if (byte === QUOTE && this.#size === start) this.#quoted();
      else {
        if (this.#size > start || byte > SPACE) bytes[this.#size++] = byte;
        this.at++;
      }
    }
    this.at++;
    while (this.#size > start && bytes[this.#size - 1] <= SPACE) this.#size--;
    // A lone no-break space is how a web page writes an empty cell.
    if (this.#size === start + 2 && bytes[start] === 0xc2 && bytes[start + 1] === NO_BREAK)
      this.#size = start;
    if (++this.#next >= grid.ends.length) grid.ends = this.#moreRoom(this.#next, this.at);
    grid.ends[this.#next] = this.#size;
  }

  /** CR CR LF is one line end, converted twice. */
  #isDoubled(at: number): boolean {
    return this.#input[at] === RETURN && this.#input[at + 1] === LINE_FEED;
  }

  /** As many cells as the part read so far promises for the whole. */
  #moreRoom(cells: number, read: number): Uint32Array {
    const promised = cells < 4096 ? 0 : Math.ceil((1.1 * cells * this.#input.length) / read);
    return withRoom(this.grid.ends, Math.max(cells + 1, Math.min(promised, 64 * cells)));
  }

  /** Whether most whole lines of a quoted text have about a row's cells, as those of prose do not. */
  #areRows(quoted: Uint8Array): boolean {
    const { width } = this.grid;
    const inner = new TextDecoder().decode(quoted.subarray(0, STEP)).split("\n").slice(1, -1);
    const lengths = inner.map((line) => line.split(String.fromCharCode(this.#separator)).length);
    return (
      width < 2 || 2 * tally(lengths, (cells) => cells > width / 2 && cells <= width) > inner.length
    );
  }

  /** "The "Best" Team": its quotes are not doubled, but they pair up and enclose no separator. */
  #withBareQuotes(): boolean {
    const input = this.#input;
    let [end, quotes] = [this.at, 0];
    for (; end < input.length && input[end] !== this.#separator && !endsLine(input[end]); end++)
      if (input[end] === QUOTE) quotes++;
    if (input[end - 1] !== QUOTE || quotes % 2 === 1) return false;
    for (this.at++; this.at < end - 1; ) this.grid.bytes[this.#size++] = input[this.at++];
    this.at = end;
    return true;
  }

  /** Copies a quoted cell. If the quote does not close the cell, it is just one more letter. */
  #quoted(): void {
    const [input, { bytes }, separator] = [this.#input, this.grid, this.#separator];
    let [at, size, breaks, separators] = [this.at + 1, this.#size, 0, 0];
    for (; at < input.length && (input[at] !== QUOTE || input[++at] === QUOTE); at++) {
      if (input[at] === LINE_FEED) breaks++;
      if (input[at] === separator) separators++;
      if (size > this.#size || input[at] > SPACE) bytes[size++] = input[at];
    }
    const closed = at > this.at + 1 && input[at - 1] === QUOTE;
    while (input[at] === SPACE && separator !== SPACE) at++;
    // Two stray quotes would make one cell of the rows between them.
    const swallows =
      breaks > 1 && separators > breaks && this.#areRows(input.subarray(this.at, at));
    if (
      closed &&
      !swallows &&
      (at >= input.length || input[at] === separator || endsLine(input[at]))
    ) {
      [this.at, this.#size, this.#line] = [at, size, this.#line + breaks];
      return;
    }
    if (closed && separator !== TAB && this.#withBareQuotes()) return;
    bytes[this.#size++] = input[this.at++];
    // Between tabs, quotes are often just part of a name.
    if (separator === TAB) return;
    const cause =
      closed && breaks === 0
        ? "a quoted cell has text after its closing quote"
        : "a quote opens here and is not closed";
    this.grid.addFault(`${cause}. ${MEND}`, this.#rowLine);
  }
}

/** The separator that a first line such as `sep=;` declares, for Excel. */
export const declaredSeparator = (head: string) =>
  /^"?sep=([\t -!#-~])"?[,;\t ]*\n/i.exec(head)?.[1];

export function cutDelimited(
  name: string,
  utf8: Uint8Array,
  separator: string,
  report?: (done: number) => void,
): Grid {
  const cutter = new Cutter(name, utf8, separator.charCodeAt(0));
  if (/^"?sep=/i.test(String.fromCharCode(...utf8.subarray(0, 5))))
    cutter.at = Math.max(0, utf8.findIndex(endsLine));
  while (!cutter.isDone) {
    cutter.step();
    report?.(cutter.at / utf8.length);
  }
  if (separator === ";") cutter.grid.decimal = "comma";
  return cutter.grid;
}
