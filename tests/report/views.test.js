// The figures behind the page's views, against literal counts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range, tally } from "../../web/base/arrays.ts";
import { agreementAround } from "../../web/report/agreement.ts";
import { cupStandings } from "../../web/report/cup-standings.ts";
import { arrange, sliceRows } from "../../web/report/rows.ts";
import { bestBySize, sizesCaption } from "../../web/report/sizes.ts";
import { analysisOf, job } from "../support/analyse.js";
import { csv, unevenPlaces, wideRows } from "../support/generate.js";
import { scoreAllCups, tauB } from "../support/oracle.js";

const PLACES = [...unevenPlaces(300, 5, { distinct: 40 }), range(300).fill(1)];
const analysis = await analysisOf(csv(wideRows(PLACES, (team) => `t${team}`)), {
  absent: "skip",
  barTies: false,
});
const CUPS = scoreAllCups(PLACES, { absent: "skip" }).map((cup, row) => ({
  ...cup,
  rank: cup.pairs > 0 ? row + 1 : 11,
}));

test("tau-b, undefined for a contest in which all tie", async () => {
  const { tau } = await agreementAround(job, analysis, [1, 2, 3]);
  for (const a of range(6)) {
    for (const b of range(a)) {
      const wanted = tauB(PLACES[a], PLACES[b]);
      assert.ok(
        a === 5 ? tau[a][b] === null && wanted === null : Math.abs(tau[a][b] - wanted) < 1e-12,
      );
    }
  }
});

test("a cup's standings, its undominated teams and a team's rivals", () => {
  for (const cup of [
    [1, 2],
    [2, 3, 5],
    [1, 2, 3, 4],
  ]) {
    const standings = cupStandings(job.solver, analysis, cup);
    const beats = (a, b) =>
      cup.every(
        (number) => PLACES[number - 1][a] > 0 && PLACES[number - 1][a] < PLACES[number - 1][b],
      );
    const { rows } = standings.list("", false, 0, 300);
    const sums = rows.map(({ sum }) => sum ?? Infinity);
    assert.deepEqual(
      sums,
      sums.toSorted((a, b) => a - b || 0),
    );
    for (const { team, places, undominated } of rows) {
      const { beats: below, losesTo: above } = standings.rivals(team);
      assert.deepEqual(
        places,
        cup.map((number) => PLACES[number - 1][team]),
      );
      assert.deepEqual(
        [below.count, above.count],
        [
          tally(range(300), (other) => beats(team, other)),
          tally(range(300), (other) => beats(other, team)),
        ],
      );
      assert.equal(undominated, above.count === 0 && !places.includes(0));
    }
    assert.equal(standings.list("T2", false, 0, 1).rows[0].name, "t2");
    assert.equal(standings.lines().others.length, 150);
  }
});

test("the table sorted by each column and filtered by contest", () => {
  const keys = {
    rank: (cup) => cup.rank,
    contests: (cup) => Number(cup.contests.join("")),
    boredom: (cup) => cup.boredom,
    pairs: (cup) => cup.pairs,
    share: (cup) => (cup.pairs ? cup.boredom / cup.pairs : 2),
  };
  for (const [sort, key] of Object.entries(keys)) {
    for (const holding of [[], [2], [5, 1]]) {
      const wanted = CUPS.filter((cup) =>
        holding.every((number) => cup.contests.includes(number)),
      ).sort((a, b) => key(a) - key(b));
      const order = arrange(analysis.table, { sort, holding });
      assert.deepEqual(sliceRows(analysis.table, order, false, 0, 99).rows, wanted);
      assert.deepEqual(
        sliceRows(analysis.table, order, true, 1, 2).rows,
        wanted.toReversed().slice(1, 3),
      );
    }
  }
});

test("the best cup of each size", async () => {
  assert.deepEqual(
    await bestBySize(job, analysis),
    [2, 3, 4, 5, 6].map((size) => ({
      size,
      best: scoreAllCups(PLACES, { size, absent: "skip" })[0],
      proved: true,
    })),
  );
});

test("a fall in the pairs compared is told, except of fidelity, which does not rest on them", () => {
  const rows = (more) => [100, 50].map((pairs, at) => ({ size: at + 2, best: { pairs, ...more } }));
  assert.match(sizesCaption(rows()), /fall from 100 at size 2 to 50/);
  assert.equal(sizesCaption(rows({ fidelity: 0.9 })), "");
});
