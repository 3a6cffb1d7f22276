// A deciding column of a contest in use, whose scale is to be guessed.
import { groupBy, range } from "../../base/arrays.ts";
import { type Options, withChange } from "../../base/options.ts";
import { quote, shorten } from "../../base/words.ts";
import type { Column, Roster } from "../apply/contests.ts";
import { LAST } from "../formats/format.ts";
import { cellAddress } from "../grid/grid.ts";
import type { Strip } from "../grid/strip.ts";
import type { Entry } from "../recipe/entries.ts";
import { isMatrix, type Scale } from "../recipe/recipe.ts";
import { patching } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import type { Member } from "./families.ts";

export interface Subject extends Member {
  entry: Entry;
  column: Column;
  /** From 0: its turn to decide. */
  turn: number;
  saved?: Scale;
  scale: Scale;
  values: Float64Array;
  /** Those read from the same column of a long table, or of tables laid out alike. */
  alike: Subject[];
}

export const tableOf = ({ entry }: Subject) => entry.draft.table;
export const isColumn = ({ entry }: Subject) => isMatrix(entry.draft.layout);
export const nameOf = ({ entry, column, turn }: Subject) =>
  quote(turn > 0 ? column.heading : entry.name);

const firstCells = (strip: Strip) =>
  range(Math.min(strip.length, 100))
    .map((row) => shorten(strip.text(row), 20))
    .filter(Boolean)
    .slice(0, 5);

/** The part of a decision that says what it is about. */
export const about = (subjects: readonly Subject[]) => ({
  subjects: subjects.map(nameOf),
  tables: [...new Set(subjects.map(tableOf))],
  values: () => firstCells(subjects[0].column.strip),
});

/** A change that gives some cells new text. */
export function rewriting(
  cells: { strip: Strip; row: number }[],
  write: (text: string) => string,
): Options {
  const edits = cells.map(({ strip, row }) => {
    const { table, line = 0, column = 1 } = strip.where(row).place;
    return { table, edit: [cellAddress(column, line), write(strip.text(row))] };
  });
  return [...groupBy(edits, ({ table }) => table)]
    .map(([table, own]) =>
      patching([{ name: table }], { cells: Object.fromEntries(own.map(({ edit }) => edit)) }),
    )
    .reduce(withChange, {});
}

/** Some teams' values in each contest, the same teams in all: those whose name has a fitting hash. */
export function sampleTeams(subjects: readonly Subject[]): Float64Array[] {
  const rosters = [...new Set(subjects.map(({ entry }) => entry.contest.roster))];
  const largest = Math.max(...rosters.map(({ count }) => count));
  const mask = (1 << Math.max(0, Math.ceil(Math.log2(largest / LIMITS.sampledTeams)))) - 1;
  const teams = new Map<number, number>();
  const sampleOf = (roster: Roster) => {
    const { codes, hashes } = roster.labels();
    const found: { row: number; team: number }[] = [];
    for (let row = 0; row < codes.length; row++) {
      const hash = hashes[codes[row]];
      if (hash & mask || (teams.size >= 4 * LIMITS.sampledTeams && !teams.has(hash))) continue;
      found.push({ row, team: teams.get(hash) ?? teams.set(hash, teams.size).size - 1 });
    }
    return found;
  };
  const samples = new Map(rosters.map((roster) => [roster, sampleOf(roster)]));
  return subjects.map(({ entry, values }) => {
    const own = new Float64Array(teams.size).fill(Number.NaN);
    for (const { row, team } of samples.get(entry.contest.roster) ?? [])
      if (values[row] !== LAST) own[team] = values[row];
    return own;
  });
}
