// The analysis, from the sources, on the built solvers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { analyse as run } from "../../web/analyse.ts";
import { InputError } from "../../web/base/errors.ts";
import { toResult } from "../../web/report/result.ts";
import { Solver } from "../../web/solve/solver.ts";
import { scoreAllCups } from "./oracle.js";

export function solverOf(build) {
  const bytes = readFileSync(new URL(`../../dist/supercup-${build}.wasm`, import.meta.url));
  return new Solver({ module: new WebAssembly.Module(bytes), simd: build === "simd" });
}

export const job = { solver: solverOf("simd") };

/** Inputs from one content, from contents by file name, or as they are. */
export function inputsOf(given) {
  if (Array.isArray(given)) return given;
  const files = typeof given === "string" || given instanceof Uint8Array ? { data: given } : given;
  return Object.entries(files).map(([name, content]) => ({
    name,
    bytes: new Uint8Array(Buffer.from(content)),
  }));
}

export const analysisOf = (given, options = {}, own = job) => run(own, inputsOf(given), options);

export const analyse = async (...args) => toResult(await analysisOf(...args));

/** Asserts that the input is read as these places, and returns the result. */
export async function readsAs(given, places, options = {}) {
  const result = await analyse(given, options);
  assert.deepEqual(result.cups, scoreAllCups(places, options), result.notes.join("\n"));
  return result;
}

/** Asserts that the input is refused with such a message, and returns the error. */
export async function refused(given, pattern, options) {
  const error = await analyse(given, options).then(
    ({ notes }) => assert.fail(`accepted, with the notes: ${notes.join("\n")}`),
    (thrown) => thrown,
  );
  assert.ok(error instanceof InputError, error.stack);
  assert.match(error.message, pattern);
  return error;
}

export const noted = ({ notes }, pattern) => assert.match(notes.join("\n"), pattern);

/** How the input was read, as the page is told. */
export async function readingOf(given, options) {
  let reading;
  await analysisOf(given, options, {
    ...job,
    onReading: (seen) => {
      reading = seen;
    },
  });
  return reading;
}
