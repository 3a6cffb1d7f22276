// Corrects a fault that no cell holds, such as a stray quote: the faulty word, or else its line.
import { useState } from "preact/hooks";
import type { FaultyLine } from "../../import/inspect/sheet.ts";
import type { Send } from "../work.ts";

/** Where in its line the faulty part of an excerpt starts and ends. Undefined if that is not certain. */
export function faultIn(line: string, [before = "", faulty = "", after = ""]: string[] = []) {
  const lead = before.replace(/^…/, "");
  const whole = lead + faulty + after.replace(/…$/, "");
  const at = faulty ? line.indexOf(whole) : -1;
  if (at < 0 || line.includes(whole, at + 1)) return undefined;
  return [at + lead.length, at + lead.length + faulty.length];
}

export function LineEditor({
  line: { file, number, text },
  excerpt,
  send,
}: {
  line: FaultyLine;
  excerpt?: string[];
  send: Send;
}) {
  const [start, end] = faultIn(text, excerpt) ?? [0, text.length];
  const [draft, setDraft] = useState(text.slice(start, end));
  const replace = (event: Event) => {
    event.preventDefault();
    const lines = { [number]: text.slice(0, start) + draft + text.slice(end) };
    send({ remedy: { tables: { [file]: { lines } } } });
  };
  return (
    <form class="fields bottom" onSubmit={replace}>
      <label class="field wide">
        <span>Correct line {number}</span>
        <input
          type="text"
          spellcheck={false}
          data-kept={text.slice(start, end)}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      <button type="submit">Replace</button>
    </form>
  );
}
