// The answer: the best cup, what its score means, and the line to copy.
import { useState } from "preact/hooks";
import type { Progress } from "../base/progress.ts";
import { figure, plural } from "../base/words.ts";
import { fidelityText, isNumbered, namesOf, shareText } from "../report/verdict.ts";
import type { Cup } from "../solve/cups.ts";
import type { Answer } from "../worker/session.ts";
import { CheckCup } from "./check.tsx";
import { Card, RemedyButton } from "./controls.tsx";
import { copy } from "./download.ts";
import { FidelityLine } from "./fidelity.tsx";
import type { ViewState } from "./view-state.ts";
import type { Send } from "./work.ts";

/** Without a label the line is not shown, since the names stand just above it. */
function CopyLine({ label, line }: { label?: string; line: string }) {
  const [copied, setCopied] = useState<boolean>();
  return (
    <p class="judge">
      {label && <span>{label}</span>}
      <code id="judge-line" hidden={!label && copied !== false}>
        {line}
      </code>
      <button
        type="button"
        aria-live="polite"
        onClick={async () => setCopied(await copy(line))}
        onBlur={() => setCopied(undefined)}
      >
        {copied === undefined
          ? label
            ? "Copy"
            : "Copy the names"
          : copied
            ? "Copied"
            : "Select it and copy"}
      </button>
    </p>
  );
}

/** With more letters than these, large names would push the score out of sight. */
const MOST_LARGE_LETTERS = 100;

function Scored({ names, cup }: { names: string[]; cup: Cup }) {
  const many = names.length >= 8 || names.join("").length > MOST_LARGE_LETTERS;
  const boring = (
    <>
      <strong>{figure(cup.boredom)}</strong> of {plural(cup.pairs, "pair")}{" "}
      {cup.boredom === 1 || cup.pairs === 1 ? "is" : "are"} boring <span>{shareText(cup)}</span>
    </>
  );
  return (
    <>
      <ul id="best" class={many ? "best many" : isNumbered(names) ? "best numbers" : "best"}>
        {names.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
      <p id="score" class="score">
        {cup.fidelity === undefined ? (
          boring
        ) : (
          <>
            Fidelity <strong>{fidelityText(cup.fidelity)}</strong>{" "}
            <span>{shareText(cup)} of its pairs are boring</span>
          </>
        )}
      </p>
    </>
  );
}

/** While long work runs. */
export function BestSoFar({
  best,
  limited,
}: {
  best: NonNullable<Progress["best"]>;
  limited: boolean;
}) {
  return (
    <Card
      title="Best so far"
      name="so-far"
      besideTitle={<strong class="badge">not proved yet</strong>}
    >
      <Scored {...best} />
      <p class="meaning">
        Its score is exact, and a better cup may still turn up. Stop to keep it.
        {limited && " After a minute without a proof, the work stops by itself."}
      </p>
    </Card>
  );
}

export function AnswerCard({
  answer: { summary, top, verdict, rankBy, toProve },
  serial,
  viewState,
  send,
  onRetry,
}: {
  answer: Answer;
  serial?: number;
  viewState: ViewState;
  send: Send;
  /** Starts the same work again. */
  onRetry?: () => void;
}) {
  const { contests, proved, teams, cupCount } = summary;
  const [best] = top.rows;
  const names = namesOf(contests, best.contests);
  const scored = `${plural(teams, "team")} · ${plural(contests.length, "contest")} · ${plural(cupCount, names.length === 3 ? "triple" : "cup")}`;
  return (
    <Card
      title={verdict.title}
      name="answer"
      besideTitle={
        proved ? (
          <span class="facts">{scored}</span>
        ) : (
          <strong class="badge">best found, not proved</strong>
        )
      }
    >
      <Scored names={names} cup={best} />
      <p class="meaning">{verdict.meaning}</p>
      <p class="meaning">
        {verdict.equals && (
          <span id="equals">
            Equally good: <b>{verdict.equals}</b>.{" "}
          </span>
        )}
        {verdict.margin}
      </p>
      <FidelityLine summary={summary} rankBy={rankBy} serial={serial} viewState={viewState} />
      {!proved && (
        <div class="buttons">
          <span class="meaning">A better cup may exist.</span>
          {onRetry ? (
            <button type="button" onClick={onRetry}>
              Start again
            </button>
          ) : (
            toProve.map((remedy) => <RemedyButton key={remedy.label} remedy={remedy} send={send} />)
          )}
        </div>
      )}
      <div class="answer-foot">
        {isNumbered(contests) ? (
          <CopyLine label="For the judge" line={names.join(" ")} />
        ) : (
          <CopyLine line={names.join(names.some((name) => name.includes(",")) ? "; " : ", ")} />
        )}
        {cupCount > 1 && <CheckCup summary={summary} serial={serial} viewState={viewState} />}
      </div>
    </Card>
  );
}
