// The layouts that a table might have. They are proposed freely: weigh.ts tells them apart.
import { indices, range } from "../../base/arrays.ts";
import { MAX_CONTESTS } from "../../base/limits.ts";
import { sameName } from "../files/text.ts";
import { isNumeric, parseCell } from "../grid/cells.ts";
import type { Layout } from "../recipe/recipe.ts";
import { statedWays } from "../recipe/table.ts";
import { headingEvidence, proposeDeciders } from "./deciders.ts";
import type { Decisions } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import { shareOf, spread } from "./facts.ts";
import { nameColumnsProper, proposeNames } from "./names.ts";
import { best, MOST_CONTESTS, type Proposal } from "./proposal.ts";
import { standsOutside } from "./recurrence.ts";
import { edgesOf, onTeam, summaryAt } from "./summary-rows.ts";
import * as words from "./words.ts";

const BLANK: Layout = {
  shape: "single",
  names: [],
  contest: [],
  results: [],
  status: [],
  passed: [],
};

function wide(own: Proposal): Layout[] {
  const { patch, frame, facts } = own;
  const proposed = proposeNames(own, true);
  const asked = own.asked(patch.tieBreaks);
  // "Day 1 penalty" after "Day 1 solved".
  const isTieBreak = (column: number, before: number) => {
    const [heading, other] = [frame.written(column), frame.written(before)];
    if (asked) return asked.includes(column);
    const isPair = words.isScoreHeading(other) && words.isPenaltyHeading(heading);
    return (
      isPair && words.subjectOf(heading) && words.subjectOf(heading) === words.subjectOf(other)
    );
  };
  const mayBeContest = (column: number) => {
    const { kind, sample } = facts(column);
    return kind === "text"
      ? shareOf(sample, isNumeric) > 0.15
      : kind !== "empty" || frame.written(column) !== "";
  };
  const columns = range(frame.grid.width).filter(mayBeContest);
  return (proposed.length > 0 ? proposed : [[]]).map((names) => {
    const results: number[][] = [];
    for (const column of columns.filter((each) => !names.includes(each))) {
      const chain = results.at(-1);
      if (chain && isTieBreak(column, chain[0])) chain.push(column);
      else results.push([column]);
    }
    return { ...BLANK, shape: "wide", names, results };
  });
}

function single(own: Proposal): Layout[] {
  const { patch, frame, options, filled, texts, numeric } = own;
  const proposed = proposeNames(own, true);
  const numbers =
    texts.length === 0 && !patch.names ? numeric.slice(0, 2).map((column) => [column]) : [];
  return [...proposed, ...numbers, ...(filled.length === 0 ? [[0]] : [])].flatMap((names) => {
    const deciders = proposeDeciders(own, names);
    const isFact = ({ results }: (typeof deciders)[number]) =>
      headingEvidence(frame, results[0][0], options).factHeading;
    const byOrder = !patch.resultColumn && deciders.every(isFact) ? [{}] : [];
    return [...deciders, ...byOrder].map((decider) => ({ ...BLANK, names, ...decider }));
  });
}

function long(own: Proposal): Layout[] {
  const { patch, frame, facts, filled, texts, headed, distinct } = own;
  const height = frame.rows.length;
  const insist = patch.shape === "long" || patch.contestColumn !== undefined;
  const isKey = (column: number) =>
    words.isKeyHeading(frame.written(column)) || facts(column).areYears;
  const anything = insist || (filled.length === 3 && texts.length < 2 && !filled.some(isKey));
  // 2011, 2011, 2011, 2012 under any heading.
  const hasRuns = (column: number) =>
    shareOf(spread(height - 1, LIMITS.glancedCells), (row) =>
      frame.grid.same(frame.column(column).at(row), frame.column(column).at(row + 1)),
    ) > 0.6;
  const keys = best(
    filled.filter(
      (column) => anything || texts.includes(column) || isKey(column) || hasRuns(column),
    ),
    LIMITS.keysTried,
    (column) => 2 * Number(isKey(column)) + Number(texts.includes(column)),
  );
  const season = keys.find(headed(words.isSeasonHeading));
  const contests = (own.asked(patch.contestColumn) ?? keys).flatMap((column) =>
    season === undefined || season === column ? [[column]] : [[column], [season, column]],
  );
  const proposed = proposeNames(own, false);
  const others =
    anything && !patch.names && texts.length < 2 && (insist || texts.length === 1)
      ? keys.filter((key) => !proposed.flat().includes(key)).map((key) => [key])
      : [];
  const recurs = (columns: number[], most: number) =>
    insist || (distinct(columns) > 1 && distinct(columns) <= most * height);
  const layoutsFor = (names: number[], contest: number[]): Layout[] => {
    if (contest.some((column) => names.includes(column)) || !recurs(contest, 0.5)) return [];
    const areMany = distinct(contest) > Math.max(MAX_CONTESTS, distinct(names));
    if (areMany && !contest.some(isKey) && !insist) return [];
    const deciders = proposeDeciders(own, [...names, ...contest]);
    return deciders.map((decider) => ({ ...BLANK, shape: "long", names, contest, ...decider }));
  };
  return [...proposed, ...others]
    .filter((names) => recurs(names, LIMITS.most))
    .flatMap((names) => contests.flatMap((contest) => layoutsFor(names, contest)));
}

function transposed(own: Proposal, log: Decisions): Layout[] {
  const { patch, filled, texts, headed } = own;
  const corner = [filled[0], ...texts.slice(0, LIMITS.namesTried)].find(headed(words.isKeyHeading));
  const contest =
    own.asked(patch.contestColumn) ??
    (corner === undefined ? nameColumnsProper(own).slice(0, 1) : [corner]);
  return [{ ...BLANK, shape: "transposed", contest, passed: passedColumns(own, contest, log) }];
}

function nameColumns(own: Proposal): Layout[] {
  const { frame, filled, texts, numeric } = own;
  const [first, ...rest] = filled;
  const isNumbering =
    texts.length > 0 &&
    numeric.includes(first) &&
    parseCell(frame.column(first).text(0))?.value === 1;
  const [names, results] = isNumbering ? [rest, [[first]]] : [filled, []];
  return [{ ...BLANK, shape: "name-columns", names, results }];
}

function nameRows(own: Proposal): Layout[] {
  const { table, frame, facts, filled, texts, numeric, variety } = own;
  const { patch, format } = table;
  const label = own.asked(patch.contestColumn) ?? filled.slice(0, 1);
  const labelled =
    format === "name-lines" || patch.contestColumn ? "yes" : patch.shape && patch.header;
  const areNumbers = texts.length === 0 && !frame.hasHeader;
  const ways = labelled ? [labelled === "yes" ? label : []] : areNumbers ? [[]] : [label, []];
  // A form gives each ballot a time and an address, which are no team in another column.
  const { grid, hasHeader } = frame;
  const isShared = (column: number) =>
    spread(frame.rows.length, LIMITS.glancedCells).some((row) =>
      standsOutside(grid, frame.column(column).at(row), [0, grid.rows, column, column + 1]),
    );
  const later = hasHeader ? filled.slice(1, LIMITS.keysTried) : [];
  const teams = new Set(later.length > 0 ? texts.flatMap((column) => facts(column).sample) : []);
  // Nor is a score beside each list of names.
  const isScore = (column: number) => !facts(column).sample.some((cell) => teams.has(cell));
  const extras = [
    ...later.filter((column) => variety(column) > LIMITS.varied && !isShared(column)),
    ...(teams.size > 0 ? numeric.filter((column) => column > filled[0] && isScore(column)) : []),
  ];
  const passed = 2 * extras.length < filled.length - 1 ? [...new Set(extras)] : [];
  return ways.map((contest) => ({ ...BLANK, shape: "name-rows", contest, passed }));
}

/** The columns of a transposed table that are no teams: text, and totals at either edge. */
export function passedColumns(own: Proposal, contest: number[], log: Decisions): number[] {
  const { table, frame, options, texts } = own;
  const columns = indices(frame.grid.width).filter(
    (column) => !contest.includes(column) && !texts.includes(column),
  );
  const contests = spread(frame.rows.length, LIMITS.sampledContests).map((row) =>
    frame.row(row, columns),
  );
  const summaries = edgesOf(columns.length).filter((at) => {
    const heading = frame.written(columns[at]);
    if (!heading || options.useTeams?.some((name) => sameName(name, heading))) return false;
    const change = (passed: boolean) => ({ [passed ? "skipTeams" : "useTeams"]: [heading] });
    return log.leavesOut(
      { ...onTeam(`${table.name}, column ${columns[at] + 1}`, heading), tables: [table], change },
      summaryAt(contests, at, (each) => frame.written(columns[each])),
    );
  });
  return texts
    .filter((column) => !contest.includes(column))
    .concat(summaries.map((at) => columns[at]));
}

/** Those that the table's patch allows. */
export function proposeLayouts(own: Proposal, log: Decisions): Layout[] {
  const { table, frame, options, filled, texts, numeric, variety, distinct } = own;
  const { grid, rows } = frame;
  const { patch, format } = table;
  const [fewColumns, fewRows] = [grid.width <= MOST_CONTESTS, rows.length <= MOST_CONTESTS];
  const wordy = texts.length > 1 && 2 * texts.length >= filled.length;
  const lists =
    grid.width > 1 && (wordy || (texts.length === 0 && options.permutations !== "places"));
  const byColumn = !patch.resultColumn && !patch.contestColumn;
  const byRow = byColumn && !patch.names && fewRows;
  const longs =
    patch.shape === "long" || (!patch.shape && fewColumns && filled.length > 2) ? long(own) : [];
  // Thousands of names that each come five times or more are no table of teams.
  const isTall =
    rows.length > MOST_CONTESTS &&
    longs.length > 0 &&
    texts.every((column) => 5 * distinct([column]) < rows.length);
  const mayBeTurned =
    rows.length <= Math.max(grid.width, MAX_CONTESTS + 16) ||
    (longs.length === 0 && words.isContestHeading(frame.written(0)));
  const areVaried =
    shareOf(texts.slice(0, LIMITS.glancedCells), (column) => variety(column) < 0.7) < 0.3;
  const shapes: Record<Layout["shape"], [likely: boolean, () => Layout[]]> = {
    wide: [byColumn && fewColumns && !isTall && numeric.length > 1, () => wide(own)],
    single: [!patch.contestColumn && !isTall, () => single(own)],
    long: [longs.length > 0, () => longs],
    transposed: [byRow && numeric.length > 1 && mayBeTurned, () => transposed(own, log)],
    "name-columns": [
      byColumn && !patch.names && lists && fewColumns && areVaried,
      () => nameColumns(own),
    ],
    "name-rows": [byRow && lists && (wordy || !frame.hasHeader), () => nameRows(own)],
  };
  const stated =
    statedWays(table) && byColumn ? "wide" : format === "name-lines" ? "name-rows" : undefined;
  const asked = patch.shape ?? stated;
  return Object.entries(shapes).flatMap(([shape, [likely, propose]]) =>
    (asked ? shape === asked : likely) ? propose() : [],
  );
}
