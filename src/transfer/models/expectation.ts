/** Which of the commonest target words to expect, given all the input's words and bigrams (Mauser, Hasan and Ney 2009). */
import { mix } from '../../base/hash.js';
import { powerOfTwo } from '../../base/packed.js';
import { NEUTRAL } from '../../corpus/side.js';
import { UPOS_MASK } from '../../corpus/traits.js';
import { View } from '../../corpus/view.js';
import { sigmoid } from './linear.js';
import { FIRST_WORKING_ROW, type PackedRows, Rows } from './rows.js';
import { FIRST_WORD, START, symbolOf } from './symbols.js';
import type { TrainingSet, Vocabulary } from './training-set.js';

/** How many target words it knows: one logistic regression for each, side by side in a row. */
export const EXPECTED_WORDS = 192;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [1, 2];
const RATE = 0.5;
const SOURCE_WORDS = 8000;
const WORDS_IN_PAIRS = 600;
const MAX_PAIR_ROWS = 1 << 14;

const ODDS = FIRST_WORKING_ROW;
const ERRORS = ODDS + 1;

export type PackedExpectation = PackedRows & { priors: Float32Array };

export class Expectation {
  /** After `read`: the log odds of each word, by rank. */
  readonly odds: Float32Array;
  private readonly rows: Rows;
  private readonly wordRows: number;
  private readonly pairRows: number;
  private readonly priors: Float32Array;
  private listed = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    model?: PackedExpectation,
  ) {
    this.wordRows = FIRST_WORD + Math.min(SOURCE_WORDS, vocabulary.source.sizes[0]);
    this.pairRows = Math.min(MAX_PAIR_ROWS, powerOfTwo(2 * vocabulary.source.sizes[0]));
    this.rows = new Rows(EXPECTED_WORDS, ERRORS + 1, this.wordRows + this.pairRows, model ?? (() => 0));
    this.odds = this.rows.floats.subarray(ODDS * EXPECTED_WORDS, ERRORS * EXPECTED_WORDS);
    this.priors = model?.priors ?? new Float32Array(EXPECTED_WORDS);
  }

  static learn(set: TrainingSet): PackedExpectation {
    const model = new Expectation(set.vocabulary);
    const { rows, odds, priors } = model;
    const ranks = set.vocabulary.target.keys;
    const present = new Uint8Array(EXPECTED_WORDS);
    const { sourceSide, targetSide } = set.pair;
    const mark = (example: number): void => {
      present.fill(0);
      for (let token = targetSide.starts[example]; token < targetSide.starts[example + 1]; token++) {
        const rank = ranks[targetSide.field(token, NEUTRAL)];
        if (rank < EXPECTED_WORDS) present[rank] = 1;
      }
    };
    for (const example of set.examples) {
      mark(example);
      for (let rank = 0; rank < EXPECTED_WORDS; rank++) priors[rank] += present[rank];
    }
    priors.set(priors.map((count) => Math.log((count + 1) / (set.examples.length - count + 1))));
    const errors = rows.floats.subarray(ERRORS * EXPECTED_WORDS);
    const source = new View();
    set.shuffle(set.epochsWithin(FEWEST_EPOCHS, MOST_EPOCHS), (example, pace) => {
      model.read(sourceSide.loadWhole(example, source));
      mark(example);
      for (let rank = 0; rank < EXPECTED_WORDS; rank++) errors[rank] = present[rank] - sigmoid(odds[rank]);
      rows.kernel.step(ERRORS, 0, model.listed, RATE * pace);
    });
    return { ...rows.pack(), priors };
  }

  read({ size, neutral: key, traits, head, deprel }: View): void {
    const { rows, wordRows, pairRows, odds, priors } = this;
    const ranks = this.vocabulary.source.keys;
    const brief = (word: number): number =>
      word >= 0 && word < size ? symbolOf(ranks, key[word], traits[word], WORDS_IN_PAIRS) : START;
    let listed = 0;
    for (let word = 0; word <= size; word++) {
      rows.list[listed++] = rows.row(wordRows + (mix(mix(0, brief(word - 1)), brief(word)) & (pairRows - 1)));
      if (word === size) break;
      rows.list[listed++] = rows.row(symbolOf(ranks, key[word], traits[word], wordRows - FIRST_WORD));
      const role = mix(mix(mix(1, brief(word)), deprel[word]), head[word] < 0 ? -1 : traits[head[word]] & UPOS_MASK);
      rows.list[listed++] = rows.row(wordRows + (role & (pairRows - 1)));
    }
    this.listed = listed;
    rows.kernel.sum(ODDS, 0, listed, 1);
    for (let rank = 0; rank < EXPECTED_WORDS; rank++) odds[rank] += priors[rank];
  }
}
