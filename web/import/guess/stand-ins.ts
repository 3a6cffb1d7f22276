// Far-off values that may stand for no result: -1, 999, or 0 among times or high scores.

import { groupBy, range, sumOf } from "../../base/arrays.ts";
import type { Choice } from "../../base/options.ts";
import { quote } from "../../base/words.ts";
import { boundsOf } from "../apply/places.ts";
import { FORM } from "../grid/cells.ts";
import { LIMITS } from "./evidence.ts";
import { areAlike } from "./families.ts";
import { about, rewriting, type Subject, tableOf } from "./subject.ts";
import type { Guessing } from "./tables.ts";
import { isTimeHeading } from "./words.ts";

export const MARK_LABELS = {
  absent: "Did not take part",
  last: "Ties for last",
  result: "A real result",
};
export const MARKS = ["absent", "last", "result"] as const;

/** The least or the greatest value, if it lies far from the rest or has no place among them. */
function strayIn(subject: Subject, end: "least" | "most") {
  const { values, column, label, look } = subject;
  const value = boundsOf(values)[end];
  const isRound =
    end === "least" ? value <= 0 : /^(9{2,}(\.9+)?|[1-9]\d?0{2,})$/.test(String(value));
  if (!isRound || (value === 0 && tableOf(subject).patch.zero)) return [];
  const rest = boundsOf(values.map((own) => (own === value ? Number.NaN : own)));
  const count = boundsOf(values).count - rest.count;
  const [gap, span] = [Math.abs(rest[end] - value), rest.most - rest.least];
  const isTime = (look.form & FORM.time) > 0 || isTimeHeading(label);
  const isStray =
    end === "most"
      ? span > 0 &&
        gap > LIMITS.farOff * span &&
        (value > 2 * rest.most || /^99/.test(String(value)))
      : value < 0
        ? rest.least >= 0 && (Number.isInteger(value) || isTime)
        : // Among scores that come nowhere near it.
          isTime ||
          (rest.count > 3 && gap > (look.isWhole ? Math.max(span, 10) : span / 2)) ||
          (!look.isWhole && count > rest.count / 4 && rest.count >= 10 && gap > span / 10);
  // Alone, only a spelling that people use for it, or a time that nobody can have.
  const isKnown = /^(-1|-?9{3,}|-99?)$/.test(String(value)) || (end === "least" && isTime);
  const text = () => column.strip.text(values.indexOf(value));
  return isStray && rest.count > 0 ? [{ subject, value, count, isKnown, text }] : [];
}

export function guessStandIns(subjects: readonly Subject[], { options, log }: Guessing): void {
  const strays = subjects.flatMap((own) => [...strayIn(own, "least"), ...strayIn(own, "most")]);
  for (const [value, found] of groupBy(strays, (stray) => stray.value)) {
    const holders = found.map(({ subject }) => subject);
    // Among scores that are often negative, -1 is one of them.
    const negatives = new Set(subjects.map(({ look }) => look.least).filter((least) => least < 0));
    const isUsual = value < 0 && (negatives.size > 2 || [...negatives].some((least) => least % 1));
    // So is 0 where like columns come near it.
    const near = holders[0].look.leastPositive / 2;
    const isReached =
      value === 0 &&
      !found[0].isKnown &&
      subjects.some(
        ({ look }) => look.leastPositive < near && look.isWhole && areAlike(look, holders[0].look),
      );
    const isAnswered = Object.keys(options.marks ?? {}).some((word) => word && +word === value);
    const repeats = found[0].isKnown || sumOf(found, ({ count }) => count) > 1;
    if (isAnswered || isReached || !repeats || (isUsual && !isTimeHeading(holders[0].label)))
      continue;
    const text = quote(found[0].text());
    // A mark would also reach the columns in which the value is an ordinary one.
    const isOrdinary = (own: Subject) =>
      !holders.includes(own) && own.values.includes(value) && !areAlike(own.look, holders[0].look);
    const cellsOf = ({ values, column: { strip } }: Subject) =>
      range(values.length).flatMap((row) => (values[row] === value ? { strip, row } : []));
    const likeliest = isTimeHeading(holders[0].label) ? "last" : "absent";
    log.take<Choice<"mark">>(
      {
        ...about(holders),
        did: (_, names) => `In ${names}, ${text} was read as a result`,
        ask: (names) => `What does ${text} mean in ${names}?`,
        label: (mark) => MARK_LABELS[mark],
        change: (mark) =>
          mark !== "result" && subjects.some(isOrdinary)
            ? rewriting(holders.flatMap(cellsOf), () => (mark === "last" ? "DNF" : ""))
            : { marks: { [value]: mark } },
      },
      { value: "result", among: MARKS, likeliest },
    );
    for (const subject of holders)
      subject.values = subject.values.map((own) => (own === value ? Number.NaN : own));
  }
}
