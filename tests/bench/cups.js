// Ties, absences, larger cups, proofs, fidelity and threads.
import { availableParallelism } from "node:os";
import { analyse } from "../../dist/index.js";
import { range } from "../../web/base/arrays.ts";
import { solve } from "../../web/solve/solve.ts";
import { relatedPlaces } from "../solver/tables.js";
import { job } from "../support/analyse.js";
import {
  contestText,
  csv,
  standingsOf,
  strictPlaces,
  unevenPlaces,
  wideRows,
} from "../support/generate.js";
import { median, ms, row, sideBySide, timeOnce, times } from "./measure.js";

function solver(places, strict, size) {
  const standings = standingsOf(places, strict);
  return () => solve(job, standings, { size, rankBy: "share", list: 5_000_000 });
}

/** Made-up leaderboards of the sizes of two public ones. The second has about 4% of its pairs tied. */
export async function proofs() {
  const few = standingsOf(relatedPlaces(121, 38, { steps: 100 }));
  const many = standingsOf(relatedPlaces(98, 57, { noise: [0.4, 1.6], steps: 5 }));
  const best = (standings, size, more) => () =>
    solve(job, standings, { size, rankBy: "share", keep: 1000, method: "prove", ...more });

  const sizes = await sideBySide(
    range(36).map((step) => best(few, step + 2)),
    3,
  );
  const slowest = Math.max(...sizes);
  row("the best 1,000 of 38 × 121 proved, at the slowest size", ms(slowest), "1 s", slowest < 1000);
  const [eight, ten] = await sideBySide([best(many, 8), best(many, 10)], 3);
  row("the same of 57 × 98, cups of eight", ms(eight), "2 s", eight < 2000);
  row("the same, cups of ten", ms(ten), "6 s", ten < 6000);
  const [seven] = await sideBySide([best(many, 7)], 5);
  const scored = await timeOnce(best(many, 7, { method: "exhaustive" }));
  row(
    "the same, cups of seven, against scoring all 264,385,836",
    `${ms(seven)}; ${ms(scored)}; **${times(scored / seven)}**`,
    "100×",
    scored >= 100 * seven,
  );

  const bytes = Buffer.from(contestText(strictPlaces(300, 36)));
  const sevens = (threads) => () => analyse([{ name: "input", bytes }], { size: 7, threads });
  const [one, two] = await sideBySide([sevens(1), sevens(2)], 3, 0);
  row(
    "a proof among unrelated contests, sevens of 36 × 300, on one thread and on two",
    `${ms(one)}; ${ms(two)}; **${times(one / two)}**`,
    "1.6×",
    availableParallelism() < 2 ? undefined : one >= 1.6 * two,
  );

  const byFidelity = { rankBy: "fidelity", method: "exhaustive", list: 5_000_000 };
  const [triples, fives] = await sideBySide(
    [best(few, 3, byFidelity), best(few, 5, byFidelity)],
    3,
    0,
  );
  row("all 8,436 triples of 38 × 121 by fidelity", ms(triples), "300 ms", triples < 300);
  row("all 501,942 cups of five by fidelity", ms(fives), "10 s", fives < 10_000);
}

const fromCsv = (places, options) => {
  const bytes = Buffer.from(csv(wideRows(places)));
  return () => analyse([{ name: "input", bytes }], options);
};

async function choosing() {
  const places = relatedPlaces(98, 57, { noise: [0.4, 1.6], steps: 5 });
  const options = { size: 10, rankBy: "fidelity" };
  const about = wideRows(places)[0]
    .slice(1)
    .map((contest, at) => ({ contest, group: "abcd"[at % 4], cost: 1 + ((7 * at) % 23) }));
  const ruled = { ...options, about, eachGroup: true, budget: 80 };
  const [free, held] = await sideBySide([fromCsv(places, options), fromCsv(places, ruled)], 3, 0);
  row("ten of 57 × 98 by fidelity, with the 12 held-out splits", ms(free), "3 s", free < 3000);
  row("the same with groups and a budget", ms(held), "3 s", held < 3000);
}

async function smallTies() {
  const uneven = unevenPlaces(65_536, 9);
  const [strict, ...others] = await sideBySide(
    [
      fromCsv(strictPlaces(65_536, 9), { threads: 1 }),
      ...["fill", "skip"].map((absent) => fromCsv(uneven, { absent, threads: 1 })),
    ],
    15,
    4,
  );
  for (const [at, absent] of ["fill", "skip"].entries()) {
    row(
      `a CSV of 9 × 65,536 with small ties and 10% absent, under \`${absent}\``,
      `${ms(others[at])}; strict ${ms(strict)}; **${times(others[at] / strict)}**`,
      "at most 2×",
      others[at] <= 2 * strict,
    );
  }
}

export async function cups() {
  await choosing();
  await smallTies();

  const [few, many] = await sideBySide(
    [60_000, 600_000].map((teams) =>
      solver(unevenPlaces(teams, 3, { distinct: 7, absent: 0 }), false, 3),
    ),
    5,
  );
  row(
    "a triple of 600,000 teams with seven distinct values, solver alone",
    `${ms(many)}; ${times(many / few)} that of 60,000`,
    "not quadratic (100×)",
    many < 40 * few,
  );

  for (const [what, teams, contests, size, limit] of [
    ["8,436 triples", 1500, 38, 3, 1000],
    ["74,613 cups of six", 22, 22, 6, 100],
    ["501,942 cups of five", 121, 38, 5, 1000],
  ]) {
    const places = unevenPlaces(teams, contests);
    const [alone, whole] = await sideBySide(
      [solver(places, false, size), fromCsv(places, { size, threads: 1 })],
      5,
    );
    row(
      `${what} of ${contests} × ${teams.toLocaleString("en")}, with ties and absences`,
      `${ms(alone)}; from CSV, ${ms(whole)}`,
      ms(limit).replace(".00", ""),
      whole < limit,
    );
  }

  const bytes = Buffer.from(contestText(strictPlaces(65_536, 9)));
  const busy = [];
  const fours = (threads) => async () => {
    const before = process.cpuUsage();
    const time = await timeOnce(() => analyse([{ name: "input", bytes }], { size: 4, threads }));
    const { user, system } = process.cpuUsage(before);
    if (threads > 1) busy.push((user + system) / 1000 / time);
  };
  const [one, two] = await sideBySide([fours(1), fours(2)], 7, 0);
  row("126 cups of four of 9 × 65,536", ms(one), "10 s", one < 10_000);
  row(
    "the same on two threads",
    `${ms(two)}; **${times(one / two)}**, with ${median(busy).toFixed(2)} cores busy`,
    "1.7×",
    availableParallelism() < 2 ? undefined : one >= 1.7 * two,
  );
}
