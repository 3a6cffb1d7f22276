// The first rows of a table as they were read, with a faulty cell marked.
import { plural } from "../base/words.ts";
import type { Preview } from "../import/reading.ts";
import { Scroller } from "./controls.tsx";

export function PreviewTable({
  label,
  preview: { headings, rows, size },
}: {
  label: string;
  preview: Preview;
}) {
  const labelled = rows.some((row) => row.label);
  return (
    <Scroller label={label}>
      <table class="preview">
        <caption>
          {plural(size[0], "row")} × {plural(size[1], "column")} in all
        </caption>
        <thead>
          <tr>
            {labelled && <td />}
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label: line, cells, marked }, row) => (
            <tr key={row}>
              {labelled && <th scope="row">{line}</th>}
              {cells.map((cell, column) => (
                <td key={column}>
                  {marked === column || marked === -1 ? <mark>{cell || "(empty)"}</mark> : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
