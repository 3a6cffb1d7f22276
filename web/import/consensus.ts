// How well a contest follows the others, by rank correlation on a sample of the teams.
// It only raises doubts and confirms totals: no score depends on it.
import { evenSample, range } from "../base/arrays.ts";

const SAMPLED_TEAMS = 1000;

/** For sampled teams, from -0.5 for the best to 0.5 for the worst; 0 where the place is 0. */
export function standing(places: ArrayLike<number>): Float64Array {
  const sample = evenSample(places.length, SAMPLED_TEAMS).map((team) => places[team]);
  const sorted = Float64Array.from(sample.filter((place) => place > 0)).sort();
  const middles = new Map<number, number>();
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    middles.set(sorted[start], (start + end) / 2 / sorted.length - 0.5);
  }
  return Float64Array.from(sample, (place) => middles.get(place) ?? 0);
}

/** Over the teams that `own` places; 0 if it cannot be told. */
export function correlation(own: Float64Array, other: Float64Array): number {
  let [count, sumA, sumB, both, squaresA, squaresB] = [0, 0, 0, 0, 0, 0];
  for (let team = 0; team < own.length; team++) {
    const [a, b] = [own[team], other[team]];
    if (a === 0) continue;
    count++;
    sumA += a;
    sumB += b;
    both += a * b;
    squaresA += a * a;
    squaresB += b * b;
  }
  const spread = (squaresA - sumA ** 2 / count) * (squaresB - sumB ** 2 / count);
  return spread > 1e-12 ? (both - (sumA * sumB) / count) / Math.sqrt(spread) : 0;
}

export function sumOf(standings: readonly Float64Array[]): Float64Array {
  const sum = new Float64Array(standings[0]?.length ?? 0);
  for (const each of standings) add(sum, each, 1);
  return sum;
}

function add(sum: Float64Array, part: Float64Array, times: number): void {
  for (let team = 0; team < sum.length; team++) sum[team] += times * part[team];
}

/**
 * The contests that run against the rest. Each in turn is flipped if that makes it agree better
 * with the others, so that several reversed ones cannot hide each other. The smaller camp is
 * reported, where the disagreement is more than chance would give.
 */
export function findReversed(standings: readonly Float64Array[]): number[] {
  const signs = standings.map(() => 1);
  const fits = standings.map(() => 0);
  const sum = sumOf(standings);
  for (let round = 0; round < 4; round++) {
    for (const [contest, own] of standings.entries()) {
      add(sum, own, -signs[contest]);
      const fit = correlation(own, sum);
      signs[contest] = fit < 0 ? -1 : 1;
      fits[contest] = Math.abs(fit);
      add(sum, own, signs[contest]);
    }
  }
  const beyondChance = standings.map((own) =>
    Math.max(0.3, 1.5 / Math.sqrt(own.filter(Boolean).length)),
  );
  const mean = (numbers: number[]) =>
    numbers.reduce((total, each) => total + each, 0) / numbers.length;
  if (mean(fits) < mean(beyondChance.map((bar) => Math.min(bar, 1)))) return [];
  const minority = mean(signs) < 0 ? 1 : -1;
  return range(standings.length).filter(
    (contest) => signs[contest] === minority && fits[contest] >= beyondChance[contest],
  );
}
