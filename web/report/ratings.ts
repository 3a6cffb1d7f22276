// Places as percentiles, which can be averaged over contests of different sizes.

import { sortedByKey } from "../base/arrays.ts";
import { placesIn, type Standings } from "../base/standings.ts";

export interface Field {
  /** How many teams are placed. */
  placed: number;
  /** Of their pairs, the share that tie; NaN if there is no pair. */
  tied: number;
  /**
   * By place: the teams behind it, plus half the others tied at it, over the other teams placed.
   * A team that is alone in a contest has one half.
   */
  percentiles: Float64Array;
}

/** `places` are one contest's: 0 if absent, and at most the number of teams. */
export function fieldOf(places: Uint32Array): Field {
  const percentiles = new Float64Array(places.length + 1);
  for (let team = 0; team < places.length; team++) percentiles[places[team]]++;
  const placed = places.length - percentiles[0];
  let [behind, ties] = [placed, 0];
  for (let place = 1; place <= places.length; place++) {
    const teams = percentiles[place];
    behind -= teams;
    ties += teams * (teams - 1);
    percentiles[place] = placed > 1 ? (behind + (teams - 1) / 2) / (placed - 1) : 0.5;
  }
  percentiles[0] = Number.NaN;
  return { placed, tied: ties / (placed * (placed - 1)), percentiles };
}

/** Gives for a contest each team's rating over all the others: NaN if it is in none of them. */
export function ratingsOverOthers(standings: Standings): (contest: number) => Float64Array {
  const add = (contest: number, sums: Float64Array, counts: Int32Array, times: number) => {
    const places = placesIn(standings, contest);
    const { percentiles } = fieldOf(places);
    for (let team = 0; team < places.length; team++) {
      if (places[team] === 0) continue;
      sums[team] += times * percentiles[places[team]];
      counts[team] += times;
    }
  };
  const [sums, counts] = [new Float64Array(standings.teams), new Int32Array(standings.teams)];
  for (let contest = 0; contest < standings.contests; contest++) add(contest, sums, counts, 1);
  return (contest) => {
    const [ratings, others] = [sums.slice(), counts.slice()];
    add(contest, ratings, others, -1);
    for (let team = 0; team < ratings.length; team++)
      ratings[team] = others[team] > 0 ? ratings[team] / others[team] : Number.NaN;
    return ratings;
  };
}

/** A whole number below 2^40 that is lower for a better rating. Ratings equal to 12 decimals tie. */
export const ratingKey = (rating: number) => 1e12 - Math.round(rating * 1e12);

const TEAM_BITS = 20;

/**
 * Orders the teams by whole keys below 2^44, lowest first, leaving out those whose key is NaN.
 * `places` is by team: 1, 2, 2, 4, and 0 for those left out.
 */
export function orderBy(keys: Float64Array): { order: Uint32Array; places: Uint32Array } {
  const teams = new Uint32Array(keys.length);
  let count = 0;
  for (let team = 0; team < keys.length; team++)
    if (!Number.isNaN(keys[team])) teams[count++] = team;
  const order = sortedByKey(teams.subarray(0, count), TEAM_BITS, (team) => keys[team]);
  const places = new Uint32Array(keys.length);
  for (let at = 0; at < count; at++) {
    const team = order[at];
    places[team] = at > 0 && keys[team] === keys[order[at - 1]] ? places[order[at - 1]] : at + 1;
  }
  return { order, places };
}
