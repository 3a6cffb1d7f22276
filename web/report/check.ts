// Judges a cup that someone else chose. Several cups can be right, so it compares scores.

import { capitalised, figure, plural } from "../base/words.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import type { Analysis } from "./analysis.ts";
import { rankCup } from "./rank.ts";
import { type GivenCup, readCup } from "./read-cup.ts";
import { cupName, fidelityText, shareText } from "./verdict.ts";

export interface Check {
  /** "undecided": no better cup was found, but the best is not proved. "better": it beats the best found. */
  verdict: "right" | "wrong" | "undecided" | "better" | "not a cup";
  /** A sentence or two, with both scores. */
  reason: string;
  /** Null if it is not a cup. */
  cup: Cup | null;
  /** Equally good cups share it. Null if it is not known. */
  rank: number | null;
  best: Cup;
}

/** The verdict and its reason: "Wrong: 1 2 9 has 18 boring pairs; the best, 3 7 8, has 5." */
export const checkText = ({ verdict, reason }: Check) =>
  `${capitalised(verdict)}${verdict === "not a cup" ? "." : ":"} ${reason}`;

/** What each of the two cups "has", in the terms that they are ordered by. */
function scoreWords(cup: Cup, best: Cup, { rankBy }: Analysis): [string, string] {
  if (rankBy === "fidelity") {
    const close =
      cup.fidelity !== best.fidelity && fidelityText(cup.fidelity) === fidelityText(best.fidelity);
    const words = ({ fidelity = null }: Cup) =>
      fidelity === null
        ? "no fidelity"
        : `a fidelity of ${close ? fidelity : fidelityText(fidelity)}`;
    return [words(cup), words(best)];
  }
  if (rankBy === "count" || (cup.pairs === best.pairs && cup.pairs > 0))
    return [plural(cup.boredom, "boring pair"), figure(best.boredom)];
  const words = (each: Cup) =>
    each.pairs === 0
      ? "no pair to compare"
      : `${plural(each.boredom, "boring pair")} of ${figure(each.pairs)} (${shareText(each)})`;
  return [words(cup), words(best)];
}

export async function checkCup(job: Job, analysis: Analysis, given: GivenCup): Promise<Check> {
  const { contests, proved, table } = analysis;
  const read = readCup(job.solver, given, analysis);
  if (read.fault !== undefined)
    return { verdict: "not a cup", reason: read.fault, cup: null, rank: null, best: table.cup(0) };

  const { cup, best, rank, versus } = await rankCup(job, analysis, read.numbers);
  const [name, bestName] = [cup, best].map((each) => cupName(contests, each.contests));
  const [has, bestHas] = scoreWords(cup, best, analysis);
  const theBest = proved ? "the best" : "the best found";
  const sentences = [
    String(cup.contests) === String(best.contests)
      ? `${name} has ${has}, and is ${theBest}.`
      : `${name} has ${has}; ${theBest}, ${bestName}, ${versus === "equal" ? "also " : ""}has ${bestHas}.`,
  ];
  if (cup.thin && !best.thin && cup.pairs > 0)
    sentences.push("It is thin: it compares under half as many pairs as the best-covered cup.");
  const verdict = (
    { worse: "wrong", better: "better", equal: proved ? "right" : "undecided" } as const
  )[versus];
  if (verdict === "better") sentences.push("It is now the best known, though not proved.");
  if (verdict === "undecided") sentences.push("A better cup may exist.");
  if (verdict === "wrong" && rank)
    sentences.push(`It ranks ${figure(rank)} of ${figure(analysis.offer.count)}.`);
  return { verdict, reason: sentences.join(" "), cup, rank, best };
}
