/**
 * The evidence of where linked words stand. In a true pair they lie near its diagonal, so links that all fall in the
 * first half of a sentence show that it goes on in another. How far two languages keep that order is learnt from the texts.
 */
import type { Band } from './band.js';

/** How far from the diagonal a word in order lies on average, as a share of its pair's length. */
const SPREAD = 0.13;
const STEPS = 100;
/** The density of each distance among words in order, against words at random. */
const DENSITIES = Float64Array.from(
  { length: STEPS },
  (_, step) => Math.exp(-(step + 0.5) / STEPS / SPREAD) / (2 * SPREAD * (1 - SPREAD)),
);
/** A link is a record of the given word's position, the predicted word's, and their odds. */
const LINK_SIZE = 3;
/** The shares of words in order among which to choose. */
export const ORDERLY_SHARES = [0, 0.3, 0.6, 0.8];

/** The links between each given sentence and each predicted one, by the cell of a band that follows both. */
export class Links {
  private readonly records: number[] = [];
  private readonly ends: Int32Array;

  /** `starts` has for each text the position of each sentence's first word, and of its end. */
  constructor(
    private readonly band: Band,
    private readonly starts: [given: Float64Array, predicted: Float64Array],
  ) {
    this.ends = new Int32Array(band.size);
  }

  add(given: number, predicted: number, odds: number): void {
    this.records.push(given, predicted, odds);
  }

  /** Gives a cell the links that were added since the one before it. */
  close(cell: number): void {
    this.ends[cell] = this.records.length;
  }

  /** The log odds of the links' places in a bead, against places at random. */
  score(row: number, rows: number, column: number, columns: number, orderly: number): number {
    const { records, ends, starts } = this;
    const [top, left] = [starts[0][row - rows], starts[1][column - columns]];
    const [height, width] = [starts[0][row] - top, starts[1][column] - left];
    let odds = 1;
    for (let above = row - rows + 1; above <= row && orderly; above++) {
      const cell = this.band.cell(above, column);
      for (let at = ends[cell - columns]; at < ends[cell]; at += LINK_SIZE) {
        const distance = Math.abs((records[at] + 0.5 - top) / height - (records[at + 1] + 0.5 - left) / width);
        const isReal = records[at + 2] / (records[at + 2] + height);
        odds *= 1 + isReal * orderly * (DENSITIES[Math.floor(distance * STEPS)] - 1);
      }
    }
    return Math.log(Math.min(Math.max(odds, Number.MIN_VALUE), Number.MAX_VALUE));
  }
}
