// CSV and its kin, cut straight from the bytes. Papa Parse and uDSV make a string of every cell,
// which alone takes longer than all the rest of reading and scoring.
import { fileError } from "../../base/errors.ts";
import { Grid, withRoom } from "../grid.ts";

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE] = [9, 10, 13, 32, 34];
const MEND = "Remove the quote, or put the whole cell in quotes and double those inside it.";
/** Cells in a step, between reports of progress. */
const STEP = 2 ** 18;

const endsLine = (byte: number) => byte === LINE_FEED || byte === RETURN;

class Cutter {
  readonly grid: Grid;
  readonly #input: Uint8Array;
  readonly #separator: number;
  /** The next byte to read, the next to write, and the line being read. */
  at = 0;
  #size = 0;
  #line = 1;

  constructor(name: string, input: Uint8Array, separator: number) {
    [this.grid, this.#input, this.#separator] = [new Grid(name), input, separator];
    this.grid.bytes = new Uint8Array(input.length);
  }

  /** Cuts rows until about STEP cells are done. */
  step(): void {
    const [grid, input, separator] = [this.grid, this.#input, this.#separator];
    const { bytes } = grid;
    const { length } = input;
    let [at, size, ends, next] = [this.at, this.#size, grid.ends, grid.starts[grid.rows]];
    for (const last = next + STEP; at < length && next < last; ) {
      const line = this.#line;
      let byte: number;
      do {
        const start = size;
        for (byte = LINE_FEED; at < length; at++) {
          byte = input[at];
          if (byte === separator) break;
          if (byte > QUOTE) bytes[size++] = byte;
          else if (byte === QUOTE && size === start) {
            [this.at, this.#size] = [at, size];
            this.#quoted(line);
            [at, size] = [this.at - 1, this.#size];
          } else if (endsLine(byte)) break;
          else if (byte < TAB || (byte > RETURN && byte < 26)) this.#binary();
          else if (size > start || byte > SPACE) bytes[size++] = byte;
        }
        while (size > start && bytes[size - 1] <= SPACE) size--;
        // A lone no-break space is how a web page writes an empty cell.
        if (size === start + 2 && bytes[start] === 0xc2 && bytes[start + 1] === 0xa0) size = start;
        if (++next === ends.length) ends = grid.ends = this.#moreRoom(next, at);
        ends[next] = size;
      } while (at++ < length && byte === separator);
      if (byte === RETURN) at += input[at] === LINE_FEED ? 1 : this.#isDoubled(at) ? 2 : 0;
      next = grid.endRow(next, line);
      this.#line++;
    }
    [this.at, this.#size] = [at, size];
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

  #binary(): never {
    throw fileError(this.grid.name, "there is binary data in the text.", this.#line);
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
