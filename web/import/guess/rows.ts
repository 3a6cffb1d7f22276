// A table's rows: titles above it, its header, and remarks and summaries that are no teams.

import { bestBy, indices, range } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { quote } from "../../base/words.ts";
import { sameName } from "../files/text.ts";
import { isResult, isText } from "../grid/cells.ts";
import type { Grid } from "../grid/grid.ts";
import { Strip } from "../grid/strip.ts";
import type { Rows } from "../recipe/recipe.ts";
import type { Table } from "../recipe/table.ts";
import { type Decisions, patching } from "./decisions.ts";
import { type Evidence, LIMITS, scoreOf } from "./evidence.ts";
import { spread } from "./facts.ts";
import { proposeHeaders } from "./headers.ts";
import { summaryEvidence } from "./summary-rows.ts";
import { Survey } from "./survey.ts";
import { isMeanName, kindOfLabel } from "./words.ts";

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

/** Rows that are labelled like the last one, and may each sum up the rows since the one before. */
function closingRows(survey: Survey, first: number): { rows: number[]; evidence: Evidence } {
  const { grid, results } = survey;
  const last = grid.rows - 1;
  const [cell, label] = [survey.labelCell(last), survey.label(last)];
  const rows = /mean|total/.test(kindOfLabel(label) ?? "")
    ? range(grid.rows).filter(
        (row) => row >= first && grid.same(grid.at(row, cell - grid.starts[last]), cell),
      )
    : [];
  const blocks = spread(rows.length, 6).map((at) =>
    indices(rows[at] + 1)
      .slice(at > 0 ? rows[at - 1] + 1 : first)
      .reverse(),
  );
  // A contest's year is its own mean.
  const varies = (column: number, block: Uint32Array) =>
    new Set(Array.from(block.subarray(0, 20), (row) => grid.cell(row, column))).size > 2;
  const varied =
    rows.length > 1
      ? results.filter((column) => blocks.some((block) => varies(column, block)))
      : [];
  const evidence: Evidence =
    bestBy(
      varied.map((column) =>
        summaryEvidence(
          blocks.map((block) => Strip.down(grid, block, column)),
          0,
          (at) => (at === 0 ? label : "-"),
        ),
      ),
      scoreOf,
    ) ?? {};
  return { rows: evidence.isSum || Number(evidence.isMean) >= 0.9 ? rows : [], evidence };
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
        ask: (subjects) => `Is ${subjects} a team?`,
        values: () => survey.cells(row).slice(0, 6),
        label: (passed) => (passed ? "Not a team" : "A team"),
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
  for (let row = first; !grid.isUnbroken && row < grid.rows; row++)
    if (isRemark(survey, row) && !passed.has(row) && pass(row, { remark: true })) passed.add(row);
  const closing = closingRows(survey, first);
  for (const row of closing.rows)
    if (!passed.has(row) && pass(row, closing.evidence)) passed.add(row);
  const all = indices(grid.rows).subarray(first);
  const body = passed.size > 0 ? all.filter((row) => !passed.has(row)) : all;
  const contests = spread(results.length, 6).map((at) => Strip.down(grid, body, results[at]));
  const judged = new Set<number>();
  const isSummary = (at: number, atEnd: boolean) => {
    const row = body[at];
    judged.add(row);
    // A repeated header is dropped with no need of a guess.
    if (header !== undefined && grid.sameRow(row, grid.rowAt(header))) return true;
    const evidence =
      survey.usual > 1 && results.length > 0
        ? summaryEvidence(contests, at, (each) => survey.label(body[each]))
        : {};
    const teamElsewhere =
      scoreOf(evidence) > 0 &&
      !evidence.isSum &&
      Number(evidence.isMean ?? 0) < 1 &&
      survey.isTeamElsewhere(row, true);
    return (
      pass(row, { ...evidence, teamElsewhere, remark: atEnd && isFooter(survey, row, first) }) &&
      passed.add(row)
    );
  };
  let top = 0;
  while (
    header !== undefined &&
    top < Math.min(LIMITS.edgeRows, body.length - 1) &&
    isSummary(top, false)
  )
    top++;
  for (
    let at = body.length - 1;
    at > Math.max(top, body.length - LIMITS.edgeRows) && isSummary(at, true);
  )
    at--;

  // The mean of a group can stand anywhere, and is not the mean of the table.
  const { names } = survey;
  for (const row of names !== undefined && results.length > 0 && body.length <= LIMITS.searchedRows
    ? body
    : [])
    if (!judged.has(row) && isMeanName(grid.cell(row, names ?? 0)) && pass(row, { meanName: true }))
      passed.add(row);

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
      did: ({ header }, subjects) =>
        header === undefined
          ? `${subjects}: the first row was read as ${survey.results.length > 0 && survey.usual > 1 ? "results" : "teams"}, not as headings`
          : `${subjects}: ${grid.where(grid.rowAt(header)).words} was read as headings, not as a team`,
      isPlain: ({ header }) =>
        candidates.length === 1 ||
        (header === undefined
          ? survey.results.length === 0 || survey.usual === 1
          : survey.usual > 1),
      ask: (subjects) => `Does ${subjects} have headings?`,
      values: () => survey.cells(grid.rowAt(candidates.at(-1)?.value.header ?? 0)).slice(0, 6),
      label: ({ header }) =>
        header === undefined
          ? "No headings"
          : `Headings in ${grid.where(grid.rowAt(header)).words}`,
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
