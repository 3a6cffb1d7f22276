// What one cell of a contest's column means.
import { quote } from "../base/words.ts";
import { ABSENT, LAST } from "./format.ts";

export interface Cell {
  value: number;
  /** "place" is written as one (3rd, T3, 3-4); "status" is a word for absent or last. */
  form: "number" | "place" | "time" | "status";
  /** The decimal mark that its spelling proves. */
  decimal?: "." | ",";
  /** For 1,234 and 1.234: the mark. `value` takes it as decimal. */
  unsure?: "." | ",";
  percent?: boolean;
  /** Written with a leading plus, as a gap to the leader is. */
  plus?: boolean;
  /** The first of two numbers, as in 94.2/92.3. */
  firstOfTwo?: boolean;
}

const STATUSES = new Map<string, Cell>([
  ...["dnf", "ret", "ret.", "dsq", "dq", "nc"].map((word): [string, Cell] => [
    word,
    { value: LAST, form: "status" },
  ]),
  ...["dns", "wd", "na", "n/a", "#n/a", "nan", "\\n"].map((word): [string, Cell] => [
    word,
    { value: ABSENT, form: "status" },
  ]),
]);
const NOTHING: Cell = { value: ABSENT, form: "status" };

const PLAIN = /^-?\d+(?:\.\d{1,2}|\.\d{4,})?$/;
const DASHES = /^[-‐-―−]{0,3}$/;
const PLACE = /^(?:[T=#]-? ?)?(\d+)(?:st|nd|rd|th)? ?[=.T)]?$/i;
const PLACE_RANGE = /^(\d+) ?[-–—] ?(\d+)\.?$/;
const TIME = /^(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
const UNSURE = /^[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL = /^(?:\d+|(?=[.,]\d))(?:([.,])\d+)?(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\1)*\d{3}(?:(?!\1)([.,])\d+)?$/;
const LONGEST = 64;

const markOf = (char: string | undefined) => (char === "." || char === "," ? char : undefined);

function unsigned(text: string): Cell | undefined {
  const decimal = DECIMAL.exec(text);
  if (decimal) {
    const value = Number(text.replace(",", "."));
    const mark = markOf(decimal[1]);
    return UNSURE.test(text)
      ? { value, form: "number", unsure: mark }
      : { value, form: "number", decimal: mark };
  }
  const grouped = GROUPED.exec(text);
  // Groups of two are the Indian way, with commas. With points they would be a date or an address.
  if (!grouped || (grouped[1] !== "," && /\D\d\d\D/.test(text))) return undefined;
  const value = Number(text.replaceAll(grouped[1], "").replace(",", "."));
  const other = grouped[1] === "." ? "," : grouped[1] === "," ? "." : undefined;
  return { value, form: "number", decimal: markOf(grouped[2]) ?? other };
}

function number(text: string): Cell | undefined {
  const [, sign, digits, percent] = /^([+\-−–]?)(.*?) ?(%?)$/.exec(text) ?? [];
  const time = TIME.exec(digits);
  const cell: Cell | undefined = time
    ? {
        value:
          3600 * Number(time[1] ?? 0) + 60 * Number(time[2]) + Number(time[3].replace(",", ".")),
        form: "time",
      }
    : unsigned(digits);
  if (!cell || !Number.isFinite(cell.value)) return undefined;
  if (sign === "+") cell.plus = true;
  else if (sign) cell.value = -cell.value;
  if (percent) cell.percent = true;
  return cell;
}

function place(text: string): Cell | undefined {
  const span = PLACE_RANGE.exec(text);
  const first = span && Number(span[1]) < Number(span[2]) ? span[1] : PLACE.exec(text)?.[1];
  return first === undefined ? undefined : { value: Number(first), form: "place" };
}

/** Undefined if the text, already trimmed, is not a result. An empty cell is an absence. */
export function parseCell(cell: string): Cell | undefined {
  if (cell.length > LONGEST) return undefined;
  if (PLAIN.test(cell)) {
    return { value: Number(cell), form: "number", decimal: cell.includes(".") ? "." : undefined };
  }
  if (DASHES.test(cell)) return NOTHING;
  const status = STATUSES.get(cell.toLowerCase());
  if (status || !/[\d０-９]/.test(cell)) return status;

  // Excel's ways to keep a number as text, '12 and ="12", leave it the same number.
  const text = cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(/^'|^="(.*)"$/, "$1");
  const halves = text.split(/ ?\/ ?/);
  if (halves.length !== 2) return number(text) ?? place(text);
  const first = number(halves[0]);
  return first && (number(halves[1]) || DASHES.test(halves[1]))
    ? { ...first, firstOfTwo: true }
    : undefined;
}

/** NaN for an absence, and for text. */
export const cellValue = (cell: string) => parseCell(cell)?.value ?? Number.NaN;

/** A number, time or place: not a word such as DNF, and not empty. */
export function isNumeric(cell: string): boolean {
  const form = parseCell(cell)?.form;
  return form !== undefined && form !== "status";
}

/** Anything that a contest's column may hold, apart from nothing. */
export function isResult(cell: string): boolean {
  return cell !== "" && parseCell(cell) !== undefined;
}

export function isText(cell: string): boolean {
  return parseCell(cell) === undefined;
}

export const notAResult = (cell: string) =>
  `${quote(cell)} is not a place, a score, a time or a mark such as DNF.`;
