// Writes a seeded season down, reads it with no settings, and says how that went.
import { isDeepStrictEqual } from "node:util";
import { withChange } from "../../web/base/options.ts";
import { seeded } from "../../web/base/random.ts";
import { AS_READ, analyse } from "./analyse.js";
import { csv, wideRows } from "./generate.js";
import { LAYOUTS } from "./layouts.js";
import { scoreAllCups } from "./oracle.js";
import { chooser, season } from "./season.js";

/** Pair by pair or, where that would take too long, from a table of which nothing is guessed. */
async function rightCups(places) {
  if (places[0].length < 300) return scoreAllCups(places, AS_READ);
  const options = {
    ...AS_READ,
    lower: ["data"],
    tables: { data: { shape: "wide", header: "yes", names: ["Team"] } },
  };
  return (await analyse(csv(wideRows(places)), options)).cups;
}

export function written(seed) {
  const choose = chooser(seeded(seed));
  const layout = choose.pick(["wide", "wide", "long", "files", ...Object.keys(LAYOUTS)]);
  const made = season(choose, layout === "lists");
  return { layout, made, files: LAYOUTS[layout](made, choose) };
}

const answersTo = (questions) =>
  questions.reduce(
    (all, { choices }) =>
      all.flatMap((own) => choices.map(({ change }) => withChange(own, change))).slice(0, 100),
    [{}],
  );

/** "right"; "right winner" if a cautious reading has left a column out; "asked" if some answer is right; else "wrong". */
export async function trial(seed) {
  const { layout, made, files } = written(seed);
  const cups = await rightCups(made.contests.map(({ places }) => places));
  const scoreOf = ([{ boredom, pairs }]) => [boredom, pairs];
  const judge = async (options, depth) => {
    const result = await analyse(files, options).catch((error) => ({ error }));
    const questions = result.error?.details?.questions;
    const said = result.error?.message ?? result.notes;
    if (isDeepStrictEqual(result.cups, cups)) return { verdict: "right", said };
    if (
      result.cups &&
      isDeepStrictEqual(scoreOf(result.cups), scoreOf(cups)) &&
      /same either way/.test(said)
    )
      return { verdict: "right winner", said };
    // Another layout has other columns, so the questions about these no longer arise.
    const answers = questions && [...answersTo(questions), ...answersTo(questions.slice(0, 1))];
    for (const answer of answers && depth < 2 ? answers : [])
      if ((await judge(withChange(options, answer), depth + 1)).verdict !== "wrong")
        return { verdict: "asked", said };
    return { verdict: "wrong", said };
  };
  return { seed, layout, ...(await judge(AS_READ, 0)) };
}
