// Fits text into a chart, by measuring it in the chart's font.
import { lazy } from "../../base/arrays.ts";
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

/** The names as they are drawn together, none wider than so many pixels. */
export const fit = (names: readonly string[], pixels: number, bold = false) =>
  shortNames(names, (text) => text.length <= LONGEST && widthOf(text, bold) <= pixels + 0.5);
