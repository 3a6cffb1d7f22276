// Shuffling rows, renaming teams or changing the format never changes a score.
import { test } from "node:test";
import fc from "fast-check";
import { seeded } from "../../web/base/random.ts";
import { readsAs } from "../support/analyse.js";
import { csv, htmlTable, unevenPlaces, wideRows, workbook } from "../support/generate.js";

/** Any text, kept apart from the other names by its number. */
const name = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 8 }),
  fc.constantFrom("<img src=x>", "=2+3", "NA", "DNF", '"a", b;', "1", "Total"),
);

const cases = fc
  .record({
    teams: fc.integer({ min: 8, max: 25 }),
    contests: fc.integer({ min: 3, max: 6 }),
    seed: fc.nat(),
    names: fc.array(name, { minLength: 25, maxLength: 25 }),
  })
  .map(({ teams, contests, seed, names }) => {
    const places = unevenPlaces(teams, contests, { distinct: 3 * teams, absent: 8, seed });
    const [head, ...body] = wideRows(places, (team) => `${names[team]} x${team}y`);
    return { places, head, body: seeded(seed).shuffle(body) };
  });

const results = ({ head, body }, at) =>
  body
    .filter((row) => row[at + 1])
    .map((row) => ({ contest: head[at + 1], team: row[0], place: row[at + 1] }));
const each = (given, write) => given.places.map((_, at) => write(results(given, at), at));
const perFile = (given, write) =>
  Object.fromEntries(each(given, (rows, at) => [`file${at}`, write(rows)]));
const ranks = (rows) => [["Rank", "Team"], ...rows.map(({ place, team }) => [place, team])];

const FORMATS = {
  CSV: ({ head, body }) => csv([head, ...body]),
  "semicolons in UTF-16": ({ head, body }) =>
    Buffer.from(`\ufeff${csv([head, ...body], ";")}`, "utf16le"),
  TSV: ({ head, body }) => csv([head, ...body], "\t"),
  scores: ({ head, body }) =>
    csv([
      head.map((heading, at) => (at > 0 ? `${heading} score` : heading)),
      ...body.map(([team, ...cells]) => [team, ...cells.map((place) => place && 100.25 - place)]),
    ]),
  transposed: ({ head, body }) =>
    csv(head.map((heading, column) => [heading, ...body.map((row) => row[column])])),
  Markdown: ({ head, body }) =>
    [head, head.map(() => "---"), ...body]
      .map(
        (row) =>
          `| ${row.map((cell) => String(cell).replace(/[\\|*_`[<]/g, "\\$&")).join(" | ")} |`,
      )
      .join("\n"),
  HTML: ({ head, body }) => htmlTable([head, ...body]),
  xlsx: ({ head, body }) => workbook({ Results: [head, ...body] }),
  long: (given) =>
    csv([["Contest", "Team", "Place"], ...each(given, (rows) => rows.map(Object.values)).flat()]),
  "a file each": (given) => perFile(given, (rows) => csv(ranks(rows))),
  "a sheet each": (given) =>
    workbook(Object.fromEntries(each(given, (rows, at) => [`Day ${at}`, ranks(rows)]))),
  CLICS: (given) =>
    perFile(given, (rows) =>
      JSON.stringify({ rows: rows.map(({ place, team }) => ({ rank: place, team_id: team })) }),
    ),
  PrefLib: ({ places, body }) => {
    const tiers = (at) =>
      body
        .map((_, place) => `{${[...body.keys()].filter((id) => body[id][at + 1] === place + 1)}}`)
        .filter((tier) => tier !== "{}");
    return [
      ...body.map(([team], id) => `# ALTERNATIVE NAME ${id}: ${team}`),
      ...places.map((_, at) => `1: ${tiers(at)}`),
    ].join("\n");
  },
};

for (const [format, write] of Object.entries(FORMATS)) {
  test(format, () => {
    const property = fc.asyncProperty(
      cases,
      fc.constantFrom("skip", "last"),
      async (given, absent) => {
        await readsAs(write(given), given.places, { absent });
      },
    );
    return fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
  });
}
