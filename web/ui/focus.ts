// When the control that has the focus goes away, the focus moves to what is nearest, and does not
// fall to the top of the page.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useListeners } from "./listen.ts";

const CONTROLS = "button, select, summary, [tabindex='0']";

interface Trail {
  element: Element;
  /** Its list, with its position among that list's controls. */
  list: Element | null;
  position: number;
  card: HTMLElement | null;
}

function nearest({ list, position, card }: Trail): HTMLElement | null | undefined {
  const controls = list?.isConnected ? [...list.querySelectorAll<HTMLElement>(CONTROLS)] : [];
  const likeCard = () => card && document.querySelector<HTMLElement>(`.${card.classList[1]}`);
  return (
    controls[Math.min(position, controls.length - 1)] ??
    (card?.isConnected ? card : likeCard()) ??
    document.querySelector<HTMLElement>(".results .card") ??
    document.querySelector<HTMLElement>(".card")
  );
}

export function useFocusKeeping(): void {
  const trail = useRef<Trail>(undefined);
  useListeners({
    focusin({ target: element }) {
      if (!(element instanceof HTMLElement)) return;
      const list = element.closest("ul, .filter");
      const position = [...(list?.querySelectorAll(CONTROLS) ?? [])].indexOf(element);
      trail.current = { element, list, position, card: element.closest("section.card") };
    },
    // A press on nothing in particular gives the focus up.
    pointerdown({ target }) {
      if (!trail.current?.element.contains(target as Node)) trail.current = undefined;
    },
  });
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => {
      if (trail.current?.element.isConnected === false && document.activeElement === document.body)
        nearest(trail.current)?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
