// Cells and teams that have two readings, whatever the layout: each is an open decision.
import { groupBy, range, tally } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { list, quote } from "../../base/words.ts";
import { markIn } from "../apply/places.ts";
import { nameKey, sameName } from "../files/text.ts";
import { LAST } from "../formats/format.ts";
import { FORM } from "../grid/cells.ts";
import type { Entry } from "../recipe/entries.ts";
import { type Decisions, patching } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import { factsOf, shareOf, valuesFacts } from "./facts.ts";
import { MARK_LABELS, MARKS } from "./stand-ins.ts";
import { rewriting } from "./subject.ts";
import type { Draft } from "./tables.ts";
import { isAffiliationHeading, isGoodStatus, isRankHeading, isRemarkHeading } from "./words.ts";

/** A spreadsheet takes 48:10 for hours and minutes, and writes it as 48:10:00. */
function inflatedTimes({ contest, draft: { table } }: Entry, log: Decisions): void {
  const strip = contest.results[0]?.strip;
  if (!strip || !(strip.numbers().seen & FORM.time)) return;
  const { values } = strip.numbers();
  const { least, most } = valuesFacts(values);
  const isInflated = (row: number) =>
    values[row] > 10 * least && /^\d+:\d\d:00([.,]0+)?$/.test(strip.text(row));
  if (least <= 0 || most < 10 * 3600 || !isInflated(values.indexOf(most))) return;
  const cells = range(values.length).flatMap((row) => (isInflated(row) ? { strip, row } : []));
  const text = strip.text(cells[0].row);
  const choices = {
    "Hours, as written": { marks: { [text]: "result" as const } },
    "Minutes and seconds": rewriting(cells, (own) => own.replace(/:00([.,]0+)?$/, "")),
  };
  const subject = `${quote(text)} (${table.name}, ${strip.where(cells[0].row).words})`;
  log.open(
    `${subject} was read as hours`,
    `What is ${subject}, far beyond ${quote(strip.text(values.indexOf(least)))}?`,
    [table],
    choices,
    1,
  );
}

/** One name under two schools or countries. */
function namesakes(drafts: readonly Draft[], log: Decisions): void {
  const [{ frame, layout }] = drafts;
  const tables = drafts.map(({ table }) => table);
  if (
    !frame ||
    !layout ||
    !/long|single/.test(layout.shape) ||
    tables.some(({ patch }) => patch.names)
  )
    return;
  const details = range(frame.grid.width).filter(
    (column) =>
      ![...layout.names, ...layout.contest].includes(column) &&
      isAffiliationHeading(frame.written(column)) &&
      factsOf(frame.column(column)).kind === "text",
  );
  for (const detail of details.slice(0, 2)) {
    const known = new Map<string, string>();
    for (const own of drafts.flatMap((draft) => draft.frame ?? [])) {
      for (let row = 0; row < own.rows.length; row++) {
        const [name, value] = [layout.names, [detail]].map((columns) =>
          columns.map((column) => own.column(column).text(row)).join(" "),
        );
        const earlier = known.get(name) ?? value;
        if (value) known.set(name, earlier);
        if (!value || value === earlier || nameKey(value) === nameKey(earlier)) continue;
        const names = [...layout.names, detail].map((column) => frame.headings()[column]);
        const by = (columns: string[]) =>
          patching(
            tables.map((table) => table.name),
            { names: columns },
          );
        const though = `though its ${names.at(-1)} is ${quote(earlier)} once and ${quote(value)} at ${own.grid.name}, ${own.grid.where(own.rows[row]).words}`;
        const choices = {
          "One team": by(names.slice(0, -1)),
          [`Tell teams apart by ${names.at(-1)}`]: by(names),
        };
        log.open(
          `${quote(name)} counts as one team, ${though}`,
          `Is ${quote(name)} one team, ${though}?`,
          tables,
          choices,
        );
        return;
      }
    }
  }
}

/** A status that is neither known to be good nor a mark, beside a time or a score. A rank has allowed for it. */
function unknownStatuses(used: readonly Entry[], { marks = {} }: Options, log: Decisions): void {
  const found = used.flatMap(({ contest: { results, status }, draft: { table } }) =>
    status
      .filter(
        ({ heading, strip }) =>
          factsOf(strip).kind !== "results" &&
          !isRemarkHeading(heading) &&
          !isRankHeading(results[0].heading),
      )
      .flatMap(({ strip }) => {
        const { codes, text } = strip.labels();
        const { values } = results[0].strip.numbers();
        return [...new Set(codes.filter((_, row) => Number.isFinite(values[row])))]
          .map(text)
          .filter(
            (word) =>
              !isGoodStatus(word) &&
              markIn(word, strip.marks) === undefined &&
              !Object.hasOwn(marks, word),
          )
          .map((word) => ({ word, table }));
      }),
  );
  for (const [word, own] of [...groupBy(found, (each) => each.word)].slice(0, LIMITS.edgeRows)) {
    const choices = MARKS.toReversed().map((mark) => [
      MARK_LABELS[mark],
      { marks: { [word]: mark } },
    ]);
    log.open(
      `The status ${quote(word)} was taken to change nothing`,
      `What does the status ${quote(word)} mean?`,
      own.map(({ table }) => table),
      Object.fromEntries(choices),
      1,
    );
  }
}

/** In a wide table, teams with results but with DQ for their place overall, or with none at its end. */
function unrankedTeams(
  { summaries = [], table }: Draft,
  used: readonly Entry[],
  log: Decisions,
): void {
  const rank = summaries.find(({ heading }) => isRankHeading(heading));
  if (!rank || !(rank.strip.numbers().seen & FORM.mark)) return;
  const strips = used.map(({ contest }) => contest.results[0].strip);
  const has = (row: number, test: (value: number) => boolean) =>
    strips.some((strip) => test(strip.numbers().values[row]));
  const rows = range(rank.strip.length).filter((row) => has(row, Number.isFinite));
  const struck = rows.filter(
    (row) => /^d(s?q|isq)/i.test(rank.strip.text(row)) && !has(row, (value) => value === LAST),
  );
  const lastRanked = rank.strip.numbers().values.findLastIndex(Number.isFinite);
  // One or two may only tie with the row above.
  const below = rows.filter((row) => row > lastRanked && rank.strip.isEmpty(row));
  for (const own of [struck, below.length > 2 ? below : []].filter(({ length }) => length > 0)) {
    const teams = own.map(used[0].contest.roster.name);
    const who = `${list(teams.map(quote), 3)}, with ${rank.strip.text(own[0]) || "nothing"} under ${quote(rank.heading)}`;
    const last = () =>
      rewriting(
        own.flatMap((row) => strips.map((strip) => ({ strip, row }))),
        () => "DSQ",
      );
    const choices = {
      "They count": { useTeams: teams },
      ...(own === struck && { "Last in every contest": last() }),
      "Leave out": { skipTeams: teams },
    };
    log.open(
      `Counted the results of ${who}`,
      `What of the results of ${who}?`,
      [table],
      choices,
      1,
    );
  }
}

/** Places in a wide table, with a winner for each value of a column such as Class. */
function classes(
  { frame, layout, table }: Draft,
  used: readonly Entry[],
  { where = {} }: Options,
  log: Decisions,
): void {
  if (!frame || layout?.shape !== "wide" || frame.rows.length > LIMITS.searchedRows) return;
  const all = used.map(({ contest }) => contest.results[0].strip.numbers().values);
  if (
    shareOf(
      all,
      (values) => valuesFacts(values).least === 1 && tally(values, (value) => value === 1) > 1,
    ) < LIMITS.most
  )
    return;
  for (const column of range(Math.min(frame.grid.width, LIMITS.surveyedColumns))) {
    const [heading, strip] = [frame.headings()[column], frame.column(column)];
    if (factsOf(strip).kind !== "text" || Object.keys(where).some((own) => sameName(own, heading)))
      continue;
    const groups = [...groupBy(range(strip.length), (row) => strip.text(row))];
    const isRanking = (rows: number[]) => (values: Float64Array) =>
      valuesFacts(Float64Array.from(rows, (row) => values[row])).kind === "places";
    if (groups.length < 2 || groups.length > LIMITS.sampledTables) continue;
    if (!groups.every(([, rows]) => rows.length > 2 && shareOf(all, isRanking(rows)) > 0.5))
      continue;
    const only = (names: string[]) => ({ where: { [heading]: names } });
    const names = groups.map(([name]) => name);
    const choices = Object.fromEntries([
      ["All as one ranking", only(names)],
      ...names.map((name) => [`Only ${name}`, only([name])]),
    ]);
    log.open(
      `Each ${heading} has its own places, and all were read as one ranking`,
      `Each ${heading} has its own places. Which teams count?`,
      [table],
      choices,
      1,
    );
    return;
  }
}

export function openCells(used: readonly Entry[], options: Options, log: Decisions): void {
  const byDraft = groupBy(used, ({ draft }) => draft);
  for (const entry of used) inflatedTimes(entry, log);
  for (const alike of groupBy(byDraft.keys(), ({ evidence }) => evidence).values())
    namesakes(alike, log);
  for (const [draft, own] of byDraft) {
    unrankedTeams(draft, own, log);
    classes(draft, own, options, log);
  }
  unknownStatuses(used, options, log);
}
