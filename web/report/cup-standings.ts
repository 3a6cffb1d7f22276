// One cup from the teams' side: their places, the sum of those, and who always beats whom.

import { evenSample } from "../base/arrays.ts";
import { placesIn } from "../base/standings.ts";
import { INCOMPLETE, type Solver, UNBEATEN } from "../solve/solver.ts";
import type { Analysis } from "./analysis.ts";

export interface TeamRow {
  team: number;
  name: string;
  /** In each contest of the cup; 0 where absent. */
  places: number[];
  /** Undefined if it is absent from one of them. */
  sum?: number;
  unbeaten: boolean;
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

export class CupStandings {
  readonly #nameOf: (team: number) => string;
  readonly #places: Uint32Array[];
  readonly #verdicts: Uint8Array;
  /** Teams in any of the contests: those in all by their sum, then the rest by their mean place. */
  readonly #order: Uint32Array;

  /** `cup` holds contest numbers. */
  constructor(solver: Solver, { standings, teamName }: Analysis, cup: readonly number[]) {
    const contests = cup.map((number) => number - 1);
    this.#nameOf = teamName;
    this.#places = contests.map((contest) => placesIn(standings, contest));
    this.#verdicts = solver.unbeaten(standings, contests);

    // Key and team share a double, so that the native sort does the work: 27 bits and 20.
    const keys = new Float64Array(standings.teams);
    let count = 0;
    for (let team = 0; team < standings.teams; team++) {
      let [sum, present] = [0, 0];
      for (const places of this.#places) {
        sum += places[team];
        if (places[team] > 0) present++;
      }
      const key = present === cup.length ? sum : 2 ** 26 + Math.round((sum / present) * cup.length);
      if (present > 0) keys[count++] = key * 2 ** 20 + team;
    }
    this.#order = Uint32Array.from(keys.subarray(0, count).sort(), (key) => key % 2 ** 20);
  }

  row(team: number): TeamRow {
    const places = this.#places.map((each) => each[team]);
    const verdict = this.#verdicts[team];
    const sum = verdict === INCOMPLETE ? undefined : places.reduce((total, place) => total + place);
    return { team, name: this.#nameOf(team), places, sum, unbeaten: verdict === UNBEATEN };
  }

  /** Teams whose names hold the query. An exact match comes first. */
  list(
    query: string,
    unbeatenOnly: boolean,
    start: number,
    most: number,
  ): { count: number; unbeaten: number; rows: TeamRow[] } {
    const wanted = query.trim().toLowerCase();
    const unbeaten = this.#order.filter((team) => this.#verdicts[team] === UNBEATEN);
    let teams = unbeatenOnly ? unbeaten : this.#order;
    if (wanted) {
      teams = teams.filter((team) => this.#nameOf(team).toLowerCase().includes(wanted));
      const at = teams.findIndex((team) => this.#nameOf(team).toLowerCase() === wanted);
      if (at > 0) teams.set([teams[at], ...teams.subarray(0, at)]);
    }
    return {
      count: teams.length,
      unbeaten: unbeaten.length,
      rows: Array.from(teams.subarray(start, start + most), (team) => this.row(team)),
    };
  }

  /** What a bump chart draws: the leaders, and all the others or an even sample of them. */
  lines(): { teams: number; leaders: TeamRow[]; others: TeamRow[] } {
    const rest = this.#order.subarray(LEADERS);
    const others = evenSample(
      rest.length,
      this.#order.length <= ALL_LINES ? Infinity : SAMPLED_LINES,
    );
    return {
      teams: this.#order.length,
      leaders: Array.from(this.#order.subarray(0, LEADERS), (team) => this.row(team)),
      others: others.map((at) => this.row(rest[at])),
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
