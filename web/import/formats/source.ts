// Inputs as the formats see them. Nothing is decoded until a format asks for it.

import { lazy, sumOf } from "../../base/arrays.ts";
import { ENCODINGS } from "../../base/encodings.ts";
import { fileError, type Note } from "../../base/errors.ts";
import type { Input } from "../../base/input.ts";
import { parseJson } from "../../base/json.ts";
import type { Options } from "../../base/options.ts";
import { meter } from "../../base/progress.ts";
import { distinctNames, quote } from "../../base/words.ts";
import {
  decode,
  encodingOf,
  foreignWords,
  getBOMEncoding,
  nextForeign,
  normalizeEncoding,
  wholeUpTo,
} from "../files/encoding.ts";
import { baseName, isClean, tidyText } from "../files/text.ts";
import type { Source } from "./format.ts";
import type { ReadJob } from "./scanner.ts";

export interface OpenSource extends Source {
  input: Input;
  /** Whether a format has looked at the other inputs to read this one. */
  needsSiblings?: boolean;
  /** Known once the whole has been decoded. */
  encoding(): string | undefined;
  /** Whether it was decoded in a legacy encoding that nobody stated. */
  isGuessed(): boolean;
  others(): OpenSource[];
  /** text() as UTF-8, but with any line ends. For most files these are the bytes as given. */
  utf8(): Uint8Array;
}

const HEAD_BYTES = 65_536;
const CONTROL_Z = 26;
const DECLARATION = /<(?:meta\s[^>]*?charset|\?xml\s[^>]*?encoding)\s*=\s*["']?([\w:.-]+)/i;

function jsonIn({ name, head, text }: Source): unknown {
  const bare = (own: string) =>
    own.replace(/^\s*(\/\/.*\s*)+/, (comments) => comments.replace(/./g, ""));
  return /^\s*(\{\s*["}]|\[\s*([[{"\]]|[\d\s,]+\]\s*$))/.test(bare(head()).slice(0, 1000))
    ? parseJson(bare(text()), name)
    : undefined;
}

/** An encoding that a page or an XML file declares. One that was copied since has become UTF-8. */
function declaredIn(bytes: Uint8Array): string | undefined {
  const label = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 8192)))?.[1];
  const encoding = label && normalizeEncoding(label);
  return encoding && !/^(utf-|replacement)/.test(encoding) ? encoding : undefined;
}

function withLines(text: string, edits: Record<string, string>): string {
  const all = text.split("\n");
  for (const [number, line] of Object.entries(edits))
    if (Number(number) <= all.length)
      all[Number(number) - 1] = tidyText(line).replaceAll("\n", " ");
  return all.join("\n");
}

/** The text of one input. `asked` is the user's encoding, or a project's. */
function textOf(name: string, bytes: Uint8Array, asked?: string, edits?: Record<string, string>) {
  const words = lazy(() => foreignWords(bytes));
  const encoding = lazy(() => {
    const found = asked === undefined ? encodingOf(bytes, words()) : normalizeEncoding(asked);
    if (!found || found === "replacement")
      throw fileError(
        name,
        `there is no encoding ${quote(asked ?? "")}. Give a standard label, such as utf-8, windows-1250 or shift_jis.`,
      );
    return getBOMEncoding(bytes) ?? ((!asked && found !== "utf-8" && declaredIn(bytes)) || found);
  });
  let isRead = false;
  const text = lazy(() => {
    isRead = true;
    const whole = tidyText(decode(bytes, encoding()));
    return edits ? withLines(whole, edits) : whole;
  });
  const start = bytes.subarray(0, wholeUpTo(bytes, HEAD_BYTES));
  // A start in ASCII is the same in any encoding that could be found, so the rest is not looked at.
  const opening = lazy(() =>
    decode(start, !asked && nextForeign(start) === start.length ? "utf-8" : encoding()),
  );
  const utf8 = lazy(() => {
    isRead = true;
    const isPlain = () => words().length === 0 && ![0, CONTROL_Z].includes(bytes[bytes.length - 1]);
    return !edits &&
      encoding() === "utf-8" &&
      isClean(isPlain() ? opening() : decode(bytes, "utf-8"))
      ? bytes.subarray(getBOMEncoding(bytes) ? 3 : 0)
      : new TextEncoder().encode(text());
  });
  return {
    text,
    utf8,
    head: lazy(() => (edits ? text().slice(0, HEAD_BYTES) : tidyText(opening()))),
    encoding: () => (isRead ? encoding() : undefined),
    isEdited: edits !== undefined,
    isGuessed: () => isRead && !asked && !encoding().startsWith("utf-") && !declaredIn(bytes),
  };
}

/** A doubt if a name of it is spelt so in no other file, as when one team has become two. */
export function encodingNote(source: OpenSource): Note[] {
  if (!source.isGuessed()) return [];
  const { name, bytes, encoding } = source;
  const sample = Uint8Array.from(foreignWords(bytes));
  const wordsIn = (label?: string): string[] =>
    decode(sample, label).match(/[^\0-@]*[^\0-\x7f][^\0-@]*/g) ?? [];
  const words = wordsIn(encoding());
  const others = source
    .others()
    .filter(
      (other) =>
        other.encoding() &&
        other.encoding() !== encoding() &&
        nextForeign(other.bytes) < other.bytes.length,
    );
  const odd = words.findIndex(
    (word) => others.length > 0 && !others.some(({ head }) => head().includes(word)),
  );
  const word = words[Math.max(0, odd)] ?? "";
  const fits = (label: string) =>
    others.some(({ head }) =>
      wordsIn(label)
        .slice(0, 8)
        .every((own) => head().includes(own)),
    );
  const labels = ENCODINGS.map(([label]) => label).filter(
    (label) => label !== encoding() && !label.startsWith("utf-"),
  );
  const label = (odd >= 0 && labels.find(fits)) || labels[0];
  return [
    {
      text: `${name} is not UTF-8, and was read as ${encoding()}, which spells ${quote(word)}${odd < 0 ? "" : " as no other file does"}.`,
      doubt: odd >= 0,
      remedies: [
        { label: `Read it as ${label}`, change: { tables: { [name]: { encoding: label } } } },
      ],
    },
  ];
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
  const sources: OpenSource[] = inputs.map((input, index) => {
    const [{ bytes }, name, start] = [input, names[index], before];
    before += bytes.length;
    const { tables = {} } = options;
    const edits = Object.assign(
      {},
      ...["*", baseName(name), name].map((key) => tables[key]?.lines),
    );
    const source: OpenSource = {
      ...textOf(
        name,
        bytes,
        askedFor(name, input),
        Object.keys(edits).length > 0 ? edits : undefined,
      ),
      name,
      bytes,
      input,
      options,
      solver: job.solver,
      others: () => sources.filter((other) => other !== source),
      json: lazy(() => jsonIn(source)),
      siblings() {
        source.needsSiblings = true;
        return source.others();
      },
      report: (done) => report((start + done * bytes.length) / total),
    };
    return source;
  });
  return sources;
}
