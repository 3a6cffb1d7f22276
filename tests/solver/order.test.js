// The order of cups, and keeping only the best.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { solve } from "../../web/solve/solve.ts";
import { job } from "../support/analyse.js";
import { standingsOf, unevenPlaces } from "../support/generate.js";
import { scoreAllCups } from "../support/oracle.js";
import { rounded } from "./tables.js";

test("cups are in the defined order by each rule, with required contests", async () => {
  for (const seed of range(90)) {
    const places = unevenPlaces(4 + (seed % 9), 7, {
      distinct: 2 + (seed % 7),
      absent: 5 * (seed % 8),
      seed,
    });
    const [size, required] = [2 + (seed % 4), [[], [5], [6, 2]][seed % 3]];
    for (const rankBy of ["share", "count", "fidelity"]) {
      const request = { size, rankBy, required: required.map((number) => number - 1) };
      const wanted = rounded(scoreAllCups(places, { absent: "skip", size, required, rankBy }));
      const all = await solve(job, standingsOf(places), { ...request, list: 100 });
      assert.deepEqual(rounded(all.first(Infinity)), wanted);
      const best = await solve(job, standingsOf(places), { ...request, keep: 3 });
      assert.deepEqual(rounded(best.first(Infinity)), wanted.slice(0, 3));
      assert.deepEqual([best.equallyGood, best.allEquals], [all.equallyGood, true]);
    }
  }
});

test("shares that doubles cannot tell apart are compared exactly", () => {
  const big = 2 ** 39;
  assert.equal((big - 2) / (big - 1), (big - 1) / big);
  const [lower, higher] = [big - 1, big].map((pairs) => ({ boredom: pairs - 1, pairs }));
  assert.ok(job.solver.versus({ rankBy: "share", bestPairs: big }, lower, higher) < 0);
});

test("keeping the best gives the head of the full order, though the best-covered cup comes last", async () => {
  // Only the last contests have every team, so the early leaders turn out to be thin.
  const standings = standingsOf([
    ...unevenPlaces(24, 117, { absent: 35 }),
    ...unevenPlaces(24, 3, { absent: 0, distinct: 500 }),
  ]);
  for (const rankBy of ["share", "count"]) {
    const all = await solve(job, standings, { size: 3, rankBy, list: 300_000 });
    const best = await solve(job, standings, { size: 3, rankBy, keep: 50 });
    assert.deepEqual(best.first(Infinity), all.first(50));
    assert.equal(best.equallyGood, all.equallyGood);
  }
});

test("a request that does not fit the standings is refused", async () => {
  const standings = standingsOf(unevenPlaces(5, 4));
  for (const wrong of [{ size: 5 }, { required: [4] }, { required: [1, 1] }, { given: [[2, 1]] }]) {
    await assert.rejects(solve(job, standings, { size: 2, rankBy: "share", ...wrong }), /not fit/);
  }
});
