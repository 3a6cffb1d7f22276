// Rows of text cells, as UTF-8 in one array. A cell costs four bytes more than its text, and is no
// string or object until someone asks for it.
import { firstWhere } from "../../base/arrays.ts";
import { fileError, type InputError, type Location } from "../../base/errors.ts";
import { checkLimit, MAX_CELLS } from "../../base/limits.ts";

const MAX_FAULTS = 1000;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A, B, ... Z, AA for column 0, 1, ... */
export function columnLetters(column: number): string {
  const before = column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "";
  return before + String.fromCharCode(65 + (column % 26));
}

/** B7 for column 2 of line 7, both counted from 1 as in a Location. */
export const cellAddress = (column: number, line: number) => `${columnLetters(column - 1)}${line}`;

export function withRoom<T extends Uint8Array | Uint32Array | Int32Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const larger: T = Reflect.construct(array.constructor, [Math.max(length, 2 * array.length)]);
  larger.set(array);
  return larger;
}

/** A row or a cell, for the page to mark and for a message to name. */
export interface Spot {
  place: Location;
  words: string;
}

export class Grid {
  /** The table's name in messages. */
  name: string;
  /** What rows are called: lines of a text, rows of a page's table, or rows of a sheet. */
  readonly unit: "line" | "row" | "cell";
  /** The decimal mark, where the format makes one likely. */
  decimal?: "point" | "comma";
  /** What is wrong with the first lines at fault, if the text is meant to be cut this way. */
  #faults: { cause: string; line: number }[] = [];
  /** Columns to its left, if it was cut out of a wider grid. */
  offset = 0;
  rows = 0;
  width = 0;
  /** Whether every row starts with two filled cells, and no empty row lies between two others. */
  isUnbroken = true;

  /** Cell i is bytes[ends[i]] up to bytes[ends[i + 1]]. Cell 0 is empty, and stands for none. */
  bytes: Uint8Array = new Uint8Array(256);
  ends: Uint32Array = new Uint32Array(64);
  /** Each row's first cell. */
  starts: Uint32Array = Uint32Array.of(1, 1);
  /** By row: twice its line, plus one if an empty row came before it. */
  #lines: Uint32Array = new Uint32Array(2);
  #afterGap = false;

  constructor(name: string, unit: Grid["unit"] = "line") {
    this.name = name;
    this.unit = unit;
  }

  get fault(): InputError | undefined {
    const [first] = this.#faults;
    return first && fileError(this.name, first.cause, first.line);
  }

  addFault(cause: string, line: number): void {
    if (this.#faults.length < MAX_FAULTS) this.#faults.push({ cause, line });
  }

  /** Adds a row, trimming its cells. Of an empty row it only remembers that there was one. */
  add(cells: readonly string[], line: number): void {
    let next = this.starts[this.rows];
    this.ends = withRoom(this.ends, next + cells.length + 1);
    let size = this.ends[next];
    for (const cell of cells) {
      const text = cell.trim();
      this.bytes = withRoom(this.bytes, size + 3 * text.length);
      const { bytes } = this;
      let at = 0;
      while (at < text.length && text.charCodeAt(at) < 128) bytes[size++] = text.charCodeAt(at++);
      if (at < text.length)
        size += encoder.encodeInto(text.slice(at), bytes.subarray(size)).written;
      this.ends[++next] = size;
    }
    this.endRow(next, line);
  }

  /** Makes a row of the cells written before cell `next`. Returns where the next row starts. */
  endRow(next: number, line: number): number {
    const first = this.starts[this.rows];
    if (this.ends[next] === this.ends[first]) {
      this.#afterGap = true;
      return first;
    }
    if (next > MAX_CELLS) checkLimit(next - 1, MAX_CELLS, "cells", this.name, "at least");
    if (this.rows + 2 > this.starts.length) {
      this.starts = withRoom(this.starts, this.rows + 2);
      this.#lines = withRoom(this.#lines, this.starts.length);
    }
    this.#lines[this.rows] = 2 * line + (this.#afterGap ? 1 : 0);
    this.starts[++this.rows] = next;
    if (next - first > this.width) this.width = next - first;
    if (this.#afterGap || next < first + 2 || this.isEmpty(first) || this.isEmpty(first + 1))
      this.isUnbroken = false;
    this.#afterGap = false;
    return next;
  }

  /** The cell's number. */
  at(row: number, column: number): number {
    const cell = this.starts[row] + column;
    return column >= 0 && row < this.rows && cell < this.starts[row + 1] ? cell : 0;
  }

  isEmpty(cell: number): boolean {
    return this.ends[cell] === this.ends[cell + 1];
  }

  text(cell: number): string {
    const [start, end] = [this.ends[cell], this.ends[cell + 1]];
    // A decoder is slow to call, and most cells are a few plain letters.
    let text = "";
    let at = end - start > 12 ? start : end;
    for (let from = start; from < at; from++) {
      if (this.bytes[from] > 127) at = start;
      else text += String.fromCharCode(this.bytes[from]);
    }
    return at === end ? text : decoder.decode(this.bytes.subarray(start, end)).trim();
  }

  cell(row: number, column: number): string {
    return this.text(this.at(row, column));
  }

  /** How many cells the row was written with, empty ones too. A sheet's rows are all as long. */
  length(row: number): number {
    return this.unit === "cell" && row < this.rows
      ? this.width
      : this.starts[row + 1] - this.starts[row];
  }

  /** How many of the row's cells are not empty, counting no further than `most`. */
  filled(row: number, most = Infinity): number {
    let count = 0;
    for (let cell = this.starts[row]; cell < this.starts[row + 1] && count < most; cell++)
      if (!this.isEmpty(cell)) count++;
    return count;
  }

  cells(row: number, most = Infinity): string[] {
    const length = Math.min(most, this.length(row) || 0);
    return Array.from({ length }, (_, column) => this.cell(row, column));
  }

  /** Whether two cells hold the same bytes. */
  same(cell: number, other: number): boolean {
    const { bytes, ends } = this;
    const end = ends[cell + 1];
    let twin = ends[other];
    if (end - ends[cell] !== ends[other + 1] - twin) return false;
    for (let at = ends[cell]; at < end; at++) if (bytes[at] !== bytes[twin++]) return false;
    return true;
  }

  sameRow(row: number, other: number): boolean {
    // Nearly all rows differ at once, and every row of a table is held against its header.
    if (!this.same(this.at(row, 0), this.at(other, 0))) return false;
    for (let column = 1; column < this.length(row) || column < this.length(other); column++)
      if (!this.same(this.at(row, column), this.at(other, column))) return false;
    return true;
  }

  line(row: number): number {
    return this.#lines[row] >>> 1;
  }

  /** The first row at or after a line. */
  rowAt(line: number): number {
    return firstWhere(this.rows, (row) => this.line(row) >= line);
  }

  afterGap(row: number): boolean {
    return (this.#lines[row] & 1) === 1;
  }

  where(row: number, index?: number): Spot {
    const line = this.line(row);
    const rowWords = `${this.unit === "line" ? "line" : "row"} ${line}`;
    if (index === undefined) return { place: { table: this.name, line }, words: rowWords };
    const column = this.offset + index + 1;
    const words =
      this.unit === "cell" ? `cell ${cellAddress(column, line)}` : `${rowWords}, column ${column}`;
    return { place: { table: this.name, line, column }, words };
  }

  whereCell(cell: number): Spot {
    const row = firstWhere(this.rows - 1, (at) => this.starts[at + 1] > cell);
    return this.where(row, this.width > 1 && cell > 0 ? cell - this.starts[row] : undefined);
  }

  /** A copy of rows `top` to `bottom` and columns `left` to `right`, each row edited on the way. An edit mends its line's fault. */
  copy(
    [top, bottom, left, right]: readonly number[],
    edit?: (cells: string[], line: number) => void,
  ): Grid {
    const copy = new Grid(this.name, this.unit);
    copy.decimal = this.decimal;
    copy.#faults = this.#faults;
    copy.offset = this.offset + left;
    for (let row = top; row < Math.min(bottom, this.rows); row++) {
      const cells: string[] = [];
      for (let column = left; column < Math.min(right, this.length(row)); column++)
        cells.push(this.cell(row, column));
      if (row > top && this.afterGap(row)) copy.add([], 0);
      const before = copy.#faults.length > 0 && cells.join("\n");
      edit?.(cells, this.line(row));
      if (before && before !== cells.join("\n"))
        copy.#faults = copy.#faults.filter(({ line }) => line !== this.line(row));
      copy.add(cells, this.line(row));
    }
    return copy;
  }
}
