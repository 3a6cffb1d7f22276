import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs, refused } from "../support/analyse.js";
import { files, TEAMS } from "../support/league.js";
import { ejudgeLog, LOG_PLACES, LOGS, literalPlaces, literalRanks } from "../support/runs.js";
import { partsOf, ranksOf } from "../support/source.js";

const [RUNS] = LOGS;
const read = async (log, options) => (await partsOf("ejudge", { log }, options))[0];
const ranksIn = async (...args) => ranksOf(await read(...args));
/** From runs as [team, problem, seconds, status]. */
const logOf = (...runs) =>
  ejudgeLog(
    runs.map(([team, problem, seconds, verdict = "OK"]) => ({ team, problem, seconds, verdict })),
    ["a", "b"],
  );
const rules = (patch) => ({ tables: { "*": patch } });

test("a log for each contest, one of them in the encoding that it declares", () => {
  const write = (_, at) => {
    const log = ejudgeLog(LOGS[at]).replaceAll("Herons", at === 1 ? "\xe9\xd7\xc1" : "Ива");
    if (at !== 1) return log;
    return Buffer.from(
      log.replace("utf-8", "koi8-r").replace(TEAMS[2], "Cr&#232;me Br&#xFB;l&#233;e"),
      "latin1",
    );
  };
  return readsAs(
    files(write, LOG_PLACES, "xml"),
    LOGS.map((runs) => literalPlaces(runs, 20, true)),
    { guess: true },
  );
});

test("virtual starts, upsolving and unlisted users", async () => {
  const late = RUNS.map((run) => ({ ...run, seconds: run.seconds + 50_000 * run.team }));
  const starts = TEAMS.map((_, team) => ({
    team,
    problem: 0,
    seconds: 50_000 * team,
    verdict: "VS",
  }));
  const others = [
    { team: 0, problem: 8, seconds: 18_001, verdict: "OK" },
    { team: 99, problem: 0, seconds: 1, verdict: "OK" },
  ];
  assert.deepEqual(
    await ranksIn(ejudgeLog([...starts, ...late, ...others])),
    literalRanks(RUNS, 20, true),
  );
});

test("a participant's extra time counts", async () => {
  const log = ejudgeLog(
    [0, 1].map((team) => ({ team, problem: 0, seconds: 18_200, verdict: "OK" })),
  );
  const extra = '<userrunheader user_id="2" duration="18300"/><runs>';
  assert.deepEqual(await ranksIn(log.replace("<runs>", extra)), { [TEAMS[1]]: 1 });
});

test("only predefined and numeric entities are expanded", async () => {
  const log = ejudgeLog([{ ...RUNS[0], team: 0 }], ["&own;&amp;&#x1F426;"]);
  assert.deepEqual(
    await ranksIn(log.replace("<runlog", '<!DOCTYPE runlog [<!ENTITY own "x">]><runlog')),
    { "&own;&🐦": 1 },
  );
});

test("faults", async () => {
  await refused(ejudgeLog([{ ...RUNS[0], verdict: "PT" }]), /scored by points/);
  await refused(ejudgeLog([{ ...RUNS[0], verdict: "ZZ" }]), /run 0 has the unknown status “ZZ”/);
  await refused(ejudgeLog(RUNS).slice(0, -30), /XML is damaged or cut short/);
  await refused(ejudgeLog(RUNS).replace("</users>", "</user>"), /line 2: the XML is damaged/);
  await refused(`<runlog>${"<a>".repeat(300)}`, /levels of nesting.*256/);
  await refused(
    `<?xml version="1.0"?><league>${"<team/>".repeat(300)}</league>`,
    /XML that opens with “league”/,
  );
});

test("blanks may stand around an attribute's equals sign, and stay within its value", async () => {
  const log = ejudgeLog([{ ...RUNS[0], team: 0 }], ["a = 'b'"]);
  assert.deepEqual(await ranksIn(log.replaceAll('="', ' = "')), { "a = 'b'": 1 });
});

test("equal totals tie and a disqualified run is free, except in work saved before", async () => {
  const even = logOf([0, 0, 60], [0, 1, 600], [1, 0, 300], [1, 1, 360]);
  assert.deepEqual(await ranksIn(even), { a: 1, b: 1 });
  assert.deepEqual(await ranksIn(even, { readAs: 2 }), { a: 2, b: 1 });
  const copied = logOf([0, 0, 30, "DQ"], [0, 0, 60], [1, 0, 300]);
  assert.deepEqual(await ranksIn(copied), { a: 1, b: 2 });
  assert.deepEqual(await ranksIn(copied, { readAs: 2 }), { a: 2, b: 1 });
});

test("what is assumed is said, until the user sets it", async () => {
  const log = logOf([0, 0, 60, "WA"], [0, 0, 120], [1, 0, 600]);
  const textsBy = async (patch) => (await read(log, rules(patch))).notes.map(({ text }) => text);
  assert.match(`${await textsBy({})}`, /20 minutes.*rounded down.*compile error is free/);
  assert.deepEqual(await textsBy({ penalty: 5, rounding: "up", compileErrors: "free" }), []);
  assert.deepEqual(await ranksIn(log), { a: 2, b: 1 });
  assert.deepEqual(await ranksIn(log, rules({ penalty: 5 })), { a: 1, b: 2 });
});

test("a rule that would move a team is a question, which each of its choices ends", async () => {
  for (const [log, text, outcomes] of [
    [logOf([0, 0, 30, "CE"], [0, 0, 60], [1, 0, 600]), /compile error/, ["1,2", "2,1"]],
    [logOf([0, 0, 600], [1, 0, 601]), /round/, ["1,1", "1,2", "1,1"]],
  ]) {
    const questionsIn = ({ notes }) => notes.flatMap(({ question }) => question ?? []);
    const [question, ...others] = questionsIn(await read(log));
    assert.match(question.text, text);
    assert.match(question.values.at(-1), /^b: place [12] or [12]$/);
    assert.deepEqual(others, []);
    const parts = await Promise.all(question.choices.map(({ change }) => read(log, change)));
    assert.deepEqual(
      parts.map((part) => `${Object.values(ranksOf(part))}`),
      outcomes,
    );
    assert.deepEqual(parts.flatMap(questionsIn), []);
  }
});
