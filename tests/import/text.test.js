import assert from "node:assert/strict";
import { test } from "node:test";
import { isHidden, naturalOrder } from "../../web/import/files/folders.ts";
import { decode } from "../../web/import/files/text.ts";
import { refused } from "../support/analyse.js";

const bytes = (text) => Buffer.from(text, "latin1");

test("encodings", () => {
  const text = "Место;Команда\n1;Ёж\n";
  for (const [given, encoding, wanted = text] of [
    [Buffer.from(text), "utf-8"],
    [Buffer.from(`\ufeff${text}`), "utf-8"],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "utf-16le"],
    [Buffer.from(text, "utf16le"), "utf-16le"],
    [Buffer.from(text, "utf16le").swap16(), "utf-16be"],
    [bytes("1;\xa8\xe6"), "windows-1251", "1;Ёж"],
    [bytes("Caf\xe9 \x93\x8akoda\x94 \x80"), "windows-1252", "Café “Škoda” €"],
  ]) {
    assert.deepEqual(decode(given), { text: wanted, encoding });
  }
  assert.equal(decode(bytes("\xe9"), "windows-1251").text, "й");
});

test("files that cannot be read say what they are, and how to save them", async () => {
  await refused(bytes("%PDF-1.7\n"), /PDF.*Copy the table/);
  await refused(bytes("\xd0\xcf\x11\xe0\xa1\xb1"), /\.xls\).*Save it as \.xlsx/);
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
