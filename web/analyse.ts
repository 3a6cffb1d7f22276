// From files to ordered cups: the one path that the page, the command and the library all take.

import { range } from "./base/arrays.ts";
import { InputError, type Note, SEARCH } from "./base/errors.ts";
import type { Input } from "./base/input.ts";
import {
  checkOptions,
  DEFAULT_SEED,
  DEFAULT_SIZE,
  type Options,
  tidy,
  withChange,
} from "./base/options.ts";
import { placesIn } from "./base/standings.ts";
import { duration, figure, list, plural, quote } from "./base/words.ts";
import { type Loaded, type LoadJob, readStandings } from "./import/read.ts";
import type { Analysis } from "./report/analysis.ts";
import { expandProject } from "./report/project.ts";
import { type CupTable, Offer } from "./solve/cups.ts";
import { type Job, quietly } from "./solve/job.ts";
import { secondsToScore } from "./solve/plan.ts";
import { wallSeconds } from "./solve/pool.ts";
import { resample } from "./solve/resample.ts";
import { type Scoring, scoreAll } from "./solve/score.ts";
import { search } from "./solve/search.ts";

export interface AnalysisJob extends Job, Omit<LoadJob, "solver"> {}

const PATIENCE_SECONDS = 60;
/** Ids and sort keys have room for this many. At best it is half a day's work. */
const MOST_SCORED_CUPS = 2 ** 40;
const SIDE_CHECK_SECONDS = 3;

const remediesIn = (notes: Note[]) => notes.flatMap(({ remedies = [] }) => remedies);

function makeOffer({ contests, required, notes }: Loaded, size: number): Offer {
  if (size > contests.length) {
    const named = contests.length > 0 ? ` (${list(contests)})` : "";
    const smaller = { label: `Use cups of ${contests.length}`, change: { size: contests.length } };
    const leftOut = remediesIn(notes).filter(({ change }) => change.use);
    throw new InputError(
      `A cup of ${size} needs at least ${size} contests, but the input has ${contests.length} in use${named}.`,
      { remedies: [...(contests.length >= 2 ? [smaller] : []), ...leftOut.slice(0, 3)] },
    );
  }
  if (required.length > size) {
    throw new InputError(
      `${required.length} contests are required, but a cup holds only ${size}.`,
      {
        remedies: [{ label: `Use cups of ${required.length}`, change: { size: required.length } }],
      },
    );
  }
  return new Offer(contests.length, size, required);
}

function checkPatience(job: Job, { standings, offer }: Scoring, method: Options["method"]): void {
  const seconds = wallSeconds(job, secondsToScore(standings, offer), standings);
  const possible = offer.count <= MOST_SCORED_CUPS;
  if (possible && (method === "exhaustive" || seconds <= PATIENCE_SECONDS)) return;
  const ceiling = possible ? "" : ` At most ${figure(MOST_SCORED_CUPS)} can be scored.`;
  const remedies = [
    SEARCH,
    { label: "Score them all anyway", change: { method: "exhaustive" } as const },
  ];
  throw new InputError(
    `Scoring all ${plural(offer.count, "cup")} would take about ${duration(seconds)}.${ceiling} ` +
      "A seeded search is quicker, but its result is the best found, not proved.",
    { kind: "too-long", remedies: remedies.slice(0, possible ? 2 : 1) },
  );
}

function hasPairs(table: CupTable): boolean {
  for (let row = 0; row < table.length; row++) if (table.pairs(row) > 0) return true;
  return false;
}

function noPairsError(
  { standings, contests, teamName, notes }: Loaded,
  { size, absent }: Options,
): InputError {
  const cause =
    absent === "drop" && standings.teams < 2
      ? "fewer than two teams are common to every contest"
      : `no ${size ?? DEFAULT_SIZE} contests share two teams that are present and not tied in each`;
  const remedies = remediesIn(notes).filter(({ change }) => change.merge);
  if (absent === "drop") remedies.push({ label: "Keep every team", change: { absent: "skip" } });
  const winners = contests.slice(0, 3).flatMap((name, contest) => {
    const team = placesIn(standings, contest).indexOf(1);
    return team < 0 ? [] : [`${quote(teamName(team))} in ${name}`];
  });
  const check =
    standings.teams > 1 && !standings.places.includes(0)
      ? " No team is absent, so the cause is the ties."
      : winners.length > 0
        ? ` Check that names match across contests: first come ${list(winners)}.`
        : "";
  return new InputError(`No cup has a pair of teams to compare: ${cause}.${check}`, { remedies });
}

/** Share is biased when the absent teams are the weak ones. Says so if that decides the winner. */
async function checkEverPresent(job: Job, analysis: Analysis): Promise<Note[]> {
  const { standings, offer, table, contests } = analysis;
  if (standings.strict || !standings.places.includes(0)) return [];
  const present = job.solver.settle(standings, "drop").standings;
  if (present.teams < 2) return [];
  const teams = `the ${figure(present.teams)} teams present in every contest`;
  const remedies = [{ label: "Count only those teams", change: { absent: "drop" } as const }];
  if (!analysis.proved || secondsToScore(present, offer) > SIDE_CHECK_SECONDS) {
    return [
      { text: `It was not checked whether counting only ${teams} changes the winner.`, remedies },
    ];
  }
  const other = (await scoreAll(quietly(job), { ...analysis, standings: present })).table;
  const stillBest = range(other.equallyGood).some((row) => other.id(row) === table.id(0));
  if (stillBest || !hasPairs(other)) return [];
  const winner = list(other.members(0).map((contest) => contests[contest]));
  return [
    { text: `Counting only ${teams} changes the winner, to ${winner}.`, doubt: true, remedies },
  ];
}

function scoreNotes({ table, offer, proved, options }: Analysis): Note[] {
  const notes: Note[] = [];
  if (!proved) {
    const seed = options.seed ?? DEFAULT_SEED;
    notes.push({
      text:
        `Best found, not proved: a search (seed ${seed}) among ${plural(offer.count, "cup")} gave ` +
        `the ${figure(table.length)} listed. Their scores are exact, but a better cup may exist.`,
    });
  } else if (table.length < offer.count) {
    notes.push({
      text: `All ${figure(offer.count)} cups were scored; only the best ${figure(table.length)} are kept.`,
    });
  }
  if (table.pairs(0) === 0) {
    notes.push({
      text: "The winner has no pair of teams to compare: ranking by count rewards ties and absences.",
      doubt: true,
      remedies: [{ label: "Rank by share", change: { rankBy: "share" } }],
    });
  }
  return notes;
}

export async function analyse(
  job: AnalysisJob,
  given: readonly Input[],
  settings: unknown,
): Promise<Analysis> {
  const { inputs, saved, notes } = expandProject(given);
  const options = withChange(saved, tidy(checkOptions(settings)));
  const loaded = await readStandings(job, inputs, options);
  const { standings, contests, teamName } = loaded;
  const offer = makeOffer(loaded, options.size ?? DEFAULT_SIZE);
  if (standings.teams < 2) throw noPairsError(loaded, options);

  const scoring = { standings, offer, byCount: options.rankBy === "count" };
  const seed = options.seed ?? DEFAULT_SEED;
  const proved = options.method !== "search";
  if (proved) checkPatience(job, scoring, options.method);
  const scores = await (proved ? scoreAll(job, scoring) : search(job, scoring, seed));
  if (!hasPairs(scores.table) && !scores.spread?.any) throw noPairsError(loaded, options);

  const analysis: Analysis = {
    ...scoring,
    ...scores,
    inputs,
    options,
    contests,
    teamName,
    proved,
    notes: [],
  };
  analysis.notes = [
    ...notes,
    ...loaded.notes,
    ...(await checkEverPresent(job, analysis)),
    ...scoreNotes(analysis),
  ];
  if (options.resample) {
    analysis.resampling = await resample(job, scoring, scores.table, options.resample, seed);
  }
  return analysis;
}
