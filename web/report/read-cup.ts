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

const SEPARATOR = /[\s,;+&"'[\](){}…]|\.$/;
/** The separators other than spaces. */
const PHRASE_END = /[,;+&"'[\](){}…]|\.$/;
const isDigits = (text: string) => /^\d+$/.test(text);

const squeezed = (text: string) => text.normalize().replace(/\s+/g, " ").trim();
const folded = (text: string) => squeezed(text).toLowerCase();

const withoutZeros = (word: string) => word.replace(/^0+(?=\d)/, "");
const spacedWords = (text: string) =>
  ` ${folded(text)
    .match(/[\p{L}\p{M}]+|\d+/gu)
    ?.map(withoutZeros)
    .join(" ")} `;

/** Finds contests by their names. Those left out are numbered on from those in use. */
const finderOf = weakly(({ contests, unused }: Analysis) => {
  const all = [...contests, ...unused];
  const spellings = [...all, ...plainNames(contests)].map(squeezed);
  const byKey = groupBy(range(spellings.length), (at) => folded(spellings[at]));
  const spaced = all.map(spacedWords);
  return {
    all,
    lengths: [...new Set(spellings.map(({ length }) => length))].sort((a, b) => b - a),
    /** As it is spelt, or else in any case, or else as the answer shortens it. */
    named(name: string): number | undefined {
      const alike = byKey.get(folded(name));
      const at = alike?.find((each) => spellings[each] === squeezed(name)) ?? alike?.[0];
      return at === undefined ? undefined : (at % all.length) + 1;
    },
    /** The one whose name holds these words. One in use comes before those left out. */
    holding(words: string): number | undefined {
      const wanted = spacedWords(words);
      const [first, second] = range(all.length).filter((at) => spaced[at].includes(wanted));
      const isSole = second === undefined || (first < contests.length && second >= contests.length);
      return first !== undefined && isSole ? first + 1 : undefined;
    },
  };
});

/**
 * Cuts the text into names, the longest first, since a name may hold a separator: "C++, Day 1".
 * A phrase that only one name holds stands for that name. What is left comes out as words.
 */
function cutNames(given: string, analysis: Analysis): string[] {
  const text = squeezed(given);
  const { all, lengths, named, holding } = finderOf(analysis);
  const isCutAt = (at: number) =>
    at >= text.length || text.slice(at, at + 2).search(SEPARATOR) === 0;
  /** How many letters the piece at a position takes, and what it stands for. */
  const pieceAt = (at: number): [length: number, piece?: string] => {
    if (text[at] === " ") return [1];
    const length = lengths.find((each) => isCutAt(at + each) && named(text.slice(at, at + each)));
    if (length) return [length, text.slice(at, at + length)];
    if (isCutAt(at)) return [1];
    const [whole] = text.slice(at).split(PHRASE_END, 1);
    const [word] = whole.split(SEPARATOR, 1);
    if (folded(word) === "and") return [word.length];
    for (const phrase of [whole, whole.split(/ and /i, 1)[0]]) {
      const holder = /\p{L}/u.test(phrase) && holding(phrase);
      if (holder) return [phrase.length, all[holder - 1]];
    }
    return [word.length, word];
  };
  const pieces: string[] = [];
  for (let at = 0; at < text.length && pieces.length <= all.length; ) {
    const [length, piece] = pieceAt(at);
    if (piece) pieces.push(piece);
    at += length;
  }
  return pieces;
}

/** The contests that the items name, with `byDigits` for those that are bare numbers. */
function lookUp(
  items: readonly (number | string)[],
  analysis: Analysis,
  byDigits: (digits: string) => number | undefined,
): ReadCup {
  const { all, named } = finderOf(analysis);
  const numbers: number[] = [];
  for (const item of items) {
    const number =
      typeof item === "number"
        ? positionIn(analysis, item)
        : (named(item) ?? (isDigits(item) ? byDigits(item) : undefined));
    if (!number) return { fault: `There is no contest ${quote(`${item}`)}. ${inUse(analysis)}` };
    if (numbers.includes(number))
      return { fault: `The contest ${quote(all[number - 1])} is named twice.` };
    numbers.push(number);
  }
  return { numbers: numbers.sort((a, b) => a - b) };
}

const positionIn = ({ contests }: Analysis, number: number) =>
  number - 1 in contests ? number : undefined;
const inUse = ({ contests }: Analysis) => `The contests are ${list(plainNames(contests), 12)}.`;

function toNumbers(given: GivenCup, analysis: Analysis): ReadCup {
  const { contests } = analysis;
  const { named, holding } = finderOf(analysis);
  const items = typeof given === "string" ? cutNames(given, analysis) : given;
  // With the contests "1", "3" and "4", the text "3" is a name. Mixing the two would misread.
  if (isNumbered(contests) && items.some((item) => item !== +item && named(`${item}`)))
    return lookUp(items, analysis, () => undefined);
  // With Day 1 left out, "3" may mean Day 3 or the third contest.
  const counted = lookUp(items, analysis, (digits) => positionIn(analysis, Number(digits)));
  const held = lookUp(items, analysis, holding);
  if (held.fault !== undefined) return counted;
  const hasLeftOut = held.numbers.some((number) => number > contests.length);
  if (hasLeftOut || counted.fault !== undefined || `${counted.numbers}` === `${held.numbers}`)
    return held;
  const [one, other] = [held, counted].map(({ numbers }) => cupName(contests, numbers));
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
  const { offer, contests, unused } = analysis;
  const cup = read.numbers.map((number) => number - 1);
  const leftOut = cup.map((at) => unused[at - contests.length]).find(Boolean);
  if (leftOut) return { fault: `The contest ${quote(leftOut)} is left out. ${inUse(analysis)}` };
  if (cup.length < 2)
    return { fault: `It names ${cup.length === 0 ? "no contest" : "only one contest"}.` };
  if (cup.length !== offer.size)
    return { fault: `It names ${plural(cup.length, "contest")}, and a cup has ${offer.size}.` };
  return isOffered(solver, offer, cup) ? read : { fault: brokenRule(solver, analysis, cup) };
}
