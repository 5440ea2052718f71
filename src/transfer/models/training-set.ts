import { seededRandom, shuffled } from '../../base/hash.js';
import type { Corpus } from '../../corpus/corpus.js';
import type { Pair } from '../examples/pair.js';
import type { Ranks } from './symbols.js';

/** The most words that one search takes, and that a sentence may have to teach the models. Longer input is cut. */
export const MAX_WORDS = 120;

const LAST_PACE = 0.1;
/** A linear model studies about this many sentences, however many there are. */
const STUDIED = 60_000;
/** A larger bank is shuffled in short runs of neighbours, which spares most cache misses. */
const MOST_RUNS = 10_000;
const LONGEST_RUN = 8;

/** A bank with fewer sentences than this can spare none. */
const LEAST_TO_SPARE = 2000;
/** With frames and this many sentences, the default weights do better than any that so few examples can fit. */
const WELL_SERVED = 50_000;
const HELD_OUT = 64;
const LONGEST_HELD_OUT = 25;

/** The sentences that the models are not taught, so that weights can be fitted on them. They still give fragments. */
export function heldOut(corpus: Corpus, hasFrames: boolean): number[] {
  const sentences = corpus.sentences();
  if (sentences.length < LEAST_TO_SPARE || (hasFrames && sentences.length >= WELL_SERVED)) return [];
  const short = sentences.filter((example) => corpus.sides.every((side) => side.length(example) <= LONGEST_HELD_OUT));
  const stride = Math.ceil(short.length / HELD_OUT);
  return short.length < LEAST_TO_SPARE / 2 ? [] : short.filter((_, index) => index % stride === 0);
}

/** The ranked words of a direction's two languages. */
export type Vocabulary = { source: Ranks; target: Ranks };

/** The sentence pairs that one direction's models learn from. */
export class TrainingSet {
  readonly random = seededRandom(1);

  constructor(
    readonly pair: Pair,
    readonly examples: readonly number[],
    readonly vocabulary: Vocabulary,
  ) {}

  /** The epochs for a linear model, within its own bounds. */
  epochsWithin(fewest: number, most: number): number {
    return Math.max(fewest, Math.min(most, STUDIED / this.examples.length));
  }

  /** Visits the pairs in random order, `epochs` times over. `pace` scales a learning rate: it falls in the second half. */
  study(epochs: number, visit: (pair: Pair, pace: number) => void): void {
    this.shuffle(epochs, (example, pace) => visit(this.pair.load(example), pace));
  }

  /** The same, for a model that needs less of each example than its whole pair. */
  shuffle(epochs: number, visit: (example: number, pace: number) => void): void {
    const { examples } = this;
    const steps = Math.round(epochs * examples.length);
    const length = Math.min(LONGEST_RUN, Math.ceil(examples.length / MOST_RUNS));
    for (let step = 0; step < steps; ) {
      for (const run of shuffled(Math.ceil(examples.length / length), this.random)) {
        const end = Math.min((run + 1) * length, examples.length);
        for (let index = run * length; index < end && step < steps; index++) {
          visit(examples[index], Math.min(1, LAST_PACE + 2 * (1 - step++ / steps)));
        }
      }
    }
  }
}
