// Finds a link's fragment again after mail and chat programs have had their way with it.

/** Undoes percent-encoding, however often it was applied. A link holds nothing but ASCII. */
function unescaped(text: string): string {
  const once = text.replace(/%([0-7][\da-f])/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return once === text ? text : unescaped(once);
}

/** More than any link, even with every character escaped. */
const LONGEST = 200_000;

/**
 * The fragment, if the text is one address that holds a project. It may be wrapped over lines that
 * are quoted with ">" or end in "=", be percent-encoded, or stand in brackets or before a full stop.
 */
export function fragmentIn(text: string): string | undefined {
  if (text.length > LONGEST || !/^[\s<(["'>]*[a-z]+(:|%3A)/i.test(text)) return undefined;
  const [paragraph] = text.trim().split(/\n[\s>]*\n/);
  const joined = unescaped(paragraph.replace(/=\r?\n(?![\s>]*H4s)/g, "")).replace(
    /[\s>\u200b\xad]/g,
    "",
  );
  const [, packed] = /^[^#]*#project=(?:3D)?([\w-]*)/.exec(joined) ?? [];
  return packed === undefined ? undefined : `project=${packed}`;
}
