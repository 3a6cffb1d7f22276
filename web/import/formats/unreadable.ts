// Files that Supercup cannot read: says what each is, and how to save it instead.
import { fileError } from "../../base/errors.ts";
import { lineAt } from "../../base/words.ts";
import { CONTROL, utf16Of } from "../files/text.ts";
import { whyUnopened } from "../files/unpack.ts";
import type { Format } from "./format.ts";

const SAVE_AS = "Save it as .xlsx or CSV.";
const PICTURE = "Copy the table from its source as text, or save that as .xlsx or CSV.";
const UNPACK = "Unpack it, and give the files inside.";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: file signatures are control bytes
const SIGNATURES: [RegExp, string][] = [
  [/^\x89PNG/, `a PNG picture, not text. ${PICTURE}`],
  [/^\xff\xd8\xff/, `a JPEG picture, not text. ${PICTURE}`],
  [
    /^(GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftyp(hei|avif|mif))/s,
    `a picture, not text. ${PICTURE}`,
  ],
  [/^(<\?xml[^>]*>\s*)?<svg/, `an SVG picture. ${PICTURE}`],
  [/^%PDF-/, `a PDF document. ${PICTURE}`],
  [/^\xd0\xcf\x11\xe0/, `an old Excel (.xls) or Office file, or one with a password. ${SAVE_AS}`],
  [/^PK.*opendocument/s, `an OpenDocument (.ods) file. ${SAVE_AS}`],
  [/^<\?xml.*office:spreadsheet/s, `a spreadsheet saved as XML. ${SAVE_AS}`],
  [
    /^PK(\x03\x04|\x05\x06)/,
    "a document that is no .xlsx workbook, or a zip archive deep within others. Copy its table and paste that, or save it as .xlsx or CSV.",
  ],
  [
    /^(PAR1|ARROW1|SQLite format 3\0)/,
    "a database or a Parquet or Arrow file. Export its table as CSV.",
  ],
  [/^.{257}ustar/s, `a tar archive. ${UNPACK}`],
  [
    /^version https:\/\/git-lfs/,
    "only a Git LFS pointer. Fetch the file itself with git lfs pull.",
  ],
  [
    /^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd)/,
    `a compressed archive. ${UNPACK}`,
  ],
  [/^\{\\rtf/, "a rich text document. Save it as plain text, or copy its table and paste that."],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "text in UTF-32. Save it as UTF-8."],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

export const otherBinary: Format = {
  id: "binary",
  name: "Unreadable",
  read({ name, bytes, head: text }) {
    const unopened = whyUnopened.get(bytes);
    if (unopened) throw fileError(name, unopened);
    const head = String.fromCharCode(...bytes.subarray(0, 1024));
    const known = SIGNATURES.find(([signature]) => signature.test(head));
    if (known) throw fileError(name, `this is ${known[1]}`);
    const at = text().search(CONTROL);
    if (at >= 0) {
      const line = lineAt(text(), at);
      const cause =
        utf16Of(bytes) || line > 1
          ? "there is binary data in the text."
          : "this is a binary file, not text.";
      throw fileError(
        name,
        `${cause} Supercup reads text, CSV, HTML, JSON, judges' XML, .xlsx and .zip.`,
        line > 1 ? line : undefined,
      );
    }
    return undefined;
  },
};
