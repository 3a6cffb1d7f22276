// How the cups' shares are spread: counted finely, and coarsened for drawing.
import type { CupTable } from "./cups.ts";

const FINE_BINS = 100_000;
const MOST_BARS = 40;
/** Widths of a bar in fine bins: 0.001%, 0.002%, 0.005%, 0.01% and so on. */
const WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 2500];

export interface Bar {
  /** Shares from this one up to, not including, `to`. The last bar includes 100%. */
  from: number;
  to: number;
  cups: number;
}

export class Spread {
  readonly #bins = new Float64Array(FINE_BINS);

  /** Cups without pairs have no share, and are not counted. */
  add(table: CupTable): this {
    for (let row = 0; row < table.length; row++) {
      const pairs = table.pairs(row);
      if (pairs === 0) continue;
      this.#bins[Math.min(FINE_BINS - 1, Math.floor((table.boredom(row) * FINE_BINS) / pairs))]++;
    }
    return this;
  }

  /** Bars of one round width, over a range that also takes in the share `marked`. */
  bars(marked: number): Bar[] {
    const mark = Math.floor(marked * FINE_BINS);
    const low = Math.min(
      mark,
      this.#bins.findIndex((count) => count > 0),
    );
    const high = Math.max(
      mark,
      this.#bins.findLastIndex((count) => count > 0),
    );
    const width = WIDTHS.find((each) => (high - low) / each < MOST_BARS) ?? FINE_BINS / MOST_BARS;
    const bars: Bar[] = [];
    for (let bin = low - (low % width); bin <= high; bin += width) {
      const cups = this.#bins.subarray(bin, bin + width).reduce((sum, count) => sum + count, 0);
      bars.push({ from: bin / FINE_BINS, to: (bin + width) / FINE_BINS, cups });
    }
    return bars;
  }
}
