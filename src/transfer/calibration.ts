/** Fits two weights to a bank, on the examples that its models were not taught: how much to say, and how far to trust structure. */
import { bleuScore, bleuStats, sumStats } from '../base/metrics.js';
import { heldOut } from './models/training-set.js';
import { S } from './scoring/scores.js';
import type { SearchSettings, Translator } from './translator.js';

/** `length` is added to the weight of each word, and `trust` scales the weights of structure. */
export type Calibration = { length: number; trust: number };
export const UNCALIBRATED: Calibration = { length: 0, trust: 1 };

const STRUCTURE = [S.government, S.valency, S.order, S.sameRelation, S.slotRelation, S.slotOrder, S.frame];
const STEPS = [0, -1, 1, -2, 2, -3, 3];
const [LENGTH_STEP, TRUST_STEP] = [0.15, 0.15];
/** So few sentences are noisy, so moving away from the defaults costs this much BLEU for each squared step. */
const STEP_COST = 0.08;
const CANDIDATES = 20;

export function calibrated(weights: Float64Array, { length, trust }: Calibration): Float64Array {
  const fitted = weights.slice();
  fitted[S.words] += length;
  for (const model of STRUCTURE) fitted[model] *= trust;
  return fitted;
}

type Terms = Omit<SearchSettings, 'tracing' | 'isLive'>;

interface Candidate {
  values: Float64Array;
  stats: number[];
}

function candidatesFor(translator: Translator, example: number, settings: Terms): Candidate[] {
  const { source, target, sourceLanguage } = translator.direction;
  const nodes = source.nodes(example);
  const text = nodes.map(({ form }) => form).join(sourceLanguage.spaced ? ' ' : '');
  const isLive = (other: number): boolean => other !== example;
  const outcome = translator.translate(
    { lang: sourceLanguage.code, text, nodes },
    { ...settings, tracing: true, isLive },
  );
  const reference = target.nodes(example).map(({ form }) => form);
  return outcome.candidates.slice(0, CANDIDATES).map((candidate) => {
    const output = outcome.render(candidate).nodes.map(({ form }) => form);
    return { values: outcome.values(candidate), stats: bleuStats(output, [reference]) };
  });
}

/** The statistics to expect, if each candidate is chosen by the exponential of its score. */
function expected(candidates: Candidate[], weights: Float64Array): number[] {
  const scores = candidates.map(({ values }) => values.reduce((sum, value, model) => sum + value * weights[model], 0));
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return sumStats(candidates.map(({ stats }, index) => stats.map((count) => (count * odds[index]) / total)));
}

export function calibrate(translator: Translator, settings: Terms): Calibration {
  const pools = heldOut(translator.direction.corpus).map((example) => candidatesFor(translator, example, settings));
  let [best, highest] = [UNCALIBRATED, -Infinity];
  for (const longer of pools.length ? STEPS : []) {
    for (const surer of STEPS) {
      const calibration = { length: longer * LENGTH_STEP, trust: 1 + surer * TRUST_STEP };
      const weights = calibrated(settings.weights, calibration);
      const bleu = bleuScore(sumStats(pools.map((pool) => expected(pool, weights))));
      const gain = bleu - STEP_COST * (longer ** 2 + surer ** 2);
      if (gain > highest) [best, highest] = [calibration, gain];
    }
  }
  return best;
}
