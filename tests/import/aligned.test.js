import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs, refused } from "../support/analyse.js";
import { files, PLACES, ROUNDS, table, UNEVEN } from "../support/league.js";

const lines = (rows, write) => rows.map(write).join("\n");
const dashed = table(UNEVEN).map((row) => row.map((cell) => cell || "-"));
const right =
  (width) =>
  ([name, ...cells]) =>
    name.padEnd(13) + cells.map((cell) => String(cell).padStart(width)).join("");

for (const [how, text] of Object.entries({
  "right-aligned, with gaps left blank": lines(table(UNEVEN), right(8)),
  "one space apart, with gaps left blank": lines(table(UNEVEN), right(7)),
  "left-aligned, with gaps left blank": lines(table(UNEVEN), (row) =>
    row.map((cell) => String(cell).padEnd(14)).join(""),
  ),
  "under a title and a rule": `League\n\n${lines(dashed, right(8)).replace("\n", `\n${"-".repeat(45)}\n`)}`,
  "with single spaces, also in names": lines(dashed, (row) => row.join(" ")),
  "with a header one cell short": lines(dashed, (row) => row.join(" ")).replace("Team ", ""),
  "with names in quotes": lines(dashed, ([name, ...rest]) => [`"${name}"`, ...rest].join(" ")),
  "as pandas prints it": `${lines(dashed, ([name, ...cells]) => name.replace("Team", "").padEnd(12) + cells.map((cell) => ` ${cell}`.padStart(7)).join("")).replace("\n", "\nteam\n")}\n\n[7 rows x 4 columns]`,
  "with decimal commas": lines(
    table(UNEVEN, (place) => `${9 - place},5`),
    right(8),
  ),
})) {
  test(`a table ${how}`, async () => {
    const { contests, teams } = await readsAs(text, UNEVEN);
    assert.deepEqual([contests, teams], [ROUNDS, 7]);
  });
}

test("headings and names that end in numbers", async () => {
  const rows = table().map(([, ...cells], at) =>
    at ? [`Team ${at}`, ...cells] : ["Team", "Round 1", "Round 2", "Round 3", "Round 4"],
  );
  for (const write of [right(9), (row) => row.join(" ")]) {
    assert.deepEqual((await readsAs(lines(rows, write), PLACES)).contests, rows[0].slice(1));
  }
});

test("numbered lists, and names followed by a score", async () => {
  await readsAs(
    files((rows) => lines(rows, ([place, name]) => `${place}. ${name}`), UNEVEN),
    UNEVEN,
  );
  await readsAs(
    files((rows) => lines(rows, ([place, name]) => `${place}) ${name}`), UNEVEN),
    UNEVEN,
  );
  await readsAs(
    files((rows) => lines(rows, ([place, name]) => `${name} ${100 - place}.5`), UNEVEN),
    UNEVEN,
  );
});

test("a line that lacks a result, where nothing shows which, is a fault", () =>
  refused(
    lines(table(UNEVEN), (row) => row.filter(Boolean).join(" ")),
    /line 8: 4 words.*dash/,
  ));
