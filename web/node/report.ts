// What the command writes for a person: the summary, a fault and the progress bar.

import type { InputError, Note, Remedy } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { duration, figure, percent, plural } from "../base/words.ts";
import { cellAddress } from "../import/grid/grid.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Check, checkText } from "../report/check.ts";
import { isAsSet } from "../report/contest-doubts.ts";
import { fidelityOf } from "../report/fidelity.ts";
import { summarise } from "../report/result.ts";
import {
  confidenceSentence,
  cupName,
  fidelityText,
  isNumbered,
  shareText,
  verdictOf,
} from "../report/verdict.ts";
import type { Cup } from "../solve/cups.ts";
import type { Job } from "../solve/job.ts";
import { withSharedRanks } from "../solve/resample.ts";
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

/** Unasked, the typical fidelity is found only for so many cups × teams: about 0.2 s at most. */
const UNASKED_WORK = 2 ** 20;

/** The best cup's fidelity beside a typical one, where that is of use and costs little. */
async function fidelityLines(job: Job, analysis: Analysis): Promise<string[]> {
  const { eligible, standings, table, rankBy } = analysis;
  const best = table.cup(0);
  const cheap = eligible.count * standings.teams <= UNASKED_WORK && !isAsSet(analysis);
  if (!cheap || eligible.count === 1)
    return rankBy === "fidelity" ? [`Fidelity: ${fidelityText(best.fidelity)}`] : [];
  const { fidelity, typical } = await fidelityOf(job, analysis, best.contests);
  const scale = `1 orders the teams as all ${figure(standings.contests)} contests do`;
  return [
    `Fidelity: ${fidelityText(fidelity)} (${scale}; a typical cup has ${fidelityText(typical)})`,
  ];
}

export async function summaryText(job: Job, analysis: Analysis): Promise<string> {
  const summary = summarise(analysis);
  const { contests, teams, cupCount, proved, resampling } = summary;
  const cups = analysis.table.first(analysis.options.top ?? SHOWN_CUPS);
  const [best] = cups;
  const nameOf = (cup: { contests: number[] }) => cupName(contests, cup.contests);
  const { title, meaning, margin, equals } = verdictOf(analysis, summary, NAMED_EQUALS);
  const { skip, only } = analysis.options;
  const counting =
    skip?.length || only ? ` (counting only the ${figure(contests.length)} in use)` : "";

  const lines = [
    `${title}${proved ? "" : " (best found, not proved)"}: ${nameOf(best)}`,
    ...(isNumbered(contests) ? [] : [`Contest numbers: ${best.contests.join(" ")}${counting}`]),
    `Boredom: ${figure(best.boredom)} of ${plural(best.pairs, "pair")} (${shareText(best)})`,
    ...(await fidelityLines(job, analysis)),
    ...(equals ? [`Equally good: ${equals}`] : []),
    "",
    meaning,
    margin,
    ...doubtLines(analysis),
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
  const notes = analysis.notes.filter(({ doubt }) => !doubt);
  return linesText([...lines, ...noteLines("Notes", notes)]);
}

export function faultText({ message, details }: InputError): string {
  const { place: { table = "", line, column } = {}, excerpt, remedies = [] } = details;
  const cells = line && column && !excerpt && { [cellAddress(column, line)]: "TEXT" };
  const mend = cells
    ? [{ label: "Correct the cell", change: { tables: { [table]: { cells } } } }]
    : [];
  return linesText([`supercup: ${message}`, ...hints([...mend, ...remedies])]);
}

export const CLEAR_LINE = "\r\x1b[K";

export function progressText({ stage, done, secondsLeft }: Progress): string {
  const bar = "#".repeat(Math.round(done * BAR)).padEnd(BAR, ".");
  return `${CLEAR_LINE}${printable(stage)} [${bar}] ${percent(done, 0)}${secondsLeft === undefined ? "" : `, ${duration(secondsLeft)} left`}`;
}
