import type { Frame } from "../apply/frame.ts";
import { parseCell } from "../grid/cells.ts";
import { type Evidence, LIMITS, scoreOf } from "./evidence.ts";
import { clamp, countsRows, factsOf } from "./facts.ts";
import { best, type Proposal } from "./proposal.ts";
import * as words from "./words.ts";

export function namesEvidence(frame: Frame, names: readonly number[]): Evidence {
  if (names.length === 0) return { unnamed: true };
  const [heading, strip] = [frame.written(names[0]), frame.column(names[0])];
  const isTeam = words.isTeamHeading(heading);
  const other =
    words.isBareMeasure(heading) ||
    words.isRankHeading(heading) ||
    words.isContestHeading(heading) ||
    words.isStatusHeading(heading);
  return {
    namesAreWords: frame.borrowed.has(names[0]) || clamp(factsOf(strip).words / LIMITS.wordy),
    namesHeading: isTeam
      ? !words.isAffiliationHeading(heading)
      : words.isCodeHeading(heading) && 0.5,
    wrongHeading:
      !isTeam && (other || names.some((column) => words.isContestHeading(frame.written(column)))),
    secondKey: names.length > 1 && !words.NAME_PARTS[0].test(heading),
  };
}

/** Text, or numbers that their heading or position gives out as names. */
export function nameColumnsProper(own: Proposal): number[] {
  const { frame, facts, filled, texts, headed, variety } = own;
  const [first, second] = filled;
  const pattern = (column: number) => frame.written(column).replace(/\d+/g, "");
  const opens = (column: number) =>
    column === first &&
    ((frame.hasHeader && !frame.written(first)) ||
      facts(first).sample.some((cell) => /\p{L}{4}/u.test(cell) && !parseCell(cell)) ||
      (countsRows(frame.column(first)) &&
        !words.isRankHeading(frame.written(first)) &&
        (!frame.hasHeader || pattern(first) !== pattern(second))));
  const isHeaded = headed(
    (heading) => words.isTeamHeading(heading) || words.isCodeHeading(heading),
  );
  return best(
    filled.filter((column) => texts.includes(column) || isHeaded(column) || opens(column)),
    LIMITS.namesTried,
    (column) => scoreOf(namesEvidence(frame, [column])) + 3 * variety(column),
  );
}

/** With `completed`, a second column joins one whose names repeat, if that tells all apart. */
export function proposeNames(own: Proposal, completed: boolean): number[][] {
  const { patch, frame, filled, texts, numeric, headed, distinct } = own;
  const asked = own.asked(patch.names);
  if (asked) return [asked];
  const person = words.NAME_PARTS.flatMap((part) =>
    filled.filter(headed((heading) => part.test(heading))),
  );
  if (person.length === 2) return [person];
  const proper = nameColumnsProper(own);
  const isWorded = texts.includes(proper[0]) && distinct([proper[0]]) === frame.rows.length;
  const columns = proper.filter(
    (column) => !isWorded || texts.includes(column) || words.isTeamHeading(frame.written(column)),
  );
  const isWhole = (some: number[]) => distinct(some) === frame.rows.length;
  const isDetail = headed((heading) => words.isFactHeading(heading) && !words.isIdHeading(heading));
  const [first] = columns;
  const singly = columns.map((column) => [column]);
  if (!completed || first === undefined || isWhole([first])) return singly;
  // Names that come so often are those of a long table, which has few columns of results.
  if (5 * Math.max(distinct([first]), numeric.length) < frame.rows.length) return singly;
  const partner = [...texts, ...numeric.filter(isDetail)]
    .slice(0, LIMITS.keysTried)
    .find((other) => !words.isStatusHeading(frame.written(other)) && isWhole([first, other]));
  return partner === undefined ? singly : [...singly, [first, partner]];
}
