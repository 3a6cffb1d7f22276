import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../web/base/arrays.ts";
import { scoreRuns } from "../../web/import/formats/runs.ts";
import {
  ejudgeLog,
  eventsOf,
  jsonLines,
  literalRanks,
  literalTotal,
  randomRuns,
} from "../support/runs.js";
import { partsOf, ranksOf } from "../support/source.js";

test("totals and ranks are those of the literal rules", async () => {
  for (const seed of range(300)) {
    const runs = randomRuns(seed, 1 + (seed % 60), ["accepted", "rejected", "free", "pending"]);
    for (const [team, { solved, penalty, last }] of scoreRuns(runs, { penalty: 7 }))
      assert.deepEqual(
        { solved, penalty: penalty / 60, last: last / 60 },
        literalTotal(runs, team, 7),
      );
    const [part] = await partsOf("ejudge", { log: ejudgeLog(runs) });
    assert.deepEqual(ranksOf(part), literalRanks(runs, 20, true));
    const [board] = await partsOf("event-feed", { feed: jsonLines(eventsOf(runs)) });
    assert.deepEqual(ranksOf(board), literalRanks(runs));
  }
});

const run = (problem, seconds, verdict) => ({ team: "a", problem, seconds, verdict });

test("runs count in order of time, and a pending one matters only before the accept", () => {
  const runs = [run("A", 900, "rejected"), run("A", 700, "pending"), run("A", 659, "accepted")];
  runs.push(run("A", 5, "rejected"), run("B", 1, "pending"));
  assert.deepEqual(scoreRuns(runs, { penalty: 20 }).get("a"), {
    solved: 1,
    penalty: 1800,
    last: 600,
    pending: 1,
  });
});

test("seconds are rounded in each accept, in the total, or not at all", () => {
  const runs = [run("A", 110, "accepted"), run("B", 135, "accepted")];
  const penaltyBy = (rounding) => scoreRuns(runs, { penalty: 0, rounding }).get("a").penalty;
  assert.deepEqual(
    ["down", "up", "nearest", "total", "never"].map(penaltyBy),
    [180, 300, 240, 240, 245],
  );
});
