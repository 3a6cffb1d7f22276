// Finds names that may be one team spelt in several ways. They are offered, never merged unasked.
import { groupBy, range } from "../../base/arrays.ts";
import { NAMELESS, type Teams } from "../apply/teams.ts";

const MOST_TEAMS = 50_000;
const LONG_WORD = 5;
const LONGEST_WORD = 24;
/** Slips are looked for in so many words of a name. */
const MOST_WORDS = 12;

/** Runs of letters and of digits, without accents. "3.5" stays apart from "35". */
function wordsOf(name: string): string[] {
  const plain = name.slice(0, 200).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\p{L}+|\d+|\+/gu) ?? [];
}

const isNumber = (word: string) => word >= "0" && word < ":";
const joined = (words: string[]) =>
  words
    .map((word, at) => (at > 0 && (word < ":" || words[at - 1] < ":") ? ` ${word}` : word))
    .join("");
const dropped = (word: string) =>
  range(word.length).map((at) => word.slice(0, at) + word.slice(at + 1));
const swapped = (word: string) =>
  range(word.length - 1).map(
    (at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );

/** Groups of names, the most used first. The `sure` ones are those that `mergeSimilar` merges. */
export type Similar = Record<"sure" | "all", string[][]>;

interface Name {
  team: number;
  text: string;
  words: string[];
}

/** Sets of names that are alike in one way. */
type Likeness = (names: readonly Name[]) => Iterable<Name[]>;

const by =
  (keyOf: (name: Name) => string): Likeness =>
  (names) =>
    [...groupBy(names, keyOf)].filter(([key]) => key).map(([, alike]) => alike);

/** Names that differ in one word only, by a slip in it. With `meet`, both may have slipped. */
function* bySlip(names: readonly Name[], slipsOf: (word: string) => string[], meet: boolean) {
  for (const at of range(MOST_WORDS)) {
    const own = names.filter(({ words }) => at < words.length && !isNumber(words[at]));
    for (const bucket of groupBy(own, ({ words }) => words.with(at, "").join(" ")).values()) {
      if (bucket.length < 2) continue;
      const spelt = groupBy(bucket, ({ words }) => words[at]);
      const alike = new Map<string, Name[]>();
      for (const [word, holders] of spelt) {
        for (const slip of new Set(word.length > LONGEST_WORD ? [] : slipsOf(word))) {
          if (slip === word || !(meet || spelt.has(slip))) continue;
          if (!alike.has(slip)) alike.set(slip, [...(spelt.get(slip) ?? [])]);
          alike.get(slip)?.push(holders[0]);
        }
      }
      yield* alike.values();
    }
  }
}

/** From the surest likeness to the least sure. */
const SURE: Likeness[] = [
  by(({ words }) => joined(words).replace(/\b(20\d\d) (\d\d) (\d\d)\b/, "$1$2$3")),
  by(({ words }) =>
    [...words.filter((word) => !isNumber(word)).sort(), ...words.filter(isNumber)].join(" "),
  ),
  by(({ text, words }) =>
    joined(/20\d\d/.test(text) ? wordsOf(text.replace(/\b20\d\d-?[01]\d-?[0-3]\d\b/, " ")) : words),
  ),
  (names) => bySlip(names, (word) => (word.length >= LONG_WORD ? dropped(word) : []), true),
];
const POSSIBLE: Likeness[] = [
  by(({ words }) =>
    joined(/^(the|team)$/.test(words[0]) && words.length > 1 ? words.slice(1) : words),
  ),
  by(({ text, words }) =>
    joined(/[)\]]$/.test(text) ? wordsOf(text.replace(/ ?[([][^([]*$/, "")) : words),
  ),
  by(({ words }) =>
    joined(words)
      .replace(/([aou])e/g, "$1")
      .replaceAll("ß", "ss")
      .replaceAll("ø", "o"),
  ),
  (names) =>
    bySlip(names, (word) => (word.length > 2 ? [...swapped(word), ...dropped(word)] : []), false),
];

/** Two names that one contest holds are never in a group. */
export function findSimilar({ count, name, byRoster }: Teams): Similar {
  if (!byRoster || count > MOST_TEAMS) return { sure: [], all: [] };
  const presences = new Uint32Array(count);
  for (const teams of byRoster.values())
    for (const team of teams) if (team !== NAMELESS) presences[team]++;
  const partial = range(count).filter((team) => presences[team] < byRoster.size);
  const rostersOf = new Map(partial.map((team) => [team, [] as number[]]));
  for (const [index, teams] of [...byRoster.values()].entries())
    for (const team of teams) rostersOf.get(team)?.push(index);
  const names = partial.map((team) => ({ team, text: name(team), words: wordsOf(name(team)) }));
  const groupOf = new Map(partial.map((team) => [team, [team]]));

  const [sure, all] = [SURE, POSSIBLE].map((likenesses) => {
    for (const alike of likenesses.flatMap((likeness) => [...likeness(names)])) {
      if (alike.length < 2 || alike.length > byRoster.size) continue;
      const teams = [...new Set(alike.map(({ team }) => groupOf.get(team) ?? []))].flat();
      const rosters = teams.flatMap((team) => rostersOf.get(team) ?? []);
      if (new Set(rosters).size === rosters.length)
        for (const team of teams) groupOf.set(team, teams);
    }
    return [...new Set(groupOf.values())]
      .filter((teams) => teams.length > 1)
      .map((teams) => teams.toSorted((a, b) => presences[b] - presences[a] || a - b).map(name));
  });
  return { sure, all };
}
