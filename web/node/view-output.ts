// The views as the command prints them: text for a person, CSV and JSON.
import { plainNames, shortNames } from "../base/short-names.ts";
import { figure, percent, plural } from "../base/words.ts";
import type { Agreement } from "../report/agreement.ts";
import { tauText } from "../report/agreement-map.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Comparison, type Move, movesSentence } from "../report/compare.ts";
import { CONTEST_REPORT_CAPTION, type ContestRow, FLAW_LABELS } from "../report/contest-report.ts";
import { csvOf } from "../report/csv.ts";
import { totallingCaption, UNDOMINATED_CAPTION } from "../report/cup-standings.ts";
import { csvPieces } from "../report/export.ts";
import { fidelitySentence } from "../report/fidelity.ts";
import { type SizeRow, sizesCaption } from "../report/sizes.ts";
import { cupName, namesOf } from "../report/verdict.ts";
import {
  agreementRows,
  contestRows,
  sizeRows,
  standInRows,
  standingsRows,
} from "../report/view-csv.ts";
import type { Cup } from "../solve/cups.ts";
import { cupTable } from "./report.ts";
import { aligned, linesText } from "./terminal.ts";
import type { FinalTable, Views } from "./views.ts";

const figureOrDash = (value?: number | null) => (value ? figure(value) : "–");

/** The title above has the names in full. */
const MOST_HEADING_LETTERS = 12;

function standingsLines({ contests }: Analysis, table: FinalTable): string[] {
  const rows = table.rows.map(({ rank, places, dropped, sum, rating, name, undominated }) => [
    figureOrDash(rank),
    ...places.map((place, at) =>
      at === dropped ? `(${figureOrDash(place)})` : figureOrDash(place),
    ),
    table.total === "rating" ? percent(rating) : figureOrDash(sum),
    name + (undominated ? " (undominated)" : ""),
  ]);
  const headings = namesOf(shortNames(contests, MOST_HEADING_LETTERS), table.contests);
  return [
    `Standings of ${cupName(contests, table.contests)}`,
    ...aligned([["rank", ...headings, table.total, "team"], ...rows]),
    totallingCaption(table),
    UNDOMINATED_CAPTION,
  ];
}

function fidelityLines({ contests }: Analysis, found: NonNullable<Views["fidelity"]>): string[] {
  const names = plainNames(contests);
  const rows = found.standIns.map(({ contest, standIn, tau }) => [
    tauText(tau),
    `${standIn ? names[standIn - 1] : "none"} for ${names[contest - 1]}`,
  ]);
  return [
    `How well ${cupName(contests, found.contests)} stands for the whole`,
    fidelitySentence(found),
    ...(rows.length > 0 ? aligned([["agreement", "best stand-in"], ...rows]) : []),
  ];
}

function comparisonLines(analysis: Analysis, comparison: Comparison): string[] {
  const { cup, rank, best, gains, losses } = comparison;
  const move = ({ name, inBest, inCup }: Move) => [
    figure(inBest),
    figure(inCup),
    `${inCup < inBest ? "+" : "−"}${figure(Math.abs(inBest - inCup))}`,
    name,
  ];
  const moves = [...gains, ...losses].map(move);
  return [
    `${cupName(analysis.contests, cup.contests)} against the best${analysis.proved ? "" : " found"}`,
    ...cupTable(analysis, "rank", [
      ["1", best],
      [figureOrDash(rank), cup],
    ]),
    movesSentence(comparison),
    ...(moves.length > 0 ? aligned([["in the best", "in this", "places", "team"], ...moves]) : []),
  ];
}

function agreementLines({ contests: all }: Analysis, { contests, tau }: Agreement): string[] {
  const rows = tau.map((row, at) => [
    String(contests[at]),
    ...row.map((value, column) => (column === at ? "" : value === null ? "×" : tauText(value))),
    plainNames(all)[contests[at] - 1],
  ]);
  return [
    "Agreement between contests",
    ...aligned([["", ...contests.map(String), "contest"], ...rows]),
    "Kendall’s tau-b over the teams present in both, × where undefined. Alike contests are side by side.",
  ];
}

function contestLines({ contests }: Analysis, report: ContestRow[]): string[] {
  const rows = report.map(({ coverage, tied, agreement, contest, flaw, barred }) => [
    percent(coverage),
    percent(tied ?? Number.NaN),
    agreement === null ? "–" : tauText(agreement),
    plainNames(contests)[contest - 1] +
      (flaw ? ` (${FLAW_LABELS[flaw]})` : "") +
      (barred ? " (barred)" : ""),
  ]);
  return [
    "The contests",
    ...aligned([["coverage", "tied", "agreement", "contest"], ...rows]),
    CONTEST_REPORT_CAPTION,
  ];
}

function sizeLines(analysis: Analysis, sizes: SizeRow[]): string[] {
  const rows = sizes.flatMap(({ size, best, proved }): [string, Cup][] =>
    best ? [[`${figure(size)}${proved ? "" : " (not proved)"}`, best]] : [],
  );
  const offered = sizes.filter(({ none }) => !none).length;
  return [
    "The best cup of each size",
    ...cupTable(analysis, "size", rows),
    sizesCaption(sizes),
    offered < sizes.length &&
      `No cup is on offer at ${plural(sizes.length - offered, "other size")}.`,
    rows.length < offered && "Other sizes take longer: ask for one with --size.",
  ].flatMap((line) => line || []);
}

/** Each view after an empty line. */
export function viewsText(analysis: Analysis, views: Views): string[] {
  return [
    views.standings && standingsLines(analysis, views.standings),
    views.fidelity && fidelityLines(analysis, views.fidelity),
    views.comparison && comparisonLines(analysis, views.comparison),
    views.agreement && agreementLines(analysis, views.agreement),
    views.contestReport && contestLines(analysis, views.contestReport),
    views.sizes && sizeLines(analysis, views.sizes),
  ].flatMap((lines) => (lines ? linesText(["", ...lines]) : []));
}

/** The one view that was asked for, or else the scores. */
export function viewsCsv(analysis: Analysis, views: Views): Iterable<string> {
  const { contests } = analysis;
  const { standings, fidelity, agreement, contestReport, sizes } = views;
  const rows =
    (standings &&
      standingsRows(namesOf(contests, standings.contests), standings.rows, standings)) ??
    (fidelity && standInRows(contests, fidelity)) ??
    (agreement && agreementRows(contests, agreement)) ??
    (contestReport && contestRows(contestReport)) ??
    (sizes && sizeRows(contests, sizes));
  return rows ? csvOf(rows) : csvPieces(analysis);
}
