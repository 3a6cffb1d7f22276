// Which tables only lend names to the ids of another, as drivers.csv does to results.csv.
import { range, tally } from "../../base/arrays.ts";
import type { Frame } from "../apply/frame.ts";
import { rowsOfIds } from "../apply/lookups.ts";
import type { Lookup } from "../recipe/recipe.ts";
import { type Table, titleOf } from "../recipe/table.ts";
import { factsOf, shareOf } from "./facts.ts";
import * as words from "./words.ts";

interface Framed {
  table: Table;
  frame: Frame;
}

const MOST_TABLES = 40;
const MOST_COLUMNS = 100;

const columnsOf = ({ grid, hasHeader }: Frame) =>
  hasHeader ? range(Math.min(grid.width, MOST_COLUMNS)) : [];
const bare = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\d]/gu, "");
const isDistinct = (frame: Frame, column: number) =>
  frame.column(column).labels().hashes.length === frame.rows.length;
const textsOf = (frame: Frame) =>
  columnsOf(frame).filter((column) => factsOf(frame.column(column)).words > 0.5);

/** A lookup table's key, with what other tables would call it, and the columns that name its rows. */
function describe({ table, frame }: Framed) {
  const headed = (test: (heading: string) => boolean, columns = columnsOf(frame)) =>
    columns.filter((column) => test(frame.written(column)));
  const [key] = headed((heading) => heading !== "#" && words.isIdHeading(heading));
  if (key === undefined || !isDistinct(frame, key)) return [];
  const texts = textsOf(frame).filter((column) => column !== key);
  const person = words.NAME_PARTS.flatMap((part) => headed((heading) => part.test(heading)));
  const [name] = [
    ...headed((heading) => /name$|^title$/i.test(heading), texts),
    ...headed((heading) => words.isTeamHeading(heading) || words.isContestHeading(heading), texts),
    ...texts,
  ];
  const results = headed(
    (heading) => words.isRankHeading(heading) || words.isScoreHeading(heading),
  );
  if (name === undefined || results.length > 0) return [];
  const [detail = key] = headed(words.isSeasonHeading);
  const own = bare(frame.written(key));
  const headings = [
    own,
    bare(titleOf(table)).replace(/(?<=ch|ss|us)es$|s$/, "") + own,
    bare(titleOf(table)).replace(/s$/, ""),
  ];
  return [
    {
      table: table.name,
      key,
      names: person.length === 2 ? person : [name],
      detail,
      frame,
      headings,
    },
  ];
}

/** For each table, the lookups of its columns. */
export function findLookups(tables: readonly Framed[]): Lookup[][] {
  const known = tables.length > 1 && tables.length <= MOST_TABLES ? tables.flatMap(describe) : [];
  const distinct = known.filter(
    (one) =>
      tally(
        known,
        (other) =>
          `${other.frame.headings()}` === `${one.frame.headings()}` &&
          other.headings[1] !== one.headings[1] &&
          one.headings[0] !== "id",
      ) === 0,
  );
  return tables.map(({ frame }) =>
    distinct.flatMap(({ frame: own, headings, ...lookup }) => {
      const column = columnsOf(frame).find(
        (each) =>
          headings.includes(bare(frame.written(each))) &&
          !(bare(frame.written(each)) === "id" && textsOf(frame).length > 0),
      );
      if (own === frame || column === undefined) return [];
      const needed = !isDistinct(frame, column) || textsOf(frame).length === 0;
      const rows = needed
        ? rowsOfIds(frame.column(column).labels(), { frame: own, key: lookup.key })
        : [];
      return shareOf(rows, (row) => row >= 0) >= 0.8 ? [{ column, ...lookup }] : [];
    }),
  );
}
