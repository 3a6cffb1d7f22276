import assert from "node:assert/strict";
import { test } from "node:test";
import { AS_READ, questionsOf, readingOf } from "../support/analyse.js";
import { CORPUS } from "./corpus.js";

/** A reading's recipe, with headings and names in place of numbers. */
function inWords({
  recipe,
  tables: [
    {
      layout: { headings },
    },
  ],
  teams,
}) {
  const [{ format, cut }] = recipe.files;
  const [{ layout, rows }] = recipe.tables;
  const contests = recipe.tables.flatMap((table) => table.contests);
  const those = (test) => contests.filter(test).map(({ name }) => name);
  const named = (columns) => columns.map((column) => headings[column]);
  return {
    format,
    separator: cut?.separator,
    shape: layout.shape,
    passed: rows.passed,
    names: named(layout.names),
    contest: named(layout.contest),
    results: named(layout.results[0] ?? []),
    status: named(layout.status),
    teams,
    contests: those(({ used }) => used),
    leftOut: those(({ leftOut }) => leftOut),
    lower: those(({ scales }) => scales?.[0].better === "lower"),
    tieBreak: contests[0].scales?.[1]?.better,
    zero: those(({ scales }) => scales?.[0].zeroIsAbsent),
  };
}

for (const [kind, { files, recipe, asks, doubt }] of Object.entries(CORPUS)) {
  test(kind, async () => {
    const texts = Object.fromEntries(
      [files].flat().map((text, at) => [`day${at + 1}`, text.replaceAll("/", "\n")]),
    );
    const asked = (await questionsOf(texts)).map(({ text }) => text);
    assert.match(asked.join("\n"), asks ?? /^$/);
    const reading = await readingOf(texts, { ...AS_READ, guess: asks !== undefined });
    const got = inWords(reading);
    assert.deepEqual(got, { ...got, ...recipe });
    const doubts = reading.notes.filter((note) => note.doubt).map(({ text }) => text);
    assert.match(doubts.join("\n"), doubt ?? /^$/);
  });
}

test("a project of format version 1 keeps the contests that its release used", async () => {
  for (const [kind, contest] of [
    ["each day's score after its problems", "Day 1 Score"],
    ["a size among the tasks of a long table", "Params"],
  ]) {
    const text = CORPUS[kind].files.replaceAll("/", "\n");
    const { contests } = inWords(await readingOf({ text }, { ...AS_READ, readAs: 1 }));
    assert.ok(contests.includes(contest), `${kind}: ${contests}`);
  }
});
