// The order of cups, and keeping only the best.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { binomial, CupTable, Offer } from "../../web/solve/cups.ts";
import { scoreAll } from "../../web/solve/score.ts";
import { job } from "../support/analyse.js";
import { standingsOf, unevenPlaces } from "../support/generate.js";
import { combinations, scoreAllCups } from "../support/oracle.js";

test("cups are in the defined order, by share and by count, with required contests", async () => {
  for (const seed of range(60)) {
    const places = unevenPlaces(4 + (seed % 9), 7, {
      distinct: 2 + (seed % 7),
      absent: 5 * (seed % 8),
      seed,
    });
    const [size, required] = [2 + (seed % 4), [[], [5], [6, 2]][seed % 3]];
    const offer = new Offer(
      7,
      size,
      required.map((number) => number - 1),
    );
    for (const rankBy of ["share", "count"]) {
      const { table } = await scoreAll(job, {
        standings: standingsOf(places),
        offer,
        byCount: rankBy === "count",
      });
      assert.deepEqual(table.first(Infinity), scoreAllCups(places, { size, required, rankBy }));
    }
  }
});

test("shares that doubles cannot tell apart are compared exactly", () => {
  const big = 2n ** 39n;
  assert.equal(Number(big - 2n) / Number(big - 1n), Number(big - 1n) / Number(big));
  const cups = new Uint32Array(BigUint64Array.of(big - 1n, big, 0n, big - 2n, big - 1n, 1n).buffer);
  const table = new CupTable(job.solver.order(cups, { bestPairs: 0, byCount: false }));
  assert.deepEqual([table.id(0), table.id(1), table.equallyGood], [1, 0, 1]);
});

test("keeping the best gives the head of the full order, though the best-covered cup comes last", async () => {
  // Only the last contests have every team, so the early leaders turn out to be thin.
  const places = [
    ...unevenPlaces(24, 117, { absent: 35 }),
    ...unevenPlaces(24, 3, { absent: 0, distinct: 500 }),
  ];
  for (const byCount of [false, true]) {
    const scoring = { standings: standingsOf(places), offer: new Offer(120, 3), byCount };
    const all = await scoreAll(job, scoring);
    const best = await scoreAll(job, scoring, { listed: 100, kept: 50 });
    assert.deepEqual(best.table.first(Infinity), all.table.first(50));
  }
});

test("a cup's number gives its contests", () => {
  for (const size of [2, 3, 6, 8]) {
    const offer = new Offer(8, size);
    assert.deepEqual(
      range(offer.count).map((id) => offer.members(id)),
      combinations(7, size, 0),
    );
  }
  assert.equal(binomial(1000, 4), 41_417_124_750);
  assert.deepEqual(new Offer(1000, 4).members(41_417_124_749), [996, 997, 998, 999]);
});
