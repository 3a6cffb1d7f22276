import assert from "node:assert/strict";
import { test } from "node:test";
import { noted, readsAs, refused } from "../support/analyse.js";
import { files, ROUNDS } from "../support/league.js";
import {
  clicsObjects,
  eventsOf,
  jsonLines,
  LOG_PLACES,
  LOGS,
  literalRanks,
  randomRuns,
} from "../support/runs.js";
import { doubtsOf, partsOf, ranksOf } from "../support/source.js";

const [RUNS] = LOGS;
const read = async (events) => (await partsOf("event-feed", { feed: jsonLines(events) }))[0];
const event = (type, data) => ({ type, id: data.id, data });
const older = ({ type, id, data }, at) => ({
  id: String(at),
  type: type === "contest" ? "contests" : type,
  op: data ? "create" : "delete",
  data: data ?? { id },
});
const accepted = (id, team_id, contest_time) => [
  event("submissions", { id, team_id, problem_id: "extra", contest_time }),
  event("judgements", { id, submission_id: id, judgement_type_id: "AC" }),
];

test("the newer form, the older one, and whole collections", () => {
  const collections = (runs) =>
    Object.entries(clicsObjects(runs)).map(([type, data]) => ({ type, id: null, data }));
  const forms = [eventsOf, (runs) => eventsOf(runs).map(older), collections, eventsOf];
  return readsAs(
    files((_, at) => jsonLines(forms[at](LOGS[at])).replace("\n", "\n\n"), LOG_PLACES, "ndjson"),
    LOG_PLACES,
  );
});

test("deleted, rejudged, early, late and hidden submissions count for nothing", async () => {
  const team = `t${RUNS[0].team}`;
  const events = [
    ...eventsOf(RUNS),
    ...accepted("deleted", team, "0:01:00"),
    { type: "submissions", id: "deleted", data: null },
    ...accepted("rejudged", team, "0:01:00"),
    event("judgements", { id: "again", submission_id: "rejudged", judgement_type_id: "WA" }),
    event("judgements", {
      id: "unused",
      submission_id: "rejudged",
      judgement_type_id: "AC",
      current: false,
    }),
    ...accepted("early", team, "-0:01:00"),
    ...accepted("late", team, "5:00:00.000"),
    event("groups", { id: "staff", hidden: true }),
    event("teams", { id: "jury", name: "Jury", group_ids: ["staff"] }),
    event("teams", { id: "guest", name: "Guest", hidden: true }),
    ...["jury", "guest"].flatMap((id) => accepted(id, id, "0:00:01")),
  ];
  for (const form of [events, events.map(older)])
    assert.deepEqual(ranksOf(await read(form)), literalRanks(RUNS));
});

test("a feed that was saved as one list, with a type in capitals", async () => {
  const [part] = await partsOf("event-feed", {
    feed: JSON.stringify(eventsOf(RUNS), null, 1).replace('"judgements"', '"Judgements"'),
  });
  assert.deepEqual(ranksOf(part), literalRanks(RUNS));
});

test("a penalty written as a time; an unjudged submission is a doubt", async () => {
  const [unjudged] = accepted("new", `t${RUNS[0].team}`, "4:30:00");
  const part = await read([
    ...eventsOf(RUNS),
    event("contest", { penalty_time: "0:01:00" }),
    unjudged,
  ]);
  assert.deepEqual(ranksOf(part), literalRanks(RUNS, 1));
  assert.match(doubtsOf(part), /1 pending run/);
});

test("a package of submissions and judgements, with a feed beside them or without", async () => {
  const given = {};
  for (const [at, runs] of LOGS.entries()) {
    for (const [type, all] of Object.entries(clicsObjects(runs)))
      given[`${ROUNDS[at]}/${type}.json`] = JSON.stringify(type === "contest" ? all[0] : all);
    if (at % 2) given[`${ROUNDS[at]}/event-feed.ndjson`] = jsonLines(eventsOf(runs));
    given[`${ROUNDS[at]}/problems/a/data/1.in`] = "2\n1 2\n2 1\n";
  }
  noted(await readsAs(given, LOG_PLACES), /another format/);
});

test("faults", async () => {
  await refused(
    jsonLines([...eventsOf(RUNS), event("contest", { scoreboard_type: "score" })]),
    /scored by points.*scoreboard\.json/,
  );
  await refused(
    jsonLines(eventsOf(RUNS).slice(0, 5)).slice(0, -9),
    /line 5: the JSON is damaged or cut short/,
  );
});

test("only the main scoreboard's group competes", async () => {
  const teams = clicsObjects(RUNS).teams.map((team) => ({ ...team, group_ids: ["main", "north"] }));
  const events = [
    ...eventsOf(RUNS),
    ...teams.map((team) => event("teams", team)),
    event("contest", { main_scoreboard_group_id: "main" }),
    event("teams", { id: "jury", name: "Jury", group_ids: ["north"] }),
    event("teams", { id: "guest", name: "Guest" }),
    ...["jury", "guest"].flatMap((id) => accepted(id, id, "0:00:01")),
  ];
  assert.deepEqual(ranksOf(await read(events)), literalRanks(RUNS));
});

test("a judgement may have only a simplified type", async () => {
  const feed = jsonLines(eventsOf(RUNS)).replaceAll(
    '"judgement_type',
    '"simplified_judgement_type',
  );
  assert.deepEqual(ranksOf((await partsOf("event-feed", { feed }))[0]), literalRanks(RUNS));
});

test("a package's contest.yaml states its penalty, its length and its kind", async () => {
  const runs = randomRuns(9, 80);
  const { submissions, judgements, teams } = clicsObjects(runs);
  const ranksWith = async (yaml) => {
    const all = Object.entries({ submissions, judgements, teams });
    const given = Object.fromEntries(
      all.map(([name, own]) => [`${name}.json`, JSON.stringify(own)]),
    );
    return ranksOf((await partsOf("clics-submissions", { ...given, "contest.yaml": yaml }))[0]);
  };
  assert.notDeepEqual(literalRanks(runs, 1), literalRanks(runs));
  for (const line of ["penalty_time: 1", "penalty_time: '0:01:00' # short", "penalty-time:  1"])
    assert.deepEqual(
      await ranksWith(`---\n${line}\nlogo:\n  penalty_time: 9\n`),
      literalRanks(runs, 1),
    );
  assert.deepEqual(
    await ranksWith("duration: 0:25:00"),
    literalRanks(runs.filter(({ seconds }) => seconds < 1500)),
  );
  await assert.rejects(ranksWith('scoreboard_type: "score"'), /scored by points/);
});
