import { SEARCH } from "../base/errors.ts";
import { DEFAULT_SIZE, tidy } from "../base/options.ts";
import type { AnalyseReply } from "../worker/session.ts";
import { Button, Card, RemedyButtons } from "./controls.tsx";
import type { History } from "./history.ts";
import { editFaultyCell } from "./mend/cell.tsx";
import { LineEditor } from "./mend/line.tsx";
import { QuestionCard } from "./question.tsx";
import type { Send, Work } from "./work.ts";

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
  const { about = [] } = work.options;
  const stray = about.find(({ row }) => message.startsWith(`${row}: `));
  const dropRow = () =>
    send({ options: tidy({ ...work.options, about: about.filter((row) => row !== stray) }) });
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
      {line && <LineEditor key={message + line.text} {...{ line, excerpt, work, send }} />}
      {(stray || inCell || remedies.length > 0) && (
        <div class="buttons">
          {inCell && <Button onClick={editFaultyCell}>Edit the cell</Button>}
          {stray && <Button onClick={dropRow}>Drop that row</Button>}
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
