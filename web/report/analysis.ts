// All that is known once the input is read and its cups are scored.
import type { Note } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import type { Options } from "../base/options.ts";
import type { Resampling } from "../solve/resample.ts";
import type { Scores, Scoring } from "../solve/score.ts";

export interface Analysis extends Scoring, Scores {
  /** With any project replaced by its files. */
  inputs: Input[];
  options: Options;
  contests: string[];
  teamName(team: number): string;
  /** False after a search, which may have missed a better cup. */
  proved: boolean;
  notes: Note[];
  resampling?: Resampling;
}
