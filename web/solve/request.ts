// What the solver is asked for. Contests count from 0.
import type { Choice } from "../base/options.ts";
import type { Score } from "./cups.ts";
import type { Decimal } from "./decimals.ts";

/** Which cups are on offer. */
export interface Rules {
  required?: readonly number[];
  barred?: readonly number[];
  /** By contest. One without a group is held to neither rule for groups. */
  groups?: readonly (string | undefined)[];
  eachGroup?: boolean;
  mostPerGroup?: number;
  /** By contest. */
  costs?: readonly Decimal[];
  budget?: Decimal;
}

/** See sc_request. */
export interface Request extends Rules {
  size: number;
  /** Of the cups on offer, to plan by. */
  count?: number;
  rankBy?: Choice<"rankBy">;
  /** Only these cups compete, each in ascending order. */
  given?: readonly (readonly number[])[];
  givenScores?: readonly Score[];
  bestPairs?: number;
  start?: readonly number[];
  method?: Choice<"method"> | "short-search";
  counting?: "agreements" | "sorting" | "few-ties" | "bits" | "none";
  keep?: number;
  list?: number;
  patience?: number;
  seed?: number;
}

/** A request to score and order just these cups, whose size is that of the first. */
export function justThese(given: number[][], rankBy: Request["rankBy"], bestPairs = 0): Request {
  return { size: given[0].length, rankBy, given, keep: given.length, bestPairs };
}
