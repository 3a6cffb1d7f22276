// Corrects a fault that no cell holds, such as a stray quote: the faulty word, or else its line.
import { useState } from "preact/hooks";
import type { FaultyLine } from "../../import/inspect/sheet.ts";
import { Typed } from "../fields.tsx";
import type { Send, Work } from "../work.ts";

/** Where in its line the faulty part of an excerpt starts and ends. Undefined if that is not certain. */
function faultIn(line: string, [before = "", faulty = "", after = ""]: string[] = []) {
  const lead = before.replace(/^…/, "");
  const whole = lead + faulty + after.replace(/…$/, "");
  const at = faulty ? line.indexOf(whole) : -1;
  if (at < 0 || line.includes(whole, at + 1)) return undefined;
  return [at + lead.length, at + lead.length + faulty.length];
}

interface Props {
  line: FaultyLine;
  excerpt?: string[];
  work: Work;
  send: Send;
}

export function LineEditor({ line: { file, number, text }, excerpt, work, send }: Props) {
  const [start, end] = faultIn(text, excerpt) ?? [0, text.length];
  const [draft, setDraft] = useState(text.slice(start, end));
  const replace = (event: Event) => {
    event.preventDefault();
    const mended = text.slice(0, start) + draft + text.slice(end);
    const isOpen = work.inputs.some(({ id, name }) => id === work.box?.id && name === file);
    const typed = work.box?.text.split(/\r\n?|\n/);
    // The box would not show a patch, so its own text is changed.
    if (isOpen && typed?.[number - 1] === text)
      send({ type: typed.with(number - 1, mended).join("\n") });
    else send({ remedy: { tables: { [file]: { lines: { [number]: mended } } } } });
  };
  return (
    <form class="fields bottom" onSubmit={replace}>
      <Typed
        label={`Correct line ${number}`}
        kept={text.slice(start, end)}
        value={draft}
        onChange={setDraft}
      />
      <button type="submit">Replace</button>
    </form>
  );
}
