// Every option, as the library, the command, the page and a project share it: the form of its value,
// its flag, its help, and its line in "Your corrections". The types are derived from here.
import { isNames, isRecord, isText, must, oneOf } from "./checks.ts";
import {
  choice,
  columns,
  count,
  edits,
  type Form,
  filters,
  listOf,
  names,
  onOrOff,
  recordOf,
  rows,
  single,
  spellings,
  text,
} from "./option-forms.ts";
import { list, quote } from "./words.ts";

export interface Option<Value = unknown, Item = unknown> extends Form<Value, Item> {
  /** With the word that it takes, if any: "--size K". */
  flag?: string;
  help?: string;
  /** What a table's option is called in the page. */
  label?: string;
  /** Only what corrects the reading has one. */
  line?(item: Item): string;
}

export const option = <Value, Item>(
  form: Form<Value, Item>,
  flag: string,
  help: string,
  line?: (item: Item) => string,
): Option<Value, Item> => ({ ...form, flag, help, line });

const ofTable = <Value, Item>(
  label: string,
  form: Form<Value, Item>,
  flag: string,
  help: string,
  line = (item: Item) => form.words(item).join(", ") || "none",
) => ({ ...option(form, flag, help, line), label });

export type ValuesOf<Table> = {
  -readonly [Key in keyof Table]?: Table[Key] extends { from(items: never): infer Value }
    ? Value
    : never;
};

export const CHOICES = {
  absent: ["fill", "skip", "last", "drop"],
  rankBy: ["share", "count", "fidelity"],
  method: ["auto", "exhaustive", "prove", "search"],
  total: ["sum", "rating"],
  permutations: ["orders", "places"],
  shape: ["wide", "transposed", "long", "single", "name-columns", "name-rows"],
  header: ["yes", "no"],
  sections: ["yes", "no"],
  decimal: ["point", "comma"],
  zero: ["absent", "result"],
  mark: ["absent", "last", "result"],
  repeats: ["error", "best", "first"],
  rounding: ["down", "up", "nearest", "total", "never"],
  slash: ["fraction", "first"],
  minus: ["discard", "negative"],
  compileErrors: ["free", "count"],
} as const;

export type Choice<Key extends keyof typeof CHOICES> = (typeof CHOICES)[Key][number];

export const SHAPES: Record<Choice<"shape">, string> = {
  wide: "A column per contest",
  transposed: "A row per contest",
  long: "A row per result",
  single: "One contest",
  "name-columns": "Names, a column per contest",
  "name-rows": "Names, a row per contest",
};

const MARKS = { absent: "means absent", last: "ties for last", result: "is an ordinary result" };

/** Separators that go by a word. "spaces" and "gaps" (tabs, or two spaces or more) are alignment. */
export const SEPARATORS: Readonly<Record<string, string>> = {
  comma: ",",
  semicolon: ";",
  tab: "\t",
  bar: "|",
  spaces: "spaces",
  gaps: "gaps",
};

/** What is known of a contest besides its results. */
export interface About {
  contest: string;
  group?: string;
  cost?: string | number;
  /** Where this was written, for messages. */
  row?: string;
}

const isAmount = (value: unknown) => isText(value) || Number.isFinite(value);
const isAbout = (row: unknown) =>
  isRecord(row) &&
  [row.contest, row.group ?? "", row.row ?? ""].every(isText) &&
  isAmount(row.cost ?? 0);
const isCup = (value: unknown) => isText(value) || (Array.isArray(value) && value.every(isAmount));
const isSeparator = (value: unknown) =>
  isText(value) && (Object.hasOwn(SEPARATORS, value) || /^[\t -!#-~]$/.test(value));

const heading = text("a heading");
const seed = count(0, 2 ** 32 - 1);
export const aCup = single<string | readonly (string | number)[]>(
  must(isCup, "a text or a list that names contests"),
);
const newText = ([address, text]: [string, string]) =>
  `${address} is ${text ? quote(text) : "empty"}`;

/** For one file or table. Columns go by heading or letter, and rows by the numbers in messages. */
export const TABLE_OPTIONS = {
  format: ofTable(
    "Format",
    text("the name of a format"),
    "--format NAME",
    "csv, aligned, name-lines, lines, markdown, html, contest, ...",
  ),
  encoding: ofTable(
    "Encoding",
    text("the label of an encoding"),
    "--encoding LABEL",
    "any standard label, such as utf-16le, windows-1250 or gbk",
  ),
  separator: ofTable(
    "Separator",
    single<string>(
      must(isSeparator, `one plain character, or one of ${Object.keys(SEPARATORS).join(", ")}`),
    ),
    "--separator SEPARATOR",
    "a character, or comma, semicolon, tab, bar, spaces or gaps",
  ),
  sections: ofTable(
    "Several tables",
    choice(CHOICES.sections),
    "--sections yes|no",
    "whether it holds several tables, under or beside each other",
  ),
  shape: ofTable(
    "Shape",
    choice(CHOICES.shape),
    "--shape SHAPE",
    CHOICES.shape.join(", "),
    (shape) => SHAPES[shape].toLowerCase(),
  ),
  header: ofTable(
    "Headings",
    choice(CHOICES.header),
    "--header yes|no",
    "whether a row holds headings",
  ),
  headerRow: ofTable("Row of headings", count(0), "--header-row N", "the line or row that does"),
  skipRows: ofTable("Row passed over", rows, "--skip-row N", "pass over a line or row"),
  useRows: ofTable("Row read", rows, "--use-row N", "read one that looks like a title or total"),
  names: ofTable("Team names", columns(1), "--names COLUMN", "a column that names the teams"),
  contestColumn: ofTable(
    "Contest names",
    heading,
    "--contest-column COLUMN",
    "in a long table, the column that names the contest",
  ),
  resultColumn: ofTable(
    "Results",
    heading,
    "--result-column COLUMN",
    "the column of places or scores in a long or single table",
  ),
  tieBreaks: ofTable(
    "Tie-breaks",
    columns(0),
    "--tie-break COLUMN",
    "the next column to decide between equal results ('' for none)",
  ),
  statusColumns: ofTable(
    "Status columns",
    columns(0),
    "--status-column COLUMN",
    "a column whose DSQ or DNF overrides the result ('' for none)",
  ),
  key: ofTable("Key", heading, "--key COLUMN", "the column by which a lookup table is joined"),
  decimal: ofTable(
    "Decimal mark",
    choice(CHOICES.decimal),
    "--decimal point|comma",
    "the decimal mark, for numbers such as 1,234",
  ),
  zero: ofTable("Zero", choice(CHOICES.zero), "--zero absent|result", "what 0 means"),
  slash: ofTable(
    "Slash",
    choice(CHOICES.slash),
    "--slash fraction|first",
    "whether 16/20 is a share, or counts as 16",
  ),
  minus: ofTable(
    "Minus",
    choice(CHOICES.minus),
    "--minus discard|negative",
    "whether -8 among places is a discarded 8th place",
  ),
  cells: ofTable(
    "Cell",
    edits(/^[A-Z]{1,4}[1-9]\d*$/, 'texts by cell, such as { B7: "70" }'),
    "--cell B7:TEXT",
    "new text for a cell",
    newText,
  ),
  lines: ofTable(
    "Line",
    edits(/^[1-9]\d*$/, 'texts by line number, such as { 12: "Ash,3" }'),
    "--line 12:TEXT",
    "new text for a line, put in before the file is read",
    newText,
  ),
  penalty: ofTable("Penalty", count(0), "--penalty MINUTES", "what a rejected run costs in a log"),
  rounding: ofTable(
    "Rounding",
    choice(CHOICES.rounding),
    `--rounding ${CHOICES.rounding.join("|")}`,
    "how its seconds become minutes",
  ),
  compileErrors: ofTable(
    "Compile errors",
    choice(CHOICES.compileErrors),
    "--compile-errors free|count",
    "whether a compile error costs the penalty",
  ),
};

export interface TableOptions extends ValuesOf<typeof TABLE_OPTIONS> {}

const byName = (flag: string, help: string, line: (name: string) => string) =>
  option(names, `${flag} NAME`, help, (name) => line(quote(name)));

/** The user's patches to what would be guessed about the input. */
export const READING_OPTIONS = {
  guess: option(onOrOff, "--guess", "take the likeliest reading where a question would be asked"),
  only: byName(
    "--only",
    "use only the contests, columns or files named so",
    (name) => `${name} is among the only contests in use`,
  ),
  skip: byName("--skip", "leave out a contest, column or file", (name) => `${name} is left out`),
  use: byName(
    "--use",
    "use one that was left out or barred",
    (name) => `${name} is used as a contest`,
  ),
  lower: byName("--lower", "a lower value is better in it", (name) => `Lower is better in ${name}`),
  higher: byName("--higher", "a higher value is better", (name) => `Higher is better in ${name}`),
  require: option(names, "--require NAME", "a contest that every cup must hold"),
  bar: option(names, "--bar NAME", "one that counts for ratings and fidelity, but is in no cup"),
  where: option(
    filters,
    "--where COLUMN=VALUE",
    "only such rows, also by a column of a lookup table",
    ([column, values]) => `Only rows where ${quote(column)} is ${values.map(quote).join(" or ")}`,
  ),
  skipTeams: byName("--skip-team", "leave a team out", (name) => `The team ${name} is left out`),
  useTeams: byName("--use-team", "a row passed over is a team", (name) => `${name} is a team`),
  marks: option(
    recordOf<Choice<"mark">>(
      (mark) => !oneOf(CHOICES.mark)(mark),
      "absent, last or result for each word",
      [/^(.+)=(.*)$/s, "="],
    ),
    "--mark WORD=absent|last|result",
    "what a word or number among the results means",
    ([word, mark]) => `${quote(word)} ${MARKS[mark]}`,
  ),
  repeats: option(
    choice(CHOICES.repeats),
    "--repeats error|best|first",
    "which result counts if a team is listed twice (error)",
    (rule) =>
      `A team listed twice ${rule === "error" ? "is a mistake" : `counts with its ${rule} result`}`,
  ),
  merge: option(
    spellings,
    "--merge A=B",
    "these spellings are one team (\\= is an = within a name)",
    (group) => `${list(group.map(quote), Infinity)} are one team`,
  ),
  mergeSimilar: option(
    onOrOff,
    "--merge-similar",
    "merge names that differ in punctuation, accents or one slip",
    () => "Every near match is merged",
  ),
  permutations: option(
    choice(CHOICES.permutations),
    "--permutations orders|places",
    "rows of numbers list teams, best first (default), or places",
    (rule) => `Each line holds ${rule === "places" ? "each team’s place" : "teams, best first"}`,
  ),
  /** Patches by file or table name; "*" is every table. */
  tables: recordOf<TableOptions>(isRecord, "settings by table name"),
  /** How the files were read when a project was saved. It stands in for every guess about them. */
  recipe: single<object>(must(isRecord, "the recipe of a project")),
  /** Contests that a link holds as places, made from results whose direction was only guessed. */
  undirected: names,
  /** The earlier version of the project format whose rules of reading apply. */
  readAs: choice([1, 2] as const),
};

export const CUP_OPTIONS = {
  size: option(count(2), "--size K", "contests in a cup (3)"),
  rankBy: option(
    choice(CHOICES.rankBy),
    "--rank-by share|count|fidelity",
    "the most varied cup, by boredom ÷ pairs (default) or by boredom, or the most representative",
  ),
  absent: option(
    choice(CHOICES.absent),
    "--absent fill|skip|last|drop",
    "an absent team takes its usual place (default), has its pairs skipped, ties for last, or is dropped",
  ),
  eachGroup: option(onOrOff, "--each-group", "a cup holds a contest of every group"),
  mostPerGroup: option(count(1), "--most-per-group N", "a cup holds at most N of one group"),
  budget: option(
    single<string | number>(must(isAmount, "a number")),
    "--budget X",
    "a cup's costs add up to at most X",
  ),
  top: option(count(1), "--top N", "list only the first N cups (the summary shows 10)"),
  resample: option(
    count(0, 100_000),
    "--resample N",
    "resample the teams N times, and report who wins how often",
  ),
  longResample: option(onOrOff, "--long-resample", "do so even if that takes over a minute"),
  seed: option(seed, "--seed N", "for the search, resampling and generated tests (1)"),
  resampleSeed: option(seed, "--resample-seed N", "for the resampling alone"),
  /** "auto" (default) refuses work of more than about a minute; "search" may miss the best cup. */
  method: choice(CHOICES.method),
  /** The contests' groups and costs. */
  about: listOf<About>(isAbout, "a list of { contest, group, cost }"),
  /** Whether a contest with many ties is barred: true by default. */
  barTies: onOrOff,
  /** Cups known to be good, by their contests' names. Every search and proof starts from them. */
  found: listOf<string[]>(isNames, "lists of names"),
  /** Score only the cups of `found`, since the work that found them was stopped. */
  stopped: onOrOff,
};

export const VIEW_OPTIONS = {
  cup: option(aCup, "--cup CUP", "show the standings and fidelity of another cup than the best"),
  total: option(
    choice(CHOICES.total),
    "--total sum|rating",
    "order the final table by the sum of places (default), or by rating",
  ),
  dropWorst: option(onOrOff, "--drop-worst", "leave each team's worst round out of it"),
};

export const OPTIONS = { ...CUP_OPTIONS, ...VIEW_OPTIONS, ...READING_OPTIONS };

export interface ReadingOptions extends ValuesOf<typeof READING_OPTIONS> {}
export interface Options extends ValuesOf<typeof OPTIONS> {}
