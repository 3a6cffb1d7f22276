// All scores as CSV or JSON, in pieces, since millions of rows are too long for one string.
import { range } from "../base/arrays.ts";
import type { Cup } from "../solve/cups.ts";
import type { Analysis } from "./analysis.ts";
import { textField } from "./csv.ts";
import { listedCups, summarise } from "./result.ts";

const VALUES_AT_ONCE = 30_000;

function* batches(analysis: Analysis): Generator<{ first: number; cups: Cup[] }> {
  const count = listedCups(analysis);
  const atOnce = Math.ceil(VALUES_AT_ONCE / analysis.offer.size);
  for (let first = 0; first < count; first += atOnce) {
    const rows = range(Math.min(atOnce, count - first));
    yield { first, cups: rows.map((row) => analysis.table.cup(first + row)) };
  }
}

/** Joined, these are JSON.stringify of the library's result, with `more` as its last fields. */
export function* jsonPieces(analysis: Analysis, more = {}): Generator<string> {
  yield `${JSON.stringify(summarise(analysis)).slice(0, -1)},"cups":[`;
  for (const { first, cups } of batches(analysis)) {
    yield (first > 0 ? "," : "") + JSON.stringify(cups).slice(1, -1);
  }
  const fields = JSON.stringify(more).slice(1, -1);
  yield `]${fields && `,${fields}`}}\n`;
}

/** With a byte order mark and CRLF, by which Excel knows UTF-8. */
export function* csvPieces(analysis: Analysis): Generator<string> {
  const names = analysis.contests.map(textField);
  const slots = range(analysis.offer.size).map((slot) => `contest ${slot + 1}`);
  const rated = analysis.rankBy === "fidelity";
  const [note, caveat] = analysis.proved ? ["", ""] : [",note", ',"best found, not proved"'];
  yield `\ufeffrank,${slots},boredom,pairs,share,thin${rated ? ",fidelity" : ""}${note}\r\n`;
  for (const { first, cups } of batches(analysis)) {
    const rows = cups.map(({ contests, boredom, pairs, thin, fidelity }, row) => {
      const share = pairs > 0 ? (boredom / pairs).toFixed(9) : "";
      const last = rated ? `,${fidelity?.toFixed(9) ?? ""}${caveat}` : caveat;
      const cup = contests.map((number) => names[number - 1]);
      return `${[first + row + 1, ...cup, boredom, pairs, share, thin ? "yes" : "no"].join()}${last}\r\n`;
    });
    yield rows.join("");
  }
}
