// A cup as a person types it or a program prints it: "3 7 8", "Day 1 + Day 4 + Final", [3, 7, 8].

import { groupBy, range, weakly } from "../base/arrays.ts";
import { list, plural, quote } from "../base/words.ts";
import type { Analysis } from "./analysis.ts";
import { cupName, isNumbered, namesOf } from "./verdict.ts";

/** Text, or a list of contest numbers and names. */
export type GivenCup = string | readonly (number | string)[];

/** Contest numbers, ascending; or why there is no such cup. */
export type ReadCup = { numbers: number[]; fault?: undefined } | { fault: string };

const SEPARATOR = /[\s,;+"'[\]…]/;
/** The separators other than spaces. */
const PHRASE_END = /[,;+"'[\]…]/;
const isDigits = (text: string) => /^\d+$/.test(text);

const squeezed = (text: string) => text.normalize().replace(/\s+/g, " ").trim();
const folded = (text: string) => squeezed(text).toLowerCase();

/** Looks a name up as it is spelt, or else in any case. */
const finder = weakly((contests: readonly string[]) => {
  const byKey = groupBy(range(contests.length), (contest) => folded(contests[contest]));
  return (name: string) => {
    const alike = byKey.get(folded(name));
    return alike && (alike.find((at) => squeezed(contests[at]) === squeezed(name)) ?? alike[0]) + 1;
  };
});

const withoutZeros = (word: string) => word.replace(/^0+(?=\d)/, "");
const spacedWords = (text: string) =>
  ` ${folded(text)
    .match(/[\p{L}\p{M}]+|\d+/gu)
    ?.map(withoutZeros)
    .join(" ")} `;

/** The one contest whose name holds these words, as a shortened name shows them. */
function holding(words: string, contests: readonly string[]): number | undefined {
  const wanted = spacedWords(words);
  const holders = range(contests.length).filter((at) => spacedWords(contests[at]).includes(wanted));
  return holders.length === 1 ? holders[0] + 1 : undefined;
}

/**
 * Cuts the text into names, the longest first, since a name may hold a separator: "C++, Day 1".
 * A phrase that only one name holds stands for that name. What is left comes out as words.
 */
function cutNames(given: string, contests: readonly string[]): string[] {
  const text = squeezed(given);
  const find = finder(contests);
  const lengths = [...new Set(contests.map((name) => squeezed(name).length))].sort((a, b) => b - a);
  /** How many letters the piece at a position takes, and what it stands for. */
  const pieceAt = (at: number): [length: number, piece?: string] => {
    const length = lengths.find(
      (each) => SEPARATOR.test(text[at + each] ?? " ") && find(text.slice(at, at + each)),
    );
    if (length) return [length, text.slice(at, at + length)];
    if (SEPARATOR.test(text[at])) return [1];
    const [phrase] = text.slice(at).split(PHRASE_END, 1);
    const holder = /\p{L}/u.test(phrase) && holding(phrase, contests);
    if (holder) return [phrase.length, contests[holder - 1]];
    const [word] = phrase.split(SEPARATOR, 1);
    return [word.length, word];
  };
  const pieces: string[] = [];
  for (let at = 0; at < text.length && pieces.length <= contests.length; ) {
    const [length, piece] = pieceAt(at);
    if (piece) pieces.push(piece);
    at += length;
  }
  return pieces;
}

/** The contests that the items name, with `byDigits` for those that are bare numbers. */
function lookUp(
  items: readonly (number | string)[],
  contests: readonly string[],
  byDigits: (digits: string) => number | undefined,
): ReadCup {
  const find = finder(contests);
  const numbers: number[] = [];
  for (const item of items) {
    const number =
      typeof item === "number"
        ? item
        : (find(item) ?? (isDigits(item) ? byDigits(item) : undefined) ?? 0);
    if (contests[number - 1] === undefined) {
      return {
        fault: `There is no contest ${quote(`${item}`)}. The contests are ${list(contests, 12)}.`,
      };
    }
    if (numbers.includes(number))
      return { fault: `The contest ${quote(contests[number - 1])} is named twice.` };
    numbers.push(number);
  }
  return { numbers: numbers.sort((a, b) => a - b) };
}

function toNumbers(given: GivenCup, contests: readonly string[]): ReadCup {
  const items = typeof given === "string" ? cutNames(given, contests) : given;
  const find = finder(contests);
  // With the contests "1", "3" and "4", the text "3" is a name. Mixing the two would misread.
  if (isNumbered(contests) && items.some((item) => item !== +item && find(`${item}`)))
    return lookUp(items, contests, () => undefined);
  // With Day 1 left out, "3" may mean Day 3 or the third contest.
  const counted = lookUp(items, contests, Number);
  const named = lookUp(items, contests, (digits) => holding(digits, contests));
  if (named.fault !== undefined) return counted;
  if (counted.fault !== undefined || `${counted.numbers}` === `${named.numbers}`) return named;
  const [one, other] = [named, counted].map(({ numbers }) => cupName(contests, numbers));
  return { fault: `That could be ${one}, or by position ${other}. Give the contests' names.` };
}

/** Any two or more contests. */
function readContests(given: GivenCup, contests: readonly string[]): ReadCup {
  const read = toNumbers(given, contests);
  if (read.fault !== undefined || read.numbers.length >= 2) return read;
  return { fault: `It names ${read.numbers.length === 0 ? "no contest" : "only one contest"}.` };
}

/** One of the cups on offer. */
export function readCup(given: GivenCup, { contests, eligible }: Analysis): ReadCup {
  const read = readContests(given, contests);
  if (read.fault !== undefined) return read;
  const { numbers } = read;
  if (numbers.length !== eligible.size)
    return {
      fault: `It names ${plural(numbers.length, "contest")}, and a cup has ${eligible.size}.`,
    };
  const lacking = eligible.required
    .map((at) => at + 1)
    .filter((number) => !numbers.includes(number));
  if (lacking.length === 0) return read;
  return { fault: `It lacks ${list(namesOf(contests, lacking))}, which every cup must hold.` };
}
