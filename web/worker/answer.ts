// What the page is sent of an analysis at once.
import type { Note, Question } from "../base/errors.ts";
import type { Analysis } from "../report/analysis.ts";
import { type Summary, summarise } from "../report/result.ts";
import { type Rows, sliceRows } from "../report/rows.ts";
import { cupName, type Verdict, verdictOf } from "../report/verdict.ts";
import { boringShare } from "../solve/cups.ts";

/** The summary, and all else that the page shows before it asks for more. */
export interface Answer {
  summary: Summary;
  rankBy: Analysis["rankBy"];
  verdict: Verdict;
  /** The first rows of the scores. */
  top: Rows;
  /** The longest bar in the table: a share or, by count, a boredom. */
  scale: number;
  notes: Note[];
  /** Ways to a proof, where there is none. */
  toProve: Analysis["toProve"];
  /** To be asked before a view shows who is first. */
  direction?: Question;
}

const TOP_ROWS = 10;
const NAMED_EQUALS = 3;
/** Fewer are named where they would take more letters than these. */
const EQUALS_LETTERS = 120;

export function answerOf(analysis: Analysis): Answer {
  const { table, rankBy, notes, toProve, options, direction } = analysis;
  const byCount = rankBy === "count";
  const ends = [table.notThin || 1, table.length].map((count) => table.cup(count - 1));
  const scale =
    rankBy === "fidelity"
      ? 1
      : Math.max(
          ...ends.map((cup) => (byCount ? cup.boredom : cup.pairs > 0 ? boringShare(cup) : 1)),
        );
  const summary = summarise(analysis);
  const fitting = Math.floor(EQUALS_LETTERS / cupName(summary.contests, summary.best).length);
  return {
    summary,
    rankBy,
    toProve,
    direction: options.guess ? undefined : direction,
    verdict: verdictOf(analysis, summary, Math.max(1, Math.min(NAMED_EQUALS, fitting))),
    notes,
    scale,
    top: sliceRows(table, undefined, false, 0, TOP_ROWS),
  };
}
