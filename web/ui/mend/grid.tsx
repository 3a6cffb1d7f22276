// A window of a table, in which a column's role and direction, a row's role and a cell's text can be
// changed. The worker holds the table, so its size does not matter.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Location } from "../../base/errors.ts";
import { shortNames } from "../../base/short-names.ts";
import { baseName, withoutExtension } from "../../import/files/text.ts";
import { cellAddress } from "../../import/grid/grid.ts";
import type { TableReading } from "../../import/inspect/reading.ts";
import type { Viewport } from "../../worker/mending.ts";
import { ask } from "../client.ts";
import { Direction } from "../contests.tsx";
import { Link, Pager, Scroller, Working } from "../controls.tsx";
import { Search, Select } from "../fields.tsx";
import { useReply } from "../hooks.ts";
import { saveFile } from "../notice.tsx";
import type { ReadingProps } from "../reading.tsx";
import type { Send } from "../work.ts";
import { Cell } from "./cell.tsx";
import { columnRoles, patched, type Role, rowRoles } from "./roles.ts";

/** The headings of JSON records stand on no line, and no patch can name them. */
const KEYS_LINE = 0;
const SIZE = { height: 10, width: 12 };
/** The widths of a column, in letters. */
const [NARROWEST, WIDEST] = [4, 30];
/** Pixels to the left of a faulty cell: what a phone's pinned row numbers and names take. */
const BEFORE_FAULT = 168;

function RoleMenu({ label, roles, send }: { label: string; roles: Role[]; send: Send }) {
  const present = roles.find((role) => role.present)?.label ?? "";
  if (roles.length < 2) return <span class="role">{present}</span>;
  return (
    <Select
      hideLabel
      label={label}
      value={present}
      choices={roles.map((role) => [role.label, role.label] as const)}
      onChange={(chosen) => {
        const role = roles.find((each) => each.label === chosen);
        if (role) send({ options: role.give() });
      }}
    />
  );
}

interface Props extends ReadingProps {
  table: TableReading;
  /** The tables that a change to a column is for. */
  alike: string[];
  /** Of the fault, if it is in this table. */
  place?: Location;
}

export function Grid({ reading, options, send, serial, table, alike, place }: Props) {
  const { name, layout } = table;
  const [view, setView] = useState<Pick<Viewport, "rows" | "left">>({
    rows: { inUse: true },
    left: 0,
  });
  const [query, setQuery] = useState("");
  const [active, setActive] = useState<string>();
  const body = useRef<HTMLTableSectionElement>(null);
  const { line: faultLine, column: faultColumn = 1 } = place ?? {};
  useLayoutEffect(() => {
    const left = faultColumn > SIZE.width ? faultColumn - SIZE.width / 2 : 0;
    if (faultLine) setView({ rows: { line: faultLine }, left });
  }, [faultLine, faultColumn]);
  const shown = useReply(serial, "cells", [name, { ...view, ...SIZE }, alike]).value;
  // A new filter turns the window to its first row.
  const filter = JSON.stringify(options.where);
  useLayoutEffect(() => {
    if (!faultLine) setView(({ left }) => ({ rows: { inUse: true }, left }));
  }, [filter]);
  // Only sideways: the page must not jump while someone types in the text box.
  useLayoutEffect(() => {
    const cell = body.current?.querySelector<HTMLElement>("td:has([aria-invalid=true])");
    body.current
      ?.closest("section")
      ?.scrollTo({ left: cell ? cell.offsetLeft - BEFORE_FAULT : undefined });
  }, [shown?.found, faultColumn]);
  if (!shown) return shown === null ? null : <Working />;

  const { rows, columns, size, isGrid, found } = shown;
  const edits = options.tables?.[name]?.cells ?? {};
  const faultAt = faultLine && place?.column && cellAddress(faultColumn, faultLine);
  const addresses = rows
    .filter(({ line }) => line !== KEYS_LINE)
    .flatMap(({ line }) => columns.map(({ letters }) => letters + line));
  const stop = [active, faultAt, addresses[0]].find((each) =>
    addresses.some((own) => own === each),
  );
  const sizes = columns.map((_, at) =>
    Math.min(WIDEST, Math.max(NARROWEST, ...rows.map(({ cells }) => cells[at].length + 1))),
  );
  const showsHeadings =
    isGrid && (layout?.headerRow === undefined || rows.some(({ role }) => role === "header"));
  const headings = shortNames(
    columns.map(({ heading }) => heading),
    20,
  );
  const changing = reading.tables.filter((each) => alike.includes(each.name));
  const named = columns.findIndex(({ role }) => role === "name");
  const pinned = (at: number) => (at === named ? "pinned" : "");
  const left = columns[0]?.index ?? 0;
  const seek = (text: string) => {
    const wanted = text.trim();
    setQuery(text);
    setView({
      left,
      rows: /^\d+$/.test(wanted)
        ? { line: Number(wanted) }
        : wanted
          ? { text: wanted }
          : { top: 0 },
    });
  };
  const fileName = `${withoutExtension(baseName(name))} corrected.csv`;
  const save = () => saveFile(send, fileName, ask("correctedTable", [name]));
  return (
    <>
      <Scroller label={`The cells of ${name}`}>
        <table class="grid-table">
          <thead>
            <tr>
              <td />
              {columns.map((column, at) => {
                const { letters, contests, better } = column;
                return (
                  <th key={letters} scope="col" class={pinned(at)}>
                    <b>
                      {letters} {!showsHeadings && headings[at]}
                    </b>
                    <RoleMenu
                      label={`Column ${letters} is`}
                      roles={columnRoles(options, changing, layout, column, reading.contests)}
                      send={send}
                    />
                    {better && (
                      <Direction of={`column ${letters}`} names={contests} {...{ better, send }} />
                    )}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map((row) => (
              <tr
                key={row.line}
                class={`${row.role}-row${(query ? row.index === found : row.line === faultLine && !faultAt) ? " found" : ""}`}
              >
                <th scope="row">
                  <div>
                    <b>{row.line}</b>
                    {row.role === "filtered" && <span class="role">Filtered out</span>}
                    {isGrid && row.role !== "filtered" && row.line !== KEYS_LINE && (
                      <RoleMenu
                        label={`Row ${row.line} is`}
                        roles={rowRoles(options, name, row, layout?.shape)}
                        send={send}
                      />
                    )}
                  </div>
                </th>
                {columns.map(({ letters, role, used }, at) => {
                  const address = letters + row.line;
                  const unused =
                    layout && (role === "unused" || (used === false && layout.shape !== "long"));
                  return (
                    <td
                      key={letters}
                      class={`${pinned(at)} ${address in edits ? "edited" : unused ? "unused" : ""}`}
                    >
                      {row.line !== KEYS_LINE ? (
                        <Cell
                          address={address}
                          text={edits[address] ?? row.cells[at]}
                          size={sizes[at]}
                          faulty={address === faultAt}
                          reachable={address === stop}
                          onFocus={() => setActive(address)}
                          onEdit={(text) =>
                            send({
                              options: patched(options, [name], { cells: { [address]: text } }),
                            })
                          }
                        />
                      ) : (
                        row.cells[at]
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <div class="fields">
        <Pager
          start={rows[0]?.index ?? 0}
          step={SIZE.height}
          count={size[0]}
          onTurn={(top) => setView({ left, rows: { top } })}
        />
        <Pager
          columns
          start={left}
          step={SIZE.width}
          count={size[1]}
          onTurn={(to) => setView({ ...view, left: to })}
        />
        {size[0] > SIZE.height && (
          <Search label="Row number or text" value={query} onChange={seek} />
        )}
        {"text" in view.rows && found === undefined && (
          <small role="status">No cell holds that.</small>
        )}
        <Link off={serial === undefined} onClick={save}>
          Download the corrected table
        </Link>
      </div>
    </>
  );
}
