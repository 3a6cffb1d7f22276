// Which way is better in a contest, and its values as places.
import { tally } from "../base/arrays.ts";
import { LAST } from "./format.ts";
import { betterBy } from "./headings.ts";
import type { Better, Look } from "./model.ts";

function sortedResults(values: ArrayLike<number>): Float64Array {
  const finite = new Float64Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++)
    if (Number.isFinite(values[row])) finite[count++] = values[row];
  return finite.subarray(0, count).sort();
}

/** Judges numbers by their values alone. */
export function lookOf(values: ArrayLike<number>): Look {
  let [halves, outside, count] = [false, false, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (!Number.isFinite(value)) continue;
    if (!Number.isInteger(2 * value)) return "scores";
    halves ||= !Number.isInteger(value);
    outside ||= value < 1;
    count++;
  }
  if (count === 0) return "whole";
  if (outside) return halves ? "scores" : "counts";

  // In a ranking, teams tied from the 3rd position to the 5th have a place from 3 to 5. In part of
  // a ranking, the next place after them is at least 6.
  const sorted = sortedResults(values);
  let [fitting, crowded, distinct] = [0, 0, 0];
  for (let start = 0, end = 0; start < count; start = end, distinct++) {
    while (end < count && sorted[end] === sorted[start]) end++;
    if (sorted[start] > start && sorted[start] <= end) fitting += end - start;
    if (end < count && sorted[end] < sorted[start] + (end - start)) crowded++;
  }
  if (fitting >= 0.9 * count && distinct >= 0.6 * count) return "places";
  if (halves && fitting < count) return "scores";
  const couldBePlaces = sorted[count - 1] <= values.length || crowded === 0;
  return couldBePlaces && sorted[0] <= values.length ? "whole" : "counts";
}

export interface Directed {
  heading?: string;
  look: Look;
  values: ArrayLike<number>;
}

function isWon(values: ArrayLike<number>): boolean {
  for (let row = 0; row < values.length; row++) if (values[row] === 1) return true;
  return false;
}

/**
 * A heading decides, and then the look. Whole numbers that could be either follow the other
 * contests: a score changes only if contests run different ways, not if all are turned round.
 */
export function guessBetter(contests: readonly Directed[]): Better[] {
  const looks = (...wanted: Look[]) => tally(contests, ({ look }) => wanted.includes(look));
  const places = looks("order", "places");
  const unsure = contests.filter(({ look }) => look === "whole");
  const asPlaces =
    places > 0
      ? places >= looks("counts")
      : looks("counts", "scores") === 0 &&
        2 * tally(unsure, ({ values }) => isWon(values)) >= unsure.length;
  return contests.map(({ heading, look }) => {
    const lower = look === "whole" ? asPlaces : look !== "counts" && look !== "scores";
    return (look === "order" ? undefined : betterBy(heading ?? "")) ?? (lower ? "lower" : "higher");
  });
}

/** Places from 1 that keep the values' order and ties, and 0 for the absent. */
export function toPlaces(values: ArrayLike<number>, better: Better): Uint32Array {
  const places = new Uint32Array(values.length);
  let [ready, highest] = [true, 0];
  for (let row = 0; row < values.length && ready; row++) {
    const value = values[row];
    ready =
      Number.isNaN(value) || (Number.isInteger(value) && value >= 1 && value <= values.length);
    if (value > highest) highest = value;
  }
  const sorted = ready ? undefined : sortedResults(values);
  const count = sorted?.length ?? highest;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    const rising = sorted ? firstAtLeast(sorted, value) + 1 : value;
    places[row] = value === LAST ? count + 1 : better === "lower" ? rising : count + 1 - rising;
  }
  return places;
}

function firstAtLeast(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
