// Inputs as the formats see them. Nothing is decoded until a format asks for it.

import { lazy, sumOf } from "../../base/arrays.ts";
import type { Input } from "../../base/input.ts";
import { parseJson } from "../../base/json.ts";
import type { Options } from "../../base/options.ts";
import { meter } from "../../base/progress.ts";
import { distinctNames } from "../../base/words.ts";
import { decode, isClean, tidyText, utf16Of } from "../files/text.ts";
import { viewOf } from "../grid/four-bytes.ts";
import type { Source } from "./format.ts";
import type { ReadJob } from "./scanner.ts";

export interface OpenSource extends Source {
  input: Input;
  /** Whether a format has looked at the other inputs to read this one. */
  needsSiblings?: boolean;
  /** Known once the whole has been decoded. */
  encoding(): string | undefined;
  /** text() as UTF-8, but with any line ends. For most files these are the bytes as given. */
  utf8(): Uint8Array;
}

const HEAD_BYTES = 65_536;
const CONTROL_Z = 26;

/** By words, which is several times as fast as decoding them. */
function isAscii(bytes: Uint8Array): boolean {
  const words = viewOf(bytes);
  let bits = 0;
  let at = 0;
  for (const last = bytes.length - 16; at <= last; at = (at + 16) | 0)
    bits |=
      words.getInt32(at, true) |
      words.getInt32(at + 4, true) |
      words.getInt32(at + 8, true) |
      words.getInt32(at + 12, true);
  for (; at < bytes.length; at++) bits |= bytes[at];
  return (bits & 0x80808080) === 0;
}

function jsonIn({ name, head, text }: Source): unknown {
  const bare = (own: string) =>
    own.replace(/^\s*(\/\/.*\s*)+/, (comments) => comments.replace(/./g, ""));
  return /^\s*(\{\s*["}]|\[\s*([[{"\]]|[\d\s,]+\]\s*$))/.test(bare(head()).slice(0, 1000))
    ? parseJson(bare(text()), name)
    : undefined;
}

/** The first bytes, without a character cut in two. */
function headOf(bytes: Uint8Array): Uint8Array {
  let end = HEAD_BYTES;
  while (!utf16Of(bytes) && end > HEAD_BYTES - 3 && (bytes[end] & 0xc0) === 0x80) end--;
  return bytes.subarray(0, end);
}

export function openSources(
  job: ReadJob,
  inputs: readonly Input[],
  options: Options,
  encodingOf: (name: string, input: Input) => string | undefined,
): OpenSource[] {
  const total = sumOf(inputs, ({ bytes }) => bytes.length);
  const report = meter(job, "Reading");
  const names = distinctNames(inputs.map(({ name }) => name));
  let before = 0;
  const sources = inputs.map((input, index) => {
    const [{ bytes }, name, start] = [input, names[index], before];
    before += bytes.length;
    const asked = encodingOf(name, input);
    let [stated, used]: (string | undefined)[] = [asked];
    let text: string | undefined;
    const decoded = () => {
      const whole = decode(bytes, stated);
      used = whole.encoding;
      return whole.text;
    };
    const source: OpenSource = {
      name,
      bytes,
      input,
      options,
      solver: job.solver,
      encoding: () => used,
      head: lazy(() => tidyText(decode(headOf(bytes), asked).text)),
      text() {
        text ??= tidyText(decoded());
        return text;
      },
      utf8: lazy(() => {
        const isPlain =
          (stated ?? "utf-8") === "utf-8" &&
          isAscii(bytes) &&
          !utf16Of(bytes) &&
          ![0, CONTROL_Z].includes(bytes[bytes.length - 1]);
        if (isPlain) used = "utf-8";
        return isClean(isPlain ? decode(headOf(bytes)).text : decoded()) && used === "utf-8"
          ? bytes.subarray(bytes[0] === 0xef && bytes[1] === 0xbb ? 3 : 0)
          : new TextEncoder().encode(source.text());
      }),
      declare(label) {
        if (!asked && bytes[0] !== 0xef && !utf16Of(bytes)) [stated, text] = [label, undefined];
      },
      json: lazy(() => jsonIn(source)),
      siblings() {
        source.needsSiblings = true;
        return sources.filter((other) => other !== source);
      },
      report: (done) => report((start + done * bytes.length) / total),
    };
    return source;
  });
  return sources;
}
