// JSON lines: a record on each.
import { parseJson } from "../../base/json.ts";
import { lines } from "../files/text.ts";
import type { Part, Source } from "./format.ts";
import { tableOf } from "./json-records.ts";

export function* jsonLines({ name, text, report }: Source): Generator<[unknown, line: number]> {
  for (const [line, number, offset] of lines(text())) {
    if (number % 1024 === 0) report(offset / text().length);
    if (line.trim() !== "") yield [parseJson(line, name, number), number];
  }
}

export const read = (source: Source): Part[] => [tableOf(source, "line", () => jsonLines(source))];
