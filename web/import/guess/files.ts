// Files to tables. A format that knows its own content takes it; plain text is cut in each way that
// it might be, and the cut wins whose tables read best.
import { groupBy, lazy, memo } from "../../base/arrays.ts";
import { fileError, InputError } from "../../base/errors.ts";
import type { Input } from "../../base/input.ts";
import { pause } from "../../base/progress.ts";
import { SEPARATORS, type TableOptions } from "../../base/reading-options.ts";
import { distinctNames, list, quote } from "../../base/words.ts";
import { withEditedPlaces } from "../apply/edited-places.ts";
import { edited } from "../apply/frame.ts";
import type { Part } from "../format.ts";
import { cutDelimited } from "../formats/delimited.ts";
import { cutLines } from "../formats/lines.ts";
import { checkRowCount } from "../formats/oversize.ts";
import { FORMATS } from "../formats.ts";
import type { Grid } from "../grid.ts";
import { type Cut, type FileRecipe, type Recipe, stampOf } from "../recipe.ts";
import type { ReadJob } from "../scanner.ts";
import { type OpenSource, openSources } from "../source.ts";
import { faultOf, namesOfFile, patchFor, type Table } from "../table.ts";
import { cutEvidence, proposeCuts } from "./cuts.ts";
import { Decisions, patching } from "./decisions.ts";
import { meanOf, scoreOf } from "./evidence.ts";
import { spread } from "./facts.ts";
import { outcomeOf } from "./outcome.ts";
import { guessSections } from "./sections.ts";
import { draftTables, type Guessing } from "./tables.ts";

/** The cells of each input, kept from one analysis to the next. */
export type ReadCache = WeakMap<
  Input,
  { key: string; parts: Part[]; format: string; encoding?: string }
>;

export interface File {
  source: OpenSource;
  patch: TableOptions;
  saved?: FileRecipe;
  recipe: FileRecipe;
  parts?: Part[];
  fault?: InputError;
  skipped: boolean;
}

const CUT_NAMES = {
  csv: "CSV",
  aligned: "Aligned text",
  "name-lines": "Name lists",
  lines: "Text",
};
export const FORMAT_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(CUT_NAMES),
  ...FORMATS.map(({ id, name }) => [id, name] as const),
]);

const SAMPLED_FILES = 6;
/** A long text is first tried by this many lines, and only cuts within so many points go on. */
const TRIAL_LINES = 200;
const TRIAL_POINTS = 3;

function cut(
  { name, utf8, text, report }: Pick<OpenSource, "name" | "utf8" | "text" | "report">,
  how: Cut,
): Grid {
  return how.format === "csv"
    ? cutDelimited(name, utf8(), how.separator ?? ",", report)
    : cutLines(name, text(), how, report);
}

/** The first lines alone; undefined if that is all there is, or if they are few and long. */
function openingOf({ name, head, bytes }: OpenSource) {
  const lines = head().split("\n", TRIAL_LINES + 1);
  if (
    lines.length < 6 ||
    (lines.length <= TRIAL_LINES && bytes.length < 2 * head().length + 2 && bytes.length < 65_536)
  )
    return undefined;
  const text = lines.slice(0, -1).join("\n");
  return { name, text: () => text, utf8: () => new TextEncoder().encode(text), report() {} };
}

/** The tables of a file's parts, some of which may hold several. */
function tablesOf(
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

function describe({ format, separator }: Cut): string {
  const word = Object.keys(SEPARATORS).find((name) => SEPARATORS[name] === separator);
  if (format === "csv") return `at each ${word ?? quote(separator ?? "")}`;
  return format === "lines"
    ? "into whole lines"
    : format === "name-lines"
      ? "into a contest's name and its teams"
      : `at ${word ?? "the columns' edges"}`;
}

const keyOf = ({ format, separator, columns, around }: Cut) =>
  `${format} ${separator} ${around} ${columns !== undefined}`;

/** Files that could be cut in the same ways are cut in one. */
function chooseCuts(
  group: { file: File; cuts: Cut[] }[],
  beside: Grid[],
  count: number,
  guessing: Guessing,
): Part[][] {
  const sampled = spread(group.length, SAMPLED_FILES).map((at) => group[at]);
  const made = memo();
  const gridOf = ({ file, cuts }: (typeof group)[number], at: number) =>
    made(cuts[at], () => cut(file.source, cuts[at]));
  const trial = (at: number, opening: boolean) => {
    const own = { ...guessing, lenient: true, log: new Decisions() };
    const tables = sampled.flatMap((member) => {
      const short = opening && openingOf(member.file.source);
      const grid = short ? cut(short, member.cuts[at]) : gridOf(member, at);
      const file = {
        ...member.file,
        recipe: { ...member.file.recipe, format: member.cuts[at].format },
      };
      return grid.rows > 0 ? tablesOf(file, [{ grid }], own) : [];
    });
    const drafts = draftTables(tables, own, beside, count - sampled.length + tables.length);
    const readings = drafts.flatMap(({ frame, layout }) =>
      frame && layout ? [{ frame, layout }] : [],
    );
    // A table that its filter has emptied, or that only lends names, has no layout to judge it by.
    const evidence = meanOf(
      drafts.map((draft) => draft.evidence ?? (draft.fault ? { broken: 2 } : { namesRecur: 2 })),
    );
    const cells = tables.map(({ grid }) => `${grid?.ends.subarray(0, grid.starts[grid.rows])}`);
    return {
      value: at,
      evidence: { ...evidence, ...cutEvidence(sampled[0].cuts[at]), later: at },
      readings,
      cells: opening ? `${cells}` : "",
    };
  };

  let ways = group[0].cuts.map((_, at) => at);
  if (ways.length > 1 && sampled.some(({ file }) => openingOf(file.source))) {
    const trials = ways
      .map((at) => trial(at, true))
      .sort((a, b) => scoreOf(b.evidence) - scoreOf(a.evidence));
    const near = trials.filter(
      ({ evidence }) => scoreOf(evidence) >= scoreOf(trials[0].evidence) - TRIAL_POINTS,
    );
    ways = [...groupBy(near, ({ cells }) => cells).values()].map(([{ value }]) => value);
  }
  const trials = ways.map((at) =>
    ways.length > 1 ? trial(at, false) : { value: at, evidence: {}, readings: [] },
  );
  const names = group.map(({ file }) => file.source.name);
  const [{ cuts }] = group;
  const chosen = guessing.log.decide<number>(
    {
      subjects: names,
      bare: true,
      did: (at, subjects) => `${subjects}: cut ${describe(cuts[at])}`,
      isPlain: () => true,
      label: (at) => `Cut ${describe(cuts[at])}`,
      change: (at) =>
        patching(names, {
          format: cuts[at].format,
          ...(cuts[at].separator && { separator: cuts[at].separator }),
        }),
      outcome: (at) => outcomeOf(trials.find(({ value }) => value === at)?.readings ?? []),
    },
    trials,
  );
  return group.map((member) => {
    Object.assign(member.file.recipe, {
      format: member.cuts[chosen].format,
      cut: member.cuts[chosen],
    });
    return partsOf(gridOf(member, chosen), member.cuts[chosen]);
  });
}

function partsOf(grid: Grid, { format, separator }: Cut): Part[] {
  return [{ grid, format: format === "csv" && separator === "\t" ? "TSV" : undefined }];
}

/** Leaves the file without parts if it is plain text. */
async function identify(file: File, cache?: ReadCache): Promise<void> {
  const { source, patch, saved, recipe } = file;
  const asked = saved?.format ?? patch.format ?? (patch.separator && "csv");
  if (asked && !FORMAT_NAMES.has(asked))
    throw new InputError(
      `There is no format ${quote(asked)}. The formats are ${list([...FORMAT_NAMES.keys()], Infinity)}.`,
    );
  const key = JSON.stringify([source.name, asked, patch.encoding]);
  const known = cache?.get(source.input);
  if (known?.key === key)
    return void Object.assign(file, {
      parts: known.parts,
      recipe: { ...recipe, format: known.format, encoding: known.encoding },
    });
  if (asked && asked in CUT_NAMES) return;

  for (const { id, read } of FORMATS.filter(({ id }) => id === (asked || id))) {
    const parts = await read(source);
    if (!parts?.length) continue;
    Object.assign(file, { parts, recipe: { ...recipe, format: id, encoding: source.encoding() } });
    // Finished contests depend on settings.
    if (!source.needsSiblings && parts.every((part) => "grid" in part))
      cache?.set(source.input, { key, parts, format: id, encoding: source.encoding() });
    return;
  }
  if (asked) throw fileError(source.name, `this is not in the format ${quote(asked)}.`);
}

async function attempt(files: readonly File[], work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const fault = faultOf(error);
    const own = files.filter(({ source }) => source.name === fault.details.place?.table);
    for (const file of own.length > 0 ? own : files) file.fault = fault;
  }
}

export async function guessFiles(
  job: ReadJob & { cache?: ReadCache },
  inputs: readonly Input[],
  guessing: Guessing,
  project?: Recipe,
) {
  const { options } = guessing;
  const savedFor = (name: string, { bytes }: Input) => {
    const saved = project?.files.find((file) => file.name === name);
    return saved && saved.stamp === stampOf(bytes, fileKeys(patchFor(options, namesOfFile(name))))
      ? saved
      : undefined;
  };
  const saves = new Map<string, FileRecipe | undefined>();
  const sources = openSources(job, inputs, options, (name, input) => {
    saves.set(name, savedFor(name, input));
    const saved = saves.get(name);
    return patchFor(options, namesOfFile(name)).encoding ?? (saved?.cut && saved.encoding);
  });
  const files = sources.map((source): File => {
    const { name } = source;
    const skipped = namesOfFile(name).some((each) => options.skip?.includes(each));
    return {
      source,
      skipped,
      patch: patchFor(options, namesOfFile(name)),
      saved: saves.get(name),
      recipe: { name, format: "", sections: [] },
    };
  });

  const texts: { file: File; cuts: Cut[] }[] = [];
  for (const file of files.filter(({ skipped }) => !skipped)) {
    await attempt([file], async () => {
      await identify(file, job.cache);
      if (file.parts) return;
      checkRowCount(file.source, (line) => line.trim().split(/[,;\t|]|\s{2,}/));
      texts.push({
        file,
        cuts: file.saved?.cut ? [file.saved.cut] : proposeCuts(file.source, file.patch),
      });
    });
    await pause(job);
  }
  const groups = [...groupBy(texts, ({ cuts }) => cuts.map(keyOf).join()).values()];
  const grids = files
    .flatMap(({ parts = [] }) => parts.flatMap((part) => ("grid" in part ? [part.grid] : [])))
    .slice(0, SAMPLED_FILES);
  const glimpses = groups
    .slice(0, SAMPLED_FILES)
    .map(([{ file, cuts }]) =>
      lazy(() =>
        [cuts[0], ...cuts.slice(1).slice(-1)].map((each) =>
          cut(openingOf(file.source) ?? file.source, each),
        ),
      ),
    );
  for (const [at, group] of groups.entries()) {
    // A file at fault leaves its group, and the rest are tried again.
    for (
      let rest = group;
      rest.length > 0;
      rest = rest.filter(({ file }) => !file.fault && !file.parts)
    ) {
      await attempt(
        rest.map(({ file }) => file),
        () => {
          const beside = glimpses
            .filter((_, other) => other !== at)
            .flatMap((glimpse) => quietly(glimpse));
          const parts = chooseCuts(rest, [...grids, ...beside], files.length, guessing);
          for (const [index, { file }] of rest.entries()) {
            file.recipe.encoding = file.source.encoding();
            if (parts[index].some((part) => "grid" in part && part.grid.rows > 0))
              file.parts = parts[index];
            else file.fault = fileError(file.source.name, "the input is empty.");
          }
        },
      );
    }
    await pause(job);
  }

  const tables = files.flatMap((file) =>
    tablesOf(file, file.parts, guessing).map((table): Table => {
      const saved = file.saved && project?.tables.find(({ name }) => name === table.name);
      return saved && saved.stamp === stampOf(undefined, table.patch) ? { ...table, saved } : table;
    }),
  );
  return { files, tables };
}

/** Another file's fault is its own group's to report. */
function quietly(glimpse: () => Grid[]): Grid[] {
  try {
    return glimpse();
  } catch (error) {
    faultOf(error);
    return [];
  }
}

/** The part of a patch that bears on how a file falls into tables. */
export const fileKeys = ({ format, encoding, separator, sections }: TableOptions) => ({
  format,
  encoding,
  separator,
  sections,
});
