// A deciding column of a contest in use, whose scale is to be guessed.
import { quote } from "../../base/words.ts";
import type { Column, Roster } from "../apply/contests.ts";
import { LAST } from "../formats/format.ts";
import type { Entry } from "../recipe/entries.ts";
import type { Scale } from "../recipe/recipe.ts";

export interface Subject {
  entry: Entry;
  column: Column;
  /** From 0: its turn to decide. */
  turn: number;
  saved?: Scale;
  scale: Scale;
  values: Float64Array;
  /** Those read from the same column of a long table, or of tables laid out alike. */
  family: Subject[];
}

export const tableOf = ({ entry }: Subject) => entry.draft.table;
export const nameOf = ({ entry, column, turn }: Subject) =>
  quote(turn > 0 ? column.heading : entry.name);

const SAMPLED_TEAMS = 500;

function rowsFitting(codes: Uint32Array, hashes: Int32Array, mask: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < codes.length; row++)
    if ((hashes[codes[row]] & mask) === 0) rows.push(row);
  return rows;
}

/** Some teams' values in each contest, the same teams in all: those whose name has a fitting hash. */
export function sampleTeams(subjects: readonly Subject[]): Float64Array[] {
  const rosters = [...new Set(subjects.map(({ entry }) => entry.contest.roster))];
  const largest = Math.max(...rosters.map(({ count }) => count));
  const mask = (1 << Math.max(0, Math.ceil(Math.log2(largest / SAMPLED_TEAMS)))) - 1;
  const teams = new Map<number, number>();
  const sampleOf = (roster: Roster) => {
    const { codes, hashes } = roster.labels();
    return rowsFitting(codes, hashes, mask).flatMap((row) => {
      const hash = hashes[codes[row]];
      if (!teams.has(hash) && teams.size < 4 * SAMPLED_TEAMS) teams.set(hash, teams.size);
      return teams.has(hash) ? { row, team: teams.get(hash) as number } : [];
    });
  };
  const samples = new Map(rosters.map((roster) => [roster, sampleOf(roster)]));
  return subjects.map(({ entry, values }) => {
    const own = new Float64Array(teams.size).fill(Number.NaN);
    for (const { row, team } of samples.get(entry.contest.roster) ?? [])
      if (values[row] !== LAST) own[team] = values[row];
    return own;
  });
}
