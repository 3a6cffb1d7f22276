// What the user has given the page: inputs and settings, with every change undoable.
import { type Dispatch, useReducer } from "preact/hooks";
import type { Input } from "../base/input.ts";
import { type Options, withChange } from "../base/options.ts";
import { distinctNames, list, plural } from "../base/words.ts";
import type { Project } from "../report/project.ts";

export interface PageInput extends Input {
  /** New for each new content. */
  id: number;
  /** Examples make way for the user's own data. */
  example?: boolean;
}

export interface Work {
  inputs: PageInput[];
  options: Options;
  /** The input that is open in the text box, and its text. */
  box?: { id: number; text: string };
}

export interface State {
  work: Work;
  earlier: Work[];
  /** What the last change did, or why it could not be made. */
  notice?: { text: string; refused?: boolean; instead?: { label: string; work: Work } };
}

export type Change =
  | { type: string }
  | { paste: string }
  | { add: Input[] }
  | { example: Input[] }
  | { open: Project }
  | { edit: PageInput | undefined }
  | { remove: PageInput[] }
  | { options: Options; said?: string }
  | { remedy: Options; said?: string }
  | { switchTo: Work }
  | { refuse: string }
  | { undo: true };

export type Send = Dispatch<Change>;

/** Larger text stays out of the text box, which would freeze on it. */
export const BOX_BYTES = 50_000;
const UNDO_STEPS = 30;
const UNDO_BYTES = 64 * 2 ** 20;
const NOTHING: Work = { inputs: [], options: {} };

let lastId = 0;
const withIds = (inputs: Input[], example?: boolean): PageInput[] =>
  inputs.map(({ name, bytes }) => ({ name, bytes, example, id: ++lastId }));
const named = (inputs: Input[]) =>
  inputs.length > 2 ? plural(inputs.length, "file") : list(inputs.map(({ name }) => name));

/** Undefined unless it is small, and text that the box would give back unchanged. */
export function boxText({ bytes }: Input): string | undefined {
  if (bytes.length > BOX_BYTES || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? undefined : text;
}

function withInputs(work: Work, inputs: PageInput[]): Work {
  const box = inputs.some(({ id }) => id === work.box?.id) ? work.box : undefined;
  return inputs.length > 0 ? { ...work, inputs, box } : NOTHING;
}

const withoutExamples = (work: Work) =>
  withInputs(
    work,
    work.inputs.filter(({ example }) => !example),
  );

function renamed(inputs: PageInput[]): PageInput[] {
  const names = distinctNames(inputs.map(({ name }) => name));
  return inputs.map((input, at) =>
    input.name === names[at] ? input : { ...input, name: names[at], id: ++lastId },
  );
}

/** Text without a file's name, which is gone once the box is emptied. */
export const isLoose = ({ name }: Input) => /^Text( \(\d+\))?$/.test(name);

function withText(work: Work, text: string): Work {
  const open = work.inputs.find(({ id }) => id === work.box?.id);
  const base = open ? work : withoutExamples(work);
  const alone = open?.example && work.inputs.length === 1;
  const name =
    open && !alone
      ? open.name
      : (distinctNames([...base.inputs.map((input) => input.name), "Text"]).at(-1) ?? "");
  const [input] = withIds([{ name, bytes: new TextEncoder().encode(text) }]);
  // An example that has been edited is the user's own.
  const inputs = open
    ? base.inputs.map((each) => (each === open ? input : { ...each, example: false }))
    : [...base.inputs, input];
  if (text === "" && isLoose(input))
    return withInputs(
      base,
      inputs.filter((each) => each !== input),
    );
  return { ...base, inputs, box: { id: input.id, text } };
}

function opened(inputs: PageInput[], options: Options): Work {
  const text =
    inputs.length === 1 && /^Text$|\.txt$/.test(inputs[0].name) ? boxText(inputs[0]) : undefined;
  return { inputs, options, box: text === undefined ? undefined : { id: inputs[0].id, text } };
}

/** Further files add to those loaded, except that a file of the same name is taken for a newer copy. */
function added(current: Work, given: Input[]): Pick<State, "work" | "notice"> {
  const [work, fresh] = [withoutExamples(current), withIds(given)];
  const both = withInputs(work, renamed([...work.inputs, ...fresh]));
  if (work.inputs.length === 0) return { work: both };
  const newer = new Map(
    fresh.filter(({ name }) => !name.startsWith("Pasted")).map((input) => [input.name, input]),
  );
  const replaced = work.inputs.filter(({ name }) => newer.has(name));
  if (replaced.length === 0) {
    const instead = {
      label: `Use only the new ${given.length === 1 ? "one" : "ones"}`,
      work: { inputs: renamed(fresh), options: {} },
    };
    return { work: both, notice: { text: `Added ${named(given)} to what was loaded.`, instead } };
  }
  const inputs = [
    ...new Set([...work.inputs.map((input) => newer.get(input.name) ?? input), ...fresh]),
  ];
  return {
    work: withInputs(work, renamed(inputs)),
    notice: { text: `Replaced ${named(replaced)}.`, instead: { label: "Keep both", work: both } },
  };
}

function apply(
  work: Work,
  change: Exclude<Change, { type: string } | { refuse: string } | { undo: true }>,
): Pick<State, "work" | "notice"> {
  const notice = (text?: string) => (text ? { text } : undefined);
  const replacing = work.inputs.some(({ example }) => !example)
    ? " in place of what was loaded"
    : undefined;
  if ("add" in change) return added(work, change.add);
  if ("switchTo" in change) return { work: change.switchTo };
  if ("options" in change)
    return { work: { ...work, options: change.options }, notice: notice(change.said) };
  if ("remedy" in change)
    return {
      work: { ...work, options: withChange(work.options, change.remedy) },
      notice: notice(change.said),
    };
  if ("example" in change)
    return {
      work: opened(withIds(change.example, true), {}),
      notice: notice(replacing && `Loaded the example${replacing}.`),
    };
  if ("open" in change) {
    const { top: _, ...options } = change.open.options;
    return {
      work: opened(renamed(withIds(change.open.inputs)), options),
      notice: notice(replacing && `Opened the project${replacing}.`),
    };
  }
  if ("edit" in change)
    return {
      work: {
        ...work,
        box: change.edit && { id: change.edit.id, text: boxText(change.edit) ?? "" },
      },
    };
  if ("remove" in change) {
    return {
      work: withInputs(
        work,
        work.inputs.filter((input) => !change.remove.includes(input)),
      ),
      notice: notice(`Removed ${named(change.remove)}.`),
    };
  }
  // A paste outside the box takes the place of the box's text, and of an earlier paste of text.
  const rest = withoutExamples(work);
  const base = withInputs(
    rest,
    rest.inputs.filter(({ name }) => name !== "Text" && name !== "Pasted text"),
  );
  const said = notice(
    base.inputs.length < rest.inputs.length ? "Replaced the text with the paste." : undefined,
  );
  if (change.paste.length <= BOX_BYTES)
    return { work: withText({ ...base, box: undefined }, change.paste), notice: said };
  const next = added(base, [
    { name: "Pasted text", bytes: new TextEncoder().encode(change.paste) },
  ]);
  return { work: next.work, notice: said ?? next.notice };
}

/** The last step can always be undone; older ones while their inputs do not add up to too much. */
function remember(earlier: Work[], work: Work): Work[] {
  const kept = [...earlier, work].slice(-UNDO_STEPS);
  const size = () =>
    [...new Set(kept.flatMap(({ inputs }) => inputs.map(({ bytes }) => bytes)))].reduce(
      (sum, bytes) => sum + bytes.length,
      0,
    );
  while (kept.length > 1 && size() > UNDO_BYTES) kept.shift();
  return kept;
}

export function reduce(state: State, change: Change): State {
  const { work, earlier } = state;
  if ("refuse" in change) return { ...state, notice: { text: change.refuse, refused: true } };
  if ("undo" in change) return { work: earlier.at(-1) ?? work, earlier: earlier.slice(0, -1) };
  if ("type" in change) return { work: withText(work, change.type), earlier };
  return { ...apply(work, change), earlier: remember(earlier, work) };
}

export const useWork = () => useReducer(reduce, { work: NOTHING, earlier: [] });
