// The analysis of whatever is loaded, begun anew at each change.
import { useRef, useState } from "preact/hooks";
import { type Options, tidy } from "../base/options.ts";
import type { Progress } from "../base/progress.ts";
import { analyse, ask, dropWork } from "./client.ts";
import { useTask } from "./hooks.ts";
import type { Work } from "./work.ts";

/** Resampling runs beside the answer, so its settings do not start the analysis again. */
function forAnalysis(options: Options): Options {
  return tidy({
    ...options,
    resample: undefined,
    resampleSeed: undefined,
    longResample: undefined,
    seed: options.method === "search" ? options.seed : undefined,
  });
}

export function useAnalysis({ inputs, options }: Work) {
  const [attempt, setAttempt] = useState(0);
  /** By the user or, with an error, by the worker's failure. */
  const [stop, setStop] = useState<{ key?: string; error?: string }>();
  const serials = useRef(0);
  const key =
    inputs.length > 0
      ? JSON.stringify([inputs.map(({ id }) => id), forAnalysis(options), attempt])
      : undefined;
  const stopped = key !== undefined && key === stop?.key ? stop : undefined;
  const task = useTask(stopped ? undefined : key, async (watch) => {
    setStop(undefined);
    watch.signal?.addEventListener("abort", dropWork);
    const reply = await analyse(inputs, forAnalysis(options), watch, (error) =>
      setStop({ key, error }),
    );
    return { ...reply, serial: ++serials.current };
  });
  // Later stages of the work do not repeat the best cup.
  const soFar = useRef<{ key?: string; best?: Progress["best"] }>({});
  if (!task.busy || soFar.current.key !== key) soFar.current = { key };
  else soFar.current.best = task.progress?.best ?? soFar.current.best;
  return {
    ...task,
    best: soFar.current.best,
    /** Ends the work with the best cups found so far. A failure shows as the analysis' own. */
    finish: () => ask("stop", []).catch(() => {}),
    error: stopped?.error ?? task.error,
    cancelled: stopped !== undefined && stopped.error === undefined,
    cancel: () => setStop({ key }),
    retry: () => setAttempt(attempt + 1),
  };
}
