import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs, refused } from "../support/analyse.js";
import { finishers, ROUNDS, table, UNEVEN } from "../support/league.js";
import { cellsOf, partsOf } from "../support/source.js";

const tex = String.raw;
const body = (rows) => rows.map((row) => `${row.join(" & ")} \\\\\n`).join("");
const tabular = (rows, columns = "lcccc") =>
  `\\begin{tabular}{${columns}}\n${rows}\\end{tabular}\n`;
const rowsIn = async (file) =>
  cellsOf((await partsOf("latex", { file }))[0]).map((row) => row.join("|"));
const printed = async (cell, preamble = "") =>
  (
    await rowsIn(
      preamble +
        tabular(
          body([
            ["a", "b"],
            ["c", cell],
          ]),
        ),
    )
  )[1].slice(2);

test("a table, in a paper or as bare rows", async () => {
  const [head, ...rest] = table(UNEVEN);
  const rows = `\\toprule\n${body([head])}\\midrule\n${body(rest)}\\bottomrule\n`;
  const off = tabular(
    body([
      ["a", 1],
      ["b", 2],
    ]),
  );
  const paper = tex`\documentclass{article}\begin{document} 5\% \verb|{| \url{a%20b}
    \iffalse ${off} \fi
    \begin{table}[t]\resizebox{\textwidth}{!}{${tabular(rows, "@{}l*{4}{c}@{}")}}\end{table}\end{document}`;
  for (const text of [tabular(rows), tabular(rows).replaceAll("\n", " "), rows, paper])
    assert.deepEqual((await readsAs(text, UNEVEN)).contests, ROUNDS);
});

test("several tables go by their captions", async () => {
  const floats = finishers(UNEVEN).map((rows, at) => {
    const own = tabular(body([["Place", "Team"], ...rows.map((row) => row.slice(0, 2))]));
    const caption = tex`\caption{\textbf{${ROUNDS[at]}.} Best first.}`;
    return tex`\begin{table}${at % 2 ? caption + own : own + caption}\end{table}`;
  });
  assert.deepEqual((await readsAs(floats.join("\n"), UNEVEN)).contests, ROUNDS);
});

test("a cell is what it prints", async () => {
  for (const [cell, wanted] of [
    [tex`\textbf{\underline{85.2}}`, "85.2"],
    [tex`{\fontseries{b}\selectfont 85.2}`, "85.2"],
    [tex`\cellcolor[HTML]{EFEFEF}{\bf 85.2}$^{\dagger}$`, "85.2"],
    [tex`\textcolor{red!50}{$\mathbf{85.2}_{\pm 0.3}$}`, "85.2"],
    [tex`$85.2 \pm 0.3$\,\%`, "85.2 ± 0.3 %"],
    [tex`$1.2\times10^{-3}$`, "1.2e-3"],
    [tex`74.0 {\tiny $\uparrow$1.2}`, "74.0"],
    [tex`\SI{61.3}{\milli\second}`, "61.3 ms"],
    [tex`$10^4$`, "10000"],
    [tex`1{,}234\phantom{0}\tnote{1}`, "1,234"],
    [tex`\multicolumn{1}{c|}{--}`, "–"],
    [tex`M\"uller \& Bj\o rn \v{S}\'{\i}p~\citep[p.~3]{key}`, "Müller & Bjørn Šíp"],
    [tex`\makecell[l]{F$_1$\\all_runs}`, "F1 all_runs"],
    [tex`\begin{tabular}[c]{@{}l@{}}Top\\ 1\end{tabular}`, "Top 1"],
  ])
    assert.equal(await printed(cell), wanted, cell);
});

test("the file's macros are expanded, and others are not guessed at", async () => {
  const preamble = tex`\newcommand{\heat}[2]{\cellcolor{red!#1}#2}\def\ours#1{Net-#1}\newcommand\loop{\loop}`;
  assert.equal(await printed(tex`\heat{40}{85.2}`, preamble), "85.2");
  assert.equal(await printed(tex`\ours{B}\loop`, preamble), "Net-Bloop");
  for (const cell of [
    tex`\best{85.2}`,
    tex`\first 85.2`,
    tex`85.2\up{1.3}`,
    tex`\result{85.2}{0.3}`,
  ])
    assert.equal(await printed(cell), "85.2", cell);
  for (const cell of [tex`\heat{40}{85.2}`, tex`\heat{40}85.2`])
    assert.equal(await printed(cell), cell);
});

test("spans are filled in, and a header's rows are joined", async () => {
  const rows = tex`\multirow{2}{*}{Kind} & & \multicolumn{2}{c}{Hits $\uparrow$} \\ \cmidrule(lr){3-4}
    & Model & 1 & 10 \\[2pt] \midrule
    \multicolumn{4}{l}{Small} \\
    \multirow{2}{*}{A} & x & 1 & 1 \\
    & y & \multicolumn{2}{c}{2} \\ \hline
    & z & 3 & 3 \\
    \multirow{-2}{*}{B} & w & 4 & 4`;
  assert.deepEqual(await rowsIn(tabular(rows)), [
    "Kind|Model|Hits ↑ 1|Hits ↑ 10",
    "Small|||",
    "A|x|1|1",
    "A|y|2|2",
    "B|z|3|3",
    "B|w|4|4",
  ]);
  assert.deepEqual(await rowsIn(tabular(tex`& A & B \\ x & 1 & 2 \\ \hline y & 2 & 1`)), [
    "|A|B",
    "x|1|2",
    "y|2|1",
  ]);
});

test("columns that a sign joins are one", async () => {
  const rows = tex`T & \multicolumn{2}{c}{A} & \multicolumn{2}{c}{B} & \multicolumn{2}{c}{C} \\ x & 1 & 25 & 3 & 0.1 & 4 & 0.2`;
  assert.deepEqual(await rowsIn(tabular(rows, tex`p{2cm}r@{.}l*{2}{r@{$\pm$}l}`)), [
    "T|A|B|C",
    "x|1.25|3±0.1|4±0.2",
  ]);
});

test("a comment is dropped, but not a bare percent sign", async () => {
  const rows =
    "T & A (%) & B \\\\ % was & C \\\\\n% z & 0 & 0 \\\\\nx & 1% & 2% \\\\\ny & 3 % & 9 \\\\\n & 4 \\\\\n";
  assert.deepEqual(await rowsIn(tabular(rows)), ["T|A (%)|B", "x|1%|2%", "y|3|4"]);
});

test("a longtable's later heads and its feet are no rows", async () => {
  const text = tex`\begin{longtable}{lr}\caption{All}\\ T & A \\ \endfirsthead T & A \\ \endhead
    \multicolumn{2}{r}{Continued} \\ \endfoot \endlastfoot x & 1 \\ y & 2 \end{longtable}`;
  assert.deepEqual(await rowsIn(text), ["T|A", "x|1", "y|2"]);
});

test("faults", async () => {
  const text = `\\newcommand{\\x}{\n}\n${tabular(body(table()))}`;
  const line = text.slice(0, text.indexOf("& 7")).split("\n").length;
  await refused(text.replace("& 7", "& seven"), new RegExp(`line ${line},`));
  await refused(text.replace("& 7", "& {7"), /line 3: this tabular has no \\end, or a brace/);
  await refused(
    tex`\documentclass{article}\begin{document}Hello\end{document}`,
    /LaTeX with no table/,
  );
});
