// What the command writes for a person: the summary, a fault and the progress bar.

import type { InputError, Remedy } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { duration, figure, percent, plural } from "../base/words.ts";
import type { Analysis } from "../report/analysis.ts";
import { summarise } from "../report/result.ts";
import {
  confidenceSentence,
  cupName,
  isNumbered,
  shareText,
  verdictOf,
} from "../report/verdict.ts";
import { flagsFor } from "./flags.ts";

const SHOWN_CUPS = 10;
const NAMED_EQUALS = 4;
const BAR = 24;

/** Names come from files, and must not be able to steer the terminal. */
const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, "\ufffd");

const hint = ({ label, change }: Remedy) => `${label}: ${flagsFor(change)}`;

/** Every column but the last is aligned to the right. */
function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => (column < row.length - 1 ? cell.padStart(widths[column]) : cell))
      .join("  "),
  );
}

export function summaryText(analysis: Analysis): string {
  const summary = summarise(analysis);
  const { contests, teams, cupCount, proved, resampling } = summary;
  const cups = analysis.table.first(analysis.options.top ?? SHOWN_CUPS);
  const [best] = cups;
  const nameOf = (cup: { contests: number[] }) => cupName(contests, cup.contests);
  const { title, meaning, margin, equals } = verdictOf(analysis, summary, NAMED_EQUALS);
  const notes = (heading: string, doubt: boolean) => {
    const own = analysis.notes.filter((note) => Boolean(note.doubt) === doubt);
    const items = own.map(({ text, remedies = [] }) =>
      [`- ${text}`, ...remedies.map(hint)].join("\n  "),
    );
    return own.length > 0 ? ["", heading, ...items] : [];
  };

  const lines = [
    `${title}${proved ? "" : " (best found, not proved)"}: ${nameOf(best)}`,
    ...(isNumbered(contests) ? [] : [`Contest numbers: ${best.contests.join(" ")}`]),
    `Boredom: ${figure(best.boredom)} of ${plural(best.pairs, "pair")} (${shareText(best)})`,
    ...(equals ? [`Equally good: ${equals}`] : []),
    "",
    meaning,
    margin,
    ...notes("Please check", true),
    "",
    ...table([
      ["rank", "boredom", "pairs", "share", "contests"],
      ...cups.map((cup, row) => [
        figure(row + 1),
        figure(cup.boredom),
        figure(cup.pairs),
        shareText(cup),
        nameOf(cup) + (cup.thin ? " (thin)" : ""),
      ]),
    ]),
    `${figure(cups.length)} of ${plural(cupCount, "cup")}, from ${plural(teams, "team")} in ${plural(contests.length, "contest")}.`,
  ];
  if (resampling) {
    const rows = resampling.cups.map((cup) => [figure(cup.rank), percent(cup.wins), nameOf(cup)]);
    lines.push(
      "",
      confidenceSentence(resampling, summary),
      ...table([["rank", "wins", "contests"], ...rows]),
      resampling.method,
    );
  }
  return printable(`${[...lines, ...notes("Notes", false)].join("\n")}\n`);
}

export function faultText({ message, details }: InputError): string {
  return printable(
    [
      `supercup: ${message}`,
      ...(details.remedies ?? []).map((remedy) => `  ${hint(remedy)}`),
      "",
    ].join("\n"),
  );
}

export const CLEAR_LINE = "\r\x1b[K";

export function progressText({ stage, done, secondsLeft }: Progress): string {
  const bar = "#".repeat(Math.round(done * BAR)).padEnd(BAR, ".");
  return `${CLEAR_LINE}${stage} [${bar}] ${percent(done, 0)}${secondsLeft === undefined ? "" : `, ${duration(secondsLeft)} left`}`;
}
