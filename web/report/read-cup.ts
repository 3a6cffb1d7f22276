// A cup as a person types it or a program prints it: "3 7 8", "Day 1 + Day 4 + Final", [3, 7, 8].

import { groupBy, range, weakly } from "../base/arrays.ts";
import { plainNames } from "../base/short-names.ts";
import { figure, list, plural, quote } from "../base/words.ts";
import { isOffered } from "../solve/offer.ts";
import type { Solver } from "../solve/solver.ts";
import type { Analysis } from "./analysis.ts";
import { byGroup } from "./no-cup.ts";
import { costOf } from "./offer.ts";
import { cupName, isNumbered } from "./verdict.ts";

/** Text, or a list of contest numbers and names. */
export type GivenCup = string | readonly (number | string)[];

/** Contest numbers, ascending; or why there is no such cup. */
export type ReadCup = { numbers: number[]; fault?: undefined } | { fault: string };

type Names = Pick<Analysis, "contests" | "unused">;

const SEPARATOR = /[\s,;+&"'[\](){}…]|\.$/;
/** The separators other than spaces. */
const PHRASE_END = /[,;+&"'[\](){}…]|\.$/;
const AND = / and /i;
const isDigits = (text: string) => /^\d+$/.test(text);

const squeezed = (text: string) => text.normalize().replace(/\s+/g, " ").trim();
const folded = (text: string) => squeezed(text).toLowerCase();

/** Looks a name up as it is spelt, or else in any case, or else as the answer shortens it. */
const finder = weakly((contests: readonly string[]) => {
  const names = [...contests, ...plainNames(contests)];
  const byKey = groupBy(range(names.length), (at) => folded(names[at]));
  return (name: string) => {
    const alike = byKey.get(folded(name));
    const at = alike?.find((each) => squeezed(names[each]) === squeezed(name)) ?? alike?.[0];
    return at === undefined ? undefined : (at % contests.length) + 1;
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
function cutNames(given: string, { contests, unused }: Names): string[] {
  const text = squeezed(given);
  const all = [...contests, ...plainNames(contests), ...unused];
  const lengths = [...new Set(all.map((name) => squeezed(name).length))].sort((a, b) => b - a);
  const isName = (name: string) => finder(contests)(name) ?? finder(unused)(name);
  const holderOf = (phrase: string) =>
    [contests, unused].map((names) => names[(holding(phrase, names) ?? 0) - 1]).find(Boolean);
  /** How many letters the piece at a position takes, and what it stands for. */
  const pieceAt = (at: number): [length: number, piece?: string] => {
    const isCutAt = (end: number) =>
      end >= text.length || text.slice(end, end + 2).search(SEPARATOR) === 0;
    const length = lengths.find((each) => isCutAt(at + each) && isName(text.slice(at, at + each)));
    if (length) return [length, text.slice(at, at + length)];
    if (isCutAt(at)) return [1];
    const [whole] = text.slice(at).split(PHRASE_END, 1);
    const [word] = whole.split(SEPARATOR, 1);
    if (folded(word) === "and") return [word.length];
    for (const phrase of [whole, whole.split(AND, 1)[0]]) {
      const holder = /\p{L}/u.test(phrase) && holderOf(phrase);
      if (holder) return [phrase.length, holder];
    }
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
        fault: `There is no contest ${quote(`${item}`)}. The contests are ${list(plainNames(contests), 12)}.`,
      };
    }
    if (numbers.includes(number))
      return { fault: `The contest ${quote(contests[number - 1])} is named twice.` };
    numbers.push(number);
  }
  return { numbers: numbers.sort((a, b) => a - b) };
}

/** The left-out contest that an item names. Bare numbers do so only if each is part of a name. */
function leftOutAmong(items: readonly (number | string)[], { contests, unused }: Names) {
  const texts = items.filter((item) => typeof item === "string");
  const strangers = texts.filter(
    (item) => !finder(contests)(item) && !(isDigits(item) && holding(item, contests)),
  );
  const [spelt, byNumber] = [
    finder(unused),
    (item: string) => isDigits(item) && holding(item, unused),
  ].map((find) => strangers.map((item) => unused[(find(item) || 0) - 1]));
  const areNamed = strangers.length < texts.length && byNumber.every(Boolean);
  return spelt.find(Boolean) ?? (areNamed ? byNumber[0] : undefined);
}

function toNumbers(given: GivenCup, names: Names): ReadCup {
  const { contests } = names;
  const items = typeof given === "string" ? cutNames(given, names) : given;
  const leftOut = leftOutAmong(items, names);
  if (leftOut) {
    const inUse = list(plainNames(contests), 12);
    return { fault: `The contest ${quote(leftOut)} is left out. Those in use are ${inUse}.` };
  }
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

/** The rule that keeps a cup of the right size from being on offer. */
function brokenRule(solver: Solver, analysis: Analysis, cup: number[]): string {
  const { contests, offer, barred } = analysis;
  const { eachGroup, mostPerGroup = Infinity, budget } = offer;
  const names = (some: number[]) => list(some.map((at) => plainNames(contests)[at]));
  const lacking = offer.required.filter((contest) => !cup.includes(contest));
  if (lacking.length > 0) return `It lacks ${names(lacking)}, which every cup must hold.`;
  const shut = cup.find((contest) => offer.barred?.includes(contest));
  if (shut !== undefined)
    return `It holds ${names([shut])}, which is barred${barred.includes(shut) ? "" : " for its many ties"}.`;
  for (const [group, all] of byGroup(offer, range(contests.length))) {
    const held = all.filter((contest) => cup.includes(contest));
    if (eachGroup && held.length === 0) return `It has no contest of the group ${quote(group)}.`;
    if (held.length > mostPerGroup)
      return `It holds ${names(held)}, and a cup may have ${figure(mostPerGroup)} of the group ${quote(group)}.`;
  }
  return `It costs ${costOf(solver, analysis, cup)}, which is over the budget of ${budget}.`;
}

/** One of the cups on offer. */
export function readCup(solver: Solver, given: GivenCup, analysis: Analysis): ReadCup {
  const read = toNumbers(given, analysis);
  if (read.fault !== undefined) return read;
  const { offer } = analysis;
  const cup = read.numbers.map((number) => number - 1);
  if (cup.length < 2)
    return { fault: `It names ${cup.length === 0 ? "no contest" : "only one contest"}.` };
  if (cup.length !== offer.size)
    return { fault: `It names ${plural(cup.length, "contest")}, and a cup has ${offer.size}.` };
  return isOffered(solver, offer, cup) ? read : { fault: brokenRule(solver, analysis, cup) };
}
