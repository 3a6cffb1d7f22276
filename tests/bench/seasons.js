// How often reading is right, doubted and wrong: node --import tsx tests/bench/seasons.js [FIRST LAST]
import { trial } from "../support/trial.js";

const [first = 400_001, last = 405_000] = process.argv.slice(2).map(Number);
const counts = {
  right: 0,
  "doubted, right as read": 0,
  "doubted, right after the remedy": 0,
  wrong: 0,
};
for (let seed = first; seed <= last; seed++) {
  const { verdict, rightAsRead, layout, said } = await trial(seed);
  if (verdict === "wrong") console.log(`seed ${seed}, ${layout}:`, said);
  counts[
    verdict === "doubted"
      ? `doubted, right ${rightAsRead ? "as read" : "after the remedy"}`
      : verdict
  ]++;
}
for (const [verdict, count] of Object.entries(counts))
  console.log(`${verdict}: ${count} (${((100 * count) / (last - first + 1)).toFixed(2)}%)`);
