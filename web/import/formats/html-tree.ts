// HTML as a tree, with the tags that authors may leave out of a table put back as a browser would.
// A full parser does the same for all of HTML, and would add 25 KB to the gzipped page.
import { Tokenizer } from "htmlparser2";
import { checkLimit, MAX_DEPTH } from "../../base/limits.ts";
import { countIn } from "../../base/words.ts";
import type { Source } from "./format.ts";

export interface Element {
  tagName: string;
  attributes?: Map<string, string>;
  childNodes: (Element | string)[];
}

/** Each is an object of some hundred bytes once parsed. */
const MAX_TAGS = 2 ** 22;
const EMPTY = /^(area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
const GROUP = /^t(head|body|foot)$/;
const TABLE_PART = /^(t(head|body|foot|[rdh])|caption|colgroup)$/;
/** No other end tag reaches past one of these. */
const BOUNDARY = /^(table|t[dh]|caption|template)$/;
/** Each ends an open one of its own kind. */
const UNNESTED = /^(a|li|d[dt]|option|h[1-6]|button)$/;
const ENDS_PARAGRAPH = /^(p|div|table|[uod]l|h[1-6r]|section|form|pre|center|blockquote)$/;

class TreeBuilder {
  readonly root: Element = { tagName: "", childNodes: [] };
  readonly open = [this.root];

  add(node: Element | string): void {
    this.open[this.open.length - 1].childNodes.push(node);
  }

  /** The depth of the innermost open element of this name, or 0 if a boundary comes first. */
  depthOf(tag: string, boundary = BOUNDARY): number {
    let at = this.open.length - 1;
    while (at > 0 && this.open[at].tagName !== tag)
      at = boundary.test(this.open[at].tagName) ? 0 : at - 1;
    return at;
  }

  end(tag: string, boundary?: RegExp): void {
    const inTable = tag === "table" ? /^template$/ : /^(table|template)$/;
    const depth = this.depthOf(tag, tag === "table" || TABLE_PART.test(tag) ? inTable : boundary);
    if (depth > 0 && tag !== "body" && tag !== "html") this.open.length = depth;
  }

  /** Starts an element at this depth, unless one of its kind is open there. */
  #imply(depth: number, kind: RegExp, tagName: string): void {
    if (kind.test(this.open[depth]?.tagName ?? "")) return;
    this.open.length = depth;
    this.#push({ tagName, childNodes: [] });
  }

  #push(element: Element): void {
    this.add(element);
    this.open.push(element);
  }

  start(element: Element, closesItself: boolean): void {
    const tag = element.tagName;
    if (TABLE_PART.test(tag)) {
      const table = this.depthOf("table", /^template$/);
      if (table === 0) return;
      const isCell = tag === "td" || tag === "th";
      if (isCell || tag === "tr") this.#imply(table + 1, GROUP, "tbody");
      if (isCell) this.#imply(table + 2, /^tr$/, "tr");
      this.open.length = table + (isCell ? 3 : tag === "tr" ? 2 : 1);
    }
    if (tag === "table" && this.depthOf("table") > 0) this.end("table");
    if (ENDS_PARAGRAPH.test(tag)) this.end("p");
    if (UNNESTED.test(tag)) this.end(tag, /^(table|t[dh]|caption|template|[uod]l)$/);
    const isForeign = closesItself && (tag === "svg" || this.depthOf("svg") > 0);
    if (EMPTY.test(tag) || isForeign) this.add(element);
    else this.#push(element);
  }
}

export function parseHtml(
  html: string,
  { name, report }: Pick<Source, "name" | "report">,
): Element {
  checkLimit(countIn(html, "<") - countIn(html, "</"), MAX_TAGS, "HTML tags", name);
  const tree = new TreeBuilder();
  let element = tree.root;
  let [key, value, tags] = ["", "", 0];
  const word = (start: number, end: number) => html.slice(start, end).toLowerCase();
  const start = (offset: number, closesItself: boolean) => {
    tree.start(element, closesItself);
    checkLimit(tree.open.length - 1, MAX_DEPTH, "levels of nesting", name);
    if (++tags % 4096 === 0) report(offset / html.length);
  };
  const ignore = () => {};
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(from, to) {
        element = { tagName: word(from, to), childNodes: [] };
      },
      onattribname(from, to) {
        [key, value] = [word(from, to), ""];
      },
      onattribdata(from, to) {
        value += html.slice(from, to);
      },
      onattribentity(code) {
        value += String.fromCodePoint(code);
      },
      onattribend() {
        element.attributes ??= new Map();
        if (!element.attributes.has(key)) element.attributes.set(key, value);
      },
      onopentagend: (offset) => start(offset, false),
      onselfclosingtag: (offset) => start(offset, true),
      onclosetag: (from, to) =>
        word(from, to) === "br" ? tree.add(" ") : tree.end(word(from, to)),
      ontext: (from, to) => tree.add(html.slice(from, to)),
      ontextentity: (code) => tree.add(String.fromCodePoint(code)),
      isInForeignContext: () => tree.depthOf("svg") > 0,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return tree.root;
}
