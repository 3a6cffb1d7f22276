// What every chart has: a width that fits, a caption, its figures as a table, and ways to save it.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { sumOf } from "../../base/arrays.ts";
import { Checkbox, DataTable, Fold } from "../controls.tsx";
import { useWidth } from "../hooks.ts";
import { widthOf } from "./labels.ts";
import { type Drawing, saveChart } from "./save.ts";

export type { Drawing };

interface Props {
  title: string;
  caption: string;
  /** The full names of the cup’s contests, for the saved file. */
  cup?: string[];
  draw(width: number): Drawing;
  /** Without it, as in the answer, the chart stands alone, with no ways to save it. */
  table?(): { head: string[]; rows: ComponentChildren[][]; words?: number[] };
}

/** In less room than this, a chart is scaled down. */
const NARROWEST = 280;

/** A round share, with no more decimals than it has. */
export const tickText = (share: number) => `${Number((100 * share).toFixed(3))}%`;

/** Maps `from`..`to` onto `start`..`end`. */
export function linear(
  from: number,
  to: number,
  start: number,
  end: number,
): (value: number) => number {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

/** From the least to the greatest, with a margin. */
export function extent(values: number[]): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = (high - low) / 20 || 0.01;
  return [low - margin, high + margin];
}

/** Lines across the plot, each with its value at the left. */
export function Gridlines({
  values,
  y,
  left,
  right,
  text,
}: {
  values: number[];
  y(value: number): number;
  left: number;
  right: number;
  text(value: number): string;
}) {
  return (
    <>
      {values.map((value) => (
        <g key={value}>
          <line class="grid" x1={left} x2={right} y1={y(value)} y2={y(value)} />
          <text class="muted" x={left - 8} y={y(value) + 4} text-anchor="end">
            {text(value)}
          </text>
        </g>
      ))}
    </>
  );
}

/** Under a plot: its values, and what they are. */
export function Axis({
  values,
  x,
  middle,
  bottom,
  text,
  title,
}: {
  values: number[];
  x(value: number): number;
  middle: number;
  bottom: number;
  text(value: number): string;
  title: string;
}) {
  return (
    <g class="muted" text-anchor="middle">
      {values.map((value) => (
        <text key={value} x={x(value)} y={bottom + 18}>
          {text(value)}
        </text>
      ))}
      <text x={middle} y={bottom + 38}>
        {title}
      </text>
    </g>
  );
}

/** A row of line samples at the top, each with its meaning. */
export function Legend({ items }: { items: [style: string, text: string][] }) {
  const offset = (index: number) => sumOf(items.slice(0, index), ([, text]) => 40 + widthOf(text));
  return items.map(([style, text], index) => (
    <g key={text} transform={`translate(${offset(index)} 10)`}>
      <line class={style} x2={20} />
      <text x={26} y={4}>
        {text}
      </text>
    </g>
  ));
}

export function Figure({ title, caption, cup = [], draw, table }: Props) {
  const frame = useRef<HTMLElement>(null);
  const room = useWidth(frame);
  const [dark, setDark] = useState(false);
  const width = Math.max(NARROWEST, room);
  const { height, marks } = room > 0 ? draw(width) : { height: 0, marks: null };
  const save = (format: "svg" | "png") => () =>
    saveChart({ title, caption, cup, dark, draw }, format);
  return (
    <>
      <figure ref={frame}>
        <svg
          role="img"
          aria-label={title}
          viewBox={`0 0 ${width} ${height}`}
          width={width}
          height={height}
        >
          {marks}
        </svg>
        <figcaption class="caption">
          <b>{title}.</b> {caption}
        </figcaption>
      </figure>
      {table && (
        <div class="figure-tools">
          <Fold summary="Figures as a table">{() => <DataTable label={title} {...table()} />}</Fold>
          <div class="buttons">
            <Checkbox label="Save dark" on={dark} onChange={() => setDark(!dark)} />
            <button type="button" class="quiet" onClick={save("svg")}>
              Save SVG
            </button>
            <button type="button" class="quiet" onClick={save("png")}>
              Save PNG
            </button>
          </div>
        </div>
      )}
    </>
  );
}
