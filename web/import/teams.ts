// Matches teams across contests by their names.
import { range } from "../base/arrays.ts";
import { InputError, type Note } from "../base/errors.ts";
import { checkLimit, MAX_TEAMS } from "../base/limits.ts";
import { distinctNames, list, plural, quote } from "../base/words.ts";
import type { Roster } from "./format.ts";
import { cleanName, foldCase, nameKey } from "./text.ts";

export interface Teams {
  count: number;
  name(team: number): string;
  /** Each roster's team by row. Without it, there is one roster and its rows are the teams. */
  byRoster?: Map<Roster, Uint32Array>;
  notes: Note[];
}

/** Gives each distinct string a number. */
class Numbering {
  readonly strings: string[] = [];
  readonly #numbers = new Map<string, number>();

  find(text: string): number | undefined {
    return this.#numbers.get(text);
  }

  add(text: string): number {
    let number = this.#numbers.get(text);
    if (number === undefined) {
      number = this.strings.push(text) - 1;
      this.#numbers.set(text, number);
    }
    return number;
  }
}

function twiceError(roster: Roster, first: number, second: number, merged: boolean): InputError {
  const [a, b] = [roster.where?.(first), roster.where?.(second)];
  const [one, other] = [quote(roster.name(first)), quote(roster.name(second))];
  const where = b ? `${b.place.table}, ${b.words}: ` : "";
  if (!merged)
    return new InputError(
      `${where}${other} is listed twice in one contest; it is also at ${a?.words}.`,
      { place: b?.place },
    );
  return new InputError(
    `${where}${one} and ${other} cannot be merged, since one contest holds both.`,
    {
      place: b?.place,
      forget: (options) => {
        const keys = [first, second].map((row) => nameKey(roster.name(row)));
        const merge = options.merge?.filter(
          (group) => !group.some((name) => keys.includes(nameKey(name))),
        );
        return { ...options, merge };
      },
    },
  );
}

/** Each roster's rows as numbers of clean spellings. In a wide table a repeated name is another team. */
function spell(rosters: readonly Roster[], spellings: Numbering): Uint32Array[] {
  return rosters.map((roster) => {
    const names = range(roster.count).map((row) => cleanName(roster.name(row)));
    const rows = Uint32Array.from(roster.where ? names : distinctNames(names), (name) =>
      spellings.add(name),
    );
    // Spellings may yet be merged, but not so many that the limit would hold.
    if (spellings.strings.length > 2 * MAX_TEAMS)
      checkLimit(spellings.strings.length, MAX_TEAMS, "teams");
    return rows;
  });
}

/** For each spelling, the first that it matches: case is ignored unless one contest holds both. */
function matchCase(
  spellings: Numbering,
  rosters: readonly Uint32Array[],
): { leaders: number[]; find(name: string): number | undefined } {
  const folds = new Numbering();
  const foldOf = spellings.strings.map((name) => folds.add(foldCase(name)));
  const exact = new Uint8Array(folds.strings.length);
  const lastRoster = new Int32Array(folds.strings.length).fill(-1);
  const lastSpelling = new Uint32Array(folds.strings.length);
  for (const [index, rows] of rosters.entries()) {
    for (const spelling of rows) {
      const fold = foldOf[spelling];
      if (lastRoster[fold] === index && lastSpelling[fold] !== spelling) exact[fold] = 1;
      lastRoster[fold] = index;
      lastSpelling[fold] = spelling;
    }
  }
  const first: number[] = [];
  const leaders = foldOf.map((fold, spelling) => {
    first[fold] ??= spelling;
    return exact[fold] ? spelling : first[fold];
  });
  return {
    leaders,
    find: (name) => spellings.find(name) ?? first[folds.find(foldCase(name)) ?? -1],
  };
}

export function matchTeams(rosters: readonly Roster[], merges: readonly string[][]): Teams {
  if (rosters.length === 1 && !rosters[0].where && merges.length === 0) {
    return { count: rosters[0].count, name: rosters[0].name, notes: [] };
  }
  const spellings = new Numbering();
  const spelt = spell(rosters, spellings);
  const { leaders, find } = matchCase(spellings, spelt);
  const notes: Note[] = [];
  const recased = leaders.findIndex((leader, spelling) => leader !== spelling);
  if (recased >= 0) {
    const [one, other] = [recased, leaders[recased]].map((spelling) =>
      quote(spellings.strings[spelling]),
    );
    notes.push({
      text: `Names that differ only in case were matched, such as ${one} and ${other}.`,
    });
  }

  const unmerged = [...leaders];
  const leaderOf = (spelling: number): number =>
    leaders[spelling] === spelling ? spelling : leaderOf(leaders[spelling]);
  for (const group of merges) {
    const [first, ...rest] = group.map((name) => {
      const spelling = find(cleanName(name));
      if (spelling !== undefined) return leaderOf(spelling);
      throw new InputError(`merge: no team is called ${quote(name)}.`, {
        forget: (options) => {
          const merge = options.merge?.map((each) => each.filter((other) => other !== name));
          return { ...options, merge: merge?.filter((each) => each.length > 1) };
        },
      });
    });
    for (const other of rest) leaders[other] = first;
  }
  if (merges.length > 0) {
    notes.push({
      text: `Merged the spellings of ${plural(merges.length, "team")}: ${list(
        merges.map((group) => group.map(quote).join(" = ")),
        4,
      )}.`,
    });
  }

  const names: string[] = [];
  const teamOf: number[] = [];
  const lastRoster = new Int32Array(leaders.length).fill(-1);
  const lastRow = new Uint32Array(leaders.length);
  const byRoster = new Map(
    rosters.map((roster, index) => {
      const teams = spelt[index].map((spelling, row) => {
        const leader = leaderOf(spelling);
        if (lastRoster[leader] === index) {
          throw twiceError(
            roster,
            lastRow[leader],
            row,
            unmerged[spelt[index][lastRow[leader]]] !== unmerged[spelling],
          );
        }
        lastRoster[leader] = index;
        lastRow[leader] = row;
        teamOf[leader] ??= names.push(spellings.strings[leader]) - 1;
        return teamOf[leader];
      });
      return [roster, teams];
    }),
  );
  return { count: names.length, name: (team) => names[team], byRoster, notes };
}
