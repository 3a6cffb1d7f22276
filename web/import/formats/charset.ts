// The encoding that a page or an XML file declares.
import type { Source } from "./format.ts";

const DECLARATION = /<(?:meta\s[^>]*?charset|\?xml\s[^>]*?encoding)\s*=\s*["']?([\w:.-]+)/i;

/** The label's standard name, if the bytes are valid in that encoding. */
function validAs(label: string, bytes?: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    decoder.decode(bytes);
    return decoder.encoding;
  } catch {
    return undefined;
  }
}

/** Valid UTF-8 is taken as such whatever it declares: copying or saving a page re-encodes it. */
export function honourCharset({ bytes, declare }: Source): void {
  const label = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 8192)))?.[1];
  const encoding = label && validAs(label);
  if (encoding && !encoding.startsWith("utf-") && !validAs("utf-8", bytes)) declare(encoding);
}
