// The list of contests: their figures, and requiring, barring or leaving out one.
import assert from "node:assert/strict";
import { range } from "../../web/base/arrays.ts";
import { percent } from "../../web/base/words.ts";
import { contestReport } from "../../web/report/contest-report.ts";
import { analysisOf, job } from "../support/analyse.js";
import { csv, strictPlaces, wideRows } from "../support/generate.js";
import { table, UNEVEN } from "../support/league.js";
import { scoreAllCups } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

inBrowsers((it) => {
  it("each contest shows its coverage, ties and agreement with the rest", async (user) => {
    const text = csv(table(UNEVEN));
    const [{ agreement }] = await contestReport(job, await analysisOf(text));
    await user.paste(text);
    await user.click("Contests:");
    const figures = `Coverage ${percent(6 / 7, 0)}Tied ${percent(1 / 15, 0)}Agreement ${agreement.toFixed(2)}`;
    await user.sees(".contest-list li:first-child", figures);
  });

  it("among many contests one is found, required, left out and freed", async (user) => {
    const places = strictPlaces(8, 20);
    const rounds = range(20).map((round) => `Round ${round + 1}`);
    const rows = range(8).map((team) => [
      `Team ${"ABCDEFGH"[team]}`,
      ...places.map((own) => own[team]),
    ]);
    await user.paste(csv([["Team", ...rounds], ...rows]));
    await user.click("Contests:");
    await user.fill("Find a contest", "20");
    await user.choose("Round 20 in a cup", "required");
    await user.seesCup(scoreAllCups(places, { required: [20] })[0], rounds);
    await user.choose("Round 20 in a cup", "out");
    await user.sees(".contest-list summary", "19 free, 1 left out");
    await user.seesCup(scoreAllCups(places.slice(0, 19))[0], rounds);
    await user.choose("Round 20 in a cup", "free");
    await user.sees(".answer", "20 contests");
    assert.doesNotMatch(await user.text(".reading"), /correction/);
  });

  it("a barred contest is in no cup, and the bar on a saturated one can be lifted", async (user) => {
    const saturated = range(30).map((team) => (team < 27 ? 1 : team + 1));
    await user.paste(csv(wideRows([...strictPlaces(30, 5), saturated])));
    await user.click("Contests: 5 free, 1 barred");
    await user.sees(".answer", "6 contests · 10 triples");
    const [first] = await user.texts("#best li");
    await user.choose(`${first} in a cup`, "barred");
    await user.sees(".answer", "6 contests · 4 triples");
    assert.ok(!(await user.texts("#best li")).includes(first));
    for (const name of ["Round 6", first]) await user.choose(`${name} in a cup`, "free");
    await user.sees(".answer", "6 contests · 20 triples");
    for (const _ of range(2)) await user.click("Undo");
    await user.sees("#tied", "Barred for many ties: Round 6.");
    await user.click("Lift the bar");
    await user.sees(".answer", "6 contests · 10 triples");
  });
});
