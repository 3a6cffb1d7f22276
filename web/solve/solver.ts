// The C solver, and the one file that touches its memory. Whatever a method returns is a copy.
import type { Choice } from "../base/options.ts";
import type { Standings } from "../base/standings.ts";
import {
  type Profile,
  SCAN_FAULTS,
  type Scanned,
  type Scanner,
} from "../import/formats/scanner.ts";
import type { Request } from "./request.ts";

type Export =
  | "free_memory"
  | "scan"
  | "scan_capacity"
  | "scan_scratch"
  | "settle"
  | "settle_scratch"
  | "make_plan"
  | "solve_memory"
  | "begin"
  | "work"
  | "next_task"
  | "perform"
  | "collect"
  | "read_progress"
  | "read_answer"
  | "decode"
  | "decode_scratch"
  | "versus"
  | "is_thin"
  | "sorting_scratch"
  | "compare"
  | "unbeaten"
  | "unbeaten_scratch";
type Exports = Record<`sc_${Export}`, (...words: (number | bigint)[]) => number> & {
  memory: WebAssembly.Memory;
};

// The header's enums, in their order.
const RANK_BY = ["share", "count", "fidelity"] as const;
const METHODS = ["auto", "exhaustive", "prove", "search"] as const;
const COUNTINGS = [undefined, "agreements", "triples", "bits"] as const;
const STAGES = ["searching", "covering", "proving", "comparing", "scoring", "done"] as const;
const STEPS = ["task", "again", "wait", "finished"] as const;
const NO_FIDELITY = -2;
export const UNBEATEN = 2;

const CUP_WORDS = 6;
const PAGE = 65536;
/** Wasm memory cannot shrink, so past this size it is given up after a job. */
const KEPT_MEMORY = 64 * 2 ** 20;

/** A 64-bit count, low word first. A small one stays an integer, which the engine need not box. */
function countAt(words: Uint32Array, at: number): number {
  return words[at + 1] === 0 ? words[at] : words[at] + words[at + 1] * 2 ** 32;
}

const wordsOf = (count: number) => [count % 2 ** 32, Math.floor(count / 2 ** 32)];

export interface Score {
  boredom: number;
  pairs: number;
  fidelity?: number | null;
}

/** All that the order of some cups depends on. */
export interface Order {
  rankBy: Choice<"rankBy">;
  /** Of the best-covered cup. */
  bestPairs: number;
}

/** See sc_plan. */
export interface Plan {
  seconds: number;
  method: Choice<"method">;
  feasible: boolean;
  provable: boolean;
}

/** See sc_progress. */
export interface Stage {
  stage: (typeof STAGES)[number];
  done: number;
  secondsLeft: number;
  spent: number;
}

/** See sc_answer. The cups stay packed, since there can be millions. */
export interface Found extends Order {
  length: number;
  notThin: number;
  equallyGood: number;
  allEquals: boolean;
  proved: boolean;
  boredom(row: number): number;
  pairs(row: number): number;
  fidelity(row: number): number | null;
  /** Where every cup is listed: numbers in the order of the cups' contests. */
  id?(row: number): number;
  /** The contests of `count` rows, one cup after another. */
  contests(first: number, count: number): Uint16Array;
}

export interface Compiled {
  module: WebAssembly.Module;
  simd: boolean;
}

/** An instance, whose memory is a stack: the places last used at its foot, a call's needs above. */
class Instance {
  readonly c: Exports;
  resident?: { places: Uint32Array; at: number; end: number };
  top = 0;

  constructor(module: WebAssembly.Module) {
    this.c = new WebAssembly.Instance(module).exports as unknown as Exports;
  }

  get buffer(): ArrayBuffer {
    return this.c.memory.buffer;
  }

  /** Empties the stack, but for these places if they are at its foot. */
  clear(places = this.resident?.places): this {
    if (this.resident?.places !== places) this.resident = undefined;
    this.top = this.resident?.end ?? this.c.sc_free_memory();
    return this;
  }

  take(bytes: number): number {
    const at = Math.ceil(this.top / 64) * 64;
    this.top = at + bytes;
    const lacking = this.top - this.buffer.byteLength;
    if (lacking > 0) this.c.memory.grow(Math.ceil(lacking / PAGE));
    return at;
  }

  put(words: ArrayLike<number>): number {
    const at = this.take(4 * words.length);
    this.words(at, words.length).set(words);
    return at;
  }

  putBytes(bytes: Uint8Array): number {
    const at = this.take(bytes.length);
    new Uint8Array(this.buffer).set(bytes, at);
    return at;
  }

  /** Good only until the next `take`: growing the memory detaches views. */
  words(at: number, length: number): Uint32Array {
    return new Uint32Array(this.buffer, at, length);
  }

  doubles(at: number, length: number): Float64Array {
    return new Float64Array(this.buffer, at, length);
  }

  /** Begins a call on these standings, and returns their sc_standings. */
  load({ places, teams, contests, strict }: Standings): number {
    this.clear(places);
    this.resident ??= { places, at: this.put(places), end: this.top };
    return this.put([this.resident.at, teams, contests, Number(strict)]);
  }

  putRequest(request: Request): number {
    const { size, rankBy, method = "auto", counting, required = [], given = [] } = request;
    const { keep = 0, list = 0, patience = 0, seed = 0 } = request;
    const choices = [RANK_BY.indexOf(rankBy), METHODS.indexOf(method), COUNTINGS.indexOf(counting)];
    const lists = [required.length, given.length, this.put(required), this.put(given.flat())];
    return this.put([size, ...choices, keep, list, patience, seed, ...lists]);
  }

  putScore({ boredom, pairs, fidelity }: Score): number {
    const at = this.put([...wordsOf(boredom), ...wordsOf(pairs), 0, 0]);
    this.doubles(at + 16, 1)[0] = fidelity ?? NO_FIDELITY;
    return at;
  }
}

/** One sc_solver. It has an instance to itself until it is ended. */
export class Solving {
  readonly #own: Instance;
  readonly #request: Request;
  readonly #solver: number;
  /** Room for what a call gives back. Above it, the messages that a call is given. */
  readonly #out: number;
  readonly #decode: (cups: Uint32Array) => Uint16Array;
  readonly end: () => void;

  constructor(
    own: Instance,
    standings: Standings,
    request: Request,
    { decode, end }: { decode: (cups: Uint32Array) => Uint16Array; end: () => void },
  ) {
    const [from, asked] = [own.load(standings), own.putRequest(request)];
    this.#solver = own.c.sc_begin(from, asked, own.take(own.c.sc_solve_memory(from, asked)));
    if (this.#solver === 0) throw new Error("The solver cannot meet the request.");
    this.#out = own.take(64);
    this.#own = own;
    this.#request = request;
    this.#decode = decode;
    this.end = end;
  }

  /** A slice of the work, on this thread. */
  work(): "again" | "finished" {
    return this.#own.c.sc_work(this.#solver) ? "again" : "finished";
  }

  nextTask(): Uint8Array | "again" | "wait" | "finished" {
    const step = STEPS[this.#own.c.sc_next_task(this.#solver, this.#out)];
    return step === "task" ? this.#message() : step;
  }

  perform(task: Uint8Array): Uint8Array {
    this.#own.top = this.#out + 64;
    this.#own.c.sc_perform(this.#solver, this.#own.putBytes(task), this.#out);
    return this.#message();
  }

  collect(task: Uint8Array, reply: Uint8Array): void {
    this.#own.top = this.#out + 64;
    this.#own.c.sc_collect(this.#solver, this.#own.putBytes(task), this.#own.putBytes(reply));
  }

  stage(): Stage {
    this.#own.c.sc_read_progress(this.#solver, this.#out);
    const [done, secondsLeft, spent] = this.#own.doubles(this.#out, 3);
    return { stage: STAGES[this.#own.words(this.#out, 7)[6]], done, secondsLeft, spent };
  }

  /** The best cups so far. */
  found(most = Infinity): Found {
    const own = this.#own;
    const { size, rankBy } = this.#request;
    own.c.sc_read_answer(this.#solver, this.#out);
    const answer = own.words(this.#out, 12);
    const [count, notThin, proved, allEquals, , cupsAt, fidelityAt, keptAt] = answer.subarray(4);
    const length = Math.min(count, most);
    const cups = own.words(cupsAt, length * CUP_WORDS).slice();
    const id = (row: number) => countAt(cups, row * CUP_WORDS + 4);
    const fidelity = new Float64Array(fidelityAt ? length : 0).map(
      (_, row) => own.doubles(fidelityAt + 8 * id(row), 1)[0],
    );
    const kept = new Uint16Array(keptAt ? length * size : 0);
    for (let row = 0; keptAt && row < length; row++) {
      kept.set(new Uint16Array(own.buffer, keptAt + 2 * size * id(row), size), row * size);
    }
    const decode = this.#decode;
    return {
      rankBy,
      bestPairs: countAt(answer, 0),
      equallyGood: countAt(answer, 2),
      length,
      notThin,
      proved: proved === 1,
      allEquals: allEquals === 1,
      boredom: (row) => countAt(cups, row * CUP_WORDS),
      pairs: (row) => countAt(cups, row * CUP_WORDS + 2),
      fidelity: (row) => (fidelity[row] > NO_FIDELITY ? fidelity[row] : null),
      id: keptAt ? undefined : id,
      contests: (first, rows) =>
        keptAt
          ? kept.subarray(first * size, (first + rows) * size)
          : decode(cups.subarray(first * CUP_WORDS, (first + rows) * CUP_WORDS)),
    };
  }

  #message(): Uint8Array {
    const [at, length] = this.#own.words(this.#out, 2);
    return new Uint8Array(this.#own.buffer, at, length).slice();
  }
}

export class Solver implements Scanner {
  readonly #module: WebAssembly.Module;
  readonly simd: boolean;
  /** Those that no Solving holds, the last used last. */
  #idle: Instance[] = [];

  constructor({ module, simd }: Compiled) {
    this.#module = module;
    this.simd = simd;
  }

  /** Lets go of the memory that a large job took. */
  release(): void {
    this.#idle = this.#idle.filter(({ buffer }) => buffer.byteLength <= KEPT_MEMORY).slice(-2);
  }

  scan(text: Uint8Array, rowsArePlaces: boolean): Scanned {
    const own = this.#instance().clear(new Uint32Array());
    const at = own.take(4 * own.c.sc_scan_capacity(text.length));
    const [source, result] = [own.putBytes(text), own.take(28)];
    const scratch = own.take(own.c.sc_scan_scratch(text.length));
    own.c.sc_scan(source, text.length, Number(rowsArePlaces), at, result, scratch);

    const [code, offset, found, teams, contests, counted, rewrapped] = own.words(result, 7);
    const fault = SCAN_FAULTS[code];
    const places = own.words(at, fault ? 0 : teams * contests).slice();
    own.resident = { places, at, end: at + places.byteLength };
    const layout = { counted: counted === 1, rewrapped: rewrapped === 1 };
    return { fault, offset, found, teams, contests, places, strict: true, ...layout };
  }

  settle(
    { places, teams, contests }: Omit<Standings, "strict">,
    absent: Choice<"absent">,
  ): { standings: Standings; kept: Uint32Array; profiles: Profile[] } {
    const own = this.#instance().clear(new Uint32Array());
    const at = own.put(places);
    const [kept, out] = [own.take(4 * teams), own.take(12 * contests)];
    const scratch = own.take(own.c.sc_settle_scratch(teams));
    const rule = { fill: 0, skip: 0, last: 1, drop: 2 }[absent];
    const left = own.c.sc_settle(at, teams, contests, rule, kept, out, scratch);

    const profiles = Array.from({ length: contests }, (_, contest) => {
      const [placed, tied, largestTie] = own.words(out + 12 * contest, 3);
      return { placed, tied, largestTie };
    });
    const strict = profiles.every(({ placed, tied }) => placed === left && tied === 0);
    const settled = own.words(at, left * contests).slice();
    return {
      standings: { places: settled, teams: left, contests, strict },
      kept: own.words(kept, left).slice(),
      profiles,
    };
  }

  plan({ teams, contests, strict }: Omit<Standings, "places">, request: Request): Plan {
    const own = this.#instance();
    const [shape, out] = [own.put([0, teams, contests, Number(strict)]), own.take(32)];
    if (!own.c.sc_make_plan(shape, own.putRequest(request), out)) {
      throw new Error("The request does not fit the standings.");
    }
    const [method, , feasible, provable] = own.words(out + 16, 4);
    const seconds = own.doubles(out, 2)[1];
    return { seconds, method: METHODS[method], feasible: feasible === 1, provable: provable === 1 };
  }

  begin(standings: Standings, request: Request): Solving {
    const own = this.#instance();
    const { contests } = standings;
    this.#idle.pop();
    return new Solving(own, standings, request, {
      decode: (cups) => this.#decode(contests, request, cups),
      end: () => void this.#idle.push(own),
    });
  }

  /** Negative if `a` is the better cup, 0 if the two are equally good. */
  versus({ rankBy, bestPairs }: Order, a: Score, b: Score): number {
    const own = this.#instance();
    const scores = [own.putScore(a), own.putScore(b)];
    return own.c.sc_versus(RANK_BY.indexOf(rankBy), BigInt(bestPairs), ...scores);
  }

  isThin({ rankBy, bestPairs }: Order, score: Score): boolean {
    const own = this.#instance();
    return own.c.sc_is_thin(RANK_BY.indexOf(rankBy), BigInt(bestPairs), own.putScore(score)) === 1;
  }

  /** Kendall's tau-b between one contest and each of some others; null where it is undefined. */
  tau(standings: Standings, contest: number, others: readonly number[]): (number | null)[] {
    const own = this.#instance();
    const from = own.load(standings);
    const [pool, first] = [own.put([contest, ...others]), own.put([0, 1])];
    const run = own.put([pool, first, others.length + 1, 2, others.length, 0, 0, 0]);
    const out = own.take(32 * others.length);
    own.c.sc_compare(from, run, out, own.take(own.c.sc_sorting_scratch(standings.teams)));
    return others.map((_, index) => {
      const words = own.words(out + 32 * index, 8);
      const scale = Math.sqrt(countAt(words, 4) * countAt(words, 6));
      return scale > 0 ? (countAt(words, 0) - countAt(words, 2)) / scale : null;
    });
  }

  /** For each team, its sc_verdict. */
  unbeaten(standings: Standings, cup: readonly number[]): Uint8Array {
    const own = this.#instance();
    const from = own.load(standings);
    const [members, out] = [own.put(cup), own.take(standings.teams)];
    const scratch = own.take(own.c.sc_unbeaten_scratch(standings.teams, cup.length));
    own.c.sc_unbeaten(from, members, cup.length, out, scratch);
    return new Uint8Array(own.buffer, out, standings.teams).slice();
  }

  #decode(contests: number, request: Request, cups: Uint32Array): Uint16Array {
    const own = this.#instance();
    const count = cups.length / CUP_WORDS;
    const [asked, from] = [own.putRequest(request), own.put(cups)];
    const out = own.take(2 * count * request.size);
    const scratch = own.take(own.c.sc_decode_scratch(contests, asked));
    own.c.sc_decode(contests, asked, from, count, out, scratch);
    return new Uint16Array(own.buffer, out, count * request.size).slice();
  }

  /** For a call that ends before any other begins. */
  #instance(): Instance {
    if (this.#idle.length === 0) this.#idle.push(new Instance(this.#module));
    return this.#idle[this.#idle.length - 1].clear();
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
