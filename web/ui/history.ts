// The page's one history: every change to the work can be undone and redone.
import { tidy } from "../base/options.ts";
import { changed } from "./changes.ts";
import { correctionsOf } from "./corrections.ts";
import { analysisKey, type Change, type Notice, sameOptions, type Work } from "./work.ts";

export interface History {
  work: Work;
  /** Oldest first, and likewise the furthest of the steps that were undone. */
  past: Work[];
  future: Work[];
  /** What was at stake when the work was last saved or opened: see `stakesOf`. */
  saved: string[];
  /** What the last change did, or why it could not be made. */
  notice?: Notice;
  /** When the last change was made, if it was typing. */
  typedAt?: number;
  /** Whether it only selected a cup. */
  isLook?: boolean;
}

const MOST_STEPS = 100;
/** Half as much again as the largest input, so that even that outlasts a few small ones. */
const MOST_BYTES = 384 * 2 ** 20;
/** Keys that follow each other within this are one step. */
const BURST_MS = 1500;

/** About what it takes to list a file in a step. */
const ENTRY_BYTES = 80;

/** The latest steps that together take no more than `room` bytes. Steps share the files that stay. */
export function latestWithin(works: readonly Work[], room: number): Work[] {
  const counted = new Set<Uint8Array>();
  let size = 0;
  const tooOld = works.findLastIndex(({ inputs }) => {
    for (const { bytes } of inputs) {
      size += ENTRY_BYTES + (counted.has(bytes) ? 0 : bytes.length);
      counted.add(bytes);
    }
    return size > room;
  });
  return works.slice(tooOld + 1);
}

const remember = (past: Work[], work: Work) =>
  latestWithin([...past, work].slice(-MOST_STEPS), MOST_BYTES);

/** What only the page holds: typed or pasted data, corrections, groups and costs. */
export function stakesOf({ inputs, options }: Work): string[] {
  if (inputs.every(({ example }) => example)) return [];
  return [
    ...inputs.filter(({ typed }) => typed).map(({ id }) => String(id)),
    ...correctionsOf(options).map(({ text }) => text),
    ...(options.about ?? []).map((row) => JSON.stringify(row)),
  ];
}

export function isUnsaved({ work, saved }: History): boolean {
  const safe = new Set(saved);
  return stakesOf(work).some((stake) => !safe.has(stake));
}

export function reduce(state: History, change: Change): History {
  const { work, past, future, saved } = state;
  if ("saved" in change) return { ...state, saved: stakesOf(change.saved) };
  if ("notice" in change) return { ...state, notice: change.notice };
  if ("amend" in change) return { ...state, work: { ...work, options: change.amend } };
  if ("go" in change) {
    const next = (change.go === "back" ? past : future).at(-1);
    if (!next) return state;
    return change.go === "back"
      ? { work: next, saved, past: past.slice(0, -1), future: [...future, work] }
      : { work: next, saved, past: [...past, work], future: future.slice(0, -1) };
  }
  const next = changed(work, change);
  if ("edit" in change || next.work === work) return { ...next, saved, past, future };
  // Stop held for the work as it was. A project brings its own.
  if (!("open" in change || "found" in change) && analysisKey(next.work) !== analysisKey(work))
    next.work = { ...next.work, options: tidy({ ...next.work.options, stopped: undefined }) };
  // A paste or a cut is a step of its own, also in the middle of typing.
  const isKey =
    "type" in change && Math.abs(change.type.length - (work.box?.text.length ?? 0)) <= 1;
  const typedAt = isKey ? performance.now() : undefined;
  const goesOn = typedAt && state.typedAt && typedAt - state.typedAt < BURST_MS;
  // Looking at one cup after another is one step.
  const isLook =
    "options" in change &&
    sameOptions({ ...change.options, cup: undefined }, { ...work.options, cup: undefined });
  // The next key must not take a notice away unread, unless what it offers is now out of date.
  const stays = "type" in change && !state.notice?.others && !state.notice?.refused;
  const notice = next.notice ?? (stays ? state.notice : undefined);
  return {
    work: next.work,
    saved: "open" in change ? stakesOf(next.work) : saved,
    notice,
    typedAt,
    isLook,
    past: goesOn || (isLook && state.isLook) ? past : remember(past, work),
    future: [],
  };
}
