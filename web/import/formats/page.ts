// A web page's tree, and its text as a browser shows it.

import type { Source } from "./format.ts";
import { type Element, parseHtml } from "./html-tree.ts";
import { script, withoutScripts } from "./scripts.ts";

export type { Element };

/** An element that is gone leaves no room; an invisible cell keeps its place in the row. */
type Visibility = "gone" | "invisible" | "struck" | "shown";

type Omitted = (inner: Element, visibility: Visibility) => boolean;

export const SUMMARY = /^(summary|totals?):?$/i;
export const UNSEEN = new Set(["script", "style", "template", "noscript", "svg"]);
const BREAKS = new Set(["br", "p", "div", "li", "td", "th", "tr"]);
const ON_EVERY_SCREEN = /^@media\s+(?:[^,]*,\s*)?(?:(?:only )?screen|all|not print)\s*(?:,|$)/i;
/** The browser's own rules, and classes that hide text wherever they are used: a saved page lacks its style sheets. */
const USUAL_RULES =
  "s,del,strike{text-decoration:line-through}.sortkey,.sr-only,.visually-hidden{display:none}";

const isElement = (node: Element | string): node is Element =>
  typeof node !== "string" && "tagName" in node;
export const attribute = (element: Element, name: string) =>
  element.attrs.find((each) => each.name === name)?.value;
export const classesOf = (element: Element) => attribute(element, "class")?.split(/\s+/) ?? [];
export const childrenOf = (element: Element, tag = /./): Element[] =>
  element.childNodes.filter(isElement).filter(({ tagName }) => tag.test(tagName));

export function descendants(root: Element, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  (function visit(parent: Element) {
    for (const child of parent.childNodes) {
      if (!isElement(child)) continue;
      if (test(child)) found.push(child);
      visit(child);
    }
  })(root);
  return found;
}

const isReference = (raised: Element) =>
  /ref|note|fn/i.test(attribute(raised, "class") ?? "") ||
  childrenOf(raised, /^a$/).length > 0 ||
  raised.parentNode?.tagName === "a";

function visibilityIn(declarations: string): Visibility | undefined {
  if (/display\s*:\s*none|mso-hide\s*:\s*all/i.test(declarations)) return "gone";
  if (/visibility\s*:\s*hidden/i.test(declarations)) return "invisible";
  if (declarations.includes("line-through")) return "struck";
  return /(^|[\s;])display\s*:/i.test(declarations) ? "shown" : undefined;
}

export class Page {
  readonly root: Element;
  /** By simple selector: "del", ".key", "span.key" or "#key". The later of two rules wins. */
  readonly #rules = new Map<string, { visibility: Visibility; order: number }>();
  #order = 0;
  /** False for a project of an earlier format, which knew no powers and no footers. */
  readonly isCurrent: boolean;

  constructor(source: Source, text = source.text()) {
    // Rows copied from the middle of a table come without it, and the parser would drop them.
    this.root = parseHtml(/<table[\s>]/i.test(text) ? text : `<table>${text}`, source);

    this.isCurrent = !source.options.readAs;
    this.#addRules(USUAL_RULES);
    for (const style of descendants(this.root, ({ tagName }) => tagName === "style")) {
      const [css] = style.childNodes;
      if (typeof css === "string" && attribute(style, "media") !== "print") this.#addRules(css);
    }
  }

  /** Rules for printers, or for screens of some size, are passed over. */
  #addRules(css: string): void {
    let [depth, selectors] = [0, ""];
    const plain = css.replace(/\/\*[\s\S]*?(\*\/|$)|<!--|-->/g, "");
    for (const [, before, brace] of plain.matchAll(/([^{}]*)([{}]|$)/g)) {
      if (depth === 0) selectors = before.slice(before.lastIndexOf(";") + 1).trim();
      if (brace === "{" && (depth > 0 || !ON_EVERY_SCREEN.test(selectors))) depth++;
      const visibility =
        brace === "}" && depth > 0 && --depth === 0 ? visibilityIn(before) : undefined;
      if (!visibility) continue;
      for (const selector of selectors.split(",")) {
        // "table.results td .key" and the like: what leads to the cell is taken as met.
        const own = selector
          .trim()
          .replace(/^((table|tbody|tr|td)([.#][\w-]+)?[\s>]+)+(?=\w*[.#])/, "");
        this.#rules.set(own, { visibility, order: this.#order++ });
      }
    }
  }

  visibility(element: Element): Visibility {
    const { tagName, attrs } = element;
    if (UNSEEN.has(tagName)) return "gone";
    let rule = this.#rules.get(tagName);
    if (attrs.length === 0) return rule?.visibility ?? "shown";
    if (attribute(element, "hidden") !== undefined) return "gone";
    const keys = [...classesOf(element).map((name) => `.${name}`), `#${attribute(element, "id")}`];
    const own = keys.flatMap((key) =>
      [key, tagName + key].flatMap((each) => this.#rules.get(each) ?? []),
    );
    rule = own.sort((a, b) => b.order - a.order)[0] ?? rule;
    const visibility =
      visibilityIn(attribute(element, "style") ?? "") ?? rule?.visibility ?? "shown";
    return visibility === "shown" && this.#rules.get(tagName)?.visibility === "struck"
      ? "struck"
      : visibility;
  }

  /** As a reader sees it, less what `omit` names. Raised and lowered text is marked, for settleScripts. */
  marked(element: Element, omit?: Omitted): string {
    const textOf = (node: Element | string): string => {
      if (!isElement(node)) return node;
      const visibility = this.visibility(node);
      if (visibility === "gone" || visibility === "invisible" || omit?.(node, visibility))
        return "";
      const { tagName, childNodes } = node;
      const inner = childNodes.map(textOf).join("");
      if (tagName === "sub" && this.isCurrent) return script("_", inner);
      if (tagName === "sup") return isReference(node) || !this.isCurrent ? "" : script("^", inner);
      return BREAKS.has(tagName) ? ` ${inner} ` : inner;
    };
    return textOf(element).replace(/\s+/g, " ").trim();
  }

  /** Without footnote marks: 3<sup>1</sup> is not 31. */
  text(element: Element, omit?: Omitted): string {
    return withoutScripts(this.marked(element, omit)).trim();
  }
}
