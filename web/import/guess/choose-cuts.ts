// Cuts plain text in each way that it might be cut. The way wins whose tables read best.

import { groupBy, memo } from "../../base/arrays.ts";
import { fileError } from "../../base/errors.ts";
import { pause } from "../../base/progress.ts";
import { separatorWord } from "../../base/reading-options.ts";
import { quote } from "../../base/words.ts";
import { cutDelimited } from "../formats/delimited.ts";
import type { Part } from "../formats/format.ts";
import { cutLines } from "../formats/lines.ts";
import type { ReadJob } from "../formats/scanner.ts";
import type { OpenSource } from "../formats/source.ts";
import type { Grid } from "../grid/grid.ts";
import type { Cut } from "../recipe/recipe.ts";
import { cutEvidence } from "./cuts.ts";
import { Decisions, patching } from "./decisions.ts";
import { meanOf } from "./evidence.ts";
import { spread } from "./facts.ts";
import { attempt, type File, tablesOf } from "./file.ts";
import { outcomeOf } from "./outcome.ts";
import { draftTables, type Guessing } from "./tables.ts";

const SAMPLED_FILES = 6;
/** A long text is tried by this many lines. */
const TRIAL_LINES = 200;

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

function describe({ format, separator }: Cut): string {
  const word = separatorWord(separator);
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
  const trial = (at: number) => {
    // A filter must not change how a file is cut.
    const options = { ...guessing.options, where: undefined };
    const own = { options, lenient: true, log: new Decisions() };
    const tables = sampled.flatMap((member) => {
      const short = openingOf(member.file.source);
      const grid = short ? cut(short, member.cuts[at]) : gridOf(member, at);
      const file = {
        ...member.file,
        recipe: { ...member.file.recipe, format: member.cuts[at].format },
      };
      // A patch of columns means those of the cut that the user saw, however badly they then read.
      return (grid.rows > 0 ? tablesOf(file, [{ grid }], own) : []).map((table) => {
        const { names, contestColumn, resultColumn, tieBreaks, statusColumns, ...patch } =
          table.patch;
        return { ...table, patch };
      });
    });
    const drafts = draftTables(tables, own, beside, count - sampled.length + tables.length);
    const readings = drafts.flatMap(({ frame, layout }) =>
      frame && layout ? [{ frame, layout }] : [],
    );
    // A table that only lends names has no layout to judge it by.
    const evidence = meanOf(
      drafts.map((draft) => draft.evidence ?? (draft.fault ? { broken: 2 } : { namesRecur: 2 })),
    );
    return {
      value: at,
      evidence: { ...evidence, ...cutEvidence(sampled[0].cuts[at]), later: at },
      readings,
    };
  };

  const ways = group[0].cuts;
  const trials = ways.map((_, at) =>
    ways.length > 1 ? trial(at) : { value: at, evidence: {}, readings: [] },
  );
  const sources = group.map(({ file }) => file.source);
  const [{ cuts }] = group;
  const chosen = guessing.log.decide<number>(
    {
      subjects: sources.map(({ name }) => name),
      did: (at, subjects) => `${subjects}: cut ${describe(cuts[at])}`,
      isPlain: () => true,
      ask: (subjects) => `How is ${subjects} cut into cells?`,
      label: (at) => `Cut ${describe(cuts[at])}`,
      change: (at) =>
        patching(sources, {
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

/** Gives each of the texts its parts, or a fault. */
export async function cutTexts(
  job: ReadJob,
  texts: { file: File; cuts: Cut[] }[],
  files: readonly File[],
  guessing: Guessing,
): Promise<void> {
  const groups = [...groupBy(texts, ({ cuts }) => cuts.map(keyOf).join()).values()];
  const grids = files
    .flatMap(({ parts = [] }) => parts.flatMap((part) => ("grid" in part ? [part.grid] : [])))
    .slice(0, SAMPLED_FILES);
  for (const group of groups) {
    // A file at fault leaves its group, and the rest are tried again.
    for (
      let rest = group;
      rest.length > 0;
      rest = rest.filter(({ file }) => !file.fault && !file.parts)
    ) {
      await attempt(
        rest.map(({ file }) => file),
        () => {
          const parts = chooseCuts(rest, grids, files.length, guessing);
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
}
