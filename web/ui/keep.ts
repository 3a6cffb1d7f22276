// Keeps the work through a reload, and through Back and Forward. It is kept with the tab alone:
// localStorage would show it to every other local file.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fromBase64, toBase64 } from "../base/base64.ts";
import { checkOptions } from "../base/check-options.ts";
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import { type History, latestWithin } from "./history.ts";
import { boxText, NOTHING, type Work, withId } from "./work.ts";

interface Kept {
  /** In base64. Steps share them. */
  contents: string[];
  /** The last is the present. */
  steps: {
    inputs: { name: string; content: number; example?: boolean; open?: boolean }[];
    options: Options;
    emptied?: { name: string; content: number };
  }[];
}

const KEY = `supercup ${location.pathname}`;
const TOO_LARGE = "too large";
/** Browsers allow a tab about five million characters. */
const MOST_BYTES = 3_800_000;
/** Work this small is kept as it changes, which outlasts a crash. More would make the page stutter. */
const QUICK_BYTES = 200_000;
const PAUSE_MS = 500;

function write(works: Work[]): string {
  const contents = new Map<Uint8Array, number>();
  const entry = ({ name, bytes }: Input) => {
    const content = contents.get(bytes) ?? contents.size;
    contents.set(bytes, content);
    return { name, content };
  };
  const steps = works.map(({ inputs, options, box, emptied }) => ({
    options,
    inputs: inputs.map((input) => ({
      ...entry(input),
      example: input.example,
      open: input.id === box?.id,
    })),
    emptied: emptied && entry(emptied),
  }));
  return JSON.stringify({ steps, contents: [...contents.keys()].map(toBase64) } satisfies Kept);
}

function read(text: string): Work[] {
  const { steps, contents }: Kept = JSON.parse(text);
  const bytes = contents.map(fromBase64);
  return steps.map((step) => {
    const inputs = step.inputs.map(({ name, content, example }) =>
      withId({ name, bytes: bytes[content] }, example),
    );
    const open = inputs.find((_, at) => step.inputs[at].open);
    return {
      inputs,
      options: checkOptions(step.options),
      emptied: step.emptied && { name: step.emptied.name, bytes: bytes[step.emptied.content] },
      box: open && { id: open.id, text: boxText(open) ?? "" },
    };
  });
}

/** False if there is no room, or the browser allows no storage. */
function store(text: string): boolean {
  try {
    sessionStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}

/** Keeps the work and as many earlier steps as fit. False if the user's own work could not be kept. */
function keep({ past, work }: History, room: number): boolean {
  const works = latestWithin([...past, work], room);
  if (works.length > 0 && (store(write(works)) || store(write([work])))) return true;
  store(TOO_LARGE);
  return work.inputs.every(({ example }) => example);
}

/** What this tab last held. */
export function restored(): History {
  const empty = { work: NOTHING, past: [], future: [] };
  try {
    const text = sessionStorage.getItem(KEY);
    if (text === TOO_LARGE)
      return {
        ...empty,
        notice: {
          text: "The last input was too large to keep with this tab. Give it again, or open its project file.",
        },
      };
    const past = text ? read(text) : [];
    return { ...empty, work: past.pop() ?? NOTHING, past };
  } catch {
    return empty;
  }
}

export function useKeeping(history: History): void {
  const latest = useRef(history);
  latest.current = history;
  useLayoutEffect(() => {
    const stop = new AbortController();
    const now = () => keep(latest.current, MOST_BYTES);
    addEventListener("beforeunload", (event) => now() || event.preventDefault(), stop);
    // Phones end a page in the background without another word.
    addEventListener("visibilitychange", () => document.hidden && now(), stop);
    return () => stop.abort();
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => keep(latest.current, QUICK_BYTES), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [history.work]);
}
