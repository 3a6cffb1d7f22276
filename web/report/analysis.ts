// All that is known once the input is read and its cups are scored.
import type { Input } from "../base/input.ts";
import type { Choice, Options } from "../base/options.ts";
import type { Standings } from "../base/standings.ts";
import type { Loaded } from "../import/read.ts";
import type { Best } from "../solve/best.ts";
import type { Cup } from "../solve/cups.ts";
import type { HeldOut } from "../solve/held-out.ts";
import type { Offer } from "../solve/offer.ts";
import type { Resampling } from "../solve/resample.ts";
import type { Terms } from "./offer.ts";

export interface Analysis extends Best, Loaded, Terms {
  /** As scored, which may be with absences filled. */
  standings: Standings;
  /** Ratings, tau-b and the final table go by these. */
  observed: Standings;
  offer: Offer;
  rankBy: Choice<"rankBy">;
  /** With any project replaced by its files. */
  inputs: Input[];
  options: Options;
  /** False after a search or a stop, either of which may have missed a better cup. */
  proved: boolean;
  /** The best cup's score without the filled places. */
  seen: Pick<Cup, "boredom" | "pairs">;
  /** How many places were filled. */
  filled: number;
  /** The best cup's, if each of its contests has one. */
  cost?: string;
  /** The contests that are like noise, from 0. */
  noisy: number[];
  withoutNoise?: Cup & { proved: boolean };
  heldOut?: HeldOut;
  resampling?: Resampling;
}
