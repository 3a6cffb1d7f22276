// The answer of Codeforces's contest.standings.

import { isRecord } from "../../base/checks.ts";
import { fileError } from "../../base/errors.ts";
import { plural, quote } from "../../base/words.ts";
import type { Format } from "../format.ts";
import { type Ranked, rankOf, scoreboard, tellApart, textOf } from "./scoreboard.ts";

/** Where one party has several rows, the earliest of these kinds counts. */
const KINDS = ["CONTESTANT", "OUT_OF_COMPETITION", "VIRTUAL"];
const NO_RESULT = ["PRACTICE", "MANAGER"];

export const codeforces: Format = {
  id: "codeforces",
  name: "Codeforces JSON",
  read({ name, json }) {
    const answer = json();
    if (!isRecord(answer)) return undefined;
    if (answer.status === "FAILED")
      throw fileError(
        name,
        `Codeforces sent an error in place of standings: ${quote(textOf(answer.comment) ?? "")}.`,
      );
    const result = isRecord(answer.result) ? answer.result : answer;
    const all: unknown[] = Array.isArray(result.rows) ? result.rows : [];
    if (!all.some((row) => isRecord(row) && "party" in row)) return undefined;

    const entries = all.flatMap((row, index) => {
      const party = isRecord(row) && isRecord(row.party) ? row.party : {};
      const type = (textOf(party.participantType) ?? KINDS[0]).trim().toUpperCase();
      if (NO_RESULT.includes(type)) return [];
      const kind = KINDS.indexOf(type);
      if (kind < 0)
        throw fileError(
          name,
          `row ${index + 1} of the standings has the unknown participantType ${quote(type)}.`,
        );
      const members: unknown[] = Array.isArray(party.members) ? party.members : [];
      const handles = members
        .flatMap((member) => (isRecord(member) && textOf(member.handle)) || [])
        .sort()
        .join(", ");
      const [team, rank] = [
        textOf(party.teamName) ?? handles,
        isRecord(row) ? rankOf(row.rank) : undefined,
      ];
      if (!team)
        throw fileError(name, `row ${index + 1} of the standings has no team name and no handle.`);
      if (rank === undefined && kind === 0)
        throw fileError(name, `row ${index + 1} of the standings has no rank of 1 or more.`);
      return rank === undefined ? [] : [{ name: team, detail: handles, rank, kind, at: index + 1 }];
    });
    entries.sort((a, b) => a.kind - b.kind);
    const rows = new Map<string, Ranked>();
    for (const [at, team] of tellApart(entries).entries()) {
      if (!rows.has(team)) rows.set(team, { team, rank: entries[at].rank, at: entries[at].at });
    }

    const passed = all.length - rows.size;
    const notes =
      passed > 0
        ? [
            {
              text: `${name}: passed over ${plural(passed, "row")} of practice or of a second attempt.`,
            },
          ]
        : [];
    const title = isRecord(result.contest) ? textOf(result.contest.name) : undefined;
    return [{ contests: [scoreboard(name, [...rows.values()], "row", title)], notes }];
  },
};
