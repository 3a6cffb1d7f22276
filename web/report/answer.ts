// From standings as read to ordered cups, and the notes on them.
import { InputError, type Note, type Remedy } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { DEFAULT_SEED, DEFAULT_SIZE, type Options } from "../base/options.ts";
import { placesIn } from "../base/standings.ts";
import { duration, figure, list, plural, quote } from "../base/words.ts";
import type { Loaded } from "../import/read.ts";
import { type BestJob, findBest, PATIENCE_SECONDS } from "../solve/best.ts";
import { type Job, quietly } from "../solve/job.ts";
import { justThese } from "../solve/request.ts";
import { resample, resamplingSeconds } from "../solve/resample.ts";
import { solve, solveWithin } from "../solve/solve.ts";
import type { Analysis } from "./analysis.ts";
import { contestNotes } from "./contest-doubts.ts";
import { cupsOnOffer, remediesIn } from "./offer.ts";

const SIDE_CHECK_SECONDS = 3;

/** Without a proof, all that is known is that no cup with a pair turned up. */
function noPairsFoundError({ toProve, eligible }: Analysis): InputError {
  return new InputError(
    `No cup of ${eligible.size} that was tried has a pair of teams to compare, but not all were tried.`,
    { remedies: toProve },
  );
}

function noPairsError(
  { standings, contests, teamName, notes }: Loaded,
  { size, absent }: Options,
): InputError {
  const cause =
    absent === "drop" && standings.teams < 2
      ? "fewer than two teams are common to every contest"
      : `no ${size ?? DEFAULT_SIZE} contests share two teams that are present and not tied in each`;
  const remedies = remediesIn(notes).filter(({ change }) => change.merge || change.mergeSimilar);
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
  const { standings, eligible, table, contests, rankBy } = analysis;
  if (standings.strict || !standings.places.includes(0)) return [];
  const present = job.solver.settle(standings, "drop").standings;
  if (present.teams < 2) return [];
  const teams = `the ${figure(present.teams)} teams present in every contest`;
  const remedies = [{ label: "Count only those teams", change: { absent: "drop" } as const }];
  const request = { size: eligible.size, required: eligible.required, rankBy };
  const budget = analysis.proved ? SIDE_CHECK_SECONDS : 0;
  const other = (await solveWithin(job, present, request, budget)).table;
  if (!other) {
    return [
      { text: `It was not checked whether counting only ${teams} changes the winner.`, remedies },
    ];
  }
  const own = await solve(quietly(job), present, justThese([table.members(0)], rankBy));
  if (other.order.bestPairs === 0 || other.versus(own.cup(0), 0) === 0) return [];
  const winner = list(other.members(0).map((contest) => contests[contest]));
  return [
    { text: `Counting only ${teams} changes the winner, to ${winner}.`, doubt: true, remedies },
  ];
}

function methodNote({ table, eligible, method, toProve, options }: Analysis): Note[] {
  const [all, listed] = [plural(eligible.count, "cup"), figure(table.length)];
  if (!table.proved) {
    const how =
      method === "search"
        ? `a search (seed ${options.seed ?? DEFAULT_SEED}) among ${all} gave the ${listed} listed`
        : `the work on ${all} was stopped, with the ${listed} listed found`;
    const text = `Best found, not proved: ${how}. Their scores are exact, but a better cup may exist.`;
    return [{ text, remedies: toProve }];
  }
  const done = method === "prove" ? "scored or ruled out" : "scored";
  const text = `All ${all} were ${done}; only the best ${listed} are kept.`;
  return table.length < eligible.count ? [{ text }] : [];
}

function scoreNotes(analysis: Analysis): Note[] {
  const { table } = analysis;
  const notes = methodNote(analysis);
  if (table.pairs(0) === 0 && analysis.rankBy === "count") {
    notes.push({
      text: "The winner has no pair of teams to compare: ranking by count rewards ties and absences.",
      doubt: true,
      remedies: [{ label: "Rank by share", change: { rankBy: "share" } }],
    });
  }
  return notes;
}

function checkResamplingTime(job: Job, analysis: Analysis, rounds: number): void {
  const { method, longResample } = analysis.options;
  if (longResample || method === "exhaustive" || method === "prove") return;
  const seconds = resamplingSeconds(job, analysis, rounds);
  if (seconds <= PATIENCE_SECONDS) return;
  const fewer = Math.floor((rounds * PATIENCE_SECONDS) / seconds / 2);
  const remedies: Remedy[] = [
    {
      label: fewer > 0 ? `Take ${plural(fewer, "round")}` : "Do not resample",
      change: { resample: fewer },
    },
    { label: "Resample anyway", change: { longResample: true } },
  ];
  throw new InputError(
    `Resampling ${plural(rounds, "round")} would take about ${duration(seconds)}.`,
    { kind: "too-long", remedies },
  );
}

export async function answerTo(
  job: BestJob,
  loaded: Loaded,
  inputs: Input[],
  options: Options,
): Promise<Analysis> {
  const { standings, contests } = loaded;
  const eligible = cupsOnOffer(loaded, options.size ?? DEFAULT_SIZE);
  if (standings.teams < 2) throw noPairsError(loaded, options);

  const best = await findBest(job, standings, contests, eligible, options);
  const { proved } = best.table;
  const analysis: Analysis = {
    ...loaded,
    ...best,
    observed: standings,
    seen: { boredom: best.table.boredom(0), pairs: best.table.pairs(0) },
    filled: 0,
    noisy: [],
    eligible,
    rankBy: best.table.order.rankBy,
    inputs,
    options,
    proved,
    notes: [],
  };
  if (best.table.order.bestPairs === 0) {
    throw proved ? noPairsError(loaded, options) : noPairsFoundError(analysis);
  }
  analysis.notes = [
    ...loaded.notes,
    ...(await checkEverPresent(job, analysis)),
    ...scoreNotes(analysis),
    ...contestNotes(analysis),
  ];
  if (options.resample) {
    checkResamplingTime(job, analysis, options.resample);
    const seed = options.resampleSeed ?? options.seed ?? DEFAULT_SEED;
    analysis.resampling = await resample(job, analysis, options.resample, seed);
  }
  return analysis;
}

/** What a reading of the input comes to. */
export interface Outcome {
  /** The names of the best cup's contests, in input order. Empty if the reading gives no answer. */
  contests: string[];
  boredom: number;
  pairs: number;
  /** Only when cups are ranked by it. */
  fidelity?: number | null;
  /** The solver's estimate of what this took, which is the same on every machine. */
  seconds: number;
}

/**
 * The best cup that `answerTo` would give, found quietly on this thread. Undefined if proving it
 * would take more than about so many seconds.
 */
export async function outcomeOf(
  job: Job,
  loaded: Loaded,
  options: Options,
  most: number,
): Promise<Outcome | undefined> {
  const none = { contests: [], boredom: 0, pairs: 0, seconds: 0 };
  const { size = DEFAULT_SIZE, rankBy = "share" } = options;
  const { standings, contests, required } = loaded;
  if (standings.teams < 2 || size > contests.length || size < required.length) return none;
  const { table, seconds } = await solveWithin(job, standings, { size, required, rankBy }, most);
  if (!table) return undefined;
  if (table.order.bestPairs === 0) return { ...none, seconds };
  const { boredom, pairs, fidelity } = table.cup(0);
  return {
    contests: table.members(0).map((at) => contests[at]),
    boredom,
    pairs,
    fidelity,
    seconds,
  };
}
