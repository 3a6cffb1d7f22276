// The C solver, and the one file that touches its memory. Whatever a method returns is a copy.
import type { Choice } from "../base/options.ts";
import type { Standings } from "../base/standings.ts";
import { type Profile, SCAN_FAULTS, type Scanned, type Scanner } from "../import/scanner.ts";

type Export =
  | "free_memory"
  | "scan"
  | "scan_capacity"
  | "scan_scratch"
  | "settle"
  | "settle_scratch"
  | "sorting_scratch"
  | "compare"
  | "score_agreements"
  | "score_triples"
  | "bits_scratch"
  | "score_bits"
  | "cover"
  | "order"
  | "keep_better"
  | "count_solid"
  | "count_best"
  | "unbeaten"
  | "unbeaten_scratch";
type Exports = Record<`sc_${Export}`, (...words: number[]) => number> & {
  memory: WebAssembly.Memory;
};

/** Cups and agreements cross the boundary as C lays them out: 64-bit counts, low word first. */
export const CUP_WORDS = 6;
export const AGREEMENT_WORDS = 8;

export function countAt(words: Uint32Array, at: number): number {
  // A small count stays an integer this way, and the engine need not box it.
  return words[at + 1] === 0 ? words[at] : words[at] + words[at + 1] * 2 ** 32;
}

const wordsOf = (count: number) => [count % 2 ** 32, Math.floor(count / 2 ** 32)];

/** Consecutive cups of a pool of contests: see sc_run. */
export interface Run {
  pool: number[];
  positions: number[];
  count: number;
  id: number;
}

export interface Rule {
  bestPairs: number;
  byCount: boolean;
}

export interface Ordered {
  cups: Uint32Array;
  /** How many, from the first, are not thin. */
  solid: number;
  /** How many are as good as the first, itself included. */
  equallyGood: number;
}

export const INCOMPLETE = 0;
export const UNBEATEN = 2;

const PAGE = 65536;
/** Wasm memory cannot shrink, so past this size it is given up after a job. */
const KEPT_MEMORY = 64 * 2 ** 20;

export interface Compiled {
  module: WebAssembly.Module;
  simd: boolean;
}

export class Solver implements Scanner {
  readonly #module: WebAssembly.Module;
  readonly simd: boolean;
  #c: Exports;
  /** Memory is a stack: the standings last used stay at its foot, each call's own needs above. */
  #resident?: { places: Uint32Array; at: number; end: number };
  #top = 0;

  constructor({ module, simd }: Compiled) {
    this.#module = module;
    this.simd = simd;
    this.#c = this.#instantiate();
  }

  get memoryBytes(): number {
    return this.#c.memory.buffer.byteLength;
  }

  /** Lets go of the memory that a large job took. */
  release(): void {
    if (this.memoryBytes <= KEPT_MEMORY) return;
    this.#c = this.#instantiate();
    this.#resident = undefined;
  }

  scan(text: Uint8Array, rowsArePlaces: boolean): Scanned {
    this.#resident = undefined;
    this.#begin();
    const c = this.#c;
    const at = this.#take(4 * c.sc_scan_capacity(text.length));
    const source = this.#take(text.length);
    new Uint8Array(c.memory.buffer).set(text, source);
    const result = this.#take(28);
    const scratch = this.#take(c.sc_scan_scratch(text.length));
    c.sc_scan(source, text.length, Number(rowsArePlaces), at, result, scratch);

    const [code, offset, found, teams, contests, counted, rewrapped] = this.#view(result, 7);
    const fault = SCAN_FAULTS[code];
    const places = this.#view(at, fault ? 0 : teams * contests).slice();
    this.#resident = { places, at, end: at + places.byteLength };
    const layout = { counted: counted === 1, rewrapped: rewrapped === 1 };
    return { fault, offset, found, teams, contests, places, strict: true, ...layout };
  }

  settle(
    { places, teams, contests }: Omit<Standings, "strict">,
    absent: Choice<"absent">,
  ): { standings: Standings; kept: Uint32Array; profiles: Profile[] } {
    this.#resident = undefined;
    this.#begin();
    const at = this.#put(places);
    const [kept, out] = [this.#take(4 * teams), this.#take(12 * contests)];
    const scratch = this.#take(this.#c.sc_settle_scratch(teams));
    const rule = { skip: 0, last: 1, drop: 2 }[absent];
    const left = this.#c.sc_settle(at, teams, contests, rule, kept, out, scratch);

    const profiles = Array.from({ length: contests }, (_, contest) => {
      const [placed, tied, largestTie] = this.#view(out + 12 * contest, 3);
      return { placed, tied, largestTie };
    });
    const strict = profiles.every(({ placed, tied }) => placed === left && tied === 0);
    const settled = this.#view(at, left * contests).slice();
    return {
      standings: { places: settled, teams: left, contests, strict },
      kept: this.#view(kept, left).slice(),
      profiles,
    };
  }

  compare(standings: Standings, run: Run): Uint32Array {
    const from = this.#load(standings);
    const scratch = this.#take(this.#c.sc_sorting_scratch(standings.teams));
    return this.#fill(run, AGREEMENT_WORDS, (at, out) =>
      this.#c.sc_compare(from, at, out, scratch),
    );
  }

  scoreAgreements(agreements: Uint32Array, run: Run): Uint32Array {
    this.#begin();
    const from = this.#put(agreements);
    return this.#fill(run, CUP_WORDS, (at, out) => this.#c.sc_score_agreements(from, at, out));
  }

  scoreTriples(standings: Standings, run: Run): Uint32Array {
    const from = this.#load(standings);
    const scratch = this.#take(this.#c.sc_sorting_scratch(standings.teams));
    return this.#fill(run, CUP_WORDS, (at, out) =>
      this.#c.sc_score_triples(from, at, out, scratch),
    );
  }

  scoreBits(standings: Standings, run: Run, firstBlock: number, endBlock: number): Uint32Array {
    const from = this.#load(standings);
    const c = this.#c;
    const scratch = this.#take(
      c.sc_bits_scratch(standings.teams, run.pool.length, run.positions.length),
    );
    return this.#fill(run, CUP_WORDS, (at, out) =>
      c.sc_score_bits(from, at, firstBlock, endBlock, out, scratch),
    );
  }

  /**
   * Orders the cups and keeps the first `most`, raising `rule.bestPairs` to cover them all.
   * Given a cup as the `bar`, it first discards those that are not better.
   */
  order(cups: Uint32Array, rule: Rule, most = Infinity, bar?: Uint32Array): Ordered {
    this.#begin();
    const c = this.#c;
    const by = this.#put([...wordsOf(rule.bestPairs), Number(rule.byCount), 0]);
    const at = this.#put(cups);
    let count = cups.length / CUP_WORDS;
    c.sc_cover(by, at, count);
    rule.bestPairs = countAt(this.#view(by, 2), 0);
    if (bar) count = c.sc_keep_better(by, this.#put(bar), at, count);
    c.sc_order(by, at, count, this.#take(4 * CUP_WORDS * count));
    count = Math.min(count, most);
    return {
      cups: this.#view(at, count * CUP_WORDS).slice(),
      solid: c.sc_count_solid(by, at, count),
      equallyGood: c.sc_count_best(by, at, count),
    };
  }

  /** For each team: INCOMPLETE, beaten or UNBEATEN. */
  unbeaten(standings: Standings, cup: readonly number[]): Uint8Array {
    const from = this.#load(standings);
    const [members, out] = [this.#put(cup), this.#take(standings.teams)];
    const scratch = this.#take(this.#c.sc_unbeaten_scratch(standings.teams, cup.length));
    this.#c.sc_unbeaten(from, members, cup.length, out, scratch);
    return new Uint8Array(this.#c.memory.buffer, out, standings.teams).slice();
  }

  #instantiate(): Exports {
    return new WebAssembly.Instance(this.#module).exports as unknown as Exports;
  }

  #begin(): void {
    this.#top = this.#resident?.end ?? this.#c.sc_free_memory();
  }

  /** Begins a call on these standings, and returns their sc_standings. */
  #load({ places, teams, contests, strict }: Standings): number {
    if (this.#resident?.places !== places) this.#resident = undefined;
    this.#begin();
    this.#resident ??= { places, at: this.#put(places), end: this.#top };
    return this.#put([this.#resident.at, teams, contests, Number(strict)]);
  }

  #take(bytes: number): number {
    const at = Math.ceil(this.#top / 64) * 64;
    this.#top = at + bytes;
    const lacking = this.#top - this.memoryBytes;
    if (lacking > 0) this.#c.memory.grow(Math.ceil(lacking / PAGE));
    return at;
  }

  #put(words: ArrayLike<number>): number {
    const at = this.#take(4 * words.length);
    this.#view(at, words.length).set(words);
    return at;
  }

  /** Good only until the next #take: growing the memory detaches views. */
  #view(at: number, length: number): Uint32Array {
    return new Uint32Array(this.#c.memory.buffer, at, length);
  }

  /** Has `call` fill in a record for each cup of the run. */
  #fill(run: Run, words: number, call: (run: number, out: number) => void): Uint32Array {
    const { pool, positions, count, id } = run;
    const fields = [this.#put(pool), this.#put(positions), pool.length, positions.length, count];
    const at = this.#put([...fields, 0, ...wordsOf(id)]);
    const out = this.#take(4 * words * count);
    call(at, out);
    return this.#view(out, words * count).slice();
  }
}

/** The SIMD build where the engine can run it, else the portable one. */
export async function compileSolver(
  bytesOf: (build: "simd" | "portable") => Promise<Uint8Array<ArrayBuffer>>,
): Promise<Compiled> {
  const bytes = await bytesOf("simd");
  const simd = WebAssembly.validate(bytes);
  return { module: await WebAssembly.compile(simd ? bytes : await bytesOf("portable")), simd };
}
