// One sheet's XML as a grid of what Excel shows.
import { lowerBound } from "../../../base/arrays.ts";
import type { Note } from "../../../base/errors.ts";
import { checkBytes, checkLimit, MAX_PLACES } from "../../../base/limits.ts";
import { list, plural, quote } from "../../../base/words.ts";
import { columnLetters, Grid } from "../../grid/grid.ts";
import type { Attributes } from "../xml.ts";
import { type Book, isOn, unescapeText } from "./book.ts";
import { isoText, numberText } from "./values.ts";

const [EXCEL_ROWS, EXCEL_COLUMNS] = [2 ** 20, 2 ** 14];
const MAX_SHEET_CELLS = 1.5 * MAX_PLACES;

/** What the sheets so far have taken. One shared string can fill any number of cells. */
export interface Taken {
  cells: number;
  characters: number;
}

/** Rows of cells, with the number that each has in the sheet. */
interface Rows {
  grid: Grid;
  lines: number[];
}

/** Cells merged down a column, from the row `top` to the row `bottom`. */
interface Merge {
  column: number;
  top: number;
  bottom: number;
}

const badAddress = (address: string) =>
  new Error(`no row or cell has the address ${quote(address)}`);

/** 0 for "A7". */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) {
    const letter = (address.charCodeAt(at) | 32) - 96;
    column = letter >= 1 && letter <= 26 ? 26 * column + letter : Number.NaN;
  }
  if (!(column >= 1 && column <= EXCEL_COLUMNS)) throw badAddress(address);
  return column - 1;
}

function rowOf(address: string): number {
  const row = Number(address.replace(/^[A-Z]+/i, ""));
  if (!(Number.isInteger(row) && row >= 1 && row <= EXCEL_ROWS)) throw badAddress(address);
  return row;
}

function textOf(book: Book, { t: type, s: style }: Attributes, stored: string): string {
  if (type === "s" && stored !== "") {
    const string = book.strings[Number(stored)];
    if (string === undefined) throw new Error(`the shared string ${quote(stored)} is missing`);
    return string;
  }
  const format = style === undefined ? "plain" : (book.styles[Number(style)] ?? "plain");
  if (type === undefined || type === "n") return numberText(stored, format, book.shift);
  if (type === "d") return isoText(stored, format);
  return type === "b" && stored !== "" ? String(isOn(stored)) : unescapeText(stored);
}

/**
 * Merges are listed after the cells, and a late row may be the widest, so the grid is written again
 * as a rectangle. A row with nothing but merged cells stays empty.
 */
function rewrite(shown: Rows, hidden: Rows, gaps: Set<number>, merges: Merge[]): Grid {
  const textAt = ({ grid, lines }: Rows, { column, top }: Merge) => {
    const row = lowerBound(lines, top);
    return lines[row] === top ? grid.cell(row, column) : "";
  };
  const waiting = merges.sort((a, b) => b.top - a.top);
  const reaching: { text: string; bottom: number }[] = [];
  const grid = new Grid(shown.grid.name, "cell");
  for (const [row, line] of shown.lines.entries()) {
    for (let next = waiting.at(-1); next && next.top <= line; next = waiting.at(-1)) {
      const text = textAt(shown, next) || textAt(hidden, next);
      reaching[next.column] = { text, bottom: next.bottom };
      waiting.pop();
    }
    if (gaps.has(line)) grid.add([], line - 1);
    const cells = Array.from({ length: shown.grid.width }, (_, column) =>
      reaching[column]?.bottom >= line ? reaching[column].text : shown.grid.cell(row, column),
    );
    grid.add(cells, line);
  }
  return grid;
}

export function readSheet(
  name: string,
  book: Book,
  sheet: Book["sheets"][number],
  taken: Taken,
): { grid: Grid; notes: Note[] } {
  const [shown, hidden] = [0, 1].map((): Rows => ({ grid: new Grid(name, "cell"), lines: [] }));
  /** The lines that follow an empty row. */
  const gaps = new Set<number>();
  const merges: Merge[] = [];
  const hiddenColumns = new Uint8Array(EXCEL_COLUMNS);
  const filledHiddenColumns = new Set<number>();
  const cellsBefore = taken.cells;
  let [line, width, column] = [0, 0, 0];
  let [isHiddenRow, afterGap, inText, inGuide, hasFormula] = [false, false, false, false, false];
  let isRagged = false;
  let cells: string[] = [];
  let cell: Attributes = {};
  let stored: string | undefined;

  function endCell(): void {
    // A formula saved without its value is no absence. One whose value is "" has the type "str".
    const uncalculated = hasFormula && (stored === undefined || (!stored && cell.t !== "str"));
    const text = uncalculated ? "#UNCALCULATED" : textOf(book, cell, stored ?? "");
    if (text === "") return;
    if (hiddenColumns[column]) return void filledHiddenColumns.add(column);
    while (cells.length < column) cells.push("");
    cells[column] = text;
    taken.characters += text.length;
  }

  function endRow(): void {
    width = Math.max(width, cells.length);
    if (cells.length > 0) {
      taken.cells = cellsBefore + line * width;
      checkLimit(taken.cells, MAX_SHEET_CELLS, "cells", name);
      checkBytes(taken.characters, "The text of the workbook's cells is at least");
    }
    if (!cells.some((text) => text.trim() !== "")) {
      afterGap ||= !isHiddenRow;
      return;
    }
    const { grid, lines } = isHiddenRow ? hidden : shown;
    if (afterGap && !isHiddenRow) {
      grid.add([], line - 1);
      gaps.add(line);
      afterGap = false;
    }
    while (cells.length < width) cells.push("");
    isRagged ||= !isHiddenRow && grid.rows > 0 && width > grid.width;
    grid.add(cells, line);
    lines.push(line);
    // Under a title, this is cheaper now than at the end.
    if (isRagged && shown.grid.rows < 20) {
      shown.grid = rewrite(shown, hidden, gaps, []);
      isRagged = false;
    }
  }

  function openOther(tag: string, attributes: () => Attributes): void {
    if (tag === "row") {
      const { r, hidden: flag } = attributes();
      const next = r === undefined ? line + 1 : rowOf(r);
      afterGap ||= next > line + 1;
      line = next;
      isHiddenRow = isOn(flag);
      cells = [];
      column = -1;
    } else if (tag === "col" && isOn(attributes().hidden)) {
      hiddenColumns.fill(1, Number(attributes().min) - 1, Number(attributes().max));
    } else if (tag === "mergeCell") {
      const [from, to = from] = (attributes().ref ?? "").replaceAll("$", "").split(":");
      const merge = { column: columnOf(from), top: rowOf(from), bottom: rowOf(to) };
      if (merge.bottom > merge.top) merges.push(merge);
    }
  }

  sheet.stream({
    open(tag, attributes) {
      if (tag === "c") {
        cell = attributes();
        column = cell.r === undefined ? column + 1 : columnOf(cell.r);
        stored = undefined;
        hasFormula = false;
      } else if (tag === "v" || tag === "t") {
        inText = !inGuide;
        if (tag === "v" || stored === undefined) stored = "";
      } else if (tag === "f") hasFormula = true;
      else if (tag === "rPh") inGuide = true;
      else openOther(tag, attributes);
    },
    text(text) {
      if (inText) stored += text;
    },
    close(tag) {
      inText = false;
      if (tag === "c") endCell();
      else if (tag === "row") endRow();
      else if (tag === "rPh") inGuide = false;
    },
  });

  const unseen = [
    [hidden.lines.map(String), "hidden row"],
    [[...filledHiddenColumns].sort((a, b) => a - b).map(columnLetters), "hidden column"],
  ] as const;
  const words = unseen.flatMap(([all, what]) =>
    all.length > 0 ? `${plural(all.length, what)} (${list(all)})` : [],
  );
  const text = `${name}: left out ${list(words)} of the sheet ${quote(sheet.title)}.`;
  return {
    grid: merges.length > 0 || isRagged ? rewrite(shown, hidden, gaps, merges) : shown.grid,
    notes: words.length > 0 ? [{ text }] : [],
  };
}
