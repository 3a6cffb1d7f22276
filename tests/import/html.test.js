import assert from "node:assert/strict";
import { test } from "node:test";
import { analysisOf, noted, readsAs, refused } from "../support/analyse.js";
import { htmlTable } from "../support/generate.js";
import { finishers, ROUNDS, table, UNEVEN } from "../support/league.js";

const TABLE = htmlTable(table(UNEVEN));

test("a table inside a layout, beside a menu, or copied without its <table>", async () => {
  const menu = htmlTable([
    ["Home", "About"],
    ["News", "Contact"],
  ]);
  noted(
    await readsAs(`<!doctype html>${menu}<table><tr><td>Side<tr><td>${TABLE}</table>`, UNEVEN),
    /Left out.*unlike the main table/,
  );
  await readsAs(TABLE.replace(/<\/?table>/g, ""), UNEVEN);
});

test("footnote marks, hidden text and scripts are not part of a cell", () =>
  readsAs(
    TABLE.replaceAll(
      "<td>1</td>",
      '<td><span style="display: none">00</span>1<sup>2</sup><script>9</script></td>',
    ),
    UNEVEN,
  ));

test("cells that span rows and columns", async () => {
  const head = `<tr><th rowspan=2>Team<th colspan=4>Rounds<tr>${ROUNDS.map((round) => `<th>${round}`).join("")}`;
  const page = htmlTable(table(UNEVEN).slice(1)).replace(
    "<table>",
    `<table><tr><td colspan=5>League${head}`,
  );
  assert.deepEqual((await readsAs(page, UNEVEN)).contests, ROUNDS);
  await readsAs(
    TABLE.replace("<td>2</td><td>1</td><td>1</td>", "<td>2</td><td colspan=2>1</td>"),
    UNEVEN,
  );
});

test("a table for each contest, under its heading", async () => {
  const sections = finishers(UNEVEN).map(
    (rows, at) =>
      `<h2>${ROUNDS[at]}</h2>${htmlTable([["Place", "Team"], ...rows.map((row) => row.slice(0, 2))])}`,
  );
  assert.deepEqual((await readsAs(sections.join(""), UNEVEN)).contests, ROUNDS);
});

test("entities are decoded, and a name that looks like a tag stays a name", async () => {
  assert.equal(
    (await analysisOf(TABLE.replace("Herons", "&lt;img src=x&gt;&nbsp;&amp; co"))).teamName(0),
    "<img src=x> & co",
  );
});

test("faults", async () => {
  await refused("<html><p>No results yet</p></html>", /holds no table/);
  await refused(
    TABLE.replace("<td>7</td>", "<td>seven</td>"),
    /row 7, column 3 \(Summer\): “seven”/,
  );
});
