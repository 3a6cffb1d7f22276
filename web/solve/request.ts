// What the solver is asked for.
import type { Choice } from "../base/options.ts";

/** See sc_request. Contests count from 0. */
export interface Request {
  size: number;
  rankBy: Choice<"rankBy">;
  required?: readonly number[];
  /** Only these cups compete, each in ascending order. */
  given?: readonly (readonly number[])[];
  method?: Choice<"method">;
  counting?: "agreements" | "triples" | "bits";
  keep?: number;
  list?: number;
  patience?: number;
  seed?: number;
}

/** The cups on offer: all of one size that hold the required contests. */
export interface EligibleCups {
  size: number;
  required: readonly number[];
  /** Exact while it is below 2^53. */
  count: number;
}

export function eligibleCups(
  contests: number,
  size: number,
  required: readonly number[] = [],
): EligibleCups {
  const [others, free] = [contests - required.length, size - required.length];
  let ways = 1n;
  for (let i = 1; i <= free; i++) ways = (ways * BigInt(others - i + 1)) / BigInt(i);
  return { size, required, count: Number(ways) };
}

/** A request to score and order just these cups, whose size is that of the first. */
export function justThese(given: readonly number[][], rankBy: Request["rankBy"]): Request {
  return { size: given[0].length, rankBy, given, keep: given.length };
}
