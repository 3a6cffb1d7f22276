import { checkLimit, MAX_TEAMS } from "../../base/limits.ts";
import { getBOMEncoding } from "../files/encoding.ts";
import { firstLines } from "../files/text.ts";
import type { Source } from "./format.ts";

const LINE_FEED = 10;
export const SAMPLED_ROWS = 200;
/** For titles and totals. */
const SPARE_ROWS = 64;

/** A long table may have more rows than teams. It has a column in which few texts repeat. */
export const mayBeLong = (rows: string[][]) =>
  rows[rows.length - 1].some(
    (_, column) => new Set(rows.map((cells) => cells[column])).size < rows.length / 2,
  );

/** Several tables in one file may have that many too. They have empty lines, or the first line again. */
export function checkRowCount(
  { name, bytes, head, options }: Source,
  split: (line: string) => string[],
): void {
  if (bytes.length < 2 * MAX_TEAMS || options.where || /16/.test(getBOMEncoding(bytes) ?? ""))
    return;
  const lines = firstLines(head(), SAMPLED_ROWS);
  // Counting lines is a pass of its own, so it is kept for a file whose first lines promise too many.
  if ((bytes.length / lines.join("\n").length) * lines.length < MAX_TEAMS / 2) return;
  if (lines.length < SAMPLED_ROWS || mayBeLong(lines.map(split))) return;

  const first = bytes.subarray(0, bytes.indexOf(LINE_FEED));
  let [count, breaks] = [0, 0];
  for (let at = first.length, start = 0; at < bytes.length; at++) {
    if (bytes[at] !== LINE_FEED) continue;
    const isCopy =
      start > 0 &&
      at - start === first.length &&
      bytes[start] === first[0] &&
      first.every((byte, step) => byte === bytes[start + step]);
    if (at - start > 1 && !isCopy) count++;
    else if (count > SPARE_ROWS && at < bytes.length - SPARE_ROWS) breaks++;
    start = at + 1;
  }
  if (breaks === 0 && count > MAX_TEAMS + SPARE_ROWS)
    checkLimit(Number(count.toPrecision(4)), MAX_TEAMS, "teams", name, "about");
}
