import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs, refused } from "../support/analyse.js";
import { finishers, ROUNDS, table, UNEVEN } from "../support/league.js";
import { cellsOf, partsOf } from "../support/source.js";

const [HEADINGS, ...ROWS] = table(UNEVEN);
const fields = (row, write) =>
  row.map((cell, at) => (cell === "" ? "" : write(HEADINGS[at], cell))).join("");
const rowsIn = async (file) => cellsOf((await partsOf("xml", { file }))[0]).map(String);

test("records with children or attributes, at any depth", async () => {
  const children = ROWS.map(
    (row) => `<row>${fields(row, (key, cell) => `\n<${key}>${cell}</${key}>`)}</row>`,
  );
  const attributes = ROWS.map((row) => `<tr ${fields(row, (key, cell) => `${key}="${cell}" `)}/>`);
  for (const text of [
    `<table>${children.join("")}</table>`,
    `<?xml version="1.0"?><league xmlns="urn:x"><title>May</title><all>${attributes.join("")}</all></league>`,
  ])
    assert.deepEqual((await readsAs(text, UNEVEN)).contests, ROUNDS);
});

test("results within their contests", () => {
  const rounds = finishers(UNEVEN).map(
    (rows, at) =>
      `<round round="${ROUNDS[at]}">${rows.map(([place, team]) => `<team place="${place}">${team}</team>`).join("")}</round>`,
  );
  return readsAs(`<season>${rounds.join("")}</season>`, UNEVEN);
});

test("a child that repeats anywhere is a list everywhere; beside a place, a list is a detail", async () => {
  assert.deepEqual(
    await rowsIn(
      '<all><t n="x &amp; y"><s r="1">5</s><s r="2">6</s></t><t n="z"><s r="1"><![CDATA[7]]></s></t></all>',
    ),
    ["n,r,s", "x & y,1,5", "x & y,2,6", "z,1,7"],
  );
  const runner =
    '<p><result><time unit="s">9</time><position>1</position><split at="1"/><split at="2"/></result></p>';
  assert.deepEqual(await rowsIn(`<all>${runner}${runner}</all>`), [
    "result.time.unit,result.time,result.position",
    "s,9,1",
    "s,9,1",
  ]);
});

test("faults", async () => {
  await refused("<config><port>1</port></config>", /XML that opens with “config”, and has no list/);
  await refused(
    '<?xml version="1.0"?>\n<all><b n="1"/>\n<b></c></all>',
    /line 3: the XML is damaged/,
  );
  await refused(
    '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>',
    /Excel 2003/,
  );
});
