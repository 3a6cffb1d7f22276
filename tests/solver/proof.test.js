// Branch and bound, against scoring every cup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import { solve } from "../../web/solve/solve.ts";
import { job, solverOf } from "../support/analyse.js";
import { standingsOf, strictPlaces, unevenPlaces } from "../support/generate.js";
import { relatedPlaces, withHelpers } from "./tables.js";

/** Few teams, few distinct values and repeated contests all make many cups equal. */
function madeUp(seed) {
  const { below, shuffle } = seeded(seed, 7);
  const [teams, contests] = [2 + below([4, 12, 40][seed % 3]), 5 + below(9)];
  const absent = [0, 0, 5, 20, 50][below(5)];
  const kind = below(4);
  const distinct = [
    () => strictPlaces(teams, contests, below(2) ? "random" : "nearly sorted", seed),
    () => unevenPlaces(teams, contests, { distinct: 2 + below(3 * teams), absent, seed }),
    () => relatedPlaces(teams, contests, { steps: 1 + below(30), absent, seed }),
    () => relatedPlaces(teams, contests, { noise: [0, 0.2], steps: 20, absent, seed }),
  ][kind]();
  const places = below(3) ? distinct : distinct.map(() => distinct[below(contests)]);
  const size = 2 + below(contests - 2);
  const request = {
    size,
    required: shuffle(range(contests)).slice(0, below(2) * below(Math.min(size, 3))),
    rankBy: below(3) ? "share" : "count",
    keep: [1, 2, 10, 100, 1000][below(5)],
  };
  return { standings: standingsOf(places, kind === 0), request };
}

async function provesWhatScoringFinds(own, standings, request, message) {
  const all = await solve(job, standings, { ...request, method: "exhaustive" });
  const proved = await solve(own, standings, { ...request, method: "prove" });
  assert.deepEqual(proved.first(Infinity), all.first(Infinity), message);
  assert.deepEqual([proved.proved, proved.order], [true, all.order], message);
  const known = proved.allEquals ? all.equallyGood : Math.min(all.equallyGood, request.keep);
  assert.equal(proved.equallyGood, known, message);
  return all;
}

test("thousands of small tables, many with equal cups", async () => {
  const portable = { solver: solverOf("portable") };
  let [crowded, thin] = [0, 0];
  for (const seed of range(4000)) {
    const { standings, request } = madeUp(seed);
    const all = await provesWhatScoringFinds(
      seed % 8 ? job : portable,
      standings,
      request,
      `${seed}`,
    );
    crowded += all.equallyGood > request.keep;
    thin += all.notThin < all.length;
  }
  assert.ok(crowded > 400 && thin > 400, `${crowded} crowded, ${thin} thin`);
});

test("tables so large that the opening search misses many of the best thousand", async () => {
  for (const seed of range(12)) {
    const options = { steps: [3, 1000][seed % 2], absent: [0, 4, 15][seed % 3], seed };
    const standings = standingsOf(relatedPlaces([12, 45, 190][seed >> 2], 21, options));
    const request = { size: [6, 15][seed % 2], rankBy: seed % 5 ? "share" : "count", keep: 1000 };
    await provesWhatScoringFinds(job, standings, request, `${seed}`);
  }
});

test("where the best coverage is left unproved, the best cups and their thinness are exact", async () => {
  let again = 0;
  for (const seed of range(16)) {
    const options = { noise: [0.4, 1.6], steps: 1 + (seed % 3), absent: seed % 2, seed };
    const standings = standingsOf(relatedPlaces(50, 23, options));
    const request = { size: 7 + (seed % 3), rankBy: seed % 8 ? "share" : "count", keep: 1000 };
    const stages = [];
    const enough = ({ stage }) => void (stages.at(-1) === stage || stages.push(stage));
    const proved = await solve(
      job,
      standings,
      { ...request, method: "prove", patience: 1 },
      { enough },
    );
    const all = await solve(job, standings, { ...request, method: "exhaustive" });
    assert.deepEqual(proved.first(1000), all.first(1000), `${seed}`);
    again += stages.length > 3;
  }
  assert.ok(again > 0);
});

test("helpers share a proof, and those that die lose none of it", async () => {
  const standings = standingsOf(unevenPlaces(200, 36, { absent: 2 }));
  const request = { size: 6, rankBy: "share", keep: 1000, method: "prove" };
  const wanted = (await solve(job, standings, { ...request, method: "exhaustive" })).first(1000);
  for (const own of [withHelpers(3), withHelpers(2, 4)]) {
    assert.deepEqual((await solve(own, standings, request)).first(1000), wanted);
    assert.ok(own.seen.replies > 8 && own.seen.running === 0, JSON.stringify(own.seen));
  }
});

test("among countless equal cups, the lowest-numbered are proved best", async () => {
  const standings = standingsOf(strictPlaces(10, 200, "identical"), true);
  const table = await solve(job, standings, { size: 100, rankBy: "share", keep: 50 });
  assert.deepEqual([table.proved, table.equallyGood, table.allEquals], [true, 50, false]);
  assert.deepEqual(table.members(49), [...range(99), 148]);
});
