// The answer in sentences, for the page and the command alike.

import { groupBy, sumOf } from "../base/arrays.ts";
import { plainNames } from "../base/short-names.ts";
import { capitalised, figure, list, percent, plural, sentences } from "../base/words.ts";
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

/** The names without what all the contests' names share. */
export const shownNames = (contests: readonly string[], numbers: readonly number[]) =>
  namesOf(plainNames(contests), numbers);

export function cupName(contests: readonly string[], cup: readonly number[]): string {
  const names = shownNames(contests, cup);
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

export function shareText(cup: Pick<Cup, "boredom" | "pairs">): string {
  return percent(boringShare(cup), shareDigits(cup.pairs));
}

/** " with Final", to follow a word for cups; nothing if no contest is required. */
function requirement({ required, contests }: Summary): string {
  const names = shownNames(contests, required);
  const noun = isNumbered(names) ? (names.length > 1 ? "contests " : "contest ") : "";
  return names.length > 0 ? ` with ${noun}${list(names)}` : "";
}

export function fidelityText(fidelity: number | null | undefined): string {
  return typeof fidelity === "number" ? fidelity.toFixed(3) : "–";
}

const allOf = (size: number) =>
  size === 2 ? "both contests" : `all ${size === 3 ? "three" : size} contests`;

const mayBeThin = ({ rankBy, standings, table, offer }: Analysis) =>
  rankBy !== "count" &&
  !standings.strict &&
  table.notThin < (table.proved ? offer.count : table.length);

/** Thin cups are left out of the claim wherever there may be one among the cups that it is about. */
function meaning(analysis: Analysis, summary: Summary): string {
  const { rankBy, standings } = analysis;
  const { best, contests, cupCount, proved } = summary;
  if (cupCount === 1) return "It is the only cup on offer.";
  const fewer = rankBy === "count" || standings.strict ? "fewer" : "a lower share of";
  const claim =
    rankBy === "fidelity"
      ? `comes closer to the teams’ order over all ${figure(contests.length)} contests`
      : `has ${fewer} pairs of teams that finish in the same order in ${allOf(best.length)}`;
  const { eachGroup, mostPerGroup, budget } = analysis.options;
  const isNarrowed = eachGroup || mostPerGroup || budget !== undefined || summary.barred.length > 0;
  const which = proved ? (isNarrowed ? " on offer" : "") : " that was found";
  const aside = mayBeThin(analysis) ? ", of those that compare enough pairs" : "";
  return `No other ${cupWord(best.length)}${which}${requirement(summary)} ${claim}${aside}.`;
}

function definitions(analysis: Analysis, { best, contests }: Summary): string {
  const chance = unrelatedShare(best.length);
  const unrelated =
    chance < 0.001 ? "almost 0%" : `about ${percent(chance, chance < 0.25 ? 1 : 0)}`;
  return sentences(
    analysis.rankBy === "fidelity" &&
      `Fidelity is how closely the teams’ order over a cup follows their order over all ${figure(contests.length)} contests, from −1 to 1.`,
    `A pair of teams is boring if it finishes in the same order in ${allOf(best.length)}.`,
    `Unrelated contests would give ${unrelated}, identical ones 100%.`,
    mayBeThin(analysis) &&
      "A cup is thin if it compares under half as many pairs as the best-covered one.",
  );
}

/** "swap Trivia for Logic", or the cup's name where under half of the best cup stays. */
export function asSwap({ contests, best }: Summary, cup: readonly number[]): string {
  const gone = best.filter((number) => !cup.includes(number));
  const come = cup.filter((number) => !best.includes(number));
  if (2 * gone.length > best.length) return cupName(contests, cup);
  const names = (numbers: number[]) => list(shownNames(contests, numbers), Infinity);
  return `swap ${names(gone)} for ${names(come)}`;
}

function gapText(cup: NonNullable<Summary["runnerUp"]>, best: Cup, { rankBy }: Analysis): string {
  const { share, boredom } = cup.margin;
  if (cup.thin) return "thin: it compares too few pairs";
  if (rankBy === "fidelity") {
    if (typeof cup.fidelity !== "number" || typeof best.fidelity !== "number")
      return "no fidelity: it tells too few teams apart";
    const gap = Number((best.fidelity - cup.fidelity).toPrecision(2));
    return `fidelity ${fidelityText(cup.fidelity)}, ${gap} less`;
  }
  if (rankBy === "count" || share === null || cup.pairs === best.pairs)
    return plural(boredom, "more boring pair");
  const points = Number((100 * share).toPrecision(2));
  return `${shareText(cup)} boring, ${points} ${points === 1 ? "point" : "points"} more`;
}

function marginSentence(analysis: Analysis, summary: Summary): string {
  const { runnerUp, cupCount } = summary;
  if (!runnerUp)
    return analysis.table.length > 1 && cupCount > 1 ? "Every cup listed is equally good." : "";
  const gap = gapText(runnerUp, analysis.table.cup(0), analysis);
  return `Runner-up: ${asSwap(summary, runnerUp.contests)} (${gap}).`;
}

function equalsText({ table }: Analysis, summary: Summary, named: number): string {
  const { equallyGood, equallyGoodExact, contests, best } = summary;
  const others = table.first(Math.min(equallyGood, named + 1)).slice(1);
  // A triple is as quickly read whole, and a judge's answer is wanted whole.
  const names = others.map((cup) =>
    best.length > 3 ? asSwap(summary, cup.contests) : cupName(contests, cup.contests),
  );
  const more = equallyGood - 1 - names.length;
  if (more > 0) names.push(`${equallyGoodExact ? "" : "at least "}${figure(more)} more`);
  return best.length > 3 ? names.join("; ") : list(names, Infinity);
}

/** "574 of 1,119 pairs (51.30%)". */
export const scoreText = (score: Summary["seen"]) =>
  `${figure(score.boredom)} of ${plural(score.pairs, "pair")}${score.pairs > 0 ? ` (${shareText(score)})` : ""}`;

export const filledText = (places: number) =>
  `${plural(places, "missing place was", "missing places were")} filled in where ${places === 1 ? "the team usually finishes" : "the teams usually finish"}`;

/** Fidelity uses no filled place, so there the note is enough. */
function filledSentence({ filled, seen, table, profiles, observed }: Analysis): string {
  const best = table.cup(0);
  if (filled === 0 || best.fidelity !== undefined) return "";
  const own = sumOf(table.members(0), (contest) => observed.teams - profiles[contest].placed);
  if (own === 0) return `${filledText(filled)}, none in this cup.`;
  const start = `${filledText(filled)}${own < filled ? `, ${figure(own)} in this cup` : ""}.`;
  return `${start} Without them, the boredom is ${scoreText(seen)}.`;
}

/** What else there is to say of noise is among the notes. */
function noiseSentence({ noisy, rankBy }: Analysis, summary: Summary): string {
  const { contests, best, withoutNoise: other } = summary;
  if (!other) return "";
  const held = best.filter((number) => noisy.includes(number - 1));
  const score =
    rankBy === "fidelity"
      ? `fidelity ${fidelityText(other.fidelity)}`
      : `${shareText(other)} boring`;
  return sentences(
    `${list(shownNames(contests, held))} ${held.length > 1 ? "are" : "is"} like noise.`,
    `The best ${other.proved ? "" : "found "}without noise: ${asSwap(summary, other.contests)} (${score}).`,
  );
}

function heldOutSentence({ rankBy }: Analysis, { heldOut, teams }: Summary): string {
  if (rankBy !== "fidelity") return "";
  if (typeof heldOut?.fidelity !== "number") {
    const cause = heldOut
      ? "half of the teams are too few to tell apart"
      : `${figure(teams)} teams are too few to split`;
    return `This fidelity was not tested on other teams, and may flatter the cup: ${cause}.`;
  }
  return `On teams that did not choose it, such a cup has ${fidelityText(heldOut.fidelity)} and a typical cup ${fidelityText(heldOut.typical)}.`;
}

/** Which way the cup's contests run, and how many columns were left out. */
function readingSentence({ direction }: Analysis, summary: Summary): string {
  const { contests, best, better, leftOut } = summary;
  const ways = groupBy(best, (number) => better[number - 1]);
  const verb = direction ? "was taken as" : "is";
  const parts = (["higher", "lower"] as const).flatMap((way) => {
    const own = ways.get(way);
    if (!own) return [];
    const where = ways.size === 1 ? allOf(best.length) : list(shownNames(contests, own), Infinity);
    return `${way} ${verb} better in ${where}`;
  });
  return sentences(
    parts.length > 0 && `${capitalised(parts.join("; "))}.`,
    leftOut.length > 0 && `${plural(leftOut.length, "column was", "columns were")} left out.`,
  );
}

function rulesSentence({ options: { budget } }: Analysis, { cost, groups }: Summary): string {
  const counted = [...groupBy(groups ?? [], (group) => group)].flatMap(([group, { length }]) =>
    group === null ? [] : length > 1 ? `${group} (${length})` : group,
  );
  const within = budget === undefined ? "" : `, within the budget of ${budget}`;
  return sentences(
    cost !== undefined && `It costs ${cost}${within}.`,
    counted.length > 0 && `Its groups: ${list(counted, 12)}.`,
  );
}

/** Each text is empty where there is nothing to say. Contests have their short names. */
export function verdictOf(analysis: Analysis, summary: Summary, namedEquals: number) {
  const best = analysis.table.cup(0);
  const quality = analysis.rankBy === "fidelity" ? "Most representative" : "Best";
  return {
    title: `${quality} ${cupWord(best.contests.length)}${requirement(summary)}`,
    status: summary.proved ? "proved" : "best found, not proved",
    /** One sentence: what the cup is best at. */
    meaning: meaning(analysis, summary),
    /** The words that the score rests on. */
    definitions: definitions(analysis, summary),
    margin: marginSentence(analysis, summary),
    /** The other cups that are as good as the best. */
    equals: equalsText(analysis, summary, namedEquals),
    filled: filledSentence(analysis),
    noise: noiseSentence(analysis, summary),
    heldOut: heldOutSentence(analysis, summary),
    reading: readingSentence(analysis, summary),
    rules: rulesSentence(analysis, summary),
  };
}

export type Verdict = ReturnType<typeof verdictOf>;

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
