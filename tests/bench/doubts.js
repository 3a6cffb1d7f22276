// Prints the table of docs/insight.md: how often the doubts about contests are raised, rightly and not.
// Usage: node --import tsx tests/bench/doubts.js [TABLES]
import { range, tally } from "../../web/base/arrays.ts";
import { percent } from "../../web/base/words.ts";
import { flawsOf } from "../report/flaws.js";
import { leaderboard } from "../support/leaderboards.js";

const TABLES = Number(process.argv[2] ?? 2000);
const TEAMS = [20, 40, 100];
const LINKS = { strong: [0.75, 0.95], mixed: [0.5, 0.95], weak: [0.4, 0.7] };

const lastHas = (flaw) => (found, places) =>
  found.some((each) => each.contest === places.length - 1 && each.flaw === flaw);
const anyFlaw = (found) => found.length > 0;

function row(label, links, extra, counts) {
  const rates = TEAMS.map((teams) => {
    const hits = tally(range(TABLES), (seed) => {
      const places = leaderboard({ teams, links, extra, seed });
      return counts(flawsOf(places), places);
    });
    return percent(hits / TABLES);
  });
  console.log(`| ${[label, ...rates].join(" | ")} |`);
}

console.log(`| teams | ${TEAMS.join(" | ")} |\n|${" --- |".repeat(TEAMS.length + 1)}`);
for (const [name, links] of Object.entries(LINKS))
  row(`noise caught, ${name} links`, links, "noise", lastHas("noise"));
row("ceiling caught, mixed links", LINKS.mixed, "ceiling", lastHas("ties"));
for (const [name, links] of Object.entries(LINKS))
  row(`sound table flagged, ${name} links`, links, undefined, anyFlaw);
row("unrelated contests flagged", [0, 0], undefined, anyFlaw);
