// What the best cup of each size achieves.
import { ticks } from "d3-array";
import { useState } from "preact/hooks";
import { figure, list } from "../../base/words.ts";
import { sizesCaption } from "../../report/sizes.ts";
import { cupName, fidelityText, namesOf, shareText, unrelatedShare } from "../../report/verdict.ts";
import { boringShare, type Cup } from "../../solve/cups.ts";
import { Awaiting } from "../controls.tsx";
import { useReply } from "../hooks.ts";
import { Menu } from "../menu.tsx";
import type { View } from "../view-state.ts";
import { Axis, type Drawing, Figure, Gridlines, Legend, linear, tickText } from "./figure.tsx";

const sizeOf = (cup: Cup) => cup.contests.length;
/** Cups have a fidelity only where they are ranked by it. */
const byFidelity = (cup: Cup) => cup.fidelity !== undefined;
const scoreOf = (cup: Cup) => cup.fidelity ?? boringShare(cup);
const scoreText = (cup: Cup) => (byFidelity(cup) ? fidelityText(cup.fidelity) : shareText(cup));

function draw(cups: Cup[], unproved: number[], current: number, width: number): Drawing {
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
  const pairs = cups.map((cup) => cup.pairs);
  const falls = new Set(pairs).size > 1;
  const floor = bottom + 110;
  const bar = linear(0, Math.max(...pairs), 0, 36);
  return {
    height: falls ? floor + 22 : bottom + 44,
    marks: (
      <>
        {faithful || (
          <Legend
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
              class={unproved.includes(sizes[at]) ? "dot picked hollow" : "dot picked"}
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
            {falls && <path class="column" d={`M${x(sizes[at])} ${floor}v${-bar(cup.pairs)}`} />}
            {falls && (roomy || at === 0 || at === cups.length - 1) && (
              <text x={x(sizes[at])} y={floor + 16} text-anchor="middle">
                {figure(cup.pairs)}
              </text>
            )}
          </g>
        ))}
        {falls && (
          <text class="muted" y={floor - 46}>
            Pairs compared
          </text>
        )}
        <Axis
          {...{ x, bottom }}
          values={
            roomy
              ? sizes
              : ticks(sizes[0], sizes[sizes.length - 1], width / 60).filter(Number.isInteger)
          }
          middle={(left + right) / 2}
          text={String}
          title="Contests in the cup"
        />
      </>
    ),
  };
}

export function SizesChart({ serial, summary, cup }: View) {
  const [asked, setAsked] = useState<number[]>([]);
  return (
    <Awaiting task={useReply(serial, "sizes", [asked])}>
      {(sizes) => {
        const cups = sizes.flatMap(({ best }) =>
          best?.pairs && best.fidelity !== null ? [best] : [],
        );
        const skipped = sizes.flatMap(({ size, best, none }) => (best || none ? [] : [size]));
        const unproved = sizes.flatMap(({ size, best, proved }) => (best && !proved ? [size] : []));
        const faithful = cups.some(byFidelity);
        const caption = [
          faithful ? "Its fidelity." : "The share of boring pairs.",
          sizesCaption(sizes) || "Where the line flattens, one more contest stops helping.",
          unproved.length > 0 && "A ring is the best found, not proved.",
        ];
        return (
          <>
            {skipped.length > 0 && (
              <div class="fields">
                <Menu
                  label="Work out a size"
                  names={skipped.map(String)}
                  onPick={(size) => setAsked([...asked, Number(size)])}
                />
                <p class="facts">Skipped as slow: {list(skipped.map(String))}.</p>
              </div>
            )}
            {cups.length > 0 && (
              <Figure
                title="Best cup of each size"
                cup={namesOf(summary.contests, summary.best)}
                caption={caption.filter(Boolean).join(" ")}
                draw={(width) => draw(cups, unproved, cup.length, width)}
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
            )}
          </>
        );
      }}
    </Awaiting>
  );
}
