// One cup from the teams' side: the final table, and who always beats whom.

import { evenSample, indices } from "../base/arrays.ts";
import { placesIn } from "../base/standings.ts";
import { type Solver, UNBEATEN } from "../solve/solver.ts";
import type { Analysis } from "./analysis.ts";
import { orderBy, ratingKey } from "./ratings.ts";

export const TOTALS = ["sum", "rating"] as const;

/** How a team's rounds are added up. */
export interface Totalling {
  /** The "sum" of its places (default), or its "rating", which copes with absences. */
  total?: (typeof TOTALS)[number];
  /** Leave out each team's worst round. A round that it missed is its worst. */
  dropWorst?: boolean;
}

export interface TeamRow {
  /** From 0, in the order of the input. */
  team: number;
  /** Tied teams share it. Null if the team has no total. */
  rank: number | null;
  name: string;
  /** In each contest of the cup; 0 where absent. */
  places: number[];
  /** Of the places that count. Missing if it is absent from a round that counts. */
  sum?: number;
  /** The mean of its percentiles in the rounds that count and that it took part in: 1 is best. */
  rating: number;
  /** With `dropWorst`: the index in `places` of the round that does not count. */
  dropped?: number;
  /** It is in every contest of the cup, and no one team is ahead of it in all of them. */
  undominated: boolean;
}

/** A team as the chart of places draws it. */
export interface Line extends TeamRow {
  /** If absences were filled: its places in the table that was scored. */
  filled?: number[];
}

export interface Rivals {
  count: number;
  /** The nearest in the cup's standings. */
  names: string[];
}

const ALL_LINES = 200;
const LEADERS = 6;
const SAMPLED_LINES = 150;
const NAMED_RIVALS = 30;

export const UNDOMINATED_CAPTION = "Undominated: no one team is ahead of it in every contest.";

export function totallingCaption({ total, dropWorst }: Totalling): string {
  const order =
    total === "rating"
      ? "Ordered by rating: the mean share of the other teams that a team beat, a tie counting half, over the rounds that it took part in."
      : "Ordered by the sum of places. A team that missed a round that counts has no sum.";
  return dropWorst ? `${order} Each team’s worst round is dropped: a missed one first.` : order;
}

/** Above any sum of places. */
const NO_SUM = 2 ** 26;

export class CupStandings {
  readonly #nameOf: (team: number) => string;
  readonly #matcher: Analysis["teamMatcher"];
  readonly #totalling: Totalling;
  readonly #places: Uint32Array[];
  readonly #filled?: Uint32Array[];
  readonly #percentiles: Float64Array[];
  readonly #verdicts: Uint8Array;
  /** Teams in any of the contests: by their total, then those without one by their mean place. */
  readonly #order: Uint32Array;
  /** By team; 0 if it has no total. */
  readonly ranks: Uint32Array;

  /** `cup` holds contest numbers. */
  constructor(
    solver: Solver,
    { standings: scored, observed: standings, teamName, teamMatcher }: Analysis,
    cup: readonly number[],
    totalling: Totalling = {},
  ) {
    const contests = cup.map((number) => number - 1);
    this.#nameOf = teamName;
    this.#matcher = teamMatcher;
    this.#totalling = totalling;
    this.#places = contests.map((contest) => placesIn(standings, contest));
    if (scored !== standings) this.#filled = contests.map((contest) => placesIn(scored, contest));
    this.#percentiles = this.#places.map((places) => solver.percentiles(places));
    this.#verdicts = solver.unbeaten(standings, contests);

    const byRating = totalling.total === "rating";
    const keys = new Float64Array(standings.teams).map((_, team) => {
      const { sum, rounds, whole, rating } = this.#totals(team);
      if (byRating) return ratingKey(rating);
      return whole ? sum : NO_SUM + Math.round((sum / rounds) * cup.length);
    });
    const { order, places } = orderBy(keys);
    this.#order = order;
    this.ranks = byRating ? places : places.map((place, team) => (keys[team] < NO_SUM ? place : 0));
  }

  /** The first of the team's worst rounds, by the measure that is added up. */
  #worstRound(team: number): number {
    let [worst, lowest] = [0, Infinity];
    for (let round = 0; round < this.#places.length; round++) {
      const place = this.#places[round][team];
      if (place === 0) return round;
      const merit = this.#totalling.total === "rating" ? this.#percentiles[round][place] : -place;
      if (merit < lowest) [worst, lowest] = [round, merit];
    }
    return worst;
  }

  #totals(team: number) {
    const dropped = this.#totalling.dropWorst ? this.#worstRound(team) : undefined;
    let [sum, percentiles, rounds, whole] = [0, 0, 0, true];
    for (let round = 0; round < this.#places.length; round++) {
      if (round === dropped) continue;
      const place = this.#places[round][team];
      whole &&= place > 0;
      if (place === 0) continue;
      sum += place;
      percentiles += this.#percentiles[round][place];
      rounds++;
    }
    return { sum, rounds, whole, dropped, rating: percentiles / rounds };
  }

  row(team: number): TeamRow {
    const { sum, whole, dropped, rating } = this.#totals(team);
    return {
      team,
      rank: this.ranks[team] || null,
      name: this.#nameOf(team),
      places: this.#places.map((each) => each[team]),
      ...(whole && { sum }),
      rating,
      ...(dropped !== undefined && { dropped }),
      undominated: this.#verdicts[team] === UNBEATEN,
    };
  }

  line(team: number): Line {
    return { ...this.row(team), filled: this.#filled?.map((each) => each[team]) };
  }

  /** The whole table, a row at a time. */
  *rows(): Generator<TeamRow> {
    for (const team of this.#order) yield this.row(team);
  }

  /** Teams whose names hold the query. An exact match comes first. */
  list(query: string, undominatedOnly: boolean, start: number, most: number) {
    const wanted = query.trim().toLowerCase();
    const undominated = this.#order.filter((team) => this.#verdicts[team] === UNBEATEN);
    let teams = undominatedOnly ? undominated : this.#order;
    if (wanted) {
      teams = teams.filter(this.#matcher(query));
      const at = teams.findIndex((team) => this.#nameOf(team).toLowerCase() === wanted);
      if (at > 0) teams.set([teams[at], ...teams.subarray(0, at)]);
    }
    return {
      count: teams.length,
      undominated: undominated.length,
      rows: Array.from(teams.subarray(start, start + most), (team) => this.row(team)),
    };
  }

  /** What a bump chart draws: the leaders, and all the others or an even sample of them. */
  lines(): { teams: number; leaders: Line[]; others: Line[] } {
    // A team that missed every round is in no final table, but it was scored if it was filled in.
    const missing = indices(this.#filled ? this.ranks.length : 0).filter((team) =>
      this.#places.every((places) => places[team] === 0),
    );
    const rest = [...this.#order.subarray(LEADERS), ...missing];
    const teams = this.#order.length + missing.length;
    const others = evenSample(rest.length, teams <= ALL_LINES ? Infinity : SAMPLED_LINES);
    return {
      teams,
      leaders: Array.from(this.#order.subarray(0, LEADERS), (team) => this.line(team)),
      others: others.map((at) => this.line(rest[at])),
    };
  }

  rivals(team: number): { beats: Rivals; losesTo: Rivals } {
    const always = (first: number, second: number) =>
      this.#places.every((places) => places[first] > 0 && places[first] < places[second]);
    const describe = (teams: Uint32Array) => ({
      count: teams.length,
      names: Array.from(teams.subarray(0, NAMED_RIVALS), this.#nameOf),
    });
    return {
      beats: describe(this.#order.filter((other) => always(team, other))),
      losesTo: describe(this.#order.filter((other) => always(other, team)).reverse()),
    };
  }
}
