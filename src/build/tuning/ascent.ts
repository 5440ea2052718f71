/**
 * Gradient ascent over pools of candidates (Smith and Eisner 2006), for several banks at once: on expected corpus BLEU,
 * or on the expected share of right sentences.
 */
import { S, SCORE_NAMES } from '../../transfer/scoring/scores.js';

const ORDERS = 4;
/** A candidate's statistics: its matching n-grams by order, then all its n-grams by order; or just whether it is right. */
const STATISTICS = 2 * ORDERS;
const FEATURES = SCORE_NAMES.length;
const STEPS = 60;
const RATE = 0.04;
const LEAST_SPREAD = 0.5;
const SHARPNESS = 2;
/** Pulls a round's weights towards the last round's, since the pools say nothing of what lies far from those. */
const TRUST = 0.008;
/** Pulls the sets other than the base towards zero. */
const SHRINKAGE = 0.001;
/** The search's margins assume a scale, which is kept by holding a weighted sum of these weights. So do the ceilings. */
const ANCHORS = [
  [S.languageModel, 1],
  [S.networkWord, 1],
  [S.forward, 0.3],
  [S.government, 0.2],
  [S.votedBigrams, 0.1],
  [S.votedTrigrams, 0.1],
];
const ANCHORED_SUM = 1.6;
/** The brevity penalty sets in smoothly, over about this much of the length ratio. */
const BREVITY_SOFTNESS = 0.015;
/** How hard a weight is pulled back under its ceiling. */
const CEILING_PULL = 0.3;
/** Every expected count starts here, so that none is zero. */
const SMOOTHING = 0.1;
/** A less likely candidate is left out of the gradient. */
const LEAST_CHANCE = 1e-4;
/** As in Adam: how fast the running means of a slope and of its square move, and the least that a step is divided by. */
const MEAN_RATE = 0.2;
const SQUARE_RATE = 0.05;
const LEAST_SIZE = 1e-5;
/** The rate falls evenly from this many times `RATE`, so that the last step still moves. */
const FIRST_RATE_SHARE = 1.05;

export interface CandidatePool {
  values: Float64Array[];
  statistics: number[][];
}

export interface Objective {
  traits: number[];
  pools: CandidatePool[];
  /** Absent where sentences are judged right or wrong. */
  referenceLength?: number;
  importance: number;
}

function bleuSlopes(totals: Float64Array, referenceLength: number): Float64Array {
  const slopes = totals.map((total, field) => (field < ORDERS ? 1 : -1) / ORDERS / total);
  const ratio = referenceLength / totals[ORDERS];
  slopes[ORDERS] += ratio / totals[ORDERS] / (1 + Math.exp((1 - ratio) / BREVITY_SOFTNESS));
  return slopes;
}

/** The gradient of a task's log BLEU, or of its share of right sentences, by its blended weights. */
function gradientOf({ pools, referenceLength }: Objective, weights: Float64Array): Float64Array {
  const totals = new Float64Array(STATISTICS).fill(SMOOTHING);
  const chances = pools.map(({ values, statistics }) => {
    const scores = values.map((candidate) => {
      let score = 0;
      for (let feature = 0; feature < FEATURES; feature++) score += candidate[feature] * weights[feature];
      return SHARPNESS * score;
    });
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const sum = odds.reduce((a, b) => a + b);
    return odds.map((value, index) => {
      for (let field = 0; field < statistics[index].length; field++)
        totals[field] += (value / sum) * statistics[index][field];
      return value / sum;
    });
  });
  const slopes = referenceLength ? bleuSlopes(totals, referenceLength) : [1 / pools.length];
  const gradient = new Float64Array(FEATURES);
  pools.forEach(({ values, statistics }, pool) => {
    const gains = statistics.map((fields) => fields.reduce((sum, value, field) => sum + value * slopes[field], 0));
    const mean = gains.reduce((sum, gain, index) => sum + gain * chances[pool][index], 0);
    values.forEach((candidate, index) => {
      if (chances[pool][index] < LEAST_CHANCE) return;
      const pull = SHARPNESS * chances[pool][index] * (gains[index] - mean);
      for (let feature = 0; feature < FEATURES; feature++) gradient[feature] += pull * candidate[feature];
    });
  });
  return gradient;
}

/** How much each model's value varies among one sentence's candidates. Steps are measured against it. */
function spreadsOf(tasks: Objective[]): Float64Array {
  const squares = new Float64Array(FEATURES);
  const pools = tasks.flatMap((task) => task.pools).filter(({ values }) => values.length);
  for (const { values } of pools) {
    for (let feature = 0; feature < FEATURES; feature++)
      squares[feature] += (values[0][feature] - values[values.length - 1][feature]) ** 2;
  }
  return squares.map((sum) => Math.max(LEAST_SPREAD, Math.sqrt(sum / pools.length)));
}

/** `sets` holds a vector of weights for each trait. No blended weight may rise above its ceiling. */
export function improve(
  sets: Float64Array[],
  tasks: Objective[],
  ceilings: Float64Array,
  frozen: readonly number[],
): Float64Array[] {
  const next = sets.map((set) => set.slice());
  const [means, squares] = [0, 0].map(() => sets.map(() => new Float64Array(FEATURES)));
  const spreads = spreadsOf(tasks);
  const importance = tasks.reduce((sum, task) => sum + task.importance, 0);
  for (let step = 1; step <= STEPS; step++) {
    const gradients = next.map((set, trait) =>
      set.map(
        (weight, feature) =>
          -(TRUST * (weight - sets[trait][feature]) + (trait ? SHRINKAGE * weight : 0)) * spreads[feature] ** 2,
      ),
    );
    for (const task of tasks) {
      const weights = new Float64Array(FEATURES).map((_, feature) =>
        task.traits.reduce((sum, share, trait) => sum + share * next[trait][feature], 0),
      );
      const gradient = gradientOf(task, weights).map(
        (slope, feature) => slope - CEILING_PULL * Math.max(0, weights[feature] - ceilings[feature]),
      );
      const excess = ANCHORS.reduce((sum, [feature, share]) => sum + share * weights[feature], -ANCHORED_SUM);
      for (const [feature, share] of ANCHORS) gradient[feature] -= 2 * share * excess;
      task.traits.forEach((share, trait) => {
        for (let feature = 0; feature < FEATURES; feature++)
          gradients[trait][feature] += (share * task.importance * gradient[feature]) / importance;
      });
    }
    gradients.forEach((gradient, trait) => {
      gradient.forEach((slope, feature) => {
        means[trait][feature] += MEAN_RATE * (slope - means[trait][feature]);
        squares[trait][feature] += SQUARE_RATE * (slope * slope - squares[trait][feature]);
        const size = Math.sqrt(squares[trait][feature] / (1 - (1 - SQUARE_RATE) ** step)) + LEAST_SIZE;
        if (!frozen.includes(trait))
          next[trait][feature] +=
            (RATE * (FIRST_RATE_SHARE - step / STEPS) * means[trait][feature]) / size / spreads[feature];
      });
    });
  }
  return next;
}
