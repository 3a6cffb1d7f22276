// Every setting, as the library, the command, the page and a project file share it.

import {
  type Check,
  checkFields,
  isRecord,
  isText,
  must,
  oneOf,
  whole,
  yesOrNo,
} from "./checks.ts";
import { InputError } from "./errors.ts";
import {
  checkTables,
  READING_CHECKS,
  READING_CHOICES,
  type ReadingOptions,
  withReadingChange,
} from "./reading-options.ts";

export const CHOICES = {
  absent: ["fill", "skip", "last", "drop"],
  total: ["sum", "rating"],
  rankBy: ["share", "count", "fidelity"],
  method: ["auto", "exhaustive", "prove", "search"],
  ...READING_CHOICES,
} as const;

export type Choice<Key extends keyof typeof CHOICES> = (typeof CHOICES)[Key][number];

/** What is known of a contest besides its results. */
export interface About {
  contest: string;
  group?: string;
  cost?: string | number;
  /** Where this was written, for messages. */
  row?: string;
}

export interface Options extends ReadingOptions {
  /** Contests in a cup: 3 by default. */
  size?: number;
  /** What an absence means: "fill" in its usual place (default), "skip" its pairs, tie for "last", or "drop" the team. */
  absent?: Choice<"absent">;
  /** Order cups by boredom ÷ pairs ("share", default), by boredom alone ("count") or by "fidelity". */
  rankBy?: Choice<"rankBy">;
  /**
   * "auto" (default) scores every cup or proves the best, and refuses work of more than about a
   * minute. "exhaustive" scores every cup, "prove" rules most out, and "search" may miss the best.
   */
  method?: Choice<"method">;
  /** Rounds of resampling the teams: none by default. */
  resample?: number;
  /** For the search and the resampling: 1 by default. */
  seed?: number;
  /** For the resampling alone: `seed` by default. */
  resampleSeed?: number;
  /** Go ahead with resampling of more than about a minute, as "exhaustive" and "prove" do. */
  longResample?: boolean;
  /** List only the first so many cups. */
  top?: number;
  /** The contests' groups and costs. */
  about?: About[];
  /** A cup holds a contest of every group. */
  eachGroup?: boolean;
  /** A cup holds at most so many contests of one group. */
  mostPerGroup?: number;
  /** A cup's costs add up to at most this. */
  budget?: string | number;
  /** The cup that the views are of, such as "1 2 9" or "day1 + day2 + day5": the best by default. */
  cup?: string | readonly (string | number)[];
  /** Order the final table by the "sum" of places (default), or by "rating". */
  total?: Choice<"total">;
  /** Leave each team's worst round out of the final table. */
  dropWorst?: boolean;
}

export const DEFAULT_SIZE = 3;
export const DEFAULT_SEED = 1;

const isAmount = (value: unknown) => isText(value) || Number.isFinite(value);
const isAbout = (row: unknown) =>
  isRecord(row) &&
  isText(row.contest) &&
  isText(row.group ?? "") &&
  isText(row.row ?? "") &&
  isAmount(row.cost ?? 0);

const CHECKS: Record<keyof Options, Check> = {
  ...READING_CHECKS,
  size: whole(2),
  absent: oneOf(CHOICES.absent),
  rankBy: oneOf(CHOICES.rankBy),
  method: oneOf(CHOICES.method),
  resample: whole(0, 100_000),
  seed: whole(0, 2 ** 32 - 1),
  resampleSeed: whole(0, 2 ** 32 - 1),
  longResample: yesOrNo,
  top: whole(1),
  about: must(
    (value) => Array.isArray(value) && value.every(isAbout),
    "a list of { contest, group, cost }",
  ),
  eachGroup: yesOrNo,
  mostPerGroup: whole(1),
  budget: must(isAmount, "a number"),
  cup: must(
    (value) => isText(value) || (Array.isArray(value) && value.every(isAmount)),
    "a text or a list that names contests",
  ),
  total: oneOf(CHOICES.total),
  dropWorst: yesOrNo,
};

export function checkOptions(options: unknown): Options {
  if (!isRecord(options)) throw new InputError("The settings must be an object.");
  checkFields(options, CHECKS);
  const checked: Options = options;
  checkTables(checked);
  return checked;
}

/** The options with a change on top. Lists grow, and a name leaves the lists it contradicts. */
export function withChange(options: Options, change: Options): Options {
  return tidy({ ...options, ...change, ...withReadingChange(options, change) });
}

/** The options without what is unset or empty. */
export function tidy(options: Options): Options {
  const isSet = ([, value]: [string, unknown]) =>
    value !== undefined && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(options).filter(isSet));
}
