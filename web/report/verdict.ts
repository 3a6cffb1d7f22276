// The answer in sentences, for the page and the command alike.

import { figure, list, percent, plural } from "../base/words.ts";
import { boringShare, type Cup } from "../solve/cups.ts";
import type { Resampling } from "../solve/resample.ts";
import type { Analysis } from "./analysis.ts";
import type { Summary } from "./result.ts";

function cupWord(size: number): string {
  return size === 3 ? "triple" : `cup of ${size}`;
}

/** Whether the contests have numbers for names, as in the contest format. */
export function isNumbered(contests: readonly string[]): boolean {
  return contests.every((name) => /^\d{1,4}$/.test(name));
}

/** Whether they are the contest problem's nine, or some of them. */
export const isProblem = (contests: readonly string[]) =>
  contests.every((name) => /^[1-9]$/.test(name));

export function namesOf(contests: readonly string[], numbers: readonly number[]): string[] {
  return numbers.map((number) => contests[number - 1]);
}

export function cupName(contests: readonly string[], cup: readonly number[]): string {
  const names = namesOf(contests, cup);
  return names.join(isNumbered(names) ? " " : " + ");
}

/** The share that unrelated contests give: a pair keeps its order by chance in all but the first. */
export function unrelatedShare(size: number): number {
  return 2 ** (1 - size);
}

/** Enough decimals to tell apart shares that are out of so many pairs, within reason. */
function shareDigits(pairs: number): number {
  return pairs < 1000 ? 1 : pairs < 1e6 ? 2 : 3;
}

export function shareText(cup: Cup): string {
  return percent(boringShare(cup), shareDigits(cup.pairs));
}

/** " with Final", to follow a word for cups; nothing if no contest is required. */
export function requirement({ required, contests }: Summary): string {
  const names = namesOf(contests, required);
  const noun = isNumbered(names) ? (names.length > 1 ? "contests " : "contest ") : "";
  return names.length > 0 ? ` with ${noun}${list(names)}` : "";
}

export function fidelityText(fidelity: number | null | undefined): string {
  return typeof fidelity === "number" ? fidelity.toFixed(3) : "–";
}

/** Thin cups are left out of the claim wherever there may be one. */
function meaning(analysis: Analysis, summary: Summary): string {
  const { rankBy, standings, table, eligible, proved } = analysis;
  const { size } = eligible;
  const mayBeThin = rankBy !== "count" && !standings.strict && table.notThin < eligible.count;
  const others = `No other ${cupWord(size)}${proved ? "" : " found"}${requirement(summary)}`;
  const claim = (what: string) =>
    eligible.count > 1 ? `${others} has ${what}${mayBeThin ? ", thin ones aside" : ""}.` : "";
  const which = `${size === 3 ? "triple" : "cup"} is thin if it compares under half as many pairs`;
  const thin = mayBeThin ? `A ${which} as the best-covered one${proved ? "" : " found"}.` : "";
  const contests = size === 2 ? "both contests" : `all ${size === 3 ? "three" : size} contests`;
  const chance = unrelatedShare(size);
  const sentences =
    rankBy === "fidelity"
      ? [
          `Fidelity is how closely the teams’ order over these contests follows their order over all ${figure(standings.contests)}, from −1 to 1.`,
          claim("a higher one"),
          thin,
        ]
      : [
          `A pair of teams is boring if it finishes in the same order in ${contests}.`,
          claim(rankBy === "count" || standings.strict ? "fewer" : "a lower share"),
          thin,
          `Unrelated contests would give ${chance < 0.001 ? "almost 0%" : `about ${percent(chance, chance < 0.25 ? 1 : 0)}`}, identical ones 100%.`,
        ];
  return sentences.filter(Boolean).join(" ");
}

function fidelityMargin(name: string, own: Cup["fidelity"], best: Cup["fidelity"]): string {
  if (typeof own !== "number" || typeof best !== "number") {
    return `The runner-up, ${name}, has no fidelity: it tells too few teams apart.`;
  }
  const gap = Number((best - own).toPrecision(2));
  return `The runner-up, ${name}, has a fidelity of ${fidelityText(own)}: ${gap} less.`;
}

function marginSentence(
  { runnerUp, contests, cupCount }: Summary,
  best: Cup,
  rankBy: Analysis["rankBy"],
): string {
  if (!runnerUp) {
    return cupCount === 1 ? "It is the only cup on offer." : "Every cup listed is equally good.";
  }
  const name = cupName(contests, runnerUp.contests);
  const { share, boredom } = runnerUp.margin;
  if (runnerUp.thin) return `The runner-up, ${name}, is thin: it compares too few pairs.`;
  if (rankBy === "fidelity") return fidelityMargin(name, runnerUp.fidelity, best.fidelity);
  if (rankBy === "count" || share === null || runnerUp.pairs === best.pairs) {
    return `The runner-up, ${name}, has ${plural(boredom, "more boring pair")}.`;
  }
  const points = Number((100 * share).toPrecision(2));
  return `The runner-up, ${name}, has a share of ${shareText(runnerUp)}: ${points} percentage ${points === 1 ? "point" : "points"} more.`;
}

export interface Verdict {
  title: string;
  meaning: string;
  margin: string;
  /** The other cups that are as good as the best; empty if there are none. */
  equals: string;
}

/** "1,000" or "at least 1,000". */
function equalsText({ equallyGood, equallyGoodExact }: Summary, less = 0): string {
  return `${equallyGoodExact ? "" : "at least "}${figure(equallyGood - less)}`;
}

export function verdictOf(analysis: Analysis, summary: Summary, namedEquals: number): Verdict {
  const { table, rankBy } = analysis;
  const [best, ...others] = table.first(Math.min(summary.equallyGood, namedEquals + 1));
  const names = others.map((cup) => cupName(summary.contests, cup.contests));
  const more = summary.equallyGood - 1 - names.length;
  return {
    title: `${rankBy === "fidelity" ? "Most representative" : "Best"} ${cupWord(best.contests.length)}${requirement(summary)}`,
    meaning: meaning(analysis, summary),
    margin: marginSentence(summary, best, rankBy),
    equals: list(
      more > 0 ? [...names, `${equalsText(summary, names.length + 1)} more`] : names,
      Infinity,
    ),
  };
}

/** With fewer rounds than these, chance alone moves the share of wins by 10 and by 5 points. */
const ROUNDS_TO_JUDGE = 30;
const ROUNDS_TO_BE_SURE = 100;

function judgement({ bestWins, rounds, competing }: Resampling, { cupCount }: Summary): string {
  if (rounds < ROUNDS_TO_JUDGE) {
    return `That is too few rounds to judge by: take at least ${ROUNDS_TO_BE_SURE}.`;
  }
  if (bestWins < 0.7) {
    return "Another field of teams could well give another answer: treat the leading cups as a shortlist.";
  }
  const odds = bestWins >= 0.9 && rounds >= ROUNDS_TO_BE_SURE ? "most likely" : "probably";
  return competing < cupCount
    ? `Among the ${plural(competing, "leading cup")}, another field of teams would ${odds} give the same answer. The rest did not compete.`
    : `Another field of teams would ${odds} give the same answer.`;
}

export function confidenceSentence(resampling: Resampling, summary: Summary): string {
  const { bestWins, contested, competing, rounds } = resampling;
  if (!contested) {
    const cause =
      competing === 1
        ? "only one cup competed"
        : `the ${figure(competing)} cups that competed are all equally good`;
    return `How sure the answer is cannot be judged: ${cause}.`;
  }
  const best =
    summary.equallyGood > 1
      ? `The ${figure(summary.equallyGood)} equally good cups together`
      : "The best cup";
  const of = rounds < ROUNDS_TO_JUDGE ? plural(rounds, "round") : "the rounds";
  return `${best} won ${percent(bestWins, 0)} of ${of}. ${judgement(resampling, summary)}`;
}
