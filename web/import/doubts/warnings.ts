// What looks wrong in the data itself, whichever way it is read.
import { range } from "../../base/arrays.ts";
import type { Note } from "../../base/errors.ts";
import type { Options } from "../../base/options.ts";
import { placesIn } from "../../base/standings.ts";
import { figure, list, plural, quote } from "../../base/words.ts";
import type { Column, Contest } from "../apply/contests.ts";
import type { Applied } from "../apply/standings.ts";
import type { Profile } from "../formats/scanner.ts";
import { hashText } from "../grid/strip.ts";
import { factsOf, restartOf } from "../guess/facts.ts";
import { holds, repeatsIn } from "../guess/recurrence.ts";
import type { Draft } from "../guess/tables.ts";
import { isRankHeading } from "../guess/words.ts";
import type { Entry } from "../recipe/entries.ts";

const NEARLY_ALL = 0.8;
const MOST_MERGES_LISTED = 8;

const doubt = (text: string, ...remedies: NonNullable<Note["remedies"]>): Note => ({
  text,
  doubt: true,
  remedies,
});
const leaveOut = (name: string) => ({
  label: `Leave out ${quote(name)}`,
  change: { skip: [name] },
});

/** In 3,anonymous,Ash;Elm;Yew, cut at semicolons, the winner ends up in the contest's name. */
function labelWarnings(table: string, contests: readonly Contest[]): Note[] {
  const some = contests.slice(0, 20);
  const swallowing = some.filter(({ name = "", roster }) => {
    const ending = /[,;|] ?([^,;|]+)$/.exec(name.slice(-200))?.[1];
    const hash = hashText(ending ?? "");
    const isUncut = name.split(",", 4).length > 3;
    return (
      ending && !holds(roster, hash) && (isUncut || some.some((other) => holds(other.roster, hash)))
    );
  });
  if (swallowing.length === 0) return [];
  const example = quote(swallowing[0].name?.slice(-40) ?? "");
  return [
    doubt(
      `${table}: the contests' names seem to end in a team's, as in ${example}, which is not counted. Put the same separator before it as between the teams.`,
    ),
  ];
}

export function tableWarnings(
  { table, frame, layout, contests }: Draft,
  { repeats }: Options,
): Note[] {
  if (!frame || !layout) return [];
  const { grid } = frame;
  const notes: Note[] = [];
  const { shorter } = frame.uneven();
  if (shorter.length > 0 && !layout.shape.startsWith("name")) {
    const rows = plural(shorter.length, "row is", "rows are");
    notes.push(
      doubt(
        `${table.name}: ${rows} shorter than the header, first at ${grid.where(shorter[0]).words}. The cells missing at the end count as absences.`,
      ),
    );
  }
  if (layout.shape === "long" && layout.contest.length > 0) {
    const { codes, hashes } = frame.column(layout.contest[0]).labels();
    const blank = hashes.includes(0) ? codes.indexOf(hashes.indexOf(0)) : -1;
    if (blank >= 0)
      notes.push({
        text: `${table.name}: where ${quote(frame.headings()[layout.contest[0]])} is blank, as at ${grid.where(frame.rows[blank]).words}, the contest above goes on.`,
      });
  }
  if (layout.shape === "name-rows") notes.push(...labelWarnings(table.name, contests));
  if (layout.shape !== "wide" || contests.length === 0) return notes;

  const taken = new Set([...layout.names, ...layout.results.flat()]);
  const texts = range(grid.width).filter(
    (column) => !taken.has(column) && factsOf(frame.column(column)).kind === "text",
  );
  if (texts.length > 0)
    notes.push({
      text: `${table.name}: left out ${list(texts.map((column) => frame.headings()[column]))}, as text and not results.`,
    });
  const [{ roster }] = contests;
  if (layout.names.length === 0)
    notes.push({
      text: `${table.name}: no column looks like names, so each row is a team, numbered from 1.`,
    });
  else if (!repeats && repeatsIn(roster).repeats > 0) {
    const { codes, text } = roster.labels();
    const met = new Set<number>();
    const repeated = [...new Set(codes.filter((code) => met.size === met.add(code).size))].filter(
      (code) => text(code),
    );
    const examples = list(repeated.slice(0, 3).map((code) => quote(text(code))));
    notes.push({
      text: `${table.name}: ${plural(repeated.length, "name is", "names are")} repeated on several rows, such as ${examples}. Each row counts as a team of its own.`,
      remedies: [{ label: "Count each team’s best result", change: { repeats: "best" } }],
    });
  }
  return notes;
}

function cellWarnings({ heading, strip }: Column, table: string): Note[] {
  const { values } = strip.numbers();
  const notes: Note[] = [];
  const restart = isRankHeading(heading) ? restartOf(values) : -1;
  if (restart >= 0)
    notes.push(
      doubt(
        `${table}: ${heading} restarts from 1 at ${strip.where(restart).words}. It may hold several rankings, which would be taken for one with ties.`,
      ),
    );
  return notes;
}

/** Contests whose teams are in no other, while most contests do share theirs. */
function lonelyWarnings(used: readonly Entry[], { standings, teams }: Applied): Note[] {
  if (!teams.byRoster || used.length < 3) return [];
  const presences = new Uint16Array(standings.teams);
  const all = range(used.length).map((contest) => placesIn(standings, contest));
  for (const places of all)
    for (let team = 0; team < places.length; team++) if (places[team] > 0) presences[team]++;
  const lonely = used.filter(
    (_, contest) =>
      all[contest].some(Boolean) &&
      !all[contest].some((place, team) => place > 0 && presences[team] > 1),
  );
  return 2 * lonely.length < used.length
    ? lonely.map(({ name }) =>
        doubt(`${quote(name)} shares no team with the other contests.`, leaveOut(name)),
      )
    : [];
}

export function contestWarnings(used: readonly Entry[], applied: Applied): Note[] {
  const cells = used.flatMap(({ contest, draft }) =>
    contest.results.flatMap((column) => cellWarnings(column, draft.table.name)),
  );
  return [...cells, ...lonelyWarnings(used, applied)];
}

export function tieWarnings(
  profiles: readonly Profile[],
  used: readonly Entry[],
  absentLast: boolean,
): Note[] {
  return profiles.flatMap(({ placed, largestTie }, contest) => {
    const { name } = used[contest];
    const tied = largestTie > 1 && largestTie >= NEARLY_ALL * placed;
    if (!tied && placed > 1) return [];
    const cause = tied
      ? `nearly all teams tie (${figure(largestTie)} of ${figure(placed)}${absentLast ? ", counting the absent" : ""})`
      : `${plural(placed, "team is", "teams are")} placed`;
    return [doubt(`In ${quote(name)} ${cause}, so it compares few pairs.`, leaveOut(name))];
  });
}

export function similarWarnings({ sure, all }: { sure: string[][]; all: string[][] }): Note[] {
  if (all.length === 0) return [];
  const example = all[0].slice(0, 2).map(quote).join(" and ");
  const change =
    sure.length > MOST_MERGES_LISTED && `${sure}` === `${all}`
      ? { mergeSimilar: true }
      : { merge: all };
  const label = all.length > 1 ? `Merge all ${figure(all.length)}` : "Merge them";
  return [
    doubt(
      `${plural(all.length, "team")} may be spelt in several ways, such as ${example}. These near matches are not merged.`,
      { label, change },
    ),
  ];
}
