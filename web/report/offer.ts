// Which cups are on offer, and what to say when none is.
import { InputError, type Note } from "../base/errors.ts";
import { list } from "../base/words.ts";
import type { Loaded } from "../import/read.ts";
import { type EligibleCups, eligibleCups } from "../solve/request.ts";

export const remediesIn = (notes: Note[]) => notes.flatMap(({ remedies = [] }) => remedies);

export function cupsOnOffer({ contests, required, notes }: Loaded, size: number): EligibleCups {
  if (size > contests.length) {
    const named = contests.length > 0 ? ` (${list(contests)})` : "";
    const smaller = { label: `Use cups of ${contests.length}`, change: { size: contests.length } };
    const leftOut = remediesIn(notes).filter(({ change }) => change.use);
    throw new InputError(
      `A cup of ${size} needs at least ${size} contests, but the input has ${contests.length} in use${named}.`,
      { remedies: [...(contests.length >= 2 ? [smaller] : []), ...leftOut.slice(0, 3)] },
    );
  }
  if (required.length > size) {
    throw new InputError(
      `${required.length} contests are required, but a cup holds only ${size}.`,
      {
        remedies: [{ label: `Use cups of ${required.length}`, change: { size: required.length } }],
      },
    );
  }
  return eligibleCups(contests.length, size, required);
}
