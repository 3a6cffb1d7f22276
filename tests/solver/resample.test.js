// Resampling: its figures against a literal bootstrap, and what is said of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import { confidenceSentence } from "../../web/report/verdict.ts";
import { analyse, job, refused } from "../support/analyse.js";
import { contestText, csv, strictPlaces, unevenPlaces, wideRows } from "../support/generate.js";
import { filled, scoreAllCups } from "../support/oracle.js";
import { relatedPlaces, withHelpers } from "./tables.js";

const AS_GOOD = {
  share: (a, b) => a.thin === b.thin && a.boredom * b.pairs === b.boredom * a.pairs,
  count: (a, b) => a.boredom === b.boredom,
  fidelity: (a, b) => a.thin === b.thin && Math.abs(a.fidelity - b.fidelity) < 1e-12,
};

function literalWins(places, rankBy, rounds, seed, competes = () => true) {
  const wins = new Map();
  for (const round of range(rounds)) {
    const random = seeded(seed, round + 1);
    const field = places[0].map(() => random.below(places[0].length));
    const draw = (table) => table.map((own) => field.map((team) => own[team]));
    const cups = scoreAllCups(draw(places), { rankBy, scored: draw(filled(places)) }).filter(
      competes,
    );
    const best = cups.filter((cup) => AS_GOOD[rankBy](cup, cups[0]));
    for (const key of best.map(({ contests }) => contests.join())) {
      wins.set(key, (wins.get(key) ?? 0) + 1 / best.length / rounds);
    }
  }
  return wins;
}

function assertWins({ resampling, best }, wins) {
  for (const cup of resampling.cups) {
    assert.ok(Math.abs(cup.wins - (wins.get(cup.contests.join()) ?? 0)) < 1e-12);
  }
  assert.deepEqual(resampling.cups[0].contests, best);
  assert.ok(resampling.cups.filter((cup) => cup.wins > 0).length > 1);
}

const said = (result) => confidenceSentence(result.resampling, result);

test("in each order it gives what a literal bootstrap does", async () => {
  for (const rankBy of Object.keys(AS_GOOD)) {
    for (const places of [strictPlaces(12, 5), unevenPlaces(20, 5)]) {
      const options = { rankBy, resample: 40, seed: 9, resampleSeed: 3 };
      const result = await analyse(csv(wideRows(places)), options);
      assertWins(result, literalWins(places, rankBy, 40, 3));
      assert.match(result.resampling.method, /40 rounds \(seed 3\).*with replacement.*all 10 cups/);
    }
  }
});

test("after a search only the leaders compete, and that is said", async () => {
  const places = strictPlaces(16, 12);
  const result = await analyse(contestText(places), { method: "search", resample: 30 });
  const leaders = new Set(result.cups.map(({ contests }) => contests.join()));
  assertWins(
    result,
    literalWins(places, "share", 30, 1, (cup) => leaders.has(cup.contests.join())),
  );
  assert.match(result.resampling.method, /only the 100 leading cups/);
});

test("a clear winner is most likely only after enough rounds", async () => {
  const noisy = relatedPlaces(60, 3, { noise: [3, 3] });
  const text = csv(
    wideRows([
      ...relatedPlaces(60, 3, { noise: [0, 0.1] }),
      ...noisy.slice(0, 1),
      noisy[0].map((place) => 61 - place),
    ]),
  );
  const after = async (resample) => said(await analyse(text, { size: 2, resample }));
  assert.match(await after(3), /won 100% of 3 rounds\. That is too few rounds to judge/);
  assert.match(await after(40), /would probably give the same/);
  assert.match(await after(200), /won 100% of the rounds.*most likely/);
});

test("where only equally good cups compete, nothing is judged", async () => {
  const result = await analyse(contestText(strictPlaces(4, 120)), { resample: 100, top: 1 });
  assert.deepEqual([result.resampling.contested, result.resampling.competing], [false, 100]);
  assert.match(said(result), /^How sure .* cannot be judged: the 100 cups .* equally good\.$/);
});

test("a resampled cup's rank is its position in the result, also among equals", async () => {
  const { cups, resampling } = await analyse("3\n1 2 3\n1 2 3\n2 1 3\n3 2 1\n", { resample: 20 });
  assert.deepEqual(
    resampling.cups.map(({ rank }) => cups[rank - 1].contests),
    resampling.cups.map(({ contests }) => contests),
  );
  assert.equal(resampling.cups.length, 4);
});

test("long resampling is announced, goes ahead when asked, and stops within a round", async () => {
  const text = contestText(strictPlaces(20_000, 5));
  const { details } = await refused(
    text,
    /Resampling 100,000 rounds would take about \d+ minutes/,
    {
      resample: 100_000,
    },
  );
  for (const own of [job, withHelpers(2)]) {
    const stop = new AbortController();
    const onProgress = ({ stage }) =>
      stage.startsWith("Resampling") && stop.abort(new Error("enough"));
    const options = { resample: 100_000, ...details.remedies[1].change };
    await assert.rejects(
      analyse(text, options, { ...own, signal: stop.signal, onProgress }),
      /enough/,
    );
    assert.equal(own.seen?.running ?? 0, 0);
  }
});

test("helpers give the same figures", async () => {
  const text = contestText(strictPlaces(3000, 6));
  const own = withHelpers(2);
  const shared = await analyse(text, { resample: 700 }, own);
  assert.deepEqual(shared, await analyse(text, { resample: 700 }));
  assert.ok(own.seen.replies > 4);
});
