import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { noted, readsAs, refused } from "../support/analyse.js";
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
      files((rows, at) => board(rows, 0, at === 1 ? frozen : {}), UNEVEN, "json"),
      UNEVEN,
    );
    noted(result, /matched by id/);
    noted(result, /Summer\.json: the scoreboard is frozen/);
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
