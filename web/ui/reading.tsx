// "How your data was read": doubts first, then every guess, each of which can be changed.
import { useState } from "preact/hooks";
import type { Note } from "../base/errors.ts";
import type { Options } from "../base/options.ts";
import { figure, plural } from "../base/words.ts";
import type { Reading } from "../import/reading.ts";
import { Card, DataTable, Fold, RemedyButton, Select } from "./controls.tsx";
import { Names } from "./names.tsx";
import { withUse } from "./settings.tsx";
import { TableSettings } from "./table-settings.tsx";
import type { Send } from "./work.ts";

export interface ReadingProps {
  reading: Reading;
  options: Options;
  send: Send;
}

const FIRST_NOTES = 4;

function Notes({ notes, name, send }: { notes: Note[]; name: string; send: Send }) {
  const [all, setAll] = useState(false);
  const shown = all || notes.length <= FIRST_NOTES + 1 ? notes : notes.slice(0, FIRST_NOTES);
  if (notes.length === 0) return null;
  return (
    <>
      <ul class={name}>
        {shown.map(({ text, remedies = [] }) => (
          <li key={text}>
            <span>{text}</span>
            {remedies.map((remedy) => (
              <RemedyButton key={remedy.label} remedy={remedy} send={send} />
            ))}
          </li>
        ))}
      </ul>
      {shown !== notes && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Show {notes.length - shown.length} more
        </button>
      )}
    </>
  );
}

function Contests({ reading: { contests, teams }, options, send }: ReadingProps) {
  const rows = contests.map(({ name, used, better, profile, leftOut }) => [
    <label key={name} class="check">
      <input
        type="checkbox"
        checked={used}
        onChange={() => send({ options: withUse(options, name, !used) })}
      />
      {name}
    </label>,
    better ? (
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
    ) : (
      !used && <small>Left out{leftOut && `: ${leftOut}`}</small>
    ),
    ...(profile
      ? [profile.placed, profile.tied, teams - profile.placed].map(figure)
      : ["", "", ""]),
  ]);
  return (
    <DataTable
      label="Contests"
      head={["Contest in use", "Better is", "Placed", "Tied", "Absent"]}
      words={[1]}
      rows={rows}
    />
  );
}

function Tables(props: ReadingProps) {
  const { tables } = props.reading;
  const [chosen, choose] = useState<string>();
  const table =
    tables.find(({ name }) => name === chosen) ?? tables.find(({ faulty }) => faulty) ?? tables[0];
  const choices = tables.map(
    ({ name, skipped }) => [name, skipped ? `${name} (left out)` : name] as const,
  );
  return (
    <>
      <h3>{tables.length > 1 ? plural(tables.length, "table") : table.name}</h3>
      {tables.length > 1 && (
        <Select label="Table" value={table.name} choices={choices} onChange={choose} />
      )}
      <TableSettings {...props} table={table} />
    </>
  );
}

export function ReadingCard({ notes, ...props }: ReadingProps & { notes: Note[] }) {
  const { reading, send } = props;
  const doubts = notes.filter(({ doubt }) => doubt);
  const formats = [...new Set(reading.tables.map(({ format }) => format).filter(Boolean))];
  const used = reading.contests.filter((contest) => contest.used).length;
  const gist = [
    ...formats,
    used > 0 && `${figure(used)} of ${plural(reading.contests.length, "contest")} in use`,
    reading.missing.count > 0 && `${plural(reading.missing.count, "team")} sometimes absent`,
  ];
  return (
    <Card
      title="How your data was read"
      name="reading"
      aside={doubts.length > 0 && <strong class="badge">{doubts.length} to check</strong>}
    >
      <Notes name="doubts" notes={doubts} send={send} />
      <Fold name="details" summary={gist.filter(Boolean).join(" · ") || "Details"}>
        {() => (
          <>
            <Notes name="notes" notes={notes.filter(({ doubt }) => !doubt)} send={send} />
            <Tables {...props} />
            {reading.contests.length > 0 && (
              <>
                <h3>Contests</h3>
                <Contests {...props} />
              </>
            )}
            <Names {...props} />
          </>
        )}
      </Fold>
    </Card>
  );
}
