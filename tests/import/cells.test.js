import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { FORM, parseCell } from "../../web/import/grid/cells.ts";
import { Grid } from "../../web/import/grid/grid.ts";
import { Strip } from "../../web/import/grid/strip.ts";
import { analyse, noted, readsAs, refused } from "../support/analyse.js";
import { csv } from "../support/generate.js";
import { PLACES, table, UNEVEN } from "../support/league.js";

test("what a cell is worth", () => {
  for (const [value, cells] of [
    [8.5, ["8½", "8 ½"]],
    [0.5, ["½"]],
    [
      3,
      [
        "3",
        "03",
        "T3",
        "T-3",
        "3=",
        "=3",
        "3.",
        "3rd",
        "3-4",
        "3–5",
        "#3",
        "3.0",
        "3e0",
        "+3",
        "3 %",
        "3/7",
        ...[
          "(3.0)",
          "(3.0 DNC)",
          "3.0 OOD",
          "3†",
          "3*",
          "3±0.06",
          "3.0 +/- 0.1",
          "3 pts",
          "3[a]",
          "3P",
          "3.0 (0.4)",
          "$3.0 \\pm 0.4$",
          "[3/DNF]",
          "3.0 s",
          "3.0s",
        ],
      ],
    ],
    [-1.5, ["-1.5", "−1,5"]],
    [
      1234567.5,
      [
        "1,234,567.5",
        "1.234.567,5",
        "1 234 567,5",
        "1\u202f234\u202f567.5",
        "1'234'567.5",
        "12,34,567.5",
      ],
    ],
    [5636.736, ["1:33:56.736", "93:56,736"]],
    [Infinity, ["DNF", "Ret", "dsq", "DQ", "NC", "R", "D", "EX", "OTL", "MP", "Ret†"]],
    [
      Number.NaN,
      ["", "DNS", "WD", "DNQ", "DNPQ", "DNP", "DNC", "W", "-", "—", "NA", "N/A", "NaN", "\\N"],
    ],
    [
      undefined,
      [
        "1O",
        "4-3",
        "2024-01-05",
        "5.1.2024",
        "1/2/2024",
        "0x10",
        "Infinity",
        "1e999",
        "3 4",
        "12 apples",
        "100m",
        "?",
        "1,2,3",
      ],
    ],
  ]) {
    for (const cell of cells) assert.equal(parseCell(cell)?.value, value, cell);
  }
});

test("DNF ties for last whichever way is better", async () => {
  const places = PLACES.map((own) => own.map((place) => Math.min(place, 6)));
  await readsAs(
    csv(
      table(places, (place, contest) => (place === 6 ? "DNF" : contest % 2 ? place : 90.5 - place)),
    ),
    places,
  );
});

test("1,234 is thousands or a decimal, as its column and its table show", async () => {
  const points = [0, 2500, 1200, 1001, 999, 870, 500, 120];
  await readsAs(csv(table(PLACES, (place) => points[place].toLocaleString("en"))), PLACES);
  await readsAs(
    csv(
      table(PLACES, (place) => points[place].toLocaleString("de")),
      ";",
    ),
    PLACES,
  );
  const small = ["", "4", "3,125", "3", "2,5", "1,875", "1", "0,5"];
  await readsAs(
    csv(
      table(PLACES, (place) => small[place]),
      "\t",
    ),
    PLACES,
  );
});

test("where nothing shows which, it is a doubt, and a setting decides", async () => {
  const cells = ["", "3.000", "2.000", "1.000", "90", "80", "70", "60"];
  const text = csv(table(PLACES, (place) => cells[place]));
  noted(
    await analyse(text),
    /1\.234 were read as decimals\. But the other reading changes the order/,
  );
  await readsAs(text, PLACES, { tables: { "*": { decimal: "comma" } } });
});

test("decimals that agree to 12 digits tie, and whole numbers never do", async () => {
  let slip = 0;
  await readsAs(
    csv(table(UNEVEN, (place) => `0.${9 - place}9634146341${[46341, 46342, 463417][slip++ % 3]}`)),
    UNEVEN,
  );
  await readsAs(csv(table(PLACES, (place) => 9e14 - place)), PLACES);
});

test("the bytes are read as parseCell reads their text", () => {
  const cell = fc.oneof(
    fc.stringMatching(/^-?\d{0,18}\.?\d{0,5}$/),
    fc.stringMatching(/^[-.\d:,e]{0,6}$/),
  );
  const property = fc.property(fc.array(cell), (cells) => {
    const grid = new Grid("");
    grid.add(["x", ...cells], 1);
    const { values, forms } = new Strip(grid, cells.length, (at) => grid.at(0, at + 1)).numbers();
    for (const [at, text] of cells.entries()) {
      const { value = Number.NaN, form = FORM.text } = parseCell(text) ?? {};
      assert.equal(forms[at], form, text);
      assert.ok(Object.is(values[at], value) || Math.abs(values[at] / value - 1) < 1e-15, text);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("of two numbers the first counts, with a note", async () => {
  noted(
    await readsAs(csv(table(PLACES, (place) => `${90 - place}.5/${place}`)), PLACES),
    /Spring has cells with two numbers/,
  );
});

test("mixtures that have no safe reading are faults", async () => {
  await refused(
    csv(table(PLACES, (place) => (place === 1 ? "900 ms" : `${place}.5 s`))),
    /line 3, column 2.*another unit/,
  );
  await refused(
    csv(table(PLACES, (place) => (place === 1 ? "1:30:00" : `+${place}.5`))),
    /line 3, column 2.*is a gap/,
  );
  await refused(
    csv(table(PLACES, (place) => (place === 2 ? "0.8" : `${90 - place}%`))),
    /line 3, column 2.*fraction or a percentage/,
  );
});
