// The command's flags: to options, and back again for hints.
import { parseArgs } from "node:util";
import { InputError, messageOf } from "../base/errors.ts";
import { checkOptions, type Options, tidy } from "../base/options.ts";
import { quote } from "../base/words.ts";
import {
  READING_FLAGS,
  READING_HELP,
  READING_SWITCHES,
  readingFlags,
  readingOptions,
} from "./reading-flags.ts";

export const HELP = `supercup: find the rankings that agree least

usage: supercup [FLAGS] [FILE or FOLDER]...      standard input if there is no file

Output
  --json, --csv            every score, in place of the summary
  --top N                  only the first N cups (the summary shows 10)
  --save FILE              also write a project file, which the page opens too
  --page                   print where the page is, and stop
  --help, --version

Cups
  --size K                 contests in a cup (3)
  --require NAME           a contest that every cup must hold
  --absent skip|last|drop  skip an absent team's pairs (default), tie it for last, or
                           keep only the teams present in every contest
  --rank-by share|count    order by boredom ÷ pairs (default), or by boredom alone
  --search                 a seeded search: quick, but "best found, not proved"
  --exhaustive             score every cup even if that takes over a minute
  --resample N             resample the teams N times, and report who wins how often
  --seed N                 for the search and the resampling (1)
  --threads N              for long work (one for each core)

${READING_HELP}
Exit status: 0 with an answer, 2 for bad input or usage.
`;

const WORD_KEYS = ["absent", "rankBy"] as const;
const NUMBER_KEYS = ["size", "top", "resample", "seed"] as const;
const SWITCHES = [
  "json",
  "csv",
  "page",
  "help",
  "version",
  "search",
  "exhaustive",
  ...READING_SWITCHES,
] as const;

const flagOf = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export interface Command {
  paths: string[];
  options: Options;
  action: "help" | "version" | "page" | "json" | "csv" | "summary";
  save?: string;
  threads?: number;
}

function parse(args: string[]) {
  const texts = [...READING_FLAGS, ...WORD_KEYS, ...NUMBER_KEYS, "save", "threads"];
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...Object.fromEntries(
          texts.map((key) => [flagOf(key), { type: "string", multiple: true } as const]),
        ),
        ...Object.fromEntries(SWITCHES.map((key) => [flagOf(key), { type: "boolean" } as const])),
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    throw new InputError(
      `${messageOf(error)
        .split(/\. To specify a positional|\n/)[0]
        .replace(/\.$/, "")}. See supercup --help.`,
    );
  }
}

export function parseCommand(args: string[]): Command {
  const { values, positionals } = parse(args);
  const given: Record<string, unknown> = values;
  const all = (key: string) => (given[flagOf(key)] ?? []) as string[];
  const isOn = (key: string) => given[flagOf(key)] === true;
  const number = (key: string) => {
    const text = all(key).at(-1);
    if (text === undefined || /^\d+$/.test(text))
      return text === undefined ? undefined : Number(text);
    throw new InputError(`--${key} takes a whole number, not ${quote(text)}.`);
  };
  for (const [one, other] of [
    ["json", "csv"],
    ["search", "exhaustive"],
    ["csv", "resample"],
  ]) {
    if (given[one] && given[other]) throw new InputError(`Give --${one} or --${other}, not both.`);
  }

  const options = checkOptions({
    ...readingOptions(all, isOn),
    ...Object.fromEntries(WORD_KEYS.map((key) => [key, all(key).at(-1)])),
    ...Object.fromEntries(NUMBER_KEYS.map((key) => [key, number(key)])),
    method: ["search", "exhaustive"].find(isOn),
  });
  const action = (["help", "version", "page", "json", "csv"] as const).find(isOn) ?? "summary";
  return {
    paths: positionals,
    options: tidy(options),
    action,
    save: all("save").at(-1),
    threads: number("threads"),
  };
}

/** The flags that would make a change of settings, quoted for a shell. */
export function flagsFor(change: Options): string {
  const flag = (key: string, value: unknown) => {
    const text = String(value);
    const quoted = /^[\w./=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
    return `--${flagOf(key)}${text.startsWith("-") ? "=" : " "}${quoted}`;
  };
  return [
    ...[...WORD_KEYS, ...NUMBER_KEYS].flatMap((key) =>
      [change[key] ?? []].flat().map((value) => flag(key, value)),
    ),
    ...readingFlags(change, flag),
    ...(change.method ? [`--${change.method}`] : []),
  ].join(" ");
}
