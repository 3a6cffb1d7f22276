// What the views of an answer share: the answer, the options, and what the user is looking at.
import { useState } from "preact/hooks";
import { type Options, tidy } from "../base/options.ts";
import { namesOf, shownNames } from "../report/verdict.ts";
import type { Answer } from "../worker/answer.ts";
import { useReply, useShortNames } from "./hooks.ts";
import { type Send, titleOf, type Work } from "./work.ts";

export type Tab = "Final table" | "Places" | "Agreement" | "Fidelity" | "Sizes" | "Compare";

/** None of these changes a result, so none is saved. They last as long as the inputs. */
interface Looks {
  /** The problem's own input shows one plain answer until more is asked for. */
  more?: boolean;
  tab?: Tab;
  /** The names of the contests that the listed cups must hold. */
  holding: string[];
  /** What is in the field "Check a cup". */
  typed: string;
  /** The text there whose cup beat the best found. It is adopted once, so that Undo can take it back. */
  adopted?: string;
}

export type View = NonNullable<ReturnType<typeof useView>>;

export const sameCup = (a: readonly number[], b: readonly number[]) => String(a) === String(b);

/** `serial` is that of the analysis that the worker holds, and undefined while it makes another. */
export function useView(
  work: Work,
  answer: Answer | undefined,
  serial: number | undefined,
  send: Send,
) {
  const { inputs, options } = work;
  const [kept, keep] = useState<Looks & { inputs?: unknown }>({ holding: [], typed: "" });
  const checked = useReply(serial, "check", options.cup ? [options.cup] : undefined).value;
  const short = useShortNames(answer?.summary.contests ?? [], 30);
  if (!answer) return undefined;
  const { contests, best } = answer.summary;
  const current = (looks: typeof kept) =>
    looks.inputs === inputs
      ? looks
      : { ...looks, holding: [], typed: "", adopted: undefined, inputs };
  const look = (change: Partial<Looks>) => keep((old) => ({ ...current(old), ...change }));
  const set = (change: Options) => send({ options: tidy({ ...options, ...change }) });
  // Until it is checked against this answer, the cup is known by its names.
  const named = checked?.names.map((name) => contests.indexOf(name) + 1);
  const cup = named?.length === best.length && !named.includes(0) ? named : best;
  const isBest = sameCup(cup, best);
  return {
    ...answer,
    ...current(kept),
    ...{ serial, options, short, cup, isBest, send, look, set },
    title: titleOf(work),
    rank: isBest ? 1 : checked?.rank,
    tab: kept.tab ?? (isBest ? undefined : "Places"),
    totalling: { total: options.total, dropWorst: options.dropWorst },
    names: shownNames(contests, cup),
    /** Selects a cup, by its contest numbers. With a tab, it also brings that view of it into sight. */
    select(chosen: number[], tab?: Tab) {
      set({ cup: sameCup(chosen, best) ? undefined : namesOf(contests, chosen) });
      look({ more: true, tab: tab ?? kept.tab ?? "Places" });
      if (tab) setTimeout(() => document.querySelector<HTMLElement>(".why")?.focus());
    },
  };
}
