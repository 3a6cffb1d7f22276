// The evidence that a column of a wide table is no contest: a total, a row number or metadata.
import { bestBy, groupBy, tally } from "../../base/arrays.ts";
import type { Contest } from "../apply/contests.ts";
import { FORM, isText } from "../grid/cells.ts";
import type { Strip } from "../grid/strip.ts";
import { centredRanks, consensus, correlation, Totals } from "./agreement.ts";
import { type Evidence, scoreOf, WEIGHTS } from "./evidence.ts";
import { countsRows, factsOf, holdsNoRanks, shareOf, spread, valuesFacts } from "./facts.ts";
import { shareAmong } from "./recurrence.ts";
import * as words from "./words.ts";

const SAMPLED_ROWS = 200;
const FOLLOWS = 0.6;
const SURELY_FOLLOWS = 0.97;

interface Column {
  heading: string;
  strip: Strip;
  /** Of sampled rows. */
  values: Float64Array;
  isReadable: boolean;
  evidence: Evidence;
}

const isLikely = ({ evidence }: Column) => scoreOf(evidence) <= WEIGHTS.usual[0];

function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).filter(Number.isFinite).sort();
  return sorted[sorted.length >> 1];
}

/** Whether its values are of the kind and size that the contests have. */
function isLike({ values }: Column, others: readonly Column[]): boolean {
  const own = valuesFacts(values);
  const isWhole = ({ kind }: typeof own) => kind !== "scores";
  const ratio = median(values) / median(others.map((other) => median(other.values)));
  const alike = shareOf(
    others,
    (other) =>
      isWhole(valuesFacts(other.values)) === isWhole(own) &&
      (valuesFacts(other.values).kind === "places") === (own.kind === "places"),
  );
  const widest = Math.max(...others.map((other) => valuesFacts(other.values).most));
  return (
    alike >= 0.5 &&
    ratio > 1 / 4 &&
    ratio < 4 &&
    own.most <= 1.5 * widest &&
    own.distinct > Math.min(3, own.count / 4)
  );
}

/** Scores like the contests', and one word such as OOM in all other cells. */
function hasUnknownMark({ strip, values }: Column, others: readonly Column[]): boolean {
  const texts = new Set(factsOf(strip).sample.filter(isText));
  const ratio = median(values) / median(others.map((other) => median(other.values)));
  return factsOf(strip).kind === "text" && texts.size === 1 && ratio > 1 / 2 && ratio < 2;
}

/** Whether it is a bare Pos, as in R1, Pos, R2, Pos, that gives the order of the column to its left. */
function ranksNeighbour(columns: readonly Column[], at: number): boolean {
  const [own, left] = [columns[at], columns[at - 1]];
  return (
    words.isRankHeading(own.heading) &&
    words.isBareSummary(own.heading) &&
    left !== undefined &&
    !words.isBareSummary(left.heading) &&
    tally(columns, ({ heading }) => heading === own.heading) > 1 &&
    Math.abs(correlation(centredRanks(own.values), centredRanks(left.values)).value) > 0.9
  );
}

function byHeadings(columns: readonly Column[], namesFollow: boolean): void {
  const areTwins = columns.map((_, at) => ranksNeighbour(columns, at));
  const bare = groupBy(
    columns.filter(({ heading }, at) => words.isBareSummary(heading) && !areTwins[at]),
    ({ heading }) => `${words.summaryWords(heading)}`,
  );
  const plain = columns.filter(
    ({ heading, isReadable }) =>
      isReadable && !words.isMetadataHeading(heading) && !words.isBareSummary(heading),
  );
  const inner = columns.slice(columns.indexOf(plain[0]), columns.indexOf(plain[plain.length - 1]));
  for (const [at, column] of columns.entries()) {
    const { heading, strip, evidence } = column;
    // No id has decimals: Speaker ID is a task.
    const isMetadata =
      words.isMetadataHeading(heading) &&
      !(words.isIdHeading(heading) && valuesFacts(column.values).kind === "scores");
    Object.assign(evidence, {
      empty: factsOf(strip).kind === "empty",
      garbled:
        /garbled|text/.test(factsOf(strip).kind) &&
        !hasUnknownMark(column, plain) &&
        tally(columns, ({ isReadable }) => isReadable) > 2,
      // pandas keeps its index through sorting and filtering.
      rowNumbers:
        at === 0 &&
        (namesFollow || heading === "#") &&
        !words.isRankHeading(heading) &&
        (countsRows(strip) || (!heading && columns[1]?.heading !== "")),
      sameBeside:
        areTwins[at] ||
        (/ raw$/i.test(heading) && columns.some((other) => other.heading === heading.slice(0, -4))),
      // "Rank (2021)" beside "Rank (2022)" and "Rank (2023)" is a contest.
      bareSummary:
        words.isRunningTotal(heading) ||
        (words.isBareSummary(heading) &&
          (bare.get(`${words.summaryWords(heading)}`)?.length ?? 0) < 3),
      metadata: isMetadata,
      bareMetadata: isMetadata && words.isBareMetadata(heading),
      likeOthers:
        isMetadata &&
        heading !== "#" &&
        !words.isIdHeading(heading) &&
        plain.length > 0 &&
        isLike(column, plain),
      amongContests: isMetadata && !words.isBareMetadata(heading) && inner.includes(column),
    });
  }
  for (const [subject, twins] of groupBy(columns.filter(isLikely), ({ heading }) =>
    words.subjectOf(heading),
  )) {
    const [rank, second] = twins.filter(({ heading }) => words.isRankHeading(heading));
    for (const twin of subject && rank && !second ? twins : [])
      twin.evidence.rankedBeside = twin !== rank;
  }
}

/** Whether it is so, to its own precision, in nearly every row, and is no copy of another column. */
function isSumOrMean(
  { values, strip }: Column,
  others: readonly Column[],
  totals: Totals,
): boolean {
  const decimals = Math.max(
    ...factsOf(strip).sample.map((cell) => /[.,](\d+)/.exec(cell)?.[1].length ?? 0),
  );
  const rounding = 0.51 * 10 ** -Math.min(decimals, 9);
  const rows = [...values.keys()].filter((row) => Number.isFinite(values[row]));
  const matches = (expected: Float64Array, within: number) =>
    shareOf(rows, (row) => Math.abs(values[row] - expected[row]) <= within) >= 0.95;
  return (
    valuesFacts(values).distinct >= 3 &&
    valuesFacts(values).kind !== "places" &&
    (matches(
      totals.without(values, "sum"),
      decimals > 0 ? rounding * Math.sqrt(others.length) : 0,
    ) ||
      (decimals > 0 && matches(totals.without(values, "mean"), rounding))) &&
    !others.some((other) => other.values !== values && matches(other.values, 2 * rounding))
  );
}

/** The column, if any, that leaves far less of the others' mean unexplained than chance would allow. */
function closestToMean(
  columns: readonly Column[],
  measures: Float64Array[],
  signs: number[],
): Column | undefined {
  const totals = new Totals(measures.map((own, at) => own.map((value) => signs[at] * value)));
  const unexplained = (own: Float64Array, target: Float64Array) =>
    1 - correlation(own, target).value ** 2;
  const meanOf = (at: number) => totals.without(measures[at], "mean", signs[at]);
  const best = bestBy(columns.keys(), (at) => -unexplained(columns[at].values, meanOf(at))) ?? 0;
  const target = meanOf(best);
  const next = Math.min(
    ...measures.filter((_, at) => at !== best).map((own) => unexplained(own, target)),
  );
  const ratio = Math.max(0, unexplained(columns[best].values, target)) / next;
  const { count } = correlation(columns[best].values, target);
  const chance = columns.length * ratio ** ((count - 2) / 2);
  // A few small whole numbers can fit exactly.
  return count > 4 && next > 1e-9 && ratio < 1 / 3 && chance < 0.002 ? columns[best] : undefined;
}

function byValues(all: readonly Column[]): void {
  const remaining = () => all.filter((column) => isLikely(column) && column.isReadable);
  const contests = all.filter(isLikely);
  const sharing = groupBy(
    contests.flatMap(({ heading }) => words.summaryWords(heading)),
    (word) => word,
  );
  const suspects = contests.filter(({ heading, values }) =>
    words
      .summaryWords(heading)
      .some(
        (word) =>
          (sharing.get(word)?.length ?? 0) <= Math.max(1, contests.length / 4) &&
          !(words.isRankHeading(word) && holdsNoRanks(values)),
      ),
  );
  const plain = remaining().filter((column) => !suspects.includes(column));
  const { totals, fits } = consensus(
    suspects.length > 0 ? plain.map(({ values }) => centredRanks(values)) : [],
  );
  // A summary follows the contests better than any of them follows the rest. Total Recall does not.
  const usualFit = Math.min(SURELY_FOLLOWS, Math.max(...fits) + 0.05);
  for (const suspect of plain.length > 1 ? suspects : []) {
    const before = tally(plain, (column) => all.indexOf(column) < all.indexOf(suspect));
    const own = centredRanks(suspect.values);
    const fit = Math.abs(
      correlation(
        own,
        totals.sums.map((sum, row) => sum / totals.counts[row]),
      ).value,
    );
    const follows = !suspect.isReadable || fit >= FOLLOWS;
    const placed = before === 0 || before === plain.length || words.isTotalHeading(suspect.heading);
    Object.assign(suspect.evidence, {
      summaryWord: placed && (follows ? 1 : words.isTotalHeading(suspect.heading) ? 0.5 : 0),
      followsOthers:
        placed &&
        follows &&
        (suspect.isReadable && fit < usualFit && isLike(suspect, plain) ? 0.5 : 1),
    });
  }

  const left = remaining();
  if (left.length < 4) return;
  const sums = new Totals(left.map(({ values }) => values));
  for (const column of left) column.evidence.sumOrMean = isSumOrMean(column, left, sums);
  const rest = remaining();
  if (rest.length < 4) return;
  const ranks = rest.map(({ values }) => centredRanks(values));
  const { signs } = consensus(ranks);
  const measures = rest.map(({ values }) => values);
  // Among unrelated contests the signs are chance, so the plain mean is tried first.
  const closest =
    closestToMean(
      rest,
      measures,
      signs.map(() => 1),
    ) ??
    closestToMean(rest, measures, signs) ??
    closestToMean(rest, ranks, signs);
  // Between other columns it is as likely a contest that is simply reliable.
  if (closest)
    closest.evidence.followsMean = closest === rest[0] || closest === rest.at(-1) ? 1 : 0.7;
}

/** By contest of a wide table. */
export function columnEvidence(contests: readonly Contest[]): Evidence[] {
  const [{ roster }] = contests;
  const rows = spread(roster.count, SAMPLED_ROWS);
  const columns = contests.map(({ results: [{ heading, strip }] }): Column => {
    const { values, seen } = (rows.length < roster.count ? strip.pick(rows) : strip).numbers();
    return {
      heading,
      strip,
      values,
      isReadable: factsOf(strip).kind === "results" && !(seen & FORM.text),
      evidence: {},
    };
  });
  byHeadings(
    columns,
    roster.strip
      ? roster.strip.at(0) > columns[0].strip.at(0)
      : !columns[0].heading && columns.some(({ heading }) => heading),
  );
  byValues(columns);
  return columns.map(({ evidence }) => evidence);
}

/** By list of names: a few that share no name with any other are remarks. */
export function listEvidence(contests: readonly Contest[]): Evidence[] {
  const rosters = contests.map(({ roster }) => roster);
  const alone = rosters.map((roster) => rosters.length <= 50 && shareAmong(roster, rosters) === 0);
  const few = 2 * tally(alone, Boolean) < rosters.length;
  return alone.map((is) => ({ sharesNoTeam: is && few, unlikeOthers: is && few }));
}
