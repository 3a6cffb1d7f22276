// What the command writes for a person: the summary, a fault and the progress bar.
import type { Analysis } from "../core/analyse.ts";
import type { InputError, Remedy } from "../core/errors.ts";
import type { Progress } from "../core/job.ts";
import { summarise } from "../core/result.ts";
import {
  confidenceSentence,
  cupName,
  cupWord,
  isNumbered,
  marginSentence,
  meaning,
  requirement,
  shareText,
} from "../core/verdict.ts";
import { duration, figure, list, percent, plural } from "../core/words.ts";
import { flagsFor } from "./flags.ts";

const SHOWN_CUPS = 10;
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
  const { contests, teams, cupCount, equallyGood, proved, resampling } = summary;
  const cups = analysis.table.first(analysis.options.top ?? SHOWN_CUPS);
  const [best] = cups;
  const nameOf = (cup: { contests: number[] }) => cupName(contests, cup.contests);
  const equals = analysis.table.first(Math.min(equallyGood, 5)).slice(1).map(nameOf);
  if (equallyGood > 5) equals.push(`${figure(equallyGood - 5)} more`);
  const notes = (heading: string, doubt: boolean) => {
    const own = analysis.notes.filter((note) => Boolean(note.doubt) === doubt);
    const items = own.map(({ text, remedy }) => `- ${text}${remedy ? `\n  ${hint(remedy)}` : ""}`);
    return own.length > 0 ? ["", heading, ...items] : [];
  };

  const lines = [
    `Best ${cupWord(best.contests.length)}${requirement(summary)}${proved ? "" : " (best found, not proved)"}: ${nameOf(best)}`,
    ...(isNumbered(contests) ? [] : [`Contest numbers: ${best.contests.join(" ")}`]),
    `Boredom: ${figure(best.boredom)} of ${plural(best.pairs, "pair")} (${shareText(best)})`,
    ...(equals.length > 0 ? [`Equally good: ${list(equals)}`] : []),
    "",
    meaning(best, summary, analysis.byCount || analysis.standings.strict),
    marginSentence(summary, best, analysis.byCount),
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
