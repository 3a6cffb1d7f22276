// CSV that a spreadsheet opens as it is meant.

/**
 * A name as a CSV field that a spreadsheet keeps as text. Excel set to semicolons ignores these
 * quotes and cuts a row at a semicolon or line break, so a formula is disarmed after those too.
 */
export function textField(name: string): string {
  const safe = name.replace(/(^|[\r\n;\t])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])/g, "$1'");
  return /[",\r\n\ufeff]|^ | $/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export type Cell = string | number | boolean | null | undefined;

function field(cell: Cell): string {
  if (typeof cell === "string") return textField(cell);
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return typeof cell === "number" ? (Number.isInteger(cell) ? `${cell}` : cell.toFixed(9)) : "";
}

const PIECE_LENGTH = 2 ** 16;

/** In pieces, with a byte order mark and CRLF, by which Excel knows UTF-8. */
export function* csvOf(rows: Iterable<readonly Cell[]>): Generator<string> {
  let piece = "\ufeff";
  for (const row of rows) {
    piece += `${row.map(field).join()}\r\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
