// A correction belongs to its column, contest or team, and not to its present name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse } from "../../web/worker/session.ts";
import { newState } from "../../web/worker/state.ts";
import { inputsOf, job } from "../support/analyse.js";
import { csv } from "../support/generate.js";
import { files, finishers, PLACES, ROUNDS, table, UNEVEN } from "../support/league.js";

/** The options after each step in turn, which gives other input or more options, as the page does. */
async function after(given, start, ...steps) {
  let [inputs, options, anchors] = [given, start, []];
  const onRead = (seen) => {
    [options, anchors] = [seen.options ?? options, seen.anchors];
  };
  for (const { input = inputs, ...more } of [{}, ...steps]) {
    [inputs, options] = [input, { ...options, ...more }];
    const sent = inputsOf(inputs).map((each, id) => ({ ...each, id }));
    await analyse({ ...job, state: newState(), onRead }, sent, options, anchors);
  }
  return options;
}

const WIDE = csv(table());
const retyped = (old, ...names) => names.map((name) => ({ input: WIDE.replace(old, name) }));
const DAYS = files((rows) =>
  csv([
    ["Place", "Team", "Style"],
    ...rows.map(([place, name, team]) => [place, name, team * 1.5]),
  ]),
);
const withDay = (name, old, text, days = DAYS) => ({
  ...days,
  [name]: days[name].replace(old, text),
});

test("a heading is retyped, through an empty one and another's", async () => {
  const named = (name) => ({
    higher: [name],
    require: [name],
    about: [{ contest: name, cost: 3 }],
    cup: [name, "Summer", "Winter"],
    skip: ["Autumn"],
  });
  const steps = retyped("Spring", "", "Autumn", "Autumnal");
  assert.deepEqual(await after(WIDE, named("Spring"), ...steps), named("Autumnal"));
});

test("a team is retyped, through an empty name and another's", async () => {
  const named = (name) => ({ skipTeams: [name], merge: [["Unit 4", name]] });
  const steps = retyped("Wrens", "", "NA", "NASA");
  assert.deepEqual(await after(WIDE, named("Wrens"), ...steps), named("NASA"));
});

test("what takes another's place takes none of its corrections", async () => {
  const options = { higher: ["Spring"], skipTeams: ["Unit 4"] };
  for (const rows of [
    table().toSpliced(4, 1),
    table().map((row) => row.toSpliced(1, 1)),
    table().map(([name, spring, summer, ...rest]) => [name, summer, spring, ...rest]),
    [table()[0], ...table().slice(1).reverse()],
  ])
    assert.deepEqual(await after(WIDE, options, { input: csv(rows) }), options);
});

test("a team that is retyped in one file stays left out there, unless the row is another team's", async () => {
  const options = { skipTeams: ["Wrens"] };
  const inSummer = (name) => after(DAYS, options, { input: withDay("Summer.csv", "Wrens", name) });
  assert.deepEqual(await inSummer("Larks"), { skipTeams: ["Wrens", "Larks"] });
  assert.deepEqual(await inSummer("Herons"), options);
});

test("a column keeps its role in the table where it is retyped", async () => {
  const roles = (summer) => ({
    tables: { "Spring.csv": { resultColumn: "Style" }, "Summer.csv": { resultColumn: summer } },
  });
  const input = withDay("Summer.csv", "Style", "Grace");
  assert.deepEqual(await after(DAYS, roles("Style"), { input }), roles("Grace"));
});

test("a filter shortens a contest's name, and gives it back", async () => {
  const season = (year, places) =>
    finishers(places).flatMap((rows, at) =>
      rows.map(([place, name]) => [year, ROUNDS[at], name, place]),
    );
  const text = csv([
    ["Year", "Round", "Team", "Place"],
    ...season(2023, PLACES),
    ...season(2024, UNEVEN),
  ]);
  const options = { skip: ["2024 Spring"], higher: ["2023 Summer"] };
  const where = { Year: ["2024"] };
  assert.deepEqual(await after(text, options, { where }), { ...options, skip: ["Spring"], where });
  assert.deepEqual(await after(text, options, { where }, { where: undefined }), options);
});
