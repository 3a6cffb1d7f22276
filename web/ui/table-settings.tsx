// One table's format, shape and columns, above a preview of it.
import { CHOICES, type Choice, tidy } from "../base/options.ts";
import type { TableOptions } from "../base/reading-options.ts";
import type { TableReading } from "../import/reading.ts";
import { Select } from "./controls.tsx";
import { PreviewTable } from "./preview.tsx";
import type { ReadingProps } from "./reading.tsx";

const SHAPES: Record<Choice<"shape">, string> = {
  wide: "A column per contest",
  transposed: "A row per contest",
  long: "A row per result",
  single: "One contest",
  "name-columns": "Names, a column per contest",
  "name-rows": "Names, a row per contest",
};

export function TableSettings({ table, options, send }: ReadingProps & { table: TableReading }) {
  const { name, file, format, encoding, layout, permutations, preview } = table;
  const own = options.tables?.[name] ?? {};
  const set = (change: TableOptions, key = name) => send({ remedy: { tables: { [key]: change } } });
  const setShape = (shape: Choice<"shape">) =>
    set({ shape, names: undefined, contestColumn: undefined, resultColumn: undefined });
  const column = (
    label: string,
    value: string | undefined,
    change: (heading: string) => TableOptions,
  ) => {
    const headings = layout?.headings ?? [];
    const choices = [...new Set([value ?? "", ...headings])].map(
      (heading) => [heading, heading || "(none)"] as const,
    );
    return (
      headings.length > 0 && (
        <Select
          label={label}
          value={value ?? ""}
          choices={choices}
          onChange={(heading) => set(change(heading))}
        />
      )
    );
  };
  const shape = layout?.shape ?? own.shape;

  if (table.skipped) {
    const skip = options.skip?.filter(
      (each) => ![name, file].some((path) => path === each || path.endsWith(`/${each}`)),
    );
    return (
      <p>
        Left out.{" "}
        <button type="button" onClick={() => send({ options: tidy({ ...options, skip }) })}>
          Use it again
        </button>
      </p>
    );
  }
  return (
    <>
      <div class="fields">
        {format && (
          <p class="field">
            <span>Format</span>
            <b>{format}</b>
          </p>
        )}
        {encoding && (
          <Select
            label="Encoding"
            value={encoding as Choice<"encoding">}
            choices={CHOICES.encoding.map(
              (each) => [each, each.replace("utf", "UTF").replace("win", "Win")] as const,
            )}
            onChange={(chosen) => set({ encoding: chosen }, file)}
          />
        )}
        {permutations && (
          <Select
            label="Each line holds"
            value={permutations}
            choices={[
              ["orders", "Teams, best first"],
              ["places", "Each team’s place"],
            ]}
            onChange={(chosen) => send({ remedy: { permutations: chosen } })}
          />
        )}
        {table.isGrid && (
          <>
            <Select
              label="Shape"
              value={shape ?? ""}
              choices={[
                ...(shape ? [] : [["", "(unclear)"] as const]),
                ...CHOICES.shape.map((each) => [each, SHAPES[each]] as const),
              ]}
              onChange={(chosen) => chosen && setShape(chosen)}
            />
            <Select
              label="Headings"
              value={layout ? (layout.header ? "yes" : "no") : (own.header ?? "yes")}
              choices={[
                ["yes", "Present"],
                ["no", "None"],
              ]}
              onChange={(header) => set({ header })}
            />
          </>
        )}
        {column("Team names", layout?.names.join(" + "), (heading) => ({ names: [heading] }))}
        {shape === "long" &&
          column("Contest names", layout?.contestColumn, (contestColumn) => ({ contestColumn }))}
        {layout?.resultColumn &&
          column("Results", layout.resultColumn, (resultColumn) => ({ resultColumn }))}
        {own.decimal && (
          <Select
            label="Decimal mark"
            value={own.decimal}
            choices={[
              ["point", "Point: 1,234.5"],
              ["comma", "Comma: 1.234,5"],
            ]}
            onChange={(decimal) => set({ decimal })}
          />
        )}
      </div>
      {preview && <PreviewTable label={`Preview of ${name}`} preview={preview} />}
    </>
  );
}
