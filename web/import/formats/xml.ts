// XML as a stream of events, for workbooks and for judges' logs. No DTD is read, so no entity is
// expanded but the predefined and the numeric ones.
/// <reference path="./saxen.d.ts" />

import { decodeXML } from "entities/decode";
import { Parser } from "saxen";
import { sumOf } from "../../base/arrays.ts";
import { checkLimit, MAX_DEPTH } from "../../base/limits.ts";
import { getBOMEncoding } from "../files/encoding.ts";
import type { Source } from "./format.ts";

/** As written: text needs `decodeXml`. */
export type Attributes = Partial<Record<string, string>>;

/** Tags come without their namespace prefix. */
export interface XmlHandlers {
  open(tag: string, attributes: () => Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

class XmlError extends Error {
  line?: number;
}

/** The parser goes over an unfinished comment or text again with each piece. */
const MAX_BETWEEN_TAGS = 2 ** 24;

/** saxen's own decoder cuts characters past U+FFFF short. */
export const decodeXml = (text = "") => decodeXML(text);

const localName = (tag: string) => (tag.length > 2 ? tag.slice(tag.indexOf(":") + 1) : tag);

/** Throws a plain Error if the XML is not well formed. */
export function streamXml(pieces: Iterable<string>, file: string, handlers: XmlHandlers): void {
  const { open, close, text } = handlers;
  const parser = new Parser();
  let [depth, sinceTag] = [0, 0];
  parser.on("openTag", (tag, attributes) => {
    if (++depth > MAX_DEPTH) checkLimit(depth, MAX_DEPTH, "levels of nesting", file);
    sinceTag = 0;
    open(localName(tag), attributes);
  });
  parser.on("closeTag", (tag) => {
    depth--;
    close?.(localName(tag));
  });
  if (text) {
    parser.on("text", (written) => text(decodeXml(written)));
    parser.on("cdata", text);
  }
  const fail = ({ message }: Error, at: () => { line: number }) => {
    throw Object.assign(new XmlError(message), { line: at().line + 1 });
  };
  parser.on("error", fail);
  // A broken attribute would be dropped, and with it a cell's type or a run's verdict.
  parser.on("warn", (error, at) => depth > 0 && fail(error, at));

  for (const piece of pieces) {
    checkLimit(sinceTag, MAX_BETWEEN_TAGS, "characters between two tags", file, "at least");
    sinceTag += piece.length;
    parser.write(piece);
  }
  parser.end();
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumOf(pieces, ({ length }) => length));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

/**
 * Bytes as text for `streamXml`, cut before tags: the parser would end half a tag at a ">" within
 * quotes, and a decoder is much faster if it need not keep half a character.
 */
export function* decodePieces(pieces: Iterable<Uint8Array>): Generator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array[] = [];
  for (const piece of pieces) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
    const cut = decoder.encoding === "utf-8" ? piece.lastIndexOf(0x3c) : -1;
    if (cut >= 0) {
      yield decoder.decode(joined([...held, piece.subarray(0, cut)]));
      held = [];
    }
    held.push(piece.subarray(Math.max(0, cut)));
    // UTF-16 is never cut at a tag, and a text without end must reach the limit.
    if (held.length > 64 || piece.length * held.length > MAX_BETWEEN_TAGS)
      yield decoder.decode(joined(held.splice(0)), { stream: true });
  }
  if (decoder) yield decoder.decode(joined(held));
}

/** XML allows blanks around an attribute's "=", and saxen does not. */
function withTightAttributes(xml: string): string {
  if (!/\s=|=\s/.test(xml)) return xml;
  return xml.replace(/<[\w:.-]+(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*')){1,200}/g, (tag) =>
    tag.replace(/(?<!\s)\s*=\s*("[^"]*"|'[^']*')/g, "=$1"),
  );
}

/** A whole XML file. */
export function readXml(source: Source, handlers: XmlHandlers): void {
  try {
    streamXml([withTightAttributes(source.text())], source.name, handlers);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const line = /end of file|unclosed/.test(error.message) ? undefined : error.line;
    throw source.fault(`the XML is damaged or cut short (${error.message}).`, line);
  }
}
