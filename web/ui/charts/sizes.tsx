// What the best cup of each size achieves.
import { ticks } from "d3-array";
import { tally } from "../../base/arrays.ts";
import { figure, plural } from "../../base/words.ts";
import { cupName, fidelityText, namesOf, shareText, unrelatedShare } from "../../report/verdict.ts";
import { boringShare, type Cup } from "../../solve/cups.ts";
import { Awaiting } from "../controls.tsx";
import { useReply } from "../hooks.ts";
import type { WhyProps } from "../why.tsx";
import { AxisTitle, type Drawing, Figure, Gridlines, Legend, linear, tickText } from "./figure.tsx";

const sizeOf = (cup: Cup) => cup.contests.length;
/** Cups have a fidelity only where they are ranked by it. */
const byFidelity = (cup: Cup) => cup.fidelity !== undefined;
const scoreOf = (cup: Cup) => cup.fidelity ?? boringShare(cup);
const scoreText = (cup: Cup) => (byFidelity(cup) ? fidelityText(cup.fidelity) : shareText(cup));

function draw(cups: Cup[], current: number, width: number): Drawing {
  const [left, right, top, bottom] = [44, width - 28, 48, 270];
  const sizes = cups.map(sizeOf);
  const faithful = byFidelity(cups[0]);
  const lowest = faithful ? Math.floor(10 * Math.min(0.9, ...cups.map(scoreOf))) / 10 : 0;
  const highest = faithful ? 1 : Math.max(...cups.map(boringShare), unrelatedShare(sizes[0]));
  const [x, y] = [
    linear(sizes[0], sizes[sizes.length - 1], left + 24, right),
    linear(lowest, highest, bottom, top),
  ];
  const roomy = x(sizes[0] + 1) - x(sizes[0]) > 48;
  const line = (share: (cup: Cup) => number) =>
    cups
      .map(
        (cup, at) =>
          `${sizes[at - 1] === sizes[at] - 1 ? "L" : "M"}${x(sizes[at])} ${y(share(cup))}`,
      )
      .join("");
  return {
    height: bottom + 44,
    marks: (
      <>
        {faithful || (
          <Legend
            x={0}
            y={10}
            items={[
              ["marker", "Best cup"],
              ["chance", "Unrelated contests"],
            ]}
          />
        )}
        <Gridlines
          values={ticks(lowest, highest, 5)}
          y={y}
          left={left}
          right={right}
          text={faithful ? String : tickText}
        />
        {faithful || <path class="chance" d={line((cup) => unrelatedShare(sizeOf(cup)))} />}
        <path class="marker" d={line(scoreOf)} />
        {cups.map((cup, at) => (
          <g key={sizes[at]} class={sizes[at] === current ? "strong" : "muted"}>
            <circle
              class="dot picked"
              cx={x(sizes[at])}
              cy={y(scoreOf(cup))}
              r={sizes[at] === current ? 6 : 3.5}
            />
            {(roomy || sizes[at] === current) && (
              <text
                class="haloed"
                x={x(sizes[at]) + 6}
                y={y(scoreOf(cup)) - 11}
                text-anchor="middle"
              >
                {scoreText(cup)}
              </text>
            )}
            {(width / cups.length > 24 || at % 2 === 0) && (
              <text x={x(sizes[at])} y={bottom + 18} text-anchor="middle">
                {sizes[at]}
              </text>
            )}
          </g>
        ))}
        <AxisTitle x={(left + right) / 2} bottom={bottom} text="Contests in the cup" />
      </>
    ),
  };
}

export function SizesChart({ serial, summary, cup }: WhyProps) {
  return (
    <Awaiting task={useReply(serial, "sizes", [])}>
      {(sizes) => {
        const cups = sizes.flatMap(({ best }) =>
          best?.pairs && best.fidelity !== null ? [best] : [],
        );
        const lacking =
          summary.contests.length - sizes[0].size + 1 - tally(sizes, ({ best }) => best);
        const left =
          lacking > 0
            ? ` Not worked out, as too slow or too large: ${plural(lacking, "other size")}.`
            : "";
        if (cups.length === 0) return <p>No size is quick enough to work out here.</p>;
        const faithful = byFidelity(cups[0]);
        return (
          <Figure
            title="Best cup of each size"
            cup={namesOf(summary.contests, summary.best)}
            caption={`${faithful ? "Its fidelity" : "The share of boring pairs"}. Where the line flattens, one more contest stops helping.${left}`}
            draw={(width) => draw(cups, cup.length, width)}
            table={() => ({
              head: [
                "Size",
                "Best cup",
                "Boredom",
                "Pairs",
                "Share",
                ...(faithful ? ["Fidelity"] : []),
              ],
              words: [1],
              rows: cups.map((best) => [
                String(sizeOf(best)),
                cupName(summary.contests, best.contests),
                figure(best.boredom),
                figure(best.pairs),
                shareText(best),
                ...(faithful ? [scoreText(best)] : []),
              ]),
            })}
          />
        );
      }}
    </Awaiting>
  );
}
