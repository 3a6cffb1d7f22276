// Why there is no answer, and what can be done about it.
import { SEARCH } from "../base/errors.ts";
import { DEFAULT_SIZE } from "../base/options.ts";
import type { AnalyseReply } from "../worker/session.ts";
import { Card, RemedyButton } from "./controls.tsx";
import type { History } from "./history.ts";
import { BOX_ID } from "./inputs.tsx";
import { FAULTY_CELL } from "./mend/cell.tsx";
import { faultIn, LineEditor } from "./mend/line.tsx";
import { isByLine } from "./patches.ts";
import { QuestionCard } from "./question.tsx";
import { boxText, type Send, type Work } from "./work.ts";

/** Selects the faulty text alone, so that typing replaces nothing else. Without any, it places the caret. */
function selectFault(line: number, excerpt?: string[]): void {
  const box = document.getElementById(BOX_ID);
  if (!(box instanceof HTMLTextAreaElement)) return;
  const lines = box.value.split("\n");
  const own = lines[line - 1] ?? "";
  const at = faultIn(own, excerpt);
  const start = lines.slice(0, line - 1).reduce((offset, each) => offset + each.length + 1, 0);
  const from = start + (at < 0 ? own.length : at);
  box.focus();
  box.setSelectionRange(from, from + (at < 0 ? 0 : (excerpt?.[1].length ?? 0)));
  box.scrollTop = (box.scrollHeight * (line - 3)) / lines.length;
}

export function FaultCard({
  reply: { fault, reading },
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
  const table = reading?.tables.find(({ faulty }) => faulty);
  const input = work.inputs.find(({ name }) => name === table?.file);
  const inCell = table?.isGrid && place?.column !== undefined;
  const byLine = input && table && !inCell && (!table.isGrid || isByLine(table.formatId));
  const line = byLine ? place?.line : undefined;
  const inBox = input && line && boxText(input) !== undefined;
  const mend = () => {
    if (input && input.id !== work.box?.id) send({ edit: input });
    setTimeout(() => selectFault(line ?? 1, excerpt));
  };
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
      {input && line && !inBox && (
        <LineEditor key={message} input={input} line={line} excerpt={excerpt} send={send} />
      )}
      {(inBox || inCell || remedies.length > 0) && (
        <div class="buttons">
          {inCell && (
            <button type="button" onClick={() => document.getElementById(FAULTY_CELL)?.focus()}>
              Edit the cell
            </button>
          )}
          {inBox && (
            <button type="button" onClick={mend}>
              Edit line {line}
            </button>
          )}
          {remedies.map((remedy) => (
            <RemedyButton key={remedy.label} remedy={remedy} send={send} />
          ))}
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
        <button type="button" onClick={onRetry}>
          Try again
        </button>
        {past.length > 0 && (
          <button type="button" onClick={() => send({ go: "back" })}>
            Undo the last change
          </button>
        )}
        {size > DEFAULT_SIZE && method !== "search" && <RemedyButton remedy={SEARCH} send={send} />}
      </div>
    </Card>
  );
}
