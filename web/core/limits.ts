// The limits on input and output. c/supercup.h holds the first three too.
import { InputError } from "./errors.ts";
import { byteSize, figure } from "./words.ts";

export const MAX_TEAMS = 2 ** 20;
export const MAX_CONTESTS = 1000;
export const MAX_PLACES = 2 ** 25;
export const MAX_BYTES = 2 ** 28;
/** Cells of one table, whatever they hold: enough for a long table of MAX_PLACES results. */
export const MAX_CELLS = 3 * MAX_PLACES;
/** Of JSON and HTML. */
export const MAX_DEPTH = 256;

/** Up to this many cups are all listed; past it, the best KEPT_CUPS. */
export const MAX_LISTED_CUPS = 5_000_000;
export const KEPT_CUPS = 1000;

export function checkLimit(count: number, limit: number, what: string, table?: string): void {
  if (count <= limit) return;
  const cause = `${figure(count)} ${what} are more than the limit of ${figure(limit)}.`;
  throw table ? new InputError(`${table}: ${cause}`, { place: { table } }) : new InputError(cause);
}

export function checkStandingsSize(teams: number, contests: number, table?: string): void {
  checkLimit(teams, MAX_TEAMS, "teams", table);
  checkLimit(contests, MAX_CONTESTS, "contests", table);
  const places = `places (${figure(teams)} teams × ${figure(contests)} contests)`;
  checkLimit(teams * contests, MAX_PLACES, places, table);
}

/** `subject` is the start of a sentence, such as "The input is". */
export function checkBytes(bytes: number, subject: string): void {
  if (bytes <= MAX_BYTES) return;
  throw new InputError(
    `${subject} ${byteSize(bytes)} (${figure(bytes)} bytes), more than the limit of 256 MiB.`,
  );
}
