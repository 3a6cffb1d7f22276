// What each change makes of the work, and what the page says about it.
import type { Input } from "../base/input.ts";
import { type About, type Options, withChange } from "../base/options.ts";
import { distinctNames, list, plural } from "../base/words.ts";
import { added } from "./adding.ts";
import { correctionsOf } from "./corrections.ts";
import {
  BOX_BYTES,
  boxText,
  type Changed,
  forPage,
  isLoose,
  NOTHING,
  type Notice,
  named,
  PASTED_TEXT,
  type PageInput,
  renamed,
  sameOptions,
  type Work,
  type WorkChange,
  withFound,
  withId,
  withInputs,
  withoutExamples,
} from "./work.ts";

const encode = (text: string) => new TextEncoder().encode(text);
const saying = (text?: string | false): Notice | undefined => (text ? { text } : undefined);

const freeName = (inputs: Input[], name: string) =>
  distinctNames([...inputs.map((input) => input.name), name]).at(-1) ?? name;

function withText(work: Work, text: string): Work {
  const open = work.inputs.find(({ id }) => id === work.box?.id);
  // An example that fills the box becomes plain text, as if it had been typed.
  if (open?.example && work.inputs.length === 1)
    return withText({ ...work, inputs: [{ ...open, name: "Text", example: false }] }, text);
  const base = open ? work : withoutExamples(work);
  const name = open?.name ?? freeName(base.inputs, "Text");
  // An example that has been edited is the user's own.
  const input = withId({ name, bytes: encode(text), typed: true });
  const inputs = open
    ? base.inputs.map((each) => (each === open ? input : { ...each, example: false }))
    : [...base.inputs, input];
  const box = { id: input.id, text };
  if (text !== "") return { ...withInputs(base, inputs), box };
  const emptied = { options: base.options, seen: base.seen, emptied: base.emptied ?? open };
  return isLoose(input)
    ? { ...emptied, inputs: inputs.filter((each) => each !== input) }
    : { ...emptied, inputs, box };
}

/** A paste outside the box takes the place of the box's text, and of an earlier paste of text. */
function pasted(current: Work, text: string): Changed {
  const work = withoutExamples(current);
  const rest = work.inputs.filter(({ name }) => name !== "Text" && name !== PASTED_TEXT);
  const small = text.length <= BOX_BYTES;
  const input = withId({ name: small ? "Text" : PASTED_TEXT, bytes: encode(text), typed: true });
  if (!small && rest.length === work.inputs.length) return added(work, [input]);
  const next = withInputs(work, [...rest, input]);
  return {
    work: small ? { ...next, box: { id: input.id, text } } : next,
    notice: saying(rest.length < work.inputs.length && "Replaced the text with the paste."),
  };
}

/** A table of groups leaves the costs as they are, and one of costs the groups. */
function withAbout({ work, notice }: Changed, rows: About[] = []): Changed {
  if (rows.length === 0) return { work, notice };
  const given = (["group", "cost"] as const).filter((key) => rows.some((row) => key in row));
  const other = given.includes("group") ? "cost" : "group";
  const old = (work.options.about ?? []).filter((row) => given.length < 2 && row[other]);
  const kept = new Map(
    old.map((row) => [row.contest, { contest: row.contest, [other]: row[other] }]),
  );
  const about = rows.map((row) => ({ ...kept.get(row.contest), ...row }));
  about.push(
    ...[...kept.values()].filter(({ contest }) => !rows.some((row) => row.contest === contest)),
  );
  const text = `Read the ${list(given.map((key) => `${key}s`))} of ${plural(rows.length, "contest")}.`;
  return { work: { ...work, options: { ...work.options, about } }, notice: { text } };
}

/** A lone text opens in the box. */
function opened(inputs: PageInput[], options: Options): Work {
  const text =
    inputs.length === 1 && /^Text$|\.txt$/.test(inputs[0].name) ? boxText(inputs[0]) : undefined;
  return { inputs, options, box: text === undefined ? undefined : { id: inputs[0].id, text } };
}

export function changed(work: Work, change: WorkChange): Changed {
  if ("type" in change) {
    const next = withText(work, change.type);
    const dropped = correctionsOf(next.options).length < correctionsOf(work.options).length;
    return {
      work: next,
      notice: saying(dropped && "Dropped the corrections that belonged to the earlier text."),
    };
  }
  if ("paste" in change) return pasted(work, change.paste);
  if ("add" in change)
    return withAbout(change.add.length > 0 ? added(work, change.add) : { work }, change.about);
  if ("open" in change) {
    const notice = saying(
      work.inputs.length > 0 && "Opened the project in place of what was loaded.",
    );
    return {
      work: opened(renamed(change.open.inputs.map(withId)), forPage(change.open.options)),
      notice,
    };
  }
  if ("switchTo" in change) return { work: change.switchTo };
  if ("example" in change) {
    const inputs = change.example.map((input) => withId({ ...input, example: true }));
    return { work: opened(inputs, change.options ?? {}) };
  }
  if ("edit" in change) {
    const { edit } = change;
    return { work: { ...work, box: edit && { id: edit.id, text: boxText(edit) ?? "" } } };
  }
  if ("remove" in change) {
    const rest = work.inputs.filter((input) => !change.remove.includes(input));
    return {
      work: rest.length > 0 ? withInputs(work, rest) : NOTHING,
      notice: saying(`Removed ${named(change.remove)}.`),
    };
  }
  if ("found" in change)
    return { work: { ...work, options: withFound(work.options, [change.found]) } };
  // A way on after Stop may ask for the very method that was stopped.
  const options =
    "options" in change
      ? change.options
      : withChange(work.options, {
          ...(change.remedy.method && { stopped: undefined }),
          ...change.remedy,
        });
  return sameOptions(options, work.options)
    ? { work }
    : { work: { ...work, options }, notice: saying(change.said) };
}
