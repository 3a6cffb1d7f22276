// The answer in sentences, for the page and the command alike.

import { figure, list, percent, plural } from "../base/words.ts";
import { type Cup, shareOf } from "../solve/cups.ts";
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
  return percent(shareOf(cup), shareDigits(cup.pairs));
}

/** " with Final", to follow a word for cups; nothing if no contest is required. */
export function requirement({ required, contests }: Summary): string {
  const names = namesOf(contests, required);
  const noun = isNumbered(names) ? (names.length > 1 ? "contests " : "contest ") : "";
  return names.length > 0 ? ` with ${noun}${list(names)}` : "";
}

/** `fewest`: the order is by count, or every cup has the same pairs. */
function meaning(cup: Cup, summary: Summary, fewest: boolean): string {
  const { teams, proved, cupCount } = summary;
  const size = cup.contests.length;
  const whole = cup.pairs === (teams * (teams - 1)) / 2;
  const pairs = `${plural(cup.pairs, "pair")} of teams${whole ? "" : " that can be compared"}`;
  const contests = size === 2 ? "both contests" : `all ${size === 3 ? "three" : size} contests`;
  const others = `No other ${cupWord(size)}${proved ? "" : " found"}${requirement(summary)}`;
  const claim = fewest ? "has fewer" : "has a lower share, of those that compare enough pairs";
  const best = cupCount > 1 ? `${others} ${claim}. ` : "";
  const chance = unrelatedShare(size);
  return (
    `Of the ${pairs}, ${figure(cup.boredom)} ${cup.boredom === 1 ? "finishes" : "finish"} in the ` +
    `same order in ${contests}. ${best}` +
    `Unrelated contests would give ${chance < 0.001 ? "almost 0%" : `about ${percent(chance, chance < 0.25 ? 1 : 0)}`}, identical ones 100%.`
  );
}

function marginSentence(
  { runnerUp, contests, cupCount }: Summary,
  best: Cup,
  byCount: boolean,
): string {
  if (!runnerUp) {
    return cupCount === 1 ? "It is the only cup on offer." : "Every cup listed is equally good.";
  }
  const name = cupName(contests, runnerUp.contests);
  const { share, boredom } = runnerUp.margin;
  if (runnerUp.thin) return `The runner-up, ${name}, is thin: it compares too few pairs.`;
  if (byCount || share === null || runnerUp.pairs === best.pairs) {
    return `The runner-up, ${name}, has ${plural(boredom, "more boring pair")}.`;
  }
  const points = (100 * share).toPrecision(2);
  return `The runner-up, ${name}, has a share of ${shareText(runnerUp)}: ${Number(points)} percentage points more.`;
}

export interface Verdict {
  title: string;
  meaning: string;
  margin: string;
  /** The other cups that are as good as the best; empty if there are none. */
  equals: string;
}

export function verdictOf(
  { table, byCount, standings }: Analysis,
  summary: Summary,
  namedEquals: number,
): Verdict {
  const [best, ...others] = table.first(Math.min(summary.equallyGood, namedEquals + 1));
  const names = others.map((cup) => cupName(summary.contests, cup.contests));
  const more = summary.equallyGood - 1 - names.length;
  return {
    title: `Best ${cupWord(best.contests.length)}${requirement(summary)}`,
    meaning: meaning(best, summary, byCount || standings.strict),
    margin: marginSentence(summary, best, byCount),
    equals: list(more > 0 ? [...names, `${figure(more)} more`] : names),
  };
}

export function confidenceSentence({ bestWins }: Resampling, { equallyGood }: Summary): string {
  const judgement =
    bestWins >= 0.9
      ? "Another field of teams would most likely give the same answer."
      : bestWins >= 0.7
        ? "Another field of teams would probably give the same answer."
        : "Another field of teams could well give another answer: treat the leading cups as a shortlist.";
  const best =
    equallyGood > 1 ? `The ${figure(equallyGood)} equally good cups together` : "The best cup";
  return `${best} won ${percent(bestWins, 0)} of the rounds. ${judgement}`;
}
