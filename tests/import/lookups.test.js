import assert from "node:assert/strict";
import { test } from "node:test";
import { withChange } from "../../web/base/options.ts";
import { analysisOf, job, readsAs, refused } from "../support/analyse.js";
import { csv } from "../support/generate.js";
import { files, finishers, PLACES, ROUNDS, TEAMS, table, UNEVEN } from "../support/league.js";

const SEASONS = [...PLACES, ...UNEVEN];
const LATEST = { where: { year: ["2026"] } };
const code = (at) => `EV${100 + at}`;
const results = (heading = "event", key = code) =>
  csv([
    [heading, "athlete", "place"],
    ...finishers(SEASONS).flatMap((rows, at) =>
      rows.map(([place, name]) => [key(at), name, place]),
    ),
  ]);
const events = (key = code) =>
  csv([
    ["event", "name", "year", "metres"],
    ...SEASONS.map((_, at) => [key(at), ROUNDS[at % 4], at < 4 ? 2025 : 2026, 400 * (at + 1)]),
  ]);

test("any shared column that is distinct in one table is a key", async () => {
  const given = { "events.csv": events(), "results.csv": results() };
  assert.deepEqual((await readsAs(given, UNEVEN, LATEST)).contests, ROUNDS);
  assert.equal((await readsAs(given, SEASONS)).contests[0], "Spring (2025)");
  await readsAs({ ...given, "events.csv": events().replace(/,202\d/g, "$&.0") }, UNEVEN, LATEST);
});

test("a key that is itself a name keeps it, and is met in any case", async () => {
  const named = (at) => `Open ${"ABCDEFGH"[at]}`;
  const given = {
    "events.csv": events((at) => named(at).toUpperCase()),
    "results.csv": results("event", named),
  };
  assert.deepEqual((await readsAs(given, UNEVEN, LATEST)).contests, [4, 5, 6, 7].map(named));
});

test("a list of the teams lends its columns to a filter of a wide table", () => {
  const clubs = csv([
    ["Team", "City"],
    ...TEAMS.map((name, at) => [name, at < 5 ? "Oslo" : "Bergen"]),
  ]);
  return readsAs(
    { "clubs.csv": clubs, "results.csv": csv(table()) },
    PLACES.map((own) => own.slice(0, 5)),
    { where: { City: ["Oslo"] } },
  );
});

test("a further round of the same teams is no lookup table", () => {
  const final = csv([["athlete", "time"], ...TEAMS.map((name, at) => [name, `1:0${at}.5`])]);
  return readsAs({ "a.csv": results(), "final.csv": final }, [...SEASONS, PLACES[0]]);
});

test("the user's key meets a column of another heading, or says why not", async () => {
  const given = { "events.csv": events(), "results.csv": results("race") };
  const keyed = (key) => ({ ...LATEST, tables: { "events.csv": { key } } });
  assert.deepEqual((await readsAs(given, UNEVEN, keyed("event"))).contests, ROUNDS);
  await refused(given, /events\.csv: .* a value of “name” stands in several/, keyed("name"));
  await refused(given, /no column of another table holds the values of “metres”/, keyed("metres"));
  await refused(given, /it has no column “venue”/, keyed("venue"));
});

test("the user's key may be a number, and does not meet the places", async () => {
  const number = (at) => at + 1;
  const rows = finishers(SEASONS).flatMap((own, at) =>
    own.map(([place, name]) => [place, name, number(at)]),
  );
  const given = {
    "events.csv": events(number),
    "results.csv": csv([["place", "athlete", "ev"], ...rows]),
  };
  const options = { ...LATEST, tables: { "events.csv": { key: "event" } } };
  assert.deepEqual((await readsAs(given, UNEVEN, options)).contests, ROUNDS);
});

test("a filter that misses a table in use is an error, in the page too, with ways on", async () => {
  const given = files(
    (rows, at) =>
      csv([
        [at === 2 ? "Season" : "Year", "Team", "Place"],
        ...rows.map(([place, name, team]) => [team < 5 ? 2026 : 2025, name, place]),
      ]),
    PLACES,
  );
  const cause = /Autumn\.csv: it has no column “year”, so the filter year=2026/;
  await assert.rejects(analysisOf(given, LATEST, { ...job, lenient: true }), cause);
  const [rename, remove] = (await refused(given, cause, LATEST)).details.remedies;
  await readsAs(
    given,
    PLACES.map((own) => own.slice(0, 5)),
    withChange(LATEST, rename.change),
  );
  await readsAs(given, PLACES, withChange(LATEST, remove.change));
  const halfFiltered = PLACES.map((own, at) =>
    own.map((place, team) => (at === 2 || team < 5 ? place : 0)),
  );
  await readsAs(given, halfFiltered, { ...LATEST, readAs: 1 });
});
