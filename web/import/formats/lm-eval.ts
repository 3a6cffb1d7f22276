// lm-evaluation-harness writes a file for each model, so a file is a team and a task a contest.
// The first of the files gives the table of them all.
import { groupBy } from "../../base/arrays.ts";
import { isRecord } from "../../base/checks.ts";
import type { Note } from "../../base/errors.ts";
import { checkLimit, MAX_PLACES } from "../../base/limits.ts";
import { distinctNames, list, plural, quote } from "../../base/words.ts";
import { naturalOrder } from "../files/folders.ts";
import { baseName, withoutExtension } from "../files/text.ts";
import { Grid } from "../grid/grid.ts";
import type { Part, Source } from "./format.ts";
import { isSkipped } from "./no-results.ts";
import { isJsonLines, jsonWith } from "./openings.ts";
import { type Fields, fieldsOf, jsonOf, textOf } from "./scoreboard.ts";

interface Evaluation {
  file: string;
  json: Fields;
  /** By task, then by metric. */
  scores: Map<string, Map<string, number>>;
}

const NO_METRIC = /stderr|^(samples|sample_len|sample_count)$/;
/** For files from before the harness stated directions. */
const LOWER_IS_BETTER =
  /ppl|perplexity|bits_per_byte|^bpb|loss|likelihood_diff|pct_stereotype|brier|^([twc]er|ece|r?mse|mae)$/;

/** Since version 0.4, a metric is followed by its filter: "acc,none". */
const bare = (metric: string) => metric.split(",")[0];

function evaluationIn(source: Source): Evaluation | undefined {
  if (!jsonWith(/"results"\s*:\s*\{/)(source) || isJsonLines(source)) return undefined;
  const json = fieldsOf(jsonOf(source));
  const tasks = Object.entries(fieldsOf(json.results));
  const isOwn =
    ["config", "configs", "versions", "config_general", "n-shot"].some((key) => key in json) ||
    /"\w+_stderr|"acc[,"]/.test(source.head());
  if (!isOwn || tasks.length === 0 || !tasks.every(([, metrics]) => isRecord(metrics)))
    return undefined;
  const scores: Evaluation["scores"] = new Map();
  for (const [task, metrics] of tasks) {
    const own = Object.entries(fieldsOf(metrics)).flatMap(([metric, value]) =>
      typeof value === "number" && !NO_METRIC.test(metric)
        ? [[metric.replace(/,none$/, ""), value] as const]
        : [],
    );
    if (own.length > 0) scores.set(task, new Map(own));
  }
  return { file: source.name, json, scores };
}

/** The model's name, and what may tell it from another of that name. */
function modelOf({ file, json }: Evaluation): string[] {
  const config = fieldsOf(json.config ?? json.config_general);
  const stated = config.model_args;
  const args = isRecord(stated)
    ? stated
    : Object.fromEntries(
        String(stated)
          .split(",")
          .map((pair) => pair.trim().split("=")),
      );
  const name = textOf(
    args.peft ?? args.pretrained ?? args.model ?? json.model_name ?? config.model_name,
  );
  return [name ?? withoutExtension(baseName(file)), textOf(args.revision) ?? ""];
}

/** Files of one model make one row if their tasks differ. Otherwise they are checkpoints or reruns. */
function rowsOf(all: readonly Evaluation[]): { name: string; scores: Evaluation["scores"] }[] {
  return [...groupBy(all, (each) => modelOf(each)[0])].flatMap(([model, files]) => {
    const revisions = groupBy(files, (each) => modelOf(each)[1]);
    return [...revisions].flatMap(([revision, own]) => {
      const name = revisions.size > 1 && revision ? `${model} (${revision})` : model;
      const entries = own.flatMap(({ scores }) => [...scores]);
      const scores = new Map(entries);
      if (scores.size === entries.length) return [{ name, scores }];
      return own.map((each) => ({ name: withoutExtension(each.file), scores: each.scores }));
    });
  });
}

export function read(source: Source): Part[] | undefined {
  source.json();
  const own = evaluationIn(source);
  if (!own) return undefined;
  const others = source.siblings().filter((other) => !isSkipped(other));
  if (others.some((other) => naturalOrder(other.name, source.name) < 0 && evaluationIn(other)))
    return [{ contests: [] }];

  const all = [own, ...others.flatMap((other) => evaluationIn(other) ?? [])];
  const rows = rowsOf(all);
  const metrics = new Map<string, string>();
  for (const [task, scores] of rows.flatMap((row) => [...row.scores])) {
    const names = [...scores.keys()];
    const metric = names.find((each) => bare(each) === "acc") ?? metrics.get(task) ?? names[0];
    if (bare(metrics.get(task) ?? "") !== "acc") metrics.set(task, metric);
  }
  checkLimit(rows.length * metrics.size, MAX_PLACES, "places", source.name);

  const grid = new Grid(source.name, "row");
  grid.decimal = "point";
  grid.add(["Model", ...metrics.keys()], 1);
  for (const [at, name] of distinctNames(rows.map((row) => row.name)).entries()) {
    const cells = [...metrics].map(
      ([task, metric]) => rows[at].scores.get(task)?.get(metric) ?? "",
    );
    grid.add([name, ...cells.map(String)], at + 2);
  }
  const stated = (key: string, task: string) =>
    all.flatMap(({ json }) => fieldsOf(json[key])[task] ?? []);
  const better = new Map(
    [...metrics].map(([task, metric]) => {
      const higher = fieldsOf(stated("higher_is_better", task)[0])[bare(metric)];
      return [task, (higher ?? !LOWER_IS_BETTER.test(bare(metric))) ? "higher" : "lower"] as const;
    }),
  );

  const used = [...groupBy(metrics, ([, metric]) => metric)].map(
    ([metric, tasks]) =>
      `${metric} for ${tasks.length === 1 ? tasks[0][0] : plural(tasks.length, "task")}`,
  );
  const notes: Note[] = [
    {
      text: `Read ${plural(rows.length, "model")} from ${plural(all.length, "file")} of lm-evaluation-harness, by ${list(used)}.`,
    },
  ];
  const doubt = (cause: string, test: (task: string) => boolean) => {
    const tasks = [...metrics.keys()].filter(test).map(quote);
    if (tasks.length > 0) notes.push({ text: `${cause} ${list(tasks)}.`, doubt: true });
  };
  doubt("Models that have only another metric count as absent from", (task) =>
    rows.some(({ scores }) => scores.get(task)?.has(metrics.get(task) ?? "") === false),
  );
  doubt(
    "The models were given different numbers of examples (n-shot) in",
    (task) => new Set(stated("n-shot", task)).size > 1,
  );
  return [{ grid, better, notes }];
}
