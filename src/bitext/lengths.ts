/**
 * The evidence of length (Gale and Church, 1993): a translation's differs from its source's by an amount whose variance
 * grows with both. Here the ratio and the variance are learnt from the texts, and the tails are Student's, since a free
 * translation may stray far.
 */
import { sum } from '../base/lists.js';
import { type Bead, type Both, isPaired, runningTotals, spanOf } from './beads.js';
import type { Evidence } from './lattice.js';

/** Lengths are scaled so that the source's sentences have this mean, whatever its script. */
const MEAN_LENGTH = 100;
const USUAL_VARIANCE = 3;
/** Even the shortest sentences vary as much as those of this length. */
const LEAST_LENGTH = 10;
const FREEDOM = 4;
/** Of Student's distribution with that freedom: the density at 0, and the median of the squares. */
const [PEAK, MEDIAN_SQUARE] = [0.375, 0.55];
/** The usual variance and spread count as this many pairs or sentences beside those of the texts. */
const PRIOR_COUNT = 10;
const USUAL_SPREAD = 0.5;
const LOG_FACTORIALS = [1, 1, 2, 6, 24].map(Math.log);

const squaredError = (a: number, b: number): number => (a - b) ** 2 / ((a + b) / 2 + LEAST_LENGTH);

/** The log density of each length among its text's, which are taken as log-normal. */
function logDensities(lengths: readonly number[]): number[] {
  const logs = lengths.map(Math.log);
  const mean = sum(logs) / logs.length;
  const variance =
    (sum(logs.map((log) => (log - mean) ** 2)) + PRIOR_COUNT * USUAL_SPREAD) / (logs.length + PRIOR_COUNT);
  return logs.map((log) => studentLog((log - mean) ** 2, variance) - log);
}

function studentLog(square: number, variance: number): number {
  return Math.log(PEAK / Math.sqrt(variance)) - ((FREEDOM + 1) / 2) * Math.log(1 + square / variance / FREEDOM);
}

export function lengthEvidence(characters: Both<number[]>, path: readonly Bead[]): Evidence {
  const pairs = path.filter(isPaired);
  const means = characters.map((own) => sum(own) / own.length);
  const paired = characters.map((own, side) => means[side] + sum(pairs.flatMap((bead) => spanOf(own, bead, side))));
  const unit = MEAN_LENGTH / means[0];
  const lengths = characters.map((own, side) => own.map((count) => (count * unit * paired[0]) / paired[side]));
  const errors = pairs
    .map((bead) => squaredError(sum(spanOf(lengths[0], bead, 0)), sum(spanOf(lengths[1], bead, 1))))
    .sort((a, b) => a - b);
  const found = (errors[errors.length >> 1] ?? 0) / MEDIAN_SQUARE;
  const variance = (found * errors.length + USUAL_VARIANCE * PRIOR_COUNT) / (errors.length + PRIOR_COUNT);
  const [sources, targets] = lengths.map(runningTotals);
  const [sourcesAlone, targetsAlone] = lengths.map((own) => runningTotals(logDensities(own)));
  /** Every way to cut a length into sentences is as likely. */
  const logCuts = (length: number, count: number): number =>
    count > 1 ? LOG_FACTORIALS[count - 1] - (count - 1) * Math.log(length) : 0;
  return (row, column, size) => {
    const [m, n] = [size[0], size[1]];
    if (!m || !n) return 0;
    const [a, b] = [sources[row] - sources[row - m], targets[column] - targets[column - n]];
    const alone = sourcesAlone[row] - sourcesAlone[row - m] + targetsAlone[column] - targetsAlone[column - n];
    return (
      studentLog((a - b) ** 2, variance * ((a + b) / 2 + LEAST_LENGTH)) + (logCuts(a, m) + logCuts(b, n) - alone) / 2
    );
  };
}
