// Excel workbooks: a table for each sheet.
import { fileError, InputError, messageOf } from "../../base/errors.ts";
import type { GridPart, Source } from "./format.ts";
import { openBook } from "./workbook/book.ts";
import { readSheet } from "./workbook/sheet.ts";

export function read(source: Source): GridPart[] | undefined {
  const { name } = source;
  try {
    const book = openBook(source);
    if (!book) return undefined;
    const taken = { cells: 0, characters: 0 };
    const parts = book.sheets.map(
      (sheet): GridPart => ({
        ...readSheet(name, book, sheet, taken),
        title: sheet.title,
        leftOut: sheet.hidden ? "it is a hidden sheet" : undefined,
      }),
    );
    const filled = parts.filter(({ grid }) => grid.rows > 0);
    if (filled.length === 0) throw fileError(name, "the workbook shows no cells.");
    return filled;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw fileError(
      name,
      `this workbook is damaged (${messageOf(error)}). Open it and save it again, as .xlsx or CSV.`,
    );
  }
}
