import { findNoise, findSaturated } from "../../web/report/flaws.ts";
import { job } from "../support/analyse.js";
import { standingsOf } from "../support/generate.js";

/** Every flawed contest of these places, none of which comes from a mark. */
export function flawsOf(places, strict) {
  const standings = standingsOf(places, strict);
  const saturated = findSaturated({ standings, marked: places.map(() => 0) });
  return [
    ...saturated.map(({ contest }) => ({ contest, flaw: "ties" })),
    ...findNoise(job.solver, standings, saturated).map((contest) => ({ contest, flaw: "noise" })),
  ];
}
