// A table's rows: titles above it, its header, and remarks and summaries that are no teams.

import { groupBy, indices, range } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { sameName } from "../files/text.ts";
import { isResult, isText } from "../grid/cells.ts";
import type { Grid } from "../grid/grid.ts";
import { Strip } from "../grid/strip.ts";
import type { Rows } from "../recipe/recipe.ts";
import type { Table } from "../recipe/table.ts";
import { type Decisions, patching, type Unfit } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import { spread } from "./facts.ts";
import { proposeHeaders } from "./headers.ts";
import { onTeam, summaryAt } from "./summary-rows.ts";
import { Survey } from "./survey.ts";
import { isGroupSummary, kindOfLabel } from "./words.ts";

const REMARK = { reason: "it is a remark" };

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

/** The first line that is read, and those after it that are not. */
function passedRows(
  survey: Survey,
  table: Table,
  { first: line, header }: Rows,
  options: Options,
  log: Decisions,
): number[] {
  const { grid, results, texts } = survey;
  const { patch, saved, name } = table;
  const first = grid.rowAt(line);
  const judged = new Map<number, boolean>();
  for (const skipped of patch.skipRows ?? [])
    if (grid.line(grid.rowAt(skipped)) === skipped) judged.set(grid.rowAt(skipped), true);
  const isKept = (row: number) =>
    patch.useRows?.includes(grid.line(row)) ||
    options.useTeams?.some((team) => survey.cells(row).some((cell) => sameName(cell, team)));
  const passes = (row: number, why?: Unfit) => {
    if (judged.has(row)) return judged.get(row);
    const decision = {
      ...onTeam(
        `${name}, ${grid.where(row).words}`,
        survey.label(row) || (survey.cells(row).find(Boolean) ?? ""),
      ),
      tables: [table],
      saved:
        saved?.rows &&
        (grid.line(row) < saved.rows.first || saved.rows.passed.includes(grid.line(row))),
      values: () => survey.cells(row).slice(0, 6),
      change: (passed: boolean) =>
        patching([table], { [passed ? "skipRows" : "useRows"]: [grid.line(row)] }),
    };
    return judged.set(row, !isKept(row) && log.leavesOut(decision, why)).get(row);
  };

  for (let row = first; !grid.isUnbroken && row < grid.rows; row++)
    if (isRemark(survey, row)) passes(row, REMARK);
  const all = indices(grid.rows).subarray(first);
  const body = judged.size > 0 ? all.filter((row) => !judged.get(row)) : all;
  const isTable = survey.usual > 1 && results.length > 0;
  // A mean after each group of rows is not the mean of the table.
  const labelOf = (row: number) =>
    texts
      .slice(0, 3)
      .map((column) => grid.cell(row, column))
      .find(isGroupSummary);
  const labelled = groupBy(
    isTable && body.length <= LIMITS.searchedRows ? body.filter(labelOf) : [],
    labelOf,
  );
  for (const [label = "", rows] of options.readAs === 1 ? [] : labelled)
    for (const row of rows)
      if (
        rows.length > 1 ||
        (kindOfLabel(label) !== "total" &&
          row !== body[0] &&
          body.length - body.indexOf(row) > LIMITS.sampledContests)
      )
        passes(row, { reason: "it is named as a summary", isOpen: true });
  const contests = spread(results.length, LIMITS.sampledContests).map((at) =>
    Strip.down(grid, body, results[at]),
  );
  const isSummary = (at: number, atEnd: boolean) => {
    const row = body[at];
    // A repeated header is dropped with no need of a guess.
    if (header !== undefined && grid.sameRow(row, grid.rowAt(header))) return true;
    if (atEnd && isFooter(survey, row, first)) return passes(row, REMARK);
    const why = isTable ? summaryAt(contests, at, (each) => survey.label(body[each])) : undefined;
    return passes(row, why?.isOpen && survey.isTeamElsewhere(row, true) ? undefined : why);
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

  const titles = range(first).filter(
    (row) =>
      grid.line(row) < (header ?? line) &&
      (header === undefined || grid.line(row + 1) !== header || grid.filled(row) === 1),
  );
  const kept = titles.filter((row) => !passes(row, REMARK));
  const between = range(first).filter((row) => row > kept[0] && !kept.includes(row));
  const passed = [...judged].flatMap(([row, is]) => (is && row >= first ? row : []));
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
        patching([table], header === undefined ? { header: "no" } : { headerRow: header }),
      outcome: ({ first }) => grid.rowAt(first),
      together: "header",
    },
    candidates,
  );
  const [first, ...passed] = passedRows(survey, table, top, options, log);
  return saved ?? { ...top, first, passed };
}
