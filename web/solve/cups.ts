// The cups on offer, numbered in order of their contests, and a table of scored ones.
import { range } from "../base/arrays.ts";
import { CUP_WORDS, countAt, type Ordered, type Run } from "./solver.ts";

/** Exact while the result is below 2^53. */
export function binomial(n: number, k: number): number {
  let ways = 1n;
  for (let i = 1; i <= Math.min(k, n - k); i++) ways = (ways * BigInt(n - i + 1)) / BigInt(i);
  return k > n ? 0 : Number(ways);
}

/** Every cup of one size that holds the required contests. */
export class Offer {
  readonly size: number;
  readonly required: readonly number[];
  /** The required contests and then the others, so that the cups on offer are its first ones. */
  readonly pool: number[];
  readonly count: number;
  #ways?: Float64Array[];

  constructor(contests: number, size: number, required: readonly number[] = []) {
    this.size = size;
    this.required = required;
    const others = size > required.length ? range(contests) : [];
    this.pool = [...required, ...others.filter((contest) => !required.includes(contest))];
    this.count = binomial(this.pool.length - required.length, size - required.length);
  }

  run(id: number, count: number): Run {
    return { pool: this.pool, positions: this.#positions(id), count, id };
  }

  /** The contests of a cup, ascending. */
  members(id: number): number[] {
    const cup = this.#positions(id);
    if (this.required.length === 0) return cup;
    return cup.map((position) => this.pool[position]).sort((a, b) => a - b);
  }

  /** Counted from the last cup, a cup's number is a sum of one binomial for each free contest. */
  #positions(id: number): number[] {
    const free = this.size - this.required.length;
    this.#ways ??= pascal(this.pool.length, free);
    const positions = new Array<number>(this.size);
    let rest = this.count - 1 - id;
    let high = this.pool.length - this.required.length;
    for (let slot = 0; slot < this.required.length; slot++) positions[slot] = slot;
    for (let left = free; left > 0; left--) {
      const ways = this.#ways[left];
      let low = left - 1;
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (ways[middle] <= rest) low = middle;
        else high = middle;
      }
      rest -= ways[low];
      high = low;
      positions[this.size - left] = this.pool.length - 1 - low;
    }
    return positions;
  }
}

/** [k][n] is n choose k. */
function pascal(most: number, depth: number): Float64Array[] {
  const rows = [new Float64Array(most + 1).fill(1)];
  for (let k = 1; k <= depth; k++) {
    const row = new Float64Array(most + 1);
    for (let n = 1; n <= most; n++) row[n] = row[n - 1] + rows[k - 1][n - 1];
    rows.push(row);
  }
  return rows;
}

export interface Cup {
  /** Contest numbers, from 1. */
  contests: number[];
  /** Pairs of teams in one order in every contest of the cup. */
  boredom: number;
  /** Pairs of teams present, and not tied, in every contest of the cup. */
  pairs: number;
  /** Has no pairs, or fewer than half those of the best-covered cup. */
  thin: boolean;
}

export const shareOf = (cup: Pick<Cup, "boredom" | "pairs">) => cup.boredom / cup.pairs;

/** Scored cups, best first. They stay packed, since there can be millions. */
export class CupTable {
  readonly length: number;
  readonly solid: number;
  readonly equallyGood: number;
  readonly words: Uint32Array;
  readonly #membersOf: (id: number) => number[];

  constructor({ cups, solid, equallyGood }: Ordered, membersOf: (id: number) => number[]) {
    this.words = cups;
    this.length = cups.length / CUP_WORDS;
    this.solid = solid;
    this.equallyGood = equallyGood;
    this.#membersOf = membersOf;
  }

  boredom(row: number): number {
    return countAt(this.words, row * CUP_WORDS);
  }

  pairs(row: number): number {
    return countAt(this.words, row * CUP_WORDS + 2);
  }

  /** Ids are in the order of the cups' contests. */
  id(row: number): number {
    return countAt(this.words, row * CUP_WORDS + 4);
  }

  /** Contests from 0, in a new array. */
  members(row: number): number[] {
    return this.#membersOf(this.id(row));
  }

  cup(row: number): Cup {
    const contests = this.members(row);
    for (let index = 0; index < contests.length; index++) contests[index]++;
    return {
      contests,
      boredom: this.boredom(row),
      pairs: this.pairs(row),
      thin: row >= this.solid,
    };
  }

  first(count: number): Cup[] {
    const cups = new Array<Cup>(Math.min(count, this.length));
    for (let row = 0; row < cups.length; row++) cups[row] = this.cup(row);
    return cups;
  }
}
