// Which of an input's tables a project keeps, and in what form.
import { groupBy, lazy, range, tally } from "../base/arrays.ts";
import type { Input } from "../base/input.ts";
import { nameKey } from "../import/files/text.ts";
import type { Part } from "../import/formats/format.ts";
import { rulesIn, writeKept } from "../import/formats/kept.ts";
import type { Draft } from "../import/guess/tables.ts";
import { isRankHeading, isScoreHeading, isTimeHeading } from "../import/guess/words.ts";
import type { State } from "../import/inspect/reading.ts";
import type { Loaded } from "../import/read.ts";
import type { Entry } from "../import/recipe/entries.ts";
import type { Lookup } from "../import/recipe/recipe.ts";
import type { Table } from "../import/recipe/table.ts";

/** These formats hold only their tables, or are read by settings that the user may yet change. */
const KEPT_AS_GIVEN = /^(csv|aligned|name-lines|lines|contest|preflib|ejudge|kept)$/;
const LOGS = /^(xcpcio|event-feed|clics-submissions)$/;

/** A file's tables go by their titles only while it has several. */
const STAND_IN: Part = { title: "Others", contests: [], leftOut: "they were not saved" };

export const draftsInUse = ({ entries }: State) =>
  new Set(entries.flatMap(({ used, draft }) => (used ? [draft] : [])));

/** Its headings or, without any, its width and whether it starts with what may be a phone number. */
function lookOf({ frame }: Draft): string {
  if (!frame) return "places";
  if (frame.hasHeader) return frame.headings().map(nameKey).join("\n");
  return `${frame.grid.width} ${frame.grid.cells(0).some((cell) => /(\d[ ()-]*){7}|@/.test(cell))}`;
}

/** A list of the teams' ages also has their names and a number each, so this takes evidence. */
function holdsResults({ draft, contest, isOpen }: Entry, { scales }: State): boolean {
  const [result] = contest.results;
  if (!result) return !draft.frame || draft.layout?.names.length === draft.frame.grid.width;
  // Without scales, the reading stopped before it had weighed the columns.
  if (draft.contests.length > 1) return scales.size > 0 && !isOpen;
  return [isRankHeading, isScoreHeading, isTimeHeading].some((test) => test(result.heading));
}

/** The tables of `all`, a reading that leaves nothing out, that are contests of the teams in use. */
export function contestsOfSameTeams(all: State, inUse: Set<Draft>, loaded: Loaded): Set<Draft> {
  const { teams } = loaded.standings;
  const known = lazy(() => new Set(range(teams).map((team) => nameKey(loaded.teamName(team)))));
  const looks = new Set([...inUse].map(lookOf));
  const taken = new Set([...inUse].map(({ table }) => table.name));
  const found = new Set<Draft>();
  for (const entry of all.entries) {
    const {
      draft,
      contest: { roster },
    } = entry;
    if (!entry.used || found.has(draft) || taken.has(draft.table.name)) continue;
    if (!looks.has(lookOf(draft)) && !holdsResults(entry, all)) continue;
    const shared = tally(range(roster.count), (row) => known().has(nameKey(roster.name(row))));
    if (2 * shared >= Math.min(teams, roster.count)) found.add(draft);
  }
  return found;
}

/** The tables' names, with those of the tables that they take names from or are filtered by. */
export function withLookups(drafts: readonly Draft[], { drafts: all }: State, filtered: string[]) {
  const lends = ({ table: name, key, names }: Lookup) =>
    String(names) !== String(key) ||
    all.some(
      ({ table, whole }) =>
        table.name === name && filtered.some((column) => whole && whole.find(column) >= 0),
    );
  return new Set(
    drafts.flatMap(({ table, lookups }) => [
      table.name,
      ...lookups.filter(lends).map((own) => own.table),
    ]),
  );
}

/** A file for each that has a table to keep. `tables` are all of the files' tables, in order. */
export function keptFiles({ files }: State, tables: Table[], kept: Set<string>): Input[] {
  const byFile = groupBy(tables, ({ file }) => file);
  return files.flatMap(({ source: { name, bytes }, patch }) => {
    const all = byFile.get(name) ?? [];
    const own = all.filter((table) => kept.has(table.name));
    if (own.length === 0) return [];
    if (own.length === all.length && KEPT_AS_GIVEN.test(own[0].format)) return [{ name, bytes }];
    const parts = own.flatMap(({ part, title, formatName }): Part[] =>
      part ? [{ ...part, title, format: formatName }] : [],
    );
    if (own.length === 1 && all.length > 1) parts.push(STAND_IN);
    return [
      { name, bytes: writeKept(parts, LOGS.test(own[0].format) ? rulesIn(patch) : undefined) },
    ];
  });
}
