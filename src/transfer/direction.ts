import type { Corpus } from '../corpus/corpus.js';
import type { Lexicon } from '../corpus/lexicon.js';
import type { Side } from '../corpus/side.js';
import type { Grammar } from '../language/grammar.js';
import type { Language } from '../language/language.js';
import { Loanwords } from '../language/loanwords.js';
import { otherSide, type SideIndex } from '../tree/example.js';
import type { Matcher } from '../treematch/nearest.js';
import { Cutter } from './examples/cutter.js';
import { Shelves } from './examples/shelves.js';
import type { PackedTable } from './examples/table/table.js';
import { TargetTypes } from './examples/word-types.js';
import { Writer } from './examples/writer.js';
import { Attachment } from './models/attachment.js';
import { Expectation } from './models/expectation.js';
import { Government } from './models/government.js';
import { Habits } from './models/habits.js';
import { type Bitext, type PackedModels, pairOf, WORD_ORDER } from './models/learn.js';
import { Network } from './models/network/network.js';
import { Ngrams } from './models/ngrams.js';
import { Order } from './models/order.js';
import type { Vocabulary } from './models/training-set.js';
import { Valency } from './models/valency.js';

const HANDFUL = 15;
const ENOUGH_TO_LEARN = 300;

/** A direction's learnt models, ready to use. They outlast changes to the overlay. */
export class Models {
  readonly network: Network;
  readonly expectation: Expectation;
  readonly government: Government;
  readonly order: Order;
  readonly valency: Valency;
  readonly attachment: Attachment;
  readonly languageModel: Ngrams;
  readonly classModel: Ngrams;
  readonly habits: Habits;
  readonly loanwords: Loanwords;
  readonly vocabulary: Vocabulary;

  constructor(
    { vocabulary, languages }: Bitext,
    readonly packed: PackedModels,
  ) {
    this.vocabulary = vocabulary;
    this.network = new Network(vocabulary, packed.network.rivals, packed.network);
    this.expectation = new Expectation(vocabulary, packed.expectation);
    this.government = new Government(packed.government);
    this.order = new Order(packed.order);
    this.valency = new Valency(packed.valency);
    this.attachment = new Attachment(packed.attachment);
    this.languageModel = new Ngrams(packed.languageModel, WORD_ORDER);
    this.classModel = new Ngrams(packed.classModel, WORD_ORDER);
    this.habits = new Habits(packed.habits, languages[1]);
    this.loanwords = new Loanwords(packed.sounds);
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
  /** The target's grammar, if both languages have one. */
  readonly grammar: Grammar | undefined;
  readonly cutter: Cutter;
  readonly shelves: Shelves;
  readonly writer: Writer;
  /** Whether it has dictionary or glossary entries. */
  readonly hasEntries: boolean;
  /** 1 for a bank of a handful of sentences, falling to 0 for one that the models can learn from. */
  readonly handful: number;

  /** `tables` has the overlay's table, if any, then the packed one. */
  constructor(
    bitext: Bitext,
    readonly models: Models,
    tables: PackedTable[],
    readonly matcher: Matcher,
    readonly lexicon: Lexicon,
  ) {
    const { corpus, from, languages } = bitext;
    const pair = pairOf(bitext);
    this.corpus = corpus;
    this.from = from;
    this.source = corpus.sides[from];
    this.target = corpus.sides[otherSide(from)];
    [this.sourceLanguage, this.targetLanguage] = languages;
    this.grammar = pair.hasFrames ? this.targetLanguage.grammar : undefined;
    const types = new TargetTypes(this.target, this.targetLanguage, !pair.hasFrames, (token) =>
      models.habits.usualForm(this.target, token),
    );
    this.cutter = new Cutter(pair, types, matcher.meanings);
    this.shelves = new Shelves(tables, this.cutter);
    this.writer = new Writer(this.cutter, this.grammar);
    const sentences = corpus.sentences().length;
    this.hasEntries = sentences < corpus.size;
    this.handful = Math.max(
      0,
      Math.min(1, Math.log(ENOUGH_TO_LEARN / (sentences || 1)) / Math.log(ENOUGH_TO_LEARN / HANDFUL)),
    );
  }

  /** How often the bank translates a word. */
  translations(lemma: string): number {
    const stem = this.source.strings.find(lemma);
    return this.lexicon.occurrences(this.from, stem) - this.lexicon.unlinked(this.from, stem);
  }
}
