// Why there is no answer, and what can be done about it.
import { sumOf } from "../base/arrays.ts";
import { SEARCH } from "../base/errors.ts";
import { DEFAULT_SIZE } from "../base/options.ts";
import type { FaultyLine } from "../import/inspect/sheet.ts";
import type { AnalyseReply } from "../worker/session.ts";
import { Button, Card, RemedyButtons } from "./controls.tsx";
import type { History } from "./history.ts";
import { BOX_ID } from "./inputs.tsx";
import { editFaultyCell } from "./mend/cell.tsx";
import { faultIn, LineEditor } from "./mend/line.tsx";
import { QuestionCard } from "./question.tsx";
import type { Send, Work } from "./work.ts";

/** Selects the faulty text alone, so that typing replaces nothing else. Without any, it places the caret. */
function selectFault({ number, text }: FaultyLine, excerpt?: string[]): void {
  const box = document.getElementById(BOX_ID) as HTMLTextAreaElement;
  const lines = box.value.split("\n");
  const before = sumOf(lines.slice(0, number - 1), ({ length }) => length + 1);
  const [start, end] = faultIn(text, excerpt) ?? [text.length, text.length];
  box.focus();
  box.setSelectionRange(before + start, before + end);
  box.scrollTop = (box.scrollHeight * (number - 3)) / lines.length;
}

export function FaultCard({
  reply: { fault, reading, line },
  work,
  send,
}: {
  reply: AnalyseReply;
  work: Work;
  send: Send;
}) {
  if (!fault) return null;
  if (fault.questions) return <QuestionCard questions={fault.questions} send={send} />;
  const { message, place, excerpt, remedies = [], kind } = fault;
  const inCell = place?.column && reading?.tables.some(({ faulty, isGrid }) => faulty && isGrid);
  // The box does not show what a patch has made of a line.
  const inBox =
    line &&
    work.inputs.some(({ id, name }) => id === work.box?.id && name === line.file) &&
    work.options.tables?.[line.file]?.lines?.[line.number] === undefined;
  return (
    <Card
      title={kind === "too-long" ? "This would take a while" : "No answer yet"}
      name={kind === "too-long" ? "fault mild" : "fault"}
    >
      <p id="fault" role="alert">
        {message}
      </p>
      {excerpt && (
        <pre class="excerpt">
          {excerpt[0]}
          <mark>{excerpt[1]}</mark>
          {excerpt[2]}
        </pre>
      )}
      {line && !inBox && <LineEditor key={message} line={line} excerpt={excerpt} send={send} />}
      {(inBox || inCell || remedies.length > 0) && (
        <div class="buttons">
          {inCell && <Button onClick={editFaultyCell}>Edit the cell</Button>}
          {inBox && (
            <Button onClick={() => selectFault(line, excerpt)}>Edit line {line.number}</Button>
          )}
          <RemedyButtons remedies={remedies} send={send} />
        </div>
      )}
    </Card>
  );
}

/** After the user has cancelled the work or, with an error, the worker has failed at it. */
export function StoppedCard({
  error,
  onRetry,
  history: { work, past },
  send,
}: {
  error?: string;
  onRetry(): void;
  history: History;
  send: Send;
}) {
  const { size = DEFAULT_SIZE, method } = work.options;
  return (
    <Card title={error ? "No answer" : "Cancelled"} name={error ? "fault" : "fault mild"}>
      <p id="fault" role="alert">
        {error && `Supercup could not finish: ${error}. `}
        Your input is still here.
      </p>
      <div class="buttons">
        <Button onClick={onRetry}>Try again</Button>
        {past.length > 0 && (
          <Button onClick={() => send({ go: "back" })}>Undo the last change</Button>
        )}
        {size > DEFAULT_SIZE && method !== "search" && (
          <RemedyButtons remedies={[SEARCH]} send={send} />
        )}
      </div>
    </Card>
  );
}
