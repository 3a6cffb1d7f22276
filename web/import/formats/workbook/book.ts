// What an .xlsx workbook's sheets share: their list, the number formats and the date system.
import { decodeXml } from "../xml.ts";
import type { Parts } from "./parts.ts";
import { DAYS_TO_1904, formatOf, type NumberFormat, PLAIN } from "./values.ts";

export const isOn = (flag?: string) => flag === "1" || flag === "true";

/** Excel writes a character that XML cannot hold as _x000D_. */
export const unescapeText = (text: string) =>
  text.includes("_x")
    ? text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)))
    : text;

/** The parts that a part refers to. `kind` is the last word of the relationship's type. */
function relationsOf({ stream }: Parts, part: string) {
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

/** By a cell's `s`. */
function readFormats({ stream }: Parts, path: string): NumberFormat[] {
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

/** Undefined if the zip file is no workbook. `shift` is its day 0, in days after the usual one. */
export function openBook(parts: Parts) {
  const main =
    relationsOf(parts, "").find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";
  if (!parts.has(main) || /^(word|ppt)\/|\.bin$/i.test(main)) return undefined;
  const relations = relationsOf(parts, main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const pathOf = (kind: string) =>
    relations.find((each) => each.kind === kind)?.path ?? `xl/${kind}.xml`;
  const sheets: { title: string; hidden: boolean; path: string }[] = [];
  let shift = 0;
  parts.stream(main, {
    open(tag, attributes) {
      if (tag === "workbookPr" && isOn(attributes().date1904)) shift = DAYS_TO_1904;
      if (tag !== "sheet") return;
      const { name, state = "visible", ...rest } = attributes();
      const [title, hidden] = [unescapeText(decodeXml(name)), state !== "visible"];
      const id = Object.entries(rest).find(([key]) => /(^|:)id$/.test(key))?.[1];
      const { kind = "", path = "" } = byId.get(id) ?? {};
      if (/chartsheet|dialogsheet|macrosheet/i.test(kind)) return;
      if (parts.has(path)) sheets.push({ title, hidden, path });
      else if (!hidden) throw new Error(`the sheet ${title} is missing`);
    },
  });
  const formats = readFormats(parts, pathOf("styles"));
  return { sheets, formats, shift, stringsPath: pathOf("sharedStrings") };
}
