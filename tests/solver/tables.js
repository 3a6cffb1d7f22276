// Made-up tables whose contests agree, as real ones do, and helper threads without threads.
import { readFileSync } from "node:fs";
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";
import { connectHelper, serveTasks } from "../../web/solve/helper.ts";
import { job } from "../support/analyse.js";

/**
 * Each contest measures one skill with a noise of its own, from `noise[0]` to `noise[1]` times the
 * spread of the skill, in `steps` steps to that spread. `absent` is a percentage.
 */
export function relatedPlaces(teams, contests, options = {}) {
  const { noise = [0.2, 1.2], steps = 1000, absent = 0, seed = 1 } = options;
  const random = seeded(seed, teams);
  const normal = () => range(12).reduce((sum) => sum + random.below(1e6) / 1e6, -6);
  const skills = range(teams).map(normal);
  return range(contests).map(() => {
    const own = noise[0] + (noise[1] - noise[0]) * (random.below(1000) / 1000) ** 2;
    const values = skills.map((skill) =>
      random.below(100) < absent ? Number.NaN : Math.round(steps * (skill + own * normal())),
    );
    return values.map((value) =>
      Number.isNaN(value) ? 0 : 1 + values.filter((other) => other > value).length,
    );
  });
}

const module = new WebAssembly.Module(
  readFileSync(new URL("../../dist/supercup-simd.wasm", import.meta.url)),
);

/** A job whose helpers run on this thread. Each dies after `lasting` replies. */
export function withHelpers(count, lasting = Infinity) {
  const seen = { replies: 0, running: 0 };
  function start() {
    let [left, stopped] = [lasting, false];
    const receive = serveTasks({ module, simd: true }, (reply) => {
      seen.replies++;
      helper.receive(left-- > 0 ? reply : null);
    });
    const helper = connectHelper({
      postMessage: (message) => setImmediate(() => stopped || receive(structuredClone(message))),
      terminate() {
        stopped = true;
        seen.running--;
      },
    });
    seen.running++;
    return helper;
  }
  return { ...job, threads: { count, start }, seen };
}

/** The solver and the oracle round a fidelity's last digits differently. */
export const rounded = (cups) =>
  cups.map((cup) => ({ ...cup, fidelity: cup.fidelity?.toFixed(11) }));
