// The answer's card: what it says and draws, and that it holds still.
import assert from "node:assert/strict";
import { range } from "../../web/base/arrays.ts";
import { analyse } from "../support/analyse.js";
import { csv, strictPlaces, wideRows } from "../support/generate.js";
import { ROUNDS, table, UNEVEN } from "../support/league.js";
import { scoreAllCups } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

const controls = (user) =>
  user.page.$$eval(
    "a, button, input, select, summary, textarea",
    (all) => all.filter((each) => each.checkVisibility()).length,
  );

/** Runs in the page: while `window.held` is a list, the worker's analyses wait in it. */
function holdAnalyses() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    const post = () => postMessage.apply(this, args);
    if (window.held && args[0].action === "analyse") window.held.push(post);
    else post();
  };
}

/** Forty teams in rounds that mostly agree. */
const ALIKE = range(5).map((round) => range(40).map((team) => 1 + (team ^ (round + 1))));

inBrowsers((it) => {
  it("the sample has one plain answer, its chart and its scores, until more is asked for", async (user) => {
    await user.sees(".jobs", /Check an answer.*Choose rounds.*Choose benchmarks/);
    await user.click("The problem’s sample");
    await user.sees(".answer figcaption", "Places across the cup");
    await user.sees(".answer", /proved.*Equally good: 6 7 8.*swap 3 for 1/);
    await user.sees(".rows", "3 7 8");
    assert.ok((await controls(user)) <= 16);
    const bottom = await user.page.$eval(".answer", (card) => card.offsetTop + card.offsetHeight);
    assert.ok(bottom < 700);
    assert.doesNotMatch(await user.text(".answer"), /Unrelated contests/);
    await user.click("What do these words mean?");
    await user.sees(".answer", "Unrelated contests");
    await user.click("Show all");
    await user.sees(".scores", "1–10 of 84");
    assert.ok((await controls(user)) > 30);
  });

  it("filled places are told and ringed, and nobody is named at a round that it missed", async (user) => {
    // Wrens miss the first round, and Unit 4 the last.
    const places = UNEVEN.slice(0, 3);
    await user.paste(csv(table(places).map((row) => row.slice(0, 4))));
    await user.seesCup(scoreAllCups(places, { absent: "fill" })[0], ROUNDS);
    const [seen] = scoreAllCups(places, { absent: "skip" });
    await user.sees(
      "#filled",
      new RegExp(`2 missing places.* ${seen.boredom} of ${seen.pairs} pairs`),
    );
    for (const [rings, next] of [[2, "skip"], [0]]) {
      await user.sees(".answer :not(.stale) > figure", rings ? "A ring" : /boring pair\.$/);
      assert.equal((await user.page.$$(".answer .hollow")).length, rings);
      const labels = await user.page.$$eval(".answer .label text", (all) =>
        all.map((text) => [text.firstChild.textContent, Number(text.getAttribute("x"))]),
      );
      const end = Math.max(...labels.map(([, x]) => x));
      assert.deepEqual(
        labels.flatMap(([name, x]) => (x < end ? name : [])),
        ["Unit 4"],
      );
      if (next) await user.choose("When a team is absent", next);
    }
    await user.seesCup(seen, ROUNDS);
  });

  it("it says which way its contests run, and asks before it shows who is first", async (user) => {
    const rows = wideRows(ALIKE.map((places) => places.map((place) => 20 + 1.37 * place)));
    await user.paste(csv([["Team", "Qa", "Qb", "Qc", "Qd", "Qe"], ...rows.slice(1)]));
    await user.sees(".answer figcaption", "Which end is the top is not known");
    assert.equal(await user.page.$(".answer .series-0"), null);
    for (const tab of ["Places", "Final table"]) {
      await user.click(tab, ".tabs");
      await user.sees("#view", /^(?!.*Team).*Accept/);
    }
    await (await user.page.$("#view label::-p-text(Lower)")).click();
    await user.click("Accept", "#view");
    await user.sees("#directions", "Lower is better in all three");
    await user.sees(".paged tbody tr:first-child", /Team [A-H] /);
  });

  it("the best cup without noise stands in the same answer", async (user) => {
    const text = csv(wideRows([...ALIKE, ...strictPlaces(40, 1)]));
    const { withoutNoise, contests } = await analyse(text);
    await user.paste(text);
    await user.sees("#noise", "Round 6 is like noise");
    await user.sees(".reading", /^(?!.*noise)/);
    await user.click("Compare the two");
    await user.sees(".why h2", withoutNoise.contests.map((at) => contests[at - 1]).join(" + "));
    await user.click("Keep it out of the cup", "#noise");
    await user.seesCup(withoutNoise, contests);
  });

  it("nothing moves while the page recomputes", { before: holdAnalyses }, async (user) => {
    const boxes = () =>
      user.page.$$eval(".card:not(.pending), .card figure", (all) =>
        all.map((each) => {
          const { top, height } = each.getBoundingClientRect();
          return [each.className, Math.round(top + scrollY), Math.round(height)];
        }),
      );
    await user.click("Made-up camp");
    for (const name of ["Contests:", "Resample", "Final table"]) await user.click(name);
    await user.fill("Check a cup", "1 2 3");
    await user.sees("#checked", "boring");
    const field = await user.field("When a team is absent");
    const before = await boxes();
    await user.page.evaluate("window.held = []");
    await field.select("last");
    await user.page.waitForSelector(".pending");
    assert.deepEqual(await boxes(), before);
    await user.page.evaluate("held.forEach((post) => post())");
    await user.sees("#filled", /^$/);
  });
});
