// Inputs to tables: finds each file's format, and then each grid's shape.
import { lazy, tally } from "../base/arrays.ts";
import { fileError, InputError } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { parseJson } from "../base/json.ts";
import type { Choice, Options } from "../base/options.ts";
import { meter, pause } from "../base/progress.ts";
import type { TableOptions } from "../base/reading-options.ts";
import { distinctNames } from "../base/words.ts";
import type { GridPart, Part, Source } from "./format.ts";
import { setAsideOthers } from "./formats/several.ts";
import { FORMATS } from "./formats.ts";
import type { Grid } from "./grid.ts";
import { isBareSummary, isTotalHeading } from "./headings.ts";
import type { ReadCache, ReadFile, Table } from "./model.ts";
import type { ReadJob } from "./scanner.ts";
import { splitSections } from "./table/sections.ts";
import { type Company, holdsResults, interpret } from "./table/shape.ts";
import { baseName, decode, utf16Of, withoutExtension } from "./text.ts";

const ABOUT = /^(read ?me|licen[cs]e|sources?|notes?|about|info|instructions|legend|changelog)$/i;

/** The names by which a setting can mean this file. */
export const namesOfFile = (path: string) => [path, baseName(path)];

function settingsFor({ tables = {} }: Options, names: (string | undefined)[]): TableOptions {
  const layers = ["*", ...names].flatMap((name) =>
    name !== undefined && Object.hasOwn(tables, name) ? Object.entries(tables[name]) : [],
  );
  return Object.fromEntries(layers.filter(([, value]) => value !== undefined));
}

function jsonIn({ name, text }: Source): unknown {
  const body = text().replace(/^\s*(\/\/.*\s*)+/, (comments) => comments.replace(/./g, ""));
  return /^\s*(\{\s*["}]|\[\s*([[{"\]]|[\d\s,]+\]\s*$))/.test(body.slice(0, 1000))
    ? parseJson(body, name)
    : undefined;
}

const encodings = new WeakMap<Source, Choice<"encoding">>();

function makeSources(job: ReadJob, inputs: readonly Input[], options: Options): Source[] {
  const total = inputs.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const report = meter(job, "Reading");
  const names = distinctNames(inputs.map(({ name }) => name));
  let before = 0;
  const sources = inputs.map(({ bytes }, index) => {
    const [name, start] = [names[index], before];
    before += bytes.length;
    const asked = settingsFor(options, namesOfFile(name)).encoding;
    let declared: Choice<"encoding"> | undefined;
    let decoded: ReturnType<typeof decode> | undefined;
    const source: Source = {
      name,
      bytes,
      options,
      solver: job.solver,
      head: () => source.text().slice(0, 65536),
      text() {
        decoded ??= decode(bytes, asked ?? declared);
        encodings.set(source, decoded.encoding);
        return decoded.text;
      },
      declare(encoding) {
        if (bytes[0] < 0xef && !utf16Of(bytes))
          [declared, decoded] = [encoding as Choice<"encoding">, undefined];
      },
      json: lazy(() => jsonIn(source)),
      siblings: () => sources.filter((other) => other !== source),
      report: (done) => report((start + done * bytes.length) / total),
    };
    return source;
  });
  return sources;
}

async function readFile(source: Source): Promise<ReadFile> {
  for (const format of FORMATS) {
    const read = await format.read(source);
    const parts = (
      read && /html|markdown/.test(format.id) ? setAsideOthers(read as GridPart[]) : read
    )?.flatMap((part): Part[] => ("grid" in part ? splitSections(part) : [part]));
    if (parts?.length) return { format: format.name, encoding: encodings.get(source), parts };
  }
  throw fileError(source.name, "there is no table in it.");
}

async function readCached(source: Source, input: Input, cache?: ReadCache): Promise<ReadFile> {
  const encodingAsked = settingsFor(source.options, namesOfFile(source.name)).encoding;
  const known = cache?.get(input);
  if (known && known.encodingAsked === encodingAsked) return known.file;
  const file = await readFile(source);
  // The other formats depend on settings and on other files.
  if (file.parts.every((part) => "grid" in part)) cache?.set(input, { encodingAsked, file });
  return file;
}

/** Keeps a fault with its table, so that the other tables can still be read and shown. */
export function faultOf(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

async function tablesOf(
  source: Source,
  input: Input,
  several: boolean,
  cache?: ReadCache,
): Promise<Table[]> {
  const { name: file, options } = source;
  const isSkipped = (names: (string | undefined)[]) =>
    names.some((name) => name !== undefined && options.skip?.includes(name));
  const blank = {
    name: file,
    file,
    format: "",
    contests: [],
    notes: [],
    skipped: false,
    settings: settingsFor(options, namesOfFile(file).reverse()),
  };
  if (isSkipped(namesOfFile(file))) return [{ ...blank, skipped: true }];
  const about = (name: string) =>
    ABOUT.test(name) ? "by its name it holds no standings" : undefined;
  const aside = several ? about(withoutExtension(baseName(file))) : undefined;
  try {
    const { format, encoding, parts } = await readCached(source, input, cache);
    const titles = distinctNames(parts.map(({ title }, index) => title ?? `Table ${index + 1}`));
    return parts.map((part, index): Table => {
      const title = parts.length > 1 ? titles[index] : undefined;
      const name = title ? `${file} [${title}]` : file;
      if ("grid" in part) part.grid.name = name;
      return {
        ...blank,
        name,
        title,
        format: part.format ?? format,
        encoding,
        part,
        settings: settingsFor(options, [baseName(file), file, title, name]),
        skipped: isSkipped([name]),
        aside: part.leftOut ?? aside ?? about(title ?? ""),
        contests:
          "contests" in part
            ? part.contests.map(({ name, roster, places }) => ({
                name,
                roster,
                results: () => ({ values: places(), look: "order", notes: [] }),
              }))
            : [],
        notes: part.notes ?? [],
      };
    });
  } catch (error) {
    return [{ ...blank, aside, encoding: encodings.get(source), fault: faultOf(error) }];
  }
}

export const gridOf = ({ part }: Table): Grid | undefined =>
  part && "grid" in part ? part.grid : undefined;

/** A table's own name: its sheet's, or its file's without folder and extension. */
export const titleOf = ({ title, file }: Table) => title ?? withoutExtension(baseName(file));

function companyOf(
  table: Table,
  present: readonly Table[],
  isNumeric: ReadonlySet<Table>,
): Company {
  const others = present.filter((other) => other !== table);
  const numeric = others.filter((other) => isNumeric.has(other));
  if (numeric.length === 0) return others.length === 0 ? "alone" : "lists";
  const [own, other] = [table, numeric[0]].map((each) => gridOf(each)?.cells(0) ?? []);
  const shared = tally(own, (heading) => other.includes(heading));
  return numeric.length === 1 && 2 * shared < own.length ? "one-unlike" : "several";
}

export async function readTables(
  job: ReadJob & { cache?: ReadCache },
  inputs: readonly Input[],
  options: Options,
): Promise<Table[]> {
  const tables: Table[] = [];
  for (const [index, source] of makeSources(job, inputs, options).entries()) {
    tables.push(...(await tablesOf(source, inputs[index], inputs.length > 1, job.cache)));
    await pause(job);
  }

  const usable = () =>
    tables.filter(
      (table) =>
        !table.skipped &&
        !table.aside &&
        (table.fault || gridOf(table) || table.contests.length > 0),
    );
  // "Overall" beside a sheet for each round sums them up.
  const isSummary = (table: Table) =>
    isBareSummary(titleOf(table)) && isTotalHeading(titleOf(table));
  if (tally(usable(), (table) => !isSummary(table)) >= 3) {
    for (const table of usable().filter(isSummary))
      table.aside = "by its name it is a summary of the others";
  }

  const present = usable();
  const isNumeric = new Set(
    present.filter((table) => {
      const grid = gridOf(table);
      return present.length > 1 && (!grid || holdsResults(grid));
    }),
  );
  for (const table of tables) {
    const grid = gridOf(table);
    if (!grid || table.skipped) continue;
    try {
      Object.assign(
        table,
        interpret(grid, companyOf(table, present, isNumeric), table.settings, options),
      );
    } catch (error) {
      table.fault = faultOf(error);
    }
  }
  return tables;
}
