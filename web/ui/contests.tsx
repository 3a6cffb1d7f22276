// The one list of contests: each is free, required or left out, with its direction and its figures.
import { useState } from "preact/hooks";
import { type Options, tidy, withChange } from "../base/options.ts";
import { figure, percent } from "../base/words.ts";
import type { ContestReading } from "../import/reading.ts";
import { isNumbered } from "../report/verdict.ts";
import { Fold, Pager, pageStart, Search, Select } from "./controls.tsx";
import { useShortNames } from "./hooks.ts";
import type { ReadingProps } from "./reading.tsx";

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

/** The options with one contest in use or not. */
export function withUse(
  options: Options,
  { name, leftOut }: Pick<ContestReading, "name" | "leftOut">,
  used: boolean,
): Options {
  if (!used) return withChange(options, { skip: [name] });
  const back = withChange(options, options.only ? { only: [name] } : { use: [name] });
  // Taking back one's own "Left out" needs no patch, unless the contest was doubtful to begin with.
  return leftOut || !options.skip?.includes(name) ? back : tidy({ ...back, use: options.use });
}

export function Contests({ reading: { contests, teams }, options, send }: ReadingProps) {
  const [{ query, start }, show] = useState({ query: "", start: 0 });
  const names = contests.map(({ name }) => name);
  const short = useShortNames(names, 30);
  const found = contests.filter(({ name }) =>
    name.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const first = pageStart(start, found.length, PAGE);
  const count = (status: Status) =>
    contests.filter((each) => statusOf(each, options) === status).length;
  const gist = STATUSES.filter(([status]) => count(status) > 0).map(
    ([status, word]) => `${figure(count(status))} ${word.toLowerCase()}`,
  );
  const uneven = contests.some(
    ({ profile }) => profile && (profile.tied > 0 || profile.placed < teams),
  );

  const setStatus = (contest: ContestReading, status: Status) => {
    const inUse =
      statusOf(contest, options) === "out" || status === "out"
        ? withUse(options, contest, status !== "out")
        : options;
    // A file's name stands for all its contests, so it gives way to theirs.
    const loose = contest.required && !options.require?.includes(contest.name);
    const required = loose
      ? contests.filter((each) => each.required).map(({ name }) => name)
      : (options.require ?? []);
    const others = required.filter((name) => name !== contest.name);
    send({
      options: tidy({
        ...inUse,
        require: status === "required" ? [...others, contest.name] : others,
      }),
    });
  };

  const row = (contest: ContestReading) => {
    const { name, better, profile, leftOut } = contest;
    const status = statusOf(contest, options);
    return (
      <li key={name} class={status}>
        <span class="name" title={name}>
          {short[names.indexOf(name)]}
        </span>
        <Select
          hideLabel
          label={`${name} in a cup`}
          value={status}
          choices={STATUSES}
          onChange={(chosen) => setStatus(contest, chosen)}
        />
        {status === "out" && leftOut && (
          <small>{leftOut[0].toUpperCase() + leftOut.slice(1)}</small>
        )}
        {status !== "out" && better && (
          <div class="about">
            <Select
              hideLabel
              label={`Which is better in ${name}`}
              value={better}
              choices={[
                ["lower", "Lower"],
                ["higher", "Higher"],
              ]}
              onChange={(way) => send({ remedy: { [way]: [name] } })}
            />
            {uneven && profile && (
              <>
                <span>
                  <span class="unseen">Coverage </span>
                  {percent(profile.placed / teams, 0)}
                </span>
                <span>
                  <span class="unseen">Tied </span>
                  {figure(profile.tied)}
                </span>
              </>
            )}
          </div>
        )}
      </li>
    );
  };
  return (
    <Fold
      name="contest-list"
      summary={`Contests: ${gist.join(", ")}`}
      startOpen={!isNumbered(names)}
      key={isNumbered(names)}
    >
      {() => (
        <>
          {contests.length > PAGE && (
            <Search
              label="Find a contest"
              query={query}
              onQuery={(text) => show({ query: text, start: 0 })}
            />
          )}
          <div class="about" aria-hidden="true">
            <span>Better is</span>
            {uneven && (
              <>
                <span>Coverage</span>
                <span>Tied</span>
              </>
            )}
          </div>
          <ul aria-label="Contests">{found.slice(first, first + PAGE).map(row)}</ul>
          <Pager
            start={first}
            step={PAGE}
            count={found.length}
            onTurn={(to) => show({ query, start: to })}
          />
        </>
      )}
    </Fold>
  );
}
