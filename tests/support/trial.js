// Writes a seeded season down, reads it with no settings, and says how that went.
import { isDeepStrictEqual } from "node:util";
import { withChange } from "../../web/base/options.ts";
import { seeded } from "../../web/base/random.ts";
import { analyse } from "./analyse.js";
import { csv, wideRows } from "./generate.js";
import { LAYOUTS } from "./layouts.js";
import { scoreAllCups } from "./oracle.js";
import { chooser, season } from "./season.js";

/** Doubts about the standings themselves, which any right reading raises too. */
const ABOUT_DATA = /^Counting only|nearly all teams tie|noise|far more pairs|may be spelt/;

/** Pair by pair or, where that would take too long, from a table of which nothing is guessed. */
async function rightCups(places) {
  if (places[0].length < 300) return scoreAllCups(places);
  const options = {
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

/** "right" with no doubt; "doubted" if it is right as read or after a doubt's remedy; else "wrong". */
export async function trial(seed) {
  const { layout, made, files } = written(seed);
  const cups = await rightCups(made.contests.map(({ places }) => places));
  const attempt = (options) => analyse(files, options).catch((error) => ({ error, doubts: [] }));
  const isRight = (result) => isDeepStrictEqual(result.cups, cups);
  const result = await attempt({});
  const doubts = result.doubts.filter(({ text }) => !ABOUT_DATA.test(text));
  const report = (verdict) => ({
    seed,
    layout,
    verdict,
    rightAsRead: isRight(result),
    said: result.error?.message ?? result.notes,
    doubts,
  });
  if (isRight(result)) return report(doubts.length > 0 ? "doubted" : "right");
  const changes = doubts.flatMap(({ remedies }) => remedies.map(({ change }) => change));
  const firsts = doubts.map(({ remedies }) => remedies[0]?.change ?? {});
  for (const change of [...changes, firsts.reduce(withChange, {})])
    if (isRight(await attempt(change))) return report("doubted");
  return report("wrong");
}
