// The page: whatever is loaded is analysed, and the views follow.
import { useState } from "preact/hooks";
import { type Options, tidy } from "../core/options.ts";
import type { Row } from "../core/rows.ts";
import type { Answer } from "../worker/session.ts";
import { useAnalysis } from "./analysis.ts";
import { AnswerCard } from "./answer.tsx";
import { Card, Working } from "./controls.tsx";
import { FaultCard } from "./fault.tsx";
import { useAfter } from "./hooks.ts";
import { Inputs } from "./inputs.tsx";
import { useIntake } from "./intake.ts";
import { ReadingCard } from "./reading.tsx";
import { Scores } from "./scores.tsx";
import { Settings } from "./settings.tsx";
import { TakeAway } from "./take-away.tsx";
import { Trust } from "./trust.tsx";
import { Why } from "./why.tsx";
import { type Send, type State, useWork } from "./work.ts";

/** Quicker work than this shows no progress bar, which would only flicker. */
const PROGRESS_DELAY_MS = 200;

function Notice({ state: { notice, earlier }, send }: { state: State; send: Send }) {
  const instead = notice?.instead;
  return (
    <div id="notice" role="status" class={notice && (notice.refused ? "notice refusal" : "notice")}>
      {notice && <span>{notice.text}</span>}
      {instead && (
        <button type="button" class="link" onClick={() => send({ switchTo: instead.work })}>
          {instead.label}
        </button>
      )}
      {notice && !notice.refused && earlier.length > 0 && (
        <button type="button" class="link" onClick={() => send({ undo: true })}>
          Undo
        </button>
      )}
    </div>
  );
}

/** All that follows the answer. */
function Details({
  answer,
  serial,
  tab,
  onTab,
  options,
  send,
}: {
  answer: Answer;
  serial?: number;
  tab: number;
  onTab(tab: number): void;
  options: Options;
  send: Send;
}) {
  const [selected, select] = useState<Row>(answer.top.rows[0]);
  const { summary } = answer;
  return (
    <>
      <Scores answer={answer} serial={serial} selected={selected} onSelect={select} />
      <Why summary={summary} serial={serial} cup={selected} tab={tab} onTab={onTab} />
      {summary.cupCount > 1 && (
        <Trust summary={summary} serial={serial} options={options} send={send} />
      )}
    </>
  );
}

export function App() {
  const [state, send] = useWork();
  const hovering = useIntake(send);
  const { work } = state;
  const analysis = useAnalysis(work);
  const { value: outcome, busy } = analysis;
  const [tab, setTab] = useState(0);
  // The first answer is painted on its own. The rest follows in two steps, each a short task.
  const painted = useAfter(outcome !== undefined);
  const settled = useAfter(painted);
  const slow = useAfter(busy, PROGRESS_DELAY_MS);

  // Settings for things that are gone have been dropped, and must not be saved or built upon.
  const { resample, seed } = work.options;
  const options = outcome && !busy ? tidy({ ...outcome.options, resample, seed }) : work.options;
  const answer = outcome?.answer;
  const reading = painted ? outcome?.reading : undefined;
  const fading = busy ? " stale" : "";
  const announcement =
    answer && !busy
      ? `Best: ${answer.summary.best.map((number) => answer.summary.contests[number - 1]).join(", ")}.`
      : "";
  return (
    <main
      class={work.inputs.length > 0 && (outcome || slow || !busy) ? "loaded" : "empty"}
      data-state={
        busy ? "busy" : answer ? "answered" : outcome || analysis.error ? "failed" : "idle"
      }
    >
      <div class="side">
        <Inputs state={state} reading={reading} send={send} />
        {reading && reading.contests.length > 1 && (
          <Settings reading={reading} options={options} send={send} />
        )}
        {answer && painted && (
          <div class="stack last" inert={busy}>
            <TakeAway key={outcome?.serial} project={{ inputs: work.inputs, options }} />
          </div>
        )}
      </div>
      <div class="results">
        <Notice state={state} send={send} />
        <p class="unseen" role="status">
          {announcement}
        </p>
        {slow && (
          <div class="card pending">
            <Working progress={analysis.progress} onCancel={analysis.cancel} />
          </div>
        )}
        {(analysis.cancelled || analysis.error) && (
          <Card
            title={analysis.cancelled ? "Cancelled" : "No answer"}
            name={analysis.cancelled ? "fault mild" : "fault"}
          >
            <p id="fault" role="alert">
              {analysis.error &&
                `Supercup could not finish: ${analysis.error}. If the input is large, the browser may be short of memory. `}
              Your input is still here.
            </p>
            <div class="buttons">
              <button type="button" onClick={analysis.retry}>
                Try again
              </button>
              {state.earlier.length > 0 && (
                <button type="button" onClick={() => send({ undo: true })}>
                  Undo the last change
                </button>
              )}
            </div>
          </Card>
        )}
        {outcome && (
          <div class={`stack${fading}`} aria-busy={busy}>
            {answer ? (
              <AnswerCard answer={answer} />
            ) : (
              <FaultCard outcome={outcome} work={work} send={send} />
            )}
            {reading && (
              <ReadingCard
                reading={reading}
                notes={answer?.notes ?? reading.notes}
                options={options}
                send={send}
              />
            )}
          </div>
        )}
        {answer && settled && (
          <div class={`stack later${fading}`} aria-busy={busy}>
            <Details
              key={outcome?.serial}
              answer={answer}
              serial={busy ? undefined : outcome?.serial}
              tab={tab}
              onTab={setTab}
              options={options}
              send={send}
            />
          </div>
        )}
      </div>
      {hovering && <div class="drop-hint">Drop to read</div>}
    </main>
  );
}
