// Timing, and the rows of the benchmark's table.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function timeOnce(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds of each piece of work. They take turns, so that they share any disturbance. */
export async function sideBySide(works, runs, warmUps = 1) {
  const times = works.map(() => []);
  for (let run = -warmUps; run < runs; run++) {
    for (const [at, work] of works.entries()) {
      const time = await timeOnce(work);
      if (run >= 0) times[at].push(time);
    }
  }
  return times.map(median);
}

export function saved(name, content) {
  mkdirSync(".cache/bench", { recursive: true });
  writeFileSync(`.cache/bench/${name}`, content);
  return resolve(`.cache/bench/${name}`);
}

/** The numbers that a program prints; undefined if it cannot be run. */
export function numbersFrom(program, args) {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] })
      .trim()
      .split(/\s+/)
      .map(Number);
  } catch {
    return undefined;
  }
}

/** One cold `analyse` of a file, in a process of its own. */
export function inFreshProcess(path, ...flags) {
  const [time, megabytes] = numbersFrom(process.execPath, ["tests/bench/once.js", path, ...flags]);
  return { time, megabytes };
}

export const ms = (time) =>
  time >= 1000 ? `${(time / 1000).toFixed(2)} s` : `${time.toPrecision(3)} ms`;
export const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;

export function row(work, measured, target, met) {
  console.log(`| ${work} | ${measured} | ${target}${met === false ? " (**missed**)" : ""} |`);
}
