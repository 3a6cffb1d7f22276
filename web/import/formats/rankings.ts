// The library's plain arrays, which leave nothing to guess. Each contest lists its teams, best first,
// with tied teams in a list of their own: { "supercup-rankings": { "Day 1": ["A", ["B", "C"]] } }
import { isRecord } from "../../base/checks.ts";
import { InputError } from "../../base/errors.ts";
import { checkStandingsSize } from "../../base/limits.ts";
import { quote } from "../../base/words.ts";
import { ABSENT, type Format } from "./format.ts";

export const RANKINGS_KEY = "supercup-rankings";

/** Each team's place, by its row. New teams are added to `rows`. */
function placesOf(contest: string, ranking: unknown, rows: Map<string, number>): number[] {
  const fault = (cause: string) => new InputError(`The ranking ${quote(contest)} ${cause}.`);
  if (!Array.isArray(ranking)) throw fault("must be a list of teams, best first");
  const places: number[] = [];
  for (const [at, tied] of ranking.entries()) {
    for (const team of Array.isArray(tied) ? tied : [tied]) {
      const name = typeof team === "number" || typeof team === "string" ? String(team) : "";
      if (!name.trim()) throw fault(`has no name or number of a team at index ${at}`);
      const row = rows.get(name) ?? rows.size;
      if (places[row]) throw fault(`lists ${quote(name)} twice`);
      rows.set(name, row);
      places[row] = at + 1;
    }
  }
  return places;
}

export const rankings: Format = {
  id: "rankings",
  name: "Rankings",
  read(source) {
    if (!source.head().slice(0, 100).includes(`"${RANKINGS_KEY}"`)) return undefined;
    const json = source.json();
    const given = isRecord(json) && json[RANKINGS_KEY];
    if (!isRecord(given)) return undefined;
    const rows = new Map<string, number>();
    const read = Object.entries(given).map(([name, ranking], at) => {
      const places = placesOf(name, ranking, rows);
      checkStandingsSize(rows.size, at + 1, source.name);
      return { name, places };
    });
    const names = [...rows.keys()];
    const roster = { count: names.length, name: (row: number) => names[row] };
    const contests = read.map(({ name, places }) => ({
      name,
      roster,
      places: () => Float64Array.from(names, (_, row) => places[row] ?? ABSENT),
    }));
    return [{ contests }];
  },
};
