// Seeded seasons in every layout, read with no settings. tests/bench/seasons.js tries many more.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trial } from "../support/trial.js";

const SEASONS = 250;

test("each is read rightly, or has a doubt whose remedy does that", async () => {
  const trials = [];
  for (let seed = 1; seed <= SEASONS; seed++) trials.push(await trial(seed));
  const those = (wanted) => trials.filter(({ verdict }) => verdict === wanted);
  assert.deepEqual(those("wrong"), []);
  assert.ok(those("doubted").length < 0.02 * SEASONS, JSON.stringify(those("doubted")));
});
