// Absences filled in, against the definition.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { solve } from "../../web/solve/solve.ts";
import { job, solverOf } from "../support/analyse.js";
import { standingsOf, unevenPlaces } from "../support/generate.js";
import { filled, scoreAllCups } from "../support/oracle.js";
import { rounded } from "./tables.js";

const observedOf = (places) => job.solver.settle(standingsOf(places), "skip").standings;

test("the manual's four teams", async () => {
  const places = [
    [1, 2, 3, 4],
    [1, 3, 2, 0],
    [0, 1, 3, 2],
  ];
  const standings = job.solver.fill(observedOf(places));
  assert.deepEqual([...standings.places], [1, 2, 3, 4, 1, 3, 2, 4, 1, 2, 4, 3]);
  assert.equal(standings.strict, true);
  const { boredom, pairs } = (await solve(job, standings, { size: 3 })).cup(0);
  assert.deepEqual([boredom, pairs], [4, 6]);
});

test("a table without absences is left as it is", () => {
  const observed = observedOf(unevenPlaces(20, 4, { absent: 0 }));
  assert.equal(job.solver.fill(observed), observed);
});

test("cups are counted on the filled places, and their fidelity on the observed ones", async () => {
  const portable = { solver: solverOf("portable") };
  for (const seed of range(300)) {
    const teams = seed % 25 ? 3 + (seed % 11) : 150;
    const options = { distinct: [2, teams, 1000 * teams][seed % 3], absent: 5 + (seed % 50), seed };
    const drawn = unevenPlaces(teams, 3 + (seed % 4), options);
    const places = drawn.map((own) => own.filter((_, team) => drawn.some((any) => any[team] > 0)));
    const own = seed % 2 ? job : portable;
    const standings = own.solver.fill(observedOf(places));
    assert.deepEqual([...standings.places], filled(places).flat(), `seed ${seed}`);
    const request = { size: 2 + (seed % 2), rankBy: seed % 5 ? "share" : "fidelity", list: 100 };
    const table = await solve(own, standings, request);
    const wanted = scoreAllCups(places, { ...request, absent: "fill" });
    assert.deepEqual(rounded(table.first(100)), rounded(wanted), `seed ${seed}`);
  }
});

test("a percentile counts half of a tie, and a team alone is in the middle", () => {
  const byTeam = (...places) => {
    const byPlace = job.solver.percentiles(Uint32Array.from(places));
    return places.map((place) => byPlace[place]);
  };
  assert.deepEqual(byTeam(2, 0, 1, 2, 4, 5), [0.625, Number.NaN, 1, 0.625, 0.25, 0]);
  assert.deepEqual(byTeam(0, 1), [Number.NaN, 0.5]);
});
