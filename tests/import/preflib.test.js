import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, noted, readsAs, refused } from "../support/analyse.js";

const HEAD = `# DATA TYPE: toi\n# NUMBER ALTERNATIVES: 4\n# NUMBER VOTERS: 4\n${["Ash", "Beech", "Ash", "Yew"].map((name, id) => `# ALTERNATIVE NAME ${id}: ${name}\n`).join("")}`;
const VOTES = "2: 0, {1, 2}, 3\n1: 3,0,1\n1: {2,0},1,3\n";
const PLACES = [
  [1, 2, 2, 4],
  [1, 2, 2, 4],
  [2, 3, 0, 1],
  [1, 3, 1, 4],
];

test("voters, ties, absences, ids from 0 and a repeated name", async () => {
  assert.equal((await readsAs(HEAD + VOTES, PLACES)).teams, 4);
});

test("the older format, also where names are numbers", async () => {
  const votes = "4,4,3\n2,1,{2,3},4\n1,4,1,2\n1,{3,1},2,4\n";
  await readsAs(`4\n1,Ash\n2,Beech, copper\n3,Elm\n4,Yew\n${votes}`, PLACES);
  await readsAs(`4\n1,1\n2,2\n3,3\n4,4\n${votes}`, PLACES);
});

test("past the limit of contests, each distinct order counts once", async () => {
  noted(
    await readsAs(
      HEAD.replace("VOTERS: 4", "VOTERS: 9002") + VOTES.replace("2:", "9000:"),
      PLACES.slice(1),
    ),
    /9,002 voters.*3 distinct/,
  );
});

test("the same votes in two types count once", async () => {
  noted(
    await readsAs(
      { "v.toc": HEAD + VOTES.replace("3,0,1", "3,0,1,2"), "v.toi": HEAD + VOTES },
      PLACES,
    ),
    /v\.toc: it holds the same votes as v\.toi/,
  );
});

test("faults name their line", async () => {
  await refused(`${HEAD}${VOTES}1: 0,7\n`, /line 11: “7” is not the id/);
  await refused(`${HEAD}${VOTES}1: 0,1,0\n`, /line 11: alternative 0 is listed twice/);
  await refused(`${HEAD}${VOTES}1: {0,1\n`, /line 11: a tie opens/);
  await refused(`${HEAD}${VOTES}1: 0,1}\n`, /line 11: the braces/);
  await refused(`${HEAD}${VOTES}0,1\n`, /line 11:.*a colon/);
  await refused(HEAD.replace("toi", "wmd") + VOTES, /“wmd” is not a set of rankings/);
  noted(await analyse(`${HEAD}${VOTES}1: 0,1\n`), /says it has 4 voters, but holds 5/);
});

test("after a long header, and beside a dataset's descriptions", async () => {
  const given = {
    "info.txt": "Name: Trees\n\nAbbreviation: trees\n",
    "metadata.csv":
      "file;file_number;modification_type;numAlt\na.toi;1;original;4\nb.toi;2;original;4\n",
    "a.toi": `# DESCRIPTION: ${"long ".repeat(20_000)}\n${HEAD}${VOTES}`,
  };
  noted(await readsAs(given, PLACES), /metadata\.csv/);
});
