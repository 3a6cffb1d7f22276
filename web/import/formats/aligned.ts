// Tables set out with spaces. Names may hold spaces too, and an empty cell is only a wider gap,
// so there are three ways to cut a line, tried from the surest down.
import { commonest, range, tally } from "../../base/arrays.ts";
import { fileError } from "../../base/errors.ts";
import { plural } from "../../base/words.ts";
import { isNumeric, isResult, isText } from "../cells.ts";
import type { Format, Source } from "../format.ts";
import { firstLines } from "../text.ts";
import { gridOfLines, sampleLines } from "./text-grid.ts";

type Split = (line: string, number: number) => string[];

const SURVEYED_LINES = 5000;
/** A ruled line, or what R and pandas print around a table: its types and its size. */
const isRule = (line: string) =>
  /^[\s\-=_+|─═]{4,}$|^(\s*<\w+>)+\s*$|^\[\d+ rows x|^# A tibble/.test(line);
const wordsOf = (line: string) =>
  (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, "$1"));
const byWideGaps = (line: string) => line.trim().split(/\s{2,}|\t/);
const holdsSeveral = (cell: string) =>
  cell.includes(" ") && !isResult(cell) && wordsOf(cell).every(isResult);

function trailingResults(words: string[]): number {
  return words.length - 1 - words.findLastIndex((word) => !isResult(word));
}

function longestRunOfResults(words: string[]): number {
  let [run, longest] = [0, 0];
  for (const word of words) {
    run = isResult(word) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

export function resultsWhenSpaced(sample: string[]): number {
  return sample.reduce((sum, line) => sum + tally(wordsOf(line), isResult), 0);
}

/** Cuts where every line has a space. The only way that knows which cell is the empty one. */
function byPosition(header: string | undefined, body: string[]): Split | undefined {
  const width = body.reduce((most, line) => Math.max(most, line.length), header?.length ?? 0);
  const inked = (lines: string[]) =>
    range(width).map((at) => lines.some((line) => /\S/.test(line[at] ?? "")));
  const [inBody, inHeader] = [inked(body), inked(header ? [header] : [])];
  const spans: { start: number; end: number }[] = [];
  for (let at = 0; at < width; at++) {
    const last = spans.at(-1);
    if (!inBody[at] && !inHeader[at]) continue;
    if (last?.end === at) last.end++;
    else spans.push({ start: at, end: at + 1 });
  }
  // One space apart, two spans are the words of one heading or one name.
  const has = (ink: boolean[], { start, end }: (typeof spans)[number]) =>
    ink.slice(start, end).includes(true);
  const isWords = ({ start, end }: (typeof spans)[number]) =>
    body.some((line) => isText(line.slice(start, end).trim()));
  const starts = spans.filter((span, at) => {
    const before = spans[at - 1];
    if (!before || span.start - before.end > 1) return true;
    const oneName =
      isWords(before) &&
      ((header && !has(inHeader, span)) || (isWords(span) && !has(inHeader, before)));
    return has(inBody, before) && has(inBody, span) && !oneName;
  });
  const split = (line: string) =>
    starts.map(({ start }, at) => line.slice(start, starts[at + 1]?.start).trim());
  const rows = body.map(split);
  const numeric = range(starts.length).filter(
    (column) => 2 * tally(rows, (cells) => isResult(cells[column])) > rows.length,
  );
  const found = rows.reduce((sum, cells) => sum + tally(cells, isResult), 0);
  const sound =
    numeric.length > 0 &&
    !rows.some((cells) => cells.some(holdsSeveral)) &&
    found >= resultsWhenSpaced(body) - 1.5 * body.length;
  return sound ? split : undefined;
}

/** A name of any number of words, with a fixed number of results before and after it. */
function byWords(source: Source, header: string | undefined, body: string[]): Split {
  const rows = body.map(wordsOf);
  const named = rows.filter((words) => words.some(isText));
  const leading =
    named.length > 0 && tally(named, (words) => isNumeric(words[0])) > 0.8 * named.length ? 1 : 0;
  const usual =
    named.length > 0
      ? commonest(named.map(trailingResults))
      : commonest(rows.map((words) => words.length)) - 1;
  // Where every name ends in a number ("Team 7"), what is left of the names does not tell them apart.
  const namesLeft = new Set(
    named.map((words) => words.slice(leading, words.length - usual).join(" ")),
  );
  const trailing =
    named.length > 1 && 2 * namesLeft.size <= named.length && usual > 0 ? usual - 1 : usual;
  const width = leading + 1 + trailing;

  return (line, number) => {
    const words = wordsOf(line);
    if (line === header) {
      const joined = wordsOf(line.replace(/(?<=\p{L}) (?=\d+\b)/gu, "\0")).map((word) =>
        word.replace("\0", " "),
      );
      const fitting = [byWideGaps(line), words, joined].find(
        ({ length }) => length === width || length === width - 1,
      );
      if (fitting) return fitting;
    }
    if (!words.some(isResult) && line !== header) return [line];
    if (words.length < width) {
      if (line === header || !body.includes(line)) return [line];
      throw fileError(
        source.name,
        `${plural(words.length, "word")}, where other lines have at least ${width}. Write a dash for a missing result.`,
        number,
      );
    }
    const end = words.length - trailing;
    return [...words.slice(0, leading), words.slice(leading, end).join(" "), ...words.slice(end)];
  };
}

/** Names alone: in columns with wide gaps, or as single words that recur from line to line. */
function splitNames(sample: string[]): Split | undefined {
  const recur = (split: (line: string) => string[]) => {
    const rows = sample.map(split);
    const names = rows.flat();
    const unrepeated = new Set(names).size;
    return (
      tally(rows, (cells) => cells.length > 2) > 0.75 * rows.length &&
      rows.length > 1 &&
      2 * unrepeated <= names.length + rows[0].length &&
      unrepeated < rows.length + rows[0].length + 1
    );
  };
  const sameWords =
    new Set(sample.map((line) => wordsOf(line).sort().join())).size <= sample.length / 2;
  if (recur(byWideGaps)) return byWideGaps;
  if (sample.every((line) => line.includes(">"))) return (line) => line.split(">");
  return sameWords && recur(wordsOf) ? wordsOf : undefined;
}

function chooseSplit(source: Source): Split | undefined {
  const surveyed = firstLines(source.text(), SURVEYED_LINES).filter((line) => !isRule(line));
  const counts = surveyed.map((line) => {
    const words = wordsOf(line);
    const atAnEnd = isNumeric(words[0]) || trailingResults(words) > 0;
    const run = Math.min(words.length - 1, longestRunOfResults(words));
    return atAnEnd || run > 1 ? run : 0;
  });
  const usual = commonest(counts.slice(Number(counts.length > 2)));
  if (usual === 0) return splitNames(sampleLines(source.text()));

  const isRow = (at: number) => counts[at] > 0 && (usual < 3 || 2 * counts[at] >= usual);
  const first = counts.findIndex((count, at) => isRow(at) && count >= usual - 1 - usual / 4);
  const body = surveyed.filter((_, at) => at >= first && isRow(at));
  // pandas puts the name column's heading on a line of its own.
  const above = surveyed.slice(Math.max(0, first - 2), first);
  const header = above.findLast((line) => wordsOf(line).length >= usual) ?? above.at(-1);
  if (body.every((line) => wordsOf(line).every(isResult))) return wordsOf;
  // "Team 1", "Team 2" and so on, one a line, are names.
  const stems = new Set(body.map((line) => line.replace(/\S+\s*$/, "")));
  if (
    usual === 1 &&
    2 * stems.size <= body.length &&
    !body.every((line) => isNumeric(wordsOf(line)[0]))
  )
    return undefined;

  const gaps = new Set(body.map((line) => byWideGaps(line).length));
  const [columns] = gaps;
  const isTitle = !header || wordsOf(header).length < Math.max(2, columns - 1);
  const headed = isTitle
    ? columns > usual
    : [columns, columns - 1].includes(byWideGaps(header).length);
  if (gaps.size === 1 && columns > 1 && headed && !body.flatMap(byWideGaps).some(holdsSeveral))
    return byWideGaps;
  const narrow = body.every((line) => line.length <= 4000);
  const positions =
    narrow && body.some((line) => /\S {2}/.test(line))
      ? (byPosition(header, body) ?? byPosition(undefined, body))
      : undefined;
  return positions ?? byWords(source, header, body);
}

export const aligned: Format = {
  id: "aligned",
  name: "Aligned text",
  read(source) {
    const split = chooseSplit(source);
    return (
      split && [
        {
          grid: gridOfLines(source, (line, number) =>
            isRule(line) || !line.trim() ? [] : split(line, number),
          ),
        },
      ]
    );
  },
};
