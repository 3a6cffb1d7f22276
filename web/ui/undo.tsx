// Undo and Redo, always in reach and on the usual keys.
import { Button } from "./controls.tsx";
import type { History } from "./history.ts";
import { useListeners } from "./listen.ts";
import type { Send } from "./work.ts";

function directionOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // On a keyboard of another script, the key in the place of Z.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "z") return shiftKey ? "forward" : "back";
  return letter === "y" && ctrlKey ? "forward" : undefined;
}

/** A search or a cell that is being typed is no part of the work yet, so the browser undoes it. */
const isDraft = (target: EventTarget | null) =>
  target instanceof HTMLInputElement &&
  /text|search/.test(target.type) &&
  target.value !== (target.dataset.kept ?? "");

export function UndoRedo({ history: { past, future }, send }: { history: History; send: Send }) {
  const go = (event: Event, direction: "back" | "forward" | undefined) => {
    if (!direction || isDraft(event.target)) return;
    event.preventDefault();
    send({ go: direction });
  };
  // The browser's own Edit menu.
  const menu = { historyUndo: "back", historyRedo: "forward" } as const;
  useListeners({
    keydown: (event) => go(event, directionOf(event)),
    beforeinput: (event) => go(event, menu[event.inputType as keyof typeof menu]),
  });
  if (past.length + future.length === 0) return null;
  return (
    <div class="buttons undo">
      <Button off={past.length === 0} title="Ctrl+Z" onClick={() => send({ go: "back" })}>
        Undo
      </Button>
      <Button
        off={future.length === 0}
        title="Ctrl+Shift+Z"
        onClick={() => send({ go: "forward" })}
      >
        Redo
      </Button>
    </div>
  );
}
