// A line per contest, after its name: "Final: Otters, Ravens, Moles".
import Papa from "papaparse";
import { tally } from "../../base/arrays.ts";
import { fileError } from "../../base/errors.ts";
import { checkLimit, MAX_CONTESTS } from "../../base/limits.ts";
import { countIn } from "../../base/words.ts";
import type { Format } from "../format.ts";
import { readLists } from "../table/lists.ts";
import { checkLineWidths } from "./oversize.ts";
import { gridOfLines, sampleLines } from "./text-grid.ts";

const LABELLED = /^([^:\t]{1,100}):(?!\d\d(?:[.:,]|$))\s*(\S.*)/;
const SEPARATORS = ["\t", ";", ">", ",", " "];

function split(names: string, delimiter: string): string[] {
  if (!names.includes('"')) return names.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(
    names.replaceAll(`${delimiter} "`, `${delimiter}"`),
    { delimiter },
  );
  return errors.length > 0 ? names.split(delimiter) : data[0];
}

/** A spreadsheet puts the label and the first name in one pair of quotes. */
const labelled = (line: string) =>
  line.startsWith("#") ? null : LABELLED.exec(line.replace(/^"([^":]*): */, '$1: "'));

export const nameLines: Format = {
  id: "name-lines",
  name: "Name lists",
  read(source) {
    const sample = sampleLines(source.text()).filter((line) => !/^#|^[\s,;]*$/.test(line));
    const lists = sample.flatMap((line) => labelled(line)?.[2] ?? []);
    const separator = SEPARATORS.find(
      (each) => 2 * tally(lists, (names) => names.trim().includes(each)) > lists.length,
    );
    if (!separator || lists.length < sample.length - 2 || 2 * lists.length <= sample.length)
      return undefined;
    // "MIT: Beavers, 3, 1" is a row of a table. In lists, the names recur and none repeats in a line.
    const rows = lists.map((names) =>
      split(names, separator)
        .flatMap((tied) => tied.split(" = "))
        .map((name) => name.trim())
        .filter(Boolean),
    );
    const earlier = (at: number) => new Set(rows.slice(0, at).flat());
    const recurring = tally(rows.keys(), (at) => earlier(at).has(rows[at][0]));
    const unrepeated = tally(rows, (names) => new Set(names).size === names.length);
    if (
      (rows.length > 1 ? 2 * recurring < rows.length - 1 : separator === " ") ||
      2 * unrepeated < rows.length
    )
      return undefined;

    checkLineWidths(source, separator);
    let count = 0;
    const grid = gridOfLines(source, (line, number) => {
      const [, label, names] = labelled(line) ?? [];
      if (label) {
        if (++count > MAX_CONTESTS)
          checkLimit(
            countIn(source.text().trim(), "\n") + 1,
            MAX_CONTESTS,
            "contests",
            source.name,
          );
        return [label, ...split(names, separator)];
      }
      if (
        count === 0 ||
        /^#|^[\s,;]*$/.test(line) ||
        !line.trim().includes(separator === " " ? "," : separator)
      )
        return [];
      throw fileError(
        source.name,
        "this line does not start with a contest's name and a colon, as the others do.",
        number,
      );
    });
    const { contests, notes } = readLists(grid, "name-rows", { header: "yes" });
    return [
      {
        notes,
        contests: contests.map(({ name, roster, results }) => ({
          name,
          roster,
          places: () => results().values,
        })),
      },
    ];
  },
};
