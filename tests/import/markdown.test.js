import assert from "node:assert/strict";
import { test } from "node:test";
import { analysisOf, readsAs, refused } from "../support/analyse.js";
import { htmlTable } from "../support/generate.js";
import { finishers, ROUNDS, table, UNEVEN } from "../support/league.js";
import { cellsOf, partsOf } from "../support/source.js";

function markdown([head, ...rows], edge = "|") {
  return [head, head.map(() => ":--:"), ...rows]
    .map((row) => `${edge} ${row.join(" | ")} ${edge}`)
    .join("\n");
}

test("a Markdown table among prose, with or without outer bars", async () => {
  await readsAs(
    `# League\n\nSome words, and more.\n\n${markdown(table(UNEVEN))}\n\nThe end.`,
    UNEVEN,
  );
  await readsAs(
    markdown(table(), ""),
    table()
      .slice(1)
      .reduce((all, [, ...row]) => all.map((own, at) => [...own, row[at]]), [[], [], [], []]),
  );
});

test("emphasis, links and escapes are not part of a cell", async () => {
  const text = markdown(table(UNEVEN, (place) => (place === 1 ? "**1**" : place)))
    .replace("Herons", "[He\\|rons](page.html)")
    .replace("Wrens", "snake_case_name");
  await readsAs(text, UNEVEN);
  const { teamName } = await analysisOf(text);
  assert.deepEqual([teamName(0), teamName(6)], ["He|rons", "snake_case_name"]);
});

test("several tables are contests, named by their headings", async () => {
  const sections = finishers(UNEVEN).map(
    (rows, at) =>
      `## ${ROUNDS[at]}\n\n${markdown([["Rank", "Team"], ...rows.map((row) => row.slice(0, 2))])}`,
  );
  assert.deepEqual((await readsAs(sections.join("\n\n"), UNEVEN)).contests, ROUNDS);
});

test("a bad cell is named by its line", () =>
  refused(markdown(table()).replace("Wrens | 7", "Wrens | seven"), /line 9, column 2/));

test("tags, entities, footnotes and formulas in cells", async () => {
  const row = [
    '<a href="x">Ash</a>[^1] &amp; co',
    "10<sup>4</sup>",
    "**_3_**<sup>a</sup>",
    "$85.2_{\\pm 0.3}$",
    "$5",
  ];
  const [part] = await partsOf("markdown", {
    file: `|Team|A|B|C $\\uparrow$|D|\n|-|-|-|-|-|\n|${row.join("|")}|`,
  });
  assert.deepEqual(cellsOf(part), [
    ["Team", "A", "B", "C ↑", "D"],
    ["Ash & co", "10000", "3", "85.2", "$5"],
  ]);
});

test("HTML tables among Markdown ones, each under its heading", async () => {
  const tables = finishers(UNEVEN).map((rows) => [
    ["Place", "Team"],
    ...rows.map((row) => row.slice(0, 2)),
  ]);
  for (const writers of [[markdown, htmlTable], [htmlTable]]) {
    const sections = tables.map(
      (rows, at) =>
        `## ${ROUNDS[at]}\n\n${writers[at % writers.length](rows).replace(/^[^|<]*/, "")}\n`,
    );
    const result = await readsAs(
      `<div align="center">League</div>\n\n${sections.join("\n")}`,
      UNEVEN,
    );
    assert.deepEqual(result.contests, ROUNDS);
  }
});
