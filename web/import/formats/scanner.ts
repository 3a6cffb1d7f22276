// What reading needs of the C code. The solver provides it.
import type { Choice } from "../../base/options.ts";
import type { Watched } from "../../base/progress.ts";
import type { Standings } from "../../base/standings.ts";

export interface Profile {
  placed: number;
  tied: number;
  largestTie: number;
}

export const SCAN_FAULTS = [
  undefined,
  "empty",
  "not-a-number",
  "too-few-teams",
  "too-many-teams",
  "too-many-contests",
  "too-many-places",
  "wrong-length",
  "out-of-range",
  "repeated",
] as const;

/** See sc_scanned. `places` is empty after a fault. */
export interface Scanned extends Standings {
  fault: (typeof SCAN_FAULTS)[number];
  offset: number;
  found: number;
  counted: boolean;
  rewrapped: boolean;
}

export interface Scanner {
  scan(text: Uint8Array, rowsArePlaces: boolean): Scanned;
  /** Applies the rule for absences. `kept` holds each remaining team's former number. */
  settle(
    standings: Omit<Standings, "strict">,
    absent: Choice<"absent">,
  ): { standings: Standings; kept: Uint32Array; profiles: Profile[] };
}

export interface ReadJob extends Watched {
  solver: Scanner;
}
