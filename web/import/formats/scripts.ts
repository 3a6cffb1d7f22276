// Raised and lowered text in cells. 3¹ is a place with a footnote, 10⁴ is a power, and 85.2₀.₃ has
// its spread: only the whole column tells which, so a format marks them and settles them at its end.
import { range } from "../../base/arrays.ts";
import type { Note } from "../../base/errors.ts";
import { list, quote } from "../../base/words.ts";
import type { Grid } from "../grid/grid.ts";

/** Between two code points that no text may hold. */
const SCRIPT = /\ufdd0([\^_])([^\ufdd0\ufdd1]*)\ufdd1/g;
const POWER = /^(\d+) ?\ufdd0\^\+?(\d{1,3})\ufdd1$/;
const SCIENTIFIC = /(\d) ?(?:[×x·⋅*] ?10|[eE]) ?\ufdd0\^([+-]?\d+)\ufdd1/g;

export const script = (kind: "^" | "_", text: string) =>
  `\ufdd0${kind}${text.replace(SCRIPT, "$2").replace(/[−–]/, "-").trim()}\ufdd1`;

/** Without footnote marks and spreads. F₁, R² and an arrow in a heading stay. */
export function withoutScripts(cell: string): string {
  const isNumber = /^\P{L}{0,3}\d[^\p{L}\ufdd0]*\ufdd0/u.test(cell);
  return cell
    .replace(SCIENTIFIC, "$1e$2")
    .replace(/^10 ?\ufdd0\^(-\d+)\ufdd1/, "1e$1")
    .replace(/(?<=(?:^|\P{L})[Rrχ])\ufdd0\^2\ufdd1/gu, "²")
    .replace(SCRIPT, (_, kind, text) =>
      !isNumber && (kind === "_" || /^[↑↓]$/.test(text)) ? text : "",
    );
}

/** Whether the raised numbers of a column are exponents. Among places, 10² is tenth. */
function holdsPowers(cells: string[]): boolean {
  const raised = cells.map((cell) => POWER.exec(cell)).filter((found) => found !== null);
  const plain = cells.filter((cell) => /^\d[\d.,]*$/.test(cell));
  const arePlaces =
    plain.length > 4 && cells.length > 10 && plain.every((cell) => Number(cell) <= cells.length);
  const isPower = ([, base, exponent]: string[]) =>
    base === "10" || (base === "2" && (plain.length === 0 || Number(exponent) > 9));
  return raised.length > 0 && !arePlaces && raised.every(isPower);
}

export function settleScripts(marked: Grid): { grid: Grid; notes: Note[] } {
  // The first byte of both marks.
  if (!marked.bytes.includes(0xef)) return { grid: marked, notes: [] };
  const powers = range(marked.width).map((column) =>
    holdsPowers(range(marked.rows).map((row) => marked.cell(row, column))),
  );
  const [asPowers, asMarks] = [new Set<string>(), new Set<string>()];
  const grid = marked.copy([0, marked.rows, 0, marked.width], (cells) => {
    for (const [column, cell] of cells.entries()) {
      const [, base, exponent] = POWER.exec(cell) ?? [];
      const isPower = base && powers[column];
      cells[column] = isPower ? String(Number(base) ** Number(exponent)) : withoutScripts(cell);
      if (isPower || base === "10")
        (isPower ? asPowers : asMarks).add(quote(`${base}^${exponent}`));
    }
  });
  const note = (read: Set<string>, as: string): Note[] =>
    read.size > 0
      ? [{ text: `${grid.name}: in ${list([...read], 3)}, the raised number ${as}.` }]
      : [];
  return {
    grid,
    notes: [...note(asPowers, "was read as a power"), ...note(asMarks, "was read as a footnote")],
  };
}
