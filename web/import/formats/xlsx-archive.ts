// Unpacks a workbook under the limits, and packs it again for read-excel-file, which would take
// whatever memory the file asked for and would read some cells as empty that are not.
import { checkBytes, checkLimit, MAX_PLACES } from "../../base/limits.ts";
import { quote } from "../../base/words.ts";
import type { Source } from "../format.ts";

export interface Archive {
  /** By sheet. */
  hidden: boolean[];
  /** In all the sheets, at most. */
  cells: number;
  pack(options?: { withoutFormats: boolean }): ArrayBuffer;
}

const NEEDED =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;
/** Its kind, its attributes, and its end, which is missing unless those are well formed. */
const ROW_OR_CELL =
  /<(?:[^\s<>]*:)?(row|c)(?![\w.:-])((?:\s+[\w:.-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'))*)\s*(\/?>)?/g;
const EXCEL_ROWS = 2 ** 20;
const MAX_SHEET_CELLS = 1.5 * MAX_PLACES;
/** Deflate expands at most about a thousandfold, so this much cannot overshoot by far. */
const STEP = 16_384;

/** The library fills the rectangle out to the farthest value, and takes any address on trust. */
function extentOf(xml: string): number {
  let [rows, columns, inRow] = [0, 0, 0];
  for (const [, kind, attributes, end] of xml.matchAll(ROW_OR_CELL)) {
    const [, address = "", again] = attributes.split(/[\s:]r\s*=\s*["']/, 3);
    const [, letters, row] = /^([A-Z]{0,3})(\d{1,7})["']/.exec(address) ?? [];
    if (!end || again || (address && !(Number(row) <= EXCEL_ROWS))) {
      throw new Error(`no row or cell has the address ${quote(attributes.trim())}`);
    }
    if (kind === "row") inRow = Number(row ?? 0);
    if (!letters || end === "/>") continue;
    let column = 0;
    for (let at = 0; at < letters.length; at++) column = 26 * column + letters.charCodeAt(at) - 64;
    rows = Math.max(rows, inRow, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** Errors such as #DIV/0!, and formulas saved without a value, become text: not absences. */
function exposeGaps(xml: string): string {
  return xml
    .replace(/ t="e"/g, ' t="str"')
    .replace(
      /<c ([^>]*)>(<f[^>]*(?:\/>|>[^<]*<\/f>))(<v ?\/>|<v><\/v>)?<\/c>/g,
      (cell, attributes: string, _, value) =>
        value && attributes.includes('t="str"')
          ? cell
          : `<c ${attributes.replace(/ ?\bt="\w+"/, "")} t="str"><v>#UNCALCULATED</v></c>`,
    );
}

/** Undefined if the zip file is not a workbook. */
export async function openArchive(
  { name, bytes }: Source,
  report: (done: number) => void,
): Promise<Archive | undefined> {
  const { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } = await import("fflate");
  const declared = new Map<string, number>();
  unzipSync(bytes, {
    filter(file) {
      if (NEEDED.test(file.name)) declared.set(file.name, file.originalSize);
      return false;
    },
  });
  if (!declared.has("xl/workbook.xml")) return undefined;
  checkBytes(
    [...declared.values()].reduce((sum, size) => sum + size),
    `${name} unpacks to`,
  );

  // The declared sizes can lie, so each part is inflated a step at a time into just that room.
  const files: Record<string, Uint8Array> = {};
  const unzip = new Unzip((file) => {
    const size = declared.get(file.name);
    if (size === undefined || file.name in files) return;
    const content = new Uint8Array(size);
    let filled = 0;
    files[file.name] = content;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      if (filled + chunk.length > size)
        throw new Error(`${file.name} unpacks to more than its stated size`);
      content.set(chunk, filled);
      filled += chunk.length;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    report(at / bytes.length);
  }

  let cells = 0;
  for (const path of Object.keys(files).filter((each) => each.includes("worksheets/"))) {
    const xml = strFromU8(files[path]);
    cells += extentOf(xml);
    checkLimit(cells, MAX_SHEET_CELLS, "cells", name);
    if (xml.includes("<f") || xml.includes(' t="e"')) files[path] = strToU8(exposeGaps(xml));
  }
  const sheets = strFromU8(files["xl/workbook.xml"]).match(/<(?:\w+:)?sheet\s[^>]*>/g) ?? [];
  return {
    cells,
    hidden: sheets.map((tag) => /\bstate=["'](hidden|veryHidden)/.test(tag)),
    pack(options) {
      const styles = options?.withoutFormats && files["xl/styles.xml"];
      const plain = styles && {
        "xl/styles.xml": strToU8(
          strFromU8(styles).replace(
            /(<(?:\w+:)?xf [^>]*?numFmtId=")\d+/g,
            (_, start) => `${start}0`,
          ),
        ),
      };
      return zipSync({ ...files, ...plain }, { level: 0 }).buffer;
    },
  };
}
