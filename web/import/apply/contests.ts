// A frame's contests, as its layout says: who is in each, and which cells decide it.
import { indices, lazy, range, weakly } from "../../base/arrays.ts";
import { InputError } from "../../base/errors.ts";
import { cleanName, nameKey } from "../files/text.ts";
import type { FinishedContest, Roster as Listed } from "../formats/format.ts";
import { gather, hashText, joinLabels, type Labels, Strip } from "../grid/strip.ts";
import type { Layout } from "../recipe/recipe.ts";
import type { Frame } from "./frame.ts";

export interface Roster extends Listed {
  /** Rosters cut from one column share its `hashes` and `text`. */
  labels(): Labels;
  /** The cells of the names, or of their first part. */
  strip?: Strip;
}

export interface Column {
  /** As written. */
  heading: string;
  strip: Strip;
}

export interface Contest {
  /** Without one, the contest goes by its file's or sheet's name. */
  name?: string;
  roster: Roster;
  /** The columns that decide, in turn, and those whose marks override them. */
  results: Column[];
  status: Column[];
  /** Where no column decides. Lower is better. */
  places?(): ArrayLike<number>;
  unedited?: FinishedContest["unedited"];
}

function listedRoster(listed: Listed): Roster {
  const labels = lazy(() => {
    const codes = indices(listed.count);
    const hashes = Int32Array.from(codes, (row) => hashText(listed.name(row)));
    return { codes, hashes, text: listed.name };
  });
  return { ...listed, labels };
}

const numbered = (count: number) => listedRoster({ count, name: (row) => String(row + 1) });

/** Without `where`, a name that repeats is another team. */
function rosterOf(strip: Strip, labels: () => Labels, oneContest: boolean): Roster {
  const name = (row: number) =>
    labels().text(labels().codes[row]) || (oneContest ? "" : `(${strip.where(row).words})`);
  const where = oneContest ? (row: number) => strip.where(row) : undefined;
  return { count: strip.length, strip, labels, name, where };
}

export function finishedContests(contests: readonly FinishedContest[]): Contest[] {
  const rosterFor = weakly(listedRoster);
  return contests.map((own) => ({
    ...own,
    roster: rosterFor(own.roster),
    results: [],
    status: [],
  }));
}

export const labelsOf = (frame: Frame, columns: readonly number[]): Labels =>
  frame.remember(`labels ${columns}`, () =>
    columns.map((at) => frame.labels(at)).reduce(joinLabels),
  );

const columnsOf = (frame: Frame, columns: number[], pick = (at: number) => frame.column(at)) =>
  columns.map((at) => ({ heading: frame.written(at), strip: pick(at) }));

/** The rows of each contest, in order of first appearance. A blank continues the contest above. */
function groupsOf(frame: Frame, columns: number[]): { name: string; rows: Uint32Array }[] {
  const continued = columns.map((column): Labels => {
    const labels = frame.labels(column);
    const keys = range(labels.hashes.length).map((code) => nameKey(labels.text(code)));
    const firsts = new Map(keys.map((key, code) => [key, code] as const).reverse());
    const own = keys.map((key) => (key ? (firsts.get(key) ?? 0) : -1));
    if (own.every((first, code) => first === code)) return labels;
    const codes = new Uint32Array(labels.codes.length);
    for (let row = 0, current = 0; row < codes.length; row++) {
      if (own[labels.codes[row]] >= 0) current = own[labels.codes[row]];
      codes[row] = current;
    }
    return { ...labels, codes };
  });
  const { codes, hashes, text } = continued.reduce(joinLabels);
  const ends = new Uint32Array(hashes.length + 1);
  for (let row = 0; row < codes.length; row++) ends[codes[row] + 1]++;
  for (let code = 0; code < hashes.length; code++) ends[code + 1] += ends[code];
  const sorted = new Uint32Array(codes.length);
  for (let row = 0; row < codes.length; row++) sorted[ends[codes[row]]++] = row;
  return range(hashes.length)
    .map((code) => ({
      name: cleanName(text(code)),
      rows: sorted.subarray(ends[code - 1] ?? 0, ends[code]),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function long(frame: Frame, { contest, names, results, status }: Layout): Contest[] {
  const groups = frame.remember(`groups ${contest}`, () => groupsOf(frame, contest));
  const split = (column: number) =>
    frame.remember(`split ${contest} ${column}`, () =>
      groups.map(({ rows }) => frame.column(column).pick(rows)),
    );
  const rosters = frame.remember(`rosters ${contest} ${names}`, () =>
    groups.map(({ rows }, at) => {
      const labels = lazy(() => {
        const all = labelsOf(frame, names);
        return { ...all, codes: gather(all.codes, rows) };
      });
      return rosterOf(split(names[0])[at], labels, true);
    }),
  );
  return groups
    .map(({ name }, at) => ({
      name,
      roster: rosters[at],
      results: columnsOf(frame, results[0] ?? [], (column) => split(column)[at]),
      status: columnsOf(frame, status, (column) => split(column)[at]),
    }))
    .filter(({ name, roster }) => name !== "" || range(roster.count).some(roster.name));
}

/** Names, best first, or with the places beside them. With `ties`, "Ash = Elm" is one. */
function listedContest(cells: Strip, ties: boolean, given?: Strip): Omit<Contest, "name"> {
  const { bytes, ends } = cells.grid;
  const isName = (cell: number) =>
    ends[cell + 1] - ends[cell] > 3 || /[^-–—]/.test(cells.grid.text(cell));
  const hasTie = (cell: number) =>
    bytes.subarray(ends[cell], ends[cell + 1]).includes(61) &&
    cells.grid.text(cell).includes(" = ");
  let kept = indices(cells.length).filter((at) => isName(cells.at(at)));
  const strip = cells.pick(kept);
  let roster = rosterOf(strip, strip.labels, true);
  if (ties && strip.cells().some(hasTie)) {
    const namesAt = (at: number) => cells.text(at).split(" = ");
    const teams = [...kept].flatMap((at) => namesAt(at).map((name) => ({ name, at })));
    kept = Uint32Array.from(teams, ({ at }) => at);
    const where = (row: number) => cells.where(kept[row]);
    const name = (row: number) => teams[row].name;
    roster = { ...listedRoster({ count: teams.length, name, where }), strip };
  }
  const places = () => (given ? given.pick(kept).numbers().values : kept);
  return { roster, results: [], status: [], places };
}

/** The contests of a frame in which each is a row. */
function alongRows(frame: Frame, { shape, contest, passed }: Layout): Contest[] {
  const { grid } = frame;
  const others = new Set([...contest, ...passed]);
  const columns = indices(grid.width).filter((column) => !others.has(column));
  const header = new Strip(grid, columns.length, (at) => frame.headerCell(columns[at]));
  const roster = frame.hasHeader
    ? rosterOf(header, header.labels, false)
    : numbered(columns.length);
  return range(frame.rows.length).map((row) => {
    const label = cleanName(contest.map((column) => frame.column(column).text(row)).join(" "));
    const strip = frame.row(row, columns);
    if (shape === "name-rows") {
      const name = label.replace(/:$/, "") || (frame.rows.length > 1 ? String(row + 1) : undefined);
      return { name, ...listedContest(strip, true) };
    }
    const name =
      contest.length > 0 ? label || `Row ${grid.line(frame.rows[row])}` : String(row + 1);
    return { name, roster, results: [{ heading: label, strip }], status: [] };
  });
}

function make(frame: Frame, layout: Layout): Contest[] {
  const { shape, names, results, status } = layout;
  if (shape === "long") return long(frame, layout);
  if (shape === "transposed" || shape === "name-rows") return alongRows(frame, layout);
  if (shape === "name-columns") {
    const places = results.length > 0 ? frame.column(results[0][0]) : undefined;
    return names.map((column, at) => ({
      name:
        frame.written(column).replace(/:$/, "") || (names.length > 1 ? String(at + 1) : undefined),
      ...listedContest(frame.column(column), true, places),
    }));
  }
  if (shape === "single" && results.length === 0 && names.length === 1)
    return [listedContest(frame.column(names[0]), false)];
  const roster =
    names.length > 0
      ? rosterOf(frame.column(names[0]), () => labelsOf(frame, names), shape === "single")
      : numbered(frame.rows.length);
  if (shape === "single") {
    const [chain = []] = results;
    const places = chain.length > 0 ? undefined : () => indices(roster.count);
    return [{ roster, results: columnsOf(frame, chain), status: columnsOf(frame, status), places }];
  }
  return results.map((chain) => ({
    name: frame.headings()[chain[0]],
    roster,
    results: columnsOf(frame, chain),
    status: [],
  }));
}

export const contestsOf = (frame: Frame, layout: Layout): Contest[] =>
  frame.remember(JSON.stringify(layout), () => make(frame, layout));

export function cellError({ heading, strip }: Column, index: number, cause: string): InputError {
  const { place, words } = strip.where(index);
  return new InputError(`${place.table}, ${words}${heading ? ` (${heading})` : ""}: ${cause}`, {
    place,
  });
}
