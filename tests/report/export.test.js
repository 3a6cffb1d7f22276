import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { csvPieces, jsonPieces } from "../../web/report/export.ts";
import { toResult } from "../../web/report/result.ts";
import { analysisOf } from "../support/analyse.js";
import { contestText, strictPlaces } from "../support/generate.js";

test("the JSON, in however many pieces, is the library's result", async () => {
  const analysis = await analysisOf(contestText(strictPlaces(9, 50)));
  const pieces = [...jsonPieces(analysis)];
  assert.ok(pieces.length > 3);
  assert.equal(pieces.join(""), `${JSON.stringify(toResult(analysis))}\n`);
});

test("the CSV opens in Excel, and names that start like formulas stay text", async () => {
  const analysis = await analysisOf("3\n1 2 3\n2 1 3\n1 3 2\n3 2 1\n1 2 3\n3 1 2\n", { size: 6 });
  analysis.contests = ["=2+3", "@a\n=b", '-1;+"x"', "\tz", "é, ü", " =1"];
  const text = [...csvPieces(analysis)].join("");
  assert.match(text, /^\ufeffrank,contest 1,.*,boredom,pairs,share,thin\r\n/);
  assert.deepEqual(Papa.parse(text).data[1], [
    "1",
    "'=2+3",
    "'@a\n'=b",
    "'-1;'+\"x\"",
    "'\tz",
    "é, ü",
    "' =1",
    "0",
    "3",
    "0.000000000",
    "no",
  ]);
});
