// Choosing cups: sizes, absences, long work, the search and resampling.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import { camp, leaderboard } from "../../web/report/examples.ts";
import { analyse, job, noted, readsAs, refused } from "../support/analyse.js";
import { contestText, csv, strictPlaces, unevenPlaces, wideRows } from "../support/generate.js";
import { table, UNEVEN } from "../support/league.js";
import { scoreAllCups, scoreCup } from "../support/oracle.js";

const TEXT = csv(table(UNEVEN));

test("every size, rule for absences and way of ranking", async () => {
  for (const size of [2, 3, 4]) {
    for (const absent of ["skip", "last", "drop"]) {
      for (const rankBy of ["share", "count"]) {
        assert.equal(
          (await readsAs(TEXT, UNEVEN, { size, absent, rankBy })).teams,
          absent === "drop" ? 5 : 7,
        );
      }
    }
  }
});

test("required contests", async () => {
  const { cups, cupCount } = await analyse(TEXT, { require: ["Winter"] });
  assert.deepEqual([cups, cupCount], [scoreAllCups(UNEVEN, { required: [4] }), 3]);
  await refused(TEXT, /3 contests are required, but a cup holds only 2/, {
    size: 2,
    require: ["Spring", "Summer", "Winter"],
  });
  await refused(TEXT, /A cup of 5 needs at least 5 contests/, { size: 5 });
});

test("settings are checked", async () => {
  await refused(TEXT, /size must be a whole number from 2/, { size: 1 });
  await refused(TEXT, /absent must be one of skip, last, drop, not “first”/, { absent: "first" });
  await refused(TEXT, /no setting “sise”/, { sise: 3 });
  await refused([], /empty/);
});

test("the margin to the runner-up, and the first cups only", async () => {
  const [best, next] = scoreAllCups(UNEVEN);
  const { runnerUp, cups, complete } = await analyse(TEXT, { top: 1 });
  const margin = {
    boredom: next.boredom - best.boredom,
    share: next.boredom / next.pairs - best.boredom / best.pairs,
  };
  assert.deepEqual([runnerUp, cups, complete], [{ ...next, margin }, [best], false]);
});

test("says when counting only ever-present teams changes the winner, and only then", async () => {
  const said = new Set();
  for (const seed of range(20)) {
    const places = unevenPlaces(15, 5, { seed });
    const [best] = scoreAllCups(places);
    const present = scoreAllCups(places, { absent: "drop" });
    const same = present.find(({ contests }) => contests.join() === best.contests.join());
    const changes = same.boredom * present[0].pairs !== present[0].boredom * same.pairs;
    const { notes } = await analyse(csv(wideRows(places)));
    assert.equal(/changes the winner, to/.test(notes.join()), changes, `seed ${seed}`);
    said.add(changes);
  }
  assert.equal(said.size, 2);
});

test("past five million cups the best thousand are kept, and the result says so", async () => {
  const places = strictPlaces(12, 320);
  const result = await analyse(contestText(places));
  assert.deepEqual(
    [result.cupCount, result.cups.length, result.complete, result.proved],
    [5_410_240, 1000, false, true],
  );
  assert.deepEqual(
    result.cups[0].boredom,
    scoreCup(result.best.map((number) => places[number - 1])).boredom,
  );
  noted(result, /only the best 1,000 are kept/);
});

test("work of more than a minute is announced, and a search is offered", async () => {
  const places = strictPlaces(300, 60);
  const { details } = await refused(
    contestText(places),
    /2,558,620,845 cups would take about \d+ minutes/,
    { size: 8 },
  );
  const options = { size: 8, require: ["7"], ...details.remedies[0].change };
  const result = await analyse(contestText(places), options);
  noted(result, /Best found, not proved/);
  assert.deepEqual([result.proved, result.best.includes(7)], [false, true]);
  for (const { contests, boredom, pairs } of result.cups.slice(0, 5)) {
    assert.deepEqual({ boredom, pairs }, scoreCup(contests.map((number) => places[number - 1])));
  }
  await refused(contestText(places), /thousand years/, { size: 30, method: "exhaustive" });
});

test("the search repeats for a seed, and finds the best cup of an easy case", async () => {
  for (const teams of [60, 1500]) {
    const text = csv(wideRows(unevenPlaces(teams, 8)));
    const found = await analyse(text, { size: 4, method: "search", seed: 5 });
    assert.deepEqual(found, await analyse(text, { size: 4, method: "search", seed: 5 }));
    assert.deepEqual(found.cups[0], (await analyse(text, { size: 4 })).cups[0]);
  }
});

test("resampling gives what a literal bootstrap does", async () => {
  for (const places of [strictPlaces(12, 5), unevenPlaces(20, 5)]) {
    const { resampling } = await analyse(csv(wideRows(places)), { resample: 40, seed: 3 });
    const wins = new Map();
    for (const round of range(40)) {
      const random = seeded(3, round + 1);
      const field = places[0].map(() => random.below(places[0].length));
      const cups = scoreAllCups(places.map((own) => field.map((team) => own[team])));
      const best = cups.filter(
        (cup) => !cup.thin && cup.boredom * cups[0].pairs === cups[0].boredom * cup.pairs,
      );
      for (const { contests } of best)
        wins.set(contests.join(), (wins.get(contests.join()) ?? 0) + 1 / best.length / 40);
    }
    for (const cup of resampling.cups)
      assert.ok(Math.abs(cup.wins - (wins.get(cup.contests.join()) ?? 0)) < 1e-12);
    assert.match(resampling.method, /40 rounds \(seed 3\).*with replacement.*all 10 cups/);
  }
});

test("among very many cups only the leaders are resampled, and the method says so", async () => {
  const { resampling } = await analyse(contestText(strictPlaces(30, 120)), { resample: 5, top: 1 });
  assert.match(resampling.method, /only the 100 leading cups/);
  assert.ok(resampling.cups.some(({ wins }) => wins > 0));
});

test("a helper that fails, or cannot start, leaves its work to this thread", async () => {
  const text = contestText(strictPlaces(22_000, 9));
  const wanted = await analyse(text, { size: 4 });
  let started = 0;
  const start = () => {
    if (started++ === 0) throw new Error("no threads here");
    return { ask: () => Promise.reject(new Error("out of memory")), stop() {} };
  };
  assert.deepEqual(
    await analyse(text, { size: 4 }, { ...job, threads: { count: 2, start } }),
    wanted,
  );
  assert.equal(started, 2);
});

test("the examples show what they are meant to", async () => {
  noted(await analyse(camp()), /“Convex Gulls” and “Convex-Gulls”/);
  const board = await analyse(leaderboard());
  assert.equal(board.contests.length, 7);
  noted(
    board,
    /Left out “Params \(B\)”[\s\S]*Left out “Average”[\s\S]*Lower is better in “Word errors”/,
  );
});
