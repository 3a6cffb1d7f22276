// The page: whatever is loaded is analysed, and the views follow.
import { useMemo, useRef, useState } from "preact/hooks";
import type { Options } from "../base/options.ts";
import type { Row } from "../report/rows.ts";
import { namesOf } from "../report/verdict.ts";
import type { Answer } from "../worker/session.ts";
import { useAnalysis } from "./analysis.ts";
import { AnswerCard } from "./answer.tsx";
import { Working } from "./controls.tsx";
import { FaultCard, StoppedCard } from "./fault.tsx";
import { useFocusKeeping } from "./focus.ts";
import { useHistory } from "./history.ts";
import { useAfter } from "./hooks.ts";
import { Inputs } from "./inputs.tsx";
import { useIntake } from "./intake.ts";
import { restored, useKeeping } from "./keep.ts";
import { NoticeBar } from "./notice.tsx";
import { Paper } from "./paper.tsx";
import { noteOwners } from "./patches.ts";
import { ReadingCard } from "./reading.tsx";
import { Scores } from "./scores.tsx";
import { Settings } from "./settings.tsx";
import { TakeAway } from "./take-away.tsx";
import { Trust } from "./trust.tsx";
import { UndoRedo } from "./undo.tsx";
import { Why } from "./why.tsx";
import type { Send } from "./work.ts";

/** Quicker work than this shows no progress bar, which would only flicker. */
const PROGRESS_DELAY_MS = 200;

/** All that follows the answer. */
function Details({
  answer,
  serial,
  tab,
  onTab,
  lookUp,
  options,
  send,
}: {
  answer: Answer;
  serial?: number;
  tab: number;
  onTab(tab: number): void;
  lookUp: [string[], (names: string[]) => void];
  options: Options;
  send: Send;
}) {
  const [selected, select] = useState<Row>(answer.top.rows[0]);
  const { summary } = answer;
  return (
    <>
      <Scores
        answer={answer}
        serial={serial}
        selected={selected}
        onSelect={select}
        lookUp={lookUp}
      />
      <Why summary={summary} serial={serial} cup={selected} tab={tab} onTab={onTab} />
      {summary.cupCount > 1 && (
        <Trust summary={summary} serial={serial} options={options} send={send} />
      )}
    </>
  );
}

export function App() {
  const [history, send, owners] = useHistory(restored);
  const { work } = history;
  const { options } = work;
  useKeeping(history);
  useFocusKeeping();
  const hovering = useIntake(work, send);
  const analysis = useAnalysis(work);
  const { value: outcome, busy } = analysis;
  const [tab, setTab] = useState(0);
  const [sought, seek] = useState({ inputs: work.inputs, names: [] as string[] });
  // The first answer is painted on its own. The rest follows in two steps, each a short task.
  const painted = useAfter(outcome !== undefined);
  const settled = useAfter(painted);
  const slow = useAfter(busy, PROGRESS_DELAY_MS);

  useMemo(() => outcome?.reading && noteOwners(owners, outcome.reading), [outcome]);

  const answer = outcome?.answer;
  const reading = painted ? outcome?.reading : undefined;
  const stopped = analysis.cancelled || analysis.error !== undefined;
  // The layout changes once there is something to show, and stays so while anything is loaded.
  const loaded = useRef(false);
  loaded.current =
    work.inputs.length > 0 && (loaded.current || outcome !== undefined || slow || !busy);
  // While the first answer is painted, settings that long work has brought up stay, with their focus.
  const settable = useRef(false);
  if (reading) settable.current = reading.contests.length > 1;
  else if (!outcome || painted)
    settable.current = loaded.current && (slow || stopped || options.size !== undefined);
  const fading = busy ? " stale" : "";
  const announcement =
    answer && !busy
      ? `Best: ${namesOf(answer.summary.contests, answer.summary.best).join(", ")}.`
      : "";
  return (
    <main
      class={loaded.current ? "loaded" : "empty"}
      data-state={
        busy ? "busy" : answer ? "answered" : outcome || analysis.error ? "failed" : "idle"
      }
    >
      <UndoRedo history={history} send={send} />
      <div class="side">
        <Inputs work={work} reading={reading} send={send} />
        {settable.current && (
          <Settings
            serial={answer && settled && !busy ? outcome?.serial : undefined}
            reading={reading}
            options={options}
            send={send}
          />
        )}
        {loaded.current && (painted || !outcome) && (
          <TakeAway
            work={work}
            recipe={busy ? undefined : outcome?.reading?.recipe}
            answered={answer !== undefined && !busy}
          />
        )}
      </div>
      <div class="results">
        <p class="unseen" role="status">
          {announcement}
        </p>
        {stopped && (
          <StoppedCard
            error={analysis.error}
            onRetry={analysis.retry}
            history={history}
            send={send}
          />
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
                serial={busy ? undefined : outcome.serial}
                fault={outcome.fault}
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
              lookUp={[
                sought.inputs === work.inputs ? sought.names : [],
                (names) => seek({ inputs: work.inputs, names }),
              ]}
              options={options}
              send={send}
            />
          </div>
        )}
        {reading && settled && (
          <Paper work={work} reading={reading} notes={answer?.notes ?? reading.notes} />
        )}
      </div>
      <div class="dock">
        <NoticeBar notice={history.notice} send={send} />
        {slow && (
          <div class="card pending">
            <Working progress={analysis.progress} onCancel={analysis.cancel} />
          </div>
        )}
      </div>
      {hovering && <div class="drop-hint">Drop to read</div>}
    </main>
  );
}
