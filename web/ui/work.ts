// What the user has given the page, inputs and options, and what each change makes of it.
import { groupBy } from "../base/arrays.ts";
import type { Input } from "../base/input.ts";
import { type Options, withChange } from "../base/options.ts";
import { shortNames } from "../base/short-names.ts";
import { distinctNames, list, plural } from "../base/words.ts";
import { baseName } from "../import/text.ts";
import type { Project } from "../report/project.ts";
import { correctionsOf } from "./corrections.ts";
import { isRevision, type Owners, sameBytes, withMovedPatches, withoutPatches } from "./patches.ts";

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
  /** What the box held before it was emptied. Its patches wait to see what comes next. */
  emptied?: Input;
}

export interface Notice {
  text: string;
  refused?: boolean;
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
  | { add: Input[] }
  | { example: Input[] }
  | { open: Project }
  | { edit: PageInput | undefined }
  | { revise: PageInput; bytes: Uint8Array }
  | { remove: PageInput[] }
  | { options: Options; said?: string }
  | { remedy: Options; said?: string }
  | { switchTo: Work };

export type Change = WorkChange | { notice: Notice | undefined } | { go: "back" | "forward" };
export type Send = (change: Change) => void;

/** Larger text stays out of the text box, which would freeze on it. */
export const BOX_BYTES = 50_000;
export const PASTED_TABLE = "Pasted table";
const PASTED_TEXT = "Pasted text";
export const NOTHING: Work = { inputs: [], options: {} };

let lastId = 0;
export const withId = ({ name, bytes }: Input, example?: boolean): PageInput => ({
  name,
  bytes,
  example,
  id: ++lastId,
});
const withIds = (inputs: Input[], example?: boolean) => inputs.map((each) => withId(each, example));
const encode = (text: string) => new TextEncoder().encode(text);
const named = (inputs: Input[]) =>
  inputs.length > 2
    ? plural(inputs.length, "file")
    : list(
        shortNames(
          inputs.map(({ name }) => name),
          80,
        ),
      );
const saying = (text?: string | false): Notice | undefined => (text ? { text } : undefined);

/** Undefined unless it is small, and text that the box would give back unchanged. */
export function boxText({ bytes }: Input): string | undefined {
  if (bytes.length > BOX_BYTES || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? undefined : text;
}

/** Text without a file's name, which is gone once the box is emptied. */
export const isLoose = ({ name }: Input) => /^Text( \(\d+\))?$/.test(name);

function renamed(inputs: PageInput[]): PageInput[] {
  const names = distinctNames(inputs.map(({ name }) => name));
  return inputs.map((input, at) =>
    input.name === names[at] ? input : withId({ ...input, name: names[at] }, input.example),
  );
}

/** The work with other inputs. One that is gone, or is now something else, takes its patches along. */
function withInputs(work: Work, inputs: PageInput[], owners: Owners): Work {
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
  return {
    inputs,
    options: [...staying].reduce(
      (options, old) => withMovedPatches(options, old, byName.get(old.name) ?? old, owners),
      withoutPatches(work.options, gone, [...staying], owners),
    ),
    box: inputs.some(({ id }) => id === work.box?.id) ? work.box : undefined,
  };
}

/** The user's own inputs take the place of examples, and of their settings. */
const withoutExamples = (work: Work) =>
  work.inputs.some(({ example }) => example) ? NOTHING : work;

const freeName = (inputs: Input[], name: string) =>
  distinctNames([...inputs.map((input) => input.name), name]).at(-1) ?? name;

function withText(work: Work, text: string, owners: Owners): Work {
  const open = work.inputs.find(({ id }) => id === work.box?.id);
  // An example that fills the box becomes plain text, as if it had been typed.
  if (open?.example && work.inputs.length === 1)
    return withText({ ...work, inputs: [{ ...open, name: "Text", example: false }] }, text, owners);
  const base = open ? work : withoutExamples(work);
  const name = open?.name ?? freeName(base.inputs, "Text");
  // An example that has been edited is the user's own.
  const input = withId({ name, bytes: encode(text) });
  const inputs = open
    ? base.inputs.map((each) => (each === open ? input : { ...each, example: false }))
    : [...base.inputs, input];
  const box = { id: input.id, text };
  if (text !== "") return { ...withInputs(base, inputs, owners), box };
  const emptied = { options: base.options, emptied: base.emptied ?? open };
  return isLoose(input)
    ? { ...emptied, inputs: inputs.filter((each) => each !== input) }
    : { ...emptied, inputs, box };
}

/** A lone text opens in the box. */
function opened(inputs: PageInput[], options: Options): Work {
  const text =
    inputs.length === 1 && /^Text$|\.txt$/.test(inputs[0].name) ? boxText(inputs[0]) : undefined;
  return { inputs, options, box: text === undefined ? undefined : { id: inputs[0].id, text } };
}

const isPasted = ({ name }: Input) => name.startsWith(PASTED_TABLE) || name.startsWith(PASTED_TEXT);

const kindOf = (input: Input) => (isPasted(input) ? "" : baseName(input.name));

/** The loaded input of which this is another copy: by name, in or out of its folder, or a repeated paste. */
function earlierCopy(loaded: PageInput[], input: Input): PageInput | undefined {
  if (isPasted(input)) return loaded.find((old) => sameBytes(old, input));
  const within = (a: Input, b: Input) => a.name.endsWith(`/${b.name}`);
  const alike = loaded.filter((old) => within(old, input) || within(input, old));
  return (
    loaded.find(({ name }) => name === input.name) ??
    (alike.length === 1 ? alike[0] : alike.find((old) => sameBytes(old, input)))
  );
}

/** Further files add to those loaded, except that another copy of one replaces it. */
function added(current: Work, given: Input[], owners: Owners): Changed {
  const [work, fresh] = [withoutExamples(current), withIds(given)];
  const both = withInputs(work, renamed([...work.inputs, ...fresh]), owners);
  if (work.inputs.length === 0) return { work: both };
  const replacing = (copies: Map<PageInput, PageInput>) => {
    const used = new Set(copies.values());
    const kept = work.inputs.map((old) => ({ ...(copies.get(old) ?? old), name: old.name }));
    return withInputs(
      work,
      renamed([...kept, ...fresh.filter((input) => !used.has(input))]),
      owners,
    );
  };
  const copiesBy = (find: (input: Input) => PageInput | undefined) => {
    const copies = new Map<PageInput, PageInput>();
    for (const input of fresh) {
      const old = find(input);
      if (old && (!copies.has(old) || old.name === input.name)) copies.set(old, input);
    }
    return copies;
  };

  const namesakes = groupBy(work.inputs, kindOf);
  const copies = copiesBy((input) => earlierCopy(namesakes.get(kindOf(input)) ?? [], input));
  if (copies.size > 0) {
    const next = replacing(copies);
    const others = [{ label: "Keep both", work: both }];
    if (!sameOptions(next.options, work.options))
      others.push({ label: "Keep the old corrections", work: { ...next, options: work.options } });
    return { work: next, notice: { text: `Replaced ${named([...copies.keys()])}.`, others } };
  }
  const twins = copiesBy((input) =>
    work.inputs.findLast((old) => (isPasted(old) && isPasted(input)) || sameBytes(old, input)),
  );
  const alone = withInputs(withInputs(work, [], owners), renamed(fresh), owners);
  const others = [
    { label: `Use only the new ${given.length === 1 ? "one" : "ones"}`, work: alone },
  ];
  if (twins.size > 0 && twins.size < work.inputs.length)
    others.push({ label: `Replace ${named([...twins.keys()])}`, work: replacing(twins) });
  const same = [...twins].filter(([old, input]) => sameBytes(old, input)).map(([old]) => old);
  const twice = same.length > 0 ? ` The same is in ${named(same)}, and now counts twice.` : "";
  return {
    work: both,
    notice: { text: `Added ${named(given)} to what was loaded.${twice}`, others },
  };
}

/** A paste outside the box takes the place of the box's text, and of an earlier paste of text. */
function pasted(current: Work, text: string, owners: Owners): Changed {
  const work = withoutExamples(current);
  const rest = work.inputs.filter(({ name }) => name !== "Text" && name !== PASTED_TEXT);
  const small = text.length <= BOX_BYTES;
  const input = withId({ name: small ? "Text" : PASTED_TEXT, bytes: encode(text) });
  if (!small && rest.length === work.inputs.length) return added(work, [input], owners);
  const next = withInputs(work, [...rest, input], owners);
  return {
    work: small ? { ...next, box: { id: input.id, text } } : next,
    notice: saying(rest.length < work.inputs.length && "Replaced the text with the paste."),
  };
}

const sameOptions = (a: Options, b: Options) => JSON.stringify(a) === JSON.stringify(b);

/** The page lists every cup. */
const forPage = ({ top: _, ...options }: Options) => options;

export const holds = (work: Work, { inputs, options }: Project) =>
  sameOptions(forPage(options), work.options) &&
  inputs.length === work.inputs.length &&
  inputs.every(
    (input, at) => input.name === work.inputs[at].name && sameBytes(input, work.inputs[at]),
  );

export function changed(work: Work, change: WorkChange, owners: Owners): Changed {
  const replacing = work.inputs.some(({ example }) => !example) && " in place of what was loaded.";
  if ("type" in change) {
    const next = withText(work, change.type, owners);
    const dropped = correctionsOf(next.options).length < correctionsOf(work.options).length;
    return {
      work: next,
      notice: saying(dropped && "Dropped the corrections that belonged to the earlier text."),
    };
  }
  if ("paste" in change) return pasted(work, change.paste, owners);
  if ("add" in change) return added(work, change.add, owners);
  if ("open" in change) {
    const notice = saying(replacing && `Opened the project${replacing}`);
    return {
      work: opened(renamed(withIds(change.open.inputs)), forPage(change.open.options)),
      notice,
    };
  }
  if ("switchTo" in change) return { work: change.switchTo };
  if ("example" in change) {
    const notice = saying(replacing && `Loaded the example${replacing}`);
    return { work: opened(withIds(change.example, true), {}), notice };
  }
  if ("edit" in change) {
    const { edit } = change;
    return { work: { ...work, box: edit && { id: edit.id, text: boxText(edit) ?? "" } } };
  }
  if ("revise" in change) {
    const revised = withId({ ...change.revise, bytes: change.bytes });
    const inputs = work.inputs.map((each) =>
      each === change.revise ? revised : { ...each, example: false },
    );
    return { work: { ...work, inputs } };
  }
  if ("remove" in change) {
    const rest = work.inputs.filter((input) => !change.remove.includes(input));
    return {
      work: rest.length > 0 ? withInputs(work, rest, owners) : NOTHING,
      notice: saying(`Removed ${named(change.remove)}.`),
    };
  }
  const options = "options" in change ? change.options : withChange(work.options, change.remedy);
  return sameOptions(options, work.options)
    ? { work }
    : { work: { ...work, options }, notice: saying(change.said) };
}
