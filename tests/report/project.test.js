import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { randomContests } from "../../web/report/examples.ts";
import { readLink, readProject, writeLink, writeProject } from "../../web/report/project.ts";
import { analyse, inputsOf, refused } from "../support/analyse.js";
import { csv, workbook } from "../support/generate.js";
import { table } from "../support/league.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const linkTo = (bytes) => `project=${bytes.toString("base64url")}`;

const PROJECT = {
  inputs: inputsOf({
    "a.xlsx": workbook({ Results: table() }),
    "b.csv": `\ufeff${csv(table())}\r\n`,
    "c.txt": Buffer.from([0xe9, 10]),
  }),
  options: { size: 2, skip: ["c.txt"], tables: { "b.csv": { shape: "wide" } } },
};

test("a file and a link give back every byte and setting", async () => {
  assert.deepEqual(readProject(inputsOf(writeProject(PROJECT))[0]), PROJECT);
  assert.deepEqual(await readLink(await writeLink(PROJECT)), PROJECT);
});

test("a project is analysed as its files and settings are, and further settings go on top", async () => {
  assert.deepEqual(
    await analyse(writeProject(PROJECT)),
    await analyse(PROJECT.inputs, PROJECT.options),
  );
  assert.equal((await analyse(writeProject(PROJECT), { size: 4 })).best.length, 4);
});

test("the file and the link saved in format version 1 open to the result that they had", async () => {
  const { contests, cups, resampling } = JSON.parse(fixture("version-1.result.json"));
  const linked = await readLink(fixture("version-1.link.txt").toString().trim().split("#")[1]);
  for (const result of [
    await analyse(fixture("version-1.supercup.json")),
    await analyse(linked.inputs, linked.options),
  ]) {
    assert.deepEqual(
      [result.contests, result.cups, result.resampling.cups],
      [contests, cups, resampling.cups],
    );
  }
});

test("a damaged or newer file gets a clear message", async () => {
  const saved = writeProject(PROJECT);
  await refused(saved.slice(0, 300), /damaged or cut short/);
  await refused(
    saved.replace('"version": 2', '"version": 3'),
    /format version 3, from a newer Supercup/,
  );
  await refused(saved.replace('"size": 2', '"size": "two"'), /damaged.*size must be/);
  await refused(saved.replace('"base64": "', '"base64": "*'), /damaged/);
  await refused({ "x.supercup.json": "[]" }, /damaged/);
  await refused({ a: saved, b: saved }, /both projects/);
});

test("a link that is damaged, newer, too long or unpacks to too much gets one too", async () => {
  const link = await writeLink(PROJECT);
  for (const damaged of [
    link.slice(0, -9),
    link.replace(/(?<=.{60})./, (char) => (char === "A" ? "B" : "A")),
    "project=",
    "project=%",
  ]) {
    await assert.rejects(readLink(damaged), /link is damaged/);
  }
  await assert.rejects(
    readLink(linkTo(gzipSync('{"format":"supercup-project","version":7}'))),
    /newer Supercup/,
  );
  await assert.rejects(
    writeLink({ inputs: randomContests(5000), options: {} }),
    /too large for a link/,
  );
  const bomb = gzipSync(Buffer.alloc(300 * 2 ** 20));
  await assert.rejects(readLink(linkTo(bomb)), /unpacks to 300\.0 MiB.*256 MiB/);
  await assert.rejects(
    readLink(linkTo(Buffer.concat([bomb, gzipSync("")]))),
    /unpacks to at least/,
  );
});
