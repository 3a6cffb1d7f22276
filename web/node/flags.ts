// The command's flags: to options, and back again for hints.
import { parseArgs } from "node:util";
import { InputError, messageOf } from "../base/errors.ts";
import { checkOptions, type Options, tidy } from "../base/options.ts";
import { quote } from "../base/words.ts";
import { READING_FLAGS, READING_SWITCHES, readingFlags, readingOptions } from "./reading-flags.ts";
import { shellWord } from "./terminal.ts";
import { checkViewOptions, type ViewOptions } from "./views.ts";

const WORD_KEYS = ["absent", "rankBy", "budget"] as const;
const NUMBER_KEYS = ["size", "top", "resample", "seed", "resampleSeed", "mostPerGroup"] as const;
/** Flags that take a value and are no option of the analysis. */
const OWN_KEYS = ["save", "check", "generate", "stress", "show", "cup", "compare", "total"];
const SWITCHES = [
  "json",
  "csv",
  "page",
  "help",
  "version",
  "search",
  "exhaustive",
  "prove",
  "longResample",
  "dropWorst",
  "eachGroup",
  ...READING_SWITCHES,
] as const;

const flagOf = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export interface Command {
  action: "help" | "version" | "page" | "generate" | "stress" | "analyse";
  format?: "json" | "csv";
  paths: string[];
  options: Options;
  views: ViewOptions;
  save?: string;
  threads?: number;
  /** The file that names a cup. */
  check?: string;
  /** The kind of test to generate, or the solution to stress. */
  subject: string;
  teams?: number;
}

const VALUE_KEYS = [
  ...READING_FLAGS,
  ...WORD_KEYS,
  ...NUMBER_KEYS,
  ...OWN_KEYS,
  "threads",
  "teams",
];

function flagText(flag: string, value: unknown): string {
  const text = String(value);
  return `--${flag}${/^-./.test(text) ? "=" : " "}${shellWord(text)}`;
}

function usageError(args: string[], error: unknown): InputError {
  const message = messageOf(error);
  const [, flag] = /^Option '--([\w-]+)' argument is ambiguous/.exec(message) ?? [];
  const value = args.find((arg, at) => flag && args[at - 1] === `--${flag}` && /^-./.test(arg));
  return new InputError(
    value
      ? `--${flag} needs a value, and ${quote(value)} looks like a flag. If it is the value, write ${flagText(flag, value)}`
      : `${message.split(/\. To specify a positional|\n/)[0].replace(/\.$/, "")}. See supercup --help.`,
  );
}

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        ...Object.fromEntries(
          VALUE_KEYS.map((key) => [flagOf(key), { type: "string", multiple: true } as const]),
        ),
        ...Object.fromEntries(SWITCHES.map((key) => [flagOf(key), { type: "boolean" } as const])),
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    throw usageError(args, error);
  }
}

const CLASHES = [
  ["json", "csv"],
  ["search", "exhaustive"],
  ["search", "prove"],
  ["exhaustive", "prove"],
  ["csv", "resample"],
  ["csv", "compare"],
  ...["csv", "show", "compare", "resample"].map((flag) => ["check", flag]),
];
/** These two read no input, so most flags would do nothing. */
const TAKES = { generate: ["teams", "seed"], stress: ["seed"] };

function checkTogether(given: Record<string, unknown>, paths: readonly string[]): void {
  for (const [one, other] of CLASHES)
    if (given[one] && given[other]) throw new InputError(`Give --${one} or --${other}, not both.`);
  for (const [flag, takes] of Object.entries(TAKES)) {
    if (!given[flag]) continue;
    const other = Object.keys(given).find((each) => each !== flag && !takes.includes(each));
    if (other) throw new InputError(`--${flag} does not take --${other}.`);
    const advice = flag === "stress" ? " Put the whole command in quotes." : "";
    if (paths.length > 0)
      throw new InputError(`--${flag} reads no file, but ${quote(paths[0])} was given.${advice}`);
  }
  if (given.teams && !given.generate) throw new InputError("--teams goes with --generate.");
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
    throw new InputError(`--${flagOf(key)} takes a whole number, not ${quote(text)}.`);
  };
  const last = (key: string) => all(key).at(-1);
  const asks = (["help", "version", "page"] as const).find(isOn);
  if (!asks) checkTogether(given, positionals);
  const empty = OWN_KEYS.find((key) => last(key)?.trim() === "");
  if (empty) throw new InputError(`--${empty} needs a value, but was given an empty one.`);
  if (isOn("csv") && new Set(all("show")).size > 1)
    throw new InputError("--csv prints one table, so give --show only once.");
  if (last("check") === "-" && (positionals.length === 0 || positionals.includes("-")))
    throw new InputError(
      "With --check - the cup comes from standard input, so name the input's file.",
    );

  const options = checkOptions({
    ...readingOptions(all, isOn),
    ...Object.fromEntries(WORD_KEYS.map((key) => [key, last(key)])),
    ...Object.fromEntries(NUMBER_KEYS.map((key) => [key, number(key)])),
    method: ["search", "exhaustive", "prove"].find(isOn),
    eachGroup: isOn("eachGroup") || undefined,
    longResample: isOn("longResample") || undefined,
  });
  return {
    action: asks ?? (["generate", "stress"] as const).find(last) ?? "analyse",
    format: (["json", "csv"] as const).find(isOn),
    paths: positionals,
    options: tidy(options),
    views: checkViewOptions({
      ...Object.fromEntries(["cup", "compare", "total"].map((key) => [key, last(key)])),
      show: all("show"),
      dropWorst: isOn("dropWorst"),
    }),
    save: last("save"),
    threads: number("threads"),
    check: last("check"),
    subject: last("generate") ?? last("stress") ?? "",
    teams: number("teams"),
  };
}

/** The flags that would make a change of settings, quoted for a shell; empty if there are none. */
export function flagsFor(change: Options): string {
  const flag = (key: string, value: unknown) => flagText(flagOf(key), value);
  return [
    ...[...WORD_KEYS, ...NUMBER_KEYS].flatMap((key) =>
      [change[key] ?? []].flat().map((value) => flag(key, value)),
    ),
    ...readingFlags(change, flag),
    ...(change.longResample ? ["--long-resample"] : []),
    ...(change.method && change.method !== "auto" ? [`--${change.method}`] : []),
  ].join(" ");
}
