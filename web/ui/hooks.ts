// Things that take time or depend on the room, as state that a view can draw.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { plainNames, shortNames } from "../base/short-names.ts";
import type { Action, Arguments, Reply } from "../worker/protocol.ts";
import { ask, type Watch } from "./client.ts";

export interface Task<T> {
  /** The latest value to arrive. While `busy`, it belongs to an earlier key. */
  value?: T;
  busy: boolean;
  progress?: Progress;
  error?: string;
}

/** Runs `start` whenever the key changes, and cancels the run before. No key, no run. */
export function useTask<T>(key: string | undefined, start: (watch: Watch) => Promise<T>): Task<T> {
  const [state, setState] = useState<Omit<Task<T>, "busy"> & { key?: string }>({});
  useLayoutEffect(() => {
    if (key === undefined) return setState({});
    const stop = new AbortController();
    const unlessStopped = (next: Parameters<typeof setState>[0]) =>
      stop.signal.aborted || setState(next);
    start({
      signal: stop.signal,
      onProgress: (progress) => unlessStopped((old) => ({ ...old, progress })),
    }).then(
      (value) => unlessStopped({ key, value }),
      (error) => unlessStopped({ key, error: messageOf(error) }),
    );
    return () => {
      stop.abort();
      setState(({ value }) => ({ value }));
    };
  }, [key]);
  if (key === undefined) return { busy: false };
  return state.key === key
    ? { ...state, busy: false }
    : { value: state.value, progress: state.progress, busy: true };
}

/**
 * Asks about the answer with this serial number, unless there are no arguments. While a new
 * analysis runs there is no serial number, and the last reply stays, so that nothing moves.
 */
export function useReply<A extends Action>(
  serial: number | undefined,
  action: A,
  args: Arguments<A> | undefined,
): Task<Reply<A>> {
  const key = serial === undefined || !args ? undefined : JSON.stringify([serial, action, args]);
  const task = useTask(key, (watch) => ask(action, args as Arguments<A>, watch));
  const last = useRef(task.value);
  if (task.value !== undefined || !args) last.current = task.value;
  return { ...task, value: last.current, busy: task.busy || (!key && args !== undefined) };
}

/** True once `on` has been true for a painted frame, and then for so many milliseconds. */
export function useAfter(on: boolean, milliseconds = 0): boolean {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(on), on ? milliseconds : 0);
    return () => clearTimeout(timer);
  }, [on, milliseconds]);
  return on && due;
}

/** The element's width as it changes: 0 until it is in the page. */
export function useWidth(ref: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}

/** The names as they are shown together, in at most so many letters each. */
export const useShortNames = (names: readonly string[], most: number) =>
  useMemo(() => shortNames(plainNames(names), most), [names.join("\n"), most]);
