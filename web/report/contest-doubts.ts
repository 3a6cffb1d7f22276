// Finds contests that can win a place in the cup for a bad reason: noise, or very many ties.
// docs/insight.md has the rule's measured rates.

import { evenSample, range } from "../base/arrays.ts";
import type { Note } from "../base/errors.ts";
import { placesIn, type Standings } from "../base/standings.ts";
import { percent, quote } from "../base/words.ts";
import { correlation as correlationOf } from "../import/guess/agreement.ts";
import type { Analysis } from "./analysis.ts";
import { fieldOf, orderBy, ratingsOverOthers } from "./ratings.ts";

export type Flaw = "noise" | "ties";

export interface Flawed {
  /** From 0. */
  contest: number;
  flaw: Flaw;
  text: string;
}

/** In a smaller contest, chance explains almost anything. */
const FEWEST_TEAMS = 15;
/**
 * In standard errors from no correlation: noise falls in this range 94 times in 100. It is shorter
 * on the side where a sound but weak contest would fall.
 */
const CHANCE = [-2.6, 1.65];
/** In standard errors: how far below the typical contest it must be as well. Few teams scatter more. */
const gapFor = (teams: number) => Math.max(4, 3.4 + 34 / teams);
/** Below this typical correlation the others do not agree, however many teams there are. */
const AGREEING = 0.3;
/** Far more ties than the typical contest's share, both as a difference and as a ratio. */
const tooManyTies = (typical: number, teams: number) =>
  Math.max(typical + 0.15 + 1.5 / teams, 3 * typical);
/** A large field is screened on so many teams first. */
const SCREENED_TEAMS = 160;

interface Fit {
  /** Of the contest's percentiles with the ratings over the others; NaN if there is none. */
  correlation: number;
  teams: number;
}

/** Between unrelated lists the correlation has a variance of 1/(n−1). */
function fitOf(places: Uint32Array, percentiles: Float64Array, others: Float64Array): Fit {
  const own = new Float64Array(places.length);
  for (let team = 0; team < own.length; team++) own[team] = percentiles[places[team]];
  const { value, count } = correlationOf(own, others);
  return { teams: count, correlation: count > 2 ? value : Number.NaN };
}

/** The median of the other contests' values, leaving out NaN. Of two middles, the lower or higher. */
function typicalOfOthers(values: readonly number[], middle: (half: number) => number) {
  const sorted = Float64Array.from(values.filter(Number.isFinite)).sort();
  const at = middle((sorted.length - 2) / 2);
  return (own: number) => (sorted.length < 3 ? Number.NaN : sorted[sorted[at] < own ? at : at + 1]);
}

interface Profile extends Fit {
  placed: number;
  tied: number;
  /** Those of a typical other contest. */
  typical: { correlation: number; tied: number };
}

function profilesOf(standings: Standings): Profile[] {
  const overOthers = ratingsOverOthers(standings);
  const own = range(standings.contests).map((contest) => {
    const places = placesIn(standings, contest);
    const { placed, tied, percentiles } = fieldOf(places);
    return { placed, tied, ...fitOf(places, percentiles, overOthers(contest)) };
  });
  const column = (key: "correlation" | "tied") => own.map((each) => each[key]);
  const correlation = typicalOfOthers(column("correlation"), Math.floor);
  const tied = typicalOfOthers(column("tied"), Math.ceil);
  return own.map((each) => ({
    ...each,
    typical: { correlation: correlation(each.correlation), tied: tied(each.tied) },
  }));
}

function sampleOf(standings: Standings): Standings {
  const teams = evenSample(standings.teams, SCREENED_TEAMS);
  const places = new Uint32Array(teams.length * standings.contests);
  const keys = new Float64Array(teams.length);
  for (let contest = 0; contest < standings.contests; contest++) {
    const all = placesIn(standings, contest);
    for (let at = 0; at < teams.length; at++) keys[at] = all[teams[at]] || Number.NaN;
    places.set(orderBy(keys).places, contest * teams.length);
  }
  return { ...standings, teams: teams.length, places };
}

/** Whether a contest's profile in a sample leaves room for a flaw. Its limits are far wider. */
function mayBeFlawed({ teams, correlation, tied, typical }: Profile): boolean {
  const followsOthers = Math.abs(correlation) * Math.sqrt(teams - 1) > 3.5;
  return (
    teams < SCREENED_TEAMS / 3 ||
    tied > typical.tied + 0.05 ||
    (typical.correlation > AGREEING / 2 && !followsOthers)
  );
}

function isNoise({ correlation, teams, typical: { correlation: typical } }: Profile): boolean {
  const errors = correlation * Math.sqrt(teams - 1);
  const gap = (Math.atanh(Math.min(typical, 1)) - Math.atanh(correlation)) * Math.sqrt(teams - 3);
  return (
    teams >= FEWEST_TEAMS &&
    typical >= AGREEING &&
    errors > CHANCE[0] &&
    errors < CHANCE[1] &&
    gap > gapFor(teams)
  );
}

/** At most one flaw for each contest. Its `text` follows the contest's name. */
export function findFlaws(standings: Standings): Flawed[] {
  if (standings.teams < FEWEST_TEAMS) return [];
  const large = standings.teams > 6 * SCREENED_TEAMS;
  if (large && !profilesOf(sampleOf(standings)).some(mayBeFlawed)) return [];
  return profilesOf(standings).flatMap((profile, contest): Flawed[] => {
    const { placed, tied } = profile;
    const usual = profile.typical.tied;
    if (placed >= FEWEST_TEAMS && tied >= tooManyTies(usual, placed)) {
      const text = `ties ${percent(tied, 0)} of its pairs of teams, against ${percent(usual, 0)} in a typical other contest`;
      return [{ contest, flaw: "ties", text }];
    }
    if (!isNoise(profile)) return [];
    const text =
      "cannot be told from noise: it follows the other contests no more than chance would, while they agree among themselves";
    return [{ contest, flaw: "noise", text }];
  });
}

const WHY: Record<Flaw, string> = {
  noise: "It may measure something else, or nothing",
  ties: "It tells few teams apart",
};

/** Whether this is the contest problem as it is set, which gets one plain answer and no advice. */
export const isAsSet = ({ standings, contests }: Analysis) =>
  standings.strict && contests.join() === "1,2,3,4,5,6,7,8,9";

/** A doubt for each flawed contest that won a place in the best cup, and a note for the others. */
export function contestNotes(analysis: Analysis): Note[] {
  if (isAsSet(analysis)) return [];
  const { standings, contests, table, eligible } = analysis;
  const best = table.cup(0).contests;
  return findFlaws(standings).map(({ contest, flaw, text }) => {
    const name = contests[contest];
    const free = !eligible.required.includes(contest) && contests.length > eligible.size;
    const doubt = free && best.includes(contest + 1);
    return {
      text: `${quote(name)} ${text}.${doubt ? ` ${WHY[flaw]}, and the best cup leans on it.` : ""}`,
      doubt,
      remedies: free ? [{ label: `Leave out ${quote(name)}`, change: { skip: [name] } }] : [],
    };
  });
}
