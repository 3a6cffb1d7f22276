import type { InputError } from "../../base/errors.ts";
import type { TableOptions } from "../../base/reading-options.ts";
import { distinctNames } from "../../base/words.ts";
import { withEditedPlaces } from "../apply/edited-places.ts";
import { edited } from "../apply/frame.ts";
import { FORMATS } from "../formats/all.ts";
import type { Part } from "../formats/format.ts";
import type { OpenSource } from "../formats/source.ts";
import type { FileRecipe } from "../recipe/recipe.ts";
import { faultOf, namesOfFile, patchFor, type Table } from "../recipe/table.ts";
import { Decisions } from "./decisions.ts";
import { guessSections } from "./sections.ts";
import type { Guessing } from "./tables.ts";

export interface File {
  source: OpenSource;
  patch: TableOptions;
  saved?: FileRecipe;
  recipe: FileRecipe;
  parts?: Part[];
  fault?: InputError;
  skipped: boolean;
}

export const CUT_NAMES = {
  csv: "CSV",
  aligned: "Aligned text",
  "name-lines": "Name lists",
  lines: "Text",
};
export const FORMAT_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(CUT_NAMES),
  ...FORMATS.map(({ id, name }) => [id, name] as const),
]);

/** A fault stays with the file that it names, or else with them all. */
export async function attempt(files: readonly File[], work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const fault = faultOf(error);
    const own = files.filter(({ source }) => source.name === fault.details.place?.table);
    for (const file of own.length > 0 ? own : files) file.fault = fault;
  }
}

/** The tables of a file's parts, some of which may hold several. */
export function tablesOf(
  { source: { name: file }, recipe, saved, skipped, fault }: File,
  parts: Part[] | undefined,
  { options, log }: Guessing,
): Table[] {
  const blank = {
    name: file,
    file,
    format: "",
    formatName: "",
    patch: patchFor(options, namesOfFile(file)),
    skipped,
    fault,
  };
  if (!parts) return [blank];
  const nameOf = (title: string | undefined, count: number) =>
    count > 1 ? `${file} [${title}]` : file;
  const titlesOf = (all: { title?: string }[]) =>
    distinctNames(all.map(({ title }, at) => title ?? `Table ${at + 1}`));
  const patchOf = (title: string, count: number) =>
    patchFor(options, [...namesOfFile(file), ...(count > 1 ? [title, nameOf(title, count)] : [])]);
  const wholes = titlesOf(parts);
  recipe.sections = parts.map((part, at) =>
    "grid" in part
      ? guessSections(
          part.grid,
          nameOf(wholes[at], parts.length),
          patchOf(wholes[at], parts.length),
          part.leftOut ? new Decisions() : log,
          saved?.sections[at],
        )
      : [],
  );
  const pieces = parts.flatMap((part, at) => {
    const within = nameOf(wholes[at], parts.length);
    if (!("grid" in part) || recipe.sections[at].length === 0) return [{ part, within }];
    return recipe.sections[at].map(({ title, box }) => ({
      part: { ...part, title, grid: part.grid.copy(box) },
      within,
    }));
  });
  const titles = titlesOf(pieces.map(({ part }) => part));
  return pieces.map(({ part, within }, at) => {
    const [name, patch] = [nameOf(titles[at], pieces.length), patchOf(titles[at], pieces.length)];
    const grid =
      "grid" in part ? edited(Object.assign(part.grid, { name }), patch.cells) : undefined;
    const formatName = part.format ?? FORMAT_NAMES.get(recipe.format) ?? "";
    const title = pieces.length > 1 ? titles[at] : undefined;
    return {
      ...blank,
      name,
      within,
      title,
      format: recipe.format,
      formatName,
      part: withEditedPlaces(part, name, patch.cells),
      grid,
      patch,
      skipped: options.skip?.includes(name) === true,
    };
  });
}
