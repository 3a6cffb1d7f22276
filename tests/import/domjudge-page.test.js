import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs } from "../support/analyse.js";
import { files, UNEVEN } from "../support/league.js";
import { doubtsOf, partsOf, ranksOf } from "../support/source.js";

const HEAD =
  '<thead><tr><th colspan="2">rank</th><th colspan="2">team</th><th colspan="2">score</th><th>A</th></tr></thead>';
const row = (rank, name, solved, time, cell = "<div>20<span>1 try</span></div>") =>
  `<tr><td></td><td>${rank}</td><td>NL</td><td><span class="badge">Students</span> ${name} <span class="univ">Delta</span></td><td>${solved}</td><td>${time}</td><td>${cell}</td></tr>`;
const page = (rows) =>
  `<!doctype html><table>${HEAD}${rows.join("")}<tr><td colspan=4>Summary</td><td>9</td></table><table class="mobile-scoreboard">${HEAD}${rows[0]}</table>`;

test("a blank rank ties with the row above; badges and the summary are no teams", async () => {
  const write = (rows) =>
    page(
      rows.map(([place, name], at) => row(rows[at - 1]?.[0] === place ? "" : place, name, 3, 100)),
    );
  await readsAs(files(write, UNEVEN, "html"), UNEVEN);
  const medals = (rows) => write(rows).replaceAll('<th colspan="2">rank', "<th></th><th>rank");
  await readsAs(files(medals, UNEVEN, "html"), UNEVEN);
});

test("categories that are ranked apart are joined by their scores; pending runs are a doubt", async () => {
  const rows = [
    row(1, "a", 5, "1:40:00"),
    row(2, "b", 3, "0:10:00", '<div class="score_pending">'),
    row(1, "c", 5, "1:50:00"),
  ];
  const [part] = await partsOf("domjudge-page", { page: page(rows) });
  assert.deepEqual(ranksOf(part), { a: 1, c: 2, b: 3 });
  assert.match(doubtsOf(part), /pending/);
});

test("a summary with the cells of a team's row is no team", async () => {
  const teams = [row(1, "a", 5, 100), row(2, "Summary", 3, 50)];
  for (const [rank, time] of [
    ["", ""],
    [2, ""],
    ["", 150],
  ]) {
    const summary = `<tr><td><td>${rank}<td><td>Summary<td>8<td>${time}<td>2/3`;
    const [part] = await partsOf("domjudge-page", { page: page([...teams, summary]) });
    assert.deepEqual(ranksOf(part), { a: 1, Summary: 2 });
  }
});
