// Rows of text cells. They are packed into long strings, so that a cell costs four bytes more than
// its text and is no object of its own.
import type { Location } from "../base/errors.ts";
import { checkLimit, MAX_CELLS } from "../base/limits.ts";

const BLOCK_BITS = 12;
const BLOCK = 2 ** BLOCK_BITS;

/** A, B, ... Z, AA for column 0, 1, ... */
export function columnLetters(column: number): string {
  const before = column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "";
  return before + String.fromCharCode(65 + (column % 26));
}

function withRoom(array: Uint32Array, index: number): Uint32Array {
  if (index < array.length) return array;
  const larger = new Uint32Array(2 * array.length);
  larger.set(array);
  return larger;
}

export class Grid {
  /** The table's name in messages. */
  name: string;
  /** What rows are called: lines of a text, rows of a page's table, or rows of a sheet. */
  readonly unit: "line" | "row" | "cell";
  /** The decimal mark, where the format makes one certain or likely. */
  decimal?: "point" | "comma";
  rows = 0;
  width = 0;

  readonly #blocks: { text: string; ends: Uint32Array }[] = [];
  #pending: string[] = [];
  /** By row: its first cell, and twice its line plus one if an empty row came before it. */
  #starts: Uint32Array = new Uint32Array(16);
  #lines: Uint32Array = new Uint32Array(16);
  #afterGap = false;

  constructor(name: string, unit: Grid["unit"] = "line") {
    this.name = name;
    this.unit = unit;
  }

  /** Adds a row, trimming its cells. Of an empty row it only remembers that there was one. */
  add(cells: readonly string[], line: number): void {
    if (!cells.some((cell) => cell.trim() !== "")) {
      this.#afterGap = true;
      return;
    }
    const end = this.#starts[this.rows] + cells.length;
    checkLimit(end, MAX_CELLS, "cells", this.name);
    for (const cell of cells) {
      if (this.#pending.push(cell.trim()) === BLOCK) this.#pack();
    }
    this.#lines = withRoom(this.#lines, this.rows);
    this.#lines[this.rows] = 2 * line + Number(this.#afterGap);
    this.#starts = withRoom(this.#starts, ++this.rows);
    this.#starts[this.rows] = end;
    this.width = Math.max(this.width, cells.length);
    this.#afterGap = false;
  }

  cell(row: number, column: number): string {
    const index = this.#starts[row] + column;
    if (column < 0 || !(index < this.#starts[row + 1])) return "";
    const block = this.#blocks[index >>> BLOCK_BITS];
    const at = index & (BLOCK - 1);
    return block ? block.text.slice(block.ends[at], block.ends[at + 1]) : this.#pending[at];
  }

  /** How many cells the row was written with, empty ones too. */
  length(row: number): number {
    return this.#starts[row + 1] - this.#starts[row];
  }

  cells(row: number): string[] {
    return Array.from({ length: this.length(row) }, (_, column) => this.cell(row, column));
  }

  line(row: number): number {
    return this.#lines[row] >>> 1;
  }

  afterGap(row: number): boolean {
    return (this.#lines[row] & 1) === 1;
  }

  /** A row or a cell, for the page to mark and for a message to name. */
  where(row: number, column?: number): { place: Location; words: string } {
    const line = this.line(row);
    const rowWords = `${this.unit === "line" ? "line" : "row"} ${line}`;
    if (column === undefined) return { place: { table: this.name, line }, words: rowWords };
    const words =
      this.unit === "cell"
        ? `cell ${columnLetters(column)}${line}`
        : `${rowWords}, column ${column + 1}`;
    return { place: { table: this.name, line, column: column + 1 }, words };
  }

  #pack(): void {
    const ends = new Uint32Array(BLOCK + 1);
    for (let at = 0; at < BLOCK; at++) ends[at + 1] = ends[at] + this.#pending[at].length;
    this.#blocks.push({ text: this.#pending.join(""), ends });
    this.#pending = [];
  }
}
