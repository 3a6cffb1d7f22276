// The readers that the page loads only when an input needs them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fileWith } from "../support/folder.js";
import { zip } from "../support/generate.js";
import { TEAMS } from "../support/league.js";
import { scoreAllCups } from "../support/oracle.js";
import {
  ejudgeLog,
  eventsOf,
  jsonLines,
  LOGS,
  literalPlaces,
  xcpcioRuns,
} from "../support/runs.js";
import { inBrowsers } from "./browsers.js";

const PAGE = readFileSync(new URL("../../dist/index.html", import.meta.url), "utf8");

test("the page is under 320 KB gzipped", () => {
  const { length } = gzipSync(PAGE);
  assert.ok(length < 320_000, `${length} bytes`);
});

test("no reader of a source is in the scripts that run at the start", () => {
  const atStart = [/data-script="worker">(.*?)<\/script>/s, /id="main">(.*?)<\/script>/s]
    .map((script) => script.exec(PAGE)[1])
    .join();
  for (const word of ["userrunheader", "mergeCell", "participantType", "eof-in-tag", "model_args"])
    assert.deepEqual([word, PAGE.includes(word), atStart.includes(word)], [word, true, false]);
});

inBrowsers((it) => {
  it("a zipped camp, in three judges' formats", async (user) => {
    const camp = zip({
      "day1.xml": ejudgeLog(LOGS[0]),
      "day2/run.json": xcpcioRuns(LOGS[1]),
      "day2/team.json": JSON.stringify(TEAMS.map((name, team) => ({ id: `t${team}`, name }))),
      "day3.ndjson": jsonLines(eventsOf(LOGS[2])),
      "day4.xml": ejudgeLog(LOGS[3]),
      "logo.png": "\x89PNG",
    });
    await user.upload(fileWith("camp.zip", camp));
    await user.click("Accept");
    // In ejudge equal totals tie, and its log does not state the penalty.
    const places = (penalty) =>
      LOGS.map((runs, at) => (at % 3 ? literalPlaces(runs) : literalPlaces(runs, penalty, true)));
    await user.click("ejudge");
    await user.click("Format and shape");
    for (const penalty of [20, 0]) {
      await user.fill("Penalty, in minutes", `${penalty}\n`);
      const { cups } = JSON.parse((await user.download("Scores as JSON")).bytes);
      assert.deepEqual(cups, scoreAllCups(places(penalty)));
    }
    assert.notDeepEqual(places(0), places(20));
  });
});
