// Choosing a few contests: groups and budgets, held-out fidelity, sizes, and a cup of one's own.
import assert from "node:assert/strict";
import { range, sumOf } from "../../web/base/arrays.ts";
import { writeProject } from "../../web/report/project.ts";
import { analyse, inputsOf } from "../support/analyse.js";
import { fileWith } from "../support/folder.js";
import { csv, strictPlaces, unevenPlaces, wideRows } from "../support/generate.js";
import { scoreAllCups, scoreCup } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

const PLACES = strictPlaces(30, 6);
const SEASON = csv(wideRows(PLACES));
const NAMES = range(6).map((round) => `Round ${round + 1}`);
const bestOf = (test) => scoreAllCups(PLACES).find(({ contests }) => test(contests));

async function enter(user, label, text) {
  await user.fill(label, text);
  await user.page.keyboard.press("Enter");
}

inBrowsers((it) => {
  it("groups and costs are typed or dropped, and narrow the cups on offer", async (user) => {
    await user.paste(SEASON);
    await user.click("Groups and costs");
    const [one, two] = bestOf(Boolean).contests;
    for (const at of [one, two]) await enter(user, `The group of Round ${at}`, "Ada");
    await user.choose("Most from a group", "1");
    await user.seesCup(
      bestOf((cup) => !cup.includes(one) || !cup.includes(two)),
      NAMES,
    );
    await user.click("Remove them all");

    const about = NAMES.map((name, at) => [
      name.toUpperCase().replace(" ", "  "),
      at < 5 ? "early" : "late",
      at + 1,
    ]);
    await user.upload(fileWith("about.csv", csv([["contest", "group", "cost"], ...about])));
    await user.sees(".group-list summary", "2 groups");
    await user.sees(".answer", "It costs");
    assert.equal(
      await (await user.field("The cost of Round 4")).evaluate(({ value }) => value),
      "4",
    );
    await (await user.field("One from each group")).click();
    await enter(user, "Budget", "10");
    await user.seesCup(
      bestOf((cup) => cup.includes(6) && sumOf(cup, Number) <= 10),
      NAMES,
    );
    await user.sees("#rules", "within the budget of 10");
    await enter(user, "The cost of Round 6", "-1");
    await user.sees("#fault", "Round 6");
    await user.upload(
      fileWith("stray.csv", csv([["contest", "group", "cost"], ...about, ["Nope", "late", 1]])),
    );
    await user.sees("#fault", "there is no contest “Nope”");
    await user.click("Drop that row");
    await user.sees("#rules", "within the budget of 10");
  });

  it("one press gives the most representative cup, led by its held-out fidelity", async (user) => {
    // Four rounds agree, so the most varied cup has the two others, and stands for the rest badly.
    const alike = range(4).map((round) => range(32).map((team) => 1 + (team ^ round)));
    const text = csv(wideRows([...alike, ...strictPlaces(32, 2)]));
    const { heldOut } = await analyse(text, { rankBy: "fidelity" });
    await user.paste(text);
    await user.click("Find the most representative");
    await user.sees("#score", `Fidelity ${heldOut.fidelity.toFixed(3)} on other teams`);
    await user.sees(".answer figure", `Typical cups: ${heldOut.typical.toFixed(3)}`);
    assert.equal((await user.page.$$(".answer .dot.picked")).length, 12);
  });

  it("the selected cup and the totalling outlast a reload", async (user) => {
    await user.paste(SEASON);
    const other = scoreAllCups(PLACES)[4]
      .contests.map((at) => NAMES[at - 1])
      .join(" + ");
    await user.click(other, ".rows");
    await user.click("Final table");
    await user.choose("Order the teams", "rating");
    await (await user.field("Drop the worst round")).click();
    await user.sees(".paged", /Rating.*\(\d+\)/);
    const table = await user.text(".paged");
    await user.page.reload();
    await user.sees(".why h2", other);
    await user.click("Final table");
    await user.sees(".paged", table);
  });

  it("the sizes show a fall in the pairs compared, and one that was skipped can be asked for", async (user) => {
    const places = unevenPlaces(12, 27, { distinct: 100, absent: 0 });
    await user.paste(csv(wideRows(places)));
    await user.click("Sizes");
    await user.choose("Work out a size", "26");
    await user.click("Figures as a table");
    const [{ boredom, pairs }] = scoreAllCups(places, { size: 26 });
    await user.sees("#view tbody tr", new RegExp(`^26Round.*${boredom}${pairs}0\\.0%`));
    await user.sees("#view figure", "Pairs compared");
  });

  it("a typed cup that beats the best found is called better, and adopted", async (user) => {
    const places = strictPlaces(300, 80);
    const [better, worse] = [0, 8]
      .map((first) => range(8).map((at) => first + at))
      .map((cup) => ({ cup, ...scoreCup(cup.map((at) => places[at])) }))
      .sort((a, b) => a.boredom - b.boredom)
      .map(({ cup }) => cup.map((at) => `Round ${at + 1}`));
    const inputs = inputsOf(csv(wideRows(places)));
    const options = { size: 8, found: [worse], stopped: true };
    await user.upload(fileWith("stopped.supercup.json", writeProject({ inputs, options })));
    await user.sees(".answer", new RegExp(`best found, not proved.*${worse.join("")}`));
    await user.fill("Check a cup", better.join(" + "));
    await user.sees("#checked", "now the answer");
    assert.deepEqual(await user.texts("#best li"), better);
  });
});
