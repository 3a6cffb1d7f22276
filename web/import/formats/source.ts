// Inputs as the formats see them. Nothing is decoded until a format asks for it.

import { lazy, sumOf } from "../../base/arrays.ts";
import type { Input } from "../../base/input.ts";
import { parseJson } from "../../base/json.ts";
import type { Options } from "../../base/options.ts";
import { meter } from "../../base/progress.ts";
import { distinctNames } from "../../base/words.ts";
import { baseName } from "../files/text.ts";
import type { Source } from "./format.ts";
import type { ReadJob } from "./scanner.ts";
import { noteOnEncoding, type SourceText, textOf } from "./source-text.ts";

export type OpenSource = Source &
  SourceText & {
    input: Input;
    /** Whether a format has looked at the other inputs to read this one. */
    needsSiblings?: boolean;
    all: OpenSource[];
  };

export const encodingNote = (source: OpenSource) => noteOnEncoding(source.name, source, source.all);

function jsonIn({ name, head, text }: Source): unknown {
  const bare = (own: string) =>
    own.replace(/^\s*(\/\/.*\s*)+/, (comments) => comments.replace(/./g, ""));
  return /^\s*(\{\s*["}]|\[\s*([[{"\]]|[\d\s,]+\]\s*$))/.test(bare(head()).slice(0, 1000))
    ? parseJson(bare(text()), name)
    : undefined;
}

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
  const sources: OpenSource[] = [];
  for (const [index, input] of inputs.entries()) {
    const [{ bytes }, name, start] = [input, names[index], before];
    before += bytes.length;
    const { tables = {} } = options;
    const edits = Object.assign(
      {},
      ...["*", baseName(name), name].map((key) => tables[key]?.lines),
    );
    const source: OpenSource = {
      ...textOf(name, bytes, askedFor(name, input), edits),
      name,
      bytes,
      input,
      options,
      solver: job.solver,
      all: sources,
      json: lazy(() => jsonIn(source)),
      siblings() {
        source.needsSiblings = true;
        return sources.filter((other) => other !== source);
      },
      report: (done) => report((start + done * bytes.length) / total),
    };
    sources.push(source);
  }
  return sources;
}
