// What one cell among the results is worth, and how it is spelt.
import { quote } from "../../base/words.ts";
import { ABSENT, LAST } from "../formats/format.ts";

/** The bits of a cell's `form`. */
export const FORM = {
  /** Not a result. */
  text: 1,
  /** Nothing, or a word for absent or last. */
  mark: 2,
  /** Written as a place: 3rd, T3, 3-4. */
  place: 4,
  time: 8,
  /** The decimal mark that its spelling proves. */
  point: 16,
  comma: 32,
  /** 1.234 and 1,234 could be thousands. The value takes the mark as decimal. */
  unsurePoint: 64,
  unsureComma: 128,
  percent: 256,
  /** With a leading plus, as a gap to the leader has. */
  plus: 512,
  /** The first of two numbers, as in 94.2/92.3. */
  firstOfTwo: 1024,
} as const;

export interface Cell {
  value: number;
  form: number;
  unit?: string;
}

/** Words among the results, in lower case, with ABSENT or LAST. */
export type Marks = ReadonlyMap<string, number>;

const marks = (words: string, value: number) =>
  words.split(" ").map((word) => [word, value] as const);
const MARKS: Marks = new Map([
  ...marks("dnf ret ret. dsq dq nc r d ex otl mp retired disqualified", LAST),
  ...marks("dns wd na n/a #n/a nan \\n dnq dnpq dnp dnc dna w withdrawn", ABSENT),
]);

const WHOLE = /^\d{1,15}$/;
/** A digit, with no letter before it but the T of a tie. */
const MAY_BE_NUMBER = /^[tｔ]?\P{L}*[\d０-９½]/u;
const DASHES = /^[-‐-―−]{0,3}$/;
const PLACE = /^(?:[T=#]-? ?)?(\d+)(?:(?:st|nd|rd|th)(?: choice| preference)?)? ?[=.T)]?$/i;
const PLACE_RANGE = /^(\d+) ?[-–—] ?(\d+)\.?$/;
const TIME = /^(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
const UNSURE = /^[1-9]\d{0,2}([.,])\d{3}$/;
const DECIMAL = /^(?:\d+|(?=[.,]\d))(?:([.,])\d+)?(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\1)*\d{3}(?:(?!\1)([.,])\d+)?$/;
/** 8†, 55*, 1[a] and (5.0): a footnote, or a result that a sailor discards. */
const FOOTNOTE = /(?<=.) ?(?:[*†‡§¹²³⁴-⁹]+|(?:\[\w{1,3}\])+)$/;
const BRACKETED = /^\((.*)\)$|^\[(.*)\]$/;
/** 0.31±0.06 and 0.31 (0.06) have a margin of error; 3.0 OOD a code; and 1P a pole position. */
const SEQUEL =
  / ?(?:±|\+\/?-) ?[\d.,]+(?:e-?\d+)?(?= ?%?$| \p{L}+$)|(?<=\d)[ /][A-Z]{3}$|(?<=\.\d+) ?\(±?\d*\.\d+\)$|(?<=^\d\d?) ?(?:P|F|P ?F)$/u;
const TIME_UNIT = /^(?:[mµμun]?s|secs?|min|h)$/;
const UNIT = /(?<=\d) ([mµμun]?s|secs?|min|h|[ck]?m|k?g|pts?|points?)\.?$|(?<=\.\d+)(m?s|m)$/;
const LONGEST = 64;

const proved = (mark?: string) => (mark === "." ? FORM.point : mark === "," ? FORM.comma : 0);

function unsigned(text: string): Cell | undefined {
  const time = TIME.exec(text);
  if (time) {
    const minutes = 60 * Number(time[1] ?? 0) + Number(time[2]);
    return { value: 60 * minutes + Number(time[3].replace(",", ".")), form: FORM.time };
  }
  const decimal = DECIMAL.exec(text);
  if (decimal) {
    const unsure = decimal[1] === "." ? FORM.unsurePoint : FORM.unsureComma;
    const form = UNSURE.test(text) ? unsure : proved(decimal[1]);
    return { value: Number(text.replace(",", ".")), form };
  }
  const grouped = GROUPED.exec(text);
  // Groups of two are the Indian way, with commas. With points they would be a date or an address.
  if (!grouped || (grouped[1] !== "," && /\D\d\d\D/.test(text))) return undefined;
  const value = Number(text.replaceAll(grouped[1], "").replace(",", "."));
  const other = grouped[1] === "." ? "," : grouped[1] === "," ? "." : undefined;
  return { value, form: proved(grouped[2] ?? other) };
}

function number(text: string): Cell | undefined {
  const [, sign, digits, percent] = /^([+\-−–]?)(.*?) ?(%?)$/.exec(text) ?? [];
  const cell = unsigned(digits);
  if (!cell || !Number.isFinite(cell.value)) return undefined;
  if (sign === "+") cell.form |= FORM.plus;
  else if (sign) cell.value = -cell.value;
  if (percent) cell.form |= FORM.percent;
  return cell;
}

function place(text: string): Cell | undefined {
  const span = PLACE_RANGE.exec(text);
  const first = span && Number(span[1]) < Number(span[2]) ? span[1] : PLACE.exec(text)?.[1];
  return first === undefined ? undefined : { value: Number(first), form: FORM.place };
}

function bare(text: string): Cell | undefined {
  const unit = UNIT.exec(text);
  if (unit) {
    const [cell, name] = [number(text.slice(0, unit.index)), unit[1] ?? unit[2]];
    const form = TIME_UNIT.test(name) ? FORM.time : 0;
    return cell && { ...cell, form: cell.form | form, unit: name.replace(/^p.*/, "pts") };
  }
  const halves = text.split(/ ?\/ ?/);
  if (halves.length !== 2) return number(text) ?? place(text);
  const first = number(halves[0]);
  return first && (number(halves[1]) || DASHES.test(halves[1]))
    ? { ...first, form: first.form | FORM.firstOfTwo }
    : undefined;
}

/** Undefined if the text, already trimmed, is not a result. An empty cell is an absence. */
export function parseCell(cell: string, own?: Marks): Cell | undefined {
  if (!own && WHOLE.test(cell)) return { value: Number(cell), form: 0 };
  const word = cell.length > LONGEST ? "" : cell.toLowerCase().replace(FOOTNOTE, "");
  const mark = own?.get(cell.toLowerCase()) ?? (DASHES.test(cell) ? ABSENT : MARKS.get(word));
  if (mark !== undefined) return { value: mark, form: FORM.mark };
  if (!MAY_BE_NUMBER.test(word)) return undefined;

  // Excel's ways to keep a number as text, '12 and ="12", leave it the same number.
  const text = cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(/^(\d*) ?½$/, "0$1.5")
    .replace(/^\$(.*)\$$/, (_, tex) => tex.replace("\\pm", "±"))
    .replace(/^'|^="(.*)"$/, "$1");
  return bare(text.replace(FOOTNOTE, "").replace(BRACKETED, "$1$2").replace(SEQUEL, ""));
}

/** NaN for an absence, and for text. */
export const cellValue = (cell: string) => parseCell(cell)?.value ?? Number.NaN;

/** A number, time or place: not a word such as DNF, and not empty. */
export const isNumeric = (cell: string) => Number.isFinite(cellValue(cell));

/** Anything that a contest's column may hold, apart from nothing. */
export const isResult = (cell: string) => cell !== "" && parseCell(cell) !== undefined;

export const isText = (cell: string) => parseCell(cell) === undefined;

export const notAResult = (cell: string) =>
  `${quote(cell)} is not a place, a score, a time or a mark such as DNF.`;
