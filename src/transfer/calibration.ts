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
/**
 * Without frames, translations may be far too short or long. Within these shares of the references' letters they are left
 * alone. New text comes out shorter than the bank's own sentences do, since less of it has a near example.
 */
const [TOO_SHORT, TOO_LONG] = [0.03, 0.25];
const [STRIDE, MOST_STRIDES] = [0.75, 3];

export function calibrated(weights: Float64Array, { length, trust }: Calibration): Float64Array {
  const fitted = weights.slice();
  fitted[S.words] += length;
  for (const model of STRUCTURE) fitted[model] *= trust;
  return fitted;
}

type TrialSettings = Omit<SearchSettings, 'tracing' | 'isLive'>;

interface Candidate {
  values: Float64Array;
  stats: number[];
  letters: number;
}

function candidatesFor(
  translator: Translator,
  example: number,
  settings: TrialSettings,
  most = CANDIDATES,
): Candidate[] {
  const { source, target, sourceLanguage } = translator.direction;
  const nodes = source.nodes(example);
  const text = nodes.map(({ form }) => form).join(sourceLanguage.spaced ? ' ' : '');
  const isLive = (other: number): boolean => other !== example;
  const outcome = translator.translate(
    { lang: sourceLanguage.code, text, nodes },
    { ...settings, tracing: true, isLive },
  );
  const reference = target.nodes(example).map(({ form }) => form);
  return outcome.candidates.slice(0, most).map((candidate) => {
    const output = outcome.render(candidate).nodes.map(({ form }) => form);
    return {
      values: outcome.values(candidate),
      stats: bleuStats(output, [reference]),
      letters: output.join('').length,
    };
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

/**
 * The bonus for length at which translations have about as many letters as their references. One search finds only
 * candidates of like length, so each stride searches again.
 */
function fitLength(translator: Translator, settings: TrialSettings, examples: number[], pools: Candidate[][]): number {
  const { target } = translator.direction;
  const wanted = examples.flatMap((example) => target.nodes(example).map(({ form }) => form)).join('').length;
  const lackIn = (found: Candidate[][]): number => 1 - found.reduce((sum, [best]) => sum + best.letters, 0) / wanted;
  const sign = Math.sign(lackIn(pools));
  const tolerance = sign > 0 ? TOO_SHORT : TOO_LONG;
  let [length, excess] = [0, sign * lackIn(pools) - tolerance];
  for (let strides = 0; excess > 0 && strides < MOST_STRIDES; strides++) {
    const weights = calibrated(settings.weights, { length: length + sign * STRIDE, trust: 1 });
    const found = examples.map((example) => candidatesFor(translator, example, { ...settings, weights }, 1));
    const left = sign * lackIn(found) - tolerance;
    if (left >= excess) break;
    length += sign * STRIDE * Math.min(1, excess / (excess - left));
    excess = left;
  }
  return length;
}

export function calibrate(translator: Translator, settings: TrialSettings): Calibration {
  const { corpus, grammar } = translator.direction;
  const examples = heldOut(corpus, grammar !== undefined);
  const pools = examples.map((example) => candidatesFor(translator, example, settings));
  const length = grammar || !examples.length ? 0 : fitLength(translator, settings, examples, pools);
  if (length) return { length, trust: 1 };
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
