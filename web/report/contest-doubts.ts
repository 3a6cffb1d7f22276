// Finds contests that can win a place in the cup for a bad reason: noise, or very many ties.
// docs/insight.md has the rule's measured rates.

import { evenSample, range } from "../base/arrays.ts";
import type { Note } from "../base/errors.ts";
import { placesIn, type Standings } from "../base/standings.ts";
import { percent, quote } from "../base/words.ts";
import type { Analysis } from "./analysis.ts";
import { fieldOf, ratingsOverOthers } from "./ratings.ts";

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
const gapFor = (teams: number) => 3.5 + 30 / teams;
/** Below this typical correlation the others do not agree, however many teams there are. */
const AGREEING = 0.3;
/** Far more ties than the typical contest's share, both as a difference and as a ratio. */
const tooManyTies = (typical: number, teams: number) =>
  Math.max(typical + 0.15 + 1.5 / teams, 3 * typical);
const SCREENED_TEAMS = 400;

interface Fit {
  /** Of the contest's percentiles with the ratings over the others; NaN if there is none. */
  correlation: number;
  teams: number;
}

/** Pearson's, over the teams that have both values. Between unrelated lists its variance is 1/(n−1). */
function fitOf(own: (team: number) => number, others: Float64Array): Fit {
  let [teams, sumA, sumB, both, squaresA, squaresB] = [0, 0, 0, 0, 0, 0];
  for (let team = 0; team < others.length; team++) {
    const a = own(team) - 0.5;
    const b = others[team] - 0.5;
    if (Number.isNaN(a + b)) continue;
    teams++;
    sumA += a;
    sumB += b;
    both += a * b;
    squaresA += a * a;
    squaresB += b * b;
  }
  const spread = (squaresA - sumA ** 2 / teams) * (squaresB - sumB ** 2 / teams);
  const correlation = (both - (sumA * sumB) / teams) / Math.sqrt(spread);
  return { teams, correlation: spread > 1e-12 ? correlation : Number.NaN };
}

/** The median of the other contests' values, leaving out NaN. Of two middles, the lower or higher. */
function typicalOfOthers(values: readonly number[], middle: (half: number) => number) {
  const sorted = Float64Array.from(values.filter(Number.isFinite)).sort();
  const at = middle((sorted.length - 2) / 2);
  return (own: number) => (sorted.length < 3 ? Number.NaN : sorted[sorted[at] < own ? at : at + 1]);
}

/**
 * Whether strict contests might agree, from a few teams. This spares the problem's own random
 * input the full count: there a place is as good as a percentile.
 */
function mayAgree({ teams, contests, places }: Standings): boolean {
  const sample = evenSample(teams, SCREENED_TEAMS);
  const sums = new Float64Array(sample.length);
  const share = (contest: number, at: number) => places[contest * teams + sample[at]] / teams;
  for (let contest = 0; contest < contests; contest++)
    for (let at = 0; at < sums.length; at++) sums[at] += share(contest, at);
  const others = new Float64Array(sums.length);
  return range(contests).some((contest) => {
    for (let at = 0; at < sums.length; at++) others[at] = sums[at] - share(contest, at);
    return fitOf((at) => share(contest, at), others).correlation > AGREEING / 2;
  });
}

function isNoise({ correlation, teams }: Fit, typical: number): boolean {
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
  if (standings.teams < FEWEST_TEAMS || (standings.strict && !mayAgree(standings))) return [];
  const overOthers = ratingsOverOthers(standings);
  const profiles = range(standings.contests).map((contest) => {
    const places = placesIn(standings, contest);
    const { placed, tied, percentiles } = fieldOf(places);
    return { placed, tied, fit: fitOf((team) => percentiles[places[team]], overOthers(contest)) };
  });
  const usualFit = typicalOfOthers(
    profiles.map(({ fit }) => fit.correlation),
    Math.floor,
  );
  const usualTies = typicalOfOthers(
    profiles.map(({ tied }) => tied),
    Math.ceil,
  );
  return profiles.flatMap(({ placed, tied, fit }, contest): Flawed[] => {
    const usual = usualTies(tied);
    if (placed >= FEWEST_TEAMS && tied >= tooManyTies(usual, placed)) {
      const text = `ties ${percent(tied, 0)} of its pairs of teams, against ${percent(usual, 0)} in a typical other contest`;
      return [{ contest, flaw: "ties", text }];
    }
    if (!isNoise(fit, usualFit(fit.correlation))) return [];
    const text =
      "cannot be told from noise: it follows the other contests no more than chance would, while they agree among themselves";
    return [{ contest, flaw: "noise", text }];
  });
}

const WHY: Record<Flaw, string> = {
  noise: "It may measure something else, or nothing",
  ties: "It tells few teams apart",
};

/** A doubt for each flawed contest that won a place in the best cup, and a note for the others. */
export function contestNotes({ standings, contests, table, offer }: Analysis): Note[] {
  const best = table.cup(0).contests;
  return findFlaws(standings).map(({ contest, flaw, text }) => {
    const name = contests[contest];
    const free = !offer.required.includes(contest) && contests.length > offer.size;
    const doubt = free && best.includes(contest + 1);
    return {
      text: `${quote(name)} ${text}.${doubt ? ` ${WHY[flaw]}, and the best cup leans on it.` : ""}`,
      doubt,
      remedies: free ? [{ label: `Leave out ${quote(name)}`, change: { skip: [name] } }] : [],
    };
  });
}
