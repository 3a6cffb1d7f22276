// The cup's own standings, and whom a chosen team always beats.
import { useLayoutEffect, useState } from "preact/hooks";
import { figure, plural } from "../base/words.ts";
import type { Rivals } from "../report/cup-standings.ts";
import { namesOf } from "../report/verdict.ts";
import { Awaiting, DataTable, Pager, pageStart, Search } from "./controls.tsx";
import { useReply, useShortNames } from "./hooks.ts";
import type { WhyProps } from "./why.tsx";

const PAGE = 10;

export const placeText = (place: number | undefined) => (place ? figure(place) : "–");

function rivalsText({ count, names }: Rivals): string {
  if (count === 0) return "nobody.";
  return `${plural(count, "team")}: ${names.join(", ")}${count > names.length ? ` and ${figure(count - names.length)} more` : ""}.`;
}

export function TeamStandings({ serial, summary, cup, team, onTeam }: WhyProps) {
  const [{ query, unbeatenOnly, start }, setFilter] = useState({
    query: "",
    unbeatenOnly: false,
    start: 0,
  });
  const listed = useReply(serial, "teams", [cup.contests, query, unbeatenOnly, start, PAGE]);
  const chosen = useReply(
    serial,
    "team",
    team === undefined ? undefined : [cup.contests, team],
  ).value;
  const turn = (to: number) => setFilter({ query, unbeatenOnly, start: to });
  // Another cup can have fewer teams to list than the page that was open.
  const within = listed.value && !listed.busy ? pageStart(start, listed.value.count, PAGE) : start;
  useLayoutEffect(() => turn(within), [within]);
  const names = namesOf(useShortNames(summary.contests, 24), cup.contests);
  return (
    <>
      <div class="fields">
        <Search
          label="Find a team"
          query={query}
          onQuery={(text) => setFilter({ query: text, unbeatenOnly, start: 0 })}
        />
        <label class="check">
          <input
            type="checkbox"
            checked={unbeatenOnly}
            onChange={() => setFilter({ query, unbeatenOnly: !unbeatenOnly, start: 0 })}
          />
          Only unbeaten teams
        </label>
      </div>
      <div id="rivals" role="status">
        {chosen &&
          (chosen.sum === undefined ? (
            <p>
              <b>{chosen.name}</b> missed a contest of this cup, so it is compared with nobody.
            </p>
          ) : (
            <>
              <p>
                <b>{chosen.name}</b> always beats {rivalsText(chosen.beats)}
              </p>
              <p>It always loses to {rivalsText(chosen.losesTo)}</p>
            </>
          ))}
      </div>
      <Awaiting task={listed}>
        {({ count, unbeaten, rows }) => (
          <>
            <DataTable
              label="The cup’s standings"
              head={["Team", ...names, "Sum"]}
              rows={rows.map((row) => [
                <>
                  <button
                    type="button"
                    class="link"
                    aria-pressed={row.team === team}
                    onClick={() => onTeam(row.team === team ? undefined : row.team)}
                  >
                    {row.name}
                  </button>
                  {row.unbeaten && (
                    <>
                      {" "}
                      <em class="tag">unbeaten</em>
                    </>
                  )}
                </>,
                ...[...row.places, row.sum].map(placeText),
              ])}
            />
            <Pager start={pageStart(start, count, PAGE)} step={PAGE} count={count} onTurn={turn} />
            <p class="caption">
              Places in each contest, by their sum. {plural(unbeaten, "team is", "teams are")}{" "}
              unbeaten: nobody is ahead of them in every contest. Select a team to see whom it
              always beats.
            </p>
          </>
        )}
      </Awaiting>
    </>
  );
}
