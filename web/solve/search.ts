// A seeded search for good cups, for when there are too many to score. From a random cup it swaps
// one contest at a time for the best other, until no swap helps, and then starts again.
// The cups it reports are scored exactly; that none is better is not proved.
import { range } from "../base/arrays.ts";
import { meter } from "../base/progress.ts";
import { type Random, seeded } from "../base/random.ts";
import { copyTeams, type Standings } from "../base/standings.ts";
import { CupTable, Offer } from "./cups.ts";
import { type Job, quietly } from "./job.ts";
import { secondsToScore } from "./plan.ts";
import { type Scores, type Scoring, scoreEach, scoreUnordered } from "./score.ts";
import { CUP_WORDS } from "./solver.ts";

/** With more teams than this, the search steers by a sample of them. */
const STEERING_TEAMS = 1024;
const SEARCH_SECONDS = 3;
const FINALS_SECONDS = 5;
const MOST_STARTS = 200;
const MOST_FINALISTS = 100;
const STEP_SECONDS = 1e-4;

function sampleTeams(standings: Standings, random: Random): Standings {
  if (standings.teams <= STEERING_TEAMS) return standings;
  const copies = new Uint32Array(standings.teams);
  for (const team of random.shuffle(range(standings.teams)).slice(0, STEERING_TEAMS))
    copies[team] = 1;
  return copyTeams(standings, copies);
}

function byContests(a: number[], b: number[]): number {
  const index = a.findIndex((contest, at) => contest !== b[at]);
  return index < 0 ? 0 : a[index] - b[index];
}

/** The cups that the climbs ended at or near, best first by the sample's scores. */
async function explore(
  job: Job,
  { standings, offer, byCount }: Scoring,
  random: Random,
): Promise<number[][]> {
  const { size, required } = offer;
  const rule = { bestPairs: 0, byCount };
  const found = new Map<string, { cup: number[]; words: Uint32Array }>();
  const report = meter(job, "Searching");
  let spent = 0;

  for (let start = 0; start < MOST_STARTS && spent < SEARCH_SECONDS; start++) {
    const free = random.shuffle(offer.pool.slice(required.length)).slice(0, size - required.length);
    // `free` is a queue: its oldest contest is the next to be weighed against all the others.
    for (let unchanged = 0; unchanged < free.length && spent < SEARCH_SECONDS; ) {
      const leaving = free.shift();
      const step = new Offer(standings.contests, size, [...required, ...free]);
      const cups = await scoreUnordered(quietly(job), { standings, offer: step });
      const table = new CupTable(job.solver.order(cups, rule, 3), (id) => step.members(id));
      const joining = step.pool[size - 1 + table.id(0)];
      free.push(joining);
      unchanged = joining === leaving ? unchanged + 1 : 1;
      for (let row = 0; row < table.length; row++) {
        const cup = table.members(row);
        found.set(cup.join(), { cup, words: table.words.subarray(row * CUP_WORDS).slice(0, 4) });
      }
      spent += secondsToScore(standings, step) + STEP_SECONDS;
      report(Math.min(1, Math.max(spent / SEARCH_SECONDS, start / MOST_STARTS)));
    }
  }

  const seen = [...found.values()];
  const scores = new Uint32Array(seen.length * CUP_WORDS);
  for (const [id, { words }] of seen.entries()) scores.set([...words, id], id * CUP_WORDS);
  const table = new CupTable(job.solver.order(scores, rule, MOST_FINALISTS), (id) => seen[id].cup);
  return range(table.length).map((row) => table.members(row));
}

export async function search(job: Job, scoring: Scoring, seed: number): Promise<Scores> {
  const { standings, offer, byCount } = scoring;
  const random = seeded(seed);
  const found =
    offer.count === 1
      ? [offer.members(0)]
      : await explore(job, { ...scoring, standings: sampleTeams(standings, random) }, random);
  const each = secondsToScore(standings, new Offer(standings.contests, offer.size, found[0]));
  const finalists = found.slice(0, Math.max(1, Math.floor(FINALS_SECONDS / each))).sort(byContests);
  const ordered = job.solver.order(await scoreEach(job, standings, finalists), {
    bestPairs: 0,
    byCount,
  });
  return { table: new CupTable(ordered, (id) => [...finalists[id]]) };
}
