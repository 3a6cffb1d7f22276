// CSV and its kin, cut straight from the bytes. Papa Parse and uDSV make a string of every cell,
// which alone takes longer than all the rest of reading and scoring.
import { fileError } from "../../base/errors.ts";
import { Grid, withRoom } from "../grid.ts";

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

class Cutter {
  readonly grid: Grid;
  readonly #input: Uint8Array;
  readonly #separator: number;
  /** The next byte to read, the next byte and cell to write, and the line being read. */
  at = 0;
  #size = 0;
  #next = 0;
  #line = 1;

  constructor(name: string, input: Uint8Array, separator: number) {
    [this.grid, this.#input, this.#separator] = [new Grid(name), input, separator];
    this.grid.bytes = new Uint8Array(input.length);
  }

  /** Cuts rows until about STEP cells are done. */
  step(): void {
    const { grid } = this;
    const input = this.#input;
    for (
      const last = grid.starts[grid.rows] + STEP;
      this.at < input.length && grid.starts[grid.rows] < last;
    ) {
      const line = this.#line;
      this.#next = grid.starts[grid.rows];
      this.#plainCells();
      while (
        this.#next === grid.starts[grid.rows] ||
        (this.at <= input.length && input[this.at - 1] === this.#separator)
      ) {
        this.#anyCell(line);
        if (input[this.at - 1] === this.#separator) this.#plainCells();
      }
      const { at } = this;
      if (input[at - 1] === RETURN)
        this.at += input[at] === LINE_FEED ? 1 : this.#isDoubled(at) ? 2 : 0;
      grid.endRow(this.#next, line);
      this.#line++;
    }
  }

  /** The inner loop: cuts cells up to the row's end, or up to one that needs trimming or unquoting. */
  #plainCells(): void {
    const input = this.#input;
    const separator = this.#separator | 0;
    const { bytes, ends } = this.grid;
    const length = input.length | 0;
    const special = Math.max(separator, QUOTE) | 0;
    const room = ends.length - 1;
    let at = this.at | 0;
    let size = this.#size | 0;
    let next = this.#next | 0;
    let byte = separator;
    while (byte === separator && next < room) {
      let end = at;
      const shift = size - at;
      for (; end < length; end++) {
        byte = input[end];
        if (
          byte <= special &&
          (byte === separator || (byte <= QUOTE && (byte !== SPACE || end === at)))
        )
          break;
        bytes[(end + shift) | 0] = byte;
      }
      const isPlain = end === at || (input[end - 1] & 0x7f) !== SPACE;
      if (end === length || !isPlain || !(byte === separator || endsLine(byte))) break;
      size = end + shift;
      ends[++next] = size;
      at = end + 1;
    }
    this.at = at;
    this.#size = size;
    this.#next = next;
  }

  #anyCell(line: number): void {
    const [input, { grid }, start] = [this.#input, this, this.#size];
    const { bytes } = grid;
    for (
      let byte = input[this.at];
      this.at < input.length && byte !== this.#separator && !endsLine(byte);
      byte = input[this.at]
    ) {
      if (byte < TAB || (byte > RETURN && byte < 26))
        throw fileError(grid.name, "there is binary data in the text.", this.#line);
      if (byte === QUOTE && this.#size === start) this.#quoted(line);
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

  /** Copies a quoted cell. If the quote does not close the cell, it is just one more letter. */
  #quoted(firstLine: number): void {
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
    const swallows = breaks > 1 && separators > breaks;
    if (
      closed &&
      !swallows &&
      (at >= input.length || input[at] === separator || endsLine(input[at]))
    ) {
      [this.at, this.#size, this.#line] = [at, size, this.#line + breaks];
      return;
    }
    bytes[this.#size++] = input[this.at++];
    // Between tabs, quotes are often just part of a name.
    if (separator === TAB) return;
    const cause =
      closed && breaks === 0
        ? "a quoted cell has text after its closing quote"
        : "a quote opens here and is not closed";
    this.grid.fault ??= fileError(this.grid.name, `${cause}. ${MEND}`, firstLine);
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
  while (cutter.at < utf8.length) {
    cutter.step();
    report?.(cutter.at / utf8.length);
  }
  if (separator === ";") cutter.grid.decimal = "comma";
  return cutter.grid;
}
