// What the user has given the page, inputs and options.
import type { Input } from "../base/input.ts";
import { VIEW_OPTIONS } from "../base/option-table.ts";
import type { About, Options } from "../base/options.ts";
import { shortNames } from "../base/short-names.ts";
import { distinctNames, list, plural } from "../base/words.ts";
import { baseName, withoutExtension } from "../import/files/text.ts";
import type { Project } from "../report/project.ts";
import type { Seen } from "../worker/state.ts";
import { isRevision, sameBytes, withMovedPatches, withoutPatches } from "./patches.ts";

export interface PageInput extends Input {
  /** New for each new content. */
  id: number;
  /** Examples make way for the user's own data. */
  example?: boolean;
  /** It was typed or pasted, so the user has no file of it. */
  typed?: boolean;
}

export interface Work {
  inputs: PageInput[];
  options: Options;
  /** The input that is open in the text box, and its text. */
  box?: { id: number; text: string };
  /** What the box held before it was emptied. Its patches wait to see what comes next. */
  emptied?: PageInput;
  /** From the last reading of this work, or of the one that it was made from. */
  seen?: Seen;
}

export interface Notice {
  text: string;
  refused?: boolean;
  /** To copy by hand. */
  link?: string;
  /** What the user may have meant instead. */
  others?: { label: string; work: Work }[];
}

export interface Changed {
  work: Work;
  notice?: Notice;
}

export type WorkChange =
  | { type: string }
  | { paste: string }
  | { add: Input[]; about?: About[] }
  | { example: Input[]; options?: Options }
  | { open: Project }
  | { edit: PageInput | undefined }
  | { remove: PageInput[] }
  | { options: Options; said?: string }
  | { remedy: Options; said?: string }
  /** The contests of a cup that beats the best found. */
  | { found: string[] }
  | { switchTo: Work };

export type Change =
  | WorkChange
  | { notice: Notice | undefined }
  /** The present step, in other words or with what it has found: nothing to undo. */
  | { amend: Options }
  | { saved: Work }
  | { go: "back" | "forward" };
export type Send = (change: Change) => void;

/** Larger text stays out of the text box, which would freeze on it. */
export const BOX_BYTES = 50_000;
export const PASTED_TABLE = "Pasted table";
export const PASTED_TEXT = "Pasted text";
export const NOTHING: Work = { inputs: [], options: {} };

let lastId = 0;
export const withId = (input: Omit<PageInput, "id">): PageInput => ({ ...input, id: ++lastId });
export const named = (inputs: Input[]) =>
  inputs.length > 2
    ? plural(inputs.length, "file")
    : list(
        shortNames(
          inputs.map(({ name }) => name),
          80,
        ),
      );
/** Undefined unless it is small, and text that the box would give back unchanged. */
export function boxText({ bytes }: Input): string | undefined {
  if (bytes.length > BOX_BYTES || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? undefined : text;
}

/** Text without a file's name, which is gone once the box is emptied. */
export const isLoose = ({ name }: Input) => /^Text( \(\d+\))?$/.test(name);

/** What saved files are called after: the one input, the folder of several, or the first of them. */
export function titleOf({ inputs }: Work): string {
  const [{ name = "Text" } = {}] = inputs;
  const [folder, inner] = name.split("/");
  if (inner && inputs.length > 1) return folder;
  const first = /^(Text|Pasted \w+)( \(\d+\))?$/.test(name)
    ? "rankings"
    : withoutExtension(baseName(name));
  return inputs.length > 1 ? `${first} and ${inputs.length - 1} more` : first;
}

export function renamed(inputs: PageInput[]): PageInput[] {
  const names = distinctNames(inputs.map(({ name }) => name));
  return inputs.map((input, at) =>
    input.name === names[at] ? input : withId({ ...input, name: names[at] }),
  );
}

/** The work with other inputs. One that is gone, or is now something else, takes its patches along. */
export function withInputs(work: Work, inputs: PageInput[]): Work {
  const { emptied } = work;
  const byName = new Map(inputs.map((input) => [input.name, input]));
  const before = [
    ...work.inputs.filter(({ name }) => name !== emptied?.name),
    ...(emptied ? [emptied] : []),
  ];
  const lasts = (old: Input) => {
    const next = byName.get(old.name);
    return next !== undefined && isRevision(old, next);
  };
  const staying = new Set(before.filter(lasts));
  const gone = before.filter((old) => !staying.has(old));
  const options = [...staying].reduce(
    (own, old) => withMovedPatches(own, old, byName.get(old.name) ?? old, work.seen),
    withoutPatches(work, gone, staying.size > 0),
  );
  // Version 1's rules of guessing are not for the files that join an old project.
  const isJoined = options.readAs && inputs.length > staying.size;
  return {
    inputs,
    seen: work.seen,
    options: isJoined ? { ...options, readAs: 2 } : options,
    box: inputs.some(({ id }) => id === work.box?.id) ? work.box : undefined,
  };
}

/** The user's own inputs take the place of examples, and of their settings. */
export const withoutExamples = (work: Work) =>
  work.inputs.some(({ example }) => example) ? NOTHING : work;

export const sameOptions = (a: Options, b: Options) => JSON.stringify(a) === JSON.stringify(b);

const BESIDE_ANALYSIS = ["resample", "resampleSeed", "longResample", ...Object.keys(VIEW_OPTIONS)];

/** The same for works that have the same analysis. */
export const analysisKey = ({ inputs, options }: Work) =>
  JSON.stringify([
    inputs.map(({ id }) => id),
    Object.entries(options).filter(([key]) => !BESIDE_ANALYSIS.includes(key)),
  ]);

const MOST_FOUND = 60;

/** Earlier finds stay behind these, for when their size or their aim is chosen again. */
export const withFound = (options: Options, cups: string[][]): Options => ({
  ...options,
  found: [
    ...new Map([...cups, ...(options.found ?? [])].map((cup) => [cup.join("\n"), cup])).values(),
  ].slice(0, MOST_FOUND),
});

/** The page lists every cup. */
export const forPage = ({ top: _, ...options }: Options) => options;

export const holds = (work: Work, { inputs, options }: Project) =>
  sameOptions(forPage(options), work.options) &&
  inputs.length === work.inputs.length &&
  inputs.every(
    (input, at) => input.name === work.inputs[at].name && sameBytes(input, work.inputs[at]),
  );
