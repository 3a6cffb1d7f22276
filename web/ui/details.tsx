// All that follows the answer.
import type { Options } from "../base/options.ts";
import type { Answer } from "../worker/session.ts";
import type { Look } from "./look.ts";
import { Scores } from "./scores.tsx";
import { Trust } from "./trust.tsx";
import { Why } from "./why.tsx";
import type { Send } from "./work.ts";

export function Details({
  answer,
  serial,
  look,
  options,
  send,
}: {
  answer: Answer;
  serial?: number;
  look: Look;
  options: Options;
  send: Send;
}) {
  const { summary } = answer;
  return (
    <>
      <Scores answer={answer} serial={serial} look={look} />
      <Why summary={summary} serial={serial} look={look} />
      {summary.cupCount > 1 && (
        <Trust summary={summary} serial={serial} options={options} send={send} />
      )}
    </>
  );
}
