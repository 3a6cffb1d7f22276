// ICPC's CLICS scoreboard JSON, and the list of teams that gives its ids their names.
import { bestBy } from "../../base/arrays.ts";
import { isRecord } from "../../base/checks.ts";
import { fileError, InputError, type Note } from "../../base/errors.ts";
import { plural } from "../../base/words.ts";
import type { Format, Source } from "../format.ts";
import { checkRanks, type Ranked, rankOf, scoreboard, tellApart, textOf } from "./scoreboard.ts";

type Team = Record<string, unknown>;

function teamsIn(json: unknown): Team[] | undefined {
  const teams = isRecord(json) ? json.teams : json;
  const isTeam = (team: unknown) =>
    isRecord(team) &&
    textOf(team.id) &&
    textOf(team.display_name ?? team.name) &&
    !("rank" in team);
  return Array.isArray(teams) && teams.length > 0 && teams.every(isTeam) ? teams : undefined;
}

function boardIn(json: unknown): (Record<string, unknown> & { rows: unknown[] }) | undefined {
  const board = isRecord(json) && isRecord(json.scoreboard) ? json.scoreboard : json;
  if (!isRecord(board) || !Array.isArray(board.rows)) return undefined;
  return board.rows.some((row) => isRecord(row) && "team_id" in row)
    ? { ...board, rows: board.rows }
    : undefined;
}

/** A damaged sibling reports its own fault. */
function listIn(source: Source): Team[] | undefined {
  try {
    return boardIn(source.json()) ? undefined : teamsIn(source.json());
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Ids hold only within one contest, so of several lists it takes the one with the nearest path. */
function findTeams(source: Source): Team[] | undefined {
  const wordsOf = ({ name }: Source) => new Set(name.toLowerCase().match(/\p{L}+|\d+/gu));
  const folderOf = ({ name }: Source) => name.replace(/[^/]*$/, "");
  const own = wordsOf(source);
  const lists = source
    .siblings()
    .filter((sibling) => folderOf(source).startsWith(folderOf(sibling)) && listIn(sibling));
  const numbersFit = (list: Source) =>
    [...wordsOf(list)].every((word) => !/^\d/.test(word) || own.has(word));
  const nearest = bestBy(
    lists.filter(numbersFit),
    (list) => [...wordsOf(list)].filter((word) => own.has(word)).length,
  );
  return nearest && listIn(nearest);
}

/** Replaces ids with names, where a list of teams is loaded. `key` is the field that holds those ids. */
export function nameTeams(
  source: Source,
  rows: Ranked[],
  key: "id" | "icpc_id",
  own?: Team[],
): Note[] {
  const teams = own ?? findTeams(source) ?? [];
  const names = tellApart(
    teams.map((team) => ({
      name: textOf(team.display_name) ?? textOf(team.name) ?? "",
      detail: textOf(team.organization_id) ?? String(team.id),
    })),
  );
  const byId = new Map(teams.map((team, at) => [textOf(team[key] ?? team.id), names[at]]));
  const unnamed = rows.filter(({ team }) => !byId.has(team)).length;
  for (const row of rows) row.team = byId.get(row.team) ?? row.team;
  if (unnamed === 0) return [];
  const text =
    byId.size > 0
      ? `${source.name}: the list of teams lacks ${plural(unnamed, "id")}, so those teams are matched by id.`
      : "Teams are matched by id, which may stand for another team in another contest. Add each contest's teams.json to match by name.";
  return [{ text, doubt: true }];
}

export const clics: Format = {
  id: "clics",
  name: "CLICS JSON",
  read(source) {
    checkRanks(source);
    const json = source.json();
    const board = boardIn(json);
    if (!board)
      return (
        teamsIn(json) && [
          {
            contests: [],
            notes: [{ text: `${source.name}: a list of teams, used for their names.` }],
          },
        ]
      );

    const rows = board.rows.map((row, index): Ranked => {
      const [team, rank] = isRecord(row) ? [textOf(row.team_id), rankOf(row.rank)] : [];
      if (team === undefined || rank === undefined) {
        throw fileError(
          source.name,
          `row ${index + 1} of the scoreboard has no ${team ? "rank of 1 or more" : "team_id"}.`,
        );
      }
      return { team, rank, at: index + 1 };
    });
    const notes = nameTeams(source, rows, "id", teamsIn(json));
    if (isRecord(board.state) && board.state.frozen && !board.state.thawed) {
      notes.push({
        text: `${source.name}: the scoreboard is frozen and not yet thawed, so its ranks may not be final.`,
        doubt: true,
      });
    }
    return [{ contests: [scoreboard(source.name, rows, "row")], notes }];
  },
};
