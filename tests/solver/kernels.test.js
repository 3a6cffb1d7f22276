// Every way of scoring, in both WebAssembly builds, against a pair-by-pair count.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { solve } from "../../web/solve/solve.ts";
import { solverOf } from "../support/analyse.js";
import {
  contestText,
  PATTERNS,
  standingsOf,
  strictPlaces,
  unevenPlaces,
} from "../support/generate.js";
import { combinations, scoreCup } from "../support/oracle.js";

const around = (...edges) => edges.flatMap((edge) => [edge - 1, edge, edge + 1]);
const pairsOf = (teams) => (teams * (teams - 1)) / 2;
const BUILDS = ["simd", "portable"].map((build) => ({ build, solver: solverOf(build) }));

/** Asserts that each build, by each method that applies, gives these scores in order of contests. */
async function allGive(
  standings,
  size,
  wanted,
  methods = ["agreements", "sorting", "few-ties", "bits"],
) {
  const applies = {
    agreements: size === 3 && standings.strict,
    sorting: size <= 3,
    "few-ties": size === 3 && !standings.strict,
    bits: true,
  };
  const countings = methods.filter((method) => applies[method]);
  assert.ok(countings.length > 0);
  for (const { build, solver } of BUILDS) {
    for (const counting of countings) {
      const request = { size, rankBy: "share", method: "exhaustive", counting, list: 1000 };
      const table = await solve({ solver }, { ...standings, fewTies: true }, request);
      const numberOf = table.byContests();
      const got = [];
      for (const row of range(table.length)) {
        got[numberOf(row)] = { boredom: table.boredom(row), pairs: table.pairs(row) };
      }
      assert.deepEqual(
        got,
        wanted,
        `${build}, ${counting}, ${standings.teams} teams, size ${size}`,
      );
    }
  }
}

function allAgree(places, size, strict) {
  const wanted = combinations(places.length, size).map((cup) =>
    scoreCup(cup.map((number) => places[number - 1])),
  );
  return allGive(standingsOf(places, strict), size, wanted);
}

describe("strict contests, around each block boundary", () => {
  for (const pattern of Object.keys(PATTERNS)) {
    test(pattern, async () => {
      for (const teams of [2, 3, ...around(8, 64, 128, 256, 512, 1024)]) {
        for (const size of [2, 3, 4]) await allAgree(strictPlaces(teams, 4, pattern), size, true);
      }
      for (const teams of around(2048, 4096))
        await allAgree(strictPlaces(teams, 3, pattern), 3, true);
    });
  }
});

test("ties and absences, for every size", async () => {
  for (const teams of [2, 5, 22, ...around(128, 256), 1100]) {
    for (const [distinct, absent] of [
      [1, 0],
      [2, 10],
      [7, 0],
      [teams, 0],
      [teams, 30],
      [8 * teams, 90],
    ]) {
      const places = unevenPlaces(teams, teams > 200 ? 4 : 6, { distinct, absent });
      for (let size = 2; size <= places.length; size++) await allAgree(places, size, false);
    }
  }
});

test("two random contests of 65,537 teams, against a literal count", async () => {
  const [first, second] = strictPlaces(65_537, 2);
  const line = new Int32Array(first.length);
  for (const [team, place] of first.entries()) line[place - 1] = second[team];
  let boredom = 0;
  for (let a = 0; a < line.length; a++) {
    let below = 0;
    for (let b = 0, own = line[a]; b < a; b++) below += (line[b] - own) >>> 31;
    boredom += below;
  }
  await allGive(standingsOf([first, second], true), 2, [{ boredom, pairs: pairsOf(line.length) }]);
});

describe("closed forms", () => {
  for (const teams of [65_535, 65_536, 65_537, 92_683, 2 ** 20]) {
    test(`${teams} teams`, async () => {
      // Moving the last `moved` teams to the front turns round just their pairs with the others.
      const moved = Math.floor(teams / 3);
      const same = range(teams).map((team) => team + 1);
      const places = [
        same,
        same,
        same.map((place) => ((place - 1 + moved) % teams) + 1),
        same.toReversed(),
      ];
      const pairs = pairsOf(teams);
      const wanted = [pairs - moved * (teams - moved), 0, 0, 0].map((boredom) => ({
        boredom,
        pairs,
      }));
      await allGive(standingsOf(places, true), 3, wanted, ["agreements", "sorting"]);
      const methods = teams === 92_683 ? undefined : ["agreements"];
      await allGive(standingsOf([same, same, same], true), 3, [{ boredom: pairs, pairs }], methods);
    });
  }

  test("600,000 teams with one tie, and with seven distinct values", async () => {
    const teams = 600_000;
    const same = range(teams).map((team) => team + 1);
    const pairs = pairsOf(teams) - 1;
    await allGive(
      standingsOf([same, same.with(1, 1), same]),
      3,
      [{ boredom: pairs, pairs }],
      ["sorting", "few-ties"],
    );
    const seven = range(teams).map((team) => (team % 7) + 1);
    const untied = range(7).reduce(
      (left, value) => left - pairsOf(Math.ceil((teams - value) / 7)),
      pairsOf(teams),
    );
    await allGive(
      standingsOf([seven, seven, seven]),
      3,
      [{ boredom: untied, pairs: untied }],
      ["sorting"],
    );
  });
});

test("the scanner gives back the places that were written, at every width of number", () => {
  for (const teams of [2, 9, 10, 99, 100, 1000, 10_001, 100_001, 2 ** 20]) {
    const places = strictPlaces(teams, 2);
    const text = Buffer.from(contestText(places));
    for (const { solver } of BUILDS)
      assert.deepEqual(solver.scan(text, false).places, standingsOf(places).places);
  }
});
