// lm-evaluation-harness writes a file for each model, so a file is a team and a task a contest.
// The first of the files gives the table of them all.
import { groupBy } from "../../base/arrays.ts";
import { isRecord } from "../../base/checks.ts";
import type { Note, Remedy } from "../../base/errors.ts";
import { checkLimit, MAX_PLACES } from "../../base/limits.ts";
import type { Options } from "../../base/options.ts";
import { distinctNames, list, plural, quote } from "../../base/words.ts";
import { naturalOrder } from "../files/folders.ts";
import { baseName, withoutExtension } from "../files/text.ts";
import { Grid } from "../grid/grid.ts";
import type { Part, Source } from "./format.ts";
import { isSkipped } from "./no-results.ts";
import { isJsonLines, jsonWith } from "./openings.ts";
import { type Fields, fieldsOf, jsonOf, numberOf, textOf } from "./scoreboard.ts";

interface Evaluation extends ReturnType<typeof modelOf> {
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
  return { file: source.name, json, scores, ...modelOf(source.name, json, source.options) };
}

/** These change how fast a model runs, and not what it answers. */
const HARDWARE =
  /device|batch|parallel|gpu|memory|trust_remote|cache|token$|api_key|concurrent|retries/;

function modelOf(file: string, json: Fields, { readAs }: Options) {
  const config = fieldsOf(json.config ?? json.config_general);
  const stated = config.model_args;
  const args: Fields = isRecord(stated)
    ? stated
    : Object.fromEntries(
        String(stated)
          .split(",")
          .map((pair) => pair.trim().split("=")),
      );
  const tuned = args.peft ?? (readAs ? undefined : args.delta);
  const name = textOf(
    tuned ?? args.pretrained ?? args.model ?? json.model_name ?? config.model_name,
  );
  const settings = Object.entries(args).filter(([key]) => !HARDWARE.test(key));
  return {
    model: name ?? withoutExtension(baseName(file)),
    revision: textOf(args.revision) ?? "",
    settings: String(settings.sort()),
    isLimited: Boolean(config.limit ?? config.max_samples),
  };
}

/** Whether a task was run on only some of its examples. */
function isPartial({ json, isLimited }: Evaluation, task: string): boolean {
  const { original, effective } = fieldsOf(fieldsOf(json["n-samples"])[task]);
  return original === undefined ? isLimited : Number(effective) < Number(original);
}

/** The harness keeps a model's runs in one folder, under names that differ in their time alone. */
const runOf = ({ file, settings }: Evaluation) =>
  settings + file.replace(/\d{4}-\d\d-\d\dT[\d.:-]+(?=\.json$)/, "");

/** One model's files, as teams. All its tasks over again may be another checkpoint, and no rerun. */
function runsOf(files: Evaluation[], { readAs }: Options): Evaluation[][] {
  const tasks = [
    ...groupBy(
      files.flatMap(({ scores }) => [...scores]),
      ([task]) => task,
    ).values(),
  ];
  const repeated = tasks.filter(({ length }) => length > 1);
  if (readAs) return repeated.length > 0 ? files.map((file) => [file]) : [files];
  const differ = repeated.some(
    (own) => new Set(own.map(([, scores]) => `${[...scores]}`)).size > 1,
  );
  const isRerun =
    repeated.length < tasks.length && files.every(({ settings }) => settings === files[0].settings);
  return differ && !isRerun ? [...groupBy(files, runOf).values()] : [files];
}

const byAge = (a: Evaluation, b: Evaluation) =>
  numberOf(a.json.date) - numberOf(b.json.date) || naturalOrder(baseName(a.file), baseName(b.file));

/** Each row has, by task, the file whose result counts: the latest, but a whole run before a part. */
function rowsOf(all: readonly Evaluation[], options: Options) {
  return [...groupBy(all, ({ model }) => model)].flatMap(([model, files]) => {
    const revisions = groupBy(files, ({ revision }) => revision);
    return [...revisions].flatMap(([revision, own]) => {
      const team = revisions.size > 1 && revision ? `${model} (${revision})` : model;
      return runsOf(own, options).map((run, _, runs) => {
        const results = run.flatMap((file) =>
          [...file.scores.keys()].map((task) => [task, file] as const),
        );
        const from = new Map(results);
        for (const [task, file] of results.sort(
          ([one, a], [other, b]) => +isPartial(b, other) - +isPartial(a, one) || byAge(a, b),
        ))
          from.set(task, file);
        const name = runs.length > 1 ? withoutExtension(run[0].file) : team;
        return { name, team, from, isRerun: results.length > from.size };
      });
    });
  });
}

type Row = ReturnType<typeof rowsOf>[number];

function rerunNotes(rows: readonly Row[], { name: table, options }: Source): Note[] {
  const rerun = rows.filter(({ isRerun }) => isRerun).map(({ name }) => quote(name));
  const notes =
    rerun.length > 0
      ? [{ text: `Where a task was run again, for ${list(rerun)}, the latest whole run counts.` }]
      : [];
  const twins = [...groupBy(rows, ({ team }) => team)].filter(([, own]) => own.length > 1);
  const settled = [options.merge ?? [], options.useTeams ?? [], options.skipTeams ?? []].flat(2);
  if (twins.every(([, own]) => own.some(({ name }) => settled.includes(name)))) return notes;
  const merge = twins.map(([, own]) => own.map(({ name }) => name));
  const choices: Remedy[] = [
    { label: "They are different teams", change: { useTeams: merge.flat() } },
    { label: "They are one team, whose best result counts", change: { merge, repeats: "best" } },
  ];
  const models = list(twins.map(([team]) => quote(team)));
  const text = `Are the runs of ${models} different teams?`;
  return [
    ...notes,
    {
      text: `The runs of ${models} were taken for different teams, such as checkpoints.`,
      question: { text, table, values: merge.flat().slice(0, 5), choices, likeliest: 0 },
    },
  ];
}

/** The groups, such as mmlu, whose own tasks are there too. Older files do not say which those are. */
function groupsIn(all: readonly Evaluation[], tasks: string[], { skip = [] }: Options): string[] {
  const members = new Map(
    all.flatMap(({ json }) => [
      ...Object.keys(fieldsOf(json.groups)).map(
        (group) => [group, tasks.filter((task) => task !== group)] as const,
      ),
      ...Object.entries(fieldsOf(json.group_subtasks)).filter(
        ([, own]) => Array.isArray(own) && own.length > 0,
      ),
    ]),
  );
  const isInUse = (task: unknown) => tasks.includes(String(task)) && !skip.includes(String(task));
  return tasks.filter((task) => [members.get(task) ?? []].flat().some(isInUse));
}

export function read(source: Source): Part[] | undefined {
  source.json();
  const own = evaluationIn(source);
  if (!own) return undefined;
  const others = source.siblings().filter((other) => !isSkipped(other));
  if (others.some((other) => naturalOrder(other.name, source.name) < 0 && evaluationIn(other)))
    return [{ contests: [] }];

  const all = [own, ...others.flatMap((other) => evaluationIn(other) ?? [])];
  const rows = rowsOf(all, source.options);
  const scoresOf = ({ from }: Row, task: string) => from.get(task)?.scores.get(task);
  const metrics = new Map<string, string>();
  for (const [task, { scores }] of rows.flatMap(({ from }) => [...from])) {
    const names = [...(scores.get(task)?.keys() ?? [])];
    const metric = names.find((each) => bare(each) === "acc") ?? metrics.get(task) ?? names[0];
    if (bare(metrics.get(task) ?? "") !== "acc") metrics.set(task, metric);
  }
  checkLimit(rows.length * metrics.size, MAX_PLACES, "places", source.name);

  const grid = new Grid(source.name, "row");
  grid.decimal = "point";
  grid.add(["Model", ...metrics.keys()], 1);
  for (const [at, name] of distinctNames(rows.map((row) => row.name)).entries()) {
    const cells = [...metrics].map(([task, metric]) => scoresOf(rows[at], task)?.get(metric) ?? "");
    grid.add([name, ...cells.map(String)], at + 2);
  }
  const stated = (key: string, task: string) =>
    rows.flatMap(({ from }) => fieldsOf(from.get(task)?.json[key])[task] ?? []);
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
    ...rerunNotes(rows, source),
  ];
  const doubt = (cause: string, test: (task: string) => boolean) => {
    const tasks = [...metrics.keys()].filter(test).map(quote);
    if (tasks.length > 0) notes.push({ text: `${cause} ${list(tasks)}.`, doubt: true });
  };
  doubt("Models that have only another metric count as absent from", (task) =>
    rows.some((row) => scoresOf(row, task)?.has(metrics.get(task) ?? "") === false),
  );
  doubt(
    "The models were given different numbers of solved examples (n-shot) in",
    (task) => new Set(stated("n-shot", task)).size > 1,
  );
  const partial = rows.filter(({ from }) =>
    [...from].some(([task, file]) => isPartial(file, task)),
  );
  doubt(
    `Only some of the examples (--limit) were given to ${list(partial.map(({ name }) => quote(name)))} in`,
    (task) =>
      partial.some(({ from }) => from.has(task) && isPartial(from.get(task) as Evaluation, task)),
  );
  const summaries = source.options.readAs ? [] : groupsIn(all, [...metrics.keys()], source.options);
  return [{ grid, better, summaries, notes }];
}
