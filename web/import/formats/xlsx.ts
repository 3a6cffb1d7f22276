// Excel workbooks: a table for each sheet.
import { fileError, InputError, messageOf } from "../../base/errors.ts";
import type { Format, GridPart } from "../format.ts";
import { Grid } from "../grid.ts";
import { type Archive, openArchive } from "./xlsx-archive.ts";

type Sheet = { sheet: string; data: unknown[][] };

const DAY = 86_400_000;
/** Excel counts days from 1900 or 1904, so a duration comes back as a date just after that. */
const isDuration = (cell: unknown) => cell instanceof Date && cell.getUTCFullYear() < 1905;

function clockTime(days: number): string {
  const ms = Math.round(days * DAY);
  return `${Math.floor(ms / 3_600_000)}:${new Date(ms).toISOString().slice(14, 23)}`;
}

/** Numbers get Excel's own 15 digits, so that 0.1 + 0.2 ties with 0.3 as it does on screen. */
function textOf(cell: unknown, serial: unknown): string {
  if (typeof cell === "number")
    return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return cell === null || cell === undefined ? "" : String(cell);
  if (isDuration(cell) && typeof serial === "number" && serial >= 0) return clockTime(serial);
  return Number.isNaN(cell.getTime())
    ? "#DATE"
    : new Date(cell.getTime() + 1).toISOString().slice(0, 10);
}

async function readSheets(
  archive: Archive,
  report: (done: number) => void,
): Promise<{ sheets: Sheet[]; serials?: Sheet[] }> {
  const { default: readWorkbook } = await import("read-excel-file/universal");
  let numbers = 0;
  const parseNumber = (text: string) => {
    if (++numbers % 4096 === 0) report(numbers / archive.cells);
    return Number(text);
  };
  const sheets: Sheet[] = await readWorkbook(archive.pack(), { parseNumber });
  // The library rounds times down to a millisecond, which can tie two that differ by one.
  // Without the formats, it gives the numbers behind them.
  const timed = sheets.some(({ data }) => data.some((row) => row.some(isDuration)));
  return {
    sheets,
    serials: timed ? await readWorkbook(archive.pack({ withoutFormats: true })) : undefined,
  };
}

export const xlsx: Format = {
  id: "xlsx",
  name: "Excel workbook",
  async read(source) {
    const { name, bytes, report } = source;
    if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes[2] !== 3 || bytes[3] !== 4)
      return undefined;
    try {
      const archive = await openArchive(source, (done) => report(done / 4));
      if (!archive) return undefined;
      const { sheets, serials } = await readSheets(archive, (done) => report(0.25 + 0.6 * done));
      const parts = sheets.map(({ sheet, data }, index): GridPart => {
        const grid = new Grid(name, "cell");
        for (const [row, cells] of data.entries()) {
          grid.add(
            cells.map((cell, column) => textOf(cell, serials?.[index].data[row][column])),
            row + 1,
          );
          if (row % 4096 === 0) report(0.85 + (0.15 * (index + row / data.length)) / sheets.length);
        }
        return {
          grid,
          title: sheet,
          leftOut: archive.hidden[index] ? "it is a hidden sheet" : undefined,
        };
      });
      const filled = parts.filter(({ grid }) => grid.rows > 0);
      if (filled.length === 0) throw fileError(name, "the workbook is empty.");
      return filled;
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw fileError(
        name,
        `this workbook or zip file is damaged (${messageOf(error)}). Open it and save it again, as .xlsx or CSV.`,
      );
    }
  },
};
