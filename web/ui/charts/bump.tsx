// The teams' places across the cup's contests. Lines that cross are the excitement.
import { ticks } from "d3-array";
import { useMemo, useState } from "preact/hooks";
import { bestBy } from "../../base/arrays.ts";
import { figure, plural } from "../../base/words.ts";
import type { TeamRow } from "../../report/cup-standings.ts";
import { Awaiting, Search } from "../controls.tsx";
import { placeText } from "../final-table.tsx";
import { useReply } from "../hooks.ts";
import type { WhyProps } from "../why.tsx";
import { type Drawing, Figure, Gridlines, linear } from "./figure.tsx";
import { fit, widest, widthOf } from "./labels.ts";

const ALL_LABELLED = 40;
const STRETCHED_FROM = 200;
const LABEL_GAP = 15;

interface Scene {
  names: string[];
  leaders: TeamRow[];
  others: TeamRow[];
  /** Found once, since every hover draws the chart again; measured each time, since fonts load late. */
  widestTeam: string;
  picked?: TeamRow;
  stretched: boolean;
  onHover(team?: TeamRow): void;
  onPick(team: TeamRow): void;
}

/** Moves labels apart, as little as it can, within the plot. */
function spaceOut(wanted: number[], bottom: number): number[] {
  const placed = [...wanted];
  for (let at = 1; at < placed.length; at++)
    placed[at] = Math.max(placed[at], placed[at - 1] + LABEL_GAP);
  for (let at = placed.length - 1; at >= 0; at--)
    placed[at] = Math.min(placed[at], (placed[at + 1] ?? bottom + LABEL_GAP) - LABEL_GAP);
  return placed;
}

function draw(
  { names, leaders, others, widestTeam, picked, stretched, onHover, onPick }: Scene,
  width: number,
): Drawing {
  const drawn = [...others, ...leaders];
  const all =
    picked && !drawn.some(({ team }) => team === picked.team) ? [...drawn, picked] : drawn;
  const labelled =
    drawn.length <= ALL_LABELLED
      ? all
      : all.filter((row) => leaders.includes(row) || row.team === picked?.team);
  const lowest = Math.max(2, ...all.flatMap(({ places }) => Math.max(...places)));
  const labelRoom = Math.min(width / 3, 16 + widthOf(widestTeam, true));
  const [left, right] = [16 + widthOf(figure(lowest)), width - labelRoom - 16];
  const step = (right - left) / (names.length - 1);
  const tilted = widest(names, true) > 0.55 * step && step < 140;
  const top = tilted ? 80 : 34;
  const bottom =
    top + (drawn.length <= ALL_LABELLED ? Math.max(200, (all.length - 1) * (LABEL_GAP + 2)) : 380);
  const bend = stretched ? Math.sqrt : Number;
  const scale = linear(1, bend(lowest), top, bottom);
  const [x, y] = [(column: number) => left + column * step, (place: number) => scale(bend(place))];

  const path = ({ places }: TeamRow) =>
    places
      .map((place, at) =>
        place === 0
          ? ""
          : `${places[at - 1] ? "L" : "M"}${x(at).toFixed(1)} ${y(place).toFixed(1)}h0`,
      )
      .join("");
  const styleOf = (row: TeamRow) =>
    row.team === picked?.team
      ? "picked"
      : leaders.includes(row)
        ? `series-${leaders.indexOf(row)}`
        : "other";
  const endOf = ({ places }: TeamRow) => y(places.findLast(Boolean) ?? 1);
  const labels = labelled.toSorted((a, b) => endOf(a) - endOf(b));
  const labelYs = spaceOut(labels.map(endOf), bottom);
  const headings = fit(names, tilted ? 90 : Math.min(0.55 * step, 2 * (width - right)), true);
  const teamNames = fit(
    labels.map(({ name }) => name),
    labelRoom - 15,
    true,
  );
  const handlers = (row: TeamRow) => ({
    onPointerEnter: () => onHover(row),
    onPointerLeave: () => onHover(),
    onClick: () => onPick(row),
  });
  const powers = [10, 100, 1e3, 1e4, 1e5].filter(
    (place) => place < lowest / 6 && y(place) > top + 14,
  );
  const marks = [
    1,
    ...(stretched ? powers : []),
    ...ticks(1, lowest, 5).filter((place) => Number.isInteger(place) && place > 1),
  ];

  return {
    height: bottom + 12,
    marks: (
      <>
        <Gridlines values={marks} y={y} left={left} right={right} text={figure} />
        {names.map((name, at) => (
          <g key={name}>
            <line class="axis" x1={x(at)} x2={x(at)} y1={top} y2={bottom} />
            <text
              class="strong"
              transform={`translate(${x(at)} ${top - 14}) rotate(${tilted ? -40 : 0})`}
              text-anchor={
                tilted || (at === 0 && widthOf(headings[0], true) > 2 * left) ? "start" : "middle"
              }
            >
              {headings[at]}
              <title>{name}</title>
            </text>
          </g>
        ))}
        <g class={picked ? "faded" : undefined}>
          {drawn.map((row) => (
            <g key={row.team} {...handlers(row)}>
              <path class="reach" d={path(row)} />
              <path class={`trace ${styleOf(row)}`} d={path(row)} />
              {(labelled.includes(row) || row.places.includes(0)) &&
                row.places.map(
                  (place, at) =>
                    place > 0 && (
                      <circle
                        key={at}
                        class={`dot ${styleOf(row)}`}
                        cx={x(at)}
                        cy={y(place)}
                        r={leaders.includes(row) ? 3.5 : 2}
                      />
                    ),
                )}
            </g>
          ))}
        </g>
        {picked && (
          <g class="untouchable">
            <path class="trace picked" d={path(picked)} />
            {picked.places.map(
              (place, at) =>
                place > 0 && (
                  <circle key={at} class="dot picked" cx={x(at)} cy={y(place)} r={4.5} />
                ),
            )}
          </g>
        )}
        {labels.map((row, at) => (
          <g key={row.team} {...handlers(row)}>
            {row.places.at(-1) !== 0 && (
              <line class="grid" x1={right + 5} y1={endOf(row)} x2={right + 18} y2={labelYs[at]} />
            )}
            <circle class={`dot ${styleOf(row)}`} cx={right + 22} cy={labelYs[at]} r={3.5} />
            <text
              class={
                row.team === picked?.team
                  ? "strong"
                  : styleOf(row) === "other"
                    ? "muted"
                    : undefined
              }
              x={right + 30}
              y={labelYs[at] + 4}
            >
              {teamNames[at]}
            </text>
          </g>
        ))}
      </>
    ),
  };
}

export function BumpChart({
  serial,
  viewState: { totalling },
  cup,
  names,
  team,
  onTeam,
}: WhyProps) {
  const [query, setQuery] = useState("");
  const [hovered, onHover] = useState<TeamRow>();
  const lines = useReply(serial, "lines", [cup, totalling]);
  const widestTeam = useMemo(() => {
    const { leaders = [], others = [] } = lines.value ?? {};
    const teams = [...leaders, ...others].map(({ name }) => name);
    return bestBy(teams, (name) => widthOf(name, true)) ?? "";
  }, [lines.value]);
  const found = useReply(
    serial,
    "teams",
    query.trim() ? [cup, totalling, { query }, 0, 1] : undefined,
  ).value;
  const chosen = useReply(
    serial,
    "team",
    team === undefined ? undefined : [cup, totalling, team],
  ).value;
  const picked = hovered ?? found?.rows[0] ?? chosen;
  const onPick = (row: TeamRow) => onTeam(row.team === team ? undefined : row.team);
  return (
    <>
      <div class="fields">
        <Search label="Find a team" query={query} onQuery={setQuery} />
        <p id="picked" class="facts" role="status">
          {picked
            ? `${picked.name}: ${picked.places.map(placeText).join(" → ")}`
            : found
              ? "No team in this cup has that name."
              : ""}
        </p>
      </div>
      <Awaiting task={lines}>
        {({ teams, leaders, others }) => {
          const stretched = teams > STRETCHED_FROM;
          const sampled = leaders.length + others.length < teams;
          const rest = sampled
            ? `; the grey lines are a sample of ${others.length} of the ${plural(teams, "team")}, evenly spaced in that order`
            : "";
          return (
            <Figure
              title="Places across the cup"
              cup={names}
              caption={`Each line is a team, and two lines that never cross or touch are a boring pair. The ${leaders.length} best in the final table are in colour${rest}.${stretched ? " The scale is stretched at the top." : ""}`}
              draw={(width) =>
                draw(
                  { names, leaders, others, widestTeam, picked, stretched, onHover, onPick },
                  width,
                )
              }
              table={() => ({
                head: ["Team", ...names],
                rows: [...leaders, ...others].map(({ name, places }) => [
                  name,
                  ...places.map(placeText),
                ]),
              })}
            />
          );
        }}
      </Awaiting>
    </>
  );
}
