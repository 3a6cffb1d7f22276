import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import { range } from "../../web/base/arrays.ts";
import { noted, readsAs, refused } from "../support/analyse.js";
import { workbook } from "../support/generate.js";
import { finishers, PLACES, ROUNDS, table, UNEVEN } from "../support/league.js";
import { cellsOf, partsOf } from "../support/source.js";

const sheets = Object.fromEntries(
  finishers(UNEVEN).map((rows, at) => [
    ROUNDS[at],
    [["Rank", "Team"], ...rows.map((row) => row.slice(0, 2))],
  ]),
);

test("a wide sheet, beside an empty one, notes and a hidden one", async () => {
  const book = workbook({
    Results: table(UNEVEN),
    Empty: [],
    Remarks: [['Kept by the league, r="0.9"'], ["Checked in May"]],
    ".old": table(),
  });
  const result = await readsAs(book, UNEVEN);
  noted(result, /Remarks\]: it shares no team/);
  noted(result, /hidden sheet/);
});

test("a sheet for each contest, beside the overall standings", async () => {
  const result = await readsAs(workbook({ Overall: sheets.Spring, ...sheets }), UNEVEN);
  assert.deepEqual(result.contests, ROUNDS);
  noted(result, /Overall.*summary/);
});

test("times one millisecond apart do not tie, and lower is better", async () => {
  const time = (place) => ({ attributes: 's="1"', xml: `<v>${(96_230 + place) / 86_400_000}</v>` });
  await readsAs(
    workbook({ Laps: table(PLACES, (place, contest) => (contest < 2 ? time(place) : place)) }),
    PLACES,
    { guess: true },
  );
});

test("numbers that Excel shows as equal tie", () => {
  let noise = 0;
  return readsAs(
    workbook({ Scores: table(UNEVEN, (place) => 9.3 - place + (noise++ % 3) * 2 ** -50) }),
    UNEVEN,
  );
});

test("an error or a formula without a value is a fault at its cell, not an absence", async () => {
  const withCell = (cell) =>
    workbook({
      Results: table(PLACES, (place, contest) => (place === 5 && contest === 1 ? cell : place)),
    });
  await refused(
    withCell({ attributes: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" }),
    /cell C4 \(Summer\): “#DIV\/0!”/,
  );
  await refused(withCell({ xml: "<f>2+3</f><v></v>" }), /cell C4.*UNCALCULATED/);
  await readsAs(withCell({ xml: "<f>2+3</f><v>5</v>" }), PLACES);
});

test("a damaged workbook, and other zip files", async () => {
  await refused(workbook({ Results: table() }).subarray(0, 400), /damaged/);
  await refused(zipSync({ "[Content_Types].xml": new Uint8Array(9) }), /no workbook/);
});

const SHEET = "xl/worksheets/sheet0.xml";
const cellsIn = async (book) => cellsOf((await partsOf("xlsx", { book }))[0]);
const edited = (rows, path, change, options) =>
  workbook(
    { Results: rows },
    { ...options, edit: (parts) => ({ ...parts, [path]: change(parts[path]) }) },
  );

test("shared and inline strings, across the pieces of a long sheet", async () => {
  const rows = range(3000).map((at) => [`Ёж & 🐦 <${at}>`, String(at)]);
  for (const inline of [false, true])
    assert.deepEqual(
      await cellsIn(workbook({ Results: rows }, { inline, level: Number(inline) })),
      rows,
    );
});

test("runs of rich text are joined, without the phonetic guide", async () => {
  const rich = "<r><t>As</t></r><r><t>h_x0041_</t></r><rPh><t>asshu</t></rPh>";
  for (const inline of [false, true]) {
    const path = inline ? SHEET : "xl/sharedStrings.xml";
    assert.deepEqual(
      await cellsIn(edited([["x"]], path, (xml) => xml.replace("<t>x</t>", rich), { inline })),
      [["AshA"]],
    );
  }
});

test("cells without references, prefixed tags, UTF-16, and parts at other paths", async () => {
  const changes = [
    (xml) => xml.replace(/ r="\w+"/g, ""),
    (xml) => xml.replace(/<(\/?)/g, "<$1x:"),
    (xml) => Buffer.from(`\ufeff${xml}`, "utf16le"),
  ];
  for (const change of changes) await readsAs(edited(table(), SHEET, change), PLACES);
  const move = (text) =>
    text.replace("xl/workbook", "xl/main").replace("_rels/workbook", "_rels/main");
  const edit = ({ [SHEET]: sheet, ...parts }) => ({
    ...Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [
        move(path),
        move(xml).replace("worksheets/sheet0", "../Data/one"),
      ]),
    ),
    "data/one.xml": sheet,
  });
  await readsAs(workbook({ Results: table() }, { edit }), PLACES);
});

test("a number is shown by its format", async () => {
  const cases = [
    ["m:ss.00", 96.5 / 86_400, "0:01:36.500"],
    ["[mm]", 1.5, "36:00:00.000"],
    ["[$-409]h:mm AM/PM", 0.5, "12:00:00.000"],
    ["d hh:mm", 1.25, "30:00:00.000"],
    ["dd/mm/yyyy hh:mm", 45_413.5, "2024-05-01 12:00:00"],
    ["mmm", 45_413, "2024-05-01"],
    ['0.0 "days"', 2.5, "2.5"],
    ["[Red]0.00E+00;General", 2.5, "2.5"],
    ["0.0\\s", 2.5, "2.5"],
    ["0%", 0.07, "7%"],
  ];
  const cells = cases.map(([, value], at) => ({
    attributes: `s="${at + 2}"`,
    xml: `<v>${value}</v>`,
  }));
  const formats = cases.map(([code]) => code);
  assert.deepEqual(await cellsIn(workbook({ Results: [cells] }, { formats })), [
    cases.map(([, , shown]) => shown),
  ]);
  const from1904 = (xml) => xml.replace("<sheets>", '<workbookPr date1904="1"/><sheets>');
  assert.equal(
    (await cellsIn(edited([cells], "xl/workbook.xml", from1904, { formats })))[0][5],
    "2028-05-02",
  );
});

test("ISO times", async () => {
  const written = [
    "00:25:20",
    "1899-12-31T00:25:20.5",
    "PT25M20S",
    "2024-05-01T10:00:05Z",
    "2024-05-01",
  ];
  const cells = written.map((text) => ({ attributes: 't="d"', xml: `<v>${text}</v>` }));
  assert.deepEqual(await cellsIn(workbook({ Results: [cells] })), [
    ["0:25:20.000", "0:25:20.500", "0:25:20.000", "2024-05-01 10:00:05", "2024-05-01"],
  ]);
});

test("a result merged down belongs to each row, also from a hidden one", async () => {
  const rows = [["Title"], [], ["a", 1], ["b", 2], ["c"], ["d"], ["e", 5]];
  const merges =
    '</sheetData><mergeCells><mergeCell ref="B4:B6"/><mergeCell ref="A1:B2"/></mergeCells>';
  const book = edited(rows, SHEET, (xml) =>
    xml.replace("</sheetData>", merges).replace('r="4"', 'r="4" hidden="1"'),
  );
  assert.deepEqual((await cellsIn(book)).map(String), ["Title,", "a,1", "c,2", "d,2", "e,5"]);
});

test("a remark beside the last row does not make that row too long", () => {
  const rows = table();
  rows.at(-1).push("", "joined late");
  return readsAs(workbook({ Results: rows }), PLACES);
});

test("a sheet that unpacks to too much, or has a text without end", async () => {
  const bytes = Buffer.from(workbook({ Results: table() }));
  bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf(SHEET) - 22);
  await refused(bytes, /sheets that unpack to 1024\.0 MiB.*512 MiB/);
  await refused(
    edited(table(), SHEET, () => `<a>${" ".repeat(2 ** 25)}`, { level: 0 }),
    /characters between two tags/,
  );
});

test("one long string in many cells counts each time", () => {
  const edit = (xml) => xml.replace("<t>x", `<t>${" ".repeat(2 ** 22)}`);
  return refused(
    edited([range(70).fill("x")], "xl/sharedStrings.xml", edit),
    /text of the workbook's cells.*256 MiB/,
  );
});

for (const [writer, doubles] of [
  ["openpyxl", Array(3).fill("#UNCALCULATED")],
  ["libreoffice", [2, 0, 8]],
]) {
  test(`a workbook that ${writer} wrote`, async () => {
    const book = readFileSync(new URL(`workbooks/${writer}.xlsx`, import.meta.url));
    const [part, ...others] = await partsOf("xlsx", { book });
    assert.deepEqual(cellsOf(part).map(String), [
      "Team,Place,Lap,Total,Share,Finish,Day,,Double",
      `Crème & <Co>,1,0:01:36.250,25:00:00.000,7%,2024-05-01 10:00:05,2024-05-01,,${doubles[0]}`,
      `Blue Jays,1,0:01:37.250,25:01:00.000,14%,2024-05-01 10:00:06,2024-05-02,,${doubles[1]}`,
      `Wrens 🐦,4,0:01:39.250,25:03:00.000,28%,2024-05-01 10:00:08,2024-05-04,,${doubles[2]}`,
    ]);
    assert.deepEqual(others, []);
    assert.match(part.notes[0].text, /1 hidden row \(4\) and 1 hidden column \(H\)/);
  });
}
