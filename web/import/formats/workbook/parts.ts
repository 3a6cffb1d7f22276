// The XML parts of a zipped workbook, each streamed when it is asked for.
import { sumOf } from "../../../base/arrays.ts";
import { checkBytes } from "../../../base/limits.ts";
import { listZip } from "../../files/zip.ts";
import type { Source } from "../format.ts";
import { decodePieces, streamXml, type XmlHandlers } from "../xml.ts";

/** Sheets are not held in memory. LibreOffice writes some 375 MB for 655,360 rows of ten cells. */
const MAX_SHEET_BYTES = 2 ** 29;

export type Parts = ReturnType<typeof openParts>;

/** Throws a plain Error if the file is damaged. A part that is not there streams nothing. */
export function openParts({ name, bytes, report }: Source) {
  const parts = new Map(listZip(bytes).map((entry) => [entry.path.toLowerCase(), entry]));
  const total = sumOf(parts, ([path, { size }]) => (/\.(xml|rels)$/.test(path) ? size : 0));
  let [inSheets, inOthers, unpacked] = [0, 0, 0];
  function* counted(pieces: Iterable<Uint8Array>) {
    for (const piece of pieces) {
      unpacked += piece.length;
      report(Math.min(1, unpacked / total));
      yield piece;
    }
  }
  function stream(path: string, handlers: XmlHandlers, isSheet = false): void {
    const part = parts.get(path.toLowerCase());
    if (!part) return;
    if (isSheet) inSheets += part.size;
    else inOthers += part.size;
    checkBytes(inSheets, `${name} has sheets that unpack to`, MAX_SHEET_BYTES);
    checkBytes(inOthers, `${name} unpacks to`);
    streamXml(decodePieces(counted(part.pieces())), name, handlers);
  }
  return { stream, has: (path: string) => parts.has(path.toLowerCase()) };
}
