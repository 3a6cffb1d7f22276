// Teams across contests: near matches to merge, merges to undo, and who is missing from what.
import { tidy } from "../base/options.ts";
import { figure, list, plural } from "../base/words.ts";
import { DataTable } from "./controls.tsx";
import type { ReadingProps } from "./reading.tsx";

const SHOWN_GROUPS = 300;

function Groups({
  name,
  groups,
  action,
  onAction,
}: {
  name: string;
  groups: string[][];
  action: string;
  onAction(groups: string[][]): void;
}) {
  return (
    <>
      <div class="card-head">
        <h3>
          {name} ({figure(groups.length)})
        </h3>
        {groups.length > 1 && (
          <button type="button" onClick={() => onAction(groups)}>
            {action} all
          </button>
        )}
      </div>
      <ul class="groups" aria-label={name}>
        {groups.slice(0, SHOWN_GROUPS).map((group) => (
          <li key={group.join()}>
            <span>
              {group.map((spelling) => (
                <code key={spelling}>{spelling}</code>
              ))}
            </span>
            <button
              type="button"
              aria-label={`${action} ${list(group)}`}
              onClick={() => onAction([group])}
            >
              {action}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Names({ reading: { similar, missing }, options, send }: ReadingProps) {
  const merged = options.merge ?? [];
  const separate = (groups: string[][]) =>
    send({
      options: tidy({ ...options, merge: merged.filter((group) => !groups.includes(group)) }),
    });
  return (
    <>
      {similar.length > 0 && (
        <Groups
          name="Near matches"
          groups={similar}
          action="Merge"
          onAction={(merge) =>
            send({
              remedy: { merge },
              said: `Merged the spellings of ${plural(merge.length, "team")}.`,
            })
          }
        />
      )}
      {merged.length > 0 && (
        <Groups name="Merged" groups={merged} action="Separate" onAction={separate} />
      )}
      {options.mergeSimilar && (
        <p>
          Every near match is merged.{" "}
          <button
            type="button"
            onClick={() => send({ options: tidy({ ...options, mergeSimilar: undefined }) })}
          >
            Separate them
          </button>
        </p>
      )}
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
            rows={missing.teams.map(({ name, from }) => [name, list(from, 8)])}
          />
        </>
      )}
    </>
  );
}
