// What becomes of files that are given while others are loaded.
import { groupBy } from "../base/arrays.ts";
import type { Input } from "../base/input.ts";
import { baseName } from "../import/files/text.ts";
import { sameBytes } from "./patches.ts";
import {
  type Changed,
  named,
  PASTED_TABLE,
  PASTED_TEXT,
  type PageInput,
  renamed,
  sameOptions,
  type Work,
  withId,
  withInputs,
  withoutExamples,
} from "./work.ts";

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
export function added(current: Work, given: Input[]): Changed {
  const [work, fresh] = [
    withoutExamples(current),
    given.map((input) => withId({ ...input, typed: isPasted(input) })),
  ];
  const both = withInputs(work, renamed([...work.inputs, ...fresh]));
  if (work.inputs.length === 0) return { work: both };
  const namesakes = groupBy(work.inputs, kindOf);
  const copies = new Map<PageInput, PageInput>();
  for (const input of fresh) {
    const old = earlierCopy(namesakes.get(kindOf(input)) ?? [], input);
    if (old && (!copies.has(old) || old.name === input.name)) copies.set(old, input);
  }
  if (copies.size > 0) {
    const used = new Set(copies.values());
    const kept = work.inputs.map((old) => ({ ...(copies.get(old) ?? old), name: old.name }));
    const next = withInputs(work, renamed([...kept, ...fresh.filter((input) => !used.has(input))]));
    const others = [{ label: "Keep both", work: both }];
    if (!sameOptions(next.options, work.options))
      others.push({ label: "Keep the old corrections", work: { ...next, options: work.options } });
    return { work: next, notice: { text: `Replaced ${named([...copies.keys()])}.`, others } };
  }
  const alone = withInputs(withInputs(work, []), renamed(fresh));
  const others = [
    { label: `Use only the new ${given.length === 1 ? "one" : "ones"}`, work: alone },
  ];
  const same = work.inputs.filter((old) => fresh.some((input) => sameBytes(old, input)));
  const twice = same.length > 0 ? ` The same is in ${named(same)}, and now counts twice.` : "";
  return {
    work: both,
    notice: { text: `Added ${named(given)} to what was loaded.${twice}`, others },
  };
}
