// Check a cup: the user's own against the best.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Check, checkText } from "../report/check.ts";
import type { Summary } from "../report/result.ts";
import { isNumbered } from "../report/verdict.ts";
import { ContestMenu } from "./contest-filter.tsx";
import { useReply } from "./hooks.ts";
import type { ViewState } from "./view-state.ts";

/** An organiser's choice is not right or wrong, as a solution of the problem is. */
const VERDICTS = {
  right: "Optimal.",
  wrong: "Not the best.",
  undecided: "None better was found.",
  "not a cup": "",
};

function Verdict({ check, numbered }: { check: Check; numbered: boolean }) {
  const { verdict, reason, cup } = check;
  const word = numbered && cup ? checkText({ ...check, reason: "" }) : `${VERDICTS[verdict]} `;
  return (
    <>
      <b>{word}</b>
      {reason}{" "}
    </>
  );
}

export function CheckCup({
  summary: { contests, best },
  serial,
  viewState,
}: {
  summary: Summary;
  serial?: number;
  viewState: ViewState;
}) {
  const { typed } = viewState;
  const numbered = isNumbered(contests);
  const [begun, begin] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const {
    value: check,
    busy,
    error,
  } = useReply(serial, "check", typed.trim() ? [typed] : undefined);
  const cup = check?.cup?.contests;
  const add = (name: string) => {
    const kept = cup ? "" : typed.replace(/[\s,;+]+$/, "");
    viewState.set({ typed: kept ? `${kept}${numbered ? " " : " + "}${name}` : name });
    setTimeout(() => field.current?.scrollTo(field.current.scrollWidth, 0));
  };
  // Enter can come before the check of what was typed, and then waits for it.
  const [opening, setOpening] = useState(false);
  const waiting = busy || serial === undefined;
  useLayoutEffect(() => {
    if (!opening || waiting) return;
    setOpening(false);
    if (!cup) return;
    viewState.set({ cup, view: "Compare" });
    setTimeout(() => document.querySelector<HTMLElement>(".why")?.focus());
  }, [opening, waiting]);
  const open = () => setOpening(true);
  return (
    <>
      <div class={`check-cup on-screen${numbered ? "" : " named"}`}>
        <label>
          <span>Check a cup</span>
          <input
            ref={field}
            type="text"
            autocomplete="off"
            spellcheck={false}
            aria-describedby="checked"
            placeholder={
              numbered ? `e.g. ${contests.slice(0, best.length).join(" ")}` : "Type its contests"
            }
            value={typed}
            onFocus={() => begin(true)}
            onInput={(event) => {
              setOpening(false);
              viewState.set({ typed: event.currentTarget.value });
            }}
            onKeyDown={({ key }) => key === "Enter" && open()}
          />
        </label>
        {(begun || !numbered) && <ContestMenu label="Pick" names={contests} onPick={add} />}
      </div>
      <p id="checked" role="status" class={cup ? check.verdict : "facts on-screen"}>
        {error ?? (check && <Verdict check={check} numbered={numbered} />)}
        {cup && (
          <button type="button" class="link" onClick={open}>
            Look closer
          </button>
        )}
      </p>
    </>
  );
}
