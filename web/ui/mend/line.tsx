// Corrects a fault in a text that has no cells and is too large for the text box. The faulty word,
// or else its line, is replaced in the input itself.
import { useMemo, useState } from "preact/hooks";
import type { PageInput, Send } from "../work.ts";

const LONGEST_LINE = 2000;
const [LF, CR] = [10, 13];

interface Span {
  start: number;
  end: number;
  text: string;
}

/** The bytes at fault. Undefined unless the line is UTF-8, and they can be told for certain. */
function findSpan(bytes: Uint8Array, line: number, excerpt?: string[]): Span | undefined {
  const ending = bytes.includes(LF) ? LF : CR;
  const endOf = (from: number) => (bytes.indexOf(ending, from) + 1 || bytes.length + 1) - 1;
  let start = 0;
  for (let at = 1; at < line && start <= bytes.length; at++) start = endOf(start) + 1;
  const own = new TextDecoder("utf-8", { ignoreBOM: true })
    .decode(bytes.subarray(start, endOf(start)))
    .replace(/\r$/, "");
  if (start > bytes.length || /[\0\ufffd]/.test(own)) return undefined;
  const span = (before: string, text: string) => {
    const [lead, length] = [before, text].map((part) => new TextEncoder().encode(part).length);
    return { start: start + lead, end: start + lead + length, text };
  };
  const at = faultIn(own, excerpt);
  if (at >= 0) return span(own.slice(0, at), excerpt?.[1] ?? "");
  return own.length <= LONGEST_LINE ? span("", own) : undefined;
}

/** Where in its line the faulty part of an excerpt starts; -1 if that is not certain. */
export function faultIn(
  line: string,
  [before = "", faulty = "", after = ""]: string[] = [],
): number {
  const lead = before.replace(/^…/, "");
  const whole = lead + faulty + after.replace(/…$/, "");
  const at = faulty ? line.indexOf(whole) : -1;
  return at < 0 || line.includes(whole, at + 1) ? -1 : at + lead.length;
}

export function LineEditor({
  input,
  line,
  excerpt,
  send,
}: {
  input: PageInput;
  line: number;
  excerpt?: string[];
  send: Send;
}) {
  const span = useMemo(() => findSpan(input.bytes, line, excerpt), [input, line, excerpt]);
  const [draft, setDraft] = useState<string>();
  if (!span) return null;
  const replace = (event: Event) => {
    event.preventDefault();
    const added = new TextEncoder().encode(draft ?? span.text);
    const bytes = new Uint8Array(input.bytes.length - (span.end - span.start) + added.length);
    bytes.set(input.bytes.subarray(0, span.start));
    bytes.set(added, span.start);
    bytes.set(input.bytes.subarray(span.end), span.start + added.length);
    send({ revise: input, bytes });
  };
  return (
    <form class="fields bottom" onSubmit={replace}>
      <label class="field wide">
        <span>Correct line {line}</span>
        <input
          type="text"
          spellcheck={false}
          value={draft ?? span.text}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      <button type="submit">Replace</button>
    </form>
  );
}
