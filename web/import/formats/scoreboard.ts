import { InputError, type Note } from "../../base/errors.ts";
import { checkLimit, MAX_TEAMS } from "../../base/limits.ts";
import { folderOf } from "../files/folders.ts";
import { baseName } from "../files/text.ts";
import type { FinishedPart, Source } from "./format.ts";
import { type Entrant, nameEntrants } from "./namesakes.ts";

export interface Ranked extends Entrant {
  rank: number;
}

/** Another file's JSON. If that is damaged, it reports its own fault. */
export function jsonOf(source: Source | undefined): unknown {
  try {
    return source?.json();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The file whose name has another word in place of one: day1/team.json for day1/run.json. */
export function partnerOf(source: Source, own: RegExp, word: string): Source | undefined {
  const wanted = folderOf(source.name) + baseName(source.name).replace(own, word);
  return source.siblings().find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
}

/** Ranks from keys that decide in turn, lower first. Equal keys tie. */
export function ranksBy(keys: readonly number[][]): number[] {
  const compare = (a: number, b: number) => {
    const at = keys[a].findIndex((key, index) => key !== keys[b][index]);
    return at < 0 ? 0 : keys[a][at] - keys[b][at];
  };
  const order = keys.map((_, row) => row).sort(compare);
  const ranks = keys.map(() => 0);
  for (const [at, row] of order.entries())
    ranks[row] = at > 0 && compare(order[at - 1], row) === 0 ? ranks[order[at - 1]] : at + 1;
  return ranks;
}

export const MATCHED_BY_ID: Note = {
  text: "Teams are matched by id, which may stand for another team in another contest. Add each contest's list of teams, such as teams.json, to match by name.",
  doubt: true,
};

export const NOT_OVER = "the contest is not over";

/** A doubt about a contest that was saved too early. */
export const notFinal = ({ name }: Source, why: string): Note => ({
  text: `${name}: ${why}, so its ranks may not be final.`,
  doubt: true,
});

export function scoreboard(
  source: Source,
  rows: readonly Ranked[],
  notes: Note[] = [],
  name?: string,
): FinishedPart {
  checkLimit(rows.length, MAX_TEAMS, "teams", source.name);
  if (rows.length === 0) return { contests: [], leftOut: "no team has a result in it" };
  const entrants = nameEntrants(source, rows);

  const roster = {
    count: rows.length,
    name: (row: number) => entrants.names()[row],
    where: (row: number) => ({ place: { table: source.name }, words: `row ${row + 1}` }),
  };
  return {
    contests: [{ name, roster, places: () => rows.map(({ rank }) => rank) }],
    notes: [...notes, ...entrants.notes],
  };
}
