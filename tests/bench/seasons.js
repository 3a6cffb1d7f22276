// How often reading is right, asks, and is wrong: node --import tsx tests/bench/seasons.js [FIRST LAST]
import { trial } from "../support/trial.js";

const [first = 500_001, last = 505_000] = process.argv.slice(2).map(Number);
const counts = { right: 0, "right winner": 0, asked: 0, wrong: 0 };
for (let seed = first; seed <= last; seed++) {
  const { verdict, layout, said } = await trial(seed);
  if (verdict === "wrong") console.log(`seed ${seed}, ${layout}:`, said);
  counts[verdict]++;
}
for (const [verdict, count] of Object.entries(counts))
  console.log(`${verdict}: ${count} (${((100 * count) / (last - first + 1)).toFixed(2)}%)`);
