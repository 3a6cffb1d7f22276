// Standings: every team's place in every contest, in one typed array.

export interface Standings {
  teams: number;
  contests: number;
  /** [contest × teams + team]: 0 if absent, else from 1, lower better, equal places tying. */
  places: Uint32Array;
  /** No tie and no absence. */
  strict: boolean;
  /** A hint that allows a faster way to score. */
  fewTies?: boolean;
  /** If absences were filled in: the places without that, which fidelity goes by. */
  observed?: Uint32Array;
}

export function placesIn(standings: Standings, contest: number): Uint32Array {
  return standings.places.subarray(contest * standings.teams, (contest + 1) * standings.teams);
}

/**
 * The standings of a new field, in which team `i` takes part `copies[i]` times.
 * Copies of one team tie, except in strict standings, where they finish side by side in one fixed
 * order. That adds the same boring pairs to every cup, and keeps the faster way of scoring.
 */
export function copyTeams(standings: Standings, copies: Uint32Array): Standings {
  const teams = copies.reduce((sum, count) => sum + count, 0);
  const places = new Uint32Array(teams * standings.contests);
  const ahead = new Uint32Array(standings.teams + 2);
  const step = standings.strict ? 1 : 0;
  for (let contest = 0, out = 0; contest < standings.contests; contest++) {
    const from = placesIn(standings, contest);
    ahead.fill(0);
    for (let team = 0; team < from.length; team++) {
      if (from[team] > 0) ahead[from[team] + 1] += copies[team];
    }
    for (let place = 1; place < ahead.length; place++) ahead[place] += ahead[place - 1];
    for (let team = 0; team < from.length; team++) {
      for (let copy = 0; copy < copies[team]; copy++) {
        places[out++] = from[team] === 0 ? 0 : ahead[from[team]] + 1 + step * copy;
      }
    }
  }
  const { observed: seen, ...shape } = standings;
  const observed = seen && copyTeams({ ...shape, places: seen, strict: false }, copies).places;
  return { ...shape, teams, places, ...(observed && { observed }) };
}
