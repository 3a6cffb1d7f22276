// Barred contests, groups and budgets: every method against a filtered brute force.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range, sumOf, tally } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import {
  cheapestCost,
  isOffered,
  offerOf,
  possibleSizes,
  sampleCups,
} from "../../web/solve/offer.ts";
import { resample } from "../../web/solve/resample.ts";
import { solve } from "../../web/solve/solve.ts";
import { job } from "../support/analyse.js";
import { standingsOf, strictPlaces, unevenPlaces } from "../support/generate.js";
import { combinations, scoreAllCups } from "../support/oracle.js";
import { relatedPlaces, rounded, withHelpers } from "./tables.js";

const { solver } = job;
const cents = (decimal) => Math.round(100 * Number(decimal));
const cupsOf = (contests, size) => combinations(contests - 1, size, 0);
const costOf = (cup, { costs }) => sumOf(cup, (contest) => cents(costs[contest]));

function meets(cup, rules) {
  const { required, barred, groups, eachGroup, mostPerGroup = Infinity, budget = Infinity } = rules;
  const held = groups
    .filter(Boolean)
    .map((name) => tally(cup, (contest) => groups[contest] === name));
  return (
    required.every((contest) => cup.includes(contest)) &&
    barred.every((contest) => !cup.includes(contest)) &&
    held.every((count) => count <= mostPerGroup && (count > 0 || !eachGroup)) &&
    costOf(cup, rules) <= cents(budget)
  );
}

function madeUp(seed) {
  const { below, shuffle } = seeded(seed, 11);
  const contests = 4 + below(7);
  const size = 2 + below(contests - 2);
  const names = [undefined, "a", "b", "c", "d"].slice(below(2), 2 + below(4));
  const some = (most) => shuffle(range(contests)).slice(0, below(2) * below(most));
  const rules = {
    required: some(3),
    barred: some(4),
    groups: range(contests).map(() => names[below(names.length)]),
    eachGroup: below(2) === 0,
    mostPerGroup: below(2) ? undefined : 1 + below(3),
    costs: range(contests).map(() => (below(4) ? (below(300) / 100).toFixed(2) : below(3))),
    budget: below(3) ? (size * (60 + below(120))) / 100 : undefined,
  };
  return { contests, size, rules, offer: offerOf(solver, contests, size, rules) };
}

test("the cups on offer are counted, told from others and drawn, and a lack of them is explained", () => {
  let [none, some] = [0, 0];
  for (const seed of range(500)) {
    const { contests, size, rules, offer } = madeUp(seed);
    const wanted = cupsOf(contests, size).filter((cup) => meets(cup, rules));
    assert.deepEqual([offer.count, offer.exact], [wanted.length, true], `seed ${seed}`);
    const told = cupsOf(contests, size).filter((cup) => isOffered(solver, offer, cup));
    assert.deepEqual(told, wanted, `seed ${seed}`);

    const free = (of) =>
      cupsOf(contests, of).filter((cup) => meets(cup, { ...rules, budget: undefined }));
    const least = Math.min(...free(size).map((cup) => costOf(cup, rules)));
    assert.equal(cheapestCost(solver, offer), least < Infinity ? String(least / 100) : undefined);
    const sizes = range(contests + 1).filter((of) => of > 1 && free(of).length > 0);
    assert.deepEqual(possibleSizes(solver, offer), sizes, `seed ${seed}`);
    none += wanted.length === 0;
    some += wanted.length > 1;
    if (wanted.length > 0)
      assert.ok(sampleCups(solver, offer, 5).every((cup) => meets(cup, rules)));
  }
  assert.ok(none > 100 && some > 150, `${none} with none, ${some} with some`);
});

test("listing, proving and searching give what a filtered brute force does", async () => {
  for (const seed of range(700)) {
    const { contests, size, rules, offer } = madeUp(seed);
    if (offer.count === 0) continue;
    const strict = seed % 4 === 0;
    const places = strict
      ? strictPlaces(9, contests, "random", seed)
      : unevenPlaces(12, contests, { absent: 15, seed });
    const standings = { ...standingsOf(places, strict), fewTies: true };
    const rankBy = ["share", "count", "fidelity"][seed % 3];
    const offered = (cup) =>
      meets(
        cup.map((number) => number - 1),
        rules,
      );
    const wanted = rounded(scoreAllCups(places, { absent: "skip", size, rankBy, offered }));
    const cups = async (more) =>
      rounded((await solve(job, standings, { ...offer, rankBy, ...more })).first(Infinity));

    assert.deepEqual(await cups({ list: 1000 }), wanted, `seed ${seed}`);
    assert.deepEqual(await cups({ keep: 3, count: 0 }), wanted.slice(0, 3), `seed ${seed}`);
    if (rankBy !== "fidelity") {
      assert.deepEqual(
        await cups({ method: "prove", keep: 4 }),
        wanted.slice(0, 4),
        `seed ${seed}`,
      );
    }
    const found = await cups({ method: "search", keep: 10 });
    assert.deepEqual(found[0], wanted[0], `seed ${seed}`);
    assert.ok(
      found.every(({ contests: cup }) => offered(cup)),
      `seed ${seed}`,
    );
  }
});

const board = (contests, cost) => ({
  groups: range(contests).map((contest) => "abcd"[contest % 4]),
  costs: range(contests).map(cost),
});

test("among many cups a proof, on any threads, agrees with scoring all that are on offer", async () => {
  const standings = standingsOf(relatedPlaces(150, 34, { steps: 30, absent: 2 }));
  const rules = { ...board(34, (contest) => 1 + ((7 * contest) % 23)), barred: [3], budget: 70 };
  const offer = offerOf(solver, 34, 7, { ...rules, eachGroup: true, mostPerGroup: 2 });
  const all = await solve(withHelpers(2), standings, { ...offer, method: "exhaustive", list: 1e6 });
  assert.deepEqual([all.length, all.length > 100_000], [offer.count, true]);
  const proved = await solve(withHelpers(2), standings, { ...offer, method: "prove", keep: 500 });
  assert.deepEqual(proved.first(500), all.first(500));
});

test("resampling is among the cups on offer", async () => {
  const standings = standingsOf(unevenPlaces(20, 8));
  const rules = { ...board(8, () => 1), required: [], barred: [1], mostPerGroup: 1 };
  const offer = offerOf(solver, 8, 3, rules);
  const table = await solve(job, standings, { ...offer, list: 100 });
  const { competing, cups } = await resample(job, { standings, offer, table }, 50, 1);
  assert.equal(competing, 20);
  assert.ok(
    cups.every(({ contests }) =>
      meets(
        contests.map((number) => number - 1),
        rules,
      ),
    ),
  );
});

test("cups are drawn evenly, also where the budget leaves few", () => {
  const offer = offerOf(solver, 10, 4, {
    ...board(10, (contest) => contest),
    budget: 12,
    mostPerGroup: 2,
  });
  const drawn = solver.drawCups(offer, 200 * offer.count, 1).map(String);
  const times = [...new Set(drawn)].map((cup) => tally(drawn, (other) => other === cup));
  assert.equal(times.length, offer.count);
  assert.ok(Math.min(...times) > 150 && Math.max(...times) < 250, String(times));
});

test("costs are compared as the decimals that were typed", () => {
  const count = (costs, budget) => offerOf(solver, costs.length, 2, { costs, budget }).count;
  assert.equal(count([0.1, 0.2, 0.3], 0.3), 1);
  assert.equal(count(["0.1", "0.20000000000000001"], "0.3"), 0);
  assert.equal(count(["1e-9", "2E3", ".5"], "2000.000000001"), 2);
  assert.equal(count(["1e30", "1e30", "3e30"], "2e30"), 1);
  assert.equal(count([0, 0, 1], 0), 1);
  assert.equal(cheapestCost(solver, offerOf(solver, 2, 2, { costs: ["99.5", "0.50"] })), "100");
});

test("vast numbers of cups are counted exactly, or said to be estimated", () => {
  assert.equal(offerOf(solver, 1000, 4).count, 41_417_124_750);
  assert.equal(offerOf(solver, 56, 28).count, 7_648_690_600_760_440);
  // Costs 0 to 56 are symmetric about 28, so nine cost at most 251 as often as at least 253.
  const within = (budget, cost = (contest) => contest) =>
    offerOf(solver, 57, 9, { ...board(57, cost), budget });
  assert.equal(within(251).count + within(252).count, offerOf(solver, 57, 9).count);
  const fine = (contest) => `${contest}.00000${(contest * 37) % 100}1`;
  const [rough, few] = [within(251.5, fine), within(60.5, fine)];
  assert.deepEqual([rough.exact, few.exact, few.count], [false, true, within(60).count]);
  assert.ok(Math.abs(rough.count / within(251).count - 1) < 0.01);
});
