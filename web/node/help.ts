// What --help prints.
import { aboutKind, TEST_KINDS } from "../report/problem/generate.ts";
import { READING_HELP } from "./reading-flags.ts";

export const HELP = `supercup: find the rankings that agree least

usage: supercup [FLAGS] [FILE or FOLDER]...      standard input if there is no file

Output
  --json, --csv            every score, in place of the summary
  --top N                  only the first N cups (the summary shows 10)
  --save FILE              also write a project file, which the page opens too
  --page                   print where the page is, and stop
  --help, --version

Views (after the summary, as fields of --json, or one of them as --csv)
  --show standings         the best cup's final table
  --total sum|rating       order it by the sum of places (default), or by rating
  --drop-worst             leave out each team's worst round
  --show fidelity          how well it stands for all contests, and which for which
  --cup CUP                those two for another cup than the best
  --show contests          each contest's coverage, ties and agreement with the rest
  --show agreement         Kendall's tau-b between each two contests
  --show sizes             the best cup of each size
  --compare CUP            a cup, such as "1 2 9" or "day1 + day2 + day5", against the best

Cups
  --size K                 contests in a cup (3)
  --require NAME           a contest that every cup must hold
  --absent skip|last|drop  skip an absent team's pairs (default), tie it for last, or
                           keep only the teams present in every contest
  --rank-by share|count|fidelity
                           order by boredom ÷ pairs (default), by boredom alone, or by
                           how well a cup reproduces the order over all contests
  --search                 a seeded search: quick, but "best found, not proved"
  --prove                  rule cups out until the best is proved, however long
  --exhaustive             score every cup, however long
  --resample N             resample the teams N times, and report who wins how often
  --long-resample          do so even if that takes over a minute
  --seed N                 for the search and the resampling (1)
  --resample-seed N        for the resampling alone
  --threads N              for long work (one for each core)

${READING_HELP}
Testing a solution
  --check FILE             judge the cup named in FILE (- is standard input)
  --stress COMMAND         run a solution of the contest problem on generated tests,
                           and save a shrunk input on which it fails; takes --seed
  --generate KIND          print one test; takes --teams N (10) and --seed N
${TEST_KINDS.map((kind) => `    ${kind.padEnd(23)}${aboutKind(kind)}\n`).join("")}
Exit status: 0 with an answer or a pass, 3 if --check or --stress finds fault,
2 for bad input or usage, 1 if the machine fails.
`;
