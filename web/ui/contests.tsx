// The one list of contests: each is free, required or left out, with its direction and its figures.
import { useState } from "preact/hooks";
import { tally } from "../base/arrays.ts";
import { type Options, tidy } from "../base/options.ts";
import { figure, percent } from "../base/words.ts";
import type { ContestReading } from "../import/inspect/reading.ts";
import { tauText } from "../report/agreement-map.ts";
import { CONTEST_REPORT_CAPTION, type ContestRow, FLAW_LABELS } from "../report/contest-report.ts";
import { isNumbered } from "../report/verdict.ts";
import { Fold, Pager, pageStart, Search, Select } from "./controls.tsx";
import { useReply, useShortNames } from "./hooks.ts";
import { withUse } from "./patches.ts";
import type { ReadingProps } from "./reading.tsx";
import type { Send } from "./work.ts";

const STATUSES = [
  ["free", "Free"],
  ["required", "Required"],
  ["out", "Left out"],
] as const;
type Status = (typeof STATUSES)[number][0];

const PAGE = 12;

/** The options know first: the reading is of the last analysis that ended. */
function statusOf({ name, used, required }: ContestReading, options: Options): Status {
  if (options.require?.includes(name)) return "required";
  if (options.skip?.includes(name)) return "out";
  if (required && options.require) return "required";
  return used || options.use?.includes(name) ? "free" : "out";
}

function withStatus(
  options: Options,
  contests: ContestReading[],
  contest: ContestReading,
  status: Status,
): Options {
  const moves = statusOf(contest, options) === "out" || status === "out";
  // A file's name stands for all its contests, so it gives way to theirs.
  const loose = contest.required && !options.require?.includes(contest.name);
  const required = loose
    ? contests.filter((each) => each.required).map(({ name }) => name)
    : (options.require ?? []);
  const others = required.filter((name) => name !== contest.name);
  return tidy({
    ...(moves ? withUse(options, contest, status !== "out") : options),
    require: status === "required" ? [...others, contest.name] : others,
  });
}

export function Direction({
  name,
  label = `Which is better in ${name}`,
  better,
  send,
}: {
  name: string;
  label?: string;
  better: "lower" | "higher";
  send: Send;
}) {
  return (
    <Select
      hideLabel
      label={label}
      value={better}
      choices={[
        ["lower", "Lower"],
        ["higher", "Higher"],
      ]}
      onChange={(way) => send({ remedy: { [way]: [name] } })}
    />
  );
}

const FIGURES: [string, (row: ContestRow) => string][] = [
  ["Coverage", ({ coverage }) => percent(coverage, 0)],
  ["Tied", ({ tied }) => percent(tied ?? Number.NaN, 0)],
  ["Agreement", ({ agreement }) => (agreement === null ? "–" : tauText(agreement))],
];

function List({ reading: { contests }, options, send, serial }: ReadingProps) {
  const [{ query, start }, show] = useState({ query: "", start: 0 });
  const names = contests.map(({ name }) => name);
  const short = useShortNames(names, 30);
  const report = useReply(serial, "contests", []).value;
  const found = contests.filter(({ name }) =>
    name.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const first = pageStart(start, found.length, PAGE);
  const listed = found.slice(first, first + PAGE);

  const row = (contest: ContestReading) => {
    const { name, better, leftOut } = contest;
    const status = statusOf(contest, options);
    const figures = report?.find((each) => each.name === name);
    return (
      <li key={name} class={status}>
        <span>
          <span class="name" title={name}>
            {short[names.indexOf(name)]}
          </span>{" "}
          {figures?.flaw && <em class="tag thin">{FLAW_LABELS[figures.flaw]}</em>}
        </span>
        <Select
          hideLabel
          label={`${name} in a cup`}
          value={status}
          choices={STATUSES}
          onChange={(chosen) => send({ options: withStatus(options, contests, contest, chosen) })}
        />
        {status === "out" && leftOut && (
          <small>{leftOut[0].toUpperCase() + leftOut.slice(1)}</small>
        )}
        {status !== "out" && better && (
          <div class="about">
            <Direction name={name} better={better} send={send} />
            {figures &&
              FIGURES.map(([label, text]) => (
                <span key={label}>
                  <span class="unseen">{label} </span>
                  {text(figures)}
                </span>
              ))}
          </div>
        )}
      </li>
    );
  };
  return (
    <>
      {contests.length > PAGE && (
        <Search
          label="Find a contest"
          query={query}
          onQuery={(text) => show({ query: text, start: 0 })}
        />
      )}
      {listed.some((contest) => contest.better && statusOf(contest, options) !== "out") && (
        <div class="about" aria-hidden="true">
          <span>Better is</span>
          {report && FIGURES.map(([label]) => <span key={label}>{label}</span>)}
        </div>
      )}
      <ul aria-label="Contests">{listed.map(row)}</ul>
      <Pager
        start={first}
        step={PAGE}
        count={found.length}
        onTurn={(to) => show({ query, start: to })}
      />
      {report && (
        <Fold name="facts" summary="What the figures mean">
          {() => <p>{CONTEST_REPORT_CAPTION}</p>}
        </Fold>
      )}
    </>
  );
}

/** Folded for the problem's own input, whose contests are only numbers. */
export function Contests(props: ReadingProps) {
  const { contests } = props.reading;
  const statuses = contests.map((contest) => statusOf(contest, props.options));
  const gist = STATUSES.filter(([status]) => statuses.includes(status)).map(
    ([status, word]) =>
      `${figure(tally(statuses, (each) => each === status))} ${word.toLowerCase()}`,
  );
  const numbered = isNumbered(contests.map(({ name }) => name));
  return (
    <Fold
      key={numbered}
      name="contest-list"
      summary={`Contests: ${gist.join(", ")}`}
      startOpen={!numbered}
    >
      {() => <List {...props} />}
    </Fold>
  );
}
