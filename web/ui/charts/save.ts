// A chart as a file that stands on its own: drawn anew at one width, its colours written in, and
// under it the caption and the full names of the cup.
import { type ComponentChildren, h, render } from "preact";
import { fromBase64 } from "../../base/base64.ts";
import { download } from "../download.ts";
import { widthOf } from "./labels.ts";

export interface Drawing {
  height: number;
  marks: ComponentChildren;
}

interface Chart {
  title: string;
  caption: string;
  cup: string[];
  dark: boolean;
  draw(width: number): Drawing;
}

const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "paint-order",
  "font-size",
  "font-weight",
];
const WIDTH = 860;
const MARGIN = 16;
const LINE = 17;
const PNG_SCALE = 2;

function element(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** Breaks at spaces, and inside a word only if it is longer than any line. */
function wrap(text: string, pixels: number): string[] {
  const lines = [""];
  for (const word of text.match(/\S{1,30}\s*/gu) ?? []) {
    if (widthOf(lines.at(-1) + word) > pixels) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}

/** The marks with their styles as attributes. It is drawn out of sight, for the style sheet to act on. */
function painted({ marks }: Drawing, dark: boolean) {
  const frame = document.body.appendChild(document.createElement("figure"));
  frame.className = dark ? "unseen saved" : "unseen saved light";
  render(h("svg", null, marks), frame);
  const copy = frame.children[0].cloneNode(true) as SVGSVGElement;
  const originals = frame.children[0].querySelectorAll("*");
  for (const [index, mark] of copy.querySelectorAll("*").entries()) {
    const style = getComputedStyle(originals[index]);
    for (const name of STYLES) mark.setAttribute(name, style.getPropertyValue(name));
    mark.removeAttribute("class");
  }
  const { color, backgroundColor } = getComputedStyle(frame);
  render(null, frame);
  frame.remove();
  return { copy, color, backgroundColor };
}

function standalone({ title, caption, cup, dark, draw }: Chart) {
  const drawing = draw(WIDTH);
  const { copy, color, backgroundColor } = painted(drawing, dark);
  const lines = [title, ...wrap(`Cup: ${cup.join(" + ")}`, WIDTH), ...wrap(caption, WIDTH)];
  const [width, height] = [
    WIDTH + 2 * MARGIN,
    drawing.height + 2 * MARGIN + LINE * (lines.length + 1),
  ];
  const page = element("svg", {
    width,
    height,
    viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
    "font-family": "system-ui, sans-serif",
  });
  page.append(
    element("rect", { x: -MARGIN, y: -MARGIN, width, height, fill: backgroundColor }),
    ...copy.childNodes,
  );
  for (const [index, line] of lines.entries()) {
    const text = element("text", {
      y: drawing.height + LINE * (index + 1.5),
      fill: color,
      "font-size": 12,
      "font-weight": index === 0 ? 600 : 400,
    });
    text.textContent = line;
    page.append(text);
  }
  // XML cannot hold control characters, even escaped.
  return {
    text: new XMLSerializer().serializeToString(page).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "),
    width,
    height,
  };
}

export async function saveChart(chart: Chart, format: "svg" | "png"): Promise<void> {
  const name = `supercup-${chart.title.toLowerCase().replace(/[^a-z]+/g, "-")}.${format}`;
  const { text, width, height } = standalone(chart);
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
