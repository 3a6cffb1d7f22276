// Brings the settings of an earlier version of the project format to today's meaning.
import type { Input } from "../base/input.ts";
import { type Options, withChange } from "../base/options.ts";

const isHigh = (byte: number) => byte >= 0xc0 || byte === 0xa8 || byte === 0xb8;
const isLetter = (byte: number) => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/** Version 1 saved no encodings. This is the rule that it was read by, for what is not UTF-8. */
function formerEncoding(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, 4096);
  const stated = /^(PK\W\W|\xff\xfe|\xfe\xff|\xef\xbb\xbf)|<(meta[^>]*charset|\?xml[^>]*encoding)/i;
  if (stated.test(String.fromCharCode(...head))) return undefined;
  const [even, odd] = [0, 1].map(
    (side) => head.filter((byte, at) => !byte && at % 2 === side).length,
  );
  if (Math.max(even, odd) >= Math.max(1, head.length / 64, 3 * Math.min(even, odd) + 1))
    return odd > even ? "utf-16le" : "utf-16be";
  if (!new TextDecoder().decode(bytes).includes("\ufffd")) return undefined;
  // Cyrillic words are runs of high bytes. An accented letter stands among plain ones.
  let lead = 0;
  for (let at = 1; at < bytes.length; at++) {
    const [a, b] = [bytes[at - 1], bytes[at]];
    if (isHigh(a) && isHigh(b)) lead++;
    else if ((isHigh(a) && isLetter(b)) || (isLetter(a) && isHigh(b))) lead--;
  }
  return lead > 0 ? "windows-1251" : "windows-1252";
}

/** Versions 1 and 2 skipped absences and barred no contest, and version 1 has no recipe. */
export function migrated(inputs: readonly Input[], options: Options): Options {
  const encodings = inputs.flatMap(({ name, bytes }) => {
    const isOpen = !options.recipe && !options.tables?.["*"]?.encoding;
    const encoding = isOpen && formerEncoding(bytes);
    return encoding ? [[name, { encoding }]] : [];
  });
  const former: Options = { absent: "skip", barTies: false, readAs: options.recipe ? 2 : 1 };
  return withChange({ ...former, tables: Object.fromEntries(encodings) }, options);
}
