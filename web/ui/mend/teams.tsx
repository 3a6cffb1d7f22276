// Teams across contests: any names to merge or leave out, near matches, and who is missing from what.
import { useState } from "preact/hooks";
import type { Options } from "../../base/options.ts";
import { figure, list, plural, quote } from "../../base/words.ts";
import { Button, DataTable, Shortlist, usePage } from "../controls.tsx";
import { useReply } from "../hooks.ts";
import type { ReadingProps } from "../reading.tsx";
import { FETCHED, PickList } from "./pick-list.tsx";

const SHOWN_GROUPS = 300;
const PAGE = 10;

function AnyNames({ options, send, serial }: ReadingProps) {
  const [query, setQuery] = useState("");
  const [picked, pick] = useState<string[]>([]);
  const found = useReply(serial, "teamNames", [query, FETCHED]).value?.filter(
    (name) => !options.skipTeams?.includes(name),
  );
  const names = list(picked.map(quote), 3);
  const act = (remedy: Options, said: string) => () => {
    send({ remedy, said });
    pick([]);
  };
  return (
    <>
      <PickList
        label="Find a name"
        query={query}
        onQuery={setQuery}
        found={found}
        picked={picked}
        onPick={pick}
      />
      <div class="buttons">
        <Button off={picked.length < 2} onClick={act({ merge: [picked] }, `Merged ${names}.`)}>
          Merge the picked names
        </Button>
        <Button
          off={picked.length === 0}
          onClick={act({ skipTeams: picked }, `Left out ${names}.`)}
        >
          Leave them out
        </Button>
      </div>
    </>
  );
}

function NearMatches({ reading: { similar }, send }: ReadingProps) {
  const merge = (groups: string[][]) => () =>
    send({
      remedy: { merge: groups },
      said: `Merged the spellings of ${plural(groups.length, "team")}.`,
    });
  return (
    <>
      <div class="card-head">
        <h3>Near matches ({figure(similar.length)})</h3>
        {similar.length > 1 && <Button onClick={merge(similar)}>Merge all</Button>}
      </div>
      <Shortlist name="groups" items={similar.slice(0, SHOWN_GROUPS)}>
        {(group) => (
          <>
            <span>
              {group.map((spelling) => (
                <code key={spelling}>{spelling}</code>
              ))}
            </span>
            <Button aria-label={`Merge ${list(group)}`} onClick={merge([group])}>
              Merge
            </Button>
          </>
        )}
      </Shortlist>
    </>
  );
}

export function Teams(props: ReadingProps) {
  const { similar, missing } = props.reading;
  const [absent, pager] = usePage(missing.teams, PAGE);
  return (
    <>
      <AnyNames {...props} />
      {similar.length > 0 && <NearMatches {...props} />}
      {missing.count > 0 && (
        <>
          <h3>
            Who is missing
            {missing.count > missing.teams.length &&
              ` (${missing.teams.length} of ${figure(missing.count)} teams)`}
          </h3>
          <DataTable
            label="Who is missing"
            head={["Team", "Absent from"]}
            words={[1]}
            rows={absent.map(({ name, from }) => [name, list(from, 8)])}
          />
          {pager}
        </>
      )}
    </>
  );
}
