// The best cup found is never lost, and one that nothing can beat ends the work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { findBest } from "../../web/solve/best.ts";
import { offerOf } from "../../web/solve/offer.ts";
import { job } from "../support/analyse.js";
import { standingsOf, strictPlaces } from "../support/generate.js";
import { scoreCup } from "../support/oracle.js";
import { relatedPlaces } from "./tables.js";

/** Counts the slices of work in `slices`, and stops after `most` of them. */
async function bestOf(places, size, wishes, { most = Infinity, rules } = {}) {
  let slices = 0;
  const stop = {
    get aborted() {
      return ++slices > most;
    },
  };
  const offer = offerOf(job.solver, places.length, size, rules);
  const names = range(places.length).map(String);
  const best = await findBest({ ...job, stop }, standingsOf(places), names, offer, wishes);
  return { ...best, slices };
}

const related = relatedPlaces(30, 40);
const searched = await bestOf(related, 8, { rankBy: "fidelity" });

test("a long proof of fidelity becomes a search without asking", () => {
  const { method, table, stopped, toProve, known } = searched;
  assert.deepEqual([method, table.proved, stopped], ["search", false, false]);
  assert.deepEqual(toProve[0].change, { method: "exhaustive" });
  assert.match(toProve[0].label, /about \d+ (seconds|minutes)/);
  assert.deepEqual(known[0], table.cup(0).contests);
});

test("days of scoring are not suggested", async () => {
  assert.deepEqual((await bestOf(relatedPlaces(8, 60), 10, { rankBy: "fidelity" })).toProve, []);
});

test("going on and then stopping, however soon, keeps the best cup of the search", async () => {
  const wishes = { rankBy: "fidelity", method: "exhaustive" };
  const afresh = await bestOf(related, 8, wishes, { most: 9 });
  assert.ok(afresh.table.fidelity(0) < searched.table.fidelity(0));
  for (const most of [0, 9]) {
    const next = await bestOf(related, 8, { ...wishes, known: searched.known }, { most });
    assert.deepEqual(next.table.cup(0), searched.table.cup(0));
    assert.deepEqual([next.table.proved, next.stopped, next.toProve.length], [false, true, 1]);
    const cups = next.table.first(Infinity).map(({ contests }) => String(contests));
    assert.equal(new Set(cups).size, cups.length);
  }
});

test("a stopped result is shown again without any work", async () => {
  const again = await bestOf(related, 8, {
    rankBy: "fidelity",
    known: searched.known,
    stopped: true,
  });
  assert.deepEqual(again.table.first(20), searched.table.first(20));
  assert.deepEqual([again.slices, again.table.proved, again.stopped], [0, false, true]);
});

test("a known cup counts in any spelling, and only if it is on offer", async () => {
  const [best] = searched.known;
  const other = searched.known.find((cup) => !cup.includes(best.at(-1))) ?? range(9).slice(1);
  const known = [best.toReversed(), best, other, [1, 2], best.with(0, 41), best.with(0, best[1])];
  const wishes = { rankBy: "fidelity", known, stopped: true };
  const cups = async (rules) => (await bestOf(related, 8, wishes, { rules })).known;
  assert.deepEqual(await cups(), [best, other]);
  assert.deepEqual(await cups({ barred: [best.at(-1) - 1] }), [other]);
});

test("a proof that ends is the same whatever cups were known", async () => {
  const [plain, led] = await Promise.all(
    [[], searched.known].map((known) => bestOf(related, 8, { known })),
  );
  assert.deepEqual([plain.table.proved, plain.known], [true, []]);
  assert.deepEqual(led.table.first(Infinity), plain.table.first(Infinity));
});

test("a cup without a boring pair is proved, by any method, and ends long work", async () => {
  const places = strictPlaces(300, 60);
  places[1] = places[0].map((place) => 301 - place);
  for (const method of ["auto", "search", "exhaustive"]) {
    const { table, toProve, slices } = await bestOf(places, 6, { method }, { most: 2000 });
    assert.deepEqual([table.proved, table.allEquals, toProve], [true, false, []], method);
    assert.ok(slices < 2000, method);
    for (const { contests, boredom } of [table.cup(0), table.cup(table.length - 1)]) {
      const counted = scoreCup(contests.map((number) => places[number - 1]));
      assert.deepEqual([boredom, counted], [0, { boredom: 0, pairs: 44_850 }]);
    }
  }
  const typed = await bestOf(places, 6, { known: [[1, 2, 9, 10, 11, 12]] });
  assert.deepEqual([typed.table.proved, typed.slices], [true, 0]);
});
