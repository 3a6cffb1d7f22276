// What --help and --help all print.
import {
  CUP_OPTIONS,
  OPTIONS,
  type Option,
  READING_OPTIONS,
  TABLE_OPTIONS,
  VIEW_OPTIONS,
} from "../base/option-table.ts";
import { aboutKind, TEST_KINDS } from "../report/problem/generate.ts";
import { OUTPUT_FLAGS, OWN_FLAGS, TESTING_FLAGS, WORK_FLAGS } from "./own-flags.ts";

type Entry = Partial<Option>;

const [INDENT, WIDTH] = [24, 80];
const PIECE = new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?= |$)`, "g");

function entry({ flag, help = "" }: Entry): string[] {
  if (!flag) return [];
  const lines = (help.match(PIECE) ?? []).map((piece) => " ".repeat(INDENT) + piece);
  const start = `  ${flag}`;
  if (start.length > INDENT - 2) return [start, ...lines];
  return [start + lines[0].slice(start.length), ...lines.slice(1)];
}

const page = (sections: Record<string, Entry[]>, end: string) =>
  [
    "supercup: find the rankings that agree least",
    "usage: supercup [FLAGS] [FILE or FOLDER]...    (or standard input)",
    ...Object.entries(sections).flatMap(([title, own]) => ["", title, ...own.flatMap(entry)]),
    "",
    `${end}\n`,
  ].join("\n");

export function usualHelp(): string {
  const { size, rankBy, require, budget, skip, lower, higher, guess } = OPTIONS;
  const { about, show, json, csv, save, page: where, check, stress } = OWN_FLAGS;
  return page(
    {
      "The cup": [size, rankBy, require, about, budget],
      "The input": [skip, lower, higher, guess],
      Output: [show, json, csv, save, where],
      "Testing a solution": [check, stress],
    },
    "supercup --help all gives every flag.",
  );
}

export const wholeHelp = () =>
  page(
    {
      Output: Object.values({ ...OUTPUT_FLAGS, ...VIEW_OPTIONS }),
      "The cup": [...Object.values(CUP_OPTIONS), ...Object.values(WORK_FLAGS)],
      "Contests and teams (repeat a flag for each)": Object.values(READING_OPTIONS),
      "Reading (write FILE=VALUE to set one file or sheet)": Object.values(TABLE_OPTIONS),
      "Testing a solution": Object.values(TESTING_FLAGS),
      "Kinds of test": TEST_KINDS.map((kind) => ({ flag: kind, help: aboutKind(kind) })),
    },
    `Exit status: 0 with an answer or a pass, 3 if --check or --stress finds fault,
2 for bad input, bad usage or a question, 1 if the machine fails.`,
  );
