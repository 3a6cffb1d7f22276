// What every chart has: a width that fits, a caption, its figures as a table, and ways to save it.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { DataTable, Fold } from "../controls.tsx";
import { useResize } from "../hooks.ts";
import { widthOf } from "./labels.ts";
import { type Drawing, saveChart } from "./save.ts";

export type { Drawing };

interface Props {
  title: string;
  caption: string;
  /** The full names of the cup’s contests, for the saved file. */
  cup: string[];
  draw(width: number): Drawing;
  table(): { head: string[]; rows: ComponentChildren[][]; words?: number[] };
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

/** Under the middle of a plot and its figures. */
export function AxisTitle({ x, bottom, text }: { x: number; bottom: number; text: string }) {
  return (
    <text class="muted" x={x} y={bottom + 38} text-anchor="middle">
      {text}
    </text>
  );
}

/** A row of line samples, each with its meaning. */
export function Legend({
  x,
  y,
  items,
}: {
  x: number;
  y: number;
  items: [style: string, text: string][];
}) {
  const offset = (index: number) =>
    items.slice(0, index).reduce((sum, [, text]) => sum + 40 + widthOf(text), x);
  return (
    <>
      {items.map(([style, text], index) => (
        <g key={text}>
          <line class={style} x1={offset(index)} x2={offset(index) + 20} y1={y} y2={y} />
          <text x={offset(index) + 26} y={y + 4}>
            {text}
          </text>
        </g>
      ))}
    </>
  );
}

export function Figure({ title, caption, cup, draw, table }: Props) {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState(0);
  const [dark, setDark] = useState(false);
  useResize(frame, ({ clientWidth }) => setRoom(Math.max(NARROWEST, clientWidth)));
  const { height, width = room, marks } = room > 0 ? draw(room) : { height: 0, marks: null };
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
      <div class="figure-tools">
        <Fold summary="Figures as a table">{() => <DataTable label={title} {...table()} />}</Fold>
        <div class="buttons">
          <label class="check in-dark">
            <input type="checkbox" checked={dark} onChange={() => setDark(!dark)} />
            Save dark
          </label>
          <button type="button" class="quiet" onClick={save("svg")}>
            Save SVG
          </button>
          <button type="button" class="quiet" onClick={save("png")}>
            Save PNG
          </button>
        </div>
      </div>
    </>
  );
}
