// Folders and zip files, and what lies in them beside the results.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { readPaths } from "../../web/node/paths.ts";
import { noted, readsAs, refused } from "../support/analyse.js";
import { csv, workbook, zip } from "../support/generate.js";
import { files, ROUNDS, table, UNEVEN } from "../support/league.js";

const DAYS = files(
  (rows) => csv([["Rank", "Team"], ...rows.map((row) => row.slice(0, 2))]),
  UNEVEN,
);
const NUMBERED = Object.fromEntries(
  Object.values(DAYS)
    .map((text, at) => [`day${8 + at}.csv`, text])
    .reverse(),
);
const within = (folder, given) =>
  Object.fromEntries(
    Object.entries(given).map(([name, content]) => [`${folder}/${name}`, content]),
  );
const LOGO = Buffer.from("\x89PNG\r\n", "latin1");

test("a zip file is a folder, in natural order and without hidden files", async () => {
  const packed = zip({
    ...within("camp", NUMBERED),
    "camp/": "",
    "__MACOSX/camp/._day8.csv": "\0",
  });
  assert.deepEqual((await readsAs({ "camp.zip": packed }, UNEVEN)).contests, [
    "day8",
    "day9",
    "day10",
    "day11",
  ]);
  await readsAs(
    zip({ "inner.zip": zip({ "book.xlsx": workbook({ Results: table(UNEVEN) }) }, 0) }),
    UNEVEN,
  );
});

test("a zip file beside its own files counts once", async () =>
  noted(await readsAs(within("camp", { ...DAYS, "all.zip": zip(DAYS) }), UNEVEN), /all\.zip/));

test("zip files that cannot be opened, or pass a limit", async () => {
  const changed = (change) => {
    const bytes = Buffer.from(zip(DAYS, 0));
    change(bytes, bytes.indexOf("PK\x01\x02"));
    return { "camp.zip": bytes };
  };
  await refused(
    changed((bytes) => bytes.write("7", bytes.indexOf("1,Herons"))),
    /Spring\.csv fails its checksum/,
  );
  await refused(
    changed((bytes, at) => bytes.writeUInt16LE(1, at + 8)),
    /has a password/,
  );
  await refused(
    changed((bytes, at) => bytes.writeUInt16LE(14, at + 10)),
    /other than Deflate/,
  );
  await refused(
    changed((bytes, at) => bytes.writeUInt32LE(9, at + 24)),
    /more than its stated size/,
  );
  await refused(
    changed((bytes, at) => bytes.writeUInt32LE(2 ** 29, at + 24)),
    /unpacks to 512\.0 MiB.*256 MiB/,
  );
  await refused(zip(Object.fromEntries(range(4001).map((at) => [`f${at}`, ""])), 0), /4,001 files/);
  await refused(zip({}), /holds no files/);
  await refused(
    range(4).reduce((inner) => zip({ "a.zip": inner }), "x"),
    /deep within others/,
  );
});

test("in a folder, what is plainly no result is passed over", async () => {
  const strays = {
    "README.md": "# Camp\nAsh\nElm\n",
    "logo.png": LOGO,
    "site.css": "a{}",
    DONE: "",
  };
  const result = await readsAs(within("camp", { ...DAYS, ...strays }), UNEVEN);
  assert.deepEqual(result.contests, ROUNDS);
  noted(result, /logo\.png/);
});

test("a readme that holds a round is read on request", () => {
  const { "Winter.csv": last, ...others } = DAYS;
  return readsAs(within("camp", { ...others, "README.md": last }), UNEVEN, { use: ["README.md"] });
});

test("what may be a round is not passed over, nor a file that was picked out", async () => {
  await refused(within("camp", { ...DAYS, "Final.pdf": "%PDF-1.4" }), /Final\.pdf: this is a PDF/);
  await refused(within("camp", { ...DAYS, "Final.csv": "" }), /Final\.csv.*empty/);
  await refused({ ...DAYS, "Final.png": LOGO }, /PNG picture/);
  await refused({ "camp/Final.png": LOGO }, /PNG picture/);
});

test("folders that link to each other are read once, and a broken link is passed over", async (context) => {
  const top = mkdtempSync(join(tmpdir(), "supercup-"));
  context.after(() => rmSync(top, { recursive: true }));
  const folders = range(12).map((at) => join(top, at < 3 ? "camp" : "elsewhere", `part${at}`));
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true });
    for (const [at, other] of [...folders, top].entries())
      symlinkSync(other, join(folder, `link${at}`));
  }
  for (const [at, [name, text]] of Object.entries(DAYS).entries())
    writeFileSync(join(folders[at], name), text);
  symlinkSync(join(top, "gone"), join(top, "camp", "old.csv"));
  const inputs = await readPaths([join(top, "camp")]);
  const names = inputs.map(({ name }) => name);
  assert.deepEqual([names.length, names.at(-1)], [5, "camp/part2/Autumn.csv"]);
  const inOrder = (input) => ROUNDS.findIndex((round) => input.name.includes(round));
  noted(
    await readsAs(
      inputs.sort((a, b) => inOrder(a) - inOrder(b)),
      UNEVEN,
    ),
    /old\.csv \(a broken link\)/,
  );
});
