// The figures of each contest: how many teams it places, how many it ties, and how it follows the rest.

import { meter, pause } from "../base/progress.ts";
import { placesIn } from "../base/standings.ts";
import type { Job } from "../solve/job.ts";
import type { Analysis } from "./analysis.ts";
import { type Flaw, findNoise } from "./flaws.ts";
import { fieldOf, orderBy, ratingKey, ratingsOverOthers } from "./ratings.ts";

export interface ContestRow {
  /** Its number, from 1. */
  contest: number;
  name: string;
  /** How many teams it places. */
  placed: number;
  /** Those, as a share of all the teams. */
  coverage: number;
  /** The share of its pairs that tie; null if it has none. */
  tied: number | null;
  /** Kendall's tau-b with the teams' ratings over the other contests; null where undefined. */
  agreement: number | null;
  flaw: Flaw | null;
  /** It is in no cup. */
  barred: boolean;
}

export const CONTEST_REPORT_CAPTION =
  "Coverage is the share of the teams that a contest places, and tied the share of its pairs that tie. " +
  "Agreement is Kendall’s tau-b with the teams’ ratings over the other contests: 1 identical, 0 unrelated.";

export const FLAW_LABELS: Record<Flaw, string> = { noise: "like noise", ties: "many ties" };

export async function contestReport(
  job: Job,
  { observed: standings, contests, saturated, offer }: Analysis,
): Promise<ContestRow[]> {
  const { teams } = standings;
  const flaws = new Map<number, Flaw>();
  for (const contest of findNoise(job.solver, standings, saturated)) flaws.set(contest, "noise");
  for (const { contest } of saturated) flaws.set(contest, "ties");
  const overOthers = ratingsOverOthers(job.solver, standings);
  const report = meter(job, "Comparing the contests");
  const rows: ContestRow[] = [];
  for (const [contest, name] of contests.entries()) {
    const own = placesIn(standings, contest);
    const places = new Uint32Array(2 * teams);
    places.set(own);
    places.set(orderBy(overOthers(contest).map(ratingKey)).places, teams);
    const both = { teams, contests: 2, places, strict: false };
    const [agreement] = job.solver.tau(both, 0, [1]);
    const { placed, tied } = fieldOf(own);
    rows.push({
      contest: contest + 1,
      name,
      placed,
      coverage: placed / teams,
      tied: placed > 1 ? tied : null,
      agreement,
      flaw: flaws.get(contest) ?? null,
      barred: offer.barred?.includes(contest) === true,
    });
    report(rows.length / contests.length);
    await pause(job);
  }
  return rows;
}
