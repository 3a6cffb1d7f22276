// "How your data was read": doubts first, then every guess, each of which can be changed.
import { useMemo, useState } from "preact/hooks";
import type { FaultDetails, Note } from "../base/errors.ts";
import type { Options } from "../base/options.ts";
import { figure, plural } from "../base/words.ts";
import type { Reading } from "../import/inspect/reading.ts";
import { Button, Card, Fold, RemedyButtons, Shortlist } from "./controls.tsx";
import { correctionsOf } from "./corrections.ts";
import { useListeners } from "./listen.ts";
import { EDIT_CELL } from "./mend/cell.tsx";
import { Marks, RowFilter } from "./mend/rules.tsx";
import { Tables } from "./mend/tables.tsx";
import { Teams } from "./mend/teams.tsx";
import type { Send } from "./work.ts";

export interface ReadingProps {
  reading: Reading;
  /** Of the analysis that the worker holds. Undefined while it holds none. */
  serial?: number;
  options: Options;
  send: Send;
}

function Notes({ notes, name, send }: { notes: Note[]; name: string; send: Send }) {
  return (
    <Shortlist name={name} items={notes}>
      {({ text, remedies }) => (
        <>
          <span>{text}</span>
          <RemedyButtons remedies={remedies} send={send} />
        </>
      )}
    </Shortlist>
  );
}

function Corrections({ listed, options, send }: ReadingProps & { listed: string[] }) {
  const takeBack = (text: string) => {
    const own = correctionsOf(options).find((each) => each.text === text);
    if (own) send({ options: own.without() });
  };
  return (
    <Shortlist name="corrections" items={listed}>
      {(text) => (
        <>
          <span>{text}.</span>
          <Button
            once
            class="quiet"
            aria-label={`Take back: ${text}`}
            onClick={() => takeBack(text)}
          >
            Take back
          </Button>
        </>
      )}
    </Shortlist>
  );
}

export function ReadingCard({
  notes,
  fault,
  ...props
}: ReadingProps & { notes: Note[]; fault?: FaultDetails }) {
  const { reading, options, send } = props;
  // Each call for the faulty cell makes the fold anew, which opens it there.
  const [calls, setCalls] = useState(0);
  useListeners({ [EDIT_CELL]: () => setCalls(calls + 1) });
  // Those that the reading has taken in, so that nothing moves while the next is made.
  const corrections = useMemo(() => correctionsOf(options).map(({ text }) => text), [reading]);
  const [suggested] =
    fault?.remedies?.flatMap(({ change }) => Object.keys(change.where ?? {})) ?? [];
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
      besideTitle={doubts.length > 0 && <strong class="badge">{doubts.length} to check</strong>}
    >
      <Notes name="doubts" notes={doubts} send={send} />
      <Fold
        key={calls}
        name="details"
        needed={reading.tables.some(({ faulty, isGrid }) => faulty && isGrid)}
        summary={`${gist.filter(Boolean).join(" · ") || "Details"} · see and correct`}
      >
        {() => (
          <>
            <Tables {...props} place={fault?.place} />
            <Fold name="part" summary="Teams: merge or leave out">
              {() => <Teams {...props} />}
            </Fold>
            {reading.tables.some(({ isGrid }) => isGrid) && (
              <Fold name="part" summary="Filter rows" needed={suggested !== undefined}>
                {() => <RowFilter {...props} suggested={suggested} />}
              </Fold>
            )}
            <Fold name="part" summary="Marks and repeats">
              {() => <Marks {...props} />}
            </Fold>
            {corrections.length > 0 && <h3>Your corrections</h3>}
            <Corrections {...props} listed={corrections} />
            {notes.length > doubts.length && <h3>Notes</h3>}
            <Notes name="notes" notes={notes.filter(({ doubt }) => !doubt)} send={send} />
          </>
        )}
      </Fold>
    </Card>
  );
}
