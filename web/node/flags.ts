// The command's flags: to options, and back again for hints.
import { parseArgs } from "node:util";
import { groupBy } from "../base/arrays.ts";
import { InputError, messageOf } from "../base/errors.ts";
import { escaped, onOrOff, unescaped } from "../base/option-forms.ts";
import { OPTIONS, type Option, TABLE_OPTIONS, type ValuesOf } from "../base/option-table.ts";
import { type Options, tidy } from "../base/options.ts";
import { quote } from "../base/words.ts";
import { OWN_FLAGS } from "./own-flags.ts";
import { shellWord } from "./terminal.ts";

export interface Command extends ValuesOf<typeof OWN_FLAGS> {
  paths: string[];
  options: Options;
}

type Table = Record<string, Option>;
/** The words given to each flag, by its name. */
type Given = Record<string, string[] | undefined>;

const flagged = (table: Table) =>
  Object.entries(table).flatMap(([key, option]) =>
    option.flag ? [{ key, option, name: option.flag.split(" ")[0].slice(2) }] : [],
  );
const isSwitch = ({ check }: Option) => check === onOrOff.check;

function flagText(name: string, word: string): string {
  return `--${name}${/^-./.test(word) ? "=" : " "}${shellWord(word)}`;
}

function usageError(args: string[], error: unknown): InputError {
  const message = messageOf(error);
  const [, flag] = /^Option '--([\w-]+)' argument is ambiguous/.exec(message) ?? [];
  const value = args.find((arg, at) => flag && args[at - 1] === `--${flag}` && /^-./.test(arg));
  return new InputError(
    value
      ? `--${flag} needs a value, and ${quote(value)} looks like a flag. If it is the value, write ${flagText(flag, value)}`
      : `${message.split(/\. To specify a positional|\n/)[0].replace(/\.$/, "")}. See supercup --help all.`,
  );
}

function parse(args: string[]) {
  const options = [OPTIONS, TABLE_OPTIONS, OWN_FLAGS].flatMap(flagged).map(({ name, option }) => [
    name,
    {
      type: isSwitch(option) ? "boolean" : "string",
      multiple: true,
      ...(name === "help" && { short: "h" }),
    },
  ]);
  try {
    const parsed = parseArgs({
      args,
      allowPositionals: true,
      options: Object.fromEntries(options),
    });
    return { given: parsed.values as Given, paths: parsed.positionals };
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

function checkTogether(given: Given, paths: readonly string[]): void {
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
  if (given.csv && new Set(given.show).size > 1)
    throw new InputError("--csv prints one table, so give --show only once.");
  if (given.check?.at(-1) === "-" && (paths.length === 0 || paths.includes("-")))
    throw new InputError(
      "With --check - the cup comes from standard input, so name the input's file.",
    );
}

function valueFrom({ read, from, check, flag = "" }: Option, words: string[]): unknown {
  const [name, form] = flag.split(" ");
  for (const word of words) {
    const wanted = check(from([read(word)]));
    // The check speaks of a record as the library has it, which is not how a flag spells it.
    const takes = /[=:]/.test(form) ? form : wanted;
    if (wanted) throw new InputError(`${name} takes ${takes}, not ${quote(word)}.`);
  }
  return from(words.map(read));
}

const valuesOf = (table: Table, given: Given) =>
  Object.fromEntries(
    flagged(table).flatMap(({ key, option, name }) =>
      given[name] ? [[key, valueFrom(option, given[name])]] : [],
    ),
  );

/** A flag for tables takes FILE=VALUE, or VALUE for all of them. */
function tablesOf(given: Given): Options["tables"] {
  const settings = flagged(TABLE_OPTIONS).flatMap(({ name }) =>
    (given[name] ?? []).map((word) => {
      const [, table = "*", value] = /^(?:(.+?)(?<!\\)=)?(.*)$/s.exec(word) ?? [];
      return { name, table: unescaped(table), value: unescaped(value) };
    }),
  );
  return Object.fromEntries(
    [...groupBy(settings, ({ table }) => table)].map(([table, own]) => {
      const words: Given = {};
      for (const { name, value } of own) words[name] = [...(words[name] ?? []), value];
      return [table, valuesOf(TABLE_OPTIONS, words)];
    }),
  );
}

export function parseCommand(args: string[]): Command {
  const { given, paths } = parse(args);
  if (!given.help && !given.version && !given.page) checkTogether(given, paths);
  const method = (["search", "exhaustive", "prove"] as const).find((name) => given[name]);
  const options = tidy({ ...valuesOf(OPTIONS, given), tables: tablesOf(given), method });
  return { ...valuesOf(OWN_FLAGS, given), paths, options };
}

function flagsIn(table: Table, values: object, written: (word: string) => string = String) {
  const byKey = new Map(Object.entries(values));
  return flagged(table).flatMap(({ key, option, name }) => {
    const value = byKey.get(key);
    if (value === undefined || value === false) return [];
    if (isSwitch(option)) return [`--${name}`];
    const words = option.items(value).flatMap(option.words);
    return words.map((word) => flagText(name, written(word)));
  });
}

/** The flags that would make a change of settings, quoted for a shell; empty if there are none. */
export function flagsFor(change: Options): string {
  return [
    ...flagsIn(OPTIONS, change),
    ...Object.entries(change.tables ?? {}).flatMap(([name, patch]) =>
      flagsIn(TABLE_OPTIONS, patch, (word) => `${escaped(name)}=${escaped(word)}`),
    ),
    ...(change.method && change.method !== "auto" ? [`--${change.method}`] : []),
  ].join(" ");
}
