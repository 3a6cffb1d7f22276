// Fits text into a chart, by measuring it in the chart's font.
import { lazy } from "../../base/arrays.ts";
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

export function fit(text: string, pixels: number, bold = false): string {
  let most = Math.min(text.length, LONGEST, Math.ceil(pixels / 3));
  while (most > 3 && widthOf(abridge(text, most), bold) > pixels + 0.5) most--;
  return abridge(text, Math.max(3, most));
}
