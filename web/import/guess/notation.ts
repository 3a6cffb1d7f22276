// Notations with two meanings: 16/20, and -8 among places.
import { groupBy, range, tally, weakly } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { list, quote } from "../../base/words.ts";
import { boundsOf, valuesOf, wholeOf } from "../apply/places.ts";
import { LAST } from "../formats/format.ts";
import { FORM } from "../grid/cells.ts";
import { firstWith } from "../grid/strip.ts";
import { type Decisions, patching } from "./decisions.ts";
import { nameOf, type Subject, tableOf } from "./subject.ts";
import type { Draft } from "./tables.ts";

/** A way to read the subjects' cells, other than as the numbers that they start with. */
interface Notation {
  key: "fractions" | "discards";
  /** What the user has said of a table, if anything. */
  stated(patch: TableOptions): boolean | undefined;
  has(subject: Subject, row: number): boolean;
  weigh(subjects: Subject[]): "no" | "open" | "yes";
  /** With it, and without. */
  choices: [meaning: string, patch: TableOptions][];
}

const rowsWith = ({ has }: Notation, subject: Subject) =>
  range(subject.values.length).filter((row) => has(subject, row));

const FRACTIONS: Notation = {
  key: "fractions",
  stated: ({ slash }) => slash && slash === "fraction",
  has: ({ column }, row) => (column.strip.numbers().forms[row] & FORM.fraction) > 0,
  weigh(subjects) {
    const isPure = (subject: Subject) =>
      subject.values.every(
        (value, row) => !value || !Number.isFinite(value) || FRACTIONS.has(subject, row),
      );
    const wholes = subjects.map((subject) =>
      rowsWith(FRACTIONS, subject).map((row) => wholeOf(subject.column.strip.text(row))),
    );
    if (!subjects.every(isPure) || wholes.every((own) => new Set(own).size === 1)) return "no";
    // Full marks are round or recur. The second scores of 85/92 and 80/88 are neither.
    const all = wholes.flat();
    return all.every((whole) => whole % 5 === 0) || 4 * new Set(all).size <= all.length
      ? "yes"
      : "open";
  },
  choices: [
    ["a fraction", { slash: "fraction" }],
    ["two numbers, of which the first counts", { slash: "first" }],
  ],
};

/** The places of a column's negative numbers, if its other places leave room for them. */
function gapsFilled({ values }: Subject): number[] {
  const sizes = values.filter(Number.isFinite).map(Math.abs);
  const { least, most } = boundsOf(sizes);
  // Those who did not finish share the last score.
  const ahead = sizes.filter((size) => size < most);
  if (
    least < 1 ||
    least > 2 ||
    most > 1.5 * values.length + 1 ||
    new Set(ahead).size < 0.8 * ahead.length
  )
    return [];
  const taken = new Set(values);
  return [...values].flatMap((value) =>
    value < 0 && (-value === most || !taken.has(-value)) ? -value / most : [],
  );
}

/** A spreadsheet turns a sailor's (8) into -8. */
const DISCARDS: Notation = {
  key: "discards",
  stated: ({ minus }) => minus && minus === "discard",
  has: ({ values }, row) => values[row] < 0,
  weigh(subjects) {
    // Spares a large table of scores the work below.
    const isScores = ({ values }: Subject) =>
      -boundsOf(values).least > 2 * values.length || values.some((value) => Math.abs(value) < 1);
    if (2 * tally(subjects, isScores) > subjects.length) return "no";
    const filled = subjects.flatMap(gapsFilled);
    const rows = subjects.flatMap((subject) =>
      rowsWith(DISCARDS, subject).map((row) => ({ subject, row })),
    );
    // A -9 that always lies past the last place stands in for no result.
    const standsIn = filled.length > 1 && filled.every((share) => share === 1);
    if (filled.length < 0.8 * rows.length || standsIn) return "no";
    const { roster } = subjects[0].entry.contest;
    const isWide =
      subjects.length > 1 && subjects.every(({ entry }) => entry.contest.roster === roster);
    const worst = tally(rows, ({ subject, row }) =>
      subjects.every(({ values }) => values[row] === LAST || !(values[row] > -subject.values[row])),
    );
    return isWide && worst >= 0.9 * rows.length ? "yes" : "open";
  },
  choices: [
    ["a discarded place", { minus: "discard" }],
    ["a negative number", { minus: "negative" }],
  ],
};

function decide(notation: Notation, subjects: Subject[], { readAs }: Options, log: Decisions) {
  const [first] = subjects;
  const stated = notation.stated(tableOf(first).patch);
  const saved = first.saved && first.saved[notation.key] === true;
  const known = stated ?? saved ?? (readAs ? false : undefined);
  if (known === false) return;
  const weight = notation.weigh(subjects);
  if (!known && weight === "no") return;

  const cellsOf = (subject: Subject) =>
    rowsWith(notation, subject)
      .slice(0, 5)
      .map((row) => subject.column.strip.text(row));
  const cells = subjects.slice(0, 5).flatMap(cellsOf).slice(0, 5);
  for (const subject of subjects) {
    subject.scale[notation.key] = true;
    subject.values = valuesOf(subject.column, subject.scale);
  }
  const tables = [...new Set(subjects.map(tableOf))];
  const [own] = notation.choices;
  log.take(
    {
      subjects: [...new Set(subjects.map(nameOf))],
      tables,
      did: ([meaning], names) =>
        `In ${names}, a cell such as ${quote(cells[0])} was read as ${meaning}`,
      ask: () => `What is a cell such as ${quote(cells[0])}?`,
      values: () => cells,
      label: ([meaning]) => `It is ${meaning}`,
      change: ([, patch]) => patching(tables, patch),
    },
    { value: own, among: weight === "open" ? notation.choices : [] },
  );
}

/** Sets the subjects' scales and values. Tables with the same headings are judged together. */
export function guessNotations(
  subjects: readonly Subject[],
  options: Options,
  log: Decisions,
): void {
  const seen = ({ column }: Subject) => column.strip.numbers().seen;
  for (const [notation, own] of [
    [FRACTIONS, subjects.filter((subject) => seen(subject) & FORM.fraction)],
    [DISCARDS, subjects.filter(({ values }) => boundsOf(values).least < 0)],
  ] as const) {
    const kindOf = weakly(
      ({ frame, table }: Draft) => `${frame?.headings()} ${notation.stated(table.patch)}`,
    );
    for (const alike of groupBy(own, ({ entry }) => kindOf(entry.draft)).values())
      decide(notation, alike, options, log);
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
