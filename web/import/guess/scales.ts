// How each deciding column's numbers are meant: thousands or decimals, zeros and other stand-ins for
// no result, and then its direction.

import { groupBy, sumOf } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { valuesOf } from "../apply/places.ts";
import { sameName } from "../files/text.ts";
import { FORM } from "../grid/cells.ts";
import type { Entry } from "../recipe/entries.ts";
import type { Better } from "../recipe/recipe.ts";
import { isDecided } from "../recipe/recipe.ts";
import { type Decisions, patching } from "./decisions.ts";
import { guessDirections } from "./directions.ts";
import { breaksTies } from "./facts.ts";
import { lookOf } from "./families.ts";
import { guessNotations } from "./notation.ts";
import { guessStandIns, guessZeros } from "./stand-ins.ts";
import { about, type Subject, tableOf } from "./subject.ts";
import type { Guessing } from "./tables.ts";
import { betterBy, isMarginHeading, isVagueHeading } from "./words.ts";

const MARKS = [
  { mark: ".", name: "point", unsure: FORM.unsurePoint, own: FORM.point, other: FORM.comma },
  { mark: ",", name: "comma", unsure: FORM.unsureComma, own: FORM.comma, other: FORM.point },
] as const;

/** What one column proves about the decimal mark holds for its table, and for tables like it. */
function isGrouping(
  subject: Subject,
  sign: (typeof MARKS)[number],
  nearby: number,
  log: Decisions,
) {
  const { mark, name, unsure, own, other } = sign;
  const [table, { strip }] = [tableOf(subject), subject.column];
  const { values, forms, seen } = strip.numbers();
  if (!(seen & unsure)) return false;
  if (table.patch.decimal) return table.patch.decimal !== name;
  let [largestSure, largestUnsure] = [0, 0];
  for (let row = 0; row < values.length; row++) {
    const size = Number.isFinite(values[row]) ? Math.abs(values[row]) : 0;
    if (forms[row] & unsure) largestUnsure = Math.max(largestUnsure, size);
    else largestSure = Math.max(largestSure, size);
  }
  const both = own | other;
  const proof = seen & both || ((nearby & both) === both ? 0 : nearby & both);
  const isDecimal = proof & own || seen & FORM.time || (strip.grid.unit === "cell" && mark === ".");
  // 1.234 beside 987 is thousands, and beside 2 it is not.
  const isUsual = largestSure === 0 && (strip.grid.decimal ?? "point") !== name;
  const likely = largestSure >= 100 ? largestSure > largestUnsure : isUsual;
  const saved = subject.saved && (subject.saved.thousands ?? "").includes(mark);
  const reading = (yes: boolean) => (yes ? "thousands" : "decimals");
  return log.take<boolean>(
    {
      ...about([subject]),
      did: (yes, names) => `In ${names}, numbers such as 1${mark}234 were read as ${reading(yes)}`,
      isPlain: () => true,
      ask: (names) => `In ${names}, what are numbers such as 1${mark}234?`,
      label: (yes) => `They are ${reading(yes)}`,
      change: (yes) => patching([table], { decimal: yes === (mark === ".") ? "comma" : "point" }),
      together: "decimal",
    },
    {
      value: saved ?? (!isDecimal && (proof > 0 || likely)),
      among: isDecimal || proof > 0 || largestSure <= 1 ? [] : [false, true],
    },
  );
}

/** As set or headed; else as the rows stand where all before it tie; else higher only for a margin. */
function tieBreakWay(
  { column: { heading }, alike, turn, saved }: Subject,
  options: Options,
): Better {
  const asked = (["lower", "higher"] as const).find((way) =>
    options[way]?.some((name) => sameName(name, heading)),
  );
  const rises = ({ entry: { contest } }: Subject) =>
    breaksTies(contest.results.slice(0, turn + 1).map(({ strip }) => strip));
  const known = asked ?? saved?.better ?? betterBy(heading)?.[0];
  if (known) return known;
  return (sumOf(alike, rises) || (isMarginHeading(heading) ? -1 : 1)) > 0 ? "lower" : "higher";
}

/** The scale of each deciding column. A column that may be no contest is taken out of use. */
export function guessScales(entries: readonly Entry[], guessing: Guessing) {
  const { options, log } = guessing;
  const subjects = entries.flatMap((entry) =>
    entry.contest.results.map((column, turn): Subject => {
      const { values } = column.strip.numbers();
      const isVague = isDecided(entry.draft.layout) && isVagueHeading(column.heading);
      return {
        entry,
        column,
        turn,
        label: isVague ? entry.name : column.heading,
        look: lookOf(column.strip, values),
        saved: entry.saved?.scales?.[turn],
        scale: { better: "lower" },
        values,
        alike: [],
      };
    }),
  );
  const layoutOf = ({ entry: { draft } }: Subject) =>
    isDecided(draft.layout) ? draft.evidence : {};
  for (const laidOut of groupBy(subjects, layoutOf).values())
    for (const alike of groupBy(laidOut, ({ turn }) => turn).values())
      for (const subject of alike) subject.alike = alike;

  for (const own of groupBy(subjects, tableOf).values()) {
    let nearby = 0;
    for (const { column } of [...own, ...own[0].alike]) nearby |= column.strip.numbers().seen;
    for (const subject of own) {
      const grouping = MARKS.filter((sign) => isGrouping(subject, sign, nearby, log));
      if (grouping.length === 0) continue;
      subject.scale.thousands = grouping.map(({ mark }) => mark).join("");
      subject.values = valuesOf(subject.column, subject.scale);
    }
  }
  const main = subjects.filter(({ turn }) => turn === 0);
  guessNotations(subjects, guessing);
  guessZeros(main, log);
  guessStandIns(main, guessing);
  for (const subject of main)
    if (subject.values !== subject.column.strip.numbers().values)
      subject.look = lookOf(subject.column.strip, subject.values);
  const direction = main.length > 0 ? guessDirections(main, guessing) : undefined;
  for (const subject of subjects)
    if (subject.turn > 0) subject.scale.better = tieBreakWay(subject, options);

  const byEntry = groupBy(subjects, ({ entry }) => entry);
  const scalesOf = (entry: Entry) =>
    byEntry.get(entry)?.map(({ scale }) => scale) ?? [{ better: entry.better ?? "lower" }];
  const used = entries.filter((entry) => entry.used);
  return { scales: new Map(used.map((entry) => [entry, scalesOf(entry)])), direction };
}
