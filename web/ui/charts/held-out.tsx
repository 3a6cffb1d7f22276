// The fidelity of a chosen cup on teams that did not choose it, split by split, against typical cups.
import { ticks } from "d3-array";
import type { Summary } from "../../report/result.ts";
import { fidelityText } from "../../report/verdict.ts";
import { Axis, type Drawing, extent, Figure, linear } from "./figure.tsx";

type HeldOut = NonNullable<Summary["heldOut"]>;

const ROWS = [
  { key: "fidelity", label: "Chosen cups", style: "picked", y: 56 },
  { key: "typical", label: "Typical cups", style: "other", y: 136 },
] as const;

function draw(heldOut: HeldOut, width: number): Drawing {
  const [left, right, bottom] = [20, width - 20, 190];
  const { splits } = heldOut;
  const ends = extent(splits.flatMap(({ fidelity, typical }) => [fidelity ?? 0, typical ?? 0]));
  const x = linear(...ends, left, right);
  const [upper, lower] = ROWS;
  return {
    height: bottom + 44,
    marks: (
      <>
        {splits.map(({ fidelity, typical }, at) => (
          <g key={at}>
            <title>{`${fidelityText(fidelity)} against ${fidelityText(typical)}`}</title>
            <line
              class="axis"
              x1={x(fidelity ?? 0)}
              y1={upper.y}
              x2={x(typical ?? 0)}
              y2={lower.y}
            />
            {ROWS.map(({ key, style, y }) => (
              <circle
                key={key}
                class={`dot ${style}`}
                cx={x(splits[at][key] ?? 0)}
                cy={y}
                r={4.5}
              />
            ))}
          </g>
        ))}
        {ROWS.map(({ key, label, y }) => {
          const mean = x(heldOut[key] ?? 0);
          return (
            <g key={key}>
              <path class="outline" d={`M${mean} ${y - 12}v24`} />
              <text
                class="strong"
                x={Math.max(75, Math.min(width - 75, mean))}
                y={y + (y === upper.y ? -20 : 28)}
                text-anchor="middle"
              >
                {label}: {fidelityText(heldOut[key])}
              </text>
            </g>
          );
        })}
        <path class="axis" d={`M${left} ${bottom}H${right}`} />
        <Axis
          {...{ x, bottom }}
          values={ticks(...ends, width / 90)}
          middle={width / 2}
          text={String}
          title="Fidelity on the other half of the teams"
        />
      </>
    ),
  };
}

export function HeldOutChart(heldOut: HeldOut) {
  return (
    <Figure
      title="Tested on other teams"
      caption={`Each line is one of ${heldOut.splits.length} splits: half the teams chose a cup, and the other half measured it.`}
      draw={(width) => draw(heldOut, width)}
    />
  );
}
