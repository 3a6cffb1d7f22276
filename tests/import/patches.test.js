// Every guess can be changed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { flagsFor, parseCommand } from "../../web/node/flags.ts";
import { analyse, job, noted, readingOf, readsAs, refused } from "../support/analyse.js";
import { csv, htmlTable, strictPlaces, wideRows } from "../support/generate.js";
import { files, finishers, PLACES, ROUNDS, table, UNEVEN } from "../support/league.js";

const TEXT = csv(table());
const patched = (patch) => ({ tables: { "*": patch } });
const flagged = (...args) => parseCommand(args).options;
const without = (team) => PLACES.map((own) => own.with(team, 0));

test("format and separator", async () => {
  await readsAs(csv(table(), "~"), PLACES, flagged("--separator", "~"));
  await readsAs(csv(table(), ";"), PLACES, flagged("--format", "csv", "--separator", "semicolon"));
  const orders = "1 2 3\n2 1 3\n3 1 2\n";
  assert.equal(
    (await readingOf(orders, patched({ format: "aligned" }))).tables[0].formatId,
    "aligned",
  );
  await refused(TEXT, /not in the format “html”/, patched({ format: "html" }));
  await refused(TEXT, /no format “cvs”.*csv/, patched({ format: "cvs" }));
});

test("a format or a separator leaves a project's saved tables as they are", async () => {
  const rows = table().map((cells, at) => [at + 1, ...cells.map((cell) => String(cell ?? ""))]);
  const saved = JSON.stringify({ "supercup-tables": [{ unit: "line", offset: 0, rows }] });
  for (const patch of [{ separator: "comma" }, { format: "csv" }, { format: "xlsx" }])
    await readsAs(saved, PLACES, patched(patch));
});

test("a patch of columns does not change the cut", async () => {
  const given = files((rows) =>
    csv([["Rank", "Team", "Group"], ...rows.map(([place, name]) => [place, name, "East"])]),
  );
  await refused(given, /“East” is listed twice/, flagged("--names", "Group"));
});

test("the header's row, and rows passed over", async () => {
  const [head, ...body] = table();
  const text = csv([["Team", "a", "b", "c", "d"], body[0], head, ...body]);
  assert.deepEqual((await readsAs(text, PLACES, flagged("--header-row", "3"))).contests, ROUNDS);
  await readsAs(TEXT, without(1), flagged("--skip-row", "3"));
  await refused(TEXT, /line 40: there is no row/, patched({ headerRow: 40 }));
  const summed = csv([...table(), ["Total", 28, 28, 28, 28]]);
  for (const options of [flagged("--use-row", "9"), flagged("--use-team", "total")])
    await readsAs(
      summed,
      PLACES.map((own) => [...own, 8]),
      options,
    );
});

test("one table or several", async () => {
  const stacked = csv(
    finishers().flatMap((rows) => [["Rank", "Team"], ...rows.map((row) => row.slice(0, 2))]),
  );
  await readsAs(stacked, PLACES);
  await refused(stacked, /holds one contest/, patched({ sections: "no" }));
});

test("deciding columns in turn, their directions, and a status", async () => {
  const given = files((rows) =>
    csv([
      ["Team", "a", "b", "c"],
      ...rows.map(([place, name]) => [
        name,
        Math.ceil(place / 2),
        place % 2,
        place === 6 ? "DQ" : "fine",
      ]),
    ]),
  );
  const columns = ["--result-column", "a", "--tie-break", "b", "--lower", "a", "--higher", "b"];
  await readsAs(given, PLACES, flagged(...columns));
  const disqualified = PLACES.map((own) => own.map((place) => (place === 6 ? 8 : place)));
  await readsAs(given, disqualified, flagged(...columns, "--status-column", "c"));
  const solved = files((rows) =>
    csv([
      ["Team", "Solved", "Penalty"],
      ...rows.map(([place, name]) => [name, 9 - Math.ceil(place / 2), place]),
    ]),
  );
  await readsAs(solved, PLACES);
  await readsAs(
    solved,
    PLACES.map((own) => own.map((place) => Math.ceil(place / 2))),
    flagged("--tie-break", ""),
  );
});

test("single cells", async () => {
  const text = TEXT.replace("Wrens,7", "Wrens,7O");
  assert.equal((await refused(text, /“7O”/)).details.remedies.length, 1);
  await readsAs(text, PLACES, flagged("--cell", "data=B8:7"));
  assert.equal(flagsFor(flagged("--cell", "data=B8:1:30")), "--cell 'data=B8:1:30'");
  await refused(text, /cells must be/, patched({ cells: { 8: "7" } }));
});

test("a word that fills most of a contest is asked about, and the contest is kept", async () => {
  const places = PLACES.with(1, [2, 1, 0, 0, 0, 0, 0]);
  const rows = table(places, (place) => 90.5 - place);
  const text = csv(rows.map((row) => row.map((cell) => cell || "OOM")));
  await refused(text, /line 4, column 3 \(Summer\): “OOM”/);
  await readsAs(text, places, flagged("--mark", "OOM=absent"));
});

test("marks, which may be numbers, and zeros", async () => {
  const text = TEXT.replace("Wrens,7", "Wrens,sick");
  const { remedies } = (await refused(text, /“sick”/)).details;
  assert.deepEqual(
    remedies.slice(1).map(({ change }) => flagsFor(change)),
    ["--mark sick=absent", "--mark sick=last"],
  );
  await readsAs(text, PLACES, flagged("--mark", "Sick=last"));
  const absent = PLACES.with(0, PLACES[0].with(6, 0));
  await readsAs(text, absent, flagged("--mark", "sick=absent"));
  await readsAs(TEXT.replace("Wrens,7", "Wrens,99"), absent, flagged("--mark", "99=absent"));
  const zero = TEXT.replace("Wrens,7", "Wrens,0");
  noted(await readsAs(zero, absent), /0 was read as an absence/);
  await readsAs(
    zero,
    PLACES.with(0, [2, 3, 4, 5, 6, 7, 1]),
    flagged("--zero", "result", "--lower", "Spring"),
  );
  assert.throws(() => flagged("--mark", "sick"), /WORD=absent\|last/);
});

test("a team left out, and one listed twice", async () => {
  await readsAs(TEXT, without(0), flagged("--skip-team", "herons"));
  await refused(TEXT, /no team is called “Hawks”/, flagged("--skip-team", "Hawks"));
  const twice = files((rows, at) =>
    csv([["Rank", "Team"], ...(at ? [] : [[9, "Herons"]]), ...rows.map((row) => row.slice(0, 2))]),
  );
  await refused(twice, /“Herons” is listed twice/);
  await readsAs(twice, PLACES, flagged("--repeats", "best"));
  await readsAs(twice, PLACES.with(0, PLACES[0].with(0, 9)), flagged("--repeats", "first"));
});

test("any two names merge, also two rows of one table", async () => {
  const rows = [...table().with(1, ["Herons", 1, 2, "", ""]), ["Egrets", "", "", 3, 1]];
  await readsAs(csv(rows), PLACES, flagged("--merge", "Herons=Egrets"));
});

test("a heading may hold =", async () => {
  const given = files((rows) =>
    csv([
      ["Team", "Rank", "recall@k=5"],
      ...rows.map(([place, name, team]) => [name, team + 1, 1 - place / 10]),
    ]),
  );
  await readsAs(given, PLACES, flagged("--result-column", "recall@k=5"));
  await readsAs(given, PLACES, flagged("--result-column", "recall@k\\=5"));
});

test("for the page, a setting waits for what it names", async () => {
  const options = {
    skip: ["Autumn 2"],
    merge: [["Herons", "Hawks"]],
    skipTeams: ["Hawks"],
    tables: { gone: { header: "no" } },
  };
  assert.deepEqual(
    (await analyse(TEXT, options, { ...job, lenient: true })).cups,
    (await analyse(TEXT)).cups,
  );
});

test("filters, by a table's own columns and through lookup tables", async () => {
  const results = [2025, 2026].flatMap((year) =>
    finishers(year === 2026 ? UNEVEN : PLACES).flatMap((rows, at) =>
      rows.map(([place, name, team]) => ({ year, at, place, name, team, id: 10 * year + at })),
    ),
  );
  const own = csv([
    ["Season", "Race", "Driver", "Pos"],
    ...results.map((r) => [r.year, ROUNDS[r.at], r.name, r.place]),
  ]);
  await readsAs(own, UNEVEN, flagged("--where", "season=2026"));
  await readsAs(
    own,
    [...PLACES, ...UNEVEN],
    flagged("--where", "Season=2025", "--where", "Season=2026"),
  );
  await refused(
    own,
    /no row has “2030” in Season. It has 2026 and 2025/,
    flagged("--where", "Season=2030"),
  );
  await refused(own, /no table has a column “Era”/, flagged("--where", "Era=1"));

  const linked = {
    "drivers.csv": csv([
      ["id", "name"],
      ...table()
        .slice(1)
        .map(([name], team) => [50 + team, name]),
    ]),
    "races.csv": csv([
      ["raceId", "year", "title"],
      ...new Map(results.map((r) => [r.id, [r.id, r.year, ROUNDS[r.at]]])).values(),
    ]),
    "results.csv": csv([
      ["raceId", "driver_id", "position"],
      ...results.map((r) => [r.id, 50 + r.team, r.place]),
    ]),
  };
  assert.deepEqual(
    (await readsAs(linked, UNEVEN, flagged("--where", "year=2026"))).contests,
    ROUNDS,
  );
  const all = await readsAs(
    linked,
    [...PLACES, ...UNEVEN].map((own) => own.with(0, 0)),
    flagged("--skip-team", "Herons"),
  );
  assert.deepEqual([all.contests[0], all.contests[7]], ["Spring (2025)", "Winter (2026)"]);
});

test("contests from folders go by what tells them apart, and still by their former names", async () => {
  const lists = Object.values(files((rows) => rows.map(([, name]) => name).join("\n")));
  const given = Object.fromEntries(
    ["a/heat", "a/final", "b/heat", "b/final"].map((path, at) => [`cup/${path}.txt`, lists[at]]),
  );
  assert.deepEqual((await readsAs(given, PLACES)).contests, [
    "a heat",
    "a final",
    "b heat",
    "b final",
  ]);
  await readsAs(given, PLACES.slice(0, 3), { skip: ["b (2)"] });
});

test("one day's file asks for the others", () =>
  refused(
    csv([
      ["Rank", "Team", "Solved", "Penalty", "A", "B", "C"],
      ...finishers()[0].map(([place, name]) => [place, name, 9 - place, 50 * place, place, 1, 2]),
    ]),
    /holds one contest.*Add the other days/,
  ));

test("size changes no reading", async () => {
  const places = strictPlaces(6100, 4);
  const [head, ...body] = wideRows(places, (team) => `Club ${team}x`);
  const { cups } = await analyse(csv([head, ...body]));
  const orders = places.map((_, at) =>
    body.toSorted((a, b) => a[at + 1] - b[at + 1]).map(([name]) => name),
  );
  const ranked = (names) => [["Rank", "Team"], ...names.map((name, at) => [at + 1, name])];
  for (const text of [
    csv(body.flatMap((row, at) => (at % 50 === 0 ? [head, row] : [row]))),
    orders.map((names, at) => `Heat ${at}: ${names.join(", ")}`).join("\n"),
    orders.map((names) => htmlTable(ranked(names))).join(""),
    orders
      .map((names) =>
        ranked(names)
          .map((row, at) => `|${row.join("|")}|${at ? "" : "\n|-|-|"}`)
          .join("\n"),
      )
      .join("\n\n"),
    csv(
      range(6101).map((row) =>
        orders.flatMap((names) => (row ? [row, names[row - 1]] : ["Rank", "Team"])),
      ),
    ),
  ]) {
    assert.deepEqual((await analyse(text)).cups, cups, text.slice(0, 80));
  }
});

test("a filter does not change how a small lookup table is cut", async () => {
  const races = [2020, 2021].flatMap((year, season) =>
    ROUNDS.slice(0, 3).map((name, at) => [
      101 + 3 * season + at,
      year,
      at + 1,
      `${name} Grand Prix`,
    ]),
  );
  const results = races.flatMap(([id, year], at) =>
    finishers(year === 2021 ? UNEVEN : PLACES)[at % 3].map(([place, , team]) => [
      id,
      team + 1,
      place,
    ]),
  );
  const given = {
    "races.csv": csv([["raceId", "year", "round", "name"], ...races]),
    "results.csv": csv([["raceId", "driverId", "position"], ...results]),
  };
  await readsAs(given, UNEVEN.slice(0, 3), flagged("--where", "year=2021"));
});

test("a name that is left out may be listed twice", async () => {
  const write = (rows) =>
    csv([["Place", "Team"], ...rows.map((row) => row.slice(0, 2)), [8, "Unknown"], [9, "Unknown"]]);
  await refused(files(write), /“Unknown” is listed twice/);
  await readsAs(files(write), PLACES, flagged("--skip-team", "Unknown"));
});
