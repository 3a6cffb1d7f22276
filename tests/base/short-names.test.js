import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { plainNames, shortNames } from "../../web/base/short-names.ts";
import { quote } from "../../web/base/words.ts";

const day = (season, number) => `Petrozavodsk ${season} Camp 2024 Day ${number}`;

test("what names have in common is dropped once they do not fit", () => {
  const winter = [1, 2, 10].map((number) => day("Winter", number));
  assert.deepEqual(shortNames(winter, 36), winter);
  assert.deepEqual(shortNames([...winter, "Final"], 30), ["Day 1", "Day 2", "Day 10", "Final"]);
  const both = ["Winter", "Summer"].flatMap((season) => [day(season, 1), day(season, 2)]);
  assert.equal(shortNames(both, 30)[3], "Summer Camp 2024 Day 2");
  assert.deepEqual(shortNames(both, 10), ["Winter…1", "Winter…2", "Summer…1", "Summer…2"]);
});

test("long names lose the start and the end that they share, and short ones nothing", () => {
  const cases = [
    [(own) => `harness|hendrycksTest-${own}|5`, ["anatomy", "high_school_physics"]],
    [(own) => `Petrozavodsk Winter Camp 2024 ${own}.csv`, ["Day 1", "Day 2"]],
    [(own) => `Reading comprehension (${own}), exact match`, ["French", "Dutch"]],
    [(own) => `Exact match accuracy: ${own}`, ["MMLU (5-shot)", "GSM (8-shot)"]],
    [(own) => `International qualifying ${own}`, ["round 2024-01-05", "round 2024-02-05"]],
    [(own) => own, ["Bahrain Grand Prix", "Monaco Grand Prix"]],
    [(own) => own, ["Task A", "Task B"]],
  ];
  for (const [whole, plain] of cases) assert.deepEqual(plainNames(plain.map(whole)), plain);
});

test("a model keeps its name and loses its timestamp, unless that is all there is to tell", () => {
  const run = (model, day) => `details_acme__${model} 2024-01-0${day}T09-27-55.37322${day}`;
  const models = ["Alder-7B", "Alder-7B-chat", "Birch-70B", "Birch-70B"].map(run);
  const wanted = ["Alder-7B", "Alder-7B-chat", "Birch-70B #3", "Birch-70B #4"];
  assert.deepEqual(shortNames(models, 16), wanted);
  const reruns = [1, 2, 3].map((day) => run("Alder", day));
  for (const [at, name] of shortNames(reruns, 20).entries())
    assert.match(name, RegExp(`0${at + 1}T`));
});

test("names that differ inside one long word show that place", () => {
  const runs = ["17", "28"].map((run) => `evaluationharnessrun${run}withdefaultsettings`);
  assert.deepEqual(shortNames(runs, 10), ["…run17wit…", "…run28wit…"]);
});

test("words that most names share go from the names that fit too", () => {
  const races = ["Bahrain", "Saudi Arabian"].map((land) => `${land} Grand Prix`);
  assert.deepEqual(shortNames([...races, "Final"], 20), ["Bahrain…", "Saudi Arabian…", "Final"]);
  assert.equal(shortNames(["a.csv", `${"long".repeat(9)}.csv`], 20)[0], "a.csv");
});

test("a name that has lost words is cut at the gap it has", () => {
  const races = ["United States", "Saudi Arabian"].map((land) => `${land} Grand Prix`);
  assert.deepEqual(shortNames(races, 10), ["United St…", "Saudi Ara…"]);
  const teams = ["Warsaw", "Wroclaw"].flatMap((town) =>
    ["Blue", "Red"].map((colour) => `University of ${town}: Team ${colour}`),
  );
  assert.equal(shortNames(teams, 10)[0], "Warsa…Blue");
});

test("different names always look different, fit, and keep whole characters", () => {
  const piece = fc.constantFrom(
    "Camp",
    "Day",
    " ",
    "-",
    "1",
    "2",
    "12",
    "…",
    "#2",
    "😀",
    "é",
    "aaaa",
  );
  const name = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(
      fc.array(name, { maxLength: 12 }),
      fc.integer({ min: 8, max: 24 }),
      (names, most) => {
        const short = shortNames(names, most);
        assert.equal(new Set(plainNames(names)).size, new Set(names).size);
        assert.equal(new Set(short).size, new Set(names).size);
        for (const [at, text] of short.entries()) {
          assert.ok(text.length <= most && text.isWellFormed(), text);
          if (names.every(({ length }) => length <= most)) assert.equal(text, names[at]);
          if (text !== names[at]) assert.doesNotMatch(text, /……/);
        }
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test("a warning quotes long names so that they differ", () => {
  const long = (number) => `International Collegiate Programming Contest, ${day("Winter", number)}`;
  assert.equal(quote(long(1)), `“${long(1)}”`);
  assert.notEqual(quote(`${"x".repeat(300)}1`), quote(`${"x".repeat(300)}2`));
});
