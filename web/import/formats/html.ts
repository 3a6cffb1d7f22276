// The tables of a web page, from a file or from the clipboard.
import type { DefaultTreeAdapterTypes as Tree } from "parse5";
import { fileError } from "../../base/errors.ts";
import { checkLimit, MAX_CONTESTS, MAX_DEPTH } from "../../base/limits.ts";
import type { Format, GridPart, Source } from "../format.ts";
import { Grid } from "../grid.ts";

/** Each is an object of some hundred bytes once parsed. */
const MAX_TAGS = 2 ** 22;
const UNSEEN = new Set(["script", "style", "template", "noscript", "svg"]);
const BREAKS = new Set(["br", "p", "div", "li", "td", "th", "tr"]);

const isElement = (node: Tree.Node): node is Tree.Element => "tagName" in node;
const attribute = (element: Tree.Element, name: string) =>
  element.attrs.find((each) => each.name === name)?.value;
const childrenOf = (element: Tree.ParentNode, tag: RegExp) =>
  element.childNodes.filter(isElement).filter(({ tagName }) => tag.test(tagName));

function isHidden(element: Tree.Element): boolean {
  return (
    UNSEEN.has(element.tagName) ||
    attribute(element, "hidden") !== undefined ||
    /display:\s*none/i.test(attribute(element, "style") ?? "")
  );
}

/** As a reader sees it, less footnote marks: 3<sup>1</sup> is not 31. */
function textOf(node: Tree.Node): string {
  if (!isElement(node)) return "value" in node ? node.value : "";
  if (isHidden(node) || node.tagName === "sup") return "";
  const inner = node.childNodes.map(textOf).join("");
  return BREAKS.has(node.tagName) ? ` ${inner} ` : inner;
}

const cleanText = (node: Tree.Node) => textOf(node).replace(/\s+/g, " ").trim();

function gridOf(table: Tree.Element, name: string): Grid {
  const grid = new Grid(name, "row");
  const sections = [/^thead$/, /^tbody$/, /^tfoot$/].flatMap((tag) => childrenOf(table, tag));
  const rows = sections
    .flatMap((section) => childrenOf(section, /^tr$/))
    .filter((row) => !isHidden(row));
  const reaching: { text: string; until: number }[] = [];
  for (const [index, row] of rows.entries()) {
    const cells: string[] = [];
    const fillFromAbove = () => {
      while (reaching[cells.length]?.until > index) cells.push(reaching[cells.length].text);
    };
    const own = childrenOf(row, /^t[dh]$/).filter((cell) => !isHidden(cell));
    for (const cell of own) {
      const span = (key: string, most: number) =>
        Math.min(most, Math.max(1, Number.parseInt(attribute(cell, key) ?? "", 10) || 1));
      const [text, until] = [cleanText(cell), index + span("rowspan", rows.length)];
      // A cell across the whole row is a title, and not a value in every column.
      for (let left = own.length > 1 ? span("colspan", MAX_CONTESTS) : 1; left > 0; left--) {
        fillFromAbove();
        reaching[cells.length] = { text, until };
        cells.push(text);
      }
    }
    fillFromAbove();
    while (cells.length < grid.width) cells.push("");
    grid.add(cells, index + 1);
  }
  return grid;
}

/** Tables that hold other tables of several rows only lay the page out. */
function findTables(root: Tree.ParentNode, name: string): GridPart[] {
  const parts: GridPart[] = [];
  let heading = "";
  (function visit(parent: Tree.ParentNode) {
    for (const element of parent.childNodes.filter(isElement).filter((each) => !isHidden(each))) {
      if (/^h[1-6]$/.test(element.tagName)) heading = cleanText(element);
      const [found, above] = [parts.length, heading];
      visit(element);
      if (element.tagName !== "table" || parts.length > found) continue;
      const grid = gridOf(element, name);
      const [caption] = childrenOf(element, /^caption$/);
      if (grid.rows > 1)
        parts.push({ grid, title: (caption ? cleanText(caption) : above) || undefined });
    }
  })(root);
  return parts;
}

async function parsePage({ name, text, report }: Source): Promise<Tree.Document> {
  const page = text();
  let tags = 0;
  for (let at = page.indexOf("<"); at >= 0; at = page.indexOf("<", at + 1))
    if (page[at + 1] !== "/") tags++;
  checkLimit(tags, MAX_TAGS, "HTML tags", name);

  const { parse, defaultTreeAdapter } = await import("parse5");
  let [depth, opened] = [0, 0];
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      checkLimit(++depth, MAX_DEPTH, "levels of nesting", name);
      // The parser reopens unclosed tags in each new cell, so it can make more than were written.
      checkLimit(++opened, MAX_TAGS, "HTML tags", name);
      if (opened % 4096 === 0) report(Math.min(1, opened / tags));
    },
    onItemPop: () => void depth--,
  };
  // Rows copied from the middle of a table come without it, and the parser would drop them.
  return parse(/<table[\s>]/i.test(page) ? page : `<table>${page}`, { treeAdapter });
}

export const html: Format = {
  id: "html",
  name: "HTML",
  async read(source) {
    const text = source.text();
    const opensWithTag = /^\s*<[!?a-z]/i.test(text.slice(0, 1000));
    const hasRows =
      /<tr[\s>]/i.test(text) &&
      /<t[dh][\s>]/i.test(text) &&
      (opensWithTag || /<\/t[dhr]>\s*<\/?t[dhr]/i.test(text));
    if (
      !hasRows &&
      !/^\s*<(!doctype|html|head|body|meta|div|table|\?xml)[\s>]/i.test(text.slice(0, 1000))
    )
      return undefined;
    const parts = findTables(await parsePage(source), source.name);
    if (parts.length === 0)
      throw fileError(
        source.name,
        "this page holds no table. Copy the standings as the browser shows them, and paste that.",
      );
    return parts;
  },
};
