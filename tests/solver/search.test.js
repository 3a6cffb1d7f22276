// The search, on tables where one climb usually misses the best cup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range, tally } from "../../web/base/arrays.ts";
import { justThese } from "../../web/solve/request.ts";
import { solve } from "../../web/solve/solve.ts";
import { job } from "../support/analyse.js";
import { standingsOf, unevenPlaces } from "../support/generate.js";
import { relatedPlaces } from "./tables.js";

/** The search's best cup, judged by the true order. */
async function tried(standings, request, method = "prove") {
  const truth = await solve(job, standings, { ...request, method });
  const found = await solve(job, standings, { ...request, method: "search", keep: 100 });
  const cup = found.cup(0);
  const exact = await solve(job, standings, justThese([found.members(0)], request.rankBy));
  assert.deepEqual({ ...cup, thin: false }, { ...exact.cup(0), thin: false });
  const unbeatable = cup.boredom === 0 && 4 * cup.pairs >= standings.teams * (standings.teams - 1);
  assert.equal(found.proved, unbeatable && request.rankBy === "share");
  return { thin: job.solver.isThin(truth.order, cup), best: truth.versus(cup, 0) === 0 };
}

test("with 10% absent it gives no thin cup, and nearly always the best", async () => {
  const tries = [];
  for (const seed of range(30)) {
    const places = (seed % 2 ? unevenPlaces : relatedPlaces)(40, 30, { absent: 10, seed });
    tries.push(await tried(standingsOf(places), { size: 5 + (seed % 3), rankBy: "share", seed }));
  }
  assert.equal(
    tally(tries, ({ thin }) => thin),
    0,
  );
  assert.ok(tally(tries, ({ best }) => best) >= 28, `${tally(tries, ({ best }) => best)} of 30`);
});

test("it finds the few cups that have a pair, among contests that barely overlap", async () => {
  // Like seasons and careers: each team takes part in nine contests in a row.
  const places = unevenPlaces(104, 60, { absent: 0, distinct: 5000 }).map((own, contest) =>
    own.map((place, team) => (contest >= team >> 1 && contest < (team >> 1) + 9 ? place : 0)),
  );
  const request = { size: 8, rankBy: "share" };
  assert.deepEqual(await tried(standingsOf(places), request), { thin: false, best: true });
});

test("by fidelity it finds the best cup", async () => {
  for (const seed of range(3)) {
    const standings = standingsOf(relatedPlaces(30, 18, { absent: 3, seed }));
    const { best } = await tried(standings, { size: 4, rankBy: "fidelity", seed }, "exhaustive");
    assert.ok(best, `seed ${seed}`);
  }
});

test("steering by a sample, it scores its finalists on all the teams", async () => {
  const standings = standingsOf(relatedPlaces(1500, 10, { absent: 5 }));
  const request = { size: 4, rankBy: "share" };
  assert.deepEqual(await tried(standings, request, "exhaustive"), { thin: false, best: true });
});

test("a seed fixes the result, and another seed takes another path", async () => {
  const standings = standingsOf(unevenPlaces(30, 60, { absent: 3 }));
  const cups = async (seed) =>
    (
      await solve(job, standings, { size: 7, rankBy: "share", method: "search", keep: 100, seed })
    ).first(100);
  const first = await cups(5);
  assert.deepEqual(await cups(5), first);
  assert.notDeepEqual(await cups(6), first);
});
