// Files that Supercup cannot read: says what each is, and how to save it instead.
import { InputError } from "../../base/errors.ts";
import { lineAt } from "../../base/words.ts";
import { CONTROL } from "../files/text.ts";
import { whyUnopened } from "../files/unpack.ts";
import type { Source } from "./format.ts";

const SAVE_AS = "Save it as .xlsx or CSV.";
const PICTURE = "Copy the table from its source as text, or save that as .xlsx or CSV.";
const COPY = "Copy its table and paste that, or save it as .xlsx or CSV.";
const EXPORT = "Give the table of results itself, as CSV or JSON.";
const READABLE = "Supercup reads text, CSV, HTML, LaTeX, JSON, XML, workbooks and zip files.";
const UNMARKED =
  "this is a binary file, or UTF-16 text without a byte order mark. If it is text, name its encoding.";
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
  [
    /^\xd0\xcf\x11\xe0/,
    `a Word or other Office document, or a workbook from before Excel 97. ${COPY}`,
  ],
  [/^PK.*\bword\//s, `a Word document. ${COPY}`],
  [/^PK.*\bppt\//s, `a PowerPoint presentation. ${COPY}`],
  [/^(PK|<\?xml).*opendocument/s, `an OpenDocument file that is no spreadsheet. ${COPY}`],
  [/^PK.*(\.iwa|xl\/workbook\.bin)/s, `a Numbers, Pages or binary Excel (.xlsb) file. ${SAVE_AS}`],
  [/^.{0,9}<\?xml.*office:spreadsheet/s, `a workbook in Excel 2003's XML. ${SAVE_AS}`],
  [
    /^PK(\x03\x04|\x05\x06)/,
    `a document that is no workbook, or a zip archive deep within others. ${COPY}`,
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
/** Texts that are no table: the extension proposes, and the content must agree. */
const TEXTS: [extension: RegExp, content: RegExp, kind: string][] = [
  [/\.ipynb$/i, /"cell_type"/, "a Jupyter notebook"],
  [/\.ya?ml$/i, /^ *- +[\w"' ]+:|^\S.*: *\n +\S.*:/m, "YAML"],
  [/\.(toml|ini|cfg)$/i, /^[\w. ]+=/m, "a file of settings"],
  [
    /\.(c|cc|cpp|cs|h|java|kt|rs|go|m?js|ts|py|rb|r|jl|php|sh|sql|css)$/i,
    /\w\(|[;{] *$|<-|^import |^#!/m,
    "source code",
  ],
  [
    /^/,
    /^(#include *[<"]|from [\w.]+ import |import [\w.]+(;| as \w+)$|def \w+\(.*:$|#!\/)/m,
    "source code",
  ],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

export function refuseUnreadable({ name, bytes, head: text, fault }: Source): undefined {
  const unopened = whyUnopened.get(bytes);
  if (unopened) throw fault(unopened);
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  // A zip file lists its parts at its end.
  const both = head.startsWith("PK") ? head + String.fromCharCode(...bytes.subarray(-4096)) : head;
  const known = SIGNATURES.find(([signature]) => signature.test(both));
  if (known) throw fault(`this is ${known[1]}`);
  const kind = TEXTS.find(
    ([extension, content]) => extension.test(name) && content.test(text().slice(0, 2000)),
  )?.[2];
  if (kind && !/```|<table|\.md$/i.test(`${text()}${name}`))
    throw fault(`this is ${kind}, which Supercup does not read. ${EXPORT}`);
  const at = text().search(CONTROL);
  if (at < 0) return undefined;
  if (/(\0[ -~\t\r\n]){3}/.test(head) && !/\0\0\0/.test(head)) {
    const orders = head.search(/\0[\d\n]/) % 2 ? ["le", "be"] : ["be", "le"];
    const remedies = orders.map((order) => ({
      label: `Read it as utf-16${order}`,
      change: { tables: { [name]: { encoding: `utf-16${order}` } } },
    }));
    throw new InputError(`${name}: ${UNMARKED}`, { place: { table: name }, remedies });
  }
  const line = lineAt(text(), at);
  if (line > 1) throw fault(`there is binary data in the text. ${READABLE}`, line);
  throw fault(`this is a binary file, not text. ${READABLE}`);
}
