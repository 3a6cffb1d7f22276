import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { analyse, analysisOf, noted, readsAs, refused } from "../support/analyse.js";
import { files, finishers, ROUNDS, TEAMS, UNEVEN } from "../support/league.js";

describe("CLICS", () => {
  const board = (rows, shift = 0, state = {}) =>
    JSON.stringify({
      state,
      rows: rows.map(([rank, , team]) => ({
        rank,
        team_id: `t${(team + shift) % 7}`,
        score: { total_time: "1:00:00" },
      })),
    });

  test("ranks with ties, matched by id with a note, and a frozen board", async () => {
    const frozen = { frozen: "2026-01-01T10:00:00Z", thawed: null };
    const result = await readsAs(
      files(
        (rows, at) => board(rows, 0, [{}, frozen, { started: "2026-01-01", ended: null }][at]),
        UNEVEN,
        "json",
      ),
      UNEVEN,
    );
    noted(result, /matched by id/);
    noted(result, /Summer\.json: the scoreboard is frozen/);
    noted(result, /Autumn\.json: the contest is not over/);
  });

  test("each contest's own list of teams names its ids", async () => {
    const teams = (shift) =>
      JSON.stringify(TEAMS.map((name, team) => ({ id: `t${(team + shift) % 7}`, name })));
    for (const path of [
      (at, file) => `day${at}/${file}.json`,
      (at, file) => `day${at}-${file}.json`,
    ]) {
      const given = finishers(UNEVEN).flatMap((rows, at) => [
        [path(at, "scoreboard"), board(rows, at)],
        [path(at, "teams"), teams(at)],
      ]);
      const { notes, contests } = await readsAs(Object.fromEntries(given), UNEVEN);
      assert.doesNotMatch(notes.join(), /by id/);
      assert.match(contests[2], /^day2/);
    }
  });

  test("faults", async () => {
    await refused(
      '{"rows":[{"team_id":"a","rank":1},{"team_id":"b"}]}',
      /row 2 of the scoreboard has no rank/,
    );
    await refused(
      '{"rows":[{"team_id":"a","rank":1},{"team_id":"a","rank":2}]}',
      /row 2: “a” is listed twice.*row 1/,
    );
    await refused('{"rows":\n[{"team_id":', /JSON is damaged/);
    await refused('{"hello":1}', /no scoreboard that Supercup knows/);
  });
});

describe("DOMjudge results.tsv", () => {
  const results = (rows) =>
    `results\t1\n${rows.map(([rank, , team]) => `${900 + team}\t${rank === 6 && rows.at(-1)[0] === 6 ? "" : rank}\tRanked\t5\t100\t90\t`).join("\n")}`;

  test("a blank rank ties for last", async () =>
    noted(
      await readsAs(files(results, UNEVEN, "tsv"), UNEVEN),
      /2 teams took part without a rank/,
    ));

  test("a bad rank names its line", () =>
    refused("results\t1\n7\tfirst\tGold\n", /line 2: “first” is not a rank/));
});

describe("Codeforces", () => {
  const row = (rank, handle, participantType = "CONTESTANT", teamName) => ({
    rank,
    party: { participantType, teamName, members: [{ handle }] },
  });
  const standings = (rows, name) =>
    JSON.stringify({ status: "OK", result: { contest: { name }, rows } });

  test("practice rows and second attempts are no results", async () => {
    const write = (rows, at) =>
      standings(
        [
          row(1, "h1", "VIRTUAL"),
          ...rows.map(([rank, , team]) => row(rank, `h${team}`)),
          row(0, "h0", "PRACTICE"),
          row(0, "h9", "PRACTICE"),
        ],
        `CF ${ROUNDS[at]}`,
      );
    const { contests, teams } = await readsAs(files(write, UNEVEN, "json"), UNEVEN);
    assert.deepEqual([contests[0], teams], ["CF Spring", 7]);
  });

  test("teams go by their names, whoever plays", () =>
    readsAs(
      files(
        (rows, at) =>
          standings(
            rows.map(([rank, name, team]) => row(rank, `h${team}-${at}`, "CONTESTANT", name)),
          ),
        UNEVEN,
        "json",
      ),
      UNEVEN,
    ));

  test("an error from the server is passed on", () =>
    refused('{"status":"FAILED","comment":"Contest not found"}', /Contest not found/));
});

describe("a contest's folder", () => {
  /** Ids change from day to day. */
  const idOf = (team, at) => String((team + at) % 7);
  const teams = (at, more) =>
    TEAMS.map((name, team) => ({
      id: idOf(team, at),
      icpc_id: `90${idOf(team, at)}`,
      name,
      ...more?.(team),
    }));
  const board = (rows, at) =>
    JSON.stringify({ rows: rows.map(([rank, , team]) => ({ rank, team_id: idOf(team, at) })) });
  const results = (rows, at, prefix = "90") =>
    `results\t1\n${rows.map(([rank, , team]) => `${prefix}${idOf(team, at)}\t${rank}\n`).join("")}`;
  const folders = (write) =>
    Object.fromEntries(
      finishers(UNEVEN).flatMap((rows, at) =>
        Object.entries(write(rows, at)).map(([name, text]) => [`day${at}/${name}`, text]),
      ),
    );

  test("organizations and groups are not teams, and two formats are one contest", async () => {
    const others = JSON.stringify(TEAMS.map((_, id) => ({ id, name: `School ${id}` })));
    const given = folders((rows, at) => ({
      "groups.json": others,
      "groups.tsv": "groups\t1\n1\tStudents\n",
      "organizations.json": others,
      "results.tsv": results(rows, at),
      "scoreboard.json": board(rows, at),
      "teams.json": JSON.stringify(teams(at)),
    }));
    noted(await readsAs(given, UNEVEN), /results\.tsv.*another format/);
    await readsAs(given, UNEVEN, { skip: ["scoreboard.json"] });
  });

  test("results.tsv has either id, and teams.tsv gives names", () =>
    readsAs(
      folders((rows, at) => ({
        "results.tsv": results(rows, at, at % 2 ? "" : "90"),
        "teams.tsv": `teams\t1\n${teams(at)
          .map(({ id, icpc_id, name }) => `${id}\t${icpc_id}\t1\t${name}\tSchool\n`)
          .join("")}`,
      })),
      UNEVEN,
    ));

  test("namesakes are told apart, also on a day that one of them misses", async () => {
    const shown = (team) =>
      [3, 6].includes(team) && { display_name: "North", organization_id: "north" };
    const given = folders((rows, at) => ({
      "scoreboard.json": board(rows, at),
      "teams.json": JSON.stringify(teams(at, shown)),
    }));
    await readsAs(given, UNEVEN);
    assert.equal((await analysisOf(given)).teamName(3), "North (Unit 4)");
  });
});

describe("Codeforces's identities", () => {
  const standings = (parties, contest) => (rows, at) =>
    JSON.stringify({
      result: {
        contest,
        rows: rows.map(([rank, name, team]) => ({ rank, party: parties(name, team, at) })),
      },
    });

  test("a teamId outlasts a new name and new members, and parts namesakes", () => {
    const party = (name, team, at) => ({
      teamId: team + 1,
      teamName: team > 2 ? "Same" : `${name} ${at}`,
      members: [{ handle: `h${at}` }],
    });
    return readsAs(files(standings(party), UNEVEN, "json"), UNEVEN);
  });

  test("a ghost is not the team whose name it has", () => {
    const party = (name, team) =>
      team === 2 ? { teamName: TEAMS[1] } : { teamName: name, teamId: team + 1 };
    return readsAs(files(standings(party), UNEVEN, "json"), UNEVEN);
  });

  test("ghosts of one name all stay, with a doubt, and so does a frozen board", async () => {
    const party = (name, team) => ({
      ghost: true,
      members: [],
      teamName: team === 2 ? TEAMS[1] : name,
    });
    const { teams, notes } = await analyse(
      files(standings(party, { frozen: true }), UNEVEN, "json"),
    );
    assert.equal(teams, 7);
    noted({ notes }, /several teams are called “Blue Jays”/);
    noted({ notes }, /standings are frozen/);
  });
});
