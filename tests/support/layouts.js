// The ways in which people write a season down. Each gives files by name.
import { range } from "../../web/base/arrays.ts";
import { csv, htmlTable, workbook } from "./generate.js";

const COUNTRIES = ["Norway", "Peru", "Japan", "New Zealand", "Ghana"];
const TEAM_HEADINGS = ["Team", "Name", "Model", "Driver", "Squad", "Команда", "player_name"];

const turned = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const markdown = ([head, ...rows]) =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
const numberIn = (cell) => Number.parseFloat(cell) || 0;

function aligned(rows) {
  const widths = turned(rows).map((cells) =>
    cells.reduce((most, cell) => Math.max(most, String(cell).length), 0),
  );
  const pad = (cell, at) =>
    /\d$/.test(rows[1][at]) && at > 0
      ? String(cell).padStart(widths[at])
      : String(cell).padEnd(widths[at]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

const DELIMITED = [
  (rows) => csv(rows),
  (rows) => csv(rows, "\t"),
  (rows) =>
    rows
      .map((row) => row.map((cell) => String(cell).replace(/^(\d+)\.(\d+%?)$/, "$1,$2")).join(";"))
      .join("\r\n"),
];
const cellsAsNumbers = (rows) =>
  rows.map((row) => row.map((cell) => (/^\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell)));
const CARRIERS = [
  ...DELIMITED,
  ...DELIMITED,
  markdown,
  htmlTable,
  aligned,
  (rows) => workbook({ Results: cellsAsNumbers(rows) }),
];

/** A contest's teams that took part, best first. */
const finishers = ({ places }) =>
  [...places.keys()].filter((team) => places[team] > 0).sort((a, b) => places[a] - places[b]);

function wideRows({ teams, contests, measure }, { pick, chance, below }, extras) {
  const columns = contests.map(({ name, cells }) => [name, ...cells]);
  const sums = teams.map((_, team) =>
    contests.reduce((sum, { cells }) => sum + numberIn(cells[team]), 0),
  );
  const before = [[pick([...TEAM_HEADINGS, ""]), ...teams]];
  const extra = (percent, heading, cell, where = before) =>
    extras && chance(percent) && where.push([heading, ...teams.map((_, team) => cell(team))]);
  extra(20, pick(["Country", "Org"]), () => pick(COUNTRIES));
  extra(15, pick(["Params (B)", "Year", "Age", "Bib"]), () => 1900 + below(120));
  if (measure !== "times")
    extra(
      30,
      pick(["Total", "Sum", "Overall"]),
      (team) => sums[team].toFixed(3),
      pick([before, columns, columns]),
    );
  if (extras && chance(20))
    before.unshift([pick(["#", "Rank", "", "No"]), ...teams.map((_, team) => team + 1)]);
  return turned([...before, ...columns]);
}

function wide(season, choose) {
  const { pick, chance } = choose;
  const rows = wideRows(season, choose, true);
  const [head, ...body] = rows;
  const isContest = (column) => season.contests.some(({ name }) => name === head[column]);
  const nameColumn = body[0].indexOf(season.teams[0]);
  const summary = (label, of) =>
    head.map((_, column) => {
      const numbers = body
        .map((row) => row[column])
        .filter((cell) => /^\d/.test(cell))
        .map(numberIn);
      return column === nameColumn ? label : isContest(column) ? of(numbers).toFixed(3) : "";
    });
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  if (
    /decimals|points|small/.test(season.measure) &&
    chance(25) &&
    !season.teams.some((name) => /Total|Average/.test(name))
  )
    rows.push(
      pick([
        summary("Total", sum),
        summary(pick(["Average", "Field mean"]), (numbers) => sum(numbers) / numbers.length),
      ]),
    );
  const carrier = pick(CARRIERS);
  if (!DELIMITED.includes(carrier)) return { table: carrier(rows) };
  const paged = chance(10)
    ? rows.flatMap((row, at) => (at > 1 && at % 50 === 1 ? [head, row] : [row]))
    : rows;
  return {
    table: carrier([
      ...(chance(20) ? [["League of 2026"], []] : []),
      ...paged,
      ...(chance(10) ? [[], ["Source: made up"]] : []),
    ]),
  };
}

function headerless({ teams, contests }, { pick }) {
  return {
    table: pick(DELIMITED)(
      teams.map((name, team) => [name, ...contests.map(({ cells }) => cells[team])]),
    ),
  };
}

function transposed(season, choose) {
  const rows = turned(wideRows(season, choose, false));
  rows[0][0] = choose.pick(["Contest", "Round", "Benchmark", "Event", ""]);
  return { table: choose.pick(CARRIERS)(rows) };
}

/** One contest's columns, as [heading, cell of a team]. They are the same for every contest. */
function resultColumns({ teams, measure, heading }, { pick, chance, shuffle, below }) {
  const result = [heading, (contest, team) => contest.cells[team]];
  const columns = [[pick(TEAM_HEADINGS), (_, team) => teams[team]]];
  if (measure === "places" && chance(30)) {
    const group = ({ places }, team) => Math.ceil(places[team] / 3);
    columns.push(
      ["Solved", (contest, team) => 5 + Math.ceil(teams.length / 3) - group(contest, team)],
      ["Penalty", ({ places }, team) => 100 + 45 * ((places[team] - 1) % 3)],
    );
    if (chance(50)) columns.unshift(result);
    return columns;
  }
  if (measure === "times" && chance(40)) {
    columns.push(
      [heading, ({ cells, failed }, team) => (failed[team] ? "1:00.0" : cells[team])],
      ["Status", ({ cells, failed }, team) => (failed[team] ? cells[team] : "OK")],
    );
    return columns;
  }
  columns.push(result);
  if (measure !== "places" && chance(30))
    columns.unshift([pick(["Rank", "#", "Pos"]), ({ places }, team) => places[team]]);
  if (chance(20)) columns.push(["Country", (_, team) => COUNTRIES[team % COUNTRIES.length]]);
  if (chance(20)) columns.push([pick(["Bib", "Age", "Start position"]), () => 1 + below(90)]);
  return chance(30) ? shuffle(columns) : columns;
}

/** A table for each contest. */
function tablesOf(season, choose) {
  const columns = resultColumns(season, choose);
  const order = choose.chance(70)
    ? finishers
    : (contest) => finishers(contest).sort((a, b) => a - b);
  return season.contests.map((contest) => ({
    name: contest.name,
    rows: [
      columns.map(([heading]) => heading),
      ...order(contest).map((team) => columns.map(([, cell]) => cell(contest, team))),
    ],
  }));
}

function long(season, choose) {
  const tables = tablesOf(season, choose);
  const heading = choose.pick(["Contest", "Race", "benchmark", "Event", "Where"]);
  const first = choose.chance(70);
  const join = (name, row) => (first ? [name, ...row] : [...row, name]);
  const rows = [
    join(heading, tables[0].rows[0]),
    ...tables.flatMap(({ name, rows }) => rows.slice(1).map((row) => join(name, row))),
  ];
  const records = () =>
    JSON.stringify(
      cellsAsNumbers(rows.slice(1)).map((row) =>
        Object.fromEntries(row.map((cell, at) => [rows[0][at], cell])),
      ),
    );
  return { table: choose.pick([...CARRIERS, records])(rows) };
}

const each = (tables, write) =>
  Object.fromEntries(tables.map((table) => [`season/${table.name}.txt`, write(table)]));

function files(season, choose) {
  const carrier = choose.pick(CARRIERS);
  return each(tablesOf(season, choose), ({ rows }) => carrier(rows));
}

function bareFiles({ teams, contests, measure }, { pick }) {
  const ways =
    measure === "places"
      ? [(name, cell) => `${cell},${name}`, (name, cell) => `${cell}. ${name}`]
      : [(name, cell) => `${name} ${cell}`];
  const line = pick([
    (name, cell) => `${name},${cell}`,
    (name, cell) => `${name}\t${cell}`,
    ...ways,
  ]);
  return each(contests, (contest) =>
    finishers(contest)
      .map((team) => line(teams[team], contest.cells[team]).replace(/^(\D+)\. /, "$1 "))
      .join("\n"),
  );
}

function together(season, choose) {
  const tables = tablesOf(season, choose);
  const height = Math.max(...tables.map(({ rows }) => rows.length));
  const blank = tables[0].rows[0].map(() => "");
  return {
    table: choose.pick([
      () =>
        workbook(Object.fromEntries(tables.map(({ name, rows }) => [name, cellsAsNumbers(rows)]))),
      () => tables.map(({ name, rows }) => `## ${name}\n\n${markdown(rows)}`).join("\n\n"),
      () => tables.map(({ name, rows }) => `<h2>${name}</h2>${htmlTable(rows)}`).join(""),
      () => csv(tables.flatMap(({ name, rows }) => [[name], ...rows, []])),
      () =>
        csv([
          tables.flatMap(({ name }) => blank.with(0, name)),
          ...range(height).map((row) => tables.flatMap(({ rows }) => rows[row] ?? blank)),
        ]),
    ])(),
  };
}

function lists({ teams, contests }, { pick }) {
  const all = contests.map((contest) => ({
    name: contest.name,
    names: finishers(contest).map((team) => teams[team]),
  }));
  const columns = range(teams.length).map((at) => all.map(({ names }) => names[at] ?? ""));
  const lines = (write) => ({ table: all.map(write).join("\n") });
  const [heading, gap] = [pick(["", "", "Team\n"]), pick([", ", " > ", "; "])];
  return pick([
    () => each(all, ({ names }) => heading + names.join("\n")),
    () => ({ table: pick(CARRIERS)([all.map(({ name }) => name), ...columns]) }),
    () => ({ table: csv(columns) }),
    () => lines(({ name, names }) => `${name}: ${names.join(gap)}`),
    () => lines(({ name, names }) => [name, ...names].join()),
    () => lines(({ names }) => names.join()),
    () => lines(({ name, names }) => `${name}\n${names.join("\n")}\n`),
  ])();
}

export const LAYOUTS = { wide, headerless, transposed, long, files, bareFiles, together, lists };
