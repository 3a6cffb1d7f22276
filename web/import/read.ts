// Inputs to standings: read the tables, choose the contests, match the teams.
import { InputError, type Note, type Remedy } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { checkLimit, checkStandingsSize, MAX_CONTESTS } from "../base/limits.ts";
import type { Options } from "../base/options.ts";
import { meter } from "../base/progress.ts";
import type { Standings } from "../base/standings.ts";
import { figure, plural, quote } from "../base/words.ts";
import { guessBetter, toPlaces } from "./direction.ts";
import {
  directionNotes,
  encodingNotes,
  leftOutNotes,
  reversalNotes,
  similarNotes,
  tieNotes,
  type Used,
} from "./doubts.ts";
import { faultOf, namesOfFile, readTables } from "./files.ts";
import type { ReadCache, Results, Table } from "./model.ts";
import { describeTables, findMissing, type Missing, type Reading } from "./reading.ts";
import type { Profile, ReadJob } from "./scanner.ts";
import { checkTableNames, type Entry, listEntries, select } from "./select.ts";
import { findSimilar } from "./similar.ts";
import { matchTeams } from "./teams.ts";
import { unpack } from "./unpack/unpack.ts";

export interface Loaded {
  standings: Standings;
  contests: string[];
  /** Indices of `contests`. */
  required: number[];
  teamName(team: number): string;
  notes: Note[];
}

type LoadJob = ReadJob & { cache?: ReadCache; onReading?: (reading: Reading) => void };

interface Assembled extends Pick<Loaded, "standings" | "teamName" | "notes"> {
  /** As given, before the rule for absences. */
  given: { teams: number; profiles: Profile[]; missing(): Missing };
  similar: string[][];
}

const NONE_MISSING = { count: 0, teams: [] };

function offering(error: InputError, ...remedies: Remedy[]): InputError {
  error.details.remedies = [...(error.details.remedies ?? []), ...remedies];
  return error;
}

function resultsOf({ contest, name, table }: Entry): Results {
  try {
    return contest.results();
  } catch (error) {
    const fault = faultOf(error);
    throw table.contests.length > 1
      ? offering(fault, { label: `Leave out ${quote(name)}`, change: { skip: [name] } })
      : fault;
  }
}

/** The scanner's standings, if they are all there is and nothing about them is to change. */
function asScanned(used: readonly Used[], options: Options): Assembled | undefined {
  const { table, contest } = used[0].entry;
  const standings = table.part && "strict" in table.part ? table.part.strict : undefined;
  const untouched = used.every(({ entry, better }) => entry.table === table && better === "lower");
  if (!standings || standings.contests !== used.length || !untouched || options.merge)
    return undefined;
  const { teams } = standings;
  const profiles = used.map(() => ({ placed: teams, tied: 0, largestTie: 1 }));
  return {
    standings,
    teamName: contest.roster.name,
    notes: [],
    given: { teams, profiles, missing: () => NONE_MISSING },
    similar: [],
  };
}

function assemble(
  job: ReadJob,
  used: readonly Used[],
  results: readonly Results[],
  options: Options,
): Assembled {
  const rosters = [...new Set(used.map(({ entry }) => entry.contest.roster))];
  const merges = options.merge ?? [];
  let teams = matchTeams(rosters, merges);
  if (options.mergeSimilar) teams = matchTeams(rosters, [...merges, ...findSimilar(teams)]);
  checkStandingsSize(teams.count, used.length);

  const raw = {
    teams: teams.count,
    contests: used.length,
    places: new Uint32Array(teams.count * used.length),
  };
  for (const [contest, { entry, better }] of used.entries()) {
    const places = toPlaces(results[contest].values, better);
    const teamOf = teams.byRoster?.get(entry.contest.roster);
    for (let row = 0; row < places.length; row++)
      raw.places[contest * teams.count + (teamOf ? teamOf[row] : row)] = places[row];
  }

  const absent = options.absent ?? "skip";
  const given = job.solver.settle(raw, "skip");
  const { standings, kept, profiles } = absent === "skip" ? given : job.solver.settle(raw, absent);
  const similar = findSimilar(teams);
  const notes = [
    ...teams.notes,
    ...similarNotes(similar),
    ...reversalNotes(given.standings, used),
    ...(standings.teams > 1 ? tieNotes(profiles, used, absent === "last") : []),
  ];
  const dropped = given.standings.teams - standings.teams;
  if (dropped > 0)
    notes.push({
      text: `Dropped ${plural(dropped, "team")} that did not take part in every contest.`,
    });
  const missing = () =>
    findMissing(
      raw,
      used.map(({ entry }) => entry.name),
      teams.name,
    );
  return {
    standings,
    teamName: (team) => teams.name(kept[team]),
    notes,
    given: { teams: given.standings.teams, profiles: given.profiles, missing },
    similar,
  };
}

const isInTheWay = ({ fault, aside, skipped }: Table) => fault && !aside && !skipped;

function chooseContests(
  tables: readonly Table[],
  entries: readonly Entry[],
  options: Options,
): Entry[] {
  const faulty = tables.find(isInTheWay);
  try {
    select(entries, tables, options);
  } catch (error) {
    // The name that was not found may be in the file that could not be read.
    throw faulty?.fault ?? error;
  }
  // A faulty file does no harm where the user has named just the contests that they want.
  const unwanted = options.only?.every((name) =>
    entries.some((entry) => [entry.name, ...namesOfFile(entry.table.file)].includes(name)),
  );
  if (faulty?.fault && !unwanted) throw faulty.fault;
  checkTableNames(tables, options);
  const chosen = entries.filter(({ used }) => used);
  checkLimit(chosen.length, MAX_CONTESTS, "contests");
  return chosen;
}

/** Leaving out the table at fault, or at one stroke all that could not be read. */
function waysAround(tables: readonly Table[], { details }: InputError): Remedy[] {
  const own = details.place?.table;
  if (!own || tables.length < 2) return [];
  const all = tables.filter(isInTheWay).map(({ name }) => name);
  const together = all.length > 1 && all.length < tables.length && all.includes(own);
  return [
    { label: `Leave out ${own}`, change: { skip: [own] } },
    ...(together
      ? [
          {
            label: `Leave out all ${figure(all.length)} that cannot be read`,
            change: { skip: all },
          },
        ]
      : []),
  ];
}

export async function readStandings(
  job: LoadJob,
  inputs: readonly Input[],
  options: Options,
): Promise<Loaded> {
  if (inputs.length === 0) throw new InputError("The input is empty: there is no file to read.");
  const tables = await readTables(job, await unpack(inputs, meter(job, "Unpacking")), options);
  const entries = listEntries(tables);
  let used: Used[] = [];
  let assembled: Assembled | undefined;
  let notes: Note[] = [];
  let fault: InputError | undefined;

  try {
    const chosen = chooseContests(tables, entries, options);
    const inUse = tables.filter(
      (table) =>
        chosen.some((entry) => entry.table === table) ||
        (table.contests.length === 0 && !table.aside),
    );
    notes = [
      ...encodingNotes(inUse),
      ...inUse.flatMap((table) => table.notes),
      ...leftOutNotes(tables, entries),
    ];
    const results = chosen.map(resultsOf);
    const guesses = guessBetter(
      results.map((each, at) => ({ ...each, heading: chosen[at].contest.heading })),
    );
    used = chosen.map((entry, at) => ({
      entry,
      look: results[at].look,
      better: entry.better ?? guesses[at],
    }));
    assembled =
      (used.length > 0 && asScanned(used, options)) || assemble(job, used, results, options);
    // What would spoil the answer most comes first.
    notes = [
      ...assembled.notes,
      ...results.flatMap((each) => each.notes),
      ...notes,
      ...directionNotes(used),
    ];
    notes = [...new Map(notes.map((note) => [note.text, note])).values()];
    const required = chosen.flatMap((entry, contest) => (entry.required ? [contest] : []));
    return {
      standings: assembled.standings,
      teamName: assembled.teamName,
      contests: chosen.map(({ name }) => name),
      required,
      notes,
    };
  } catch (error) {
    fault = faultOf(error);
    throw offering(fault, ...waysAround(tables, fault));
  } finally {
    job.onReading?.({
      tables: describeTables(tables, fault && (fault.details.place ?? { table: "" })),
      contests: entries.map((entry) => {
        const at = used.findIndex((each) => each.entry === entry);
        const { name, table, required, leftOut } = entry;
        return {
          name,
          table: table.name,
          used: entry.used,
          required,
          leftOut,
          better: used[at]?.better,
          profile: assembled?.given.profiles[at],
        };
      }),
      teams: assembled?.given.teams ?? 0,
      missing: assembled?.given.missing() ?? NONE_MISSING,
      similar: assembled?.similar ?? [],
      notes,
    });
  }
}
