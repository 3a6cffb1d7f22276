// A row per result: the contest, the team, and a place or score.
import { bestBy, range, tally } from "../../base/arrays.ts";
import { fileError, type Note } from "../../base/errors.ts";
import { checkLimit, MAX_CONTESTS } from "../../base/limits.ts";
import type { Options } from "../../base/options.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { list, quote } from "../../base/words.ts";
import { betterBy, isContestHeading, isSeasonHeading, isTeamHeading } from "../headings.ts";
import type { Interpreted } from "../model.ts";
import { foldCase } from "../text.ts";
import { type Column, encode, type Frame, findColumn } from "./frame.ts";
import { guessNameColumns, nameAt } from "./names.ts";
import { cellError, columnReader } from "./results.ts";
import { chooseResultColumn, contestOfRows, looksLikePlaces } from "./single.ts";

export interface Keys {
  /** One column, or a season and a round. */
  contest: Column[];
  team: Column[];
}

const FEW_COLUMNS = 4;
const SAMPLED_ROWS = 100_000;

/** Columns that could name contests or teams, going by their headings and a few cells. */
export function keyCandidates({ columns, hasHeader }: Frame): Column[] {
  const filled = columns.filter((column) => column.kind() !== "empty");
  const anything =
    !hasHeader && filled.length === 3 && filled.some((column) => column.kind() === "text");
  return filled.filter(
    ({ kind, written }) =>
      anything ||
      kind() === "text" ||
      isContestHeading(written) ||
      isSeasonHeading(written) ||
      isTeamHeading(written) ||
      /^date$/i.test(written),
  );
}

/** The rows of each contest, in order of first appearance. A blank continues the contest above. */
function splitRows(columns: readonly Column[], most = Infinity): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  const spellings = new Map<string, string>();
  const encoded = columns.map((column) => {
    const { codes, labels } = column.codes();
    for (const label of labels)
      if (!spellings.has(foldCase(label))) spellings.set(foldCase(label), label);
    return { codes, labels: labels.map((label) => spellings.get(foldCase(label))), current: "" };
  });
  for (let row = 0; row < Math.min(most, columns[0].rows); row++) {
    for (const each of encoded) each.current = each.labels[each.codes[row]] || each.current;
    const name =
      encoded.length === 1 ? encoded[0].current : encoded.map(({ current }) => current).join(" ");
    const rows = groups.get(name);
    if (rows) rows.push(row);
    else groups.set(name, [row]);
  }
  return groups;
}

function teamCodes(team: readonly Column[]): ReturnType<Column["codes"]> {
  return team.length === 1
    ? team[0].codes()
    : encode({ rows: team[0].rows, cell: (row) => nameAt(team, row) });
}

/** How well the keys fit a long table: -Infinity if they do not. */
function fit(frame: Frame, { contest, team: names }: Keys, insist: boolean): number {
  const [team] = names;
  const { codes, labels } = teamCodes(names);
  const contests = contest.reduce(
    (most, column) => Math.max(most, tally(column.codes().labels, Boolean)),
    0,
  );
  if (
    !insist &&
    (labels.length > 0.8 * frame.rows ||
      labels.length < 2 ||
      contests < 2 ||
      2 * contests > frame.rows)
  )
    return -Infinity;

  const groups = [...splitRows(contest, SAMPLED_ROWS).values()];
  const rows = Math.min(frame.rows, SAMPLED_ROWS);
  const repeats =
    (rows - groups.reduce((sum, group) => sum + new Set(group.map((row) => codes[row])).size, 0)) /
    rows;
  const numbers = frame.columns.filter(
    (column) => column.kind() === "results" && column !== team && !contest.includes(column),
  );
  const saysContest = contest.some(({ written }) => isContestHeading(written));
  const saysResult = numbers.some(({ written }) => betterBy(written));
  const dense = frame.rows >= 0.25 * contests * labels.length;
  const likely =
    numbers.length <= FEW_COLUMNS - 2
      ? saysContest || dense
      : contests > 2 && saysResult && (saysContest || (dense && numbers.length <= FEW_COLUMNS));
  if (!insist && (repeats > 0.2 || numbers.length === 0 || !likely)) return -Infinity;

  const ranked = numbers.some((column) =>
    groups.slice(0, 3).every((group) => looksLikePlaces(column, group)),
  );
  const together = groups.every((group) => group[group.length - 1] - group[0] < group.length);
  const headed =
    Number(saysContest) +
    Number(isTeamHeading(team.written)) -
    Number(isTeamHeading(contest[0].written));
  const plain = Number(team.kind() === "text") + Number(contest[0].kind() === "text") / 2;
  return (
    -100 * repeats +
    4 * headed +
    3 * Number(ranked) +
    plain +
    Number(contests <= labels.length) +
    Number(together) / 2 -
    contest.length
  );
}

/** The columns that name the contest and the team, if the table is long or said to be. */
export function findKeys(frame: Frame, settings: TableOptions): Keys | undefined {
  const insist = settings.shape === "long" || settings.contestColumn !== undefined;
  const candidates =
    insist && keyCandidates(frame).length < 2 ? frame.columns : keyCandidates(frame);
  if (candidates.length < 2) return undefined;
  // A column of names that never repeat makes it a table of teams, whatever else repeats.
  const named = guessNameColumns(frame);
  const unrepeated =
    named.length > 0 &&
    isTeamHeading(named[0].written) &&
    teamCodes(named).labels.length > 0.8 * frame.rows;
  if (unrepeated && !insist) return undefined;

  const season = candidates.find(({ written }) => isSeasonHeading(written));
  const contests = settings.contestColumn
    ? [[findColumn(frame, settings.contestColumn, "contestColumn")]]
    : candidates.flatMap((column) =>
        season && season !== column ? [[column], [season, column]] : [[column]],
      );
  const teams = settings.names
    ? [settings.names.map((name) => findColumn(frame, name, "names"))]
    : named.length > 1
      ? [named]
      : candidates.map((column) => [column]);
  const pairs = contests.flatMap((contest) =>
    teams
      .filter((team) => !team.some((column) => contest.includes(column)))
      .map((team) => ({ contest, team })),
  );
  return bestBy(pairs.slice(0, 400), (keys) => fit(frame, keys, insist));
}

export function readLong(
  frame: Frame,
  keys: Keys | undefined,
  settings: TableOptions,
  options: Options,
): Interpreted & Keys & { result: Column } {
  const { grid } = frame;
  if (!keys)
    throw fileError(grid.name, "a long table needs a column of contests and a column of teams.");
  const groups = splitRows(keys.contest);
  const stray = groups.get("")?.find((row) => nameAt(keys.team, row));
  if (stray !== undefined)
    throw cellError(frame, keys.contest[0], stray, "this result has no contest's name.");
  groups.delete("");
  checkLimit(groups.size, MAX_CONTESTS, "contests", grid.name);
  const [first = []] = groups.values();
  const result = chooseResultColumn(
    frame,
    [...keys.team, ...keys.contest],
    first,
    settings,
    options,
  );
  const read = columnReader(frame, settings.decimal);
  const contests = [...groups].map(([name, rows]) => ({
    name,
    ...contestOfRows(frame, keys.team, result, Uint32Array.from(rows), read),
  }));

  const headings = (columns: Column[]) => list(columns.map(({ heading }) => heading));
  const notes: Note[] = [
    {
      text: `${grid.name}: read as a row per result, with contests in ${headings(keys.contest)}, teams in ${headings(keys.team)} and results in ${result.heading}.`,
    },
  ];
  const blank = range(frame.rows).find((row) => !keys.contest[0].cell(row));
  if (blank !== undefined) {
    notes.push({
      text: `${grid.name}: where ${quote(keys.contest[0].heading)} is blank, as at ${keys.contest[0].where(blank).words}, the contest above goes on.`,
    });
  }
  return { contests, notes, ...keys, result };
}
