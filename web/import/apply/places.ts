// A contest's cells as places. A cell that has no safe reading is an error that names it.
import { weakly } from "../../base/arrays.ts";
import { quote } from "../../base/words.ts";
import { ABSENT, LAST } from "../formats/format.ts";
import { CLOCK, FORM, isPlaceholder, type Marks, notAResult, parseCell } from "../grid/cells.ts";
import { firstWith } from "../grid/strip.ts";
import type { Better, Scale } from "../recipe/recipe.ts";
import { type Column, type Contest, cellError } from "./contests.ts";

/** Buckets up to this size are put in order by insertion. */
const SMALL_BUCKET = 24;

function sortBucket(order: Uint32Array, start: number, end: number, values: Float64Array): void {
  let at = start + 1;
  while (at < end && values[order[at - 1]] <= values[order[at]]) at++;
  if (at < end && end - start > SMALL_BUCKET) {
    order.subarray(start, end).sort((a, b) => values[a] - values[b]);
    return;
  }
  for (; at < end; at++) {
    const row = order[at];
    let to = at;
    for (; to > start && values[order[to - 1]] > values[row]; to--) order[to] = order[to - 1];
    order[to] = row;
  }
}

/** Of the finite values. `step` is 1 if they are whole, 0.5 if they are halves, and otherwise 0. */
export const boundsOf = weakly((values: Float64Array) => {
  let least = Infinity;
  let most = -Infinity;
  let count = 0;
  let step = 1;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > most) most = value;
    if (step > 0 && value !== Math.floor(value)) step = Number.isInteger(2 * value) ? 0.5 : 0;
    count++;
  }
  return { least, most, count, step };
});

function sortRows(values: Float64Array): Uint32Array {
  const { least, most, count } = boundsOf(values);
  const spread = (count - 1) / (most - least);
  const scale = Number.isFinite(spread) ? spread : 0;
  const ends = new Uint32Array(count + 1);
  for (let row = 0; row < values.length; row++)
    if (Number.isFinite(values[row])) ends[(((values[row] - least) * scale) | 0) + 1]++;
  for (let bucket = 0; bucket < count; bucket++) ends[bucket + 1] += ends[bucket];
  const order = new Uint32Array(count);
  for (let row = 0; row < values.length; row++)
    if (Number.isFinite(values[row])) order[ends[((values[row] - least) * scale) | 0]++] = row;
  for (let bucket = 0, start = 0; start < count; start = ends[bucket++])
    if (ends[bucket] > start + 1) sortBucket(order, start, ends[bucket], values);
  return order;
}

/**
 * The rows with a finite value, from the least. They are dealt into as many buckets as there are
 * rows, which leaves little to sort, and is several times as fast as the built-in sort.
 */
export const ascending = weakly(sortRows);

/** Decimals that agree to 12 digits are one score, saved by two programs. */
function agree(low: number, high: number): boolean {
  const gap = (high - low) / Math.abs(high);
  if (gap > 1e-11 || (Number.isInteger(low) && Number.isInteger(high))) return false;
  return gap < 1e-14 || low.toPrecision(12) === high.toPrecision(12);
}

/** Places from 1 that keep the values' order and ties, and 0 for the absent. */
export function toPlaces(values: Float64Array, better: Better): Uint32Array {
  const { least, most, count, step } = boundsOf(values);
  const places = new Uint32Array(values.length);
  const lower = better === "lower";
  const span = most - least + 1;
  const isDirect = step === 1 && span + Number(count < values.length) <= values.length;
  if (isDirect) {
    for (let row = 0; row < values.length; row++)
      places[row] = 1 + (lower ? values[row] - least : most - values[row]);
  } else {
    const order = ascending(values);
    let place = 0;
    let previous = -Infinity;
    for (let at = 0; at < count; at++) {
      const value = values[order[at]];
      if (at === 0 || (value !== previous && !agree(previous, value))) place++;
      places[order[at]] = lower ? place : count + 1 - place;
      previous = value;
    }
  }
  for (let row = 0; count < values.length && row < values.length; row++)
    if (values[row] === LAST) places[row] = (isDirect && count > 0 ? span : count) + 1;
  return places;
}

function checkCells(column: Column): void {
  const { strip } = column;
  const { values, forms, units } = strip.numbers();
  const first = (form: number) => firstWith(strip.numbers(), form);
  const example = (index: number) => quote(strip.text(index));
  const [text, time, plus, percent] = [FORM.text, FORM.time, FORM.plus, FORM.percent].map(first);
  if (text >= 0) {
    const word = strip.text(text);
    const error = cellError(column, text, notAResult(word));
    // "7O" is a slip, and no mark.
    error.details.remedies = /^\d\S*$/.test(word)
      ? []
      : (["absent", "last"] as const).map((mark) => ({
          label: `Count ${quote(word)} as ${mark}`,
          change: { marks: { [word]: mark } },
        }));
    throw error;
  }
  const refuse = (row: number, cause: string) => {
    throw cellError(column, row, `${example(row)} ${cause}`);
  };
  if (time >= 0 && plus >= 0)
    refuse(plus, `is a gap, among whole times such as ${example(time)}. Give one or the other.`);
  const { least, most } = boundsOf(values);
  const [early, late] = time < 0 ? [] : [least, most].map((value) => values.indexOf(value));
  if (most - least > 18 * 3600 && time >= 0 && CLOCK.test(strip.text(early)))
    refuse(early, `may be before or after ${example(late)}. Give the time that each team took.`);
  const isFraction = (form: number, at: number) =>
    (form & (FORM.point | FORM.comma)) > 0 && !(form & FORM.percent) && Math.abs(values[at]) < 1;
  const share = percent < 0 ? -1 : forms.findIndex(isFraction);
  if (share >= 0)
    refuse(share, `has no %, unlike ${example(percent)}, so it may be a fraction or a percentage.`);
  const [one, other] = units.values();
  if (other !== undefined) refuse(other, `has another unit than ${example(one)}. Give all in one.`);
}

/** The 20 of 16/20. */
export const wholeOf = (fraction: string) => Number(/\/\s*(\d+)/.exec(fraction)?.[1]);

export function valuesOf(
  { strip }: Column,
  { thousands = "", zeroIsAbsent, fractions, discards }: Partial<Scale>,
): Float64Array {
  const { values, forms, seen } = strip.numbers();
  if (!(thousands || zeroIsAbsent || fractions || discards || seen & FORM.beyond)) return values;
  const grouped =
    (thousands.includes(".") ? FORM.unsurePoint : 0) |
    (thousands.includes(",") ? FORM.unsureComma : 0);
  return values.map((value, at) => {
    if (forms[at] & grouped) return Math.round(1000 * value);
    if (forms[at] & FORM.beyond) return value + 0.5;
    if (fractions && forms[at] & FORM.fraction) return value / wholeOf(strip.text(at));
    if (zeroIsAbsent && value === 0) return ABSENT;
    return discards ? Math.abs(value) : value;
  });
}

/** The mark in "DSQ (false start)". Short marks also start other remarks, as in "ex aequo". */
const BEFORE_REASON = [/^[^(:,;]*\p{L}{3}(?= ?[(:,;]| - )/u, /^(?:DQ|WD|\p{L}{3,})(?=\P{L})/u];

/** ABSENT or LAST, if a status says so. */
export function markIn(status: string, marks?: Marks): number | undefined {
  const reasoned = BEFORE_REASON.flatMap((start) => start.exec(status)?.[0] ?? []);
  return [status, ...reasoned.filter((word) => !isPlaceholder(word))]
    .map((word) => parseCell(word, marks))
    .find((cell) => cell?.form === FORM.mark)?.value;
}

const FEW_MARKS =
  /^(dn[acfpqs]|dnpq|ds?q|ret(ired)?|nc|ex|otl|mp|wd|[drw]|disqualified|withdrawn)(?!\p{L})/iu;

/** A heading under which "no" means what DNF does. */
export const FINISHED = /^(is_?)?(finished|completed|valid|classified)\??$/i;

/** By row: ABSENT or LAST where a status says so, as DSQ does, or "true" under the heading DSQ. */
export function marksIn({ heading, strip }: Column, fewMarks = false): (number | undefined)[] {
  const { codes, hashes, text } = strip.labels();
  const byCode = Array.from(hashes, (_, code) => {
    if (FINISHED.test(heading) && /^(false|no|n|0)$/i.test(text(code))) return LAST;
    const word = /^(true|yes|y|x|1)$/i.test(text(code))
      ? heading.replace(/^.*\.|^is_?/i, "")
      : text(code);
    if (fewMarks && !FEW_MARKS.test(word)) return strip.marks?.get(word.toLowerCase());
    return isPlaceholder(word) || !/\w/.test(word) ? undefined : markIn(word, strip.marks);
  });
  return Array.from(codes, (code) => byCode[code]);
}

/** By row of the roster. With `checked` off, a cell that is no result is taken for an absence. */
export function placesOf(
  { results, status, places }: Contest,
  scales: readonly Scale[],
  checked = true,
): Uint32Array {
  if (places) return toPlaces(Float64Array.from(places()), scales[0]?.better ?? "lower");
  const marks = status.map((column) => marksIn(column, scales[0]?.fewMarks));
  const [first, ...tieBreaks] = results.map((column, at) => {
    if (checked) checkCells(column);
    let values = valuesOf(column, scales[at] ?? {});
    for (const own of marks) values = values.map((value, row) => own[row] ?? value);
    return { values, places: toPlaces(values, scales[at]?.better ?? "lower") };
  });
  const behind = first.values.length + 2;
  return tieBreaks.reduce((sofar, { places: next }) => {
    const both = first.values.map((value, row) =>
      Number.isFinite(value) ? sofar[row] * (behind + 1) + (next[row] || behind) : value,
    );
    return toPlaces(both, "lower");
  }, first.places);
}
