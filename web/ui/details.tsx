// All that follows the answer.
import type { Options } from "../base/options.ts";
import type { Answer } from "../worker/session.ts";
import { Scores } from "./scores.tsx";
import { Trust } from "./trust.tsx";
import type { ViewState } from "./view-state.ts";
import { Why } from "./why.tsx";
import type { Send } from "./work.ts";

export function Details({
  answer,
  serial,
  viewState,
  options,
  send,
}: {
  answer: Answer;
  serial?: number;
  viewState: ViewState;
  options: Options;
  send: Send;
}) {
  const { summary } = answer;
  return (
    <>
      <Scores answer={answer} serial={serial} viewState={viewState} />
      <Why summary={summary} serial={serial} viewState={viewState} />
      {summary.cupCount > 1 && (
        <Trust summary={summary} serial={serial} options={options} send={send} />
      )}
    </>
  );
}
