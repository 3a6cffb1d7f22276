// Notations with two meanings: 16/20, and -8 among places.

import { groupBy, range, tally, weakly } from "../../base/arrays.ts";
import { list, quote } from "../../base/words.ts";
import { boundsOf, valuesOf, wholeOf } from "../apply/places.ts";
import { LAST } from "../formats/format.ts";
import { FORM } from "../grid/cells.ts";
import { firstWith } from "../grid/strip.ts";
import { patching } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import { about, nameOf, type Subject, tableOf } from "./subject.ts";
import type { Draft, Guessing } from "./tables.ts";

type Weight = "no" | "open" | "yes";

const fractionsIn = ({ column: { strip }, values }: Subject) =>
  range(values.length).filter((row) => strip.numbers().forms[row] & FORM.fraction);
const negativesIn = ({ values }: Subject) => range(values.length).filter((row) => values[row] < 0);

function areFractions(subjects: Subject[]): Weight {
  const isPure = ({ values, column: { strip } }: Subject) =>
    values.every(
      (value, row) => !value || value === LAST || strip.numbers().forms[row] & FORM.fraction,
    );
  const wholes = subjects.map((own) =>
    fractionsIn(own).map((row) => wholeOf(own.column.strip.text(row))),
  );
  if (!subjects.every(isPure) || wholes.every((own) => new Set(own).size === 1)) return "no";
  // Full marks are round or recur. The second scores of 85/92 and 80/88 are neither.
  const all = wholes.flat();
  const areFull = all.every((whole) => whole % 5 === 0) || 4 * new Set(all).size <= all.length;
  return areFull ? "yes" : "open";
}

/** The places of a column's negative numbers, if its other places leave room for them. */
function gapsFilled({ values }: Subject): number[] {
  const sizes = values.filter(Number.isFinite).map(Math.abs);
  const { least, most } = boundsOf(sizes);
  // Those who did not finish share the last score.
  const ahead = sizes.filter((size) => size < most);
  const arePlaces = least >= 1 && least <= 2 && most <= 1.5 * values.length + 1;
  if (!arePlaces || new Set(ahead).size < LIMITS.most * ahead.length) return [];
  const taken = new Set(values);
  return [...values].flatMap((value) =>
    value < 0 && (-value === most || !taken.has(-value)) ? -value / most : [],
  );
}

/** A spreadsheet turns a sailor's (8) into -8. */
function areDiscards(subjects: Subject[]): Weight {
  // Spares a large table of scores the work below.
  const isScores = ({ values }: Subject) =>
    -boundsOf(values).least > 2 * values.length || values.some((value) => Math.abs(value) < 1);
  if (2 * tally(subjects, isScores) > subjects.length) return "no";
  const filled = subjects.flatMap(gapsFilled);
  const rows = subjects.flatMap((subject) => negativesIn(subject).map((row) => ({ subject, row })));
  // A -9 that always lies past the last place stands in for no result.
  const standsIn = filled.length > 1 && filled.every((share) => share === 1);
  if (filled.length < LIMITS.most * rows.length || standsIn) return "no";
  const rosters = new Set(subjects.map(({ entry }) => entry.contest.roster));
  const worst = tally(rows, ({ subject, row }) =>
    subjects.every(({ values }) => values[row] === LAST || !(values[row] > -subject.values[row])),
  );
  return subjects.length > 1 && rosters.size === 1 && worst >= 0.9 * rows.length ? "yes" : "open";
}

const MEANINGS = {
  fraction: "a fraction",
  first: "two numbers, of which the first counts",
  discard: "a discarded place",
  negative: "a negative number",
};

/** Each has a key in a scale, and an option whose first choice turns it on. */
const NOTATIONS = [
  ["fractions", "slash", ["fraction", "first"], fractionsIn, areFractions],
  ["discards", "minus", ["discard", "negative"], negativesIn, areDiscards],
] as const;

function decide(
  [key, option, choices, rowsIn, weigh]: (typeof NOTATIONS)[number],
  subjects: Subject[],
  { options, log }: Guessing,
): void {
  const [first] = subjects;
  const stated = tableOf(first).patch[option];
  const isKnown = stated ? stated === choices[0] : first.saved?.[key];
  if (!isKnown && (stated || first.saved || options.readAs)) return;
  const weight = weigh(subjects);
  if (!isKnown && weight === "no") return;

  const cells = subjects.slice(0, 5).flatMap((own) =>
    rowsIn(own)
      .slice(0, 5)
      .map((row) => own.column.strip.text(row)),
  );
  for (const subject of subjects) {
    subject.scale[key] = true;
    subject.values = valuesOf(subject.column, subject.scale);
  }
  const example = `a cell such as ${quote(cells[0])}`;
  log.take<keyof typeof MEANINGS>(
    {
      ...about(subjects),
      did: (choice, names) => `In ${names}, ${example} was read as ${MEANINGS[choice]}`,
      ask: () => `What is ${example}?`,
      values: () => cells.slice(0, 5),
      label: (choice) => `It is ${MEANINGS[choice]}`,
      change: (choice) => patching(subjects.map(tableOf), { [option]: choice }),
    },
    { value: choices[0], among: weight === "open" ? choices : [] },
  );
}

/** Sets the subjects' scales and values. Tables with the same headings are judged together. */
export function guessNotations(subjects: readonly Subject[], guessing: Guessing): void {
  const { options, log } = guessing;
  const seen = ({ column }: Subject) => column.strip.numbers().seen;
  const holders = [
    subjects.filter((subject) => seen(subject) & FORM.fraction),
    subjects.filter(({ values }) => boundsOf(values).least < 0),
  ];
  for (const [at, notation] of NOTATIONS.entries()) {
    const kindOf = weakly(
      ({ frame, table }: Draft) => `${frame?.headings()} ${table.patch[notation[1]]}`,
    );
    for (const alike of groupBy(holders[at], ({ entry }) => kindOf(entry.draft)).values())
      decide(notation, alike, guessing);
  }
  for (const { entry, scale, saved } of subjects)
    if (entry.contest.status.length > 0 && (options.readAs || saved?.fewMarks))
      scale.fewMarks = true;
  const pairs = subjects.filter(
    (subject) => seen(subject) & FORM.firstOfTwo && !subject.scale.fractions,
  );
  if (pairs.length === 0) return;
  const { strip } = pairs[0].column;
  const example = quote(strip.text(firstWith(strip.numbers(), FORM.firstOfTwo)));
  const names = list([...new Set(pairs.map(nameOf))]);
  log.remark({ text: `In ${names}, of two numbers such as ${example} the first was used.` });
}
