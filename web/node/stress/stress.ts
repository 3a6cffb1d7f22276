// Runs a solution of the contest problem on the suite of tests, up to its first failure.

import { constants } from "node:os";
import { analyse } from "../../analyse.ts";
import { sumOf } from "../../base/arrays.ts";
import { InputError } from "../../base/errors.ts";
import { meter } from "../../base/progress.ts";
import { plural, quote, shorten } from "../../base/words.ts";
import { checkCup } from "../../report/check.ts";
import {
  generateOrders,
  MOST_TEAMS,
  type Orders,
  type Test,
  testSuite,
  testText,
} from "../../report/problem/generate.ts";
import { type Job, quietly } from "../../solve/job.ts";
import { OutputError, saveAsNew } from "../output.ts";
import { LIMIT_MEGABYTES, LIMIT_SECONDS, type Run, runSolution } from "./run.ts";
import { shrink } from "./shrink.ts";

const SHRINK_SECONDS = 15;
/** Too slow on so few teams is an endless loop. Any other slow test would shrink to a borderline one. */
const HANGING_TEAMS = 100;
const SHOWN_TEAMS = 20;
/** The shell's statuses for a command that it cannot run, or cannot find. */
const NOT_STARTED = [126, 127];

interface Failure {
  verdict: "Wrong answer" | "Crash" | "Too slow" | "Too much memory";
  detail: string;
}

const errorLines = ({ stderr }: Run) =>
  stderr
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .slice(-10)
    .map((line) => `\n  ${shorten(line.replaceAll("\t", "  "), 200)}`)
    .join("");

function endingText(ending: Run["ending"]): string {
  if (typeof ending === "string") return `It was ended by ${ending}.`;
  // A shell reports a signal as 128 more than its number.
  const signal = Object.entries(constants.signals).find(([, number]) => number === ending - 128);
  return `It exited with status ${ending}${signal ? ` (${signal[0]})` : ""}.`;
}

async function failureOf(job: Job, text: string, run: Run): Promise<Failure | undefined> {
  if (run.megabytes > LIMIT_MEGABYTES)
    return { verdict: "Too much memory", detail: `Its peak passed ${LIMIT_MEGABYTES} MB.` };
  if (run.timedOut)
    return { verdict: "Too slow", detail: `It had not ended after ${LIMIT_SECONDS} s.` };
  if (run.ending !== 0)
    return { verdict: "Crash", detail: endingText(run.ending) + errorLines(run) };
  const printed = run.stdout.trim();
  if (!/^\d+\s+\d+\s+\d+$/.test(printed)) {
    const detail = `It printed ${printed ? quote(printed) : "nothing"}, and not three numbers.`;
    return { verdict: "Wrong answer", detail };
  }
  const analysis = await analyse(job, [{ name: "test", bytes: Buffer.from(text) }], {});
  const check = await checkCup(job, analysis, printed);
  if (check.verdict === "right") return undefined;
  const detail = check.cup ? check.reason : `It printed ${quote(printed)}. ${check.reason}`;
  return { verdict: "Wrong answer", detail };
}

const ordersOf = ({ kind, ...options }: Test) => generateOrders(kind, options);

async function attempt(job: Job, command: string, orders: Orders) {
  const text = testText(orders);
  const run = await runSolution(command, text);
  return { run, failure: await failureOf(quietly(job), text, run) };
}

/** The smallest input found that fails in the same way, with its own failure. */
async function shrunk(job: Job, command: string, test: Test, orders: Orders, first: Failure) {
  let failure = first;
  const teams = orders[0].length;
  const isSlow = first.verdict === "Too slow" && (teams > HANGING_TEAMS || teams <= SHOWN_TEAMS);
  if (isSlow || first.verdict === "Too much memory") return { orders, failure };
  const start = performance.now();
  const report = meter(job, "Shrinking the input");
  const remake = (fewer: number) => ordersOf({ ...test, teams: fewer });
  const smallest = await shrink(orders, remake, async (simpler) => {
    const spent = (performance.now() - start) / 1000 / SHRINK_SECONDS;
    if (spent > 1) return false;
    report(spent);
    const own = (await attempt(job, command, simpler)).failure;
    if (own?.verdict !== first.verdict) return false;
    failure = own;
    return true;
  });
  return { orders: smallest, failure };
}

function savedText(orders: Orders): string {
  const text = testText(orders);
  const shown = orders[0].length <= SHOWN_TEAMS ? `\n${text}` : "";
  try {
    return `The input is saved as ${saveAsNew("failing-test", text)}.\n${shown}`;
  } catch (error) {
    if (!(error instanceof OutputError)) throw error;
    return `The input is not saved: ${error.message}\n${shown}`;
  }
}

const flagsOf = ({ kind, teams, seed }: Test) =>
  `--generate ${kind} --teams ${teams} --seed ${seed}`;

export async function stress(
  job: Job,
  command: string,
  seed?: number,
): Promise<{ passed: boolean; text: string }> {
  const tests = testSuite(seed);
  const report = meter(job, "Running the tests");
  const weight = ({ teams }: Test) => 1 + (10 * teams) / MOST_TEAMS;
  const work = sumOf(tests, weight);
  let [done, peak, slowest] = [0, 0, { seconds: 0, test: tests[0] }];
  for (const [at, test] of tests.entries()) {
    const given = ordersOf(test);
    const { run, failure: first } = await attempt(job, command, given);
    if (at === 0 && NOT_STARTED.some((status) => status === run.ending))
      throw new InputError(
        `The command ${quote(command)} could not be started: ${run.stderr.trim()}`,
      );
    if (first) {
      const { orders, failure } = await shrunk(job, command, test, given, first);
      const teams = plural(orders[0].length, "team");
      const lines = [
        `${failure.verdict} on test ${at + 1} of ${tests.length}: supercup ${flagsOf(test)}`,
        ...(orders === given ? [] : [`It fails in the same way on a simpler input, of ${teams}.`]),
        failure.detail,
        savedText(orders),
      ];
      return { passed: false, text: lines.join("\n") };
    }
    if (run.seconds > slowest.seconds) slowest = { seconds: run.seconds, test };
    peak = Math.max(peak, run.megabytes);
    done += weight(test);
    report(done / work);
  }
  const text =
    `Passed all ${tests.length} tests, of up to ${plural(MOST_TEAMS, "team")}.\n` +
    `The slowest took ${slowest.seconds.toFixed(2)} s of ${LIMIT_SECONDS}: supercup ${flagsOf(slowest.test)}\n` +
    (peak > 0
      ? `The peak of memory was ${Math.ceil(peak)} MB of ${LIMIT_MEGABYTES}.\n`
      : `The limit of ${LIMIT_MEGABYTES} MB was not tested: this system does not report the peak.\n`);
  return { passed: true, text };
}
