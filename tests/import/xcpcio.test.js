import assert from "node:assert/strict";
import { test } from "node:test";
import { noted, readsAs, refused } from "../support/analyse.js";
import { ROUNDS, TEAMS } from "../support/league.js";
import { LOG_PLACES, LOGS, literalRanks, randomRuns, xcpcioRuns } from "../support/runs.js";
import { doubtsOf, partsOf, ranksOf } from "../support/source.js";

const CONFIG = { contest_name: "Made up", start_time: 1e9, end_time: 1e9 + 18_000, penalty: 1200 };
const LIST = TEAMS.map((name, team) => ({ team_id: `t${team}`, name }));
const board = (runs, teams = LIST, config = CONFIG) => ({
  "run.json": runs,
  "team.json": JSON.stringify(teams),
  "config.json": JSON.stringify(config),
});
const read = async (...args) => (await partsOf("xcpcio", board(...args)))[0];
const RUNS = randomRuns(9);

test("a camp's folders, with a day that is yet to come", async () => {
  const days = [...LOGS, []].flatMap((runs, at) =>
    Object.entries(board(xcpcioRuns(runs))).map(([name, text]) => [
      `camp/${ROUNDS[at] ?? "Final"}/${name}`,
      text,
    ]),
  );
  const result = await readsAs(
    { "camp/config.json": JSON.stringify(CONFIG), ...Object.fromEntries(days) },
    LOG_PLACES,
  );
  assert.deepEqual(result.contests, ROUNDS);
  noted(result, /no team has a result/);
  assert.doesNotMatch(result.notes.join(), /Spring/);
});

test("an old board: teams by id, and its own words", async () => {
  const byId = Object.fromEntries(TEAMS.map((name, team) => [`t${team}`, { name }]));
  const runs = xcpcioRuns(RUNS, { accepted: "correct", rejected: "incorrect" });
  assert.deepEqual(
    ranksOf(await read(runs, byId, { ...CONFIG, penalty: 60 })),
    literalRanks(RUNS, 1),
  );
});

test("a new board: milliseconds, stated or not, and names in several languages", async () => {
  const teams = TEAMS.map((en, team) => ({
    id: `t${team}`,
    name: { fallback_lang: "en", texts: { fr: "x", en } },
  }));
  for (const options of [{ submission_timestamp_unit: "millisecond" }, {}])
    assert.deepEqual(
      ranksOf(await read(xcpcioRuns(RUNS, {}, 1000), teams, { ...CONFIG, options })),
      literalRanks(RUNS),
    );
});

test("pending runs, unknown words and missing files are doubts", async () => {
  const odd = ["FROZEN", "MISLAID"].map((verdict) => ({
    team: 0,
    problem: 9,
    seconds: 1,
    verdict,
  }));
  const [part] = await partsOf("xcpcio", { "run.json": xcpcioRuns([...RUNS, ...odd]) });
  for (const doubt of [/1 pending run/, /“MISLAID”/, /matched by id/])
    assert.match(doubtsOf(part), doubt);
  noted(
    { notes: part.notes.map(({ text }) => text) },
    /assumed that a rejected run costs 20 minutes/,
  );
});

test("runs on problems that the board does not list count for nothing", async () => {
  const listed = literalRanks(RUNS.filter(({ problem }) => problem < 2));
  assert.notDeepEqual(listed, literalRanks(RUNS));
  for (const problems of [{ problem_id: ["A", "B"] }, { problems: [{ id: 1 }, { id: "0" }] }])
    assert.deepEqual(
      ranksOf(await read(xcpcioRuns(RUNS), LIST, { ...CONFIG, ...problems })),
      listed,
    );
});

test("a run without a time is refused", () =>
  refused(board(xcpcioRuns([...RUNS, { team: 0, problem: 0, verdict: "free" }])), /run 41 lacks/));

test("a damaged config.json is refused, and not taken for a missing one", () =>
  refused(
    { ...board(xcpcioRuns(RUNS)), "config.json": '{"contest_name": "x", "penalty": 60,}' },
    /config\.json.*damaged/,
  ));
