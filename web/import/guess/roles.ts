// Which tables, and which of their contests, are left out unless the user asks for them.
import { bestBy, groupBy, sumOf, tally } from "../../base/arrays.ts";
import { quote } from "../../base/words.ts";
import type { Entry } from "../recipe/entries.ts";
import { statedWays, titleOf } from "../recipe/table.ts";
import { columnEvidence, listEvidence } from "./columns.ts";
import type { Decisions } from "./decisions.ts";
import { type Evidence, reasonFor, scoreOf, WEIGHTS } from "./evidence.ts";
import { shareOf, spread } from "./facts.ts";
import { shareAmong } from "./recurrence.ts";
import { type Draft, mayHoldResults } from "./tables.ts";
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
      bare: true,
      did: (yes, subjects) =>
        !yes
          ? `${subjects} is in use`
          : draft.isLookup
            ? `Took names from ${subjects}: ${reason}`
            : `Left out ${subjects}: ${reason ?? "so the project says"}`,
      label: (yes, subjects) => `${yes ? "Leave out" : "Use"} ${subjects}`,
      change: (yes) => ({ [yes ? "skip" : "use"]: [table.name] }),
    },
    evidence,
  );
  return leftOut ? (reason ?? "so the project says") : undefined;
}

/** Gives the reason to each of a table's entries that is left out. */
export function guessContestRoles(
  { layout, contests, table }: Draft,
  entries: readonly Entry[],
  log: Decisions,
): void {
  const shape = contests.length > 0 ? layout?.shape : undefined;
  // A format that says which way its columns run has said that they are contests.
  if (statedWays(table)) return;
  const all =
    shape === "wide"
      ? columnEvidence(contests)
      : shape === "name-columns"
        ? listEvidence(contests)
        : [];
  for (const [at, evidence] of all.entries()) {
    const entry = entries[at];
    const isLikely = scoreOf(evidence) > WEIGHTS.usual[0];
    const leftOut = entry.isSettled
      ? isLikely
      : log.whether(
          {
            subjects: [quote(entry.name)],
            tables: [table],
            saved: entry.saved?.leftOut,
            did: (yes, subjects) =>
              yes ? `Left out ${subjects}` : `${subjects} is used as a contest`,
            label: (yes, subjects) =>
              yes ? `Leave out ${subjects}` : `Use ${subjects} as a contest`,
            change: (yes) => ({ [yes ? "skip" : "use"]: [entry.name] }),
          },
          evidence,
        );
    if (leftOut) entry.leftOut = reasonFor(evidence) ?? "so the project says";
  }
}
