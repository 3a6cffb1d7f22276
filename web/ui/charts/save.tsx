// A chart as a file that stands on its own: drawn anew at one width, its colours written in, and
// under it the caption and the full names of the cup.
import { render } from "preact";
import { fromBase64 } from "../../base/base64.ts";
import { download } from "../download.ts";
import { widthOf } from "./labels.ts";
import { type Drawing, label } from "./plot.tsx";

export interface Chart {
  title: string;
  caption: string;
  /** The full names of the cup’s contests. */
  cup?: string[];
  draw(width: number): Drawing;
}

const STROKES = ["width", "opacity", "dasharray", "linecap"].map((part) => `stroke-${part}`);
const LETTERING = ["paint-order", "text-anchor", "font-size", "font-weight"];
const STYLES = ["fill", "fill-opacity", "stroke", ...STROKES, ...LETTERING];
const WIDTH = 860;
const MARGIN = 16;
const LINE = 17;
const PNG_SCALE = 2;

/** Breaks at spaces, and inside a word only if it is longer than any line. */
function wrap(text: string, pixels: number): string[] {
  const lines = [""];
  for (const word of text.match(/\S{1,30}\s*/gu) ?? []) {
    if (widthOf(lines.at(-1) + word) > pixels) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}

/** It is drawn out of sight, for the style sheet to act on, and its styles become attributes. */
function standalone({ title, caption, cup = [], draw }: Chart, dark?: boolean) {
  const { marks, height: bottom } = draw(WIDTH);
  const lines = [title, ...wrap(`Cup: ${cup.join(" + ")}`, WIDTH), ...wrap(caption, WIDTH)];
  const [width, height] = [WIDTH + 2 * MARGIN, bottom + 2 * MARGIN + LINE * (lines.length + 1)];
  const frame = document.body.appendChild(document.createElement("figure"));
  frame.className = dark ? "unseen" : "unseen light";
  const box = { x: -MARGIN, y: -MARGIN, width, height };
  render(
    <svg
      viewBox={Object.values(box).join(" ")}
      {...{ width, height }}
      font-family="system-ui, sans-serif"
    >
      <title>{title}</title>
      <rect class="ground" {...box} />
      {marks}
      {lines.map((line, at) => label(0, bottom + LINE * (at + 1.5), line, at ? "" : "strong"))}
    </svg>,
    frame,
  );
  for (const mark of frame.querySelectorAll("svg :not(title)")) {
    const style = getComputedStyle(mark);
    for (const name of STYLES) mark.setAttribute(name, style.getPropertyValue(name));
  }
  const text = new XMLSerializer().serializeToString(frame.children[0]);
  frame.remove();
  // XML cannot hold control characters, even escaped.
  return { text: text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "), width, height };
}

export async function saveChart(
  chart: Chart,
  format: "svg" | "png",
  dark?: boolean,
): Promise<void> {
  const name = `supercup-${chart.title.toLowerCase().replace(/[^a-z]+/g, "-")}.${format}`;
  const { text, width, height } = standalone(chart, dark);
  if (format === "svg") return download(name, new Blob([text], { type: "image/svg+xml" }));

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PNG_SCALE * width,
    height: PNG_SCALE * height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // toBlob waits for the page to be idle, which in Chromium can take seconds.
  download(name, fromBase64(canvas.toDataURL().split(",")[1]));
}
