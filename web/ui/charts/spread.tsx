// The shares of all cups, with this cup and the level of unrelated contests marked.
import { ticks } from "d3-array";
import { figure, plural } from "../../base/words.ts";
import { shareText, unrelatedShare } from "../../report/verdict.ts";
import { shareOf } from "../../solve/cups.ts";
import type { Bar } from "../../solve/spread.ts";
import { Awaiting } from "../controls.tsx";
import { useReply } from "../hooks.ts";
import type { WhyProps } from "../why.tsx";
import { AxisTitle, type Drawing, Figure, Gridlines, Legend, linear, tickText } from "./figure.tsx";
import { widthOf } from "./labels.ts";

function draw(bars: Bar[], cup: WhyProps["cup"], width: number): Drawing {
  const most = Math.max(1, ...bars.map(({ cups }) => cups));
  const [left, right, top, bottom] = [18 + widthOf(figure(most)), width - 24, 48, 280];
  const [low, high] = [bars[0].from, bars[bars.length - 1].to];
  const [x, y] = [linear(low, high, left, right), linear(0, most, bottom, top)];
  const unrelated = unrelatedShare(cup.contests.length);
  const mark = (style: string, share: number) => (
    <line class={style} x1={x(share)} x2={x(share)} y1={top - 6} y2={bottom} />
  );
  return {
    height: bottom + 44,
    marks: (
      <>
        <Legend
          x={0}
          y={10}
          items={[
            ["marker", `This cup, ${shareText(cup)}`],
            ["chance", `Unrelated, ${tickText(unrelated)}`],
          ]}
        />
        <text class="muted" x={0} y={top - 12}>
          Cups
        </text>
        <Gridlines
          values={ticks(0, most, 4).filter(Number.isInteger)}
          y={y}
          left={left}
          right={right}
          text={figure}
        />
        {bars
          .filter(({ cups }) => cups > 0)
          .map(({ from, to, cups }) => (
            <rect
              key={from}
              class="column"
              x={x(from) + 0.5}
              width={Math.max(1, x(to) - x(from) - 1)}
              y={Math.min(y(cups), bottom - 1.5)}
              height={Math.max(1.5, bottom - y(cups))}
            >
              <title>{`${tickText(from)} to ${tickText(to)}: ${plural(cups, "cup")}`}</title>
            </rect>
          ))}
        {mark("chance", unrelated)}
        {cup.pairs > 0 && mark("marker", shareOf(cup))}
        {ticks(low, high, width / 110).map((share) => (
          <text key={share} class="muted" x={x(share)} y={bottom + 18} text-anchor="middle">
            {tickText(share)}
          </text>
        ))}
        <AxisTitle x={(left + right) / 2} bottom={bottom} text="Share of boring pairs" />
      </>
    ),
  };
}

export function SpreadChart({ serial, summary, cup, names }: WhyProps) {
  return (
    <Awaiting task={useReply(serial, "spread", [])}>
      {(bars) => (
        <Figure
          title="Spread of all scores"
          cup={names}
          caption={`The shares of the ${plural(
            bars.reduce((sum, { cups }) => sum + cups, 0),
            "cup",
          )} ${summary.proved ? "with any pairs to compare" : "that the search kept"}. Further left is more exciting.`}
          draw={(width) => draw(bars, cup, width)}
          table={() => ({
            head: ["Share", "Cups"],
            rows: bars.map(({ from, to, cups }) => [
              `${tickText(from)} to ${tickText(to)}`,
              figure(cups),
            ]),
          })}
        />
      )}
    </Awaiting>
  );
}
