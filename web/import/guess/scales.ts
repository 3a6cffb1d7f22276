// How each deciding column's numbers are meant: thousands or decimals, then zeros and direction.

import { groupBy } from "../../base/arrays.ts";
import type { Options } from "../../base/options.ts";
import { valuesOf } from "../apply/places.ts";
import { FORM } from "../grid/cells.ts";
import type { Entry } from "../recipe/entries.ts";
import type { Scale } from "../recipe/recipe.ts";
import { type Decisions, patching } from "./decisions.ts";
import { guessDirections } from "./directions.ts";
import { nameOf, type Subject, tableOf } from "./subject.ts";
import { guessZeros } from "./zeros.ts";

const MARKS = [
  { mark: ".", name: "point", unsure: FORM.unsurePoint, own: FORM.point, other: FORM.comma },
  { mark: ",", name: "comma", unsure: FORM.unsureComma, own: FORM.comma, other: FORM.point },
] as const;

/** What one column proves about the decimal mark holds for its table and its family. */
function guessThousands(subject: Subject, nearby: number, log: Decisions): string {
  const { strip } = subject.column;
  const { values, forms, seen } = strip.numbers();
  const { patch, name } = tableOf(subject);
  const isGrouping = ({ mark, name: word, unsure, own, other }: (typeof MARKS)[number]) => {
    if (patch.decimal) return patch.decimal !== word;
    let [largestSure, largestUnsure] = [0, 0];
    for (let row = 0; row < values.length; row++) {
      const size = Number.isFinite(values[row]) ? Math.abs(values[row]) : 0;
      if (forms[row] & unsure) largestUnsure = Math.max(largestUnsure, size);
      else largestSure = Math.max(largestSure, size);
    }
    const proof =
      [seen, nearby]
        .map((bits) => bits & (own | other))
        .find((bits, at) => bits && (at === 0 || bits !== (own | other))) ?? 0;
    const isDecimal =
      (proof & own) > 0 || (seen & FORM.time) > 0 || (strip.grid.unit === "cell" && mark === ".");
    const likely =
      largestSure >= 100
        ? largestSure > largestUnsure
        : largestSure === 0 && (strip.grid.decimal ?? "point") !== word;
    return log.decide<boolean>(
      {
        subjects: [nameOf(subject)],
        saved: subject.saved && (subject.saved.thousands ?? "").includes(mark),
        did: (yes, subjects) =>
          `In ${subjects}, numbers such as 1${mark}234 were read as ${yes ? "thousands" : "decimals"}`,
        isPlain: () => true,
        bare: true,
        label: (yes) => `Read them as ${yes ? "thousands" : "decimals"}`,
        change: (yes) => patching([name], { decimal: yes === (mark === ".") ? "comma" : "point" }),
        outcome: (yes) => largestSure > 1 && yes,
        together: "decimal",
      },
      [false, true].map((yes) => ({
        value: yes,
        evidence: {
          provedMark: yes ? proof > 0 && !isDecimal : isDecimal,
          likelierMark: yes === likely,
          otherMark: yes !== likely,
        },
      })),
    );
  };
  return MARKS.filter((each) => seen & each.unsure && isGrouping(each))
    .map(({ mark }) => mark)
    .join("");
}

/** For each entry, the scale of each deciding column. */
export function guessScales(
  entries: readonly Entry[],
  options: Options,
  log: Decisions,
): Scale[][] {
  const subjects = entries.flatMap((entry) =>
    entry.contest.results.map((column, turn): Subject => {
      const saved = entry.saved?.scales?.[turn];
      return {
        entry,
        column,
        turn,
        saved,
        scale: { better: "lower" },
        values: column.strip.numbers().values,
        family: [],
      };
    }),
  );
  for (const alike of groupBy(subjects, ({ entry: { draft } }) =>
    /long|single/.test(draft.layout?.shape ?? "") ? draft.evidence : {},
  ).values())
    for (const family of groupBy(alike, ({ turn }) => turn).values())
      for (const subject of family) subject.family = family;

  const seenIn = (group: Subject[]) =>
    group.reduce((bits, { column }) => bits | column.strip.numbers().seen, 0);
  for (const own of groupBy(subjects, tableOf).values()) {
    const nearby = seenIn([...own, ...own[0].family]);
    for (const subject of own) {
      const thousands = guessThousands(subject, nearby, log);
      if (thousands)
        Object.assign(subject, {
          scale: { ...subject.scale, thousands },
          values: valuesOf(subject.column, { thousands }),
        });
    }
  }
  guessZeros(subjects, log);
  if (subjects.length > 0) guessDirections(subjects, options, log);
  const byEntry = groupBy(subjects, ({ entry }) => entry);
  return entries.map(
    (entry) =>
      byEntry.get(entry)?.map(({ scale }) => scale) ?? [{ better: entry.better ?? "lower" }],
  );
}
