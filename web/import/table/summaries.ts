// Which columns of a wide table are no contests: totals, overall ranks, row numbers and metadata.
import { evenSample, groupBy, tally } from "../../base/arrays.ts";
import { InputError } from "../../base/errors.ts";
import { correlation, standing, sumOf } from "../consensus.ts";
import { guessBetter, toPlaces } from "../direction.ts";
import {
  isBareSummary,
  isMetadataHeading,
  isRankHeading,
  isTotalHeading,
  subjectOf,
  summaryWords,
} from "../headings.ts";
import type { Results } from "../model.ts";
import type { Column } from "./frame.ts";
import { countsRows } from "./names.ts";

export interface Candidate {
  column: Column;
  results(): Results;
}

const SUMMARY = "it looks like a summary of the other columns";
const SAMPLED_ROWS = 200;
const FOLLOWS_THE_REST = 0.6;

/** A column with a bad cell is reported later, and only if it is used. */
function readable({ results }: Candidate): Results | undefined {
  try {
    return results();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function byHeading(
  candidate: Candidate,
  all: readonly Candidate[],
  names: readonly Column[],
): string | undefined {
  const { column } = candidate;
  const { written } = column;
  const beforeNames = names.some((name) => name.index > column.index);
  if (
    (!written || beforeNames) &&
    column === all[0].column &&
    (beforeNames || names.length === 0) &&
    countsRows(column)
  ) {
    return isRankHeading(written) ? SUMMARY : "it only numbers the rows";
  }
  // "Rank (2021)" beside "Rank (2022)" and "Rank (2023)" is a contest.
  const words = summaryWords(written).join();
  const alike = tally(
    all,
    (other) =>
      isBareSummary(other.column.written) && summaryWords(other.column.written).join() === words,
  );
  if (isBareSummary(written) && alike < 3) return SUMMARY;
  if (
    isMetadataHeading(written) &&
    (written === "#" || readable(candidate)?.look !== "places" || countsRows(column))
  ) {
    return "it looks like a fact about the team, not a result";
  }
  return undefined;
}

/** Whether it is the sum or the mean of the others, to its own precision, in nearly every row. */
function isSumOrMean(candidate: Candidate, others: readonly Results[]): boolean {
  const own = readable(candidate);
  if (!own || own.look === "places" || others.length < 3) return false;
  const rows = evenSample(own.values.length, SAMPLED_ROWS).filter((row) =>
    Number.isFinite(own.values[row]),
  );
  const decimals = Math.max(
    ...rows.map((row) => /\.(\d+)/.exec(String(own.values[row]))?.[1].length ?? 0),
  );
  const parts = rows.map((row) => others.map(({ values }) => values[row]).filter(Number.isFinite));
  const sums = parts.map((each) => each.reduce((sum, value) => sum + value, 0));
  const matches = (expected: (at: number) => number, within: number) =>
    tally(rows.keys(), (at) => Math.abs(own.values[rows[at]] - expected(at)) <= within) >=
    0.95 * rows.length;
  const varied = new Set(rows.map((row) => own.values[row])).size >= 3;
  const rounding = 0.51 * 10 ** -decimals;
  if (!varied || others.some(({ values }) => matches((at) => values[rows[at]], 2 * rounding)))
    return false;
  return (
    matches((at) => sums[at], decimals > 0 ? rounding : 0) ||
    (decimals > 0 && matches((at) => sums[at] / parts[at].length, rounding))
  );
}

function followsTheRest(candidate: Candidate, others: readonly Candidate[]): boolean {
  const directed = [candidate, ...others].flatMap((each) => {
    const results = readable(each);
    return results ? [{ ...results, heading: each.column.written }] : [];
  });
  if (!readable(candidate)) return true;
  const betters = guessBetter(directed);
  const [own, ...rest] = directed.map(({ values }, at) => {
    const sample = evenSample(values.length, 1000).map((row) => values[row]);
    return standing(toPlaces(sample, betters[at]));
  });
  return Math.abs(correlation(own, sumOf(rest))) >= FOLLOWS_THE_REST;
}

/** Why each column that is no contest is left out. */
export function findLeftOut(
  all: readonly Candidate[],
  names: readonly Column[],
): Map<Candidate, string> {
  const reasons = new Map<Candidate, string>();
  const remaining = () => all.filter((candidate) => !reasons.has(candidate));
  for (const candidate of all) {
    const reason = byHeading(candidate, all, names);
    if (reason) reasons.set(candidate, reason);
  }

  // "Day 1 rank" beside "Day 1 points" is one contest, and the rank wins.
  for (const [subject, twins] of groupBy(remaining(), ({ column }) => subjectOf(column.written))) {
    const [rank, second] = twins.filter(({ column }) => isRankHeading(column.written));
    if (!subject || !rank || second) continue;
    for (const twin of twins)
      if (twin !== rank) reasons.set(twin, `${rank.column.heading} gives the same contest`);
  }

  // A word such as "Average" that few headings have, where the values bear it out.
  const contests = remaining();
  const sharing = (word: string) =>
    tally(contests, ({ column }) => summaryWords(column.written).includes(word));
  const suspects = contests.filter(({ column }) =>
    summaryWords(column.written).some((word) => sharing(word) <= Math.max(1, contests.length / 4)),
  );
  const plain = contests.filter((candidate) => !suspects.includes(candidate));
  for (const suspect of suspects) {
    const before = tally(plain, ({ column }) => column.index < suspect.column.index);
    const likely =
      before === 0 || before === plain.length || isTotalHeading(suspect.column.written);
    if (likely && plain.length > 1 && followsTheRest(suspect, plain)) reasons.set(suspect, SUMMARY);
  }

  // Under any heading, a total stands at one end.
  for (const end of [-1, 0]) {
    const left = remaining();
    const edge = left.at(end);
    const others = left.filter((other) => other !== edge).flatMap((other) => readable(other) ?? []);
    if (edge && isSumOrMean(edge, others))
      reasons.set(edge, "it is the sum or the mean of the other columns");
  }
  return reasons;
}
