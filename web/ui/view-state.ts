// What the user is looking at below the answer. None of it changes a result, so none is saved.
import { useState } from "preact/hooks";
import type { Totalling } from "../report/cup-standings.ts";
import type { Work } from "./work.ts";

export type ViewName = "Places" | "Agreement" | "Fidelity" | "Final table" | "Sizes" | "Compare";

interface Choices {
  view: ViewName;
  totalling: Totalling;
  /** The contest numbers of the cup to explain. Without them it is the best. */
  cup?: number[];
  /** The names of the contests that the listed cups must hold. */
  holding: string[];
  /** What is in the field "Check a cup". */
  typed: string;
}

export interface ViewState extends Choices {
  set(change: Partial<Choices>): void;
}

export const sameCup = (a: readonly number[], b: readonly number[]) => String(a) === String(b);

/** A selected cup lasts as long as its answer, and what names contests as long as the inputs. */
export function useViewState(inputs: Work["inputs"], serial?: number): ViewState {
  const [kept, keep] = useState<Choices & { inputs: unknown; serial?: number }>({
    view: "Places",
    totalling: {},
    holding: [],
    typed: "",
    inputs,
  });
  const current = (choices: typeof kept) => ({
    ...choices,
    ...(choices.serial !== serial && { cup: undefined, serial }),
    ...(choices.inputs !== inputs && { holding: [], typed: "", inputs }),
  });
  return { ...current(kept), set: (change) => keep((old) => ({ ...current(old), ...change })) };
}
