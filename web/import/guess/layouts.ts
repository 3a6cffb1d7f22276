// The layouts that a table might have. They are proposed freely: weigh.ts tells them apart.
import { indices, range } from "../../base/arrays.ts";
import { InputError } from "../../base/errors.ts";
import { MAX_CONTESTS } from "../../base/limits.ts";
import type { Options } from "../../base/options.ts";
import { list, quote } from "../../base/words.ts";
import { labelsOf } from "../apply/contests.ts";
import type { Frame } from "../apply/frame.ts";
import { sameName } from "../files/text.ts";
import { FORM, isNumeric, parseCell } from "../grid/cells.ts";
import type { Layout } from "../recipe/recipe.ts";
import { statedWays, type Table } from "../recipe/table.ts";
import type { Decisions } from "./decisions.ts";
import { scoreOf } from "./evidence.ts";
import { breaksTies, countsRows, factsOf, shareOf, spread } from "./facts.ts";
import { hashOf, standsOutside } from "./recurrence.ts";
import { echoesOf, statusesIn } from "./status.ts";
import { onTeam, summaryAt } from "./summary-rows.ts";
import { headingEvidence, namesEvidence } from "./weigh.ts";
import * as words from "./words.ts";

/** A table with more columns or rows than this has no contest in each, even before some are left out. */
const MOST_CONTESTS = 20 * MAX_CONTESTS;
const MOST_NAMES = 3;
const MOST_RESULTS = 10;
const MOST_KEYS = 8;
const EDGE_COLUMNS = 6;

const BLANK: Layout = {
  shape: "single",
  names: [],
  contest: [],
  results: [],
  status: [],
  passed: [],
};

const best = (columns: number[], most: number, score: (column: number) => number) =>
  columns
    .map((column) => ({ column, points: score(column) }))
    .sort((a, b) => b.points - a.points)
    .slice(0, most)
    .map(({ column }) => column);

export class Proposer {
  readonly #frame: Frame;
  readonly #table: Table;
  readonly #options: Options;
  readonly #lenient: boolean;
  /** Columns that are not empty, those of them that are text, and the others. */
  readonly #filled: number[];
  readonly #texts: number[];
  readonly #numeric: number[];

  constructor(table: Table, frame: Frame, options: Options, lenient: boolean) {
    [this.#table, this.#frame, this.#options, this.#lenient] = [table, frame, options, lenient];
    const surveyed = range(frame.grid.width > MOST_CONTESTS ? 100 : frame.grid.width);
    this.#filled = surveyed.filter((column) => this.#facts(column).kind !== "empty");
    this.#texts = this.#filled.filter((column) => this.#facts(column).kind === "text");
    this.#numeric = this.#filled.filter((column) => this.#facts(column).kind !== "text");
  }

  /** Those that the table's patch allows. */
  layouts(log: Decisions): Layout[] {
    const { grid, rows } = this.#frame;
    const { patch, format } = this.#table;
    const [fewColumns, fewRows] = [grid.width <= MOST_CONTESTS, rows.length <= MOST_CONTESTS];
    const wordy = this.#texts.length > 1 && 2 * this.#texts.length >= this.#filled.length;
    const lists =
      grid.width > 1 &&
      (wordy || (this.#texts.length === 0 && this.#options.permutations !== "places"));
    const byColumn = !patch.resultColumn && !patch.contestColumn;
    const byRow = byColumn && !patch.names && fewRows;
    const long =
      patch.shape === "long" || (!patch.shape && fewColumns && this.#filled.length > 2)
        ? this.#long()
        : [];
    // Thousands of names that each come five times or more are no table of teams.
    const isTall =
      rows.length > MOST_CONTESTS &&
      long.length > 0 &&
      this.#texts.every((column) => 5 * this.#distinct([column]) < rows.length);
    const mayBeTurned =
      rows.length <= Math.max(grid.width, MAX_CONTESTS + 16) ||
      (long.length === 0 && words.isContestHeading(this.#frame.written(0)));
    const shapes: Record<Layout["shape"], [likely: boolean, () => Layout[]]> = {
      wide: [byColumn && fewColumns && !isTall && this.#numeric.length > 1, () => this.#wide()],
      single: [!patch.contestColumn && !isTall, () => this.#single()],
      long: [long.length > 0, () => long],
      transposed: [byRow && this.#numeric.length > 1 && mayBeTurned, () => this.#transposed(log)],
      "name-columns": [
        byColumn &&
          !patch.names &&
          lists &&
          fewColumns &&
          shareOf(this.#texts.slice(0, 20), (column) => this.#variety(column) < 0.7) < 0.3,
        () => this.#nameColumns(),
      ],
      "name-rows": [byRow && lists && (wordy || !this.#frame.hasHeader), () => this.#nameRows()],
    };
    const stated =
      statedWays(this.#table) && byColumn
        ? "wide"
        : format === "name-lines"
          ? "name-rows"
          : undefined;
    const asked = patch.shape ?? stated;
    return Object.entries(shapes).flatMap(([shape, [likely, propose]]) =>
      (asked ? shape === asked : likely) ? propose() : [],
    );
  }

  /** The columns of a transposed table that are no teams: text, and totals at either edge. */
  passedColumns(contest: number[], log: Decisions): number[] {
    const [frame, table] = [this.#frame, this.#table];
    const columns = indices(frame.grid.width).filter(
      (column) => !contest.includes(column) && !this.#texts.includes(column),
    );
    const contests = spread(frame.rows.length, 6).map((row) => frame.row(row, columns));
    const edges = [
      ...range(EDGE_COLUMNS),
      ...range(EDGE_COLUMNS).map((at) => columns.length - 1 - at),
    ];
    const summaries = [...new Set(edges)].filter((at) => {
      const heading = at >= 0 && at < columns.length ? frame.written(columns[at]) : "";
      if (!heading || this.#options.useTeams?.some((name) => sameName(name, heading))) return false;
      const change = (passed: boolean) => ({ [passed ? "skipTeams" : "useTeams"]: [heading] });
      return log.leavesOut(
        { ...onTeam(`${table.name}, column ${columns[at] + 1}`, heading), tables: [table], change },
        summaryAt(contests, at, (each) => frame.written(columns[each])),
      );
    });
    return [
      ...this.#texts.filter((column) => !contest.includes(column)),
      ...summaries.map((at) => columns[at]),
    ];
  }

  #facts = (column: number) => factsOf(this.#frame.column(column));
  #headed = (test: (heading: string) => unknown) => (column: number) =>
    test(this.#frame.written(column));
  #variety = (column: number) =>
    new Set(this.#facts(column).sample).size / (this.#facts(column).sample.length || 1);
  #distinct = (columns: number[]) => labelsOf(this.#frame, columns).hashes.length;

  /** The columns that a patch names; undefined if it names none that is there. */
  #asked(names: string | string[] | undefined): number[] | undefined {
    const frame = this.#frame;
    const wanted = [names ?? []].flat();
    const unknown = wanted.find((name) => frame.find(name) < 0);
    if (unknown === undefined || this.#lenient)
      return names === undefined || unknown !== undefined
        ? undefined
        : wanted.map((name) => frame.find(name));
    const table = this.#table.name;
    throw new InputError(
      `${table} has no column ${quote(unknown)}. Its columns are ${list(frame.headings(), 12)}.`,
      { place: { table } },
    );
  }

  /** Text, or numbers that their heading or position gives out as names. */
  #nameColumnsProper(): number[] {
    const frame = this.#frame;
    const [first, second] = this.#filled;
    const pattern = (column: number) => frame.written(column).replace(/\d+/g, "");
    const opens = (column: number) =>
      column === first &&
      ((frame.hasHeader && !frame.written(first)) ||
        this.#facts(first).sample.some((cell) => /\p{L}{4}/u.test(cell) && !parseCell(cell)) ||
        (countsRows(frame.column(first)) &&
          !words.isRankHeading(frame.written(first)) &&
          (!frame.hasHeader || pattern(first) !== pattern(second))));
    const isHeaded = this.#headed(
      (heading) => words.isTeamHeading(heading) || (words.isIdHeading(heading) && heading !== "#"),
    );
    return best(
      this.#filled.filter(
        (column) => this.#texts.includes(column) || isHeaded(column) || opens(column),
      ),
      MOST_NAMES,
      (column) => scoreOf(namesEvidence(frame, [column])) + 3 * this.#variety(column),
    );
  }

  /** With `completed`, a second column joins one whose names repeat, if that tells all apart. */
  #names(completed: boolean): number[][] {
    const frame = this.#frame;
    const asked = this.#asked(this.#table.patch.names);
    if (asked) return [asked];
    const person = words.NAME_PARTS.flatMap((part) =>
      this.#filled.filter(this.#headed((heading) => part.test(heading))),
    );
    if (person.length === 2) return [person];
    const proper = this.#nameColumnsProper();
    const isWorded =
      this.#texts.includes(proper[0]) && this.#distinct([proper[0]]) === frame.rows.length;
    const columns = proper.filter(
      (column) =>
        !isWorded || this.#texts.includes(column) || words.isTeamHeading(frame.written(column)),
    );
    const isWhole = (own: number[]) => this.#distinct(own) === frame.rows.length;
    const isDetail = this.#headed(
      (heading) => words.isFactHeading(heading) && !words.isIdHeading(heading),
    );
    const partner =
      completed &&
      columns.length > 0 &&
      !isWhole([columns[0]]) &&
      5 * this.#distinct([columns[0]]) >= frame.rows.length
        ? [...this.#texts, ...this.#numeric.filter(isDetail)]
            .slice(0, MOST_KEYS)
            .find(
              (other) =>
                other !== columns[0] &&
                !words.isStatusHeading(frame.written(other)) &&
                isWhole([columns[0], other]),
            )
        : undefined;
    return [
      ...columns.map((column) => [column]),
      ...(partner === undefined ? [] : [[columns[0], partner]]),
    ];
  }

  /** Each column that might decide, with those that break its ties and override it. */
  #deciders(taken: number[]): Pick<Layout, "results" | "status">[] {
    const [frame, { patch }] = [this.#frame, this.#table];
    const asked = this.#asked(patch.resultColumn);
    const [tieBreaks, statusColumns] = [
      this.#asked(patch.tieBreaks),
      this.#asked(patch.statusColumns),
    ];
    const status = statusColumns ?? (asked ? [] : statusesIn(frame, taken));
    const free = this.#filled.filter(
      (column) =>
        !taken.includes(column) &&
        !tieBreaks?.includes(column) &&
        (this.#numeric.includes(column)
          ? this.#facts(column).sample.some(isNumeric) || this.#facts(column).kind === "garbled"
          : words.isRankHeading(frame.written(column))),
    );
    const points = (column: number) => scoreOf(headingEvidence(frame, column, this.#options));
    const isUsable = (column: number) => {
      const unread = FORM.text | (words.isMarginHeading(frame.written(column)) ? 0 : FORM.plus);
      const { unwanted } = headingEvidence(frame, column, this.#options);
      return !unwanted && !(frame.column(column).numbers().seen & unread);
    };
    // Every margin in turn, and of a penalty and a time the penalty.
    const headed = free.filter(this.#headed(words.isTieBreakHeading)).filter(isUsable);
    const cost = [words.isPenaltyHeading, words.isCostHeading].flatMap((test) =>
      headed.filter(this.#headed(test)),
    )[0];
    const usable = headed.filter(
      (column) => column === cost || this.#headed(words.isMarginHeading)(column),
    );
    const isScore = this.#headed(
      (heading) =>
        words.isScoreHeading(heading) ||
        words.isLapsHeading(heading) ||
        (words.isTotalHeading(heading) && !words.betterBy(heading)),
    );
    const mayBreak = (column: number) =>
      !asked &&
      isScore(column) &&
      !this.#options.only?.some((name) => sameName(name, frame.written(column)));
    // In any language, a penalty shows by rising wherever all before it tie.
    const shownAfter = (chain: number[]): number[] => {
      const next = free.find(
        (other) =>
          other > Math.max(...chain) &&
          !headingEvidence(frame, other, this.#options).factHeading &&
          !words.isLesserHeading(frame.written(other)) &&
          breaksTies([...chain, other].map((each) => frame.column(each))) > 0.5,
      );
      return next === undefined ? chain : shownAfter([...chain, next]);
    };
    return (asked ?? best(free, MOST_RESULTS, points)).flatMap((column) => {
      const chain = [column, ...(tieBreaks ?? (mayBreak(column) ? usable : []))];
      const chains = asked || tieBreaks ? [chain] : [chain, shownAfter(chain)];
      const echoes =
        asked || statusColumns ? [] : echoesOf(frame, column, free.slice(0, MOST_RESULTS));
      const overriding = [...new Set([...status, ...echoes])];
      return chains.map((chain) => ({
        results: [chain],
        status: overriding.filter((other) => other !== column),
      }));
    });
  }

  #wide(): Layout[] {
    const frame = this.#frame;
    const proposed = this.#names(true);
    const asked = this.#asked(this.#table.patch.tieBreaks);
    // "Day 1 penalty" after "Day 1 solved".
    const isTieBreak = (column: number, before: number) => {
      const [own, other] = [frame.written(column), frame.written(before)];
      const isPair =
        words.isScoreHeading(other) &&
        words.isCostHeading(own) &&
        words.subjectOf(own) === words.subjectOf(other);
      return asked
        ? asked.includes(column)
        : isPair && words.isPenaltyHeading(own) && words.subjectOf(own) !== "";
    };
    const mayBeContest = (column: number) => {
      const { kind, sample } = this.#facts(column);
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

  #single(): Layout[] {
    const proposed = this.#names(true);
    const numbers =
      this.#texts.length === 0 && !this.#table.patch.names
        ? this.#numeric.slice(0, 2).map((column) => [column])
        : [];
    return [...proposed, ...numbers, ...(this.#filled.length === 0 ? [[0]] : [])].flatMap(
      (names) => {
        const deciders = this.#deciders(names);
        const isFact = ({ results }: (typeof deciders)[number]) =>
          headingEvidence(this.#frame, results[0][0], this.#options).factHeading;
        const byOrder = !this.#table.patch.resultColumn && deciders.every(isFact) ? [{}] : [];
        return [...deciders, ...byOrder].map((decider) => ({ ...BLANK, names, ...decider }));
      },
    );
  }

  #long(): Layout[] {
    const [frame, { patch }] = [this.#frame, this.#table];
    const height = frame.rows.length;
    const insist = patch.shape === "long" || patch.contestColumn !== undefined;
    const isHeaded = this.#headed(
      (heading) =>
        words.isContestHeading(heading) ||
        words.isSeasonHeading(heading) ||
        /^date$/i.test(heading),
    );
    const isKey = (column: number) => isHeaded(column) || this.#facts(column).areYears;
    const anything =
      insist || (this.#filled.length === 3 && this.#texts.length < 2 && !this.#filled.some(isKey));
    // 2011, 2011, 2011, 2012 under any heading.
    const hasRuns = (column: number) =>
      shareOf(spread(height - 1, 20), (row) =>
        frame.grid.same(frame.column(column).at(row), frame.column(column).at(row + 1)),
      ) > 0.6;
    const keys = best(
      this.#filled.filter(
        (column) => anything || this.#texts.includes(column) || isKey(column) || hasRuns(column),
      ),
      MOST_KEYS,
      (column) => 2 * Number(isKey(column)) + Number(this.#texts.includes(column)),
    );
    const season = keys.find(this.#headed(words.isSeasonHeading));
    const contests = (this.#asked(patch.contestColumn) ?? keys).flatMap((column) =>
      season === undefined || season === column ? [[column]] : [[column], [season, column]],
    );
    const proposed = this.#names(false);
    const others =
      anything && !patch.names && this.#texts.length < 2 && (insist || this.#texts.length === 1)
        ? keys.filter((key) => !proposed.flat().includes(key)).map((key) => [key])
        : [];
    const recurs = (columns: number[], most: number) =>
      insist || (this.#distinct(columns) > 1 && this.#distinct(columns) <= most * height);
    return [...proposed, ...others]
      .filter((names) => recurs(names, 0.8))
      .flatMap((names) =>
        contests
          .filter(
            (contest) => !contest.some((column) => names.includes(column)) && recurs(contest, 0.5),
          )
          .filter(
            (contest) =>
              this.#distinct(contest) <= Math.max(MAX_CONTESTS, this.#distinct(names)) ||
              contest.some(isKey) ||
              insist,
          )
          .flatMap((contest) =>
            this.#deciders([...names, ...contest]).map(
              (decider): Layout => ({ ...BLANK, shape: "long", names, contest, ...decider }),
            ),
          ),
      );
  }

  #transposed(log: Decisions): Layout[] {
    const headed = [this.#filled[0], ...this.#texts.slice(0, MOST_NAMES)].find(
      this.#headed((heading) => words.isContestHeading(heading) || words.isSeasonHeading(heading)),
    );
    const contest =
      this.#asked(this.#table.patch.contestColumn) ??
      (headed === undefined ? this.#nameColumnsProper().slice(0, 1) : [headed]);
    return [{ ...BLANK, shape: "transposed", contest, passed: this.passedColumns(contest, log) }];
  }

  #nameColumns(): Layout[] {
    const [first, ...rest] = this.#filled;
    const isNumbering =
      this.#texts.length > 0 &&
      this.#numeric.includes(first) &&
      parseCell(this.#frame.column(first).text(0))?.value === 1;
    return [
      {
        ...BLANK,
        shape: "name-columns",
        names: isNumbering ? rest : this.#filled,
        results: isNumbering ? [[first]] : [],
      },
    ];
  }

  #nameRows(): Layout[] {
    const { patch, format } = this.#table;
    const label = this.#asked(patch.contestColumn) ?? this.#filled.slice(0, 1);
    const labelled =
      format === "name-lines" || patch.contestColumn ? "yes" : patch.shape && patch.header;
    const areNumbers = this.#texts.length === 0 && !this.#frame.hasHeader;
    const ways = labelled ? [labelled === "yes" ? label : []] : areNumbers ? [[]] : [label, []];
    // A form gives each ballot a time and an address, which are no team in another column.
    const { grid, hasHeader } = this.#frame;
    const isOwn = (column: number) =>
      shareOf(spread(this.#frame.rows.length, 20), (row) =>
        standsOutside(hashOf(grid, this.#frame.column(column).at(row)), grid, [
          0,
          grid.rows,
          column,
          column + 1,
        ]),
      ) === 0;
    const own = hasHeader
      ? this.#filled
          .slice(1, MOST_KEYS)
          .filter((column) => this.#variety(column) > 0.9 && isOwn(column))
      : [];
    const passed = 2 * own.length < this.#filled.length - 1 ? own : [];
    return ways.map((contest) => ({ ...BLANK, shape: "name-rows", contest, passed }));
  }
}
