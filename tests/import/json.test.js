import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, noted, questionsOf, readsAs, refused } from "../support/analyse.js";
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

const KEYED = Object.fromEntries(WIDE.map(({ Team, ...own }) => [`The ${Team}`, own]));

test("a record for each team, also under a key and beside other things", async () => {
  await readsAs(JSON.stringify(KEYED), UNEVEN);
  await readsAs(JSON.stringify({ config: { seed: 1, folds: 5 }, results: KEYED }), UNEVEN);
  noted(await readsAs(JSON.stringify({ ...KEYED, best: "Herons" }), UNEVEN), /passed over “best”/);
  const own = (qa) => ({
    test: { qa, interval: [0, 9] },
    matrix: [
      [1, 2],
      [3, 4],
    ],
  });
  assert.deepEqual((await cellsIn({ a: own(1), b: own(2) })).map(String), [
    ",test.qa",
    "a,1",
    "b,2",
  ]);
  assert.deepEqual((await cellsIn({ a: [1, 2], b: [2, 1] })).map(String), [
    ",Round 1,Round 2",
    "a,1,2",
    "b,2,1",
  ]);
  assert.deepEqual((await cellsIn({ a: { x: 1 }, b: { x: 2 }, c: { x: "DNF" } }))[3], ["c", "DNF"]);
});

test("a list or a record for each column, and one contest's results by team", async () => {
  const columns = HEADINGS.map((heading, at) => [heading, ROWS.map((row) => row[at] || null)]);
  await readsAs(JSON.stringify(Object.fromEntries(columns)), UNEVEN);
  await readsAs(
    JSON.stringify(Object.fromEntries(columns.map(([key, all]) => [key, { ...all }]))),
    UNEVEN,
  );
  const byTeam = (rows) =>
    JSON.stringify(Object.fromEntries(rows.map(([place, team]) => [team, place])));
  await readsAs(files(byTeam, UNEVEN, "json"), UNEVEN);
  await refused('{"accuracy": 0.9, "recall": 0.8, "qa": 0.7}', /no list of records/);
});

test("of three levels of keys, the teams are the first unless it names splits or the user says so", async () => {
  const byRound = (prefix) =>
    JSON.stringify(
      Object.fromEntries(
        finishers(UNEVEN).map((rows, at) => [
          prefix + ROUNDS[at],
          Object.fromEntries(rows.map(([place, team]) => [team, { place }])),
        ]),
      ),
    );
  await readsAs(byRound("test "), UNEVEN);
  const [{ notes }] = await partsOf("json", { data: byRound("") });
  await readsAs(byRound(""), UNEVEN, notes[0].question.choices[1].change);
});

test("of three levels, fewer outer keys than inner ones may be the contests, so it asks", async () => {
  const day = (...scores) =>
    Object.fromEntries(
      ["Ash", "Elm", "Yew", "Oak", "Fir"].map((team, at) => [team, { score: scores[at] }]),
    );
  const given = JSON.stringify({
    Monza: day(91, 82, 73, 64, 55),
    Imola: day(52, 93, 74, 85, 66),
    Suzuka: day(73, 54, 95, 66, 87),
  });
  const { choices, likeliest } = (await questionsOf(given)).find(({ text }) =>
    /keys name/.test(text),
  );
  assert.equal(choices[likeliest].label, "Teams such as “Monza”");
  assert.equal((await analyse(given, choices[1].change)).teams, 5);
});
