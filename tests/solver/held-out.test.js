// Fidelity on teams that had no part in choosing the cup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range, sumOf } from "../../web/base/arrays.ts";
import { heldOutFidelity } from "../../web/solve/held-out.ts";
import { offerOf } from "../../web/solve/offer.ts";
import { solve } from "../../web/solve/solve.ts";
import { job } from "../support/analyse.js";
import { standingsOf, strictPlaces } from "../support/generate.js";
import { fidelity, scoreAllCups } from "../support/oracle.js";
import { relatedPlaces } from "./tables.js";

const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-9, `${a} is not ${b}`);
const among = (places, keeps) => places.map((own) => own.filter((_, team) => keeps(team + 1)));

function heldOut(places, size, rules, seed) {
  const standings = job.solver.fill(standingsOf(places));
  return heldOutFidelity(job, standings, offerOf(job.solver, places.length, size, rules), seed);
}

test("each split chooses on one half, under the same rules, and measures on the other", async () => {
  const places = relatedPlaces(41, 7, { steps: 10, absent: 8 });
  const { splits, ...means } = await heldOut(places, 3, { barred: [2] });
  const offered = (cup) => !cup.includes(3);
  assert.equal(new Set(splits.map(({ teams }) => String(teams))).size, 12);
  for (const { teams, cup, ...figures } of splits) {
    assert.equal(new Set(teams).size, 20);
    const others = among(places, (team) => !teams.includes(team));
    assert.deepEqual(cup, scoreAllCups(others, { rankBy: "fidelity", offered })[0].contests);
    const held = among(places, (team) => teams.includes(team));
    near(figures.fidelity, fidelity(held, cup));
    const all = scoreAllCups(held, { rankBy: "fidelity", offered });
    near(figures.typical, (all[9].fidelity + all[10].fidelity) / 2);
  }
  for (const name of ["fidelity", "typical"])
    near(means[name], sumOf(splits, (split) => split[name]) / 12);
});

test("among pure noise the chosen cup flatters itself, and is typical on other teams", async () => {
  const places = strictPlaces(60, 30);
  const request = { size: 6, rankBy: "fidelity", method: "short-search" };
  const own = (await solve(job, standingsOf(places), request)).fidelity(0);
  const { fidelity: tested, typical } = await heldOut(places, 6);
  assert.ok(own > tested + 0.2 && Math.abs(tested - typical) < 0.1, `${own} ${tested} ${typical}`);
});

test("a seed fixes the splits, and under 20 teams there are none", async () => {
  const places = relatedPlaces(20, 5);
  const first = await heldOut(places, 2, {}, 4);
  assert.deepEqual(await heldOut(places, 2, {}, 4), first);
  assert.notDeepEqual(await heldOut(places, 2, {}, 5), first);
  assert.equal(await heldOut(relatedPlaces(19, 5), 2), undefined);
});

test("with many teams it chooses on some of a half, and measures on all of the other", async () => {
  const places = relatedPlaces(2200, 3);
  const [{ teams, cup, fidelity: figure }] = (await heldOut(places, 2)).splits;
  const held = new Set(teams);
  near(
    figure,
    fidelity(
      among(places, (team) => held.has(team)),
      cup,
    ),
  );
  assert.equal(held.size, 1100);
});

test("where every team ties there is no figure", async () => {
  const { fidelity: tested, typical } = await heldOut(
    range(3).map(() => Array(20).fill(1)),
    2,
  );
  assert.deepEqual([tested, typical], [null, null]);
});
