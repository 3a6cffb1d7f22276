// The page: whatever is loaded is analysed, and the views follow.
import { useReducer, useRef } from "preact/hooks";
import { isProblem, shownNames } from "../report/verdict.ts";
import { useAnalysis } from "./analysis.ts";
import { AnswerCard, BestSoFar } from "./answer.tsx";
import { Button, Working } from "./controls.tsx";
import { FaultCard, StoppedCard } from "./fault.tsx";
import { useFocusKeeping } from "./focus.ts";
import { reduce } from "./history.ts";
import { useAfter } from "./hooks.ts";
import { Inputs } from "./inputs.tsx";
import { useIntake } from "./intake.ts";
import { Jobs } from "./jobs.tsx";
import { restored, useKeeping } from "./keep.ts";
import { NoticeBar } from "./notice.tsx";
import { Paper } from "./paper.tsx";
import { ReadingCard } from "./reading.tsx";
import { Scores } from "./scores.tsx";
import { Settings } from "./settings.tsx";
import { TakeAway } from "./take-away.tsx";
import { Trust } from "./trust.tsx";
import { UndoRedo } from "./undo.tsx";
import { useView } from "./view-state.ts";
import { Why } from "./why.tsx";

/** Quicker work than this shows no progress bar, which would only flicker. */
const PROGRESS_DELAY_MS = 200;

export function App() {
  const [history, send] = useReducer(reduce, undefined, restored);
  const { work } = history;
  const { options } = work;
  useKeeping(history);
  useFocusKeeping();
  const hovering = useIntake(work, send);
  const analysis = useAnalysis(work, send);
  const { value: reply, busy } = analysis;
  // The first answer is painted on its own. The rest follows in two steps, each a short task.
  const painted = useAfter(reply !== undefined);
  const settled = useAfter(painted);
  const slow = useAfter(busy, PROGRESS_DELAY_MS);

  const answer = reply?.answer;
  const serial = busy ? undefined : reply?.serial;
  const view = useView(work, answer, settled ? serial : undefined, send);
  const forJudge = answer !== undefined && isProblem(answer.summary.contests);
  const plain = forJudge && !view?.more && !options.cup && !options.resample;
  const soFar = slow ? analysis.best : undefined;
  const reading = painted ? reply?.reading : undefined;
  const stopped = analysis.cancelled || analysis.error !== undefined;
  // The layout changes once there is something to show, and stays so while anything is loaded.
  const loaded = useRef(false);
  loaded.current =
    work.inputs.length > 0 && (loaded.current || reply !== undefined || slow || !busy);
  // While the first answer is painted, settings that long work has brought up stay, with their focus.
  const settable = useRef(false);
  if (reading) settable.current = reading.contests.length > 1 && !reply?.fault?.questions;
  else if (!reply || painted)
    settable.current = loaded.current && (slow || stopped || options.size !== undefined);
  const fading = busy ? " stale" : "";
  const announcement =
    answer && !busy
      ? `Best${answer.summary.proved ? "" : " found, not proved"}: ${shownNames(answer.summary.contests, answer.summary.best).join(", ")}.`
      : "";
  return (
    <main
      class={loaded.current ? "loaded" : "empty"}
      data-state={busy ? "busy" : answer ? "answered" : reply || analysis.error ? "failed" : "idle"}
    >
      <UndoRedo history={history} send={send} />
      <div class="side">
        <Inputs work={work} reading={reading} send={send} />
        {loaded.current || <Jobs send={send} />}
        {settable.current && <Settings {...{ reading, view, options, send, plain }} />}
        {loaded.current && (painted || !reply) && (
          <TakeAway
            work={work}
            analysis={analysis}
            filtered={Boolean(view?.holding.length)}
            send={send}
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
        {soFar && <BestSoFar {...soFar} />}
        {reply && (
          <div class={`stack${fading}`} aria-busy={busy}>
            {soFar ? null : view ? (
              <AnswerCard {...view} />
            ) : (
              <FaultCard reply={reply} work={work} send={send} />
            )}
            {reading && (
              <ReadingCard
                reading={reading}
                serial={serial}
                fault={reply.fault}
                notes={answer?.notes ?? reading.notes}
                options={options}
                send={send}
              />
            )}
          </div>
        )}
        {view && settled && (
          <div class={`stack later${fading}`} aria-busy={busy}>
            <Scores key={reply?.serial} {...view} plain={plain} />
            {plain || <Why {...view} />}
            {!plain && view.summary.cupCount > 1 && <Trust {...view} />}
          </div>
        )}
        {reading && settled && <Paper work={work} reading={reading} answer={answer} />}
      </div>
      <div class="dock">
        <NoticeBar notice={history.notice} send={send} />
        {slow && (
          <div class="card pending">
            <Working progress={analysis.progress}>
              <Button onClick={soFar ? analysis.finish : analysis.cancel}>
                {soFar ? "Stop" : "Cancel"}
              </Button>
            </Working>
          </div>
        )}
      </div>
      {hovering && <div class="drop-hint">Drop to read</div>}
    </main>
  );
}
