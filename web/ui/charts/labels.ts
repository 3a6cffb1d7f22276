// Fits text into a chart, by measuring it in the chart's font.
import { lazy, weakly } from "../../base/arrays.ts";
import { shortNames } from "../../base/short-names.ts";
import { abridge } from "../../base/words.ts";

/** Charts use tabular figures, which a canvas cannot be asked for. */
const SLACK = 1.03;
const LONGEST = 200;

const ruler = lazy(() => ({
  context: document.createElement("canvas").getContext("2d"),
  family: getComputedStyle(document.body).fontFamily,
}));

export function widthOf(text: string, bold = false): number {
  const { context, family } = ruler();
  if (!context) return 8 * text.length;
  context.font = `${bold ? 650 : 400} 12px ${family}`;
  return SLACK * context.measureText(abridge(text, LONGEST)).width;
}

export const widest = (texts: readonly string[], bold = false) =>
  Math.max(0, ...texts.map((text) => widthOf(text, bold)));

const fittedOf = weakly<readonly string[], Map<number, string[]>>(() => new Map());

/** The names as they are drawn together, none wider in bold than so many pixels. */
export function fit(names: readonly string[], pixels: number): string[] {
  const fits = (text: string) => text.length <= LONGEST && widthOf(text, true) <= pixels + 0.5;
  const fitted = fittedOf(names).get(pixels) ?? shortNames(names, fits);
  fittedOf(names).set(pixels, fitted);
  return fitted;
}
