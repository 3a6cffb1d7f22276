// From a CSV to all scores, against pandas's reading alone; and inputs that are large in other ways.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { analyse } from "../../dist/index.js";
import { range } from "../../web/base/arrays.ts";
import { columnLetters } from "../../web/import/grid/grid.ts";
import { csv, strictPlaces, unevenPlaces, wideRows } from "../support/generate.js";
import {
  inFreshProcess,
  median,
  ms,
  numbersFrom,
  row,
  saved,
  sideBySide,
  timeOnce,
  times,
} from "./measure.js";

const [WARM_UPS, RUNS] = [8, 21];

const nameOf = (team) => `Team ${columnLetters(team)}`;
const lines = (count, write) => `${range(count).map(write).join("\n")}\n`;

/** A row per result, each contest's from first to last. */
function longTable(places, name = nameOf) {
  const contests = places.map((own, at) => {
    const teams = new Uint32Array(own.length);
    for (const [team, place] of own.entries()) teams[place - 1] = team;
    return Buffer.from(
      lines(own.length, (place) => `R${at + 1},${name(teams[place])},${place + 1}`),
    );
  });
  return Buffer.concat([Buffer.from("Contest,Team,Place\n"), ...contests]);
}

/** The median milliseconds of the work and of pandas, which take turns to share any disturbance. */
async function inTurnWithPandas(kind, path, work) {
  const python = ["python3", "/usr/bin/python3"].find((each) =>
    numbersFrom(each, ["-c", "import pandas"]),
  );
  const child = python && spawn(python, ["tests/bench/tables.py", kind, path]);
  const [own, others] = [[], []];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    own.push(await timeOnce(work));
    child?.stdin.write("\n");
    if (child) others.push(Number(await once(child.stdout, "data")));
  }
  child?.stdin.end();
  return [own, others].map((all) => median(all.slice(WARM_UPS)));
}

async function againstPandas() {
  const places = strictPlaces(65_536, 9);
  const scores = places.map((own) => own.map((place) => (100 - place / 700).toFixed(4)));
  for (const [kind, work, text] of [
    ["places", "a wide CSV of places", csv(wideRows(places))],
    [
      "places",
      "a wide CSV of places with small ties and 10% absent",
      csv(wideRows(unevenPlaces(65_536, 9))),
    ],
    ["scores", "a wide CSV of decimal scores, which pandas also ranks", csv(wideRows(scores))],
    ["long", "a long CSV, which pandas also pivots", longTable(places)],
  ]) {
    const [path, bytes] = [saved(`${kind}.csv`, text), Buffer.from(text)];
    const [time, pandas] = await inTurnWithPandas(kind, path, () =>
      analyse([{ name: kind, bytes }], { threads: 1 }),
    );
    const against = pandas
      ? `pandas ${ms(pandas)}; **${times(time / pandas)}** its time`
      : "pandas is not installed";
    row(
      `9 × 65,536 from ${work}`,
      `${ms(time)}; ${against}`,
      "at most 1×",
      pandas && time <= pandas,
    );
  }
}

function cold(work, content, target, isMet, ...flags) {
  const run = inFreshProcess(saved("large.csv", content), ...flags);
  row(`${work}, cold`, `${ms(run.time)}; ${run.megabytes.toFixed(0)} MB`, target, isMet(run));
  return run;
}

export async function readers() {
  await againstPandas();
  const wide = (teams, contests) => csv(wideRows(strictPlaces(teams, contests)));
  const usual = cold("a wide CSV of 9 × 65,536", wide(65_536, 9), "", () => true);
  cold(
    "a wide CSV of 9 × 655,360",
    wide(655_360, 9),
    "n log n (12×)",
    ({ time }) => time <= 12 * usual.time,
  );
  cold(
    "refusing a CSV of 1,000 × 33,555",
    wide(33_555, 1000),
    "3 s",
    ({ time }) => time < 3000,
    "refused",
  );
  cold(
    "a long CSV of 13 × 1,000,000",
    longTable(strictPlaces(1e6, 13), columnLetters),
    "20 s and 1.5 GB",
    ({ time, megabytes }) => time < 20_000 && megabytes < 1500,
  );

  const beside = (count) => {
    const orders = strictPlaces(500, count);
    const cells = (place) => orders.flatMap((own) => [place + 1, nameOf(own[place])]);
    return `${range(count).flatMap(() => ["Rank", "Team"])}\n${lines(500, cells)}`;
  };
  const [few, many] = await sideBySide(
    [100, 300].map((count) => {
      const inputs = [{ name: "beside", bytes: beside(count) }];
      return () => analyse(inputs, { size: 2, threads: 1, require: ["Table 1"] });
    }),
    3,
  );
  row(
    "100, then 300 tables of 500 teams side by side",
    `${ms(few)} then ${ms(many)} (${times(many / few)})`,
    "3×",
    many < 4 * few,
  );
  const spaced = wideRows(strictPlaces(50, 3), (team) =>
    team === 9 ? "y".repeat(40_000) : nameOf(team).padEnd(9),
  );
  cold(
    "aligned text with a name of 40,000 letters",
    lines(51, (at) => spaced[at].join("  ")),
    "1 s",
    ({ time }) => time < 1000,
  );
  const prefix =
    "The Training Camp of the Department of Computing at the Northern University, squad ";
  const apart = range(3).map((at) =>
    lines(
      20_000,
      (team) =>
        `R${at},"${prefix}${columnLetters(37 * (team < 7500 ? team : team + 12_500 * at) + 2e4)}",${team + 1}`,
    ),
  );
  cold(
    "near matches among 45,000 long names with one prefix",
    `Contest,Team,Place\n${apart.join("")}`,
    "5 s",
    ({ time }) => time < 5000,
  );
}
