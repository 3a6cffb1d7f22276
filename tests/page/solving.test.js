// Checking a cup, tests for solvers of the problem, and work that is too long to wait for.
import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { range } from "../../web/base/arrays.ts";
import { writeProject } from "../../web/report/project.ts";
import { inputsOf } from "../support/analyse.js";
import { fileWith } from "../support/folder.js";
import { contestText, csv, strictPlaces } from "../support/generate.js";
import { ROUNDS, table, UNEVEN } from "../support/league.js";
import { scoreAllCups, scoreCup } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

/** Where no contests agree, hardly a cup can be ruled out. */
const UNRELATED = strictPlaces(300, 60);

const boredomOf = (cup) => scoreCup(cup.map((number) => UNRELATED[number - 1])).boredom;

/** The boredom that the page shows is that of the contests that it shows. */
async function shownCup(user) {
  const [numbers, boredom] = await user.page.evaluate(() => [
    [...document.querySelectorAll("#best li")].map(({ textContent }) => Number(textContent)),
    Number(document.querySelector("#score strong").textContent.replaceAll(",", "")),
  ]);
  assert.equal(boredom, boredomOf(numbers));
  return { numbers, boredom };
}

inBrowsers((it) => {
  it("a typed triple is right, wrong or no cup, and tied triples share a rank", async (user) => {
    await user.click("The problem’s sample");
    await user.fill("Check a cup", "8 6 7");
    await user.sees("#checked", "Right: 6 7 8 has 5 boring pairs; the best, 3 7 8, also has 5.");
    await user.fill("Check a cup", "1 2 19");
    await user.sees("#checked", "There is no contest “19”");
    await user.fill("Check a cup", "1 2 9");
    await user.sees("#checked", "Wrong: 1 2 9 has 18 boring pairs; the best, 3 7 8, has 5.");
    await user.click("Look closer");
    await user.sees(".why .card-head", "A closer look at 1 2 9Rank 70");
    await user.sees("#view tbody", "Boring pairs185");
    assert.deepEqual((await user.texts(".rows tbody .rank")).slice(0, 4), ["1", "1", "3", "3"]);
    await user.click("6 7 8", ".rows");
    await user.sees(".why .card-head", "A closer look at 6 7 8Rank 1");
    assert.deepEqual(await user.texts(".rows .selected button"), ["6 7 8"]);
  });

  it("Enter opens a typed cup even before it has been checked", async (user) => {
    await user.click("The problem’s sample");
    await (await user.field("Check a cup")).evaluate((field) => {
      field.value = "1 2 3";
      field.dispatchEvent(new Event("input"));
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    });
    await user.sees(".why .card-head", "A closer look at 1 2 3");
  });

  it("a cup is picked by name, and judged anew when a setting changes", async (user) => {
    await user.paste(csv(table(UNEVEN)));
    const { contests, boredom, pairs } = scoreAllCups(UNEVEN).at(-1);
    for (const number of contests) await user.choose("Pick", ROUNDS[number - 1]);
    await user.sees(
      "#checked",
      new RegExp(`^Not the best.* has ${boredom} boring pairs of ${pairs}`),
    );
    await user.fill("Contests in a cup", "2");
    await user.sees("#checked", "It names 3 contests, and a cup has 2.");
  });

  it("the problem's tests come as one zip, with their answers", async (user) => {
    await user.click("The problem’s sample");
    await user.click("Tests, scores");
    const { name, bytes } = await user.download("Tests as a zip");
    assert.equal(name, "supercup-tests.zip");
    const files = unzipSync(bytes, { filter: (file) => file.originalSize < 2000 });
    const text = (path) => Buffer.from(files[path]).toString().trim();
    const small = Object.keys(files).filter((path) => path.endsWith(".in"));
    assert.ok(small.length > 9 && Object.keys(files).some((path) => path.endsWith("65536.ans")));
    for (const path of small) {
      const [, ...orders] = text(path)
        .split("\n")
        .map((line) => line.split(" ").map(Number));
      const places = orders.map((order) => order.map((_, team) => order.indexOf(team + 1) + 1));
      assert.equal(text(path.replace(/in$/, "ans")), scoreAllCups(places)[0].contests.join(" "));
    }
    await user.fill("Check a cup", "3 7 8");
    await user.sees("#checked", "Right");
  });

  it("a long proof shows its best so far, and Stop keeps it as not proved", async (user) => {
    await user.upload(fileWith("unrelated.txt", contestText(UNRELATED)));
    await user.fill("Contests in a cup", "9");
    await user.page.waitForSelector(".so-far .badge");
    const soFar = await shownCup(user);
    await user.click("Stop");
    await user.sees(".answer", "best found, not proved");
    const kept = await shownCup(user);
    assert.ok(kept.boredom <= soFar.boredom);
    await user.fill("Check a cup", kept.numbers.join(" "));
    await user.sees("#checked", /^Undecided: .* the best found/);

    // Neither a reload nor Undo starts the work again, and going on starts from what was found.
    await user.page.reload();
    await user.sees(".answer", "best found, not proved");
    assert.deepEqual(await shownCup(user), kept);
    let best = kept;
    for (let again = 0; again < 2; again++) {
      await user.click("Go on until it is proved", ".answer");
      await user.page.waitForSelector(".so-far");
      await user.click("Stop");
      await user.sees(".answer", "best found, not proved");
      assert.ok((await shownCup(user)).boredom <= best.boredom);
      best = await shownCup(user);
    }
    for (let step = 0; step < 2; step++) await user.click("Undo");
    await user.sees(".answer", "best found, not proved");
    assert.deepEqual(await shownCup(user), kept);
  });

  it("a typed cup that beats the best found takes its place", async (user) => {
    const cups = [1, 11].map((first) => range(9).map((step) => first + step));
    const [good, poor] = cups.sort((a, b) => boredomOf(a) - boredomOf(b));
    const options = { found: [poor.map(String)], stopped: true, size: 9 };
    const project = writeProject({ inputs: inputsOf(contestText(UNRELATED)), options });
    await user.upload(fileWith("stopped.supercup.json", project));
    await user.sees(".answer", "best found, not proved");
    await user.fill("Check a cup", good.join(" "));
    await user.sees("#best", good.join(""));
    await user.page.reload();
    await user.sees(".answer", "best found, not proved");
    assert.deepEqual((await shownCup(user)).numbers, good);
  });

  it("where all cups are equal, it counts no more than it knows and judges nothing", async (user) => {
    const [order] = strictPlaces(6, 1);
    await user.paste(contestText(Array.from({ length: 60 }, () => order)));
    await user.fill("Contests in a cup", "9");
    await user.sees("#equals", /at least [\d,]+ more/);
    await user.click("Resample");
    await user.sees("#confidence", "cannot be judged");
    assert.equal(await user.page.$(".trust table"), null);
  });

  it("resampling has a seed of its own, and claims nothing from a few rounds", async (user) => {
    await user.click("The problem’s sample");
    await user.click("Show all");
    await user.click("Tests, scores");
    await user.click("Resample");
    await user.fill("Rounds", "9");
    await user.fill("Seed", "7");
    await user.sees(".trust .caption", "Each of 9 rounds (seed 7)");
    await user.sees("#confidence", "too few rounds to judge");
    const { options } = JSON.parse((await user.download("Save project")).bytes);
    assert.deepEqual([options.resampleSeed, options.seed], [7, undefined]);
    await user.click("Undo");
    await user.sees(".trust .caption", "(seed 1)");
  });

  const twoCores = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  it("long resampling is announced, and can be cancelled", { before: twoCores }, async (user) => {
    await user.upload(fileWith("tall.txt", contestText(strictPlaces(9000, 9))));
    await user.click("Show all");
    await user.click("Tests, scores");
    await user.click("Resample");
    await user.page.$eval(".trust input", (rounds) => {
      rounds.value = "100000";
      rounds.dispatchEvent(new Event("input"));
    });
    await user.sees("#confidence", /100,000 rounds would take about \d+ (seconds|minutes)/);
    await user.click("Resample anyway");
    await user.sees(".trust .working", "Resampling the teams");
    await user.page.click(".trust .working button");
    await user.sees(".trust", "Resample the teams");
    assert.equal(JSON.parse((await user.download("Scores as JSON")).bytes).resampling, undefined);
  });
});
