import { quote } from "../../base/words.ts";
import type { Part, Source } from "./format.ts";
import { NOT_OVER, notFinal, ranksBy, scoreboard } from "./scoreboard.ts";
import { type Attributes, decodeXml, readXml } from "./xml.ts";

interface Session {
  stated: Attributes;
  /** Undefined if the file has totals only. */
  tried?: boolean;
}

interface Contest {
  stated: Attributes;
  sessions: Session[];
  pending?: boolean;
}

function partOf(source: Source, { stated, sessions, pending }: Contest): Part {
  const present = sessions.filter(({ tried }) => tried !== false).map((each) => each.stated);
  // An ICPC contest has score="0" throughout, or no score.
  const byPoints = present.some(({ score }) => Number(score) > 0);
  const keys = present.map(({ party, score, solved, penalty }) => {
    const own = byPoints ? [-Number(score)] : [-Number(solved), Number(penalty)];
    if (party && !own.some(Number.isNaN)) return own;
    const which = party ? `the session of ${quote(decodeXml(party))}` : "a session";
    throw source.fault(`${which} lacks its party or its totals.`);
  });
  const ranks = ranksBy(keys);
  const early = [
    stated.frozen === "yes" && "the standings are frozen",
    (stated.status ?? "over") !== "over" && NOT_OVER,
    pending && "it has pending runs",
  ].find(Boolean);
  const rows = present.map(({ party }, at) => ({ name: decodeXml(party), rank: ranks[at] }));
  const title = decodeXml(stated.name) || undefined;
  return { ...scoreboard(source, rows, early ? [notFinal(source, early)] : []), title };
}

export function read(source: Source): Part[] | undefined {
  const contests: Contest[] = [];
  readXml(source, {
    open(tag, attributes) {
      const stated = attributes();
      const contest = contests.at(-1);
      const session = contest?.sessions.at(-1);
      if (tag === "contest") contests.push({ stated, sessions: [] });
      if (tag === "session") contest?.sessions.push({ stated });
      if (!contest || !session) return;
      if (tag === "problem") session.tried ||= Number(stated.attempts ?? 1) > 0;
      if (tag === "run") session.tried = true;
      if (tag === "run" && stated.accepted === "undefined") contest.pending = true;
    },
  });
  return contests.length > 0 ? contests.map((contest) => partOf(source, contest)) : undefined;
}
