import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { readsAs, refused } from "../support/analyse.js";
import { csv } from "../support/generate.js";
import { files, finishers, PLACES, ROUNDS } from "../support/league.js";

const GAPPY = [[1, 2, 3, 4, 5, 6, 0], PLACES[1], [3, 1, 2, 0, 6, 4, 5], PLACES[3]];
const LISTS = finishers(GAPPY).map((rows) => rows.map(([, name]) => name));
const COLUMNS = range(7).map((at) => LISTS.map((names) => names[at] ?? ""));
const labelled = (write) => LISTS.map((names, at) => write(ROUNDS[at], names)).join("\n");

for (const [how, text] of Object.entries({
  "a line each, after a colon": labelled((round, names) => `${round}: ${names.join(", ")}`),
  "a line each, with > between": labelled((round, names) => `${round}: ${names.join(" > ")}`),
  "a row each": labelled((round, names) => [round, ...names].join()),
  "a column each": csv([ROUNDS, ...COLUMNS]),
  "a column each, under a title and beside the places": `League\n${csv([["Place", ...ROUNDS], ...COLUMNS.map((row, at) => [at + 1, ...row])], "\t")}`,
  "a block each": labelled((round, names) => `${round}\n${names.join("\n")}\n`),
})) {
  test(`lists of names, ${how}`, async () => {
    const { contests, teams } = await readsAs(text, GAPPY);
    assert.deepEqual([contests, teams], [ROUNDS, 7]);
  });
}

test("ties written with =", () =>
  readsAs("A: x > y = z > w\nB: y > x > w > z\nC: x = w > z > y", [
    [1, 2, 2, 4],
    [2, 1, 4, 3],
    [1, 4, 3, 1],
  ]));

test("lists without headings", async () => {
  await readsAs(csv(COLUMNS), GAPPY);
  await readsAs(csv(LISTS), GAPPY);
  await readsAs(
    finishers()
      .map((rows) => rows.map(([, , team]) => "ABCDEFG"[team]).join(" "))
      .join("\n"),
    PLACES,
  );
});

test("a file each, whatever the names look like", async () => {
  for (const nameOf of [
    (name) => name,
    (_, team) => `Team ${team}`,
    (name, team) => `${name}, ${"ABCDEFG"[team]}.`,
    (_, team) => `${["Ash", "Elm", "Yew"][team % 3]}, ${"PQR"[team >> 1] ?? "S"}x`,
    (_, team) => 500 + team,
  ]) {
    for (const heading of ["", "Team\n"]) {
      const given = files(
        (rows) => heading + rows.map(([, name, team]) => nameOf(name, team)).join("\n"),
        GAPPY,
        "txt",
      );
      assert.equal((await readsAs(given, GAPPY)).teams, 7);
    }
  }
});

test("a team listed twice names both places", async () => {
  await refused(
    files((rows) => [...rows, rows[1]].map(([, name]) => name).join("\n")),
    /Spring\.csv, line 8: “Blue Jays” is listed twice.*line 2/,
  );
  await refused(
    csv([ROUNDS, ...COLUMNS.with(5, ["Herons", ...COLUMNS[5].slice(1)])]),
    /line 7, column 1: “Herons” is listed twice.*line 2, column 1/,
  );
});
