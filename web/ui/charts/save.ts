// A chart as a file that stands on its own: its colours written in, and its caption under it.
import { download } from "../download.ts";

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
const MARGIN = 16;
const LINE = 17;
const PNG_SCALE = 2;

function element(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function standalone(
  chart: SVGSVGElement,
  title: string,
  caption: string,
): { text: string; width: number; height: number } {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const originals = chart.querySelectorAll("*");
  for (const [index, mark] of copy.querySelectorAll("*").entries()) {
    const style = getComputedStyle(originals[index]);
    for (const name of STYLES) mark.setAttribute(name, style.getPropertyValue(name));
    mark.removeAttribute("class");
  }

  const box = chart.viewBox.baseVal;
  const lines = [
    title,
    ...(caption.match(new RegExp(`\\S.{0,${Math.floor(box.width / 6.6)}}(?=\\s|$)|\\S+`, "g")) ??
      []),
  ];
  const [width, height] = [
    box.width + 2 * MARGIN,
    box.height + 2 * MARGIN + LINE * (lines.length + 1),
  ];
  const { color, backgroundColor } = getComputedStyle(chart.closest(".card") ?? chart);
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
      y: box.height + LINE * (index + 1.5),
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

export async function saveChart(
  chart: SVGSVGElement,
  title: string,
  caption: string,
  format: "svg" | "png",
): Promise<void> {
  const name = `supercup-${title.toLowerCase().replace(/[^a-z]+/g, "-")}.${format}`;
  const { text, width, height } = standalone(chart, title, caption);
  if (format === "svg") return download(name, new Blob([text], { type: "image/svg+xml" }));

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PNG_SCALE * width,
    height: PNG_SCALE * height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(name, png));
}
