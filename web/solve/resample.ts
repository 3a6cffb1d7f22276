// Would another field of teams change the winner? A bootstrap: each round draws as many teams as
// there are, with replacement, and scores the cups again.
import { range } from "../base/arrays.ts";
import { seeded } from "../base/random.ts";
import { copyTeams, type Standings } from "../base/standings.ts";
import { figure, plural } from "../base/words.ts";
import { CupTable, Offer } from "./cups.ts";
import { type Job, quietly } from "./job.ts";
import { secondsToScore } from "./plan.ts";
import { runTasks } from "./pool.ts";
import { type Scoring, scoreEach, scoreUnordered } from "./score.ts";

export interface Resampling {
  rounds: number;
  seed: number;
  /** What was done, in words. */
  method: string;
  /** The share of the rounds won by the best cup and those as good as it. */
  bestWins: number;
  /** The best cups and the most frequent winners. `wins` is a share of the rounds. */
  cups: { contests: number[]; rank: number; wins: number }[];
}

export interface ResamplingTask {
  kind: "resample";
  seconds: number;
  seed: number;
  rounds: number[];
  byCount: boolean;
  size: number;
  required: readonly number[];
  /** The cups that compete, if not all do. */
  leaders?: number[][];
}

const BUDGET_SECONDS = 30;
const MOST_COMPETING = 200_000;
const MOST_LEADERS = 100;
const SHOWN_BEST = 5;
const SHOWN = 10;

/** For each round: how many cups share first place, and then their ids. */
export async function performResampling(
  job: Job,
  standings: Standings,
  task: ResamplingTask,
): Promise<Uint32Array> {
  const offer = new Offer(standings.contests, task.size, task.required);
  const winners: number[] = [];
  for (const round of task.rounds) {
    const random = seeded(task.seed, round + 1);
    const copies = new Uint32Array(standings.teams);
    for (let draw = 0; draw < standings.teams; draw++) copies[random.below(standings.teams)]++;
    const field = copyTeams(standings, copies);
    const cups = task.leaders
      ? await scoreEach(quietly(job), field, task.leaders)
      : await scoreUnordered(quietly(job), { standings: field, offer });
    const table = new CupTable(
      job.solver.order(cups, { bestPairs: 0, byCount: task.byCount }),
      () => [],
    );
    winners.push(table.equallyGood);
    for (let row = 0; row < table.equallyGood; row++) winners.push(table.id(row));
  }
  return Uint32Array.from(winners);
}

/** Who competes, and what a round costs: every cup where that is affordable, else the leaders. */
function chooseField(
  { standings, offer }: Scoring,
  table: CupTable,
  rounds: number,
): { leaders?: number[][]; seconds: number } {
  const drawing = 2e-8 * standings.places.length + 5e-5;
  const all = secondsToScore(standings, offer);
  const one =
    secondsToScore(standings, new Offer(standings.contests, offer.size, table.members(0))) + 2e-5;
  const affordable = Math.min(MOST_LEADERS, Math.floor(BUDGET_SECONDS / rounds / one));
  const count = Math.min(table.length, Math.max(SHOWN_BEST, affordable));
  const listed = table.length === offer.count && offer.count <= MOST_COMPETING;
  if (listed && all <= Math.max(BUDGET_SECONDS / rounds, count * one))
    return { seconds: drawing + all };
  return { leaders: range(count).map((row) => table.members(row)), seconds: drawing + count * one };
}

export async function resample(
  job: Job,
  scoring: Scoring,
  table: CupTable,
  rounds: number,
  seed: number,
): Promise<Resampling> {
  const { standings, offer, byCount } = scoring;
  const { leaders, seconds } = chooseField(scoring, table, rounds);
  const atOnce = Math.ceil(0.04 / seconds);
  const shared = { seed, byCount, size: offer.size, required: offer.required, leaders };
  const tasks = range(Math.ceil(rounds / atOnce)).map((index): ResamplingTask => {
    const own = range(Math.min(atOnce, rounds - index * atOnce)).map((at) => index * atOnce + at);
    return { kind: "resample", rounds: own, seconds: own.length * seconds, ...shared };
  });

  const results = new Map<ResamplingTask, Uint32Array>();
  await runTasks(job, {
    stage: "Resampling the teams",
    standings,
    tasks,
    seconds: rounds * seconds,
    perform: performResampling,
    collect: (task, winners) => results.set(task, winners),
  });
  // Summed in the order of the rounds, so that the fractions round alike on any number of threads.
  const wins = new Float64Array(leaders?.length ?? offer.count);
  for (const winners of tasks.flatMap((task) => results.get(task) ?? [])) {
    for (let at = 0; at < winners.length; at += 1 + winners[at]) {
      for (const id of winners.subarray(at + 1, at + 1 + winners[at])) wins[id] += 1 / winners[at];
    }
  }

  const winsOf = (row: number) => wins[leaders ? row : table.id(row)] / rounds;
  const rows = range(wins.length);
  const frequent = rows
    .slice(SHOWN_BEST)
    .filter(winsOf)
    .sort((a, b) => winsOf(b) - winsOf(a));
  const shown = [...rows.slice(0, SHOWN_BEST), ...frequent].slice(0, SHOWN).sort((a, b) => a - b);
  const field = leaders
    ? `only the ${plural(leaders.length, "leading cup")}, which overstates how often they would beat all the rest`
    : `all ${plural(offer.count, "cup")}`;
  return {
    rounds,
    seed,
    method:
      `Each of ${plural(rounds, "round")} (seed ${seed}) drew ${figure(standings.teams)} teams with ` +
      `replacement and scored ${field}. Equally good cups share a round's win.`,
    bestWins: Math.min(
      1,
      rows.slice(0, table.equallyGood).reduce((sum, row) => sum + winsOf(row), 0),
    ),
    cups: shown.map((row) => ({
      contests: table.cup(row).contests,
      rank: row + 1,
      wins: winsOf(row),
    })),
  };
}
