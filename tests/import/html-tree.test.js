// The tree's tables against those of parse5, which follows the HTML standard.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parse } from "parse5";
import { parseHtml } from "../../web/import/formats/html-tree.ts";

const textOf = (node) =>
  typeof node === "string" ? node : (node.value ?? (node.childNodes ?? []).map(textOf).join(""));
const within = (node, tag) =>
  (node.childNodes ?? []).filter(({ tagName = "" }) => tag.test(tagName));

/** Each table as its groups, their rows, and the text of their cells. */
function tablesOf(node) {
  const rowsOf = (group) => within(group, /^tr$/).map((row) => within(row, /^t[dh]$/).map(textOf));
  const own = node.tagName === "table" ? [within(node, /^t(head|body|foot)$/).map(rowsOf)] : [];
  return [...own, ...within(node, /./).flatMap(tablesOf)];
}

const STRUCTURE = [
  "<tr>",
  "</tr>",
  "<TBODY>",
  "</tbody><tbody>",
  "<thead>",
  "<tfoot>",
  "</td>",
  "</th>",
  "<form>",
  "</font>",
  "<!-- <td> -->",
  "<caption>c",
];
const CONTENT = [
  "1",
  "&lt;",
  "&ccaron;",
  "&#x1F426;",
  "&amp b",
  "<b>",
  "</b>",
  "<p>",
  "</div>",
  "<span title='>'>",
  "</span>",
  "<br/>",
  "<a>",
  "<li>",
  "<script>'<td>'</script>",
  "<svg><path/><title/></svg>",
  "<table><td>in</table>",
];
const cell = fc
  .tuple(
    fc.constantFrom("<td>", "<th>", "<td/>"),
    fc.array(fc.constantFrom(...CONTENT), { maxLength: 4 }),
  )
  .map((all) => all.flat().join(""));

test("tables with tags left out, unclosed or astray are built as a browser builds them", () => {
  const pieces = fc.array(fc.oneof(cell, fc.constantFrom(...STRUCTURE)), {
    maxLength: 25,
    size: "max",
  });
  const property = fc.property(fc.array(pieces, { maxLength: 2 }), (tables) => {
    const html = `<!doctype html><div><p>${tables.map((all) => `<table>${all.join("")}</table>`).join("")}`;
    assert.deepEqual(
      tablesOf(parseHtml(html, { name: "page", report() {} })),
      tablesOf(parse(html)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
