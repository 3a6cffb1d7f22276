// The analysis, from the sources, on the built solvers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { analyse as run } from "../../web/analyse.ts";
import { InputError } from "../../web/base/errors.ts";
import { withChange } from "../../web/base/options.ts";
import { describeReading } from "../../web/import/inspect/reading.ts";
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

/** Scores of the places just as they were read: none is filled in, and no contest barred. */
export const AS_READ = { absent: "skip", barTies: false };

/** Asserts that the input is read as these places, and returns the result. */
export async function readsAs(given, places, own = {}) {
  const options = { ...AS_READ, ...own };
  const result = await analyse(given, options);
  assert.deepEqual(result.cups, scoreAllCups(places, options), result.notes.join("\n"));
  return result;
}

/** The questions that the input is asked about with: none if it is answered. */
export const questionsOf = (given, options) =>
  analysisOf(given, { ...AS_READ, ...options }).then(
    () => [],
    (error) => error.details?.questions ?? assert.fail(error),
  );

/** Asserts that just these are asked, and returns the options that answer each with its labelled choice. */
export async function answering(given, answers, options = {}) {
  const questions = await questionsOf(given, options);
  assert.equal(questions.length, answers.length, questions.map(({ text }) => text).join("\n"));
  const changes = answers.map(([asked, label], at) => {
    assert.match(questions[at].text, asked);
    return questions[at].choices.find((choice) => label.test(choice.label)).change;
  });
  return changes.reduce(withChange, options);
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
    onReading: (state) => {
      reading = { ...describeReading(state), recipe: state.read?.recipe() };
    },
  });
  return reading;
}
