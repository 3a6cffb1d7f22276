// Each cup's share against its fidelity, with the best trade-offs to select.
import { ticks } from "d3-array";
import { figure } from "../../base/words.ts";
import type { TradeOffs } from "../../report/fidelity.ts";
import { cupName, fidelityText, shareText } from "../../report/verdict.ts";
import { boringShare, type Cup } from "../../solve/cups.ts";
import { useShortNames } from "../hooks.ts";
import { sameCup } from "../view-state.ts";
import type { WhyProps } from "../why.tsx";
import { AxisTitle, type Drawing, Figure, Gridlines, Legend, linear, tickText } from "./figure.tsx";

interface Scene extends TradeOffs {
  marked: [label: string, cup: Cup][];
  describe(cup: Cup): string;
  onPick(cup: Cup): void;
}

const fidelityOf = (cup: Cup) => cup.fidelity ?? 0;

/** From the least to the greatest, with a margin. */
function extent(values: number[]): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = (high - low) / 20 || 0.01;
  return [low - margin, high + margin];
}

function draw({ points, front, typical, marked, describe, onPick }: Scene, width: number): Drawing {
  const [left, right, top, bottom] = [48, width - 16, 56, 330];
  const all = [...points, ...front, ...marked.map(([, cup]) => cup)];
  const [shares, fidelities] = [extent(all.map(boringShare)), extent(all.map(fidelityOf))];
  const [x, y] = [linear(...shares, left, right), linear(...fidelities, bottom, top)];
  const at = (cup: Cup) => ({ cx: x(boringShare(cup)), cy: y(fidelityOf(cup)) });
  const spot = (cup: Cup) => `${at(cup).cx.toFixed(1)} ${at(cup).cy.toFixed(1)}`;
  return {
    height: bottom + 44,
    marks: (
      <>
        <Legend
          x={0}
          y={10}
          items={[
            ["marker", "Best trade-offs"],
            ["chance", "Typical cup"],
          ]}
        />
        <text class="muted" x={0} y={top - 14}>
          Fidelity
        </text>
        <Gridlines
          values={ticks(...fidelities, 5).filter((value) => Math.abs(value) <= 1)}
          y={y}
          left={left}
          right={right}
          text={String}
        />
        {ticks(...shares, width / 110)
          .filter((share) => share >= 0 && share <= 1)
          .map((share) => (
            <text key={share} class="muted" x={x(share)} y={bottom + 18} text-anchor="middle">
              {tickText(share)}
            </text>
          ))}
        <AxisTitle x={(left + right) / 2} bottom={bottom} text="Share of boring pairs" />
        <path
          class={points.length > 300 ? "cloud dense" : "cloud"}
          d={points.map((cup) => `M${spot(cup)}h0`).join("")}
        />
        {typical !== null && (
          <line class="chance" x1={left} x2={right} y1={y(typical)} y2={y(typical)} />
        )}
        <path class="marker" d={`M${front.map(spot).join("L")}`} />
        {front.map((cup) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the table has a button for each
          <g key={String(cup.contests)} class="choice" onClick={() => onPick(cup)}>
            <title>{describe(cup)}</title>
            <circle class="reach" {...at(cup)} r={6} />
            <circle class="dot picked" {...at(cup)} r={4.5} />
          </g>
        ))}
        {marked.map(([label, cup], index) => {
          const { cx, cy } = at(cup);
          const first = at(marked[0][1]);
          const crowded = index > 0 && Math.abs(cx - first.cx) < 90 && Math.abs(cy - first.cy) < 16;
          const side = cx > right - 90 ? -1 : 1;
          return (
            <g key={label} class="untouchable">
              <circle class={index === 0 ? "outline" : "chance whole"} cx={cx} cy={cy} r={8} />
              <text
                class={index === 0 ? "haloed strong" : "haloed"}
                x={cx + 12 * side}
                y={cy + (crowded ? -14 : 18)}
                text-anchor={side < 0 ? "end" : "start"}
              >
                {label}
              </text>
            </g>
          );
        })}
      </>
    ),
  };
}

/** `own` is the selected cup, and `best` the best if that is another: each with its fidelity. */
export function TradeOffChart({
  summary,
  viewState,
  names,
  offs,
  own,
  best,
}: WhyProps & { offs: TradeOffs; own: Cup; best?: Cup }) {
  const { points, front, among, count, complete } = offs;
  const short = useShortNames(summary.contests, 30);
  const onPick = ({ contests }: Cup) => viewState.set({ cup: contests });
  const describe = (cup: Cup) =>
    `${cupName(short, cup.contests)}: share ${shareText(cup)}, fidelity ${fidelityText(cup.fidelity)}`;
  const marked = [own, best].flatMap((cup, index): Scene["marked"] =>
    cup?.pairs && cup.fidelity !== null ? [[index === 0 ? "This cup" : "The best", cup]] : [],
  );
  const drawn = [
    `It covers ${among}${complete ? "" : ", and the leading ones"}.`,
    count < summary.cupCount && complete && "Those that are thin or have no fidelity are left out.",
    points.length < count && `The grey dots are an even sample of ${figure(points.length)}.`,
  ];
  return (
    <Figure
      title="Share against fidelity"
      cup={names}
      caption={`Left is more varied, and higher is more representative. The line joins the cups that no other${complete ? "" : " here"} beats in both: select one to look at it. ${drawn.filter(Boolean).join(" ")}`}
      draw={(width) => draw({ ...offs, marked, describe, onPick }, width)}
      table={() => ({
        head: ["Best trade-off", "Share", "Fidelity"],
        rows: front.map((cup) => [
          <button
            key="cup"
            type="button"
            class="link"
            aria-pressed={sameCup(cup.contests, own.contests)}
            onClick={() => onPick(cup)}
          >
            {cupName(short, cup.contests)}
          </button>,
          shareText(cup),
          fidelityText(cup.fidelity),
        ]),
      })}
    />
  );
}
