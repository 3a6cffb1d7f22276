// Shapes, margins, and which columns are contests.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { analyse, answering, noted, readsAs, refused } from "../support/analyse.js";
import { csv, strictPlaces } from "../support/generate.js";
import { files, finishers, PLACES, ROUNDS, TEAMS, table, UNEVEN } from "../support/league.js";

const turned = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const withColumn = (rows, heading, cell) =>
  rows.map((row, at) => [...row, at === 0 ? heading : cell(row, at)]);
const sum = ([, ...cells]) => cells.reduce((total, cell) => total + Number(cell), 0);
const scores = table(PLACES, (place, contest) => 90.5 - place * (contest + 2));
const [HEAD, ...BODY] = table();

describe("margins", () => {
  for (const [how, rows] of Object.entries({
    "titles and blank rows": [
      ["League"],
      ["Season", 2026],
      [],
      HEAD,
      ...BODY.slice(0, 3),
      [],
      ...BODY.slice(3),
    ],
    "empty columns": table().map(([name, ...cells]) => ["", name, "", ...cells, ""]),
    "a row of totals": [...table(), ["Total", 28, 28, 28, 28]],
    "totals under any label": [...table(), ["", 28, 28, 28, 28]],
    "notes below": [
      ...table(),
      [],
      ["Teams", 7],
      ["Exported", "2026-05-01"],
      ["Source: the league"],
    ],
    "a repeated header": [HEAD, ...BODY.slice(0, 3), HEAD, ...BODY.slice(3)],
    "rows of dates and maximums": [
      HEAD,
      ["Date", "12.03", "19.04", "7.05", "9.06"],
      ["Max points", 9, 9, 9, 9],
      ...BODY,
    ],
    "rows of extremes": [...table(), ["Min", 1, 1, 1, 1], ["Max", 7, 7, 7, 7]],
    "a last team called Max": [...table().slice(0, -1), ["Max", ...BODY[6].slice(1)]],
    "a header one cell short": [ROUNDS, ...BODY],
    "a row of units": [HEAD, ["", "place", "place", "place", "place"], ...BODY],
    "row numbers": table().map((row, at) => [at === 0 ? "" : at - 1, ...row]),
  })) {
    test(how, async () => {
      const { contests, teams } = await readsAs(csv(rows), PLACES);
      assert.deepEqual([contests, teams], [ROUNDS, 7]);
    });
  }

  test("no header, and headers of numbers", async () => {
    noted(await readsAs(csv(BODY), PLACES), /first row was read as results/);
    for (const head of [
      ["Team", 1, 2, 3, 4],
      ["", 4, 3, 2, 1],
      ["Squad", 2021, 2022, 2023, 2024],
      ["Squad", "T1", "T2", "T3", "T4"],
    ]) {
      assert.deepEqual(
        (await readsAs(csv([head, ...BODY]), PLACES)).contests,
        head.slice(1).map(String),
      );
    }
  });

  test("teams that are numbers", async () => {
    for (const name of ["Team", "ID", ""])
      await readsAs(
        csv([[name, ...ROUNDS], ...BODY.map(([, ...cells], at) => [700 - at, ...cells])]),
        PLACES,
      );
  });
});

describe("columns", () => {
  test("totals, ranks and metadata are left out with a note, and can be used", async () => {
    for (const [heading, cell] of [
      ["Total", sum],
      ["Season tally", sum],
      ["Mean win rate", (row) => sum(row) / 400],
      ["Rank", (_, at) => at],
      ["Params (B)", (_, at) => 100 * at],
    ]) {
      const text = csv(withColumn(scores, heading, cell));
      assert.ok(
        (await readsAs(text, PLACES)).notes.some((note) =>
          note.startsWith(`Left out “${heading}”`),
        ),
        heading,
      );
      assert.equal((await analyse(text, { use: [heading], guess: true })).contests.at(-1), heading);
    }
  });

  test("a word that every heading has marks no summary", async () => {
    const rows = withColumn(scores, "Average (4 sets)", (row) => sum(row) / 4);
    rows[0] = rows[0].map((heading) => (ROUNDS.includes(heading) ? `${heading} Average` : heading));
    await readsAs(csv(rows), PLACES);
  });

  test("identical contests are no means of each other", async () => {
    const same = [PLACES[0], PLACES[0], PLACES[0], PLACES[0]];
    await readsAs(csv(table(same, (place) => 9.5 - place)), same);
  });

  test("a contest's rank wins over its points", async () => {
    const rows = table().map(([name, ...cells], at) => [
      name,
      ...cells.flatMap((cell) =>
        at ? [cell, 50 - (cell % 3)] : [`${cell} rank`, `${cell} points`],
      ),
    ]);
    await readsAs(csv(rows), PLACES);
  });

  test("places, scores and times side by side, and headings that decide", async () => {
    const mixed = table(
      PLACES,
      (place, contest) => [place, 99 - 3 * place, `1:0${place}.5`, `${70 - place}%`][contest],
    );
    await readsAs(csv(mixed), PLACES, { guess: true });
    const rows = table(
      PLACES,
      (place, contest) => [place, 8 - place, 10.5 + place, 40 * place][contest],
    );
    await readsAs(
      csv(rows.with(0, ["Team", "Spring", "Summer points", "Autumn time", "Winter ↓"])),
      PLACES,
      { guess: true },
    );
  });

  test("whole numbers that could be either all run the same way", async () => {
    const spelt = (write) => csv(table(PLACES, (place, contest) => write(place)[contest]));
    await readsAs(
      spelt((place) => [8 - place, 9 - place, 15 - 2 * place, 12 - place]),
      PLACES,
    );
    await readsAs(
      spelt((place) => [place, 2 * place, place + 3, place + 1]),
      PLACES,
    );
  });

  test("contests that run against the rest are asked about, and a setting turns them", async () => {
    const places = strictPlaces(30, 5, "nearly sorted");
    const rows = [
      ["Team", ..."ABCDE"],
      ...places[0].map((_, team) => [
        `t${team}`,
        ...places.map((own, at) => 50.5 + (at < 3 ? -1 : 1) * own[team]),
      ]),
    ];
    const answers = [
      [/in “A”, “B” and “C”/, /Higher/],
      [/“D”/, /Lower/],
      [/“E”/, /Lower/],
    ];
    await readsAs(csv(rows), places, await answering(csv(rows), answers));
    await readsAs(csv(rows), places, { lower: ["D", "e"] });
  });

  test("errors are lower-is-better, and standard errors are no contests", async () => {
    const rows = withColumn(
      table(PLACES, (place) => place + 0.25),
      "CER_stderr",
      (_, at) => at / 9,
    );
    await readsAs(
      csv(rows.with(0, ["Model", "WER clean", "Error rate", "Время, с", "CER", "CER_stderr"])),
      PLACES,
    );
  });

  test("results in a spelling that is not read are a fault, and never names", async () => {
    for (const write of [
      (place) => `${place} of 7`,
      (place) => [..."🥇🥈🥉"][place - 1] ?? place,
    ]) {
      await refused(csv(table(PLACES, write)), /line 2, column 2.*is not a place/);
    }
  });

  test("other doubts", async () => {
    noted(
      await analyse(csv(table(PLACES.with(1, [1, 1, 1, 1, 1, 1, 7])))),
      /“Summer” nearly all teams tie \(6 of 7\)/,
    );
    noted(await readsAs(csv(table()).replace("Wrens", "Herons"), PLACES), /repeated.*“Herons”/);
    noted(
      await analyse(
        files((rows) =>
          csv([["Rank", "Team"], ...rows.map(([, name], at) => [(at % 4) + 1, name])]),
        ),
      ),
      /Rank restarts from 1 at line 6/,
    );
  });

  test("only, skip, and names that match nothing", async () => {
    const text = csv(withColumn(table(), "Total", sum));
    await readsAs(text, PLACES.slice(1), { skip: ["Spring", "Total"] });
    await readsAs(text, PLACES.slice(1), { only: ["Winter", "summer", "Autumn"] });
    for (const key of ["only", "skip", "use", "lower", "higher", "require"])
      await refused(text, /“Sumer”.*Spring, Summer/, { [key]: ["Sumer"] });
    await refused(text, /no column “Club”/, { tables: { "*": { names: ["Club"] } } });
    await refused(text, /No file or sheet is called “other”/, {
      tables: { other: { header: "no" } },
    });
    await refused(text, /both require and skip/, { require: ["Spring"], skip: ["Spring"] });
  });

  test("of two settings for one contest, the more exact name wins", async () => {
    const given = { "a.csv": csv(table()) };
    const turned = PLACES.map((places, at) =>
      at === 1 ? places : places.map((place) => 8 - place),
    );
    await readsAs(given, turned, { higher: ["a.csv"], lower: ["Summer"] });
    // So it was called while a second file had the same columns.
    await readsAs(given, PLACES.slice(1), { skip: ["a: Spring"] });
    await readsAs(given, PLACES, { skip: ["a: Spring"], use: ["Spring"] });
  });

  test("a bad cell is a fault only if its column is used", async () => {
    const text = csv(table()).replace("Wrens,7", "Wrens,seven");
    const { details } = await refused(text, /line 8, column 2 \(Spring\): “seven”/);
    assert.deepEqual(details.place, { table: "data", line: 8, column: 2 });
    await readsAs(text, PLACES.slice(1), details.remedies[0].change);
  });
});

describe("a row per contest", () => {
  test("known by its rankings, by its corner, or by a setting", async () => {
    assert.deepEqual((await readsAs(csv(turned(table(UNEVEN))), UNEVEN)).contests, ROUNDS);
    await readsAs(csv(turned(scores)).replace("Team", "Round"), PLACES);
    await readsAs(csv(turned(scores)), PLACES, { tables: { data: { shape: "transposed" } } });
    await readsAs(csv(UNEVEN.map((own) => own.map((place) => place || "-"))), UNEVEN);
  });
});

describe("a row per result", () => {
  const results = finishers(UNEVEN).flatMap((rows, at) =>
    rows.map(([place, name, team]) => ({ round: ROUNDS[at], at, place, name, team })),
  );
  const long = (head, write) => csv([...(head ? [head] : []), ...results.map(write)]);

  for (const [how, text] of Object.entries({
    "with usual headings": long(["Contest", "Team", "Place"], (r) => [r.round, r.name, r.place]),
    "with unknown headings": long(["Who is it", "When", "How"], (r) => [r.name, r.round, r.place]),
    "without headings": long(undefined, (r) => [r.round, r.name, r.place]),
    "with scores": long(["model", "benchmark", "value"], (r) => [
      r.name,
      r.round,
      1 - r.place / 10,
    ]),
    "with numbers for keys": long(["raceId", "driverId", "grid", "position", "points"], (r) => [
      r.at + 1,
      r.team + 20,
      r.team + 1,
      r.place,
      0,
    ]),
    "among decoys": long(["Race", "No", "Driver", "Team", "Start position", "Pos"], (r) => [
      r.round,
      r.team,
      r.name,
      `Car ${r.team >> 1}x`,
      r.team + 1,
      r.place,
    ]),
    "with a season and a round": long(["Season", "Round", "Name", "Rank"], (r) => [
      2025 + (r.at >> 1),
      r.at % 2,
      r.name,
      r.place,
    ]),
    "with each contest named once": long(["Contest", "Team", "Place"], (r) => [
      r.place === 1 ? r.round : "",
      r.name,
      r.place,
    ]),
  })) {
    test(how, () => readsAs(text, UNEVEN));
  }

  test("a team twice in one contest names both lines", () =>
    refused(
      `${long(["Contest", "Team", "Place"], (r) => [r.round, r.name, r.place])}Spring,Herons,7\n`,
      /line 28.*“Herons” is listed twice.*line 2\b/,
    ));
});

describe("a table per contest", () => {
  const board = (head, write) =>
    files((rows) => csv([head, ...rows.toReversed().map(write)]), UNEVEN);
  const boards = board(["Team", "Solved", "Rank", "Penalty"], ([place, name, team]) => [
    name,
    team,
    place,
    100 * place,
  ]);

  test("a rank wins over a score, unless another column is named", async () => {
    assert.deepEqual((await readsAs(boards, UNEVEN)).contests, ROUNDS);
    const byPenalty = board(["Rank", "Team", "Penalty"], ([place, name, team]) => [
      team + 1,
      name,
      100 * place,
    ]);
    for (const options of [
      { only: ["Penalty"] },
      { skip: ["Rank"] },
      { tables: { "*": { resultColumn: "Penalty" } } },
    ])
      await readsAs(byPenalty, UNEVEN, options);
  });

  test("scores, totals, numbered teams and first and last names", async () => {
    await readsAs(
      board(["", "Name", "Score"], ([place, name, team]) => [team, name, 50 - place]),
      UNEVEN,
    );
    await readsAs(
      board(["Name", "A", "B", "Total"], ([place, name, team]) => [
        name,
        team,
        50 - place - team,
        50 - place,
      ]),
      UNEVEN,
    );
    await readsAs(
      board(["Rank", "Bib"], ([place, , team]) => [place, 100 + team]),
      UNEVEN,
    );
    await readsAs(
      board(["Pos", "First name", "Last name"], ([place, , team]) => [
        place,
        `F${"ab"[team % 2]}`,
        `L${"abcd"[team >> 1]}`,
      ]),
      UNEVEN,
    );
  });

  test("in one file, one under another or side by side", async () => {
    const tables = finishers(UNEVEN).map((rows, at) => [
      [ROUNDS[at], ""],
      ["Rank", "Team"],
      ...rows.map((row) => row.slice(0, 2)),
    ]);
    const beside = tables[1].map((_, row) => tables.flatMap((own) => own[row] ?? ["", ""]));
    const numbered = tables.map(([[title], , ...rows]) =>
      [title, ...rows.map((row) => row.join(". "))].join("\n"),
    );
    for (const text of [csv(tables.flat()), csv(beside), numbered.join("\n\n")]) {
      assert.deepEqual((await readsAs(text, UNEVEN)).contests, ROUNDS);
    }
  });

  test("a blank rank beside a score is asked about", async () => {
    const given = board(["Pos", "Team", "Points"], ([place, name, team]) => [
      team === 2 ? "" : place,
      name,
      50 - place,
    ]);
    await readsAs(given, UNEVEN, await answering(given, [[/laid out/, /ranked by Points/]]));
  });

  test("a file that cannot be read is named, and can be left out; a README is passed over", async () => {
    const given = {
      ...boards,
      "photo.png": Buffer.from("\x89PNG\r\n", "latin1"),
      "README.txt": 'Notes, "unfinished\nand, more',
    };
    const { details } = await refused(given, /photo\.png: this is a PNG picture/);
    noted(await readsAs(given, UNEVEN, details.remedies[0].change), /Left out README/);
    await readsAs(given, UNEVEN, { only: ROUNDS });
    await refused(given, /photo\.png/, { only: ["Rank"] });
    const more = { ...given, "scan.pdf": "%PDF-1.4" };
    const { remedies } = (await refused(more, /photo\.png/)).details;
    await readsAs(more, UNEVEN, remedies[1].change);
  });
});

test("of over a thousand contests along the rows, a few can be picked", async () => {
  const rows = range(1100).map((at) => [`game-${at}`, ...PLACES[at % 4]]);
  await readsAs(csv([["Contest", ...TEAMS], ...rows]), PLACES, {
    only: range(4).map((at) => `game-${at}`),
  });
});
