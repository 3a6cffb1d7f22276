// One cell of the grid, which is typed over.
import { useState } from "preact/hooks";

/** An event on the window: the grid is to open at the faulty cell, wherever it was turned to. */
export const EDIT_CELL = "edit-cell";

let isCalled = false;

/** The cell takes the focus once it is there. */
export function editFaultyCell(): void {
  isCalled = true;
  dispatchEvent(new Event(EDIT_CELL));
}

function answerCall(field: HTMLInputElement | null): void {
  if (!field || !isCalled) return;
  isCalled = false;
  queueMicrotask(() => field.focus());
}

/** Arrow keys go from cell to cell: sideways only where they would not move the caret in a text. */
function neighbour(field: HTMLInputElement, key: string): HTMLInputElement | null | undefined {
  const cell = field.closest("td");
  const row = cell?.parentElement;
  const above = (other?: Element | null) => other?.children[cell?.cellIndex ?? 0];
  const next = {
    ArrowUp: above(row?.previousElementSibling),
    ArrowDown: above(row?.nextElementSibling),
    ArrowLeft: field.selectionStart === 0 ? cell?.previousElementSibling : undefined,
    ArrowRight: field.selectionEnd === field.value.length ? cell?.nextElementSibling : undefined,
  }[key];
  return next?.querySelector("input");
}

interface CellProps {
  address: string;
  text: string;
  size: number;
  faulty: boolean;
  /** Whether Tab comes to this cell, of all in the grid. */
  reachable: boolean;
  onFocus(): void;
  onEdit(text: string): void;
}

export function Cell({ address, text, size, faulty, reachable, onFocus, onEdit }: CellProps) {
  const [draft, setDraft] = useState<string>();
  const commit = () => {
    setDraft(undefined);
    if (draft !== undefined && draft !== text) onEdit(draft);
  };
  return (
    <input
      id={faulty ? "faulty-cell" : undefined}
      ref={faulty ? answerCall : undefined}
      type="text"
      aria-label={`Cell ${address}`}
      aria-invalid={faulty}
      autocomplete="off"
      spellcheck={false}
      size={size}
      tabIndex={reachable ? 0 : -1}
      data-kept={text}
      value={draft ?? text}
      onFocus={({ currentTarget }) => {
        currentTarget.select();
        onFocus();
      }}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.isComposing || event.shiftKey) return;
        if (event.key === "Enter") {
          commit();
          event.currentTarget.select();
        }
        if (event.key === "Escape") setDraft(undefined);
        const next = neighbour(event.currentTarget, event.key);
        if (next) event.preventDefault();
        next?.focus();
      }}
    />
  );
}
