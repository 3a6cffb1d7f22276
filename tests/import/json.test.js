import assert from "node:assert/strict";
import { test } from "node:test";
import { noted, readsAs, refused } from "../support/analyse.js";
import { files, finishers, ROUNDS, table, UNEVEN } from "../support/league.js";
import { jsonLines } from "../support/runs.js";
import { cellsOf, partsOf } from "../support/source.js";

const [HEADINGS, ...ROWS] = table(UNEVEN);
const WIDE = ROWS.map((row) =>
  Object.fromEntries(row.flatMap((cell, at) => (cell === "" ? [] : [[HEADINGS[at], cell]]))),
);
const results = (rows) => rows.map(([place, team]) => ({ team, place }));
const cellsIn = async (json) => cellsOf((await partsOf("json", { file: JSON.stringify(json) }))[0]);

test("a list, a list under a key, a record on each line, and rows under their columns", async () => {
  const complete = ROWS.map((row) =>
    Object.fromEntries(row.map((cell, at) => [HEADINGS[at], cell || null])),
  );
  for (const text of [
    JSON.stringify(complete, null, 1).replace("null", "NaN"),
    JSON.stringify({ season: 1, data: { standings: complete } }),
    jsonLines(complete),
    JSON.stringify({ columns: HEADINGS, data: ROWS }),
  ])
    assert.deepEqual((await readsAs(text, UNEVEN)).contests, ROUNDS);
});

test("keys may be missing, and come in any order", async () => {
  const cells = await cellsIn(WIDE.toReversed());
  assert.deepEqual(cells[0], ["Team", "Summer", "Autumn", "Winter", "Spring"]);
  assert.deepEqual(cells[4], ["Unit 4", "3", "", "5", "4"]);
});

test("nested keys are dotted headings", async () =>
  assert.deepEqual(
    await cellsIn([{ user: { name: "a" }, laps: [3, 4], crew: ["x", "y"], dsq: true }]),
    [
      ["user.name", "laps.1", "laps.2", "crew", "dsq"],
      ["a", "3", "4", "x, y", "true"],
    ],
  ));

test("a list for each contest: under keys, within records, or in files", async () => {
  const lists = finishers(UNEVEN).map((rows, at) => [ROUNDS[at], results(rows)]);
  const byKey = { ...Object.fromEntries(lists), sponsors: [{ firm: "Acme" }, { firm: "Bolt" }] };
  noted(await readsAs(JSON.stringify(byKey), UNEVEN), /sponsors/);
  await readsAs(JSON.stringify(lists.map(([round, all]) => ({ round, all }))), UNEVEN);
  const withTries = (rows) =>
    JSON.stringify(results(rows).map((each) => ({ ...each, tries: [{ at: 1 }] })));
  await readsAs(files(withTries, UNEVEN, "json"), UNEVEN);
  const [{ notes }] = await partsOf("json", { file: withTries([[1, "a"]]) });
  assert.match(notes[0].text, /not read: “tries”/);
});

test("faults", async () => {
  await refused(JSON.stringify(WIDE).replace('"Summer":2', '"Summer":Infinity'), /“Infinity”/);
  await refused('{"a":1}\n{"a":2}\n{"a":\n', /line 3: the JSON is damaged/);
  await refused('[{"a":1},7]', /item 2 is not a record/);
  await refused('{"hello":1}', /no list of records/);
  await refused(`{"a":1}\n{"a":${"[".repeat(999)}`, /levels of nesting/);
});
