// results.tsv, as DOMjudge and other ICPC systems write it: a line "results", then each team's id,
// rank, award and more.
import { fileError } from "../../base/errors.ts";
import { checkLimit, MAX_TEAMS } from "../../base/limits.ts";
import { plural, quote } from "../../base/words.ts";
import { type Format, LAST } from "../format.ts";
import { countFilledLines, lines } from "../text.ts";
import { nameTeams } from "./clics.ts";
import { type Ranked, rankOf, scoreboard } from "./scoreboard.ts";

/** A spreadsheet may have saved it with another separator. */
const OPENING = /^ *"?results"?([\t,;])"?1"?[\t,; ]*$/im;

export const domjudge: Format = {
  id: "domjudge",
  name: "DOMjudge results.tsv",
  read(source) {
    const opening = OPENING.exec(source.text().slice(0, 500));
    if (!opening) return undefined;
    checkLimit(
      countFilledLines(source.text().slice(opening.index)) - 1,
      MAX_TEAMS,
      "teams",
      source.name,
    );
    const rows: Ranked[] = [];
    for (const [line, at, offset] of lines(source.text())) {
      if (offset <= opening.index || !/[^\s,;]/.test(line)) continue;
      const [team, written] = line
        .split(opening[1], 2)
        .map((cell) => cell.replaceAll('"', "").trim());
      if (!team || written === undefined)
        throw fileError(source.name, "a team's id and rank should stand here.", at);
      const rank = written === "" ? LAST : rankOf(written);
      if (rank === undefined) throw fileError(source.name, `${quote(written)} is not a rank.`, at);
      rows.push({ team, rank, at });
    }
    const notes = nameTeams(source, rows, "icpc_id");
    const unranked = rows.filter(({ rank }) => rank === LAST).length;
    if (unranked > 0)
      notes.push({
        text: `${source.name}: ${plural(unranked, "team")} took part without a rank, and tie for last.`,
      });
    return [{ contests: [scoreboard(source.name, rows, "line")], notes }];
  },
};
