import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs, refused } from "../support/analyse.js";
import { files, ROUNDS, UNEVEN } from "../support/league.js";
import { doubtsOf, partsOf, ranksOf } from "../support/source.js";

const row = (name, value, time, more) => ({ user: { name }, score: { value, time }, ...more });
const ranklist = (rows, config) => JSON.stringify({ sorter: { algorithm: "ICPC", config }, rows });

test("equal scores tie, in whatever unit", async () => {
  const timeOf = (place, team) => (team % 2 ? [place, "min"] : [60 * place, "s"]);
  const write = (rows) =>
    ranklist(rows.map(([place, fallback, team]) => row({ fallback }, 3, timeOf(place, team))));
  assert.deepEqual((await readsAs(files(write, UNEVEN, "srk.json"), UNEVEN)).contests, ROUNDS);
});

test("the stated precision of ranking, and a frozen list", async () => {
  const rows = [
    row("a", 2, [61, "s"]),
    row("b", 2, [119, "s"]),
    row("c", 0, undefined, { statuses: [{ result: "?" }] }),
  ];
  const [part] = await partsOf("srk", { list: ranklist(rows, { rankingTimePrecision: "min" }) });
  assert.deepEqual(ranksOf(part), { a: 1, b: 1, c: 3 });
  assert.match(doubtsOf(part), /frozen/);
});

test("a row without a score is refused", () =>
  refused(ranklist([row("a", 1), row("b")]), /row 2 .* lacks/));
