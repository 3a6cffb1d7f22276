// Markdown tables, and the boxed ones that terminals print. Each goes by the heading above it.
import type { Format } from "../format.ts";
import { lines } from "../text.ts";
import { type TextGrid, textGrid } from "./text-grid.ts";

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
  const inner = line.trim().replace(/^[|│]|(?<!\\)[|│]$/g, "");
  return inner.split(/(?<!\\)[|│]/).map((cell) => plain(cell.trim()));
}

/** A rule under a row with bars. A row of dashes further down is a team that was always absent. */
function hasTable(text: string): boolean {
  let above = "";
  for (const [line, number] of lines(text)) {
    if (isRule(line) && hasBars(above)) return true;
    if (number > 2000) break;
    above = line.trim() ? line : above;
  }
  return false;
}

/** From the rule under the header at `offset`, up to a line without bars or another rule. */
function tableAt(text: string, offset: number): string {
  const table = text.slice(text.indexOf("\n", offset) + 1);
  const end = table.search(/\n(?![^\n|│]*[|│])|\n[ |:+=-]+\n/);
  return end < 0 ? table : table.slice(0, end);
}

export const markdown: Format = {
  id: "markdown",
  name: "Markdown",
  read(source) {
    const text = source.text();
    if (!hasTable(text)) return undefined;
    const parts: (TextGrid & { title?: string; ruled?: boolean })[] = [];
    let [title, open] = ["", false];
    for (const [line, number, offset] of lines(text)) {
      const current = parts[parts.length - 1];
      if (isRule(line)) {
        if (open) current.ruled = true;
      } else if (hasBars(line)) {
        const unread = () => ({ text: tableAt(text, offset), split: cellsOf });
        if (!open) parts.push({ ...textGrid(source, unread), title: title || undefined });
        parts[parts.length - 1].add(cellsOf(line), number, offset);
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
