import type { Corpus } from '../corpus/corpus.js';
import type { Lexicon } from '../corpus/lexicon.js';
import type { Side } from '../corpus/side.js';
import type { Language } from '../language/language.js';
import { otherSide, type SideIndex } from '../tree/example.js';
import type { Matcher } from '../treematch/nearest.js';
import type { Loanwords } from './fragments/loanwords.js';
import type { PackedTable } from './fragments/table.js';
import { Expectation } from './models/expectation.js';
import { type Lesson, type PackedModels, WORD_ORDER } from './models/learn.js';
import type { Vocabulary } from './models/material.js';
import { Network } from './models/network/network.js';
import { Ngrams } from './models/ngrams.js';
import { Order } from './models/order.js';
import { Habits } from './output/habits.js';

const HANDFUL = 15;
const ENOUGH_TO_LEARN = 300;

/** A direction's learnt models, ready to use. They outlast changes to the overlay. */
export class Models {
  readonly network: Network;
  readonly expectation: Expectation;
  readonly order: Order;
  readonly languageModel: Ngrams;
  readonly habits: Habits;
  readonly vocabulary: Vocabulary;

  constructor(
    { vocabulary, languages }: Lesson,
    readonly packed: PackedModels,
  ) {
    this.vocabulary = vocabulary;
    this.network = new Network(vocabulary, packed.network.rivals, packed.network);
    this.expectation = new Expectation(vocabulary, packed.expectation);
    this.order = new Order(packed.order);
    this.languageModel = new Ngrams(packed.languageModel, WORD_ORDER);
    this.habits = new Habits(packed.habits, languages[1]);
  }
}

/** All that translating one way needs of a bank. */
export class Direction {
  readonly corpus: Corpus;
  readonly from: SideIndex;
  readonly source: Side;
  readonly target: Side;
  readonly sourceLanguage: Language;
  readonly targetLanguage: Language;
  /** 1 for a bank of a handful of sentences, falling to 0 for one that the models can learn from. */
  readonly handful: number;

  constructor(
    { corpus, from, languages }: Lesson,
    readonly models: Models,
    /** The overlay's table, if any, then the packed one. */
    readonly tables: PackedTable[],
    readonly matcher: Matcher,
    readonly loanwords: Loanwords,
    readonly lexicon: Lexicon,
  ) {
    this.corpus = corpus;
    this.from = from;
    this.source = corpus.sides[from];
    this.target = corpus.sides[otherSide(from)];
    [this.sourceLanguage, this.targetLanguage] = languages;
    this.handful = Math.max(
      0,
      Math.min(1, Math.log(ENOUGH_TO_LEARN / (corpus.sentences().length || 1)) / Math.log(ENOUGH_TO_LEARN / HANDFUL)),
    );
  }
}
