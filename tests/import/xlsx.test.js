import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { noted, readsAs, refused } from "../support/analyse.js";
import { workbook } from "../support/generate.js";
import { finishers, PLACES, ROUNDS, table, UNEVEN } from "../support/league.js";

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
  await refused(zipSync({ "[Content_Types].xml": new Uint8Array(9) }), /no \.xlsx workbook/);
  await refused(
    zipSync(
      { mimetype: Buffer.from("application/vnd.oasis.opendocument.spreadsheet") },
      { level: 0 },
    ),
    /\.ods.*Save it as/,
  );
});
