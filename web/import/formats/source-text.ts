// An input's text, decoded when a format first asks for it, and the note on a guessed encoding.
import { lazy } from "../../base/arrays.ts";
import { ENCODINGS } from "../../base/encodings.ts";
import { fileError, type Note } from "../../base/errors.ts";
import { quote } from "../../base/words.ts";
import {
  decode,
  encodingOf,
  foreignWords,
  getBOMEncoding,
  nextForeign,
  normalizeEncoding,
  wholeUpTo,
} from "../files/encoding.ts";
import { isClean, tidyText } from "../files/text.ts";

const HEAD_BYTES = 65_536;
const CONTROL_Z = 26;
const DECLARATION = /<(?:meta\s[^>]*?charset|\?xml\s[^>]*?encoding)\s*=\s*["']?([\w:.-]+)/i;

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

/** Of a page whose results are preformatted text, that text on its own lines. A judge's sample has no names. */
function preformatted(page: string): string {
  const blocks = page.split(/<\/?pre\b[^<>]*>/i);
  const text = blocks
    .map((block, at) => (at % 2 ? block.replace(/<[^<>\n]*>/g, "") : block.replace(/.+/g, "")))
    .join("");
  if (/<t[dh][\s>]/i.test(page) || !/\p{L}/u.test(text)) return page;
  return text.replace(
    /&(nbsp|lt|gt|quot|amp);/g,
    (_, name) => ` <>"&`[["nbsp", "lt", "gt", "quot", "amp"].indexOf(name)],
  );
}

export type SourceText = ReturnType<typeof textOf>;

/** `asked` is the user's encoding, or a project's. `edits` is the option `lines`. */
export function textOf(
  name: string,
  bytes: Uint8Array,
  asked: string | undefined,
  edits: Record<string, string>,
) {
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
  const isEdited = Object.keys(edits).length > 0;
  let isRead = false;
  const text = lazy(() => {
    isRead = true;
    const whole = (isPreformatted() ? preformatted : String)(tidyText(decode(bytes, encoding())));
    return isEdited ? withLines(whole, edits) : whole;
  });
  const start = bytes.subarray(0, wholeUpTo(bytes, HEAD_BYTES));
  // A start in ASCII is the same in any encoding that could be found, so the rest is not looked at.
  const opening = lazy(() =>
    decode(start, !asked && nextForeign(start) === start.length ? "utf-8" : encoding()),
  );
  const isPreformatted = () => /^\s*<[!h]/i.test(opening()) && /<pre\b/i.test(opening());
  const utf8 = lazy(() => {
    isRead = true;
    const isPlain = () => words().length === 0 && ![0, CONTROL_Z].includes(bytes[bytes.length - 1]);
    const isAsGiven =
      !isEdited &&
      !isPreformatted() &&
      encoding() === "utf-8" &&
      isClean(isPlain() ? opening() : decode(bytes, "utf-8"));
    return isAsGiven
      ? bytes.subarray(getBOMEncoding(bytes) ? 3 : 0)
      : new TextEncoder().encode(text());
  });
  return {
    text,
    head: lazy(() =>
      isEdited || isPreformatted() ? text().slice(0, HEAD_BYTES) : tidyText(opening()),
    ),
    isEdited,
    /** text() as UTF-8, but with any line ends. For most files these are the bytes as given. */
    utf8,
    /** Known once the whole has been decoded. */
    encoding: () => (isRead ? encoding() : undefined),
    foreign: words,
    isGuessed: () => isRead && !asked && !encoding().startsWith("utf-") && !declaredIn(bytes),
  };
}

/** A doubt if a word of it is spelt so in no other file, as when one team has become two. */
export function noteOnEncoding(name: string, own: SourceText, all: SourceText[]): Note[] {
  if (!own.isGuessed()) return [];
  const wordsIn = (label?: string): string[] =>
    decode(Uint8Array.from(own.foreign()), label).match(/[^\0-@]*[^\0-\x7f][^\0-@]*/g) ?? [];
  const others = all.filter(
    ({ encoding, foreign }) => encoding() && encoding() !== own.encoding() && foreign().length > 0,
  );
  const isElsewhere = (word: string) => others.some(({ head }) => head().includes(word));
  const words = wordsIn(own.encoding());
  const odd = others.length > 0 ? words.find((word) => !isElsewhere(word)) : undefined;
  const labels = ENCODINGS.map(([label]) => label).filter(
    (label) => label !== own.encoding() && !label.startsWith("utf-"),
  );
  const fitting = odd && labels.find((label) => wordsIn(label).slice(0, 8).every(isElsewhere));
  const remedies = (fitting ? [fitting] : labels.slice(0, 2)).map((encoding) => ({
    label: `Read it as ${encoding}`,
    change: { tables: { [name]: { encoding } } },
  }));
  const spelling = odd ? `${quote(odd)} as no other file does` : quote(words[0] ?? "");
  const text = `${name} is not UTF-8, and was read as ${own.encoding()}, which spells ${spelling}.`;
  return [{ text, doubt: odd !== undefined, remedies }];
}
