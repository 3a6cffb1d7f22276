// Things that take time or depend on the room, as state that a view can draw.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { shortNames } from "../base/short-names.ts";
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

/** Asks about the answer with this serial number. Without one, or without arguments, it asks nothing. */
export function useReply<A extends Action>(
  serial: number | undefined,
  action: A,
  args: Arguments<A> | undefined,
): Task<Reply<A>> {
  const key = serial === undefined || !args ? undefined : JSON.stringify([serial, action, args]);
  return useTask(key, (watch) => ask(action, args as Arguments<A>, watch));
}

/** As useReply, but the last reply stays while a new analysis runs, so that a control keeps its place. */
export function useLastReply<A extends Action>(
  serial: number | undefined,
  action: A,
  args: Arguments<A>,
): Reply<A> | undefined {
  const { value } = useReply(serial, action, args);
  const last = useRef(value);
  if (value !== undefined) last.current = value;
  return last.current;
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

/** Tells `measure` of the element at once, and whenever its size changes. */
export function useResize<E extends Element>(
  ref: RefObject<E | null>,
  measure: (element: E) => void,
): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => requestAnimationFrame(() => measure(element)));
    observer.observe(element);
    measure(element);
    return () => observer.disconnect();
  }, []);
}

/** The names as they are shown together, in at most so many letters each. */
export const useShortNames = (names: readonly string[], most: number) =>
  useMemo(() => shortNames(names, most), [names.join("\n"), most]);
