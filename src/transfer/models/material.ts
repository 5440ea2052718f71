import { seededRandom, shuffled } from '../../base/hash.js';
import type { Corpus } from '../../corpus/corpus.js';
import { View } from '../../corpus/view.js';
import { otherSide, type SideIndex } from '../../tree/example.js';
import type { Ranks } from './symbols.js';

/** The most words that one search takes, and that a sentence may have to teach the models. Longer input is cut. */
export const MAX_WORDS = 120;

const LAST_PACE = 0.1;
/** A linear model studies about this many sentences, however many there are. */
const STUDIED = 60_000;
/** A larger bank is shuffled in short runs of neighbours, which spares most cache misses. */
const MOST_RUNS = 10_000;
const LONGEST_RUN = 8;

/** The ranked words of a direction's two languages. */
export type Vocabulary = { source: Ranks; target: Ranks };

/** The sentence pairs that one direction's models learn from. */
export class Material {
  readonly examples: number[];
  readonly random = seededRandom(1);
  private readonly source = new View();
  private readonly target = new View();

  constructor(
    private readonly corpus: Corpus,
    private readonly from: SideIndex,
    readonly vocabulary: Vocabulary,
  ) {
    this.examples = corpus
      .sentences()
      .filter((example) => corpus.sides.every((side) => side.length(example) <= MAX_WORDS));
  }

  /** The epochs for a linear model, within its own bounds. */
  epochsWithin(fewest: number, most: number): number {
    return Math.max(fewest, Math.min(most, STUDIED / this.examples.length));
  }

  /** Visits each pair once, in order. */
  survey(visit: (source: View, target: View) => void): void {
    for (const example of this.examples) {
      this.load(example);
      visit(this.source, this.target);
    }
  }

  /** Visits the pairs in random order, `epochs` times over. `pace` scales a learning rate: it falls in the second half. */
  study(epochs: number, visit: (source: View, target: View, pace: number) => void): void {
    const { examples } = this;
    const steps = Math.round(epochs * examples.length);
    const length = Math.min(LONGEST_RUN, Math.ceil(examples.length / MOST_RUNS));
    for (let step = 0; step < steps; ) {
      for (const run of shuffled(Math.ceil(examples.length / length), this.random)) {
        const end = Math.min((run + 1) * length, examples.length);
        for (let index = run * length; index < end && step < steps; index++) {
          this.load(examples[index]);
          visit(this.source, this.target, Math.min(1, LAST_PACE + 2 * (1 - step++ / steps)));
        }
      }
    }
  }

  private load(example: number): void {
    this.corpus.sides[this.from].load(example, this.source);
    this.corpus.sides[otherSide(this.from)].load(example, this.target);
  }
}
