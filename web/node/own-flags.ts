// The flags that are the command's own, and no option of the analysis.
import { oneOf } from "../base/checks.ts";
import { choice, count, listOf, onOrOff, single } from "../base/option-forms.ts";
import { aCup, option } from "../base/option-table.ts";
import { TEST_KINDS } from "../report/problem/generate.ts";
import { VIEWS, type View } from "./views.ts";

const views = listOf<View>((view) => !oneOf(VIEWS)(view), `one or more of ${VIEWS.join(", ")}`);
const filled = single<string>((value) => (String(value).trim() ? undefined : "a value"));

export const OUTPUT_FLAGS = {
  json: option(onOrOff, "--json", "every score and note as JSON, in place of the summary"),
  csv: option(onOrOff, "--csv", "every score, or one view, as CSV"),
  save: option(filled, "--save FILE", "also write a project, which the page opens too"),
  show: option(views, "--show VIEW", `add ${VIEWS.join(", ")}`),
  compare: option(aCup, "--compare CUP", 'set a cup, such as "1 2 9", against the best'),
  page: option(onOrOff, "--page", "print where the page is"),
  version: option(onOrOff, "--version", "print the version"),
  help: option(onOrOff, "--help", "the usual flags; --help all gives these"),
};

export const WORK_FLAGS = {
  about: option(filled, "--about FILE", "a table of each contest's group and cost"),
  search: option(onOrOff, "--search", 'a quick search: "best found, not proved"'),
  prove: option(onOrOff, "--prove", "rule cups out until the best is proved, however long"),
  exhaustive: option(onOrOff, "--exhaustive", "score every cup, however long"),
  threads: option(count(1), "--threads N", "for long work (one for each core)"),
};

export const TESTING_FLAGS = {
  check: option(filled, "--check CUP|FILE", 'judge a cup, such as "3 7 8"; - is standard input'),
  stress: option(filled, "--stress COMMAND", "run a solution of the contest problem on hard tests"),
  generate: option(choice(TEST_KINDS), "--generate KIND", "print one such test"),
  teams: option(count(0), "--teams N", "how many teams it has (10)"),
};

export const OWN_FLAGS = { ...OUTPUT_FLAGS, ...WORK_FLAGS, ...TESTING_FLAGS };
