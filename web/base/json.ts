// JSON.parse, behind a check that the nesting cannot exhaust the stack or the memory.

import { fileError, messageOf } from "./errors.ts";
import { checkLimit, MAX_DEPTH, MAX_TEAMS } from "./limits.ts";
import { lineAt } from "./words.ts";

/** Each costs tens of bytes parsed, and as little as two written. */
const MAX_CONTAINERS = 2 ** 24;

function checkNesting(text: string, name: string): void {
  let [depth, deepest, containers, widest] = [0, 0, 0, 0];
  /** By depth, of the object that is open. Only names of teams come in such numbers. */
  const keys: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (char === "[" || char === "{") {
      deepest = Math.max(deepest, ++depth);
      containers++;
      keys[depth] = 0;
    } else if (char === ":") {
      widest = Math.max(widest, ++keys[depth] || 0);
    } else if (char === "]" || char === "}") {
      depth--;
    }
  }
  checkLimit(deepest, MAX_DEPTH, "levels of nesting", name);
  checkLimit(containers, MAX_CONTAINERS, "lists and objects", name);
  checkLimit(widest, MAX_TEAMS, "teams", name);
}

/** Python writes NaN and Infinity, which JSON lacks. Only the first means that there is no value. */
const asStrictJson = (text: string) =>
  text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\b(NaN|Infinity)\b/g, (token, word) =>
    word === "NaN" ? "null" : word ? `"${token}"` : token,
  );

/** `line` is given for one line of a file of JSON lines. */
export function parseJson(text: string, name: string, line?: number): unknown {
  checkNesting(text, name);
  try {
    return JSON.parse(/[:[,]\s*-?(NaN|Infinity)\b/.test(text) ? asStrictJson(text) : text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const at = line ?? (position ? lineAt(text, Number(position)) : undefined);
    throw fileError(name, `the JSON is damaged or cut short (${messageOf(error)}).`, at);
  }
}
