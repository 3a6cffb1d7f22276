// One table at a time, as it was read. It turns to the table that is at fault.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Location } from "../../base/errors.ts";
import { tidy } from "../../base/options.ts";
import { plural } from "../../base/words.ts";
import type { TableReading } from "../../import/inspect/reading.ts";
import { Link } from "../controls.tsx";
import { Checkbox, Select } from "../fields.tsx";
import { useShortNames } from "../hooks.ts";
import { belongsTo } from "../patches.ts";
import type { ReadingProps } from "../reading.tsx";
import { Grid } from "./grid.tsx";
import { TableSettings } from "./table-settings.tsx";

const layoutKey = ({ formatId, layout }: TableReading) =>
  layout?.headings.length && [formatId, ...layout.headings].join("\n");

const asideOf = ({ skipped, role }: TableReading) =>
  skipped || role === "unused" ? " (left out)" : role === "lookup" ? " (lookup)" : "";

export function Tables({ place, ...props }: ReadingProps & { place?: Location }) {
  const { reading, options, send } = props;
  const { tables } = reading;
  const [chosen, choose] = useState(place?.table);
  const [together, setTogether] = useState(true);
  useLayoutEffect(() => {
    if (place) choose(place.table);
  }, [place?.table]);
  const short = useShortNames(
    tables.map(({ name }) => name),
    44,
  );
  const table =
    tables.find(({ name }) => name === chosen) ??
    tables.find(({ name }) => name === reading.contests.find(({ used }) => used)?.table) ??
    tables[0];
  if (!table) return null;
  const { name, file, skipped, role } = table;
  const key = layoutKey(table);
  const same = tables.filter((each) => each === table || (key && layoutKey(each) === key));
  const alike = together ? same.map((each) => each.name) : [name];
  const use = () =>
    send(
      skipped
        ? {
            options: tidy({
              ...options,
              skip: options.skip?.filter((each) => each !== name && !belongsTo(each, file)),
            }),
          }
        : { remedy: { use: [name] } },
    );
  return (
    <>
      {(tables.length > 1 || skipped) && (
        <div class="fields">
          <Select
            hideLabel
            label="Table"
            value={name}
            choices={tables.map((each, at) => [each.name, short[at] + asideOf(each)] as const)}
            onChange={choose}
          />
          {skipped || role === "unused" ? (
            <Link onClick={use}>Use this table</Link>
          ) : (
            <Link onClick={() => send({ remedy: { skip: [name] } })}>Leave this table out</Link>
          )}
          {same.length > 1 && (
            <Checkbox
              label={`Change columns in all ${plural(same.length, "table")} like it`}
              value={together}
              onChange={() => setTogether(!together)}
            />
          )}
        </div>
      )}
      {!skipped && (
        <>
          <Grid
            key={name}
            {...props}
            table={table}
            alike={alike}
            place={place?.table === name && table.isGrid ? place : undefined}
          />
          <TableSettings {...props} table={table} alike={alike} />
        </>
      )}
    </>
  );
}
