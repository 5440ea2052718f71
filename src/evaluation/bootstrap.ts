/** Confidence intervals and significance by resampling sentences (Koehn 2004). The draws are the same in every run. */
import { type Stats, sumStats } from '../base/metrics.js';

export type Scorer = (summed: Stats) => number;

/** A value and its 95% confidence interval. */
export interface Estimate {
  score: number;
  low: number;
  high: number;
}

/** `score` is the system's minus the baseline's. */
export interface Comparison extends Estimate {
  /** The chance of a difference this large in either direction, if the two were equally good. */
  p: number;
}

const SAMPLES = 1000;
const TAIL = 0.025;

// Park and Miller's generator, whose products stay exact in a double.
const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;
const SEED = 2;

/** The score of each resample. Which sentences are drawn depends only on how many there are. */
function resample(sentences: readonly Stats[], scorer: Scorer): Float64Array {
  const width = sentences[0]?.length ?? 0;
  const packed = Float64Array.from(sentences.flat());
  let state = SEED;
  return Float64Array.from({ length: SAMPLES }, () => {
    const sum = new Float64Array(width);
    for (let draw = 0; draw < sentences.length; draw++) {
      state = (state * MULTIPLIER) % MODULUS;
      const start = Math.floor((state / MODULUS) * sentences.length) * width;
      for (let index = 0; index < width; index++) sum[index] += packed[start + index];
    }
    return scorer([...sum]);
  });
}

function estimate(score: number, resampled: Float64Array): Estimate {
  const sorted = resampled.toSorted();
  const outside = Math.floor(sorted.length * TAIL);
  return { score, low: sorted[outside], high: sorted[sorted.length - 1 - outside] };
}

export function confidenceInterval(sentences: readonly Stats[], scorer: Scorer): Estimate {
  return estimate(scorer(sumStats(sentences)), resample(sentences, scorer));
}

/** Compares two translations of the same sentences, in the same order. */
export function pairedBootstrap(baseline: readonly Stats[], system: readonly Stats[], scorer: Scorer): Comparison {
  if (baseline.length !== system.length) {
    throw new RangeError(`cannot pair ${baseline.length} sentences with ${system.length}`);
  }
  const observed = scorer(sumStats(system)) - scorer(sumStats(baseline));
  const baselineScores = resample(baseline, scorer);
  const differences = resample(system, scorer).map((score, sample) => score - baselineScores[sample]);
  // Moved to a mean of zero, the differences show what chance alone would give.
  const mean = differences.reduce((sum, difference) => sum + difference, 0) / differences.length;
  const asLarge = differences.filter((difference) => Math.abs(difference - mean) >= Math.abs(observed)).length;
  return { ...estimate(observed, differences), p: (asLarge + 1) / (differences.length + 1) };
}
