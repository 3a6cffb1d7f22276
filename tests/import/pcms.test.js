import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs, refused } from "../support/analyse.js";
import { files, finishers, ROUNDS, UNEVEN } from "../support/league.js";
import { doubtsOf, partsOf, ranksOf } from "../support/source.js";

const IDLE = '<session party="Idle" solved="0" penalty="0"><problem attempts="0"/></session>';
const contest = (rows, at) =>
  `<contest name="${ROUNDS[at]}" status="over">${rows
    .map(
      ([place, name]) =>
        `<session party="${name}" solved="${9 - (place >> 1)}" penalty="${place}" score="0"/>`,
    )
    .reverse()
    .join("")}${IDLE}</contest>`;
const standings = (inner) => `\n<standings>${inner}</standings>`;

test("solved, then penalty; a team without a run is absent", async () => {
  const { teams } = await readsAs(
    files((...own) => standings(contest(...own)), UNEVEN, "xml"),
    UNEVEN,
  );
  assert.equal(teams, 7);
});

test("several contests in one file", async () => {
  const { contests } = await readsAs(standings(finishers(UNEVEN).map(contest).join("")), UNEVEN);
  assert.deepEqual(contests, ROUNDS);
});

test("a contest of points, frozen", async () => {
  const sessions = [40, 250, 40].map(
    (score, at) => `<session party="t${at}" solved="0" penalty="${at}" score="${score}"/>`,
  );
  const [part] = await partsOf("pcms", {
    day: standings(`<contest frozen="yes">${sessions.join("")}</contest>`),
  });
  assert.deepEqual(ranksOf(part), { t0: 2, t1: 1, t2: 2 });
  assert.match(doubtsOf(part), /frozen/);
});

test("faults", async () => {
  await refused(
    standings('<contest><session party="a"/></contest>'),
    /“a” lacks its party or its totals/,
  );
  await refused(standings("<team/>"), /XML that opens with “standings”/);
});
