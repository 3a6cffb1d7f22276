// Formats and encodings in the page, whose readers and decoders are not those of Node.
import { readFileSync } from "node:fs";
import { fileWith } from "../support/folder.js";
import { htmlTable } from "../support/generate.js";
import { PLACES, ROUNDS, table } from "../support/league.js";
import { scoreAllCups } from "../support/oracle.js";
import { inBrowsers } from "./browsers.js";

const NAMES = ["Łódź Żubry", "Třebíč", "Plzeň Šípy", "Gdańsk Lwy", "Kraków", "Brno", "Opole"];
const WINDOWS_1250 = {
  Ł: 0xa3,
  ó: 0xf3,
  ź: 0x9f,
  Ż: 0xaf,
  ř: 0xf8,
  í: 0xed,
  č: 0xe8,
  ň: 0xf2,
  Š: 0x8a,
  ń: 0xf1,
};
const rowsOf = (contest) => [
  ["Team", "Place"],
  ...table()
    .slice(1)
    .map((row, team) => [NAMES[team], row[contest + 1]]),
];
const linesOf = (contest, gap, end) =>
  rowsOf(contest)
    .map((row) => row.join(gap) + end)
    .join("");

inBrowsers((it) => {
  it("a round each in LaTeX, XML, HTML and Windows-1250", async (user) => {
    const records = rowsOf(1)
      .slice(1)
      .map(([team, place]) => `<row team="${team}" place="${place}"/>`);
    await user.upload(
      fileWith(
        `${ROUNDS[0]}.tex`,
        `\\begin{tabular}{lr}\n${linesOf(0, " & ", " \\\\\n")}\\end{tabular}`,
      ),
      fileWith(`${ROUNDS[1]}.xml`, `<all>${records.join("")}</all>`),
      fileWith(`${ROUNDS[2]}.html`, htmlTable(rowsOf(2)).replace("č", "&ccaron;")),
      fileWith(
        `${ROUNDS[3]}.csv`,
        Uint8Array.from(
          linesOf(3, ";", "\r\n"),
          (letter) => WINDOWS_1250[letter] ?? letter.charCodeAt(0),
        ),
      ),
    );
    const [{ boredom, pairs }] = scoreAllCups(PLACES);
    await user.sees("#score", new RegExp(`^${boredom} of ${pairs} pair`));
  });

  for (const kind of ["ods", "xls"])
    it(`an .${kind} workbook`, async (user) => {
      const book = readFileSync(
        new URL(`../import/workbooks/libreoffice.${kind}`, import.meta.url),
      );
      await user.upload(fileWith(`book.${kind}`, book));
      await user.sees("body", /Private/);
    });
});
