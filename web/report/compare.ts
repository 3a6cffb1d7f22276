// One cup against the best: both scores, and the teams whose final ranks differ most.

import { plural } from "../base/words.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import type { Analysis } from "./analysis.ts";
import { cupStandings, type Totalling } from "./cup-standings.ts";
import { rankCup, scoreCup } from "./rank.ts";
import { orderBy } from "./ratings.ts";

/** A team's rank in each cup's final table, counting only the teams that are ranked in both. */
export interface Move {
  team: number;
  name: string;
  inBest: number;
  inCup: number;
}

export type Comparison = Awaited<ReturnType<typeof compareWithBest>>;

const NAMED_MOVES = 5;

/** `contests` holds the numbers of a cup on offer, ascending. */
export async function compareWithBest(
  job: Job,
  analysis: Analysis,
  contests: number[],
  totalling: Totalling = {},
) {
  const { cup, best, rank } = await rankCup(job, analysis, contests);
  for (const each of [cup, best])
    each.fidelity ??= (await scoreCup(job, analysis, each.contests, "fidelity")).fidelity;
  const ranks = [cup, best].map(
    (each) => cupStandings(job.solver, analysis, each.contests, totalling).ranks,
  );
  const [inCup, inBest] = ranks.map((own) =>
    orderBy(
      Float64Array.from(own, (place, team) => (ranks[0][team] && ranks[1][team] ? place : NaN)),
    ),
  );
  const { teams } = analysis.standings;
  const furthest = (sign: number) => {
    const keys = new Float64Array(teams).map((_, team) => {
      const places = sign * (inBest.places[team] - inCup.places[team]);
      return places > 0 ? teams - places : NaN;
    });
    return orderBy(keys).order;
  };
  const named = (movers: Uint32Array) =>
    Array.from(
      movers.subarray(0, NAMED_MOVES),
      (team): Move => ({
        team,
        name: analysis.teamName(team),
        inBest: inBest.places[team],
        inCup: inCup.places[team],
      }),
    );
  const only = (own: Cup, other: Cup) =>
    own.contests.filter((number) => !other.contests.includes(number));
  const [gains, losses] = [furthest(1), furthest(-1)];
  return {
    /** Both cups have their `fidelity`, whatever the order. */
    cup,
    /** Of `cup`. Equally good cups share it. Null if it is not known. */
    rank,
    best,
    /** The contest numbers that are in only one of the two. */
    onlyInCup: only(cup, best),
    onlyInBest: only(best, cup),
    /** How many teams are ranked in both final tables, and how many of those are ranked differently. */
    teams: inCup.order.length,
    moved: gains.length + losses.length,
    /** The teams that gain and lose the most places with `cup` instead of `best`, the furthest first. */
    gains: named(gains),
    losses: named(losses),
  };
}

export function movesSentence({ teams, moved }: Comparison): string {
  if (teams === 0) return "No team is ranked in both cups’ final tables.";
  const change = moved === 0 ? "none changes" : plural(moved, "changes", "change");
  return `Of the ${plural(teams, "team")} ranked in both cups’ final tables, ${change} place.`;
}
