// Scored cups, and a table of them.
import { firstWhere, range } from "../base/arrays.ts";
import type { Found, Order, Score, Solver } from "./solver.ts";

export interface Cup {
  /** Contest numbers, from 1. */
  contests: number[];
  /** Pairs of teams in one order in every contest of the cup. */
  boredom: number;
  /** Pairs of teams present, and not tied, in every contest of the cup. */
  pairs: number;
  /** Has no pairs, or fewer than half those of the best-covered cup. */
  thin: boolean;
  /**
   * When cups are ranked by it: Kendall's tau-b between the teams' ratings over the cup and over
   * all contests. Null where that is undefined.
   */
  fidelity?: number | null;
}

export const boringShare = (cup: Pick<Cup, "boredom" | "pairs">) => cup.boredom / cup.pairs;

const DECODED_AT_ONCE = 128;

/** Scored cups, best first. */
export class CupTable {
  readonly length: number;
  /** How many, from the first, are not thin. */
  readonly notThin: number;
  /** The cups known to be as good as the first, itself included. They may outnumber the rows. */
  readonly equallyGood: number;
  /** Whether there is no other. */
  readonly allEquals: boolean;
  /** Whether no cup outside the table comes before one in it. */
  readonly proved: boolean;
  readonly order: Order;
  readonly boredom: (row: number) => number;
  readonly pairs: (row: number) => number;
  readonly fidelity: (row: number) => number | null;
  readonly #found: Found;
  readonly #solver: Solver;
  readonly #size: number;
  #decoded?: { first: number; contests: Uint16Array };

  constructor(solver: Solver, size: number, found: Found) {
    this.length = found.length;
    this.notThin = found.notThin;
    this.equallyGood = found.equallyGood;
    this.allEquals = found.allEquals;
    this.proved = found.proved;
    this.order = { rankBy: found.rankBy, bestPairs: found.bestPairs };
    this.boredom = found.boredom;
    this.pairs = found.pairs;
    this.fidelity = found.fidelity;
    this.#found = found;
    this.#solver = solver;
    this.#size = size;
  }

  /** Contests from 0, in a new array. */
  members(row: number): number[] {
    const first = row - (row % DECODED_AT_ONCE);
    if (this.#decoded?.first !== first) {
      this.#decoded = { first, contests: this.#found.contests(first, DECODED_AT_ONCE) };
    }
    const members = new Array<number>(this.#size);
    for (let slot = 0, at = (row - first) * this.#size; slot < members.length; slot++) {
      members[slot] = this.#decoded.contests[at++];
    }
    return members;
  }

  cup(row: number): Cup {
    const contests = this.members(row);
    for (let index = 0; index < contests.length; index++) contests[index]++;
    const thin = row >= this.notThin;
    const cup: Cup = { contests, boredom: this.boredom(row), pairs: this.pairs(row), thin };
    if (this.order.rankBy === "fidelity") cup.fidelity = this.fidelity(row);
    return cup;
  }

  first(count: number): Cup[] {
    const cups = new Array<Cup>(Math.min(count, this.length));
    for (let row = 0; row < cups.length; row++) cups[row] = this.cup(row);
    return cups;
  }

  /** Negative if a cup with this score is better than the row's, 0 if it is as good. */
  versus(score: Score, row: number): number {
    return this.#solver.versus(this.order, score, this.#score(row));
  }

  /** How many rows are better than a cup with this score. */
  betterThan(score: Score): number {
    return firstWhere(this.length, (row) => this.versus(score, row) <= 0);
  }

  /** From 1. Equally good cups share a rank. */
  rank(row: number): number {
    return this.betterThan(this.#score(row)) + 1;
  }

  /** Gives each row a number, in the order of the cups' contests. */
  byContests(): (row: number) => number {
    if (this.#found.id) return this.#found.id;
    const keys = range(this.length).map((row) => String.fromCharCode(...this.members(row)));
    const places = new Map(keys.toSorted().map((key, place) => [key, place]));
    return (row) => places.get(keys[row]) ?? 0;
  }

  #score(row: number): Score {
    return { boredom: this.boredom(row), pairs: this.pairs(row), fidelity: this.fidelity(row) };
  }
}
