// The contest format, from text in memory to all scores, against other programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { analyse } from "../../dist/index.js";
import { contestText, PATTERNS, strictPlaces } from "../support/generate.js";
import {
  inFreshProcess,
  median,
  ms,
  numbersFrom,
  row,
  saved,
  sideBySide,
  times,
} from "./measure.js";

const textOf = (...args) => Buffer.from(contestText(strictPlaces(...args)));
const solve = (bytes) => analyse([{ name: "input", bytes }], { threads: 1 });

async function againstTextbook(teams, rounds, runs) {
  const bytes = textOf(teams, 9);
  const path = saved(`random-${teams}.txt`, bytes);
  const [ours, theirs] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const [boredom, ...baseline] = numbersFrom(".cache/textbook", [path, "3"]);
    assert.equal((await solve(bytes)).cups[0].boredom, boredom);
    theirs.push(median(baseline));
    ours.push(...(await sideBySide([() => solve(bytes)], runs, runs >> 1)));
  }
  const [time, ratio] = [median(ours), median(theirs) / median(ours)];
  return {
    path,
    time,
    ratio,
    text: `${ms(time)}; textbook ${ms(median(theirs))}; **${times(ratio)}**`,
  };
}

export async function contest() {
  const usual = await againstTextbook(65_536, 7, 20);
  row("random 9 × 65,536, text to all scores", usual.text, "8× the textbook", usual.ratio >= 8);

  const input = readFileSync(usual.path);
  const [judge, empty] = await sideBySide(
    [input, "2 1 2 2 1 1 2"].map(
      (text) => () => execFileSync("dist/supercup-judge", { input: text }),
    ),
    15,
  );
  row(
    "the same in the native judge, through a pipe, less starting a process",
    `${ms(judge - empty)}; ${times((usual.time * usual.ratio) / (judge - empty))} the textbook`,
    "3 s",
    judge < 3000,
  );

  const python = (program) => numbersFrom(program, ["tests/bench/kendall.py", usual.path]);
  for (const [name, wanted, found] of [
    ["SciPy's `kendalltau`", 40, python("python3") ?? python("/usr/bin/python3")],
    ["R's `pcaPP::cor.fk`", 20, numbersFrom("Rscript", ["tests/bench/kendall.R", usual.path])],
  ]) {
    const ratio = found && found[0] / usual.time;
    row(
      `the same against ${name} on the 36 pairs`,
      found ? `${ms(found[0])}; **${times(ratio)}**` : "not installed",
      `${wanted}×`,
      found && ratio >= wanted,
    );
  }

  const patterns = Object.keys(PATTERNS);
  const texts = patterns.map((pattern) => textOf(65_536, 9, pattern));
  const [random, ...others] = await sideBySide(
    texts.map((bytes) => () => solve(bytes)),
    25,
    3,
  );
  for (const [at, time] of others.entries()) {
    row(
      `${patterns[at + 1]} contests`,
      `${times(time / random)} random`,
      "at most 1.5×",
      time <= 1.5 * random,
    );
  }

  const large = await againstTextbook(655_360, 3, 3);
  row("random 9 × 655,360", large.text, "4× the textbook", large.ratio >= 4);
  const [small, big] = [usual, large].map(({ path }) => inFreshProcess(path).megabytes);
  row(
    "its peak memory, whole process",
    `${big.toFixed(0)} MB (${small.toFixed(0)} MB at 65,536)`,
    "under 256 MB",
    big < 256,
  );

  const many = textOf(1000, 200);
  const [time, read] = await sideBySide(
    [() => solve(many), async () => (await solve(many)).cups],
    5,
  );
  row(
    "200 contests × 1,000 teams: 1,313,400 triples, ordered",
    `${ms(time)}; with each made an object, ${ms(read)}`,
    "under 1 s",
    time < 1000,
  );
}
