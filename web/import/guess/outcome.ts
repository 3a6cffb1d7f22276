// A number that two readings share if they would give the same scores.

import { contestsOf } from "../apply/contests.ts";
import type { Frame } from "../apply/frame.ts";
import { placesOf } from "../apply/places.ts";
import { FORM } from "../grid/cells.ts";
import type { Layout, Scale } from "../recipe/recipe.ts";
import { LIMITS } from "./evidence.ts";
import { kindOf } from "./facts.ts";
import { nameHash } from "./recurrence.ts";
import { betterBy } from "./words.ts";

/** Undefined if the reading would end in a fault. */
export function outcomeOf(drafts: readonly { frame?: Frame; layout?: Layout }[]) {
  const teams = new Map<number, number>();
  const contests = drafts.flatMap(({ frame, layout }) =>
    frame && layout ? contestsOf(frame, layout) : [],
  );
  if (drafts.some(({ frame, layout }) => layout && frame?.grid.fault)) return undefined;
  let outcome = contests.length;
  for (const contest of contests.slice(0, LIMITS.comparedContests)) {
    const { roster, results } = contest;
    if (results.some(({ strip }) => strip.numbers().seen & FORM.text)) return undefined;
    const scales = results.map(
      ({ heading, strip }): Scale => ({
        better: betterBy(heading)?.[0] ?? (/places|times/.test(kindOf(strip)) ? "lower" : "higher"),
      }),
    );
    const places = placesOf(contest, scales, false);
    const ahead = new Uint32Array(places.length + 2);
    for (const place of places) ahead[place] = Math.min(place, 1);
    for (let place = 1; place < ahead.length; place++) ahead[place] += ahead[place - 1];
    const met = new Set<number>();
    let sum = 0;
    for (const [row, place] of places.entries()) {
      const key = roster.where ? nameHash(roster, row) : row;
      const team = teams.get(key) ?? teams.set(key, teams.size + 1).size;
      if (place > 0 && met.size === met.add(team).size) return undefined;
      sum =
        (sum + Math.imul(Math.imul(team, team + 0x9e3779b1), ahead[place] ** 2 % 0x7fffffff)) | 0;
    }
    outcome = (Math.imul(outcome, 0x2f0b4c47) + sum) | 0;
  }
  return outcome;
}
