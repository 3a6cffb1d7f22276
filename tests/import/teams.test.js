import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, noted, readingOf, readsAs, refused } from "../support/analyse.js";
import { files, PLACES } from "../support/league.js";

const spelt = (spell) =>
  files((rows, at) => rows.map(([, name]) => spell(name, at)).join("\n"), PLACES, "txt");

test("names match across normal forms, spaces and case", async () => {
  const forms = [
    (name) => name,
    (name) => name.normalize("NFD"),
    (name) => name.toUpperCase(),
    (name) => `\u00a0${name.replace(" ", " \u00a0 ")} `,
  ];
  assert.equal(
    (
      await readsAs(
        spelt((name, at) => forms[at](name)),
        PLACES,
      )
    ).teams,
    7,
  );
});

test("case counts where one contest holds both spellings", async () => {
  assert.equal(
    (
      await readsAs(
        spelt((name) => name.replace("Wrens", "HERONS")),
        PLACES,
      )
    ).teams,
    7,
  );
});

test("near matches are offered, not merged, and merge on request", async () => {
  const given = spelt((name, at) =>
    name
      .replace("Blue Jays", ["Blue Jays", "blue-jays", "Jays, Blue", "Blue Jays"][at])
      .replace("Herons", at === 3 ? "Herrons" : "Herons"),
  );
  const { similar, missing, teams } = await readingOf(given);
  assert.deepEqual(similar.toSorted(), [
    ["Blue Jays", "blue-jays", "Jays, Blue"],
    ["Herons", "Herrons"],
  ]);
  assert.deepEqual([teams, missing.teams[0]], [10, { name: "Herons", from: ["Winter"] }]);
  noted(await readsAs(given, PLACES, { merge: similar }), /Merged/);
  await readsAs(given, PLACES, { mergeSimilar: true });
});

test("looser matches are offered too, and merged only by name", async () => {
  const pairs = [
    ["Max Flow", "Max Flwo"],
    ["Big Cats", "Big Cat"],
    ["Moles", "The Moles"],
    ["Rocket", "Team Rocket"],
    ["Owls", "Owls (MIT)"],
    ["Bär", "Baer"],
  ];
  const list = (side) => ["X", ...pairs.map((pair) => pair[side]), "Y"].join("\n");
  const given = { a: list(0), b: list(0), c: list(1) };
  assert.deepEqual((await readingOf(given)).similar, pairs);
  assert.equal((await analyse(given, { mergeSimilar: true })).teams, 14);
  const { doubts } = await analyse(given);
  assert.equal((await analyse(given, doubts[0].remedies[0].change)).teams, 8);
});

test("versions, sizes and teams of one contest are not near matches", async () => {
  const { similar } = await readingOf({
    a: "m-3.5\nm 7b\nTeam A\nAsh\nash-\nX\nY",
    b: "m-35\nm 8b\nTeam B\nAsh\nX\nY",
    c: "X\nY\nash-",
  });
  assert.deepEqual(similar, []);
});

test("a merge must name teams, and not two of one contest", async () => {
  const given = spelt((name) => name);
  await refused(given, /no team is called “Hawks”/, { merge: [["Herons", "Hawks"]] });
  await refused(given, /cannot be merged/, { merge: [["Herons", "Wrens"]] });
});

test("no shared teams is an error that says why", async () => {
  await refused(
    spelt((name, at) => `${name} ${"wxyz"[at].repeat(4)}`),
    /No cup has a pair of teams to compare/,
  );
  assert.equal((await analyse({ a: "X\nY", b: "X\nY", c: "Y\nX" })).cups[0].pairs, 1);
});
