// Made-up logs of runs, and the ICPC's rules written out literally.
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import { ROUNDS, TEAMS } from "./league.js";

/** In order of time. A team is an index of TEAMS. Few distinct minutes make ties common. */
export function randomRuns(seed, count = 40, verdicts = ["accepted", "rejected", "free"]) {
  const random = seeded(seed, count);
  return range(count)
    .map(() => ({
      team: random.below(TEAMS.length),
      problem: random.below(4),
      seconds: 600 * random.below(5) + random.below(120),
      verdict: verdicts[random.below(verdicts.length)],
    }))
    .sort((a, b) => a.seconds - b.seconds);
}

export function literalTotal(runs, team, penaltyMinutes = 20) {
  const total = { solved: 0, penalty: 0, last: 0 };
  for (const problem of new Set(runs.map((run) => run.problem))) {
    const own = runs.filter((run) => run.team === team && run.problem === problem);
    const first = own.findIndex(({ verdict }) => verdict === "accepted");
    if (first < 0) continue;
    const minute = Math.floor(own[first].seconds / 60);
    const rejected = own.slice(0, first).filter(({ verdict }) => verdict === "rejected");
    total.solved++;
    total.penalty += minute + penaltyMinutes * rejected.length;
    total.last = Math.max(total.last, minute);
  }
  return total;
}

/** By team: one more than the number of teams ahead of it, or 0 without a run. */
export function literalPlaces(runs, penaltyMinutes, totalsTie = false) {
  const entered = [...new Set(runs.map(({ team }) => team))];
  const isAhead = (a, b) =>
    a.solved > b.solved ||
    (a.solved === b.solved &&
      (a.penalty < b.penalty || (a.penalty === b.penalty && !totalsTie && a.last < b.last)));
  const totalOf = (team) => literalTotal(runs, team, penaltyMinutes);
  return TEAMS.map((_, team) =>
    entered.includes(team)
      ? 1 + entered.filter((other) => isAhead(totalOf(other), totalOf(team))).length
      : 0,
  );
}

/** The same by name, without the absent. */
export const literalRanks = (runs, ...rules) =>
  Object.fromEntries(
    literalPlaces(runs, ...rules).flatMap((place, team) => (place ? [[TEAMS[team], place]] : [])),
  );

export const LOGS = ROUNDS.map((_, round) => randomRuns(round + 1, 24));
export const LOG_PLACES = LOGS.map((runs) => literalPlaces(runs));

export function ejudgeLog(runs, names = TEAMS) {
  const status = { accepted: "OK", rejected: "WA", free: "CE", pending: "PD" };
  const users = names.map((name, team) => `<user id="${team + 1}" name="${name}"/>`);
  const run = ({ team, problem, seconds, verdict }, at) =>
    `<run run_id="${at}" time="${seconds}" status="${status[verdict] ?? verdict}" user_id="${team + 1}" prob_id="${problem + 1}"/>`;
  return `<?xml version="1.0" encoding="utf-8" ?>\n<runlog duration="18000"><users>${users.join("")}</users>\n<runs>${runs.map(run).join("\n")}</runs></runlog>`;
}

export const xcpcioRuns = (runs, words = {}, perSecond = 1) =>
  JSON.stringify(
    runs.map(({ team, problem, seconds, verdict }) => ({
      team_id: `t${team}`,
      problem_id: problem,
      timestamp: seconds * perSecond,
      status:
        { accepted: "ACCEPTED", rejected: "WRONG_ANSWER", free: "COMPILATION_ERROR", ...words }[
          verdict
        ] ?? verdict,
    })),
  );

/** CLICS objects by endpoint. */
export function clicsObjects(runs) {
  const type = { accepted: "AC", rejected: "WA", free: "CE" };
  return {
    contest: [{ id: "c", duration: "5:00:00", penalty_time: 20 }],
    "judgement-types": Object.values(type).map((id) => ({
      id,
      solved: id === "AC",
      penalty: id === "WA",
    })),
    teams: TEAMS.map((name, team) => ({ id: `t${team}`, name })),
    submissions: runs.map(({ team, problem, seconds }, at) => ({
      id: `s${at}`,
      team_id: `t${team}`,
      problem_id: `p${problem}`,
      contest_time: new Date(1000 * seconds).toISOString().slice(12, 23),
    })),
    judgements: runs.map(({ verdict }, at) => ({
      id: `j${at}`,
      submission_id: `s${at}`,
      judgement_type_id: type[verdict],
    })),
  };
}

export const eventsOf = (runs) =>
  Object.entries(clicsObjects(runs)).flatMap(([type, all]) =>
    all.map((data) => ({ type, id: data.id, data })),
  );

export const jsonLines = (records) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");
