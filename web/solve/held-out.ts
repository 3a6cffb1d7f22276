// How well a cup chosen for its fidelity does on teams that had no part in choosing it.
import { range, sumOf } from "../base/arrays.ts";
import { meter } from "../base/progress.ts";
import { seeded } from "../base/random.ts";
import { copyTeams, type Standings } from "../base/standings.ts";
import { type Job, quietly } from "./job.ts";
import { type Offer, sampleCups } from "./offer.ts";
import { justThese } from "./request.ts";
import { solve } from "./solve.ts";

interface Figures {
  /** Of the chosen cup, on the teams held out. Null where it is undefined. */
  fidelity: number | null;
  /** The median there of a sample of the cups on offer that are not thin. */
  typical: number | null;
}

/** Its figures are the means of the splits'. Their teams, those held out, and cups count from 1. */
export interface HeldOut extends Figures {
  splits: (Figures & { teams: number[]; cup: number[] })[];
}

export const FEWEST_TEAMS = 20;
const SPLITS = 12;
/** A search steers by no more teams than this either. */
const MOST_CHOOSING = 1024;
/** For one split: scoring every cup to choose one, and rating the sample. */
const SPLIT_SECONDS = 0.1;
const MOST_SAMPLED = 500;
const FEWEST_SAMPLED = 5;

function mean(figures: (number | null)[]): number | null {
  const defined = figures.filter((figure) => figure !== null);
  return defined.length > 0 ? sumOf(defined) / defined.length : null;
}

/** `standings` are those that were scored, so a half is filled in, by itself, if they were. */
export async function heldOutFidelity(
  job: Job,
  standings: Standings,
  offer: Offer,
  seed = 1,
): Promise<HeldOut | undefined> {
  if (standings.teams < FEWEST_TEAMS) return undefined;
  const [{ solver }, inner] = [job, quietly(job)];
  const { observed, ...scored } = standings;
  const whole = observed ? { ...scored, places: observed, strict: false } : scored;
  const among = (teams: number[]) => {
    const copies = new Uint32Array(whole.teams);
    for (const team of teams) copies[team] = 1;
    return copyTeams(whole, copies);
  };
  const rating = (cups: number[][]) => ({
    ...justThese(cups, "fidelity"),
    counting: "none" as const,
  });
  const each = solver.plan(whole, rating([range(offer.size)])).seconds / 2;
  const affordable = Math.max(FEWEST_SAMPLED, Math.floor(SPLIT_SECONDS / each));
  const sample = sampleCups(solver, offer, Math.min(MOST_SAMPLED, affordable), seed);

  const report = meter(job, "Testing the choice on other teams");
  const splits: HeldOut["splits"] = [];
  for (const split of range(SPLITS)) {
    const others = seeded(seed, split + 1).shuffle(range(whole.teams));
    const teams = others.splice(0, whole.teams >> 1).sort((a, b) => a - b);
    const half = among(others.slice(0, MOST_CHOOSING));
    const choosing = observed ? solver.fill(half) : half;
    const request = { ...offer, rankBy: "fidelity" as const, seed };
    const quick = solver.plan(choosing, request).seconds <= SPLIT_SECONDS;
    const chosen = await solve(inner, choosing, {
      ...request,
      method: quick ? "exhaustive" : "short-search",
    });
    const drawn = await solve(inner, choosing, justThese(sample, "share", chosen.order.bestPairs));
    const usual = range(drawn.notThin).map((row) => drawn.members(row));

    const held = among(teams);
    const own = await solve(inner, held, rating([chosen.members(0)]));
    const rated = usual.length > 0 ? (await solve(inner, held, rating(usual))).first(Infinity) : [];
    const figures = rated.flatMap(({ fidelity }) => fidelity ?? []);
    splits.push({
      teams: teams.map((team) => team + 1),
      cup: chosen.cup(0).contests,
      fidelity: own.fidelity(0),
      typical: mean(figures.slice((figures.length - 1) >> 1, (figures.length >> 1) + 1)),
    });
    report(splits.length / SPLITS);
  }
  return {
    fidelity: mean(splits.map(({ fidelity }) => fidelity)),
    typical: mean(splits.map(({ typical }) => typical)),
    splits,
  };
}
