// Which tables only describe what a column of another names, as drivers.csv does for results.csv.

import type { Options } from "../../base/options.ts";
import type { Frame } from "../apply/frame.ts";
import { isDistinct, rowsOfIds, sharedKeys } from "../apply/lookups.ts";
import type { Lookup } from "../recipe/recipe.ts";
import { type Table, titleOf } from "../recipe/table.ts";
import { LIMITS } from "./evidence.ts";
import { columnsOf, factsOf, shareOf } from "./facts.ts";
import * as words from "./words.ts";

interface Framed {
  table: Table;
  frame: Frame;
}

/** A column of one table, and the key of the table that has a row for each of its values. */
type Join = Pick<Lookup, "column" | "key">;

const bare = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\d]/gu, "");
const headed = (frame: Frame, test: (heading: string) => boolean, columns = columnsOf(frame)) =>
  columns.filter((column) => test(frame.written(column)));
const textsOf = (frame: Frame) =>
  columnsOf(frame).filter((column) => factsOf(frame.column(column)).words > 0.5);
const hasResults = (frame: Frame) =>
  headed(frame, (each) => words.isRankHeading(each) || words.isScoreHeading(each)).length > 0;

/** The columns of numbers that may be results: not a year or an age. */
const figuresOf = (frame: Frame) =>
  headed(
    frame,
    (each) =>
      !words.isFactHeading(each) && !words.isCodeHeading(each) && !words.isSeasonHeading(each),
  ).filter((column) => factsOf(frame.column(column)).kind === "results");

/** The user's key meets the column of its heading, or else the one that holds its values. */
function statedJoins(own: Framed, { table, frame }: Framed): Join[] {
  const keyOf = (each: Framed) => {
    const key = each.table.patch.key ? each.frame.find(each.table.patch.key) : -1;
    return key >= 0 && isDistinct(each.frame, key) ? key : -1;
  };
  const key = keyOf({ table, frame });
  // A key that is named for every table may be distinct in the results too.
  const isLesser = keyOf(own) >= 0 && figuresOf(own.frame).length <= figuresOf(frame).length;
  if (key < 0 || isLesser) return [];
  const alike = headed(own.frame, (heading) => bare(heading) === bare(frame.written(key)));
  const others = [
    ...headed(own.frame, (each) => /id$/i.test(each)),
    ...textsOf(own.frame),
    // Places and laps are small numbers too, and may all be among the keys by chance.
    ...headed(own.frame, (each) => !words.betterBy(each), figuresOf(own.frame)),
  ];
  return (alike.length > 0 ? alike : others).map((column) => ({ column, key }));
}

/** `driverId` meets `driverId`, and `id` in drivers.csv meets `driver_id` or `driver`. */
function idJoins(own: Frame, { table, frame }: Framed): Join[] {
  const [key] = headed(frame, words.isCodeHeading);
  if (key === undefined || hasResults(frame) || !isDistinct(frame, key)) return [];
  if (textsOf(frame).every((column) => column === key)) return [];
  const [id, title] = [frame.written(key), titleOf(table)].map(bare);
  const headings = [id, title.replace(/(?<=ch|ss|us)es$|s$/, "") + id, title.replace(/s$/, "")];
  const isNamed = textsOf(own).length > 0;
  return headed(own, (each) => headings.includes(bare(each)) && !(bare(each) === "id" && isNamed))
    .slice(0, 1)
    .filter((column) => !isNamed || !isDistinct(own, column))
    .map((column) => ({ column, key }));
}

/** Any other shared heading. Two rounds share their teams too, so it takes more evidence. */
function plainJoins(own: Frame, { frame }: Framed, { where = {}, readAs }: Options): Join[] {
  const adds = (heading: string) => frame.find(heading) >= 0 && own.find(heading) < 0;
  if (readAs || hasResults(frame)) return [];
  const isFiltered = Object.keys(where).some(adds);
  if (!isFiltered && !frame.headings().slice(0, LIMITS.searchedColumns).some(adds)) return [];
  const figures = figuresOf(frame);
  return sharedKeys(own, frame).filter(({ column, key }) => {
    const repeats = 1.5 * own.column(column).labels().hashes.length <= own.rows.length;
    const holdsNone = figures.every((other) => other === key);
    const isOfContests = words.isContestHeading(frame.written(key));
    return repeats ? holdsNone || isOfContests || isFiltered : holdsNone && isFiltered;
  });
}

/** The columns that name a key's rows. A key that is itself a name keeps it, and takes no city's. */
function namesOf(frame: Frame, key: number): number[] {
  const texts = textsOf(frame).filter((column) => column !== key);
  const own = bare(frame.written(key));
  if (!words.isCodeHeading(frame.written(key))) {
    const isCode = (cell: string) => /^\S*\d\S*$|^\p{Lu}+$/u.test(cell);
    const isName = (each: string) => ["name", "title", `${own}name`].includes(bare(each));
    const [name = key] = headed(frame, isName, texts);
    return [factsOf(frame.column(key)).sample.every(isCode) ? name : key];
  }
  const person = words.NAME_PARTS.flatMap((part) => headed(frame, (each) => part.test(each)));
  const [name = key] = [
    ...headed(frame, (each) => /name$|^title$/i.test(each), texts),
    ...headed(frame, (each) => words.isTeamHeading(each) || words.isContestHeading(each), texts),
    ...texts,
  ];
  return person.length === 2 ? person : [name];
}

/** For each table, the lookups of its columns. */
export function findLookups(tables: readonly Framed[], options: Options = {}): Lookup[][] {
  // Tables with the same headings are rounds, unless each has an `id` of its own.
  const isAlone = ({ table, frame }: Framed) =>
    headed(frame, words.isCodeHeading).some(
      (key, at) => at === 0 && bare(frame.written(key)) === "id",
    ) ||
    !tables.some(
      (other) =>
        `${other.frame.headings()}` === `${frame.headings()}` &&
        titleOf(other.table) !== titleOf(table),
    );
  const areFew = tables.length <= LIMITS.joinedTables;
  const mayLend = (each: Framed) =>
    each.table.patch.key ? areFew || isAlone(each) : areFew && isAlone(each);
  const candidates = tables.filter((each) => each.frame.hasHeader && mayLend(each));
  return tables.map((own) =>
    candidates.flatMap((other) => {
      const { table, frame } = other;
      if (frame === own.frame || !own.frame.hasHeader) return [];
      const joins =
        table.patch.key && frame.find(table.patch.key) >= 0
          ? statedJoins(own, other)
          : [...idJoins(own.frame, other), ...plainJoins(own.frame, other, options)];
      const join = joins.find(({ column, key }) => {
        const rows = rowsOfIds(own.frame.column(column).labels(), { frame, key });
        return shareOf(rows, (row) => row >= 0) >= LIMITS.most;
      });
      if (!join) return [];
      const { column, key } = join;
      const [detail = key] = headed(frame, words.isSeasonHeading);
      return [{ column, table: table.name, key, names: namesOf(frame, key), detail }];
    }),
  );
}
