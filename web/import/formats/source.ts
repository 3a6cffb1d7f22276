// Inputs as the formats see them. Nothing is decoded until a format asks for it.
import { bestBy, lazy, sumOf, tally } from "../../base/arrays.ts";
import { ENCODINGS } from "../../base/encodings.ts";
import { fileError, type Note } from "../../base/errors.ts";
import type { Input } from "../../base/input.ts";
import { parseJson } from "../../base/json.ts";
import type { Options } from "../../base/options.ts";
import { meter } from "../../base/progress.ts";
import { distinctNames, quote } from "../../base/words.ts";
import { decode } from "../files/encoding.ts";
import { namesOfFile, patchFor } from "../recipe/table.ts";
import type { Source } from "./format.ts";
import { opensAsJson } from "./openings.ts";
import type { ReadJob } from "./scanner.ts";
import { textOf } from "./source-text.ts";

export interface OpenSource extends Source, ReturnType<typeof textOf> {
  input: Input;
  /** Whether a format has looked at the other inputs to read this one. */
  needsSiblings?: boolean;
  all: OpenSource[];
}

/** It asks if another encoding would spell more words as other files do: one team may have become two. */
export function encodingNote({ name, options, all, ...own }: OpenSource): Note[] {
  const taken = own.encoding();
  const isStated = own.isDeclared() || patchFor(options, namesOfFile(name)).encoding;
  if (!taken || taken.startsWith("utf-") || isStated) return [];
  const wordsIn = (label: string): string[] =>
    decode(Uint8Array.from(own.foreign()), label).match(/[^\0-@]*[^\0-\x7f][^\0-@]*/g) ?? [];
  const others = all.filter(
    ({ encoding, foreign }) => (encoding() ?? taken) !== taken && foreign().length > 0,
  );
  const isElsewhere = (word: string) => others.some(({ head }) => head().includes(word));
  const labels = new Set([taken, ...ENCODINGS.map(([label]) => label)]);
  const legacy = [...labels].filter((label) => !label.startsWith("utf-"));
  const fitting =
    bestBy(legacy, (label) => tally(wordsIn(label).slice(0, 8), isElsewhere)) ?? taken;
  const oddWord = (label: string) => {
    const at = wordsIn(taken).findIndex((word) => !isElsewhere(word));
    return quote(wordsIn(label)[at] ?? wordsIn(label)[0] ?? "");
  };
  const choiceOf = (encoding: string) => ({
    label: `Read it as ${encoding}: ${oddWord(encoding)}`,
    change: { tables: { [name]: { encoding } } },
  });
  const text = `${name} is not UTF-8, and was read as ${taken}, which spells ${oddWord(taken)}.`;
  if (fitting === taken || options.readAs)
    return [{ text, remedies: legacy.slice(1, 3).map(choiceOf) }];
  const asked = `Which encoding is ${name} in? Other files spell its names as ${fitting} does.`;
  const choices = [taken, fitting].map(choiceOf);
  const question = { text: asked, table: name, values: [], choices, likeliest: 1 };
  return [{ text, remedies: choices.slice(1), question }];
}

const withoutComments = (json: string) =>
  json.replace(/^\s*(\/\/.*\s*)+/, (comments) => comments.replace(/./g, ""));

export function openSources(
  job: ReadJob,
  inputs: readonly Input[],
  options: Options,
  askedFor: (name: string, input: Input) => string | undefined,
): OpenSource[] {
  const total = sumOf(inputs, ({ bytes }) => bytes.length);
  const report = meter(job, "Reading");
  const names = distinctNames(inputs.map(({ name }) => name));
  let before = 0;
  const all: OpenSource[] = [];
  for (const [index, input] of inputs.entries()) {
    const [{ bytes }, name, start] = [input, names[index], before];
    before += bytes.length;
    const source: OpenSource = {
      ...textOf(name, bytes, askedFor(name, input), patchFor(options, namesOfFile(name)).lines),
      name,
      bytes,
      input,
      options,
      solver: job.solver,
      all,
      json: lazy(() =>
        opensAsJson(source) ? parseJson(withoutComments(source.text()), name) : undefined,
      ),
      siblings() {
        source.needsSiblings = true;
        return all.filter((other) => other !== source);
      },
      fault: (cause, line) => fileError(name, cause, line),
      report: (done) => report((start + done * bytes.length) / total),
    };
    all.push(source);
  }
  return all;
}
