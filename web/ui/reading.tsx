// "How your data was read": doubts first, then every guess, each of which can be changed.
import { useState } from "preact/hooks";
import type { Note } from "../base/errors.ts";
import type { Options } from "../base/options.ts";
import { figure, plural } from "../base/words.ts";
import type { Reading } from "../import/reading.ts";
import { Card, Fold, RemedyButton, Select, Shortlist } from "./controls.tsx";
import { type Correction, correctionsOf } from "./corrections.ts";
import { Names } from "./names.tsx";
import { TableSettings } from "./table-settings.tsx";
import type { Send } from "./work.ts";

export interface ReadingProps {
  reading: Reading;
  options: Options;
  send: Send;
}

function Notes({ notes, name, send }: { notes: Note[]; name: string; send: Send }) {
  return (
    <Shortlist name={name} items={notes}>
      {({ text, remedies = [] }) => (
        <>
          <span>{text}</span>
          {remedies.map((remedy) => (
            <RemedyButton key={remedy.label} remedy={remedy} send={send} />
          ))}
        </>
      )}
    </Shortlist>
  );
}

function Corrections({ corrections, send }: { corrections: Correction[]; send: Send }) {
  return (
    <Shortlist name="corrections" items={corrections}>
      {({ text, without }) => (
        <>
          <span>{text}.</span>
          <button
            type="button"
            class="quiet"
            aria-label={`Take back: ${text}`}
            onClick={({ detail }) => detail > 1 || send({ options: without() })}
          >
            Take back
          </button>
        </>
      )}
    </Shortlist>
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
  const { reading, options, send } = props;
  const corrections = correctionsOf(options);
  const doubts = notes.filter(({ doubt }) => doubt);
  const formats = [...new Set(reading.tables.map(({ format }) => format).filter(Boolean))];
  const used = reading.contests.filter((contest) => contest.used).length;
  const gist = [
    ...formats,
    used > 0 && `${figure(used)} of ${plural(reading.contests.length, "contest")} in use`,
    reading.missing.count > 0 && `${plural(reading.missing.count, "team")} sometimes absent`,
    corrections.length > 0 && plural(corrections.length, "correction"),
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
            {corrections.length > 0 && <h3>Your corrections</h3>}
            <Corrections corrections={corrections} send={send} />
            <Tables {...props} />
            <Names {...props} />
          </>
        )}
      </Fold>
    </Card>
  );
}
