// Seeded made-up standings, and the same written out in various ways.
import { zipSync } from "fflate";
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import { columnLetters } from "../../web/import/grid/grid.ts";

const inOrder = (teams) => range(teams).map((team) => team + 1);

/** Ways to make one strict contest; `index` is its position among the others. */
export const PATTERNS = {
  random: (teams, random) => random.shuffle(inOrder(teams)),
  identical: inOrder,
  reversed: (teams, _, index) => (index % 2 ? inOrder(teams).reverse() : inOrder(teams)),
  "nearly sorted": (teams, random) => {
    const places = inOrder(teams);
    for (let swaps = 0; swaps <= teams / 20; swaps++) {
      const at = random.below(teams);
      const other = Math.min(teams - 1, at + 1 + random.below(8));
      [places[at], places[other]] = [places[other], places[at]];
    }
    return places;
  },
};

export function strictPlaces(teams, contests, pattern = "random", seed = 1) {
  const random = seeded(seed, teams);
  return range(contests).map((index) => PATTERNS[pattern](teams, random, index));
}

/** Places numbered 1, 2, 2, 4, drawn from `distinct` values; `absent` is a percentage. */
export function unevenPlaces(teams, contests, { distinct = teams, absent = 10, seed = 1 } = {}) {
  const random = seeded(seed, teams);
  return range(contests).map(() => {
    const values = range(teams).map(() =>
      random.below(100) < absent ? -1 : random.below(distinct),
    );
    const ahead = new Uint32Array(distinct + 1);
    for (const value of values) if (value >= 0) ahead[value + 1]++;
    for (let value = 1; value <= distinct; value++) ahead[value] += ahead[value - 1];
    return values.map((value) => (value < 0 ? 0 : ahead[value] + 1));
  });
}

export function standingsOf(places, strict = false) {
  const teams = places[0].length;
  const flat = new Uint32Array(teams * places.length);
  for (const [contest, own] of places.entries()) flat.set(own, contest * teams);
  return { teams, contests: places.length, places: flat, strict };
}

export function contestText(places) {
  const orders = places.map((own) => {
    const order = new Uint32Array(own.length);
    for (const [team, place] of own.entries()) order[place - 1] = team + 1;
    return order.join(" ");
  });
  return `${places[0].length}\n${orders.join("\n")}\n`;
}

/** A header and a row for each team. */
export function wideRows(places, nameOf = (team) => `Team ${columnLetters(team)}`) {
  const header = ["Team", ...places.map((_, contest) => `Round ${contest + 1}`)];
  return [
    header,
    ...places[0].map((_, team) => [nameOf(team), ...places.map((own) => own[team] || "")]),
  ];
}

export function csv(rows, separator = ",") {
  const field = (cell) => (/[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return `${rows.map((row) => row.map(field).join(separator)).join("\n")}\n`;
}

const escaped = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export function htmlTable(rows) {
  const cells = (row) => row.map((cell) => `<td>${escaped(cell)}</td>`).join("");
  return `<table>${rows.map((row) => `<tr>${cells(row)}</tr>`).join("")}</table>`;
}

/** A zip file from contents by path. */
export const zip = (files, level = 1) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]),
    ),
    { level },
  );

/**
 * An .xlsx file from rows by sheet name. A cell is text, a number, or { attributes, xml }.
 * Style 1 is a time format, and `formats` follow it. A sheet whose name starts with a dot is hidden.
 * Strings are shared, as Excel writes them, unless `inline`. `edit` may change the parts.
 */
export function workbook(sheets, { level = 1, inline = false, formats = [], edit } = {}) {
  const strings = new Map();
  const cell = (value, at) => {
    if (typeof value === "number") return `<c r="${at}"><v>${value}</v></c>`;
    if (typeof value === "object")
      return `<c r="${value.at ?? at}" ${value.attributes ?? ""}>${value.xml}</c>`;
    if (value === "") return "";
    if (inline) return `<c r="${at}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
    if (!strings.has(value)) strings.set(value, strings.size);
    return `<c r="${at}" t="s"><v>${strings.get(value)}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, columnLetters(column) + (at + 1))).join("")}</row>`;
  const names = Object.keys(sheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const relation = (id, kind, target) =>
    `<Relationship Id="${id}" Type="${relations}/${kind}" Target="${target}"/>`;
  const spreadsheet = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const packaging = "http://schemas.openxmlformats.org/package/2006";
  const override = (part, type) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const codes = formats.map(
    (code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code.replaceAll('"', "&quot;")}"/>`,
  );
  const styles = [0, 47, ...formats.map((_, at) => 164 + at)].map((id) => `<xf numFmtId="${id}"/>`);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${packaging}/content-types">${override("workbook", "sheet.main")}${override("sharedStrings", "sharedStrings")}</Types>`,
    "_rels/.rels": `<Relationships xmlns="${packaging}/relationships">${relation("r", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook ${spreadsheet} xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${name[0] === "." ? "hidden" : "visible"}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${packaging}/relationships">${names.map((_, at) => relation(`r${at}`, "worksheet", `worksheets/sheet${at}.xml`)).join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${spreadsheet}><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
  };
  for (const [at, name] of names.entries())
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet ${spreadsheet}><sheetData>${sheets[name].map(row).join("")}</sheetData></worksheet>`;
  parts["xl/sharedStrings.xml"] =
    `<sst ${spreadsheet}>${[...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`;
  return zip(edit?.(parts) ?? parts, level);
}
