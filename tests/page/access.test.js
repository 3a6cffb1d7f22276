// No axe-core violation and no sideways scrolling, wide and narrow, light and dark.
import assert from "node:assert/strict";
import axe from "axe-core";
import { csv } from "../support/generate.js";
import { table } from "../support/league.js";
import { inBrowsers } from "./browsers.js";

/** `part` is all that has changed since the last check. */
async function check(user, state, part = "html") {
  await user.page.waitForFunction(
    () => !document.querySelector(".stale, .working") && document.getAnimations().length === 0,
  );
  const violations = await user.page.evaluate(async (selector) => {
    const options = { preload: false, resultTypes: ["violations"] };
    return (await window.axe.run(selector, options)).violations;
  }, part);
  assert.deepEqual(
    violations.map(
      ({ id, nodes }) => `${state}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    ),
    [],
  );
  assert.ok(
    await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${state} is too wide`,
  );
}

for (const dark of [false, true]) {
  inBrowsers(
    (it) => {
      for (const width of [1280, 360]) {
        it(`empty, answered and in error, ${width} pixels wide`, { width }, async (user) => {
          assert.equal(
            await user.page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches),
            dark,
          );
          await user.page.evaluate(axe.source);
          await check(user, "empty");
          await user.click("Made-up leaderboard");
          await user.click("Contests:");
          await user.sees(".answer figcaption", "Tested on other teams");
          await check(user, "choosing");
          await user.click("Clear");
          await user.click("Made-up camp");
          await user.click("CSV ·");
          for (const part of ["Format and shape", "Teams:", "Filter rows", "Marks and"])
            await user.click(part);
          await user.choose("Row 2 is", "Passed over");
          await user.fill("Check a cup", "1 2 3");
          await user.click("Look closer");
          await user.click("Resample");
          await user.sees("#confidence", "won");
          await check(user, "correcting");
          await user.click("CSV ·");
          for (const view of [
            "Places",
            "Final table",
            "Agreement",
            "Fidelity",
            "Sizes",
            "Compare",
          ]) {
            await user.click(view, ".tabs");
            await check(user, view, ".why");
          }
          await user.paste(csv(table()).replace("Wrens,7", "Wrens,7x"));
          await user.sees("#fault", "7x");
          await user.page.waitForSelector("#faulty-cell");
          await check(user, "error");
        });
      }

      if (dark) return;
      it("from the keyboard alone", async (user) => {
        const { keyboard } = user.page;
        const tabTo = async (text) => {
          for (let presses = 0; presses < 80; presses++) {
            await keyboard.press("Tab");
            if ((await user.page.evaluate(() => document.activeElement.textContent)) === text)
              return;
          }
          assert.fail(`Tab never reaches ${text}`);
        };
        await tabTo("The problem’s sample");
        await keyboard.press("Enter");
        await user.sees("figcaption", "Places");
        await tabTo("Show all scores and views");
        await keyboard.press("Enter");
        await tabTo("Final table");
        await keyboard.press("ArrowRight");
        await user.sees("#view figcaption", "Places");
      });
    },
    { dark },
  );
}
