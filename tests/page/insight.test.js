// Fidelity, comparing two cups, the final table and the agreement map.
import assert from "node:assert/strict";
import { range } from "../../web/base/arrays.ts";
import { fileWith } from "../support/folder.js";
import { csv, strictPlaces, wideRows } from "../support/generate.js";
import { table, UNEVEN } from "../support/league.js";
import { scoreAllCups, tauB } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

const PLACES = strictPlaces(30, 7);
const SEASON = csv(wideRows(PLACES));
const NAMES = range(7).map((round) => `Round ${round + 1}`);
const FAITHFUL = scoreAllCups(PLACES, { rankBy: "fidelity" });
const VARIED = FAITHFUL.find(
  ({ contests }) => `${contests}` === `${scoreAllCups(PLACES)[0].contests}`,
);
const nameOf = ({ contests }) => contests.map((number) => NAMES[number - 1]).join(" + ");
const fidelityOf = ({ fidelity }) => fidelity.toFixed(3);

/** Records the worker's actions that the page asks for. */
function watchActions() {
  const { postMessage } = Worker.prototype;
  window.actions = [];
  Worker.prototype.postMessage = function (...args) {
    window.actions.push(args[0].action);
    postMessage.apply(this, args);
  };
}

inBrowsers((it) => {
  it("the problem's own input pays for fidelity only once it is asked for", {
    before: watchActions,
  }, async (user) => {
    const asked = () => user.page.evaluate(() => /fidelity/.test(window.actions));
    await user.click("The problem’s sample");
    await user.sees("figcaption", "Places across the cup");
    assert.equal(await asked(), false);
    assert.doesNotMatch(await user.text("main"), /fidelity|representative|Compare/);
    await user.click("Show all");
    await user.choose("Look for", "fidelity");
    await user.sees(".answer h2", "Most representative triple");
    await user.sees(".claim", "not tested on other teams");
    await user.sees(".answer figcaption", "Share against fidelity");
    assert.equal(await asked(), true);
  });

  it("fidelity stands beside a typical cup's, with stand-ins and trade-offs to select", async (user) => {
    await user.paste(SEASON);
    const typical = fidelityOf(FAITHFUL[17]);
    await user.sees("#fidelity", `is ${fidelityOf(VARIED)}; a typical cup has ${typical}.`);
    await user.click("Fidelity", ".tabs");
    const out = range(7).find((at) => !VARIED.contests.includes(at + 1));
    const taus = VARIED.contests.map((number) => tauB(PLACES[out], PLACES[number - 1]));
    const standIn = NAMES[VARIED.contests[taus.indexOf(Math.max(...taus))] - 1];
    await user.sees(".stand-ins > div", new RegExp(`^${standIn}.*${NAMES[out]} `));

    await user.click("Figures as a table");
    const front = FAITHFUL.filter((cup, at) =>
      FAITHFUL.slice(0, at).every(({ boredom }) => boredom > cup.boredom),
    ).reverse();
    await user.sees("#view details tbody", nameOf(FAITHFUL[0]));
    assert.deepEqual(await user.texts("#view details tbody th"), front.map(nameOf));
    await (await user.page.$$(".choice .dot")).at(-1).click();
    await user.sees(".why h2", nameOf(FAITHFUL[0]));
    await user.sees(
      ".tiles",
      `This cup${fidelityOf(FAITHFUL[0])}The best cup${fidelityOf(VARIED)}A typical cup${typical}`,
    );
  });

  it("the most representative cup orders the scores and the sizes", async (user) => {
    await user.paste(SEASON);
    await user.choose("Look for", "fidelity");
    await user.sees(".answer h2", "Most representative");
    await user.click("Sizes");
    assert.deepEqual(await user.texts(".rows td.fidelity"), FAITHFUL.slice(0, 10).map(fidelityOf));
    const [pair] = scoreAllCups(PLACES, { size: 2, rankBy: "fidelity" });
    await user.sees("#view figure", new RegExp(`${fidelityOf(pair)}.*Its fidelity`));
    await user.choose("Look for", "share");
    await user.seesCup(VARIED, NAMES);
  });

  it("a selected cup is compared with the best, down to the team that gains most", async (user) => {
    await user.paste(SEASON);
    const other = scoreAllCups(PLACES)[1];
    await user.click(nameOf(other), ".rows");
    await user.click("Compare");
    await user.sees("#view tbody", `Boring pairs${other.boredom}${VARIED.boredom}`);
    const [inBest, inOther] = [VARIED, other].map(({ contests }) => {
      const sums = range(30).map((team) =>
        contests.reduce((sum, at) => sum + PLACES[at - 1][team], 0),
      );
      return sums.map((own) => 1 + sums.filter((sum) => sum < own).length);
    });
    const gains = inBest.map((place, team) => place - inOther[team]);
    const team = gains.indexOf(Math.max(...gains));
    const [name] = wideRows(PLACES)[team + 1];
    await user.sees(
      "[aria-label='Gain most'] tbody",
      new RegExp(`^${name}${inBest[team]}${inOther[team]}`),
    );
  });

  it("the final table by sum, by rating and without the worst round", async (user) => {
    await user.paste(csv(table(UNEVEN)));
    await user.fill("Contests in a cup", "4");
    await user.sees(".answer h2", "cup of 4");
    await user.click("Final table");
    // Herons placed 1, 2, 3, 1 among 6, 7, 6 and 7 teams. Unit 4 placed 4, 3 and 5, and missed one.
    await user.sees(".paged tr", /^1 Herons undominated71231$/);
    await user.sees(".paged tr", /^– Unit 4 –43–5$/);
    await user.choose("Order the teams", "rating");
    await user.sees(".paged tr", /^1 Herons undominated85\.8%1231$/);
    await (await user.field("Drop the worst round")).click();
    await user.sees(".paged tr", /^1 Herons undominated94\.4%12\(3\)1$/);
    await user.choose("Order the teams", "sum");
    await user.sees(".paged tr", /^\d Unit 4 1243\(–\)5$/);
    await user.fill("Find a team", "unit");
    await user.sees(".table-tools", "hold all 7 teams");
    const { bytes } = await user.download("Save CSV");
    assert.match(
      bytes.toString(),
      /^\ufeffrank,team,.*dropped,.*\r\n1,Herons,1,2,3,1,Autumn,4,0\.944/,
    );
  });

  it("the final table is saved and printed whole", async (user) => {
    await user.upload(fileWith("tall.csv", csv(wideRows(strictPlaces(700, 4)))));
    await user.click("Final table");
    await user.sees(".whole-table", "the first 500 of 700 teams");
    assert.equal((await user.download("Save CSV")).bytes.toString().trim().split("\n").length, 701);
    await user.page.evaluate(() => {
      window.print = () => {
        window.printed = document.querySelectorAll(".whole-table.alone tbody tr").length;
        dispatchEvent(new Event("afterprint"));
      };
    });
    await user.click("Print the table");
    assert.equal(await (await user.page.waitForFunction(() => window.printed)).jsonValue(), 700);
    await user.page.waitForFunction(() => !document.querySelector(".alone"));
  });

  it("the agreement map puts alike contests together, and uses the whole range of colour", async (user) => {
    // Two families of contests take turns. Each swaps other neighbours in its family's order.
    const families = [range(20), range(20).map((team) => team ^ 3)];
    const places = range(6).map((at) =>
      families[at % 2].map((place) => 1 + (place >> 1 === at ? place ^ 1 : place)),
    );
    await user.paste(csv(wideRows(places)));
    await user.click("Agreement", ".tabs");
    await user.click("Figures as a table");
    await user.sees("#view tbody", "Round 6");
    const order = (await user.texts("#view tbody th")).map((name) => name.at(-1) % 2).join("");
    assert.match(order, /^(111000|000111)$/);
    const shades = await user.page.$$eval("figure g .with", (all) =>
      all.map((cell) => Number(cell.getAttribute("fill-opacity"))),
    );
    assert.ok(Math.min(...shades) < 0.2 && Math.max(...shades) > 0.85, `${shades}`);
  });
});
