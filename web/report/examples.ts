// The inputs that the page offers. Apart from the problem's own sample, all are made up.

import { range, sumOf } from "../base/arrays.ts";
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import { seeded } from "../base/random.ts";

const file = (name: string, lines: string[]): Input => ({
  name,
  bytes: new TextEncoder().encode(`${lines.join("\n")}\n`),
});

export function sample(): Input[] {
  const orders = [
    "1234567",
    "1245376",
    "1325764",
    "1234576",
    "1234567",
    "2134567",
    "7123456",
    "5413672",
    "1245367",
  ];
  return [file("sample.txt", ["7", ...orders.map((order) => [...order].join(" "))])];
}

export function randomContests(teams = 65_536, contests = 9, seed = 1): Input[] {
  const random = seeded(seed);
  const orders = range(contests).map(() =>
    random.shuffle(range(teams).map((team) => team + 1)).join(" "),
  );
  return [file(`random-${contests}x${teams}.txt`, [String(teams), ...orders])];
}

/** A file for each day. Two teams miss a day, a guest comes once, and one name is misspelt. */
export function camp(): Input[] {
  const teams =
    "Null Pointers,Greedy Geese,Off by One,Segment Trees,Lazy Llamas,Bit Flippers,Convex Gulls,Max Flow,Heap of Trouble,Mod Squad,Two Pointers,Dijkstra's Ducks,Wrong Answer,Stack Smashers".split(
      ",",
    );
  const random = seeded(7);
  return range(6).map((day) => {
    const present = teams.filter(
      (_, team) => !(day === 1 && team === 9) && !(day === 4 && team === 5),
    );
    const results = [...present, ...(day === 2 ? ["Visiting Voles"] : [])]
      .map((name, team) => ({
        name: day === 3 ? name.replace("Convex Gulls", "Convex-Gulls") : name,
        solved: Math.max(1, 9 - Math.floor(team / 2.5) + random.below(5) - 2),
        penalty: 200 + random.below(900),
      }))
      .sort((a, b) => b.solved - a.solved || a.penalty - b.penalty);
    const rows = results.map(({ name, solved, penalty }, at) =>
      [at + 1, name, solved, penalty].join(),
    );
    return file(`made-up camp/day${day + 1}.csv`, ["Rank,Team,Solved,Penalty", ...rows]);
  });
}

/** Each with its group, what a run of it costs, and the most that luck adds to a score. */
const BENCHMARKS = [
  ["Reading", "language", 20, 34],
  ["Translation", "language", 45, 8],
  ["Word errors", "language", 30, 22],
  ["Arithmetic", "maths", 10, 40],
  ["Geometry", "maths", 35, 10],
  ["Proofs", "maths", 90, 16],
  ["Coding", "code", 60, 12],
  ["Debugging", "code", 110, 8],
  ["Queries", "code", 25, 30],
  ["Trivia", "knowledge", 5, 36],
  ["Science", "knowledge", 40, 8],
  ["Law", "knowledge", 55, 26],
] as const;

export const LEADERBOARD_OPTIONS: Options = {
  about: BENCHMARKS.map(([contest, group, cost]) => ({ contest, group, cost })),
  size: 4,
  eachGroup: true,
  budget: 150,
  rankBy: "fidelity",
};

/** A wide table with ties, gaps, a column of metadata, an average, and one benchmark of errors. */
export function leaderboard(): Input[] {
  const random = seeded(11);
  const families =
    "Alder Ash Beech Birch Cedar Elm Fir Hazel Larch Lime Maple Oak Pine Rowan Yew".split(" ");
  const rows = families.flatMap((family) =>
    [3, 8, 30, 70].map((size, step) => {
      const skill = 20 + 7 * step + random.below(14);
      const knacks = range(4).map(() => random.below(16));
      const scores = BENCHMARKS.map(
        ([, , , luck], at) => skill + knacks[Math.floor(at / 3)] + random.below(luck),
      );
      const cells = scores.map((score, at) => {
        if (random.below(40) === 0) return "-";
        return BENCHMARKS[at][0] === "Word errors" ? Math.round((100 - score) / 2) : score;
      });
      return [`${family}-${size}B`, size, (sumOf(scores) / scores.length).toFixed(1), ...cells];
    }),
  );
  rows.sort((a, b) => Number(b[2]) - Number(a[2]));
  const headings = ["Model", "Params (B)", "Average", ...BENCHMARKS.map(([name]) => name)];
  return [file("made-up leaderboard.csv", [headings, ...rows].map(String))];
}
