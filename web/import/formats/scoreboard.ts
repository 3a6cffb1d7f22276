// What the scoreboard formats share: a contest from rows of a team and its rank.
import { checkLimit, MAX_TEAMS } from "../../base/limits.ts";
import { countIn } from "../../base/words.ts";
import type { FinishedContest, Source } from "../format.ts";

export interface Ranked {
  team: string;
  rank: number;
  /** Its line, or its position among the rows, from 1. */
  at: number;
}

export function scoreboard(
  table: string,
  rows: readonly Ranked[],
  unit: "line" | "row",
  name?: string,
): FinishedContest {
  checkLimit(rows.length, MAX_TEAMS, "teams", table);
  return {
    name,
    roster: {
      count: rows.length,
      name: (row) => rows[row].team,
      where: (row) => ({
        place: { table, line: unit === "line" ? rows[row].at : undefined },
        words: `${unit} ${rows[row].at}`,
      }),
    },
    places: () => rows.map(({ rank }) => rank),
  };
}

/** JSON ids and names are strings, but some servers write numbers. */
export function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim() !== "") || typeof value === "number"
    ? String(value)
    : undefined;
}

/** A rank from 1, written as a number or as a string. */
export function rankOf(value: unknown): number | undefined {
  const rank = Number(textOf(value));
  return Number.isInteger(rank) && rank >= 1 ? rank : undefined;
}

/** Names for teams that may share one: such teams get their detail after it. */
export function tellApart(teams: readonly { name: string; detail: string }[]): string[] {
  const details = new Map<string, Set<string>>();
  for (const { name, detail } of teams)
    details.set(name, (details.get(name) ?? new Set()).add(detail));
  return teams.map(({ name, detail }) =>
    details.get(name)?.size === 1 ? name : `${name} (${detail})`,
  );
}

/** Before a scoreboard's JSON is parsed: each of its rows has a rank. */
export function checkRanks({ name, text }: Source): void {
  if (/^\s*\{/.test(text().slice(0, 100)))
    checkLimit(countIn(text(), '"rank"'), MAX_TEAMS, "teams", name);
}
