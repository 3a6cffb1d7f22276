// All that is known once the input is read and its cups are scored.
import type { Note } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Choice, Options } from "../base/options.ts";
import type { Standings } from "../base/standings.ts";
import type { Best } from "../solve/best.ts";
import type { EligibleCups } from "../solve/request.ts";
import type { Resampling } from "../solve/resample.ts";

export interface Analysis extends Best {
  standings: Standings;
  eligible: EligibleCups;
  rankBy: Choice<"rankBy">;
  /** With any project replaced by its files. */
  inputs: Input[];
  options: Options;
  contests: string[];
  teamName(team: number): string;
  /** False after a search or a stop, either of which may have missed a better cup. */
  proved: boolean;
  notes: Note[];
  resampling?: Resampling;
}
