import assert from "node:assert/strict";
import { test } from "node:test";
import { isHidden, naturalOrder } from "../../web/import/files/folders.ts";
import { refused } from "../support/analyse.js";
import { zip } from "../support/generate.js";

const bytes = (text) => Buffer.from(text, "latin1");

test("files that cannot be read say what they are, and how to save them", async () => {
  await refused(bytes("%PDF-1.7\n"), /PDF.*Copy the table/);
  await refused(zip({ "[Content_Types].xml": "", "word/document.xml": "" }), /Word document/);
  await refused(zip({ "[Content_Types].xml": "", "ppt/slides/1.xml": "" }), /PowerPoint/);
  await refused(zip({ mimetype: "application/vnd.oasis.opendocument.text" }, 0), /no spreadsheet/);
  await refused({ "a.cpp": "int main() {\n  return 0;\n}\n" }, /this is source code/);
  await refused("#include <cstdio>\nint n;\n", /this is source code/);
  await refused({ "a.yml": "teams:\n  - name: Ash\n    place: 1\n" }, /this is YAML/);
  await refused({ "a.ipynb": '{"cells": [{"cell_type": "code"}]}' }, /Jupyter notebook/);
  await refused(bytes("\xff\xd8\xff\xe0"), /JPEG picture/);
  await refused(bytes("\x1f\x8b\x08"), /Unpack/);
  await refused(bytes("\x7fELF\x02\x01"), /binary file/);
});

test("a folder's order, and what in it is hidden", () => {
  const names = ["day.csv", "day1.csv", "Day2.csv", "day2b.csv", "day10.csv"];
  assert.deepEqual(names.toReversed().sort(naturalOrder), names);
  assert.deepEqual(
    [".DS_Store", "~$book.xlsx", "Thumbs.db", "a.csv~", "a.csv"].filter((name) => !isHidden(name)),
    ["a.csv"],
  );
});
