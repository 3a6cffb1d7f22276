import assert from "node:assert/strict";
import { test } from "node:test";
import { readsAs } from "../support/analyse.js";
import { ROUNDS, TEAMS, UNEVEN } from "../support/league.js";
import { cellsOf, doubtsOf, partsOf } from "../support/source.js";

const file = (model_args, results, more) =>
  JSON.stringify({ results, config: { model_args }, ...more });
const read = async (files, options) => (await partsOf("lm-eval", files, options))[0];

test("a file is a team, in the older and the newer form, beside the logged samples", async () => {
  const given = TEAMS.flatMap((name, team) => {
    const filter = team % 2 ? ",none" : "";
    const tasks = ROUNDS.flatMap((task, at) => {
      const metrics = {
        [`f1${filter}`]: team,
        [`acc_stderr${filter}`]: "nan",
        [`acc${filter}`]: 0.93 - UNEVEN[at][team] / 17,
      };
      return UNEVEN[at][team] ? [[task, metrics]] : [];
    });
    const text = file(`pretrained=${name},dtype=auto`, Object.fromEntries(tasks));
    return [
      [`out/m${team}/results_1.json`, text.replaceAll('"nan"', "NaN")],
      [`out/m${team}/samples_1.jsonl`, '{"doc_id": 0, "acc": 1}\n{"doc_id": 1, "acc": 0}\n'],
    ];
  });
  await readsAs(Object.fromEntries(given), UNEVEN);
  assert.match((await read(Object.fromEntries(given))).notes[0].text, /7 models.*acc for 4 tasks/);
});

test("without acc the first metric counts, in its own direction", async () => {
  const results = {
    group: { alias: "group" },
    text: { "ppl_stderr,none": 1, "word_perplexity,none": 30 },
    sums: { sample_len: 9, "exact_match,strict": 0.5, "exact_match,loose": 0.6 },
    odd: { alias: "2048", "slips,none": "3" },
  };
  const part = await read({
    a: file({ pretrained: "m" }, results, { higher_is_better: { odd: { slips: false } } }),
  });
  assert.deepEqual(cellsOf(part), [
    ["Model", "text", "sums", "odd"],
    ["m", "30", "0.5", "3"],
  ]);
  assert.deepEqual([...part.better.values()], ["lower", "higher", "lower"]);
});

test("files of one model join where their tasks differ, and are told apart where not", async () => {
  const [x, y] = [{ x: { acc: 1 } }, { y: { acc: 2 } }];
  const files = {
    a: file("pretrained=m", x),
    b: file("pretrained=m", y),
    c: file("pretrained=n,revision=1", x),
    d: file("pretrained=n,revision=2", x),
    "e.json": file("pretrained=o", x, { "n-shot": { x: 0 } }),
    "f.json": file("pretrained=o", { x: { f1: 1 } }, { "n-shot": { x: 5 } }),
    g: file("pretrained=skipped", x),
  };
  const part = await read(files, { skip: ["g"] });
  assert.deepEqual(cellsOf(part).map(String), [
    "Model,x,y",
    "m,1,2",
    "n (1),1,",
    "n (2),1,",
    "e,1,",
    "f,,",
  ]);
  assert.match(doubtsOf(part), /another metric.*“x”.*\n.*n-shot/);
});

const scored = (scores, more, args = "pretrained=m") =>
  file(
    args,
    Object.fromEntries(Object.entries(scores).map(([task, acc]) => [task, { acc }])),
    more,
  );
const rowsIn = async (...args) =>
  cellsOf(await read(...args))
    .slice(1)
    .map(String);
const at = (day) => `m/results_2025-01-0${day}T10-00-00.5.json`;

test("a delta is a model of its own", async () => {
  const files = { a: scored({ x: 1 }), b: scored({ y: 2 }, {}, "pretrained=m,delta=d") };
  assert.deepEqual(await rowsIn(files), ["m,1,", "d,,2"]);
});

test("of a task that was run again, the latest whole run counts", async () => {
  const limited = { "n-samples": { x: { original: 900, effective: 10 } } };
  const files = {
    [at(1)]: scored({ x: 1, y: 1 }),
    [at(2)]: scored({ x: 2, y: 2 }, {}, "batch_size=4,pretrained=m"),
    [at(3)]: scored({ x: 3 }, limited),
  };
  assert.deepEqual(await rowsIn(files), ["m,2,2"]);
  assert.equal(doubtsOf(await read(files)), "");
  assert.match(doubtsOf(await read({ a: files[at(3)] })), /some of the examples.*“m”/);
  const dated = { a: scored({ x: 2 }, { date: 9 }), b: scored({ x: 1, y: 1 }, { date: 8 }) };
  assert.deepEqual(await rowsIn(dated), ["m,2,1"]);
});

test("the same tasks under other settings or names may be another team, which is asked", async () => {
  for (const files of [
    { [at(1)]: scored({ x: 1 }), [at(2)]: scored({ x: 2 }, {}, "pretrained=m,load_in_4bit=True") },
    { "step1.json": scored({ x: 1 }), "step2.json": scored({ x: 2 }) },
  ]) {
    const questionsBy = async (options) =>
      (await read(files, options)).notes.flatMap(({ question }) => question ?? []);
    assert.equal((await rowsIn(files)).length, 2);
    const [{ text, choices }] = await questionsBy({});
    assert.match(text, /“m” different teams/);
    for (const { change } of choices) assert.deepEqual(await questionsBy(change), []);
  }
});

test("a group sums up its tasks, while one of them is in use", async () => {
  const scores = { all: 1, stem: 1, x: 1, y: 1, z: 1 };
  const group_subtasks = { all: ["stem", "z"], stem: ["x", "y"], z: [] };
  const groupsBy = async (more, options) =>
    (await read({ a: scored(scores, more) }, options)).summaries;
  assert.deepEqual(await groupsBy({ group_subtasks }), ["all", "stem"]);
  assert.deepEqual(await groupsBy({ group_subtasks }, { skip: ["x", "y"] }), ["all"]);
  assert.deepEqual(await groupsBy({ groups: { all: {} } }), ["all"]);
});
