// What the data leaves open is asked, and a table of groups and costs is known for what it is.
import assert from "node:assert/strict";
import { fileWith } from "../support/folder.js";
import { csv } from "../support/generate.js";
import { PLACES, ROUNDS, table } from "../support/league.js";
import { scoreAllCups } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

const CT = [4, 7, 1, 6, 2, 5, 3];
const QX = [6, 2, 7, 1, 5, 3, 4];
const ODD = table().map((row, at) =>
  at === 0 ? [...row, "CT", "<b>Qx"] : [...row, 310 * CT[at - 1] + 7, 0.013 * QX[at - 1] ** 2],
);

inBrowsers((it) => {
  it("one card asks all, the keyboard answers, and the answers are corrections", {
    width: 390,
    height: 600,
  }, async (user) => {
    await user.upload(fileWith("odd.csv", csv(ODD)));
    await user.sees(".asking", /2 questions.*“CT”.*1247/);
    assert.equal(await user.page.$("#best, .scores"), null);
    assert.equal((await user.page.$$(".asking :checked")).length, 2);
    assert.ok((await user.page.evaluate(() => document.documentElement.scrollWidth)) <= 390);
    for (const [column, wanted] of [
      ["CT", "Lower is better"],
      ["<b>Qx", "Not a contest"],
    ]) {
      const group = (await user.texts(".asked b")).findIndex((text) => text.includes(column));
      await (await user.page.$$(".asking :checked"))[group].focus();
      for (let turn = 0; turn < 3; turn++)
        if ((await user.text(".asking label:has(:focus)")) !== wanted)
          await user.page.keyboard.press("ArrowDown");
    }
    await user.page.keyboard.press("Enter");
    await user.seesCup(scoreAllCups([...PLACES, CT])[0], [...ROUNDS, "CT"]);
    await user.click("CSV");
    await user.sees(".corrections", "Lower is better in “CT”");
    await user.click("Take back: “<b>Qx” is left out");
    await user.sees(".asking", /One question.*“<b>Qx”/);
    for (let step = 0; step < 2; step++) await user.click("Undo");
    await user.click("Accept both");
    await user.sees("#score", "pairs");
  });

  it("groups and costs come from a dropped or pasted table, and a bad one disturbs nothing", async (user) => {
    const costs = (...each) =>
      csv([["Contest", "Cost"], ...ROUNDS.map((name, at) => [name, each[at]])]);
    const text = csv(table());
    await user.paste(text);
    await user.upload(fileWith("costs.csv", costs(1, 2, -3, 4)));
    await user.sees("#notice", "costs.csv, line 4");
    await user.upload(fileWith("costs.csv", costs(1, 2, 3, 4)));
    await user.sees("#notice", "Read the costs of 4 contests");
    await user.paste("Round\tSetter\nSpring\tAsh\nWinter\tAsh\nAutumn\tElm", "textarea");
    await user.sees("#notice", "Read the groups of 3 contests");
    assert.deepEqual(
      [await user.box(), await user.page.$(".files")],
      [text.replaceAll("\r", ""), null],
    );
    const { about } = JSON.parse((await user.download("Save project")).bytes).options;
    assert.deepEqual(about.map(({ contest, group = "", cost }) => contest + group + cost).sort(), [
      "AutumnElm3",
      "SpringAsh1",
      "Summer2",
      "WinterAsh4",
    ]);

    await user.click("Clear");
    const results = text.replace("Team", "Group");
    await user.paste(results, "textarea");
    await user.seesCup(scoreAllCups(PLACES)[0], ROUNDS);
    assert.equal(await user.box(), results.replaceAll("\r", ""));
  });
});
