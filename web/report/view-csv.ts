// The views as rows for csvOf: the headings, and then the figures.

import type { Agreement } from "./agreement.ts";
import type { ContestRow } from "./contest-report.ts";
import type { Cell } from "./csv.ts";
import type { TeamRow, Totalling } from "./cup-standings.ts";
import type { Fidelity } from "./fidelity.ts";
import type { SizeRow } from "./sizes.ts";
import { isNumbered, namesOf } from "./verdict.ts";

/** `names` are those of the cup's contests. */
export function* standingsRows(
  names: readonly string[],
  rows: Iterable<TeamRow>,
  { dropWorst }: Totalling = {},
): Generator<Cell[]> {
  const ifDropping = (cell: Cell) => (dropWorst ? [cell] : []);
  yield ["rank", "team", ...names, ...ifDropping("dropped"), "sum", "rating", "undominated"];
  for (const { rank, name, places, dropped, sum, rating, undominated } of rows) {
    const own = places.map((place) => place || null);
    yield [rank, name, ...own, ...ifDropping(names[dropped ?? 0]), sum, rating, undominated];
  }
}

export function agreementRows(all: readonly string[], { contests, tau }: Agreement): Cell[][] {
  const names = namesOf(all, contests);
  return [["contest", ...names], ...tau.map((row, at) => [names[at], ...row])];
}

export function contestRows(report: readonly ContestRow[]): Cell[][] {
  const figures = ["placed", "coverage", "tied", "agreement", "flaw"] as const;
  return [
    ["contest", ...figures],
    ...report.map((row) => [row.name, ...figures.map((key) => row[key])]),
  ];
}

export function standInRows(all: readonly string[], { standIns }: Fidelity): Cell[][] {
  return [
    ["contest", "stand-in", "agreement"],
    ...standIns.map(({ contest, standIn, tau }) => [
      all[contest - 1],
      standIn && all[standIn - 1],
      tau,
    ]),
  ];
}

export function sizeRows(all: readonly string[], sizes: SizeRow[]): Cell[][] {
  const weighed = sizes.some(({ best }) => best?.fidelity !== undefined);
  return [
    ["size", "contests", "boredom", "pairs", "share", ...(weighed ? ["fidelity"] : []), "proved"],
    ...sizes.map(({ size, best, proved }) => [
      size,
      best && namesOf(all, best.contests).join(isNumbered(all) ? " " : " + "),
      best?.boredom,
      best?.pairs,
      best?.pairs ? best.boredom / best.pairs : null,
      ...(weighed ? [best?.fidelity] : []),
      proved,
    ]),
  ];
}
