// An .xlsx workbook's sheets, streamed from their XML.
import { quote } from "../../../base/words.ts";
import type { Source } from "../format.ts";
import type { Attributes, XmlHandlers } from "../xml.ts";
import { isOn, openBook, unescapeText } from "./book.ts";
import { openParts } from "./parts.ts";
import { MAX_COLUMNS, MAX_ROWS, type NewSheet, readWorkbook, type Sheet } from "./sheet.ts";
import { isoText, type NumberFormat, PLAIN, shownText, UNCALCULATED } from "./values.ts";

interface Book {
  strings: string[];
  formats: NumberFormat[];
  shift: number;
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
  if (!(column >= 1 && column <= MAX_COLUMNS)) throw badAddress(address);
  return column - 1;
}

function rowOf(address: string): number {
  const row = Number(address.replace(/^[A-Z]+/i, ""));
  if (!(Number.isInteger(row) && row >= 1 && row <= MAX_ROWS)) throw badAddress(address);
  return row;
}

function textOf(book: Book, { t: type, s: style }: Attributes, stored: string): string {
  if (type === "s" && stored !== "") {
    const string = book.strings[Number(stored)];
    if (string === undefined) throw new Error(`the shared string ${quote(stored)} is missing`);
    return string;
  }
  const format = style === undefined ? PLAIN : (book.formats[Number(style)] ?? PLAIN);
  if (type === undefined || type === "n") return shownText(stored, format, book.shift);
  if (type === "d") return isoText(stored, format.style);
  return type === "b" && stored !== "" ? String(isOn(stored)) : unescapeText(stored);
}

/** For a sheet, or for the shared strings. Text is its runs, without the phonetic guide (rPh) of Japanese names. */
function handlersFor(book: Book, sheet?: Sheet): XmlHandlers {
  let [line, column] = [0, 0];
  let [isHiddenRow, inText, inGuide, hasFormula] = [false, false, false, false];
  let cell: Attributes = {};
  let stored: string | undefined;
  return {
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
      else if (tag === "si") stored = "";
      else if (tag === "rPh") inGuide = true;
      else if (tag === "row") {
        const { r, hidden } = attributes();
        [line, column, isHiddenRow] = [r === undefined ? line + 1 : rowOf(r), -1, isOn(hidden)];
      } else if (tag === "col" && isOn(attributes().hidden)) {
        sheet?.hiddenColumns.fill(1, Number(attributes().min) - 1, Number(attributes().max));
      } else if (tag === "mergeCell") {
        const [from, to = from] = (attributes().ref ?? "").replaceAll("$", "").split(":");
        sheet?.merge({ column: columnOf(from), top: rowOf(from), bottom: rowOf(to) });
      }
    },
    text(text) {
      if (inText) stored += text;
    },
    close(tag) {
      inText = false;
      if (tag === "c") {
        // A formula saved without its value is no absence. One whose value is "" has the type "str".
        const uncalculated = hasFormula && (stored === undefined || (!stored && cell.t !== "str"));
        sheet?.put(column, uncalculated ? UNCALCULATED : textOf(book, cell, stored ?? ""));
      } else if (tag === "row") sheet?.endRow(line, isHiddenRow);
      else if (tag === "si") book.strings.push(unescapeText(stored ?? ""));
      else if (tag === "rPh") inGuide = false;
    },
  };
}

function readXlsx(source: Source, newSheet: NewSheet): boolean {
  const parts = openParts(source);
  const listed = openBook(parts);
  if (!listed) return false;
  const book = { ...listed, strings: [] };
  // A project of an earlier format took the number under a word.
  if (source.options.readAs) book.formats = book.formats.map(({ style }) => ({ style }));
  parts.stream(book.stringsPath, handlersFor(book));
  for (const { title, hidden, path } of book.sheets)
    parts.stream(path, handlersFor(book, newSheet(title, hidden)), true);
  return true;
}

export const read = (source: Source) => readWorkbook(source, readXlsx);
