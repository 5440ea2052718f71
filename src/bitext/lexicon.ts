/**
 * A lexicon that is learnt from the texts' own surest pairs (Moore, 2002). It is IBM Model 1
 * with a Dirichlet prior of cognates and a bank's words, which backs off to a word's share of its text:
 *
 *   t(p | g) = (count(g, p) + STRENGTH * (belief(g, p) + unbelieved(g) * share(p))) / (count(g) + STRENGTH)
 *
 * A pair would confirm itself, right or wrong, and leaving out its own counts is not enough, since they have shaped the
 * others'. So the text is dealt into folds, and each is scored by a lexicon that was learnt from the rest.
 */
import { PairTable } from '../base/pair-table.js';
import { type Bead, spanOf } from './beads.js';
import type { Beliefs, Vocabulary } from './stems.js';

/** The prior counts as this many occurrences of a stem. */
const STRENGTH = 2;
/** The share of a translation's words that translate no particular word. */
export const UNEXPLAINED = 0.25;
const EPOCHS = 3;
const FOLDS = 5;
/** Sentences are dealt in runs of this many. */
const RUN = 10;
/** Taken off every count and given to the back-off, since most small counts are chance. */
const DISCOUNT = 0.5;

const foldOf = (sentence: number): number => Math.floor(sentence / RUN) % FOLDS;

interface TrainingPair {
  given: number[];
  predicted: number[];
  /** For each predicted word and each given word, the number of that pair of stems. */
  numbers: Int32Array;
  folds: number[];
}

/** The numerators and denominators of t, with the prior in them. */
interface Counts {
  pairs: Float32Array;
  totals: Float32Array;
  /** For each given stem, what goes to the back-off. */
  backOff: Float32Array;
}

/** Expectation-maximisation, a pair at a time. Each is explained without its own counts, so rare words attract no others. */
function learn(pairs: readonly TrainingPair[], prior: Counts, shares: Float64Array): Counts {
  const [counts, totals, { backOff }] = [prior.pairs.slice(), prior.totals.slice(), prior];
  const expected = pairs.map(({ numbers }) => new Float32Array(numbers.length));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [index, { given, predicted, numbers }] of pairs.entries()) {
      const own = expected[index];
      const count = (sign: number): void => {
        for (let at = 0; at < numbers.length; ) {
          for (let word = 0; word < given.length; word++, at++) {
            counts[numbers[at]] += sign * own[at];
            totals[given[word]] += sign * own[at];
          }
        }
      };
      if (epoch) count(-1);
      for (let word = 0, start = 0; word < predicted.length; word++, start += given.length) {
        const share = shares[predicted[word]];
        let sum = (given.length * share * UNEXPLAINED) / (1 - UNEXPLAINED);
        for (let at = 0; at < given.length; at++) {
          own[start + at] = (Math.max(0, counts[numbers[start + at]]) + backOff[given[at]] * share) / totals[given[at]];
          sum += own[start + at];
        }
        for (let at = 0; at < given.length; at++) own[start + at] /= sum;
      }
      count(1);
    }
  }
  return { pairs: counts, totals, backOff };
}

/** The stems that one stem predicts, with their t, and the probability that is left to the back-off. */
export interface Translations {
  stems: number[];
  probabilities: number[];
  rest: number;
}

/** Returns a function that gives the translations of each word of a sentence. `side` is that of the given text. */
export function learnLexicon(
  given: Vocabulary,
  predicted: Vocabulary,
  beliefs: Beliefs,
  sure: readonly Bead[],
  side: number,
): (sentence: number) => Translations[] {
  const table = new PairTable();
  const pairs = sure.map((bead): TrainingPair => {
    const [own, other] = [
      spanOf(given.sentences, bead, side).flat(),
      spanOf(predicted.sentences, bead, 1 - side).flat(),
    ];
    const numbers = new Int32Array(own.length * other.length).map((_, at) =>
      table.intern(own[at % own.length], other[Math.floor(at / own.length)]),
    );
    return {
      given: own,
      predicted: other,
      numbers,
      folds: [bead.size[side], 1].map((back) => foldOf(bead.end[side] - back)),
    };
  });
  for (const [g, own] of beliefs.entries()) for (const p of own.keys()) table.intern(g, p);
  const totals = new Float32Array(beliefs.length).fill(STRENGTH);
  const prior: Counts = { pairs: new Float32Array(table.size), totals, backOff: totals.slice() };
  for (const [g, own] of beliefs.entries()) {
    for (const [p, belief] of own) {
      prior.pairs[table.find(g, p)] = STRENGTH * belief;
      prior.backOff[g] -= STRENGTH * belief;
    }
  }
  const lexicons = Array.from({ length: FOLDS }, (_, fold) => {
    const counts = learn(
      pairs.filter(({ folds }) => !folds.includes(fold)),
      prior,
      predicted.shares,
    );
    const rows = beliefs.map((): Translations => ({ stems: [], probabilities: [], rest: 1 }));
    table.forEach((g, p, number) => {
      if (counts.pairs[number] <= DISCOUNT && !prior.pairs[number]) return;
      const probability = Math.max(prior.pairs[number], counts.pairs[number] - DISCOUNT) / counts.totals[g];
      rows[g].stems.push(p);
      rows[g].probabilities.push(probability);
      rows[g].rest -= probability;
    });
    return rows;
  });
  return (sentence) => given.sentences[sentence].map((g) => lexicons[foldOf(sentence)][g]);
}
