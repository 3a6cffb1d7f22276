import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { range } from "../../web/base/arrays.ts";
import { cutDelimited } from "../../web/import/formats/delimited.ts";
import { analysisOf, noted, readsAs, refused } from "../support/analyse.js";
import { csv } from "../support/generate.js";
import { PLACES, ROUNDS, table, UNEVEN } from "../support/league.js";

const TEXT = csv(table(UNEVEN));
const decimals = table(UNEVEN, (place) => `${9 - place},25`);

for (const [how, text] of Object.entries({
  commas: TEXT,
  semicolons: csv(table(UNEVEN), ";"),
  tabs: csv(table(UNEVEN), "\t"),
  bars: csv(table(UNEVEN), "|"),
  "a sep= line": `sep=~\r\n${csv(table(UNEVEN), "~")}`,
  "decimal commas between semicolons": decimals.map((row) => row.join(";")).join("\n"),
  "decimal commas between tabs": decimals.map((row) => row.join("\t")).join("\n"),
  "decimal commas in quotes": csv(decimals),
  "spaces around quoted cells": table(UNEVEN)
    .map((row) => row.map((cell) => `"${cell}"`).join(" , "))
    .join("\n"),
  "names with separators, quotes and line breaks": csv(
    table(UNEVEN).map(([name, ...rest]) => [`${name}; "A",\nB`, ...rest]),
  ),
  "a quote that opens a name, between tabs": csv(table(UNEVEN), "\t").replace(
    "Herons",
    '"Old" Herons',
  ),
  "a trailing separator": TEXT.replaceAll("\n", ",\n"),
  "CR line ends and Ctrl-Z": `${TEXT.replaceAll("\n", "\r")}\x1a`,
  "tabs as alignment": csv(
    table(UNEVEN).map((row) => row.map((cell) => cell || "-")),
    "\t",
  ).replace(/^(NA|1729)\t/gm, "$1\t\t"),
})) {
  test(`a table with ${how}`, async () => {
    const { contests, teams } = await readsAs(text, UNEVEN);
    assert.deepEqual([contests, teams], [ROUNDS, 7]);
  });
}

test("whatever is written as CSV is cut into the same cells", () => {
  const cell = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'a1éà, "\n;'), maxLength: 5 }),
    fc.string({ unit: fc.constantFrom(..."ab12"), maxLength: 13 }),
  );
  const property = fc.property(
    fc.array(fc.array(cell, { minLength: 1 })),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.boolean(),
    (rows, end, closed) => {
      const fields = (row) =>
        row.map((text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text));
      fc.pre(!rows.flat().some((text) => /\n.*\n/s.test(text)));
      const grid = cutDelimited(
        "",
        Buffer.from(rows.map(fields).join(end) + (closed ? end : "")),
        ",",
      );
      const wanted = rows
        .map((row) => row.map((text) => text.trim()))
        .filter((row) => row.some(Boolean));
      assert.deepEqual(
        [range(grid.rows).map((row) => grid.cells(row)), grid.fault],
        [wanted, undefined],
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a quote that is not closed is a fault at its line", async () => {
  await refused(csv(table()).replace("Unit 4", '"Unit 4'), /line 5: a quote opens here/);
  await refused(
    csv(table()).replace("Herons", '"Herons').replace("1729", '1729"'),
    /line 2: a quote opens here/,
  );
});

test("a row longer than the header is a fault, and a shorter one a doubt", async () => {
  await refused(csv(table()).replace("Unit 4", "Unit,4"), /line 5: 6 cells, but the header has 5/);
  const short = PLACES.with(3, PLACES[3].with(6, 0));
  noted(
    await readsAs(csv(table(short)).replace(/,\n/, "\n"), short),
    /shorter than the header, first at line 8/,
  );
});

test("line numbers count the breaks inside quoted cells", () =>
  refused(
    csv(table()).replace("Herons", '"The\nHerons"').replace("Wrens,7", "Wrens,x7"),
    /line 9, column 2 \(Spring\): “x7”/,
  ));

test("quotes that a writer did not double are part of the name, if they leave no doubt", async () => {
  const text = (name) => `Team,A,B,C\n${name},1,1,2\nElm,2,2,1\n`;
  assert.equal((await analysisOf(text('"The "Ash""'))).teamName(0), 'The "Ash"');
  await refused(text('"The "Ash, Oak""'), /line 2: a quoted cell has text after/);
});

test("a quoted cell may hold paragraphs, but not other rows", async () => {
  const text = (name) => `Team,A,B,C\n"${name}",1,1,2\nElm,2,2,1\n`;
  assert.equal((await analysisOf(text("Ash, a, b\n\nc, d, e, f\n\ng, h"))).teamName(1), "Elm");
  await refused(text("Ash,3,3,3\nOak,4,4,4\nYew"), /line 2: a quote opens/);
});
