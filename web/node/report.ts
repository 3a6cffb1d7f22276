// What the command writes for a person: the summary, its caveats and the progress bar.

import type { Progress } from "../base/progress.ts";
import { plainNames } from "../base/short-names.ts";
import { duration, figure, percent, plural, quote, uncapitalised } from "../base/words.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Check, checkText } from "../report/check.ts";
import { fidelityOf } from "../report/fidelity.ts";
import { isAsSet } from "../report/flaws.ts";
import { summarise } from "../report/result.ts";
import {
  confidenceSentence,
  cupName,
  fidelityText,
  isNumbered,
  scoreText,
  shareText,
  verdictOf,
} from "../report/verdict.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import { withSharedRanks } from "../solve/resample.ts";
import { hints } from "./fault.ts";
import { aligned, linesText, printable } from "./terminal.ts";

const SHOWN_CUPS = 10;
const NAMED_EQUALS = 4;
const BAR = 24;

/** A row for each cup, which starts with its own label under `heading`. */
export function cupTable(
  { contests }: Analysis,
  heading: string,
  cups: readonly [string, Cup][],
): string[] {
  const ifWeighed = (cell: string) => (cups[0]?.[1].fidelity === undefined ? [] : [cell]);
  return aligned([
    [heading, ...ifWeighed("fidelity"), "boredom", "pairs", "share", "contests"],
    ...cups.map(([label, cup]) => [
      label,
      ...ifWeighed(fidelityText(cup.fidelity)),
      figure(cup.boredom),
      figure(cup.pairs),
      shareText(cup),
      cupName(contests, cup.contests) + (cup.thin ? " (thin)" : ""),
    ]),
  ]);
}

/** The doubts or the other notes, in which contests have the names that the answer gives them. */
function noteLines({ notes, contests }: Analysis, heading: "Please check" | "Notes"): string[] {
  const short = new Map(plainNames(contests).map((name, at) => [quote(contests[at]), quote(name)]));
  const items = notes
    .filter(({ doubt }) => heading === (doubt ? "Please check" : "Notes"))
    .flatMap(({ text, remedies }) => [
      `- ${text.replace(/“.*?”/g, (name) => short.get(name) ?? name)}`,
      ...hints(remedies),
    ]);
  return items.length > 0 ? ["", heading, ...items] : [];
}

/** For beside output that has no room for them. A lack of proof is one of the notes. */
export const caveatsText = (analysis: Analysis) =>
  linesText([...noteLines(analysis, "Please check"), ...noteLines(analysis, "Notes")].slice(1));

/** A verdict is only as good as the reading, so its doubts follow. */
export const verdictText = (analysis: Analysis, check: Check) =>
  linesText([checkText(check), ...noteLines(analysis, "Please check")]);

/** Unasked, the typical fidelity is found only for so many cups × teams: about 0.2 s at most. */
const UNASKED_WORK = 2 ** 20;

/** The best cup's fidelity, beside a typical one where that is of use and costs little. */
async function fidelityLines(job: Job, analysis: Analysis): Promise<string[]> {
  const { offer, standings, table, rankBy, heldOut } = analysis;
  const best = table.cup(0);
  const isChosen = rankBy === "fidelity";
  const own = isChosen ? [`Fidelity: ${fidelityText(best.fidelity)}`] : [];
  if (typeof heldOut?.fidelity === "number") {
    return [
      `Fidelity on held-out teams: ${fidelityText(heldOut.fidelity)} (a typical cup has ${fidelityText(heldOut.typical)}; the mean of ${figure(heldOut.splits.length)} splits into halves)`,
      `Fidelity on the teams that chose it: ${fidelityText(best.fidelity)}`,
    ];
  }
  if (offer.count === 1 || isAsSet(analysis)) return own;
  const label = `For the cup that best stands for all ${figure(standings.contests)} contests`;
  const other = isChosen ? [] : hints([{ label, change: { rankBy: "fidelity" } }]);
  if (offer.count * standings.teams > UNASKED_WORK) return [...own, ...other];
  const { fidelity, typical, lessThanTypical } = await fidelityOf(job, analysis, best.contests);
  const scale = `1 orders the teams as all ${figure(standings.contests)} contests do`;
  return [
    `Fidelity: ${fidelityText(fidelity)} (${scale}; a typical cup has ${fidelityText(typical)})`,
    ...(lessThanTypical ? other : []),
  ];
}

export async function summaryText(job: Job, analysis: Analysis): Promise<string> {
  const summary = summarise(analysis);
  const { contests, teams, cupCount, proved, resampling } = summary;
  const cups = analysis.table.first(analysis.options.top ?? SHOWN_CUPS);
  const [best] = cups;
  const nameOf = (cup: { contests: number[] }) => cupName(contests, cup.contests);
  const verdict = verdictOf(analysis, summary, NAMED_EQUALS);
  const { skip, only } = analysis.options;
  const counting =
    skip?.length || only ? ` (counting only the ${figure(contests.length)} in use)` : "";

  const boredom = [
    `Boredom: ${scoreText(best)}`,
    ...(summary.filled > 0 ? [`Seen: ${scoreText(summary.seen)}, without any filled place`] : []),
  ];
  const fidelity = await fidelityLines(job, analysis);
  const { meaning, margin, rules, noise, reading } = verdict;
  const claim = proved ? `Proved: ${uncapitalised(meaning)}` : meaning;
  const untested = typeof summary.heldOut?.fidelity === "number" ? "" : verdict.heldOut;
  const lines = [
    `${verdict.title}${proved ? "" : ` (${verdict.status})`}: ${nameOf(best)}`,
    ...(isNumbered(contests) ? [] : [`Contest numbers: ${best.contests.join(" ")}${counting}`]),
    ...(analysis.rankBy === "fidelity" ? [...fidelity, ...boredom] : [...boredom, ...fidelity]),
    ...(verdict.equals ? [`Equally good: ${verdict.equals}`] : []),
    "",
    ...[claim, untested, margin, rules, noise, reading].filter(Boolean),
    ...noteLines(analysis, "Please check"),
    "",
    ...cupTable(
      analysis,
      "rank",
      cups.map((cup, row) => [figure(analysis.table.rank(row)), cup]),
    ),
    `${figure(cups.length)} of ${plural(cupCount, "cup")}, from ${plural(teams, "team")} in ${plural(contests.length, "contest")}.`,
  ];
  if (resampling) {
    const rows = withSharedRanks(resampling, analysis.table).cups.map((cup) => [
      figure(cup.rank),
      percent(cup.wins),
      nameOf(cup),
    ]);
    lines.push(
      "",
      confidenceSentence(resampling, summary),
      ...(resampling.contested
        ? [...aligned([["rank", "wins", "contests"], ...rows]), resampling.method]
        : []),
    );
  }
  return linesText([...lines, ...noteLines(analysis, "Notes")]);
}

export const CLEAR_LINE = "\r\x1b[K";

export function progressText({ stage, done, secondsLeft }: Progress): string {
  const bar = "#".repeat(Math.round(done * BAR)).padEnd(BAR, ".");
  return `${CLEAR_LINE}${printable(stage)} [${bar}] ${percent(done, 0)}${secondsLeft === undefined ? "" : `, ${duration(secondsLeft)} left`}`;
}
