// Which columns have marks, such as DSQ, that override the result beside them.

import { range } from "../../base/arrays.ts";
import { type Contest, contestsOf } from "../apply/contests.ts";
import type { Frame } from "../apply/frame.ts";
import { FINISHED, markIn, marksIn } from "../apply/places.ts";
import { LAST } from "../formats/format.ts";
import { FORM, isText, parseCell } from "../grid/cells.ts";
import type { Strip } from "../grid/strip.ts";
import type { Layout } from "../recipe/recipe.ts";
import { LIMITS } from "./evidence.ts";
import { columnsOf, factsOf, shareOf, spread, valuesFacts } from "./facts.ts";
import { isGoodStatus, isRankHeading, isRemarkHeading, isStatusHeading } from "./words.ts";

export const isUnknownStatus = (word: string, { marks }: Strip) =>
  !isGoodStatus(word) && markIn(word, marks) === undefined;

/** "status" with OK and DSQ, "dsq" with true and false; but not won, drawn and lost. */
export function statusesIn(frame: Frame, taken: number[]): number[] {
  return columnsOf(frame).filter((column) => {
    const [heading, strip] = [frame.written(column), frame.column(column)];
    const { sample } = factsOf(strip);
    if (taken.includes(column) || sample.length === 0 || sample.some((cell) => /^l$/i.test(cell)))
      return false;
    const isFlag =
      (FINISHED.test(heading) ||
        (/\p{L}{2}$/u.test(heading) &&
          parseCell(heading.replace(/^.*\.|^is_?/i, ""))?.form === FORM.mark)) &&
      sample.every((cell) => /^(true|false|yes|no|y|n|x|0|1)$/i.test(cell));
    // R may be a rookie, W a woman and D a defender.
    const isMarks =
      sample.some((cell) => cell.length > 1) &&
      !sample.some((cell) => isUnknownStatus(cell, strip));
    const hasMark = () => marksIn({ heading, strip }).some((mark) => mark !== undefined);
    // Beside OK, or among blanks under Status, any other word may be one.
    const mayHaveMark = () => {
      const { hashes, text } = strip.labels();
      const some = range(Math.min(hashes.length, LIMITS.sampledCells)).map(text);
      const isFinish = (word: string) =>
        /^(ok|finished)$/i.test(word) || (word === "" && /status/i.test(heading));
      const isOther = (word: string) => isText(word) && !isGoodStatus(word);
      return !isRemarkHeading(heading) && some.some(isFinish) && some.some(isOther);
    };
    return (
      ((isFlag || isMarks || isStatusHeading(heading)) && hasMark()) ||
      ((isStatusHeading(heading) || shareOf(sample, (cell) => cell === "OK") > 0.5) &&
        mayHaveMark())
    );
  });
}

/** The columns that repeat one, but have a mark for some of its places. */
export function echoesOf(frame: Frame, column: number, among: number[]): number[] {
  const own = frame.column(column);
  return among.filter((other) => {
    const strip = frame.column(other);
    const isSame = (row: number) => frame.grid.same(own.at(row), strip.at(row));
    if (other === column || shareOf(spread(own.length, LIMITS.glancedCells), isSame) < 0.3)
      return false;
    const [{ values }, echo] = [own.numbers(), strip.numbers()];
    const isMarked = (row: number) => echo.forms[row] === FORM.mark && !strip.isEmpty(row);
    return (
      values.some((value, row) => Number.isFinite(value) && isMarked(row)) &&
      echo.values.every((value, row) => value === values[row] || echo.forms[row] === FORM.mark)
    );
  });
}

/** Columns of results that say DNF only where the deciding one is blank, as a time does beside a place. */
export function fillersOf(frame: Frame, layout: Layout): number[] {
  const hasMark = ({ results }: Contest) => results[0].strip.numbers().seen & FORM.mark;
  if (!contestsOf(frame, layout).some(hasMark)) return [];
  const [[column]] = layout.results;
  const { values } = frame.column(column).numbers();
  return columnsOf(frame).filter((other) => {
    const strip = frame.column(other);
    if (other === column || factsOf(strip).kind !== "results") return false;
    const fills = (value: number, row: number) => value === LAST && Number.isNaN(values[row]);
    return (
      strip.numbers().values.some(fills) &&
      marksIn({ heading: "", strip }).every(
        (mark, row) => mark === undefined || !Number.isFinite(values[row]),
      )
    );
  });
}

/** Engine, Gearbox and Retired beside a place for everyone: the places have allowed for them all. */
export function isAllowedFor(frame: Frame, status: number, result: number): boolean {
  const [causes, places] = [frame.column(status), frame.column(result)];
  if (!isRankHeading(frame.written(result)) || factsOf(causes).kind === "results") return false;
  const { hashes, text } = causes.labels();
  return (
    !isRemarkHeading(frame.written(status)) &&
    valuesFacts(places.numbers().values).count >= LIMITS.nearlyAll * places.length &&
    range(hashes.length).some((code) => isText(text(code)) && isUnknownStatus(text(code), causes))
  );
}
