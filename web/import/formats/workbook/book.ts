// What an .xlsx workbook's sheets share: their list, the number formats and the strings.
import { checkBytes } from "../../../base/limits.ts";
import { listZip } from "../../files/zip.ts";
import type { Source } from "../format.ts";
import { decodePieces, decodeXml, streamXml, type XmlHandlers } from "../xml.ts";
import { MAX_SHEET_BYTES } from "./sheet.ts";
import { DAYS_TO_1904, formatOf, type NumberFormat, PLAIN } from "./values.ts";

export interface Book {
  sheets: { title: string; hidden: boolean; stream(handlers: XmlHandlers): void }[];
  strings: string[];
  /** By a cell's `s`. */
  formats: NumberFormat[];
  /** Its day 0, in days after the usual one. */
  shift: number;
}

type Stream = (path: string | undefined, handlers: XmlHandlers, isSheet?: boolean) => void;

export const isOn = (flag?: string) => flag === "1" || flag === "true";

/** Excel writes a character that XML cannot hold as _x000D_. */
export const unescapeText = (text: string) =>
  text.includes("_x")
    ? text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)))
    : text;

/** The parts that a part refers to. `kind` is the last word of the relationship's type. */
function relationsOf(stream: Stream, part: string) {
  const found: { id?: string; kind?: string; path: string }[] = [];
  stream(part.replace(/[^/]*$/, "_rels/$&.rels"), {
    open(tag, attributes) {
      if (tag !== "Relationship") return;
      const { Id, Type, Target } = attributes();
      const target = decodeXml(Target).replaceAll("\\", "/");
      const steps = target.startsWith("/") ? [] : part.split("/").slice(0, -1);
      for (const step of target.split("/")) {
        if (step === "..") steps.pop();
        else if (step !== "" && step !== ".") steps.push(step);
      }
      found.push({ id: Id, kind: Type?.split("/").at(-1), path: steps.join("/") });
    },
  });
  return found;
}

function readFormats(stream: Stream, path: string): NumberFormat[] {
  const codes = new Map<number, string>();
  const ids: number[] = [];
  let section = "";
  stream(path, {
    open(tag, attributes) {
      if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(tag)) section = tag;
      else if (tag === "xf" && section === "cellXfs") ids.push(Number(attributes().numFmtId));
      else if (tag === "numFmt" && section === "numFmts")
        codes.set(Number(attributes().numFmtId), decodeXml(attributes().formatCode));
    },
  });
  const formats = new Map([...new Set(ids)].map((id) => [id, formatOf(id, codes.get(id))]));
  return ids.map((id) => formats.get(id) ?? PLAIN);
}

/** A string is its runs of text, without the phonetic guide (rPh) of Japanese names. */
function readStrings(stream: Stream, path: string): string[] {
  const strings: string[] = [];
  let [string, inText, inGuide] = ["", false, false];
  stream(path, {
    open(tag) {
      if (tag === "t") inText = !inGuide;
      else if (tag === "rPh") inGuide = true;
    },
    text(text) {
      if (inText) string += text;
    },
    close(tag) {
      inText = false;
      if (tag === "rPh") inGuide = false;
      if (tag !== "si") return;
      strings.push(unescapeText(string));
      string = "";
    },
  });
  return strings;
}

/** Undefined if the zip file is no workbook. Throws a plain Error if it is damaged. */
export function openBook({ name, bytes, report }: Source): Book | undefined {
  const parts = new Map(listZip(bytes).map((entry) => [entry.path.toLowerCase(), entry]));
  const partAt = (path = "") => parts.get(path.toLowerCase());
  const total = [...parts].reduce(
    (sum, [path, { size }]) => sum + (/\.(xml|rels)$/.test(path) ? size : 0),
    0,
  );
  let [inSheets, inOthers, unpacked] = [0, 0, 0];
  const count = (length: number) => {
    unpacked += length;
    report(Math.min(1, unpacked / total));
  };
  const stream: Stream = (path, handlers, isSheet) => {
    const part = partAt(path);
    if (!part) return;
    if (isSheet) inSheets += part.size;
    else inOthers += part.size;
    checkBytes(inSheets, `${name} has sheets that unpack to`, MAX_SHEET_BYTES);
    checkBytes(inOthers, `${name} unpacks to`);
    streamXml(decodePieces(part.pieces(count)), name, handlers);
  };

  const main =
    relationsOf(stream, "").find(({ kind }) => kind === "officeDocument")?.path ??
    "xl/workbook.xml";
  if (!partAt(main) || /^(word|ppt)\/|\.bin$/i.test(main)) return undefined;
  const relations = relationsOf(stream, main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const pathOf = (kind: string) =>
    relations.find((each) => each.kind === kind)?.path ?? `xl/${kind}.xml`;
  const sheets: Book["sheets"] = [];
  let shift = 0;
  stream(main, {
    open(tag, attributes) {
      if (tag === "workbookPr" && isOn(attributes().date1904)) shift = DAYS_TO_1904;
      if (tag !== "sheet") return;
      const { name: written, state = "visible", ...rest } = attributes();
      const title = unescapeText(decodeXml(written));
      const relation = byId.get(Object.entries(rest).find(([key]) => /(^|:)id$/.test(key))?.[1]);
      if (/chartsheet|dialogsheet|macrosheet/i.test(relation?.kind ?? "")) return;
      const hidden = state !== "visible";
      if (partAt(relation?.path))
        sheets.push({
          title,
          hidden,
          stream: (handlers) => stream(relation?.path, handlers, true),
        });
      else if (!hidden) throw new Error(`the sheet ${title} is missing`);
    },
  });
  const formats = readFormats(stream, pathOf("styles"));
  return { sheets, formats, shift, strings: readStrings(stream, pathOf("sharedStrings")) };
}
