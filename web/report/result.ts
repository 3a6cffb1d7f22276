// The public result: what the library returns and `--json` prints.

import type { Remedy } from "../base/errors.ts";
import { boringShare, type Cup } from "../solve/cups.ts";
import type { Resampling } from "../solve/resample.ts";
import type { Analysis } from "./analysis.ts";

export interface Doubt {
  text: string;
  remedies: Remedy[];
}

/** The result without its list of cups. */
export interface Summary {
  /** Teams placed in some contest in use. */
  teams: number;
  /** The contests in use, in input order. Contest numbers start at 1 and index this list. */
  contests: string[];
  best: number[];
  /** The score of `best` among the pairs observed, without any filled place. */
  seen: Analysis["seen"];
  /** How many absences were filled. */
  filled: number;
  /** If `best` holds a contest that is like noise: the best cup that holds none. */
  withoutNoise?: Analysis["withoutNoise"];
  /** By fidelity, with 20 teams or more: how cups chosen on half of the teams do on the others. */
  heldOut?: Analysis["heldOut"];
  /** Of `best`, if its contests have costs. */
  cost?: number;
  /** Of each contest of `best`, if there are groups. */
  groups?: (string | null)[];
  /** For each contest, which of its values are better. Null for a finished ranking. */
  better: ("lower" | "higher" | null)[];
  /** The columns of numbers that are not in use. */
  leftOut: string[];
  /** The contests that every cup on offer holds, and those that none does. */
  required: number[];
  barred: number[];
  /** Cups on offer, whether or not `cups` lists them all. */
  cupCount: number;
  /** False after a search or a stop: then `best` is the best found. */
  proved: boolean;
  /** Whether `cups` lists every cup on offer. */
  complete: boolean;
  /** How many cups are as good as `best`, itself included. They may outnumber those listed. */
  equallyGood: number;
  /** False if there may be more: `equallyGood` then counts those found. */
  equallyGoodExact: boolean;
  /** The first cup that is not as good as `best`, and by how much its share and boredom are higher. */
  runnerUp: (Cup & { margin: { share: number | null; boredom: number } }) | null;
  /** A sentence for each thing guessed, left out, merged or suspect. */
  notes: string[];
  /** Those of the notes that the user should check, each with the changes that would settle it. */
  doubts: Doubt[];
  resampling?: Resampling;
}

export interface Result extends Summary {
  /** Best first. */
  cups: Cup[];
}

export function listedCups({ table, options }: Analysis): number {
  return Math.min(table.length, options.top ?? Infinity);
}

export function summarise(analysis: Analysis): Summary {
  const { table, offer, resampling, withoutNoise, heldOut, cost } = analysis;
  const best = table.cup(0);
  const next = table.equallyGood < table.length ? table.cup(table.equallyGood) : null;
  const margin = (cup: Cup) => ({
    share: cup.pairs > 0 && best.pairs > 0 ? boringShare(cup) - boringShare(best) : null,
    boredom: cup.boredom - best.boredom,
  });
  return {
    teams: analysis.standings.teams,
    contests: analysis.contests,
    best: best.contests,
    seen: analysis.seen,
    filled: analysis.filled,
    ...(withoutNoise && { withoutNoise }),
    ...(heldOut && { heldOut }),
    ...(cost && { cost: Number(cost) }),
    ...(offer.groups && { groups: table.members(0).map((at) => offer.groups?.[at] ?? null) }),
    better: analysis.better.map((way) => way ?? null),
    leftOut: analysis.leftOut,
    required: offer.required.map((contest) => contest + 1),
    barred: (offer.barred ?? []).map((contest) => contest + 1),
    cupCount: offer.count,
    proved: analysis.proved,
    complete: listedCups(analysis) === offer.count,
    equallyGood: table.equallyGood,
    equallyGoodExact: table.allEquals,
    runnerUp: next && { ...next, margin: margin(next) },
    notes: analysis.notes.map((note) => note.text),
    doubts: analysis.notes
      .filter(({ doubt }) => doubt)
      .map(({ text, remedies = [] }) => ({ text, remedies })),
    ...(resampling && { resampling }),
  };
}

/** A million objects take longer to make than to score, so a long list is made on first use. */
const EAGER_CUPS = 10_000;

export function toResult(analysis: Analysis): Result {
  const [table, count] = [analysis.table, listedCups(analysis)];
  if (count <= EAGER_CUPS) return { ...summarise(analysis), cups: table.first(count) };
  let cups: Cup[] | undefined;
  return {
    ...summarise(analysis),
    get cups() {
      cups ??= table.first(count);
      return cups;
    },
    set cups(replacement) {
      cups = replacement;
    },
  };
}
