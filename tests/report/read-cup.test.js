import assert from "node:assert/strict";
import { test } from "node:test";
import { readCup } from "../../web/report/read-cup.ts";
import { offerOf } from "../../web/solve/offer.ts";
import { analysisOf, job } from "../support/analyse.js";

function read(text, contests, required = []) {
  const offer = offerOf(job.solver, contests.length, 3, { required });
  const { numbers, fault } = readCup(job.solver, text, { contests, unused: [], offer });
  return numbers?.join("") ?? fault;
}

test("cups as people write them", () => {
  const named = ["Day 1", "Day 10", "C++", "Final, long", "[x]", "c++"];
  for (const [text, wanted] of [
    ["day 10 + DAY  1 + C++", "123"],
    ["Final, long, [x], c++\r\n", "456"],
    ['["Day 1","C++","Day 10"]', "123"],
    ["5;1;2", "125"],
    [["Day 1", 2, "[x]"], "125"],
  ])
    assert.equal(read(text, named), wanted);
  assert.match(read("Day 1 + Day 2 + C++", named), /no contest “Day”/);
  assert.match(read([1, 2, 2.5], named), /no contest “2.5”/);
  assert.match(read("1 2 3", named, [3]), /lacks Final, long/);
  // Contest 2 was left out, so names and numbers differ.
  assert.equal(read("1 3 5", ["1", "3", "4", "5"]), "124");
  assert.match(read("1 2 3", ["1", "3", "4", "5"]), /no contest “2”/);
  assert.equal(read("1 2 4", ["2019", "2020", "2021", "2022"]), "124");

  const days = [2, 3, 4, 5, 6].map((day) => `Winter Camp 2024 Day 0${day}`);
  for (const text of ["Day 2 + Day 3 + Day 6", "…Day 02 + …Day 03 + …Day 06", "2 3 6", "1 2 5"])
    assert.equal(read(text, days), "125");
  assert.match(read("2 3 5", days), /could be .*02.*03.*05, or by position .*03.*04.*06/);
  assert.equal(read([2, 3, 5], days), "235");
  assert.match(read("Winter Camp + Day 3 + Day 4", days), /no contest “Winter”/);
});

const DAYS = [1, 2, 3, 4, 5, 6].map((day) => `day${day}`);

test("a cup may be typed with brackets and “and”", () => {
  const typed = [
    "(1, 3, 5)",
    "{1,3,5}",
    "1, 3 and 5.",
    "day1 and day3 & day5",
    "day 1 and day 3 and day 5",
  ];
  for (const text of typed) assert.equal(read(text, DAYS), "135", text);
  assert.equal(read("Q and A, Law (EU) and Maths", ["Maths", "Q and A", "Law", "Law (EU)"]), "124");
});

test("a left-out contest is said to be so, by its name or by the number in it", async () => {
  const files = Object.fromEntries(DAYS.map((day) => [`${day}.csv`, "Place,Team\n1,Ash\n2,Elm\n"]));
  const analysis = await analysisOf(files, { skip: ["day2"], size: 4 });
  for (const typed of ["1 2 3 5", "2", "day1 day2 day3 day5", ["day2"]])
    assert.match(readCup(job.solver, typed, analysis).fault, /^The contest “day2” is left out/);
  assert.deepEqual(readCup(job.solver, "day1 day3 day4 day5", analysis).numbers, [1, 2, 3, 4]);
});
