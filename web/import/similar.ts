// Finds names that may be one team spelt in several ways. They are offered, never merged unasked.
import { groupBy, range } from "../base/arrays.ts";
import type { Teams } from "./teams.ts";

const MOST_TEAMS = 50_000;
const SHORTEST_MISSPELT = 5;

/** Runs of letters and of digits, without accents. "3.5" stays apart from "35". */
function wordsOf(name: string): string[] {
  return (
    name
      .slice(0, 200)
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+|\d+|\+/gu) ?? []
  );
}

const withoutDate = (name: string) => name.replace(/\b20\d\d-?[01]\d-?[0-3]\d\b/, " ");
const joined = (words: string[]) => words.join(" ").replace(/(?<=\p{L}) (?=\p{L})/gu, "");

/** The name with each letter in turn left out of its long words: two names one slip apart share one. */
function slips(words: string[]): string[] {
  const variants = words.flatMap((word, at) =>
    word.length < SHORTEST_MISSPELT || word.length > 24 || /\d/.test(word)
      ? []
      : range(word.length).map((gone) =>
          words.with(at, word.slice(0, gone) + word.slice(gone + 1)).join(" "),
        ),
  );
  return [...new Set([words.join(" "), ...variants])];
}

/** From the surest likeness to the least sure. Names that share a key are alike. */
const KEYS: ((name: string) => string[])[] = [
  (name) => [joined(wordsOf(name)).replace(/\b(20\d\d) (\d\d) (\d\d)\b/, "$1$2$3")],
  (name) => {
    const words = wordsOf(name);
    const isNumber = (word: string) => /\d/.test(word);
    return [
      [...words.filter((word) => !isNumber(word)).sort(), ...words.filter(isNumber)].join(" "),
    ];
  },
  (name) => [joined(wordsOf(withoutDate(name)))],
  (name) => slips(wordsOf(name)),
];

/** Groups of names, the most used first. Two names that one contest holds are never in a group. */
export function findSimilar({ count, name, byRoster }: Teams): string[][] {
  if (!byRoster || count > MOST_TEAMS) return [];
  const rostersOf = range(count).map((): number[] => []);
  for (const [index, teams] of [...byRoster.values()].entries()) {
    for (const team of teams) rostersOf[team].push(index);
  }
  const partial = range(count).filter((team) => rostersOf[team].length < byRoster.size);
  const groupOf = new Map(partial.map((team) => [team, [team]]));

  for (const keysOf of KEYS) {
    const keyed = partial.flatMap((team) => keysOf(name(team)).map((key) => ({ key, team })));
    for (const [key, alike] of groupBy(keyed, (each) => each.key)) {
      if (!key || alike.length < 2) continue;
      const teams = [...new Set(alike.map(({ team }) => groupOf.get(team) ?? []))].flat();
      const rosters = teams.flatMap((team) => rostersOf[team]);
      if (new Set(rosters).size === rosters.length)
        for (const team of teams) groupOf.set(team, teams);
    }
  }
  return [...new Set(groupOf.values())]
    .filter((teams) => teams.length > 1)
    .map((teams) =>
      teams.sort((a, b) => rostersOf[b].length - rostersOf[a].length || a - b).map(name),
    );
}
