// Notes on what was left out, and on what looks wrong in the standings as read.
import { groupBy } from "../base/arrays.ts";
import type { Note } from "../base/errors.ts";
import { placesIn, type Standings } from "../base/standings.ts";
import { figure, list, plural, quote } from "../base/words.ts";
import { findReversed, standing } from "./consensus.ts";
import { betterBy } from "./headings.ts";
import type { Better, Look, Table } from "./model.ts";
import type { Profile } from "./scanner.ts";
import type { Entry } from "./select.ts";

/** A contest in use. */
export interface Used {
  entry: Entry;
  look: Look;
  better: Better;
}

const NEARLY_ALL = 0.8;

export function leftOutNotes(tables: readonly Table[], entries: readonly Entry[]): Note[] {
  const inUse = new Set(entries.filter(({ used }) => used).map(({ table }) => table));
  const asides = tables.flatMap((table): Note[] => {
    if (!table.aside || table.skipped || inUse.has(table)) return [];
    const remedy =
      table.contests.length > 0 ? { label: "Use it", change: { use: [table.name] } } : undefined;
    return [
      {
        text: `Left out ${table.name}: ${table.aside}.`,
        doubt: remedy !== undefined,
        remedies: remedy && [remedy],
      },
    ];
  });
  const columns = entries
    .filter(({ used, leftOut, table }) => !used && leftOut && !table.aside)
    .map(({ name, leftOut }) => ({
      text: `Left out ${quote(name)}: ${leftOut}.`,
      doubt: true,
      remedies: [{ label: `Use ${quote(name)} as a contest`, change: { use: [name] } }],
    }));
  return [...asides, ...columns];
}

export function encodingNotes(tables: readonly Table[]): Note[] {
  return tables.flatMap(({ file, encoding, settings }) => {
    if (!encoding?.startsWith("windows") || settings.encoding) return [];
    const [own, other] =
      encoding === "windows-1251" ? (["1251", "1252"] as const) : (["1252", "1251"] as const);
    const change = { tables: { [file]: { encoding: `windows-${other}` as const } } };
    return [
      {
        text: `${file} is not UTF-8, and was read as Windows-${own}.`,
        remedies: [{ label: `Read it as Windows-${other}`, change }],
      },
    ];
  });
}

export function directionNotes(used: readonly Used[]): Note[] {
  const guessed = used.filter(
    ({ entry, look }) =>
      !entry.better && look !== "order" && (entry.table.layout?.headings.length ?? 0) > 0,
  );
  return [...groupBy(guessed, ({ better }) => better)].map(([better, group]) => {
    const where =
      group.length === used.length ? "every contest" : list(group.map(({ entry }) => entry.name));
    const by = group.every(({ entry }) => betterBy(entry.contest.heading ?? ""))
      ? "headings"
      : "values";
    return { text: `Going by the ${by}, ${better} is better in ${where}.` };
  });
}

export function reversalNotes(standings: Standings, used: readonly Used[]): Note[] {
  const open = ({ entry, look }: Used) => !entry.better && look !== "order";
  if (used.length < 3 || !used.some(open)) return [];
  const reversed = findReversed(
    used.map((_, contest) => standing(placesIn(standings, contest))),
  ).map((contest) => used[contest]);
  return reversed.filter(open).map(({ entry: { name }, better }) => {
    const other = better === "lower" ? "higher" : "lower";
    return {
      text: `${quote(name)} runs against the other contests, so it may be reversed. It was read as “${better} is better”.`,
      doubt: true,
      remedies: [{ label: `Make ${other} better`, change: { [other]: [name] } }],
    };
  });
}

export function tieNotes(
  profiles: readonly Profile[],
  used: readonly Used[],
  absentLast: boolean,
): Note[] {
  return profiles.flatMap(({ placed, largestTie }, contest) => {
    const { name } = used[contest].entry;
    const tied = largestTie > 1 && largestTie >= NEARLY_ALL * placed;
    if (!tied && placed > 1) return [];
    const cause = tied
      ? `nearly all teams tie (${figure(largestTie)} of ${figure(placed)}${absentLast ? ", counting the absent" : ""})`
      : `${plural(placed, "team is", "teams are")} placed`;
    const remedy = { label: `Leave out ${quote(name)}`, change: { skip: [name] } };
    return [
      {
        text: `In ${quote(name)} ${cause}, so it compares few pairs.`,
        doubt: true,
        remedies: [remedy],
      },
    ];
  });
}

export function similarNotes(similar: string[][]): Note[] {
  if (similar.length === 0) return [];
  const example = similar[0].slice(0, 2).map(quote).join(" and ");
  return [
    {
      text: `${plural(similar.length, "team")} may be spelt in several ways, such as ${example}. These near matches are not merged.`,
      doubt: true,
      remedies: [
        {
          label: similar.length > 1 ? `Merge all ${figure(similar.length)}` : "Merge them",
          change: { merge: similar },
        },
      ],
    },
  ];
}
