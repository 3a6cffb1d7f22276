import assert from "node:assert/strict";
import { test } from "node:test";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import fc from "fast-check";
import { range } from "../../web/base/arrays.ts";
import { ENCODINGS } from "../../web/base/encodings.ts";
import { encodingOf, normalizeEncoding } from "../../web/import/files/encoding.ts";
import {
  analyse,
  analysisOf,
  answering,
  inputsOf,
  job,
  questionsOf,
  readsAs,
  refused,
} from "../support/analyse.js";
import { contestText, csv, zip } from "../support/generate.js";
import { PLACES, table } from "../support/league.js";

/** By trying every byte, and every two. */
function encode(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const spellings = range(0x10000).map((code) => (code < 256 ? [code] : [code >> 8, code & 255]));
  const bytes = new Map(
    spellings.reverse().map((own) => [decoder.decode(Uint8Array.from(own)), own]),
  );
  return Uint8Array.from([...text].flatMap((letter) => bytes.get(letter)));
}

const tableOf = (names) =>
  `Team;A;B;C\n${names.map((name, at) => `${name};${at + 1};${at + 1};${names.length - at}\n`).join("")}`;
const namesIn = async (given, count, options) =>
  range(count).map((await analysisOf(given, options)).teamName);
const patch = (own) => ({ tables: { "*": own } });

test("legacy encodings are found, also among many plain names", async () => {
  for (const [encoding, foreign] of [
    ["windows-1250", ["Łódź Żubry", "Třebíč", "Plzeň Šípy", "Gdańsk Lwy", "Kraków Smoki"]],
    ["windows-1251", ["Иван Петров", "Мария Сидорова", "Спартак Москва"]],
    ["windows-1252", ["Café “Olé”", "Jürgen Müller"]],
    ["gbk", ["清华大学", "北京大学", "复旦大学"]],
    ["shift_jis", ["東京大学", "チームさくら", "山田太郎"]],
    ["euc-kr", ["서울대학교", "김민수", "이지은"]],
  ]) {
    const names = [...range(50).map((at) => `the other team ${at}`), ...foreign];
    assert.deepEqual(await namesIn(encode(tableOf(names), encoding), names.length), names);
  }
});

test("UTF-8 is always found, wherever its first foreign letter stands", () => {
  const word = fc.string({
    unit: fc.oneof(
      fc.constantFrom(..."the and,\n1"),
      fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
    ),
    maxLength: 8,
  });
  const property = fc.property(
    fc.constantFrom(0, 65_535),
    word,
    fc.constantFrom(1, 2, 900),
    (plain, text, times) => {
      assert.equal(encodingOf(Buffer.from(" the".repeat(plain / 4) + text.repeat(times))), "utf-8");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("UTF-16 is read by its mark, and without one the refusal offers it", async () => {
  const text = csv(table());
  await readsAs(Buffer.from(`\ufeff${text}`, "utf16le"), PLACES);
  for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    const { details } = await refused(bytes, /UTF-16 text without a byte order mark/);
    await readsAs(bytes, PLACES, details.remedies[0].change);
  }
});

test("any standard label is taken, and another is a fault of its file", async () => {
  const names = ["Ёж", "Уж"];
  assert.deepEqual(
    await namesIn(encode(tableOf(names), "ibm866"), 2, patch({ encoding: "CP866" })),
    names,
  );
  const { details } = await refused(
    csv(table()),
    /no encoding “klingon”/,
    patch({ encoding: "klingon" }),
  );
  assert.equal(details.place.table, "data");
  for (const [label] of ENCODINGS) assert.equal(normalizeEncoding(label), label);
});

test("a name that a guess spells as no other file does is asked about, with the encoding that fits", async () => {
  const text = "Team,A,B\nWąsik,1,3\nAsh,2,1\nElm,3,2\nYew,4,4\n";
  const other = encode(text.replace("A,B", "C,D"), "windows-1250");
  const given = { "a.csv": text, "b.csv": other };
  const options = await answering(given, [[/Which encoding is b.csv in/, /windows-1250: “Wąsik”/]]);
  assert.equal((await analyse(given, options)).teams, 4);
  assert.equal(
    (await analyse(given, { guess: true })).teams,
    (await analyse(given, options)).teams,
  );
  assert.deepEqual(await questionsOf({ ...given, "a.csv": text.replace("Wąsik", "Zoë") }), []);
});

test("the question of an encoding is still there when the cells come from the cache", async () => {
  const text = "|Team|A|B|\n|-|-|-|\n|Wąsik|1|3|\n|Ash|2|1|\n|Elm|3|2|\n|Yew|4|4|\n";
  const inputs = inputsOf({
    "a.md": text,
    "b.md": encode(text.replace("A|B", "C|D"), "windows-1250"),
  });
  const own = { ...job, cache: new WeakMap() };
  for (const _ of [1, 2])
    await assert.rejects(analysisOf(inputs, {}, own), /Which encoding is b.md/);
});

test("a new line mends a file within a zip, in any encoding", async () => {
  const good = csv(table()).replace("Herons", "Hérons");
  const line = good.split("\n")[2];
  for (const [bad, cause] of [
    [`"${line}`, /line 3: a quote opens/],
    [`${line},4`, /line 3/],
  ]) {
    const given = { "all.zip": zip({ "a.csv": encode(good.replace(line, bad), "windows-1252") }) };
    await refused(given, cause);
    await readsAs(given, PLACES, { tables: { "all/a.csv": { lines: { 3: line } } } });
  }
});

test("a new line counts in the contest format, whether or not the old one was sound", async () => {
  const lines = contestText(PLACES).split("\n");
  for (const old of ["1 2 three", lines[2]])
    await readsAs(lines.with(1, old).join("\n"), PLACES, patch({ lines: { 2: lines[1] } }));
});

test("an edited cell mends its stray quote, and the next one shows", async () => {
  const [, [first], [second]] = table();
  const text = csv(table()).replace(first, `"${first}"x`).replace(second, `"${second}"x`);
  await refused(text, /line 3: a quoted cell/, patch({ cells: { A2: first } }));
  await readsAs(text, PLACES, patch({ cells: { A2: first, A3: second } }));
});
