/** The part of the grid of sentence boundaries that is searched. Row `i` is the point after `i` sentences of one text. */
import type { Bead, Both } from './beads.js';

export class Band {
  /** The index of each row's first cell, and after the last row the number of cells. */
  private readonly offsets: Int32Array;

  /** Each row's first and last column. Neither ever decreases. */
  private constructor(
    readonly first: Int32Array,
    readonly last: Int32Array,
  ) {
    this.offsets = new Int32Array(first.length + 1);
    for (let row = 0; row < first.length; row++) this.offsets[row + 1] = this.offsets[row] + last[row] - first[row] + 1;
  }

  /** The cells within a radius of a path, which is given as its points after the origin. */
  static around(points: readonly Both<number>[], radius: number): Band {
    const [rows, columns] = points[points.length - 1];
    const [enters, leaves] = [new Int32Array(rows + 1).fill(columns), new Int32Array(rows + 1)];
    let from = [0, 0];
    for (const to of points) {
      for (let row = from[0]; row <= to[0]; row++) [enters[row], leaves[row]] = [Math.min(enters[row], from[1]), to[1]];
      from = to;
    }
    return new Band(
      enters.map((_, row) => Math.max(0, enters[Math.max(0, row - radius)] - radius)),
      leaves.map((_, row) => Math.min(columns, leaves[Math.min(rows, row + radius)] + radius)),
    );
  }

  get size(): number {
    return this.offsets[this.first.length];
  }

  /** A cell's index, or -1 outside the band. */
  cell(row: number, column: number): number {
    if (row < 0 || column < this.first[row] || column > this.last[row]) return -1;
    return this.offsets[row] + column - this.first[row];
  }

  /** Whether a path comes so near the edge that the best one may lie outside. */
  hems(path: readonly Bead[], margin: number): boolean {
    const columns = this.last[this.last.length - 1];
    return path.some(
      ({ end: [row, column] }) =>
        this.first[row] > Math.max(0, column - margin) || this.last[row] < Math.min(columns, column + margin),
    );
  }

  /** With all the cells that a bead of so many sentences a side covers, if it ends within the band. */
  covering(span: number): Band {
    const rows = this.last.length - 1;
    return new Band(
      this.first.map((column) => Math.max(0, column - span)),
      this.last.map((_, row) => this.last[Math.min(rows, row + span)]),
    );
  }

  transposed(): Band {
    const size = this.last[this.last.length - 1] + 1;
    const [first, last] = [new Int32Array(size), new Int32Array(size)];
    for (let row = 0; row < this.first.length; row++) last.fill(row, this.first[row], this.last[row] + 1);
    for (let row = this.first.length - 1; row >= 0; row--) first.fill(row, this.first[row], this.last[row] + 1);
    return new Band(first, last);
  }
}
