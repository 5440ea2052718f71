/**
 * The best beads within a band. The forward-backward algorithm gives each bead's posterior, and the path is the one
 * with the most sentences expected to be in the right bead. Unpaired sentences come in runs, so a cell has a state:
 * after a pair, or after an unpaired sentence of either text.
 */
import type { Band } from './band.js';
import type { Bead, Both } from './beads.js';

/** The log of how much likelier some sentences are as a bead than as unrelated text. The bead ends at `row`, `column`. */
export type Evidence = (row: number, column: number, size: Both<number>) => number;

const SHAPES: { size: Both<number>; share: number }[] = [
  { size: [1, 0], share: 0.02 },
  { size: [0, 1], share: 0.02 },
  { size: [1, 1], share: 0.8 },
  { size: [2, 1], share: 0.06 },
  { size: [1, 2], share: 0.06 },
  { size: [2, 2], share: 0.015 },
  { size: [3, 1], share: 0.008 },
  { size: [1, 3], share: 0.008 },
  { size: [3, 2], share: 0.002 },
  { size: [2, 3], share: 0.002 },
  { size: [4, 1], share: 0.0015 },
  { size: [1, 4], share: 0.0015 },
  { size: [3, 3], share: 0.0005 },
  { size: [4, 2], share: 0.0004 },
  { size: [2, 4], share: 0.0004 },
  { size: [5, 1], share: 0.0003 },
  { size: [1, 5], share: 0.0003 },
];
const [AFTER_PAIR, AFTER_SOURCE, AFTER_TARGET] = [0, 1, 2];
const STATES = 3;
const stateAfter = ([sources, targets]: Both<number>): number =>
  !targets ? AFTER_SOURCE : !sources ? AFTER_TARGET : AFTER_PAIR;
const NEXT_STATES = SHAPES.map(({ size }) => stateAfter(size));
/** The chance that a gap goes on in the same text. */
const GAP_GOES_ON = 0.4;
/** The usual shares count as this many beads beside those of the texts. */
const PRIOR_BEADS = 30;

/** For each state, the log probability of each shape of bead. */
export type Transitions = number[][];

export function learnTransitions(path: readonly Bead[]): Transitions {
  const counts = Array.from({ length: STATES }, (_, state) =>
    SHAPES.map(({ share }, shape) =>
      state === AFTER_PAIR ? share : (1 - GAP_GOES_ON) * share + (NEXT_STATES[shape] === state ? GAP_GOES_ON : 0),
    ).map((share) => share * PRIOR_BEADS),
  );
  let state = AFTER_PAIR;
  for (const { size } of path) {
    counts[state][SHAPES.findIndex((shape) => shape.size === size)]++;
    state = stateAfter(size);
  }
  return counts.map((row) => row.map((count) => Math.log(count / row.reduce((sum, other) => sum + other))));
}

/** Terms this much smaller than a sum, in logs, do not change it. */
const NEGLIGIBLE = 20;

function logAdd(a: number, b: number): number {
  const [high, gap] = a > b ? [a, a - b] : [b, b - a];
  return gap < NEGLIGIBLE ? high + Math.log1p(Math.exp(-gap)) : high;
}

export function bestPath(band: Band, evidence: Evidence, transitions: Transitions): Bead[] {
  const { first, last } = band;
  const rows = first.length - 1;
  const forward = new Float64Array(band.size * STATES).fill(-Infinity);
  const backward = forward.slice();
  /** The log weight of all paths to a cell that go on with a shape. */
  const arriving = (from: number, shape: number): number => {
    let sum = -Infinity;
    for (let state = 0; state < STATES; state++)
      sum = logAdd(sum, forward[from * STATES + state] + transitions[state][shape]);
    return sum;
  };
  forward[AFTER_PAIR] = 0;
  for (let row = 0; row <= rows; row++) {
    for (let column = first[row]; column <= last[row]; column++) {
      const cell = band.cell(row, column);
      for (let shape = 0; shape < SHAPES.length; shape++) {
        const { size } = SHAPES[shape];
        const from = band.cell(row - size[0], column - size[1]);
        if (from < 0) continue;
        const at = cell * STATES + NEXT_STATES[shape];
        forward[at] = logAdd(forward[at], arriving(from, shape) + evidence(row, column, size));
      }
    }
  }
  const total = forward.subarray(-STATES).reduce(logAdd);
  backward.fill(0, -STATES);
  // For each cell: the gain of the best path from it to the end, and the shape and posterior of its first bead.
  const gains = new Float64Array(band.size).fill(-1).fill(0, -1);
  const [shapes, posteriors] = [new Uint8Array(band.size), new Float32Array(band.size)];
  const isReached = (cell: number): boolean => {
    for (let at = cell * STATES; at < (cell + 1) * STATES; at++)
      if (forward[at] + backward[at] > total - NEGLIGIBLE) return true;
    return false;
  };
  for (let row = rows; row >= 0; row--) {
    for (let column = last[row]; column >= first[row]; column--) {
      const cell = band.cell(row, column);
      if (!isReached(cell)) continue;
      for (let shape = 0; shape < SHAPES.length; shape++) {
        const { size } = SHAPES[shape];
        const from = band.cell(row - size[0], column - size[1]);
        if (from < 0) continue;
        const onward = evidence(row, column, size) + backward[cell * STATES + NEXT_STATES[shape]];
        for (let state = 0; state < STATES; state++)
          backward[from * STATES + state] = logAdd(backward[from * STATES + state], transitions[state][shape] + onward);
        const posterior = Math.exp(arriving(from, shape) + onward - total);
        const gain = gains[cell] + posterior * (size[0] + size[1]);
        if (gain > gains[from]) [gains[from], shapes[from], posteriors[from]] = [gain, shape, posterior];
      }
    }
  }
  const path: Bead[] = [];
  for (let [row, column, cell] = [0, 0, 0]; cell < band.size - 1; cell = band.cell(row, column)) {
    const { size } = SHAPES[shapes[cell]];
    [row, column] = [row + size[0], column + size[1]];
    path.push({ size, end: [row, column], posterior: posteriors[cell], evidence: evidence(row, column, size) });
  }
  return path;
}
