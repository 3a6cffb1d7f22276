// Seeded seasons in every layout, read with no settings. tests/bench/seasons.js tries many more.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trial } from "../support/trial.js";

const SEASONS = 250;

test("each is read rightly, or is asked a question whose answer does that", async () => {
  const trials = [];
  for (let seed = 1; seed <= SEASONS; seed++) trials.push(await trial(seed));
  const those = (wanted) => trials.filter(({ verdict }) => verdict === wanted);
  assert.deepEqual(those("wrong"), []);
  // Some have a team called Average, or retirements among scores that run no known way.
  assert.ok(those("asked").length < 0.15 * SEASONS, JSON.stringify(those("asked")));
});
