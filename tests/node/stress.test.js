// --stress, on a right solution and on one for each usual mistake.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { check, generate } from "../../dist/index.js";
import { folderWith, SCRATCH } from "../support/folder.js";

const SOLUTION = join(SCRATCH, "solution");
execFileSync(process.env.CC ?? "cc", ["-O2", "-o", SOLUTION, "tests/node/solution.c"]);

const ON_LINUX = process.platform === "linux";

let runs = 0;
function start(command) {
  const cwd = folderWith(`stress${runs++}`, { "failing-test.txt": "mine" });
  const child = spawn(process.execPath, [resolve("dist/supercup.js"), "--stress", command], {
    cwd,
  });
  return { child, cwd };
}

async function stress(command) {
  const { child, cwd } = start(command);
  const texts = [child.stdout, child.stderr].map(async (each) => (await each.toArray()).join(""));
  const [[status], stdout, stderr] = await Promise.all([once(child, "close"), ...texts]);
  assert.equal(readFileSync(join(cwd, "failing-test.txt"), "utf8"), "mine");
  const saved = () => readFileSync(join(cwd, "failing-test-2.txt"), "utf8");
  return { status, stdout, stderr, saved, files: readdirSync(cwd).length };
}

describe("--stress", { concurrency: 2 }, () => {
  test("a right solution passes, though its answers are not Supercup's own", async () => {
    const { status, stdout, files } = await stress(SOLUTION);
    assert.deepEqual([status, files], [0, 1], stdout);
    assert.match(stdout, /^Passed all 127 tests, of up to 65,536 teams/);
    assert.match(stdout, ON_LINUX ? /memory was \d+ MB of 256/ : /256 MB was not tested/);
  });

  for (const [mistake, mostTeams] of [
    ["never-all-boring", 2],
    ["zero-is-unset", 3],
    ["inverse", 5],
    ["never-7-8-9", 8],
    ["float", 20_000],
    ["signed-sum", 55_000],
  ]) {
    test(`a wrong answer, with a shrunk input on which it is still wrong: ${mistake}`, async () => {
      const { status, stdout, saved } = await stress(`${SOLUTION} ${mistake}`);
      assert.equal(status, 3);
      assert.match(stdout, /^Wrong answer on test \d+ of \d+: supercup --generate/);
      assert.ok(Number.parseInt(saved(), 10) <= mostTeams, stdout);
      const answer = execFileSync(SOLUTION, [mistake], { input: saved(), encoding: "utf8" });
      const { verdict, reason } = await check([{ name: "saved", bytes: saved() }], answer);
      assert.notEqual(verdict, "right");
      assert.ok(stdout.includes(reason), stdout);
    });
  }

  test("the overflow test also breaks unsigned sums", async () => {
    const input = generate("overflow");
    const answer = execFileSync(SOLUTION, ["unsigned-sum"], { input, encoding: "utf8" });
    assert.equal((await check([{ name: "test", bytes: input }], answer)).verdict, "wrong");
  });

  test("a crash, with the end of what it said made safe", async () => {
    assert.match((await stress(`${SOLUTION} three-teams`)).stdout, /^Crash.*two-teams.*SIGABRT/s);
    const { status, stdout } = await stress("echo 1 2 3; printf 'no\\033[2J' >&2; exit 4");
    assert.equal(status, 3);
    assert.match(stdout, /status 4\.\n {2}no\ufffd\[2J\n/);
  });

  test("too slow, on an input that is left at full size", async () => {
    const { status, stdout, saved } = await stress(`${SOLUTION} quadratic`);
    assert.deepEqual([status, Number.parseInt(saved(), 10)], [3, 65_536]);
    assert.match(stdout, /^Too slow.*after 3 s/s);
  });

  test("too much memory, also in a program that the command starts", {
    skip: !ON_LINUX,
  }, async () => {
    const { status, stdout, saved } = await stress(`cat | ${SOLUTION} gigabyte; true`);
    assert.deepEqual([status, Number.parseInt(saved(), 10)], [3, 8]);
    assert.match(stdout, /^Too much memory.*passed 256 MB/s);
  });

  test("output that is not three numbers is wrong, and a missing program is bad usage", async () => {
    assert.match((await stress("true")).stdout, /^Wrong answer.*printed nothing/s);
    assert.match((await stress("echo 1,2,3")).stdout, /printed “1,2,3”, and not three numbers/);
    const { status, stdout, stderr, files } = await stress("./missing");
    assert.deepEqual([status, stdout, files], [2, "", 1]);
    assert.match(stderr, /could not be started/);
  });

  test("Ctrl-C ends the solution and what it started", async () => {
    const { child, cwd } = start(
      "(touch begun; until [ -e ended ]; do sleep 0.05; done; touch survived) & wait",
    );
    while (!readdirSync(cwd).includes("begun")) await sleep(20);
    child.kill("SIGINT");
    assert.deepEqual(await once(child, "close"), [null, "SIGINT"]);
    writeFileSync(join(cwd, "ended"), "");
    await sleep(500);
    assert.ok(!readdirSync(cwd).includes("survived"));
  });
});
