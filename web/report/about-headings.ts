// What heads a table of groups and costs. The page asks this without loading any reader.
import type { Input } from "../base/input.ts";

/** A column's own word, and those that serve where no heading has it. */
export const HEADINGS = {
  contest: [
    "contests?",
    "benchmarks?|tasks?|rounds?|subjects?|data ?sets?|evals?|scenarios?|days?",
  ],
  group: ["groups?", "category|categories|setters?|authors?|domain|area|family|topic"],
  cost: ["costs?", "prices?"],
};
export type Role = keyof typeof HEADINGS;

/** A thousand contests take a small part of this, so a larger file is not opened on a guess. */
const MOST_BYTES = 2 ** 20;
const HEAD_BYTES = 2048;
const TELLING = new RegExp([...HEADINGS.group, ...HEADINGS.cost].join("|"), "i");
/** How a workbook starts, in a zip or in the older container. */
const WORKBOOK = /^(PK|\xd0\xcf)/;

/** A quick test that lets every such table through. */
export function mayBeAbout({ bytes }: Input): boolean {
  if (bytes.length > MOST_BYTES) return false;
  // The words are ASCII, which UTF-16 only pads with zeros.
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES).filter(Boolean));
  return WORKBOOK.test(head) || TELLING.test(head);
}
