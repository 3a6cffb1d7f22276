// Shortens names that are shown together, by dropping what they have in common:
// "Petrozavodsk Winter Camp 2024 Day 1" beside its Day 2 becomes "…Day 1".
import { firstWhere, groupBy, range } from "./arrays.ts";
import { abridge } from "./words.ts";

type Fits = (text: string) => boolean;

/** A word with the spaces or punctuation after it. */
const PIECES = /[\p{L}\p{M}\p{N}]+[^\p{L}\p{M}\p{N}]*|[^\p{L}\p{M}\p{N}]+/gu;
const wordOf = (piece: string) => /^[\p{L}\p{M}\p{N}]*/u.exec(piece)?.[0] ?? "";
const FEWEST_LETTERS = 3;
/** A name that fits keeps a shared part that is as short as “.xlsx”. */
const FEWEST_SAVED = 5;

/** The first of the ever shorter `version(0)` to `version(last)` that fits, or else the last. */
function firstFitting(last: number, version: (step: number) => string, fits: Fits): string {
  return version(firstWhere(last, (step) => fits(version(step))));
}

const singleGaps = (text: string) => text.replace(/…(\s*…)+/g, "…");

/** Text that has gaps widens them, at the ends of its longest parts, before it gets another. */
function abridged(text: string, fits: Fits): string {
  const parts = text.split("…").map((part) => [...part]);
  const longest = Math.max(...parts.map(({ length }) => length));
  const trim = (part: string[], most: number) =>
    part.length > most ? `${part.slice(0, most).join("").trimEnd()}…` : part.join("");
  const trimmed = (cut: number) =>
    singleGaps(parts.map((part) => trim(part, longest - cut)).join("…"));
  const kept =
    parts.length > 1 ? firstFitting(Math.max(0, longest - FEWEST_LETTERS), trimmed, fits) : text;
  const halved = (cut: number) => singleGaps(abridge(kept, kept.length - cut));
  return firstFitting(Math.max(0, kept.length - FEWEST_LETTERS), halved, fits);
}

/** The positions of the few words that no other name has all of. */
function tellingWords(words: string[], holders: Map<string, Set<number>>): number[] {
  const holdersAt = (at: number) => holders.get(words[at]) ?? new Set<number>();
  const [rarest, ...others] = range(words.length).sort(
    (a, b) => holdersAt(a).size - holdersAt(b).size || b - a,
  );
  const telling = [rarest];
  let alike = [...holdersAt(rarest)];
  for (const at of others) {
    const fewer = alike.filter((name) => holdersAt(at).has(name));
    if (fewer.length < alike.length) telling.push(at);
    alike = fewer;
  }
  return telling;
}

/**
 * The words that most names share go in any case. Then go the next commonest, as far as is needed,
 * and last the word that says what a telling number counts.
 */
function withoutShared(
  pieces: string[],
  holders: Map<string, Set<number>>,
  total: number,
  fits: Fits,
): string {
  const words = pieces.map(wordOf);
  const telling = tellingWords(words, holders);
  const commonness = (at: number) => holders.get(words[at])?.size ?? 0;
  const weight = (at: number) =>
    telling.includes(at + 1) && /^\d/.test(words[at + 1]) ? 0 : commonness(at);
  const spare = range(words.length)
    .filter((at) => commonness(at) > 1 && !telling.includes(at))
    .sort((a, b) => weight(b) - weight(a));
  const least = spare.filter((at) => weight(at) === (weight(spare[0]) || -1)).length;
  const without = (count: number) => {
    const gone = new Set(spare.slice(0, least + count));
    const write = (piece: string, at: number) =>
      gone.has(at) ? (gone.has(at - 1) ? "" : "…") : gone.has(at + 1) ? words[at] : piece;
    return pieces.map(write).join("");
  };
  const whole = pieces.join("");
  if (fits(whole)) {
    const bare = singleGaps(without(0));
    const saves = whole.length - bare.length >= FEWEST_SAVED;
    return saves && 2 * weight(spare[0]) > total && fits(bare) ? bare : whole;
  }
  return abridged(firstFitting(spare.length - least, without, fits), fits);
}

/** For names that differ inside a word, as run0017a and run0018a: the letters where they do. */
function differingParts(names: string[], fits: Fits): string[] {
  const letters = names.map((name) => [...name]);
  const shortest = Math.min(...letters.map(({ length }) => length));
  const sharedRun = (position: (step: number) => number) => {
    const same = (at: number) => letters.every((each) => each.at(at) === letters[0].at(at));
    return range(shortest).find((step) => !same(position(step))) ?? shortest;
  };
  const [head, tail] = [sharedRun((step) => step), sharedRun((step) => -1 - step)];
  return letters.map((own) => {
    const near = (step: number) => {
      const margin = Math.max(head, tail) - step;
      const from = Math.max(0, head - margin);
      const to = Math.min(own.length, Math.max(head, own.length - tail) + margin);
      return `${from > 0 ? "…" : ""}${own.slice(from, to).join("")}${to < own.length ? "…" : ""}`;
    };
    return abridged(firstFitting(Math.max(head, tail), near, fits), fits);
  });
}

/**
 * `room` is the most letters, or a test of whether a text fits. If all fit, none is changed.
 * Different names stay different, if need be by their position in `names`, as in "Ab…z #4".
 */
export function shortNames(names: readonly string[], room: number | Fits): string[] {
  const fits = typeof room === "number" ? (text: string) => text.length <= room : room;
  if (names.every(fits)) return [...names];
  const own = [...new Set(names)];
  const pieces = own.map((name) => name.match(PIECES) ?? []);
  const holders = new Map<string, Set<number>>();
  for (const [name, each] of pieces.entries())
    for (const word of each.map(wordOf))
      holders.set(word, (holders.get(word) ?? new Set()).add(name));

  const short = pieces.map((each) => withoutShared(each, holders, own.length, fits));
  const clashes = () =>
    [...groupBy(range(own.length), (at) => short[at]).values()].filter(({ length }) => length > 1);
  for (const group of clashes()) {
    const parts = differingParts(
      group.map((at) => own[at]),
      fits,
    );
    for (const [index, at] of group.entries()) short[at] = parts[index];
  }
  for (let left = clashes(); left.length > 0; left = clashes()) {
    for (const at of left.flat().filter((each) => short[each] !== own[each])) {
      const number = ` #${at + 1}`;
      short[at] = abridged(short[at], (text) => fits(text + number)) + number;
    }
  }
  const byName = new Map(own.map((name, at) => [name, short[at]]));
  return names.map((name) => byName.get(name) ?? name);
}
