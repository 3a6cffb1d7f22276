// The analysis of whatever is loaded, begun anew at each change that bears on it.
import { useRef, useState } from "preact/hooks";
import { tidy } from "../base/options.ts";
import type { Progress } from "../base/progress.ts";
import type { Seen } from "../worker/state.ts";
import { analyse, ask, dropWork } from "./client.ts";
import { useTask } from "./hooks.ts";
import { analysisKey, type Send, type Work, withFound } from "./work.ts";

/** A press that lasts longer is no click. */
const LONGEST_PRESS_MS = 1500;

/** A press can start an analysis, by ending an edit. Its reply must not move what is being pressed. */
let pressEnd: Promise<unknown> | undefined;
addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("button, summary"))) return;
  pressEnd = new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

export function useAnalysis(work: Work, send: Send) {
  /** By the user or, with an error, by the worker's failure. */
  const [stop, setStop] = useState<{ key?: string; error?: string }>();
  const [readKey, setReadKey] = useState<string>();
  const latest = useRef(work);
  latest.current = work;
  const run = useRef<{ of?: string; serial: number }>({ serial: 0 });
  const of = analysisKey(work);
  if (of !== run.current.of) run.current = { of, serial: run.current.serial + 1 };
  const key = work.inputs.length > 0 ? String(run.current.serial) : undefined;
  const stopped = key !== undefined && key === stop?.key ? stop : undefined;
  const task = useTask(stopped ? undefined : key, async (watch) => {
    setStop(undefined);
    setReadKey(undefined);
    watch.signal?.addEventListener("abort", dropWork);
    const onRead = ({ options, ...seen }: Seen) => {
      if (watch.signal?.aborted) return;
      latest.current.seen = seen;
      if (options) send({ amend: tidy({ ...options, resample: work.options.resample }) });
      else setReadKey(key);
    };
    // Resampling runs beside the answer.
    const asked = { ...work, options: { ...work.options, resample: undefined } };
    const reply = await analyse(asked, { ...watch, onRead }, (error) => setStop({ key, error }));
    await pressEnd;
    if (reply.unproved && !watch.signal?.aborted) {
      const { found, stopped } = reply.unproved;
      const options = tidy({ ...withFound(latest.current.options, found), stopped });
      // Work that has only taken in its own result is not analysed again.
      run.current.of = analysisKey({ ...work, options });
      send({ amend: options });
    }
    return { ...reply, serial: Number(key) };
  });
  // Later stages of the work do not repeat the best cup.
  const soFar = useRef<{ key?: string; best?: Progress["best"] }>({});
  if (!task.busy || soFar.current.key !== key) soFar.current = { key };
  else soFar.current.best = task.progress?.best ?? soFar.current.best;
  return {
    ...task,
    /** Whether the options are as the reading left them, though the cups may yet be scored. */
    read: !task.busy || readKey === key,
    best: soFar.current.best,
    /** Ends the work with the best cups found so far. A failure shows as the analysis' own. */
    finish: () => ask("stop", []).catch(() => {}),
    error: stopped?.error ?? task.error,
    cancelled: stopped !== undefined && stopped.error === undefined,
    cancel: () => setStop({ key }),
    retry() {
      run.current.of = undefined;
      send({ amend: tidy({ ...work.options, stopped: undefined }) });
    },
  };
}
