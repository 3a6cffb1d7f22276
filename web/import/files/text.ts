// Bytes to text, and text to lines.

/** A label that TextDecoder knows. */
type Encoding = string;

const SAMPLE = 65536;

/** Windows-1252's 0x80 to 0x9F, which Node 20 decodes as control characters. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** What copying leaves in a text: invisible marks, a terminal's colours, a chat's code fences. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const DEBRIS = /[\ufeff\u200b]|\x1b\[[\d;]*m|^```\w* *$/gm;

// biome-ignore lint/suspicious/noControlCharactersInRegex: it is there to find them
export const CONTROL = /[\0-\x08\x0e-\x19\x1c-\x1f]/;

/** UTF-16 by its byte order mark, or by the NUL bytes that its digits and line ends have. */
export function utf16Of(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const nuls = [0, 0];
  const length = Math.min(bytes.length, 4096);
  for (let at = 0; at < length; at++) if (bytes[at] === 0) nuls[at % 2]++;
  const [even, odd] = nuls;
  if (Math.max(even, odd) < Math.max(1, length / 64)) return undefined;
  return odd > 3 * even ? "utf-16le" : even > 3 * odd ? "utf-16be" : undefined;
}

/** Cyrillic words are runs of high bytes. An accented letter stands among plain ones. */
function likelierLegacy(bytes: Uint8Array): Encoding {
  const isHigh = (byte: number) => byte >= 0xc0 || byte === 0xa8 || byte === 0xb8;
  const isPlain = (byte: number) => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
  let [cyrillic, latin] = [0, 0];
  for (let at = 1; at < bytes.length && cyrillic + latin < SAMPLE; at++) {
    const [a, b] = [bytes[at - 1], bytes[at]];
    if (isHigh(a) && isHigh(b)) cyrillic++;
    else if ((isHigh(a) && isPlain(b)) || (isPlain(a) && isHigh(b))) latin++;
  }
  return cyrillic > latin ? "windows-1251" : "windows-1252";
}

function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding !== "windows-1252") return text;
  return text.replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252[char.charCodeAt(0) - 0x80]);
}

function guess(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const known = marked ? "utf-8" : utf16Of(bytes);
  if (known) return { text: decodeAs(bytes, known), encoding: known };
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), encoding: "utf-8" };
  } catch {
    const encoding = likelierLegacy(bytes);
    return { text: decodeAs(bytes, encoding), encoding };
  }
}

export function decode(bytes: Uint8Array, asked?: Encoding): { text: string; encoding: Encoding } {
  if (!asked) return guess(bytes);
  const { encoding } = new TextDecoder(asked);
  return { text: decodeAs(bytes, encoding), encoding };
}

/** Whether tidyText would change nothing but line ends. */
export function isClean(text: string): boolean {
  const debris = ["\ufeff", "\u200b", "\u2028", "\u2029", "\x1b", "\x1a", "\0", "```"];
  return !debris.some((each) => text.includes(each));
}

export function tidyText(text: string): string {
  // Old tools end a file with Ctrl-Z or NULs.
  let end = text.length;
  while (end > 0 && (text[end - 1] === "\x1a" || text[end - 1] === "\0")) end--;
  return text
    .slice(0, end)
    .replace(/\r\r?\n|[\r\u2028\u2029]/g, "\n")
    .replace(DEBRIS, "");
}

/** Each line with its number from 1 and its offset, without an array of them all. */
export function* lines(text: string): Generator<[line: string, number: number, offset: number]> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    yield [text.slice(start, end), number, start];
    start = end + 1;
  }
}

/** The first lines that are not blank. */
export function firstLines(text: string, most: number): string[] {
  const found: string[] = [];
  for (const [line] of lines(text)) {
    if (line.trim() !== "" && found.push(line) === most) break;
  }
  return found;
}

export function countFilledLines(text: string): number {
  const filled = /[^\s,;].*/g;
  let count = 0;
  while (filled.test(text)) count++;
  return count;
}

/** A name as it is shown and compared: normalised, trimmed, and with single spaces. */
export function cleanName(name: string): string {
  if (/^[!-~]+( [!-~]+){0,8}$/.test(name)) return name;
  return name
    .normalize("NFKC")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** A clean name with its case ignored. Upper case first, so that ß meets SS. */
export function foldCase(name: string): string {
  return name.toUpperCase().toLowerCase();
}

/** What two spellings of one name share. */
export const nameKey = (name: string) => foldCase(cleanName(name));

export const sameName = (a: string, b: string) => nameKey(a) === nameKey(b);

export const baseName = (path: string) => path.slice(path.search(/[^/\\]*$/));
export const withoutExtension = (path: string) =>
  path.replace(/(?<=[^/\\])\.[a-z][a-z0-9]{0,7}$/i, "");
