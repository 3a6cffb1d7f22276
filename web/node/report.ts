// What the command writes for a person: the summary, a fault and the progress bar.

import type { InputError, Note, Remedy } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { duration, figure, percent, plural } from "../base/words.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Check, checkText } from "../report/check.ts";
import { summarise } from "../report/result.ts";
import {
  confidenceSentence,
  cupName,
  isNumbered,
  shareText,
  verdictOf,
} from "../report/verdict.ts";
import type { Cup } from "../solve/cups.ts";
import { flagsFor } from "./flags.ts";
import { aligned, linesText, printable } from "./terminal.ts";

const SHOWN_CUPS = 10;
const NAMED_EQUALS = 4;
const BAR = 24;

/** A line for each remedy that flags can express. */
function hints(remedies: readonly Remedy[] = []): string[] {
  return remedies.flatMap(({ label, change }) => {
    const flags = flagsFor(change);
    return flags ? [`  ${label}: ${flags}`] : [];
  });
}

/** A row for each cup, which starts with its own label under `heading`. */
export function cupTable(
  { contests }: Analysis,
  heading: string,
  cups: readonly [string, Cup][],
): string[] {
  return aligned([
    [heading, "boredom", "pairs", "share", "contests"],
    ...cups.map(([label, cup]) => [
      label,
      figure(cup.boredom),
      figure(cup.pairs),
      shareText(cup),
      cupName(contests, cup.contests) + (cup.thin ? " (thin)" : ""),
    ]),
  ]);
}

function noteLines(heading: string, notes: readonly Note[]): string[] {
  const items = notes.flatMap(({ text, remedies }) => [`- ${text}`, ...hints(remedies)]);
  return notes.length > 0 ? ["", heading, ...items] : [];
}

const doubtLines = ({ notes }: Analysis) =>
  noteLines(
    "Please check",
    notes.filter(({ doubt }) => doubt),
  );

/** A verdict is only as good as the reading, so its doubts follow. */
export const verdictText = (analysis: Analysis, check: Check) =>
  linesText([checkText(check), ...doubtLines(analysis)]);

export function summaryText(analysis: Analysis): string {
  const summary = summarise(analysis);
  const { contests, teams, cupCount, proved, resampling } = summary;
  const cups = analysis.table.first(analysis.options.top ?? SHOWN_CUPS);
  const [best] = cups;
  const nameOf = (cup: { contests: number[] }) => cupName(contests, cup.contests);
  const { title, meaning, margin, equals } = verdictOf(analysis, summary, NAMED_EQUALS);

  const lines = [
    `${title}${proved ? "" : " (best found, not proved)"}: ${nameOf(best)}`,
    ...(isNumbered(contests) ? [] : [`Contest numbers: ${best.contests.join(" ")}`]),
    `Boredom: ${figure(best.boredom)} of ${plural(best.pairs, "pair")} (${shareText(best)})`,
    ...(equals ? [`Equally good: ${equals}`] : []),
    "",
    meaning,
    margin,
    ...doubtLines(analysis),
    "",
    ...cupTable(
      analysis,
      "rank",
      cups.map((cup, row) => [figure(row + 1), cup]),
    ),
    `${figure(cups.length)} of ${plural(cupCount, "cup")}, from ${plural(teams, "team")} in ${plural(contests.length, "contest")}.`,
  ];
  if (resampling) {
    const rows = resampling.cups.map((cup) => [figure(cup.rank), percent(cup.wins), nameOf(cup)]);
    lines.push(
      "",
      confidenceSentence(resampling, summary),
      ...aligned([["rank", "wins", "contests"], ...rows]),
      resampling.method,
    );
  }
  const notes = analysis.notes.filter(({ doubt }) => !doubt);
  return linesText([...lines, ...noteLines("Notes", notes)]);
}

export function faultText({ message, details }: InputError): string {
  return linesText([`supercup: ${message}`, ...hints(details.remedies)]);
}

export const CLEAR_LINE = "\r\x1b[K";

export function progressText({ stage, done, secondsLeft }: Progress): string {
  const bar = "#".repeat(Math.round(done * BAR)).padEnd(BAR, ".");
  return `${CLEAR_LINE}${printable(stage)} [${bar}] ${percent(done, 0)}${secondsLeft === undefined ? "" : `, ${duration(secondsLeft)} left`}`;
}
