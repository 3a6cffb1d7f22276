// Events on the window, for as long as a component is shown.
import { useLayoutEffect, useRef } from "preact/hooks";

type Events = WindowEventMap & DocumentEventMap & { "edit-cell": Event };

/** The handlers may change from one render to the next, but not which events they are for. */
export function useListeners(
  handlers: { [Type in keyof Events]?: (event: Events[Type]) => unknown },
): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const stop = new AbortController();
    for (const type of Object.keys(handlers) as (keyof Events)[])
      addEventListener(type, (event) => latest.current[type]?.(event as never), stop);
    return () => stop.abort();
  }, []);
}
