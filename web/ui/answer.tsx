// The answer: the best cup, what its score means, and the line to copy.
import { useState } from "preact/hooks";
import { figure, plural } from "../base/words.ts";
import { isNumbered, namesOf, shareText } from "../report/verdict.ts";
import type { Answer } from "../worker/session.ts";
import { Card } from "./controls.tsx";
import { copy } from "./download.ts";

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

export function AnswerCard({ answer: { summary, top, verdict } }: { answer: Answer }) {
  const { contests, proved, teams, cupCount } = summary;
  const [best] = top.rows;
  const names = namesOf(contests, best.contests);
  const numbered = isNumbered(contests);
  const scored = `${plural(teams, "team")} · ${plural(contests.length, "contest")} · ${plural(cupCount, names.length === 3 ? "triple" : "cup")}`;
  return (
    <Card
      title={verdict.title}
      name="answer"
      aside={
        proved ? (
          <span class="facts">{scored}</span>
        ) : (
          <strong class="badge">best found, not proved</strong>
        )
      }
    >
      <ul id="best" class={numbered && names.length < 8 ? "best numbers" : "best"}>
        {names.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
      <p id="score" class="score">
        <strong>{figure(best.boredom)}</strong> of {plural(best.pairs, "pair")}{" "}
        {best.boredom === 1 || best.pairs === 1 ? "is" : "are"} boring{" "}
        <span>{shareText(best)}</span>
      </p>
      <p class="meaning">{verdict.meaning}</p>
      <p class="meaning">
        {verdict.equals && (
          <span id="equals">
            Equally good: <b>{verdict.equals}</b>.{" "}
          </span>
        )}
        {verdict.margin}
      </p>
      {numbered ? (
        <CopyLine label="For the judge" line={names.join(" ")} />
      ) : (
        <CopyLine line={names.join(names.some((name) => name.includes(",")) ? "; " : ", ")} />
      )}
    </Card>
  );
}
