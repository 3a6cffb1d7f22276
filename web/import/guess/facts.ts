// What a run of cells is like. A sample says whether it holds results at all; what kind they are is
// told from all of them, which apply/ needs anyway, so that a table's size changes nothing.
import { range, tally, weakly } from "../../base/arrays.ts";
import { ascending } from "../apply/places.ts";
import { FORM, parseCell } from "../cells.ts";
import { LAST } from "../format.ts";
import type { Strip } from "../strip.ts";

const SAMPLED_CELLS = 64;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const DATE = /^\d{1,4}([-/.])\d\d?\1\d{2,4}|^\d\d?[ -]\p{L}{3,9}\.?[ -]\d{2,4}$/u;

/** At most `most` indices below `count`, from all over, and in step with no period of the rows. */
export function spread(count: number, most: number): number[] {
  if (count <= most) return range(count);
  return range(most).map((at) => Math.floor(((at + ((at * GOLDEN) % 1)) * count) / most));
}

export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length > 0 ? tally(items, test) / items.length : 0;
}

export const mean = (numbers: readonly number[]) =>
  numbers.reduce((sum, each) => sum + each, 0) / (numbers.length || 1);

export const clamp = (value: number, least = 0) => Math.max(least, Math.min(1, value));

export interface Facts {
  /** "results" if enough cells are that the others must be mistakes; "garbled" if they only look it. */
  kind: "results" | "garbled" | "text" | "empty";
  /** Some cells that are not empty. */
  sample: string[];
  /** The shares of those that are words, and that are no results. */
  words: number;
  unreadable: number;
}

function sampleOf(strip: Strip): string[] {
  const filled = (at: number) => !strip.isEmpty(at);
  let chosen = spread(strip.length, SAMPLED_CELLS).filter(filled);
  if (chosen.length < 16 && strip.length > SAMPLED_CELLS) {
    chosen = [];
    for (let at = 0; at < strip.length && chosen.length < SAMPLED_CELLS; at++)
      if (filled(at)) chosen.push(at);
  }
  return chosen.map((at) => strip.text(at));
}

export const factsOf = weakly((strip: Strip): Facts => {
  const sample = sampleOf(strip);
  const cells = sample.map((text) => parseCell(text, strip.marks));
  const texts = sample.filter((_, at) => !cells[at]);
  const numbers = tally(cells, (cell) => cell && cell.form !== FORM.mark);
  const dates = tally(texts, (text) => DATE.test(text));
  const garbled = tally(
    texts,
    (text) => /^[-+(~≈<>$€£]? ?\d(?!.*\p{L}{5})|^[🥇🥈🥉]/u.test(text) && !DATE.test(text),
  );
  const all = numbers + texts.length;
  const isMarked = () =>
    cells.some((cell) => cell?.value === LAST) ||
    (sample.length > 0 && strip.numbers().forms.some((form) => form !== FORM.mark));
  const kind =
    all === 0
      ? isMarked()
        ? "results"
        : "empty"
      : numbers >= 0.4 * all
        ? "results"
        : 2 * (numbers + garbled) > all
          ? "garbled"
          : "text";
  const words = (texts.length - garbled - dates) / (all || 1);
  return { kind, sample, words, unreadable: texts.length / (sample.length || 1) };
});

/** "whole" numbers could be places or scores, and "counts" are whole numbers that cannot be places. */
export type ValueKind = "places" | "times" | "whole" | "counts" | "scores";

export interface Values {
  kind: ValueKind;
  count: number;
  distinct: number;
  least: number;
  most: number;
}

function describe(values: Float64Array): Values {
  const order = ascending(values);
  const count = order.length;
  const [least, most] = [values[order[0]], values[order[count - 1]]];
  // In a ranking, teams tied from the 3rd position to the 5th have a place from 3 to 5. In part of
  // a ranking, the next place after them is at least 6.
  let [fitting, crowded, distinct, halves] = [0, 0, 0, false];
  for (let start = 0, end = 0; start < count; start = end, distinct++) {
    const value = values[order[start]];
    if (!Number.isInteger(2 * value))
      return { kind: "scores", count, distinct: count, least, most };
    halves ||= !Number.isInteger(value);
    while (end < count && values[order[end]] === value) end++;
    if (value > start && value <= end) fitting += end - start;
    if (end < count && values[order[end]] < value + (end - start)) crowded++;
  }
  const ranked =
    distinct >= 0.6 * count ? fitting >= 0.9 * count : fitting === count && distinct > 1;
  const couldBePlaces = (most <= values.length || crowded === 0) && least <= values.length;
  const unranked = halves
    ? "scores"
    : count === 0 || (least >= 1 && couldBePlaces)
      ? "whole"
      : "counts";
  return { kind: ranked && least >= 1 ? "places" : unranked, count, distinct, least, most };
}

export const valuesFacts = weakly(describe);

/** The spelling settles it where it can: 3rd is a place, and 1:30 a time. */
export function kindOf(strip: Strip, values = strip.numbers().values): ValueKind {
  const { seen } = strip.numbers();
  return seen & FORM.time ? "times" : seen & FORM.place ? "places" : valuesFacts(values).kind;
}

export const withoutZeros = weakly((values: Float64Array) =>
  valuesFacts(values).least === 0 ? values.map((value) => value || Number.NaN) : values,
);

/** Whether it is a ranking, perhaps with 0 for those who did not enter. */
export function isRanking(strip: Strip): boolean {
  const { values, seen } = strip.numbers();
  if (seen & (FORM.point | FORM.comma) && values.some((value) => (2 * value) % 1 > 0)) return false;
  const zeros = valuesFacts(values).count - valuesFacts(withoutZeros(values)).count;
  return zeros !== 1 && kindOf(strip, withoutZeros(values)) === "places";
}

/** 1, 2, 3, ... or 0, 1, 2, ... from top to bottom. */
export function countsRows(strip: Strip): boolean {
  const first = strip.text(0) === "0" ? 0 : 1;
  return spread(strip.length, SAMPLED_CELLS).every((at) => strip.text(at) === String(at + first));
}
