// Markdown tables, and the boxed ones that terminals print. Each goes by the heading above it.

import { lines } from "../files/text.ts";
import { Grid } from "../grid/grid.ts";
import type { Format } from "./format.ts";
import { checkRowCount } from "./oversize.ts";

const isRule = (line: string) =>
  /^[\s|:+\-=─-╿]+$/.test(line) && /[-=─═]/.test(line) && /[|+┼╪┬┴]/.test(line);
const hasBars = (line: string) => /[|│]/.test(line);

/** A cell's text without links, emphasis, code marks and escapes. */
function plain(cell: string): string {
  if (!/[[*_`\\<&]/.test(cell) || cell.length > 2000) return cell;
  return cell
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(/<\/?(b|i|u|em|strong)>/gi, "")
    .replace(/(?<![\\\w])(\*{1,3}|_{1,3}|`)(?=\S)(.+?)(?<=[^\s\\])\1(?!\w)/g, "$2")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
}

function cellsOf(line: string): string[] {
  if (!/[[*_`\\<&│]/.test(line))
    return line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|");
  const inner = line.trim().replace(/^[|│]|(?<!\\)[|│]$/g, "");
  return inner.split(/(?<!\\)[|│]/).map((cell) => plain(cell.trim()));
}

/** A rule under a row with bars. A row of dashes further down is a team that was always absent. */
function hasTable(text: string): boolean {
  let above = "";
  if (!hasBars(text)) return false;
  for (const [line, number] of lines(text)) {
    if (isRule(line) && hasBars(above)) return true;
    if (number > 2000) break;
    above = line.trim() ? line : above;
  }
  return false;
}

export const markdown: Format = {
  id: "markdown",
  name: "Markdown",
  read(source) {
    if (!hasTable(source.head())) return undefined;
    checkRowCount(source, cellsOf);
    const text = source.text();
    const parts: { grid: Grid; title?: string; ruled?: boolean }[] = [];
    let [title, open] = ["", false];
    for (const [line, number, offset] of lines(text)) {
      const current = parts[parts.length - 1];
      if (isRule(line)) {
        if (open) current.ruled = true;
      } else if (hasBars(line)) {
        if (!open) parts.push({ grid: new Grid(source.name), title: title || undefined });
        parts[parts.length - 1].grid.add(cellsOf(line), number);
        if (number % 4096 === 0) source.report(offset / text.length);
        [title, open] = ["", true];
      } else if (line.trim()) {
        [title, open] = [/^#+ +(.*)/.exec(line)?.[1].trim() ?? title, false];
      } else {
        // After a blank line the table goes on, unless a header and its rule come next.
        open &&= !isRule(/\S.*\n\s*(.*)/.exec(text.slice(offset, offset + 8000))?.[1] ?? "");
      }
    }
    const tables = parts.filter(({ ruled, grid }) => ruled && grid.rows > 0);
    return tables.map(({ grid, title }) => ({ grid, title }));
  },
};
