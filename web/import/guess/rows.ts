// A table's rows: titles above it, its header, and remarks and summaries that are no teams.
import { commonest, indices, range, tally } from "../../base/arrays.ts";
import { fileError } from "../../base/errors.ts";
import type { Options } from "../../base/options.ts";
import { quote } from "../../base/words.ts";
import { cellValue, FORM, isNumeric, isResult, isText, parseCell } from "../cells.ts";
import type { Grid } from "../grid.ts";
import type { Rows } from "../recipe.ts";
import { Strip } from "../strip.ts";
import { type Table, titleOf } from "../table.ts";
import { sameName } from "../text.ts";
import { type Candidate, type Decisions, patching } from "./decisions.ts";
import { type Evidence, scoreOf } from "./evidence.ts";
import { factsOf, mean, shareOf, spread, valuesFacts } from "./facts.ts";
import { hashOf, standsOutside } from "./recurrence.ts";
import { summaryEvidence } from "./summary-rows.ts";
import {
  isBareTeamHeading,
  isContestHeading,
  isContestTitle,
  isKnownHeading,
  kindOfLabel,
} from "./words.ts";

const TOP_ROWS = 40;
const SURVEYED_COLUMNS = 64;

/** A grid, and which of its first columns mostly hold results. */
class Survey {
  readonly grid: Grid;
  readonly peers: readonly Grid[];
  readonly results: number[];
  /** The first column of words. */
  readonly names?: number;
  /** How many cells a row usually fills, and has. */
  readonly usual: number;
  readonly length: number;

  constructor(grid: Grid, peers: readonly Grid[]) {
    [this.grid, this.peers] = [grid, peers];
    const rows = spread(grid.rows, 50);
    const filled = rows.map((row) => grid.filled(row)).sort((a, b) => a - b);
    this.usual = filled[Math.floor(filled.length * 0.6)];
    this.length = commonest(rows.map((row) => grid.length(row)));
    const full = Uint32Array.from(
      rows.filter((row) => grid.filled(row) >= Math.min(2, this.usual)),
    );
    const kinds = range(Math.min(grid.width, SURVEYED_COLUMNS)).map(
      (column) => factsOf(Strip.down(grid, full, column)).kind,
    );
    this.results = range(kinds.length).filter((column) => /results|garbled/.test(kinds[column]));
    this.names = range(kinds.length).find((column) => kinds[column] === "text");
  }

  cells(row: number): string[] {
    return this.grid.cells(row, SURVEYED_COLUMNS);
  }

  count(row: number, test: (cell: string) => boolean): number {
    return tally(this.results, (column) => test(this.grid.cell(row, column)));
  }

  isSparse(row: number): boolean {
    return 2 * this.grid.filled(row) <= this.usual;
  }

  isWordy(row: number): boolean {
    return !this.isSparse(row) && this.count(row, isText) > this.count(row, isResult);
  }

  /** The cell that says what the row is: a summary's label, or else its name. */
  labelCell(row: number): number {
    const { grid } = this;
    const labelled = this.cells(row).findIndex(kindOfLabel);
    return grid.at(row, labelled >= 0 ? labelled : (this.names ?? 0));
  }

  label(row: number): string {
    return this.grid.text(this.labelCell(row)) || (this.cells(row).find(isText) ?? "");
  }

  /** Whether its label stands in some table, outside the rows that a header or footer takes. */
  isTeamElsewhere(row: number, inItself: boolean): boolean {
    const { grid } = this;
    const cell = inItself ? this.labelCell(row) : grid.at(row, this.names ?? 0);
    const below = grid.rows - row;
    return (
      !grid.isEmpty(cell) &&
      [...this.peers, ...(inItself ? [grid] : [])].some((peer) => {
        const [top, bottom] = row < below ? [0, row + 1] : [peer.rows - below, peer.rows];
        return standsOutside(hashOf(grid, cell), peer, [top, bottom, 0, peer.width]);
      })
    );
  }
}

/** The table under a header, which a row of group headings above or a row of units below may complete. */
function under(survey: Survey, row: number): Rows {
  const { grid, results } = survey;
  const rows = { header: grid.line(row), first: grid.line(row) + 1, passed: [] };
  const own = survey.cells(row);
  const namesFirst = isBareTeamHeading(own[0]) && !results.includes(0);
  if (
    survey.length === grid.length(row) + 1 &&
    !namesFirst &&
    spread(grid.rows, 50).some((at) => grid.cell(at, survey.length - 1))
  )
    return {
      ...rows,
      shifted: true,
      ...(survey.usual > 1 &&
        isBareTeamHeading(grid.cell(row + 1, 0)) &&
        grid.filled(row + 1) === 1 && { first: grid.line(row + 1) + 1 }),
    };

  const repeats = (cells: string[]) => new Set(cells.filter(Boolean)).size < tally(cells, Boolean);
  const grouped = (groups: string[], cells: string[]) => {
    let group = "";
    return cells.map((cell, column) => {
      group = groups[column] || group;
      return cell && cell !== group ? `${group} ${cell}`.trim() : groups[column] || "";
    });
  };
  let headings: string[] | undefined;
  if (row > 0 && !grid.afterGap(row) && grid.filled(row - 1) > 1) {
    const [above, cells] = [grid.cells(row - 1), grid.cells(row)];
    if (repeats(cells)) headings = grouped(above, cells);
    else if (cells.includes(""))
      headings = cells.map((cell, column) => cell || (above[column] ?? ""));
  }
  // A second row of headings has no team's name of its own, and no results.
  const next = row + 1;
  const unnamed = survey
    .cells(next)
    .every((cell, column) => results.includes(column) || !cell || cell === own[column]);
  if (!unnamed || survey.count(next, isNumeric) > 0 || survey.count(next, isText) === 0)
    return { ...rows, headings };
  const main = headings ?? grid.cells(row);
  if (repeats(main) || results.some((column) => !main[column]))
    headings = grouped(main, grid.cells(next));
  return { ...rows, headings, first: grid.line(next) + 1 };
}

/** For a row of numbers, such as "Squad,1,2,3" or "Squad,2021,2022". */
function numberEvidence(survey: Survey, row: number): Evidence {
  const { grid, results, names } = survey;
  const columns = results.filter((column) => isNumeric(grid.cell(row, column)));
  const values = columns.map((column) => cellValue(grid.cell(row, column)));
  const isYear = (value: number) => Number.isInteger(value) && value >= 1900 && value <= 2100;
  const rising =
    values.length >= 3 && values.every((value, at) => at === 0 || value > values[at - 1]);
  if (
    !rising ||
    !(
      values.every(isYear) ||
      (names !== undefined && values.every((value, at) => value === at + 1))
    )
  )
    return {};
  const rest = indices(grid.rows).subarray(row + 1);
  const below = columns
    .slice(0, 4)
    .map((column) => Strip.down(grid, rest, column).numbers().values);
  if (isYear(values[0]))
    return { countsUp: !below[0].every(isYear), unlikeBelow: !below[0].some(isYear) };
  const lacks = (own: Float64Array, at: number) =>
    valuesFacts(own).kind !== "scores" &&
    !own.includes(values[at]) &&
    valuesFacts(own).most <= grid.rows;
  const missing = mean(below.map((own, at) => Number(lacks(own, at))));
  return {
    countsUp: true,
    holdsPlaces: missing >= 0.5,
    unlikeBelow: below.every((own, at) => !lacks(own, at) && valuesFacts(own).kind !== "whole"),
  };
}

/** For the top of a table of names. */
function listEvidence(survey: Survey, row: number, table: Table): Evidence {
  const { grid, results } = survey;
  const cells = survey.cells(row);
  if (survey.usual === 1) {
    const line = cells.join("");
    const setApart = grid.rows > row + 3 && grid.afterGap(row + 1) && !grid.afterGap(row + 3);
    const titled = isContestTitle(line) && !isContestTitle(grid.cell(row + 1, 0));
    const headed = line.split(/, ?/).every(isKnownHeading) && isText(line);
    const ownName = line.length > 2 && isText(line) && sameName(line, titleOf(table));
    return { looksLikeTitle: setApart || titled || headed || ownName || line.endsWith(":") };
  }
  const columns = range(cells.length).filter(
    (column) => cells[column] && !results.includes(column),
  );
  const recurs = (at: number) =>
    shareOf(columns, (column) =>
      standsOutside(hashOf(grid, grid.at(at, column)), grid, [at, at + 1, 0, grid.width]),
    );
  const below = mean(
    [1, 2, 3].filter((step) => row + step < grid.rows).map((step) => recurs(row + step)),
  );
  return {
    labelsNames: recurs(row) < 1 / 3 && below > 0.4,
    namesTeam: recurs(row) >= 1 / 3 && !cells.some(isKnownHeading),
    looksLikeTitle: shareOf(cells, isContestTitle) > 0.5,
  };
}

function headerEvidence(survey: Survey, row: number, table: Table): Evidence {
  const { grid, results, names = 0 } = survey;
  const cells = survey.cells(row);
  const rows = under(survey, row);
  const [first, shift] = [grid.rowAt(rows.first), Number(rows.shifted === true)];
  const wordiness = (column: number) => {
    const text = cells[column - shift] || rows.headings?.[column] || "";
    const cell = parseCell(text);
    if (!cell) return isText(grid.cell(first, column)) && /^\W?\d/.test(text) ? 0 : 1;
    // "100 m" over 10.6, and the D of A,B,C,D.
    return cell.unit
      ? Number(!parseCell(grid.cell(first, column))?.unit)
      : cell.form === FORM.mark && /^\p{L}$/u.test(text)
        ? 0.4
        : 0;
  };
  // "Team" in row after row is part of the names.
  const words = cells.filter((cell, column) => cell !== grid.cell(first, column));
  const known = tally(new Set(words), isKnownHeading);
  const filled = Math.min(survey.usual, SURVEYED_COLUMNS);
  const ofNames =
    known === 0 && 2 * results.length < filled && filled - results.length > 1 && results.length < 2;
  const evidence: Evidence = {
    wordsOverResults: survey.usual > 1 && Math.min(1, 1.25 * mean(results.map(wordiness))),
    knownHeadings: Math.min(2, known),
    teamsHeading: words.some(
      (cell) => isBareTeamHeading(cell) || (isKnownHeading(cell) && isContestHeading(cell)),
    ),
    blankCorner:
      results.length > 0 &&
      (shift > 0 || (rows.headings ?? cells)[names] === "") &&
      spread(grid.rows, 20).every((at) => at < first || grid.cell(at, names)),
    narrow: Math.max(0, 1 - (new Set(cells.filter(Boolean)).size + 1) / filled),
    wordsBelow: first < grid.rows && survey.isWordy(first) && !grid.sameRow(row, first),
    ...numberEvidence(survey, row),
    ...((ofNames || survey.usual === 1) && listEvidence(survey, row, table)),
  };
  evidence.namesTeam ||= known === 0 && scoreOf(evidence) > 0 && survey.isTeamElsewhere(row, false);
  return evidence;
}

function proposeHeaders(survey: Survey, table: Table): Candidate<Rows>[] {
  const { grid, results } = survey;
  const { header, headerRow } = table.patch;
  if (headerRow !== undefined && header !== "no") {
    if (grid.line(grid.rowAt(headerRow)) === headerRow)
      return [{ value: under(survey, grid.rowAt(headerRow)), evidence: {} }];
    throw fileError(table.name, "there is no row here to hold the headings.", headerRow);
  }
  const top = range(Math.min(grid.rows, TOP_ROWS));
  const full = top.filter(
    (row) => !survey.isSparse(row) || (survey.usual === 1 && grid.width === 1),
  );
  // A first team with few results is no title.
  const hasResults = (row: number) =>
    grid.filled(row) > 1 && (results.length === 0 || survey.count(row, isResult) > 0);
  const start =
    top.find((row) => row >= (full[0] ?? 0) || (hasResults(row) && !grid.afterGap(full[0]))) ?? 0;
  const none = { value: { first: grid.line(start), passed: [] }, evidence: { noHeader: true } };
  if (
    table.format === "name-lines" ||
    (header && table.patch.shape === "name-rows") ||
    header === "no"
  )
    return [none];

  const firstData = full.findIndex((row) => !survey.isWordy(row));
  const reach =
    results.length === 0 || survey.usual === 1 ? 2 : firstData < 0 ? full.length : firstData;
  let rowsAbove = 0;
  // Under words that head results, a row of results is no header.
  const isHeaded =
    results.length > 0 &&
    firstData > 0 &&
    tally(survey.cells(full[firstData - 1]), isKnownHeading) > 1;
  const candidates = full
    .filter((_, at) => !(isHeaded && at === firstData))
    .filter(
      (row, at) =>
        (at + Number(isHeaded) <= reach ||
          (row < 6 && tally(survey.cells(row), isKnownHeading) > 1)) &&
        (at === 0 || row < grid.rows - 1),
    )
    .map((row, at) => {
      const evidence = {
        ...headerEvidence(survey, row, table),
        rowsAbove,
        later: -at,
      };
      if (scoreOf({ ...evidence, rowsAbove: 0, wordsBelow: 0 }) < scoreOf(none.evidence))
        rowsAbove++;
      return { value: under(survey, row), evidence };
    });
  return header === "yes" && candidates.length > 0 ? candidates : [none, ...candidates];
}

/** A comment or a ruled line, or a lone word where a rank should be. */
function isRemark(survey: Survey, row: number): boolean {
  const { grid, usual, results } = survey;
  const cell = grid.at(row, 0);
  if (!grid.isEmpty(grid.at(row, 1)) || grid.isEmpty(cell)) return false;
  if (usual === 1) return grid.bytes[grid.ends[cell]] < 48 && /^(#|\/\/) /.test(grid.text(cell));
  return (
    grid.filled(row) === 1 &&
    (/^#|^[-=_+| ]{4,}$/.test(grid.text(cell)) || (results[0] === 0 && isText(grid.text(cell))))
  );
}

/** "Source: the league", or anything short that an empty line sets apart at the end. */
function isFooter(survey: Survey, row: number, first: number): boolean {
  const { grid } = survey;
  const label = survey.label(row);
  if (survey.usual === 1) return false;
  if (!survey.isSparse(row)) return label.endsWith(":") && survey.count(row, isResult) === 0;
  const gaps = range(10)
    .map((back) => grid.rows - 1 - back)
    .filter((at) => at > first && grid.afterGap(at));
  const setApart =
    gaps.length === 1 &&
    gaps[0] <= row &&
    range(grid.rows - gaps[0]).every((step) => survey.isSparse(gaps[0] + step));
  const worded = survey.count(row, isText) > 0 && survey.count(row, isResult) === 0;
  return (
    setApart || worded || label.endsWith(":") || (grid.filled(row) === 1 && /[:.]/.test(label))
  );
}

function passedRows(
  survey: Survey,
  table: Table,
  { first: line, header }: Rows,
  options: Options,
  log: Decisions,
): number[] {
  const { grid, results } = survey;
  const { patch, saved, name } = table;
  const subject = (row: number) =>
    `${name}, ${grid.where(row).words} (${quote(survey.label(row) || (survey.cells(row).find(Boolean) ?? ""))})`;
  const first = grid.rowAt(line);
  const isKept = (row: number) =>
    patch.useRows?.includes(grid.line(row)) ||
    options.useTeams?.some((team) => survey.cells(row).some((cell) => sameName(cell, team)));
  const pass = (row: number, evidence: Evidence) =>
    !isKept(row) &&
    log.whether(
      {
        subjects: [subject(row)],
        tables: [table],
        saved:
          saved?.rows &&
          (grid.line(row) < saved.rows.first || saved.rows.passed.includes(grid.line(row))),
        did: (passed, subjects) =>
          passed ? `Passed over ${subjects}` : `${subjects} counts as a team`,
        label: (passed) => (passed ? "Pass over it" : "Count it as a team"),
        change: (passed) =>
          patching([name], { [passed ? "skipRows" : "useRows"]: [grid.line(row)] }),
        together: survey.label(row),
      },
      evidence,
    );

  const passed = new Set(
    (patch.skipRows ?? [])
      .map((each) => grid.rowAt(each))
      .filter((row) => patch.skipRows?.includes(grid.line(row))),
  );
  const rows = new Uint32Array(Math.max(0, grid.rows - first));
  let count = 0;
  for (let row = first; row < grid.rows; row++) {
    if (
      !grid.isUnbroken &&
      isRemark(survey, row) &&
      !passed.has(row) &&
      pass(row, { remark: true })
    )
      passed.add(row);
    if (passed.size === 0 || !passed.has(row)) rows[count++] = row;
  }
  const body = rows.subarray(0, count);
  const contests = spread(results.length, 6).map((at) => Strip.down(grid, body, results[at]));
  const isSummary = (at: number, atEnd: boolean) => {
    const row = body[at];
    const evidence =
      survey.usual > 1 && results.length > 0
        ? summaryEvidence(contests, at, (each) => survey.label(body[each]))
        : {};
    const teamElsewhere =
      scoreOf(evidence) > 0 &&
      !evidence.isSum &&
      evidence.isMean !== 1 &&
      survey.isTeamElsewhere(row, true);
    return (
      pass(row, { ...evidence, teamElsewhere, remark: atEnd && isFooter(survey, row, first) }) &&
      passed.add(row)
    );
  };
  let top = 0;
  while (header !== undefined && top < Math.min(TOP_ROWS, body.length - 1) && isSummary(top, false))
    top++;
  for (
    let at = body.length - 1;
    at > Math.max(top, body.length - TOP_ROWS) && isSummary(at, true);
  )
    at--;

  const titles = range(first).filter(
    (row) =>
      grid.line(row) < (header ?? line) &&
      (header === undefined || grid.line(row + 1) !== header || grid.filled(row) === 1),
  );
  const above = titles.filter((row) => pass(row, { remark: true }));
  const kept = titles.filter((row) => !above.includes(row));
  const between =
    kept.length > 0 ? range(first).filter((row) => row > kept[0] && !kept.includes(row)) : [];
  return [
    kept.length > 0 ? grid.line(kept[0]) : line,
    ...[...between, ...passed].map((row) => grid.line(row)).sort((a, b) => a - b),
  ];
}

export function guessRows(
  table: Table,
  grid: Grid,
  peers: readonly Grid[],
  options: Options,
  log: Decisions,
): Rows {
  const survey = new Survey(grid, peers);
  const candidates = proposeHeaders(survey, table);
  const saved = table.saved?.rows;
  const top = log.decide<Rows>(
    {
      subjects: [table.name],
      tables: [table],
      saved:
        saved && (candidates.find(({ value }) => value.header === saved.header)?.value ?? saved),
      bare: true,
      did: ({ header }, subjects) =>
        header === undefined
          ? `${subjects}: the first row was read as ${survey.results.length > 0 && survey.usual > 1 ? "results" : "teams"}, not as headings`
          : `${subjects}: ${grid.where(grid.rowAt(header)).words} was read as headings, not as a team`,
      isPlain: ({ header }) =>
        candidates.length === 1 ||
        (header === undefined
          ? survey.results.length === 0 || survey.usual === 1
          : survey.usual > 1),
      label: ({ header }) =>
        header === undefined
          ? "Read it as a team"
          : `Take ${grid.where(grid.rowAt(header)).words} as headings`,
      change: ({ header }) =>
        patching([table.name], header === undefined ? { header: "no" } : { headerRow: header }),
      outcome: ({ first }) => grid.rowAt(first),
      together: "header",
    },
    candidates,
  );
  const [first, ...passed] = passedRows(survey, table, top, options, log);
  return saved ?? { ...top, first, passed };
}
