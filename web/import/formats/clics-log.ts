// A CLICS contest's submissions and judgements, from an event feed or from a package's files.
import { fileError } from "../../base/errors.ts";
import { quote } from "../../base/words.ts";
import type { FinishedPart, Source } from "./format.ts";
import { type Run, replay, scoredByPoints, USUAL_PENALTY, type Verdict } from "./runs.ts";
import { type Fields, notFinal, numberOf, textOf } from "./scoreboard.ts";
import { entrantOf } from "./team-list.ts";

export const ENDPOINTS = [
  "contest",
  "state",
  "judgement-types",
  "groups",
  "teams",
  "submissions",
  "judgements",
] as const;

/** Each endpoint's objects by id, as they finally stand. */
export type Log = Record<(typeof ENDPOINTS)[number], Map<string | undefined, Fields>>;

export const emptyLog = () => Object.fromEntries(ENDPOINTS.map((each) => [each, new Map()])) as Log;

/** From "h:mm:ss.uuu", which may be negative. */
function secondsOf(time: unknown): number {
  const [, minus, hours, minutes, seconds] =
    /^(-?)(\d+):(\d+):([\d.]+)$/.exec(textOf(time) ?? "") ?? [];
  return (minus ? -1 : 1) * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds));
}

/** By submission: the type of its latest finished judgement that no rejudging has replaced. */
function judgedAs({ judgements }: Log): Map<string | undefined, string> {
  const types = new Map<string | undefined, string>();
  for (const { submission_id, judgement_type_id, current, valid } of judgements.values()) {
    const type = textOf(judgement_type_id);
    if (type && current !== false && valid !== false) types.set(textOf(submission_id), type);
  }
  return types;
}

function verdictOf(source: Source, log: Log, id?: string): Verdict {
  if (id === undefined || id === "JE") return "pending";
  const type = log["judgement-types"].get(id);
  if (type) return type.solved ? "accepted" : type.penalty ? "rejected" : "free";
  if (/^(AC|CE|WA|TLE|RTE|MLE|OLE|NO|PE)$/.test(id))
    return id === "AC" ? "accepted" : id === "CE" ? "free" : "rejected";
  throw fileError(source.name, `no judgement type says what the verdict ${quote(id)} means.`);
}

export function replayLog(source: Source, log: Log): FinishedPart {
  const [[contest = {}], [state]] = [log.contest.values(), log.state.values()];
  if (contest.scoreboard_type === "score") throw scoredByPoints(source, "its scoreboard.json");
  const isHidden = ({ hidden, group_ids: groups }: Fields) =>
    hidden === true ||
    (Array.isArray(groups) &&
      groups.length > 0 &&
      groups.every((id) => log.groups.get(textOf(id))?.hidden));
  const teams = [...log.teams].flatMap(([id = "", team]) =>
    isHidden(team) ? [] : [[id, entrantOf(team)] as const],
  );
  const types = judgedAs(log);
  const length = secondsOf(contest.duration) || Infinity;
  const runs = [...log.submissions].flatMap(([id, submission]): Run[] => {
    const [team, problem] = [textOf(submission.team_id), textOf(submission.problem_id)];
    const seconds = secondsOf(submission.contest_time);
    if (!problem || Number.isNaN(seconds))
      throw fileError(
        source.name,
        `submission ${quote(id ?? "")} lacks its problem_id or contest_time.`,
      );
    if (!team || seconds < 0 || seconds >= length) return [];
    return [{ team, problem, seconds, verdict: verdictOf(source, log, types.get(id)) }];
  });
  // Minutes up to the version of 2023, and a time since.
  const stated = [60 * numberOf(contest.penalty_time), secondsOf(contest.penalty_time)];
  return replay(
    source,
    log.teams.size > 0 ? new Map(teams) : undefined,
    runs,
    { penalty: stated.find(Number.isFinite) ?? USUAL_PENALTY },
    state && !state.ended ? [notFinal(source, "the contest is not over")] : [],
  );
}
