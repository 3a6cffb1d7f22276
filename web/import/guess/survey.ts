// What the rows of a grid are like, before it is known which of them are teams.
import { commonest, range, tally } from "../../base/arrays.ts";
import { isResult, isText } from "../grid/cells.ts";
import type { Grid } from "../grid/grid.ts";
import { Strip } from "../grid/strip.ts";
import { LIMITS } from "./evidence.ts";
import { factsOf, spread } from "./facts.ts";
import { standsOutside } from "./recurrence.ts";
import { kindOfLabel } from "./words.ts";

/** A grid, and which of its first columns mostly hold results. */
export class Survey {
  readonly grid: Grid;
  readonly peers: readonly Grid[];
  readonly results: number[];
  /** The columns of words, and the first of them. */
  readonly texts: number[];
  readonly names?: number;
  /** How many cells a row usually fills, and has. */
  readonly usual: number;
  readonly length: number;

  constructor(grid: Grid, peers: readonly Grid[]) {
    [this.grid, this.peers] = [grid, peers];
    const rows = spread(grid.rows, 50);
    const filled = rows.map((row) => grid.filled(row)).sort((a, b) => a - b);
    this.usual = filled[Math.floor(filled.length * 0.6)];
    this.length = commonest(rows.map((row) => grid.length(row)));
    const full = Uint32Array.from(
      rows.filter((row) => grid.filled(row) >= Math.min(2, this.usual)),
    );
    const kinds = range(Math.min(grid.width, LIMITS.surveyedColumns)).map(
      (column) => factsOf(Strip.down(grid, full, column)).kind,
    );
    this.results = range(kinds.length).filter((column) => /results|garbled/.test(kinds[column]));
    this.texts = range(kinds.length).filter((column) => kinds[column] === "text");
    this.names = this.texts[0];
  }

  cells(row: number): string[] {
    return this.grid.cells(row, LIMITS.surveyedColumns);
  }

  count(row: number, test: (cell: string) => boolean): number {
    return tally(this.results, (column) => test(this.grid.cell(row, column)));
  }

  isSparse(row: number): boolean {
    return 2 * this.grid.filled(row) <= this.usual;
  }

  isWordy(row: number): boolean {
    return !this.isSparse(row) && this.count(row, isText) > this.count(row, isResult);
  }

  /** The cell that says what the row is: a summary's label, or else its name. */
  labelCell(row: number): number {
    const { grid } = this;
    const labelled = this.cells(row).findIndex(kindOfLabel);
    return grid.at(row, labelled >= 0 ? labelled : (this.names ?? 0));
  }

  label(row: number): string {
    return this.grid.text(this.labelCell(row)) || (this.cells(row).find(isText) ?? "");
  }

  /** Whether its label stands in some table, outside the rows that a header or footer takes. */
  isTeamElsewhere(row: number, inItself: boolean): boolean {
    const { grid } = this;
    const cell = inItself ? this.labelCell(row) : grid.at(row, this.names ?? 0);
    const below = grid.rows - row;
    return (
      !grid.isEmpty(cell) &&
      [...this.peers, ...(inItself ? [grid] : [])].some((peer) => {
        const [top, bottom] = row < below ? [0, row + 1] : [peer.rows - below, peer.rows];
        return standsOutside(grid, cell, [top, bottom, 0, peer.width], peer);
      })
    );
  }
}
