// Which tables, and which of their contests, are left out unless the user asks for them.
import { bestBy, groupBy, sumOf, tally } from "../../base/arrays.ts";
import { quote } from "../../base/words.ts";
import type { Contest } from "../apply/contests.ts";
import type { Entry } from "../recipe/entries.ts";
import { statedWays, titleOf } from "../recipe/table.ts";
import { BOUND, type Unfit, unfitColumns } from "./columns.ts";
import type { Decisions } from "./decisions.ts";
import { type Evidence, reasonFor, scoreOf, WEIGHTS } from "./evidence.ts";
import { shareOf, spread } from "./facts.ts";
import { shareAmong } from "./recurrence.ts";
import { type Draft, type Guessing, mayHoldResults } from "./tables.ts";
import { isBareSummary, isTotalHeading } from "./words.ts";

const NO_RESULTS = "it holds no results";

function isUnlike({ layout, frame, table }: Draft, main: Draft): boolean {
  if (!frame || !main.frame) return false;
  const known = new Set(main.frame.headings());
  const headed = frame.hasHeader && main.frame.hasHeader;
  const [width, other] = [frame.grid.width, main.frame.grid.width];
  const similar =
    Math.abs(width - other) < other / 2 || (headed && frame.written(0) === main.frame.written(0));
  return (
    layout?.shape !== main.layout?.shape ||
    (layout?.results.length === 0) !== (main.layout?.results.length === 0) ||
    (table.file === main.table.file &&
      !similar &&
      shareOf(frame.headings(), (heading) => known.has(heading)) < 0.5)
  );
}

/** The evidence that a table is not to be used, by draft. */
export function tableEvidence(drafts: readonly Draft[]): Map<Draft, Evidence> {
  const present = drafts.filter(
    ({ table, contests }) => mayHoldResults(table) && contests.length > 0,
  );
  const isSummary = ({ table }: Draft) =>
    isBareSummary(titleOf(table)) && isTotalHeading(titleOf(table));
  const alike = [...groupBy(present, (draft) => draft.evidence ?? draft).values()];
  const results = (draft: Draft) =>
    sumOf(draft.contests, ({ roster, results }) => roster.count * (results.length > 0 ? 1 : 0.2));
  const main = bestBy(alike, (group) => sumOf(group, results)) ?? [];
  const rostersOf = (own: readonly Draft[]) => [
    ...new Set(
      spread(own.length, 8).flatMap((at) =>
        own[at].contests.slice(0, 8).map(({ roster }) => roster),
      ),
    ),
  ];
  const [known, rounds] = [rostersOf(main), tally(present, (draft) => !isSummary(draft))];
  const [inMain, several] = [new Set(main), drafts.length > 1];
  return new Map(
    drafts.map((draft): [Draft, Evidence] => {
      const { table, contests } = draft;
      const unlike =
        contests.length > 0 && main.length > 0 && !inMain.has(draft) && isUnlike(draft, main[0]);
      const onPage = /html|markdown/.test(table.format) && table.file === main[0]?.table.file;
      const sharesNoTeam = () =>
        rostersOf([draft]).every((roster) => shareAmong(roster, known) === 0);
      // Results in a file of their own may only spell their teams differently.
      const spellsAlike = table.file === main[0]?.table.file || draft.layout?.results.length === 0;
      const unrelated = spellsAlike && (unlike || (onPage && !inMain.has(draft))) && sharesNoTeam();
      return [
        draft,
        {
          notResults: table.part?.leftOut !== undefined || (several && !mayHoldResults(table)),
          isLookup: draft.isLookup,
          summaryName: rounds >= 3 && isSummary(draft),
          sharesNoTeam: unrelated && !onPage,
          unlikeOthers: unrelated,
          unlikeOnPage: onPage && (unlike || unrelated),
        },
      ];
    }),
  );
}

/** Why a table is left out, if it is. `asked` is set if the user has settled that. */
export function guessTableRole(
  draft: Draft,
  evidence: Evidence,
  asked: boolean,
  log: Decisions,
): string | undefined {
  const { table } = draft;
  const reason = evidence.notResults ? (table.part?.leftOut ?? NO_RESULTS) : reasonFor(evidence);
  if (asked) return scoreOf(evidence) > WEIGHTS.usual[0] ? reason : undefined;
  const leftOut = log.whether(
    {
      subjects: [table.name],
      saved: table.saved && table.saved.role !== "results",
      did: (yes, subjects) =>
        !yes
          ? `${subjects} is in use`
          : draft.isLookup
            ? `Took names from ${subjects}`
            : `Left out ${subjects}${evidence.notResults ? `: ${reason}` : ""}`,
      ask: (subjects) => `Does ${subjects} belong with the other results?`,
      values: () => draft.frame?.grid.cells(0, 6) ?? [],
      label: (yes) => (yes ? "Leave it out" : "Use it"),
      change: (yes) => ({ [yes ? "skip" : "use"]: [table.name] }),
    },
    evidence,
  );
  return leftOut ? (reason ?? "so the project says") : undefined;
}

/** A few lists of names that share none with any other are remarks. */
function unfitLists(contests: readonly Contest[]): (Unfit | undefined)[] {
  const rosters = contests.map(({ roster }) => roster);
  const alone = rosters.map((roster) => rosters.length <= 50 && shareAmong(roster, rosters) === 0);
  const few = 2 * tally(alone, Boolean) < rosters.length;
  return alone.map((is) =>
    is && few ? { reason: "it shares no team with the others" } : undefined,
  );
}

/** Leaves out a table's entries that are no contests, and marks those that may be none. */
export function guessContestRoles(
  draft: Draft,
  entries: readonly Entry[],
  { log, options }: Guessing,
): void {
  const { layout, contests, table } = draft;
  // A format that says which way its columns run has said that they are contests.
  if (statedWays(table) || contests.length === 0) return;
  const all =
    layout?.shape === "wide"
      ? unfitColumns(contests)
      : layout?.shape === "name-columns"
        ? unfitLists(contests)
        : [];
  draft.summaries = all.flatMap((unfit, at) => (unfit?.isSummary ? contests[at].results[0] : []));
  for (const [at, unfit] of all.entries()) {
    const entry = entries[at];
    // A project of format version 1 has no recipe, and its release knew no bounds.
    if (!unfit || (options.readAs === 1 && unfit.reason === BOUND)) continue;
    if (unfit.isOpen) entry.suspect = unfit.reason;
    if (unfit.isOpen || entry.saved?.leftOut === false) continue;
    entry.leftOut = unfit.reason;
    if (!entry.isSettled) log.note("Left out", quote(entry.name), unfit.reason, table);
  }
}
