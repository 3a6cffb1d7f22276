// CSV and its kin, with commas, semicolons, tabs or bars; and text with nothing between cells.
import Papa from "papaparse";
import { bestBy, commonest, tally } from "../../base/arrays.ts";
import { fileError } from "../../base/errors.ts";
import { isResult } from "../cells.ts";
import type { Format, Source } from "../format.ts";
import type { Grid } from "../grid.ts";
import { resultsWhenSpaced } from "./aligned.ts";
import { checkLineWidths } from "./oversize.ts";
import { gridOfLines, sampleLines, textGrid } from "./text-grid.ts";

const SEPARATORS = ["\t", ";", "|", ","];
const NO_QUOTES = "\0";

/** Papa Parse takes a quote after a space for part of the text. */
function tightenQuotes(text: string, separator: string): string {
  if (!text.includes(' "')) return text;
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(
    new RegExp(`(?<=^|${mark}) *("(?:[^"\\n]|""){0,2000}") *(?=${mark}|$)`, "gm"),
    "$1",
  );
}

/** A line at a time, so that one stray quote cannot spoil the whole sample. */
function splitSample(sample: string[], delimiter: string): string[][] {
  return sample.map((line) => {
    const { data, errors } = Papa.parse<string[]>(tightenQuotes(line, delimiter), {
      delimiter,
      newline: "\n",
    });
    return (errors.length > 0 ? line.split(delimiter) : data[0]).map((cell) => cell.trim());
  });
}

/** The separator that yields most results or, in a table of names, the first that most lines have. */
function chooseSeparator(sample: string[]): string | undefined {
  const tried = SEPARATORS.flatMap((separator) => {
    const rows = splitSample(sample, separator);
    const split = rows.filter((cells) => cells.length > 1);
    const results = split.reduce((sum, cells) => sum + tally(cells, isResult), 0);
    return 2 * split.length > rows.length || split.length > 2
      ? [{ separator, results, share: split.length / rows.length }]
      : [];
  });
  // A cut at each decimal comma also yields numbers, so a comma has to win clearly.
  const best = bestBy(
    tried,
    ({ separator, results, share }) =>
      results * (separator === "," ? 0.8 : 1) + (share > 0.6 ? 1 : 0),
  );
  if (!best || (best.share <= 0.5 && best.results === 0)) return undefined;
  const spaced = best.separator === "\t" ? 0 : resultsWhenSpaced(sample);
  return spaced > 1.5 * best.results + sample.length / 2 ? undefined : best.separator;
}

/** Where rows differ in length by tabs but agree by runs of them, the tabs are alignment. */
function alignmentOf(sample: string[]): RegExp | undefined {
  const body = sample.filter(
    (line) => line.trim().includes("\t") && line.split(/\s/).some(isResult),
  );
  const agree = (split: (line: string) => string[]) => {
    const lengths = body.map((line) => split(line).length);
    const usual = commonest(lengths);
    return (
      tally(lengths.slice(1), (length) => length !== usual) === 0 &&
      lengths[0] >= usual - 1 &&
      lengths[0] <= usual
    );
  };
  if (body.length < 2 || agree((line) => line.split("\t"))) return undefined;
  return [/\t\s*/, /\s+/].find((gap) => agree((line) => line.trim().split(gap)));
}

function parse(source: Source, text: string, delimiter: string, quoteChar: string): Grid {
  const { grid, add } = textGrid(source, () => ({
    text,
    split: (line) => splitSample([line], delimiter)[0],
  }));
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: "\n",
    fastMode: false,
    step({ data: cells, errors, meta }) {
      const first = line;
      for (
        let at = text.indexOf("\n", start);
        at >= 0 && at < meta.cursor;
        at = text.indexOf("\n", at + 1)
      )
        line++;
      start = meta.cursor;
      // Two stray quotes make one cell of the rows between them.
      const swallowed =
        line > first + 1 &&
        cells.some(
          (cell) =>
            cell.includes("\n") &&
            cell.split(delimiter).filter((part) => isResult(part.trim())).length > 1,
        );
      if (errors.length > 0 || swallowed) {
        const cause =
          errors[0]?.code === "InvalidQuotes"
            ? "a quoted cell has text after its closing quote"
            : "a quote opens here and is not closed";
        throw fileError(
          source.name,
          `${cause}. Remove the quote, or put the whole cell in quotes and double those inside it.`,
          first,
        );
      }
      add(cells, first, start);
    },
  });
  if (delimiter === ";") grid.decimal = "comma";
  return grid;
}

export const delimited: Format = {
  id: "csv",
  name: "CSV",
  read(source) {
    const declared = /^"?sep=(.)"?[,;\t ]*(?=\n)/i.exec(source.text().slice(0, 100));
    const text = source.text().slice(declared?.[0].length);
    const sample = sampleLines(text);
    const separator =
      declared && !Papa.BAD_DELIMITERS.includes(declared[1])
        ? declared[1]
        : chooseSeparator(sample);
    if (!separator) return undefined;
    checkLineWidths(source, separator);

    const gap = separator === "\t" ? alignmentOf(sample) : undefined;
    if (gap)
      return [
        { grid: gridOfLines(source, (line) => line.trim().split(gap)), format: "Aligned text" },
      ];
    // Between tabs, quotes are often just part of a name.
    const literal =
      separator === "\t" && sample.some((line) => /(^|\t)"[^"\t]*("[^"\t]|\t[^"]*$)/.test(line));
    return [
      {
        grid: parse(source, tightenQuotes(text, separator), separator, literal ? NO_QUOTES : '"'),
        format: separator === "\t" ? "TSV" : undefined,
      },
    ];
  },
};

export const plainLines: Format = {
  id: "lines",
  name: "Text",
  read(source) {
    const unquote = (line: string) =>
      line.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'));
    return [{ grid: gridOfLines(source, (line) => [unquote(line)]) }];
  },
};
