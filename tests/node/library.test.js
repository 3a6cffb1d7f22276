// The built library.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { analyse, InputError } from "../../dist/index.js";
import { randomContests, sample } from "../../web/report/examples.ts";
import { csv, unevenPlaces, wideRows } from "../support/generate.js";

test("bytes, buffers and strings; anything else is an InputError", async () => {
  const [{ bytes }] = sample();
  for (const given of [bytes, bytes.buffer, Buffer.from(bytes), new TextDecoder().decode(bytes)]) {
    assert.deepEqual((await analyse([{ name: "sample", bytes: given }])).best, [3, 7, 8]);
  }
  await assert.rejects(analyse([{ name: "x", bytes: 7 }]), InputError);
  await assert.rejects(analyse("text"), InputError);
});

test("threads, and calls that overlap, change no result", async () => {
  const tied = [{ name: "tied", bytes: csv(wideRows(unevenPlaces(2000, 20))) }];
  const works = [
    [randomContests(25_000), { size: 4 }],
    [tied, { resample: 6 }],
    [sample(), {}],
  ];
  const together = await Promise.all(
    works.map(([inputs, options]) => analyse(inputs, { ...options, threads: 3 })),
  );
  for (const [at, [inputs, options]] of works.entries())
    assert.deepEqual(together[at], await analyse(inputs, { ...options, threads: 1 }));
});

test("long work reports its progress and can be stopped", async () => {
  for (const threads of [1, 2]) {
    const stop = new AbortController();
    const onProgress = ({ done, secondsLeft }) =>
      stop.abort(done > 0 && done < 1 && secondsLeft > 0 ? new Error("stopped") : undefined);
    await assert.rejects(
      analyse(randomContests(), { size: 4, threads, onProgress, signal: stop.signal }),
      /stopped/,
    );
  }
});

test("memory does not creep over 100 runs", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const inputs = randomContests();
  const heldAfter = async (runs) => {
    for (let run = 0; run < runs; run++) await analyse(inputs);
    collect();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = await heldAfter(10);
  assert.ok((await heldAfter(100)) - before < 4e6);
});
