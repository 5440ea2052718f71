import type { Corpus } from '../corpus/corpus.js';
import { Part, Person } from '../corpus/grammar.js';
import type { Lexicon } from '../corpus/lexicon.js';
import type { Side } from '../corpus/side.js';
import type { View } from '../corpus/view.js';
import type { Grammar } from '../language/grammar.js';
import type { Language } from '../language/language.js';
import { Loanwords } from '../language/loanwords.js';
import { haveFrames } from '../language/nucleate.js';
import type { Termbase } from '../terms/termbase.js';
import { otherSide, type SideIndex } from '../tree/example.js';
import type { Matcher } from '../treematch/nearest.js';
import { Cutter } from './examples/cutter.js';
import { Pair } from './examples/pair.js';
import type { Stem } from './examples/pieces.js';
import { Shelves } from './examples/shelves.js';
import type { PackedTable } from './examples/table/table.js';
import { TargetTypes } from './examples/word-types.js';
import { Writer } from './examples/writer.js';
import { Attachment } from './models/attachment.js';
import { Expectation } from './models/expectation.js';
import { Government } from './models/government.js';
import type { Habits } from './models/habits.js';
import { type Bitext, type PackedModels, WORD_ORDER } from './models/learn.js';
import { Linear } from './models/linear.js';
import { Network } from './models/network/network.js';
import { Ngrams } from './models/ngrams.js';
import { Order } from './models/order.js';
import type { Vocabulary } from './models/training-set.js';
import { Valency } from './models/valency.js';

const HANDFUL = 15;
const ENOUGH_TO_LEARN = 300;
const PERSONAL_SHARE = 0.1;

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
  readonly loanwords: Loanwords;
  readonly vocabulary: Vocabulary;

  constructor(
    { vocabulary }: Bitext,
    packed: PackedModels,
    readonly habits: Habits,
  ) {
    this.vocabulary = vocabulary;
    this.network = new Network(vocabulary, packed.network.rivals, packed.network);
    this.expectation = new Expectation(vocabulary, packed.expectation);
    this.government = new Government(Linear.of(packed.government));
    this.order = new Order(Linear.of(packed.order));
    this.valency = new Valency(Linear.of(packed.valency));
    this.attachment = new Attachment(Linear.of(packed.attachment));
    this.languageModel = new Ngrams(packed.languageModel, WORD_ORDER);
    this.classModel = new Ngrams(packed.classModel, WORD_ORDER);
    this.loanwords = new Loanwords(packed.sounds);
  }
}

/** What a direction is made of. */
export interface Parts {
  bitext: Bitext;
  /** The overlay's table, if any, then the packed one. */
  tables: PackedTable[];
  matcher: Matcher;
  lexicon: Lexicon;
  habits: Habits;
  /** Corrections have none. */
  termbase?(): Termbase;
  /** Reads the learnt models, which only a bank that hosts a search needs. */
  models(): Models;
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
  readonly matcher: Matcher;
  readonly lexicon: Lexicon;
  readonly habits: Habits;
  /** How many whole sentences it has. */
  readonly sentences: number;
  /** Whether it has dictionary or glossary entries. */
  readonly hasEntries: boolean;
  /** 1 for a bank of a handful of sentences, falling to 0 for one that the models can learn from. */
  readonly handful: number;
  /** Whether its sentences often speak of their speaker, as a program's messages do not. */
  readonly isPersonal: boolean;
  private learnt: Models | undefined;
  private readonly served = new WeakMap<Direction, Direction>();

  /** With `service`, it is the bank of `own` as a layer of a search that `host` runs. */
  constructor(
    private readonly parts: Parts,
    private readonly service?: { own: Direction; host: Direction },
  ) {
    const { corpus, from, languages } = parts.bitext;
    const hasFrames = haveFrames(languages);
    this.corpus = corpus;
    this.from = from;
    this.source = corpus.sides[from];
    this.target = corpus.sides[otherSide(from)];
    [this.sourceLanguage, this.targetLanguage] = languages;
    [this.matcher, this.lexicon, this.habits] = [parts.matcher, parts.lexicon, parts.habits];
    this.grammar = hasFrames ? this.targetLanguage.grammar : undefined;
    const usualForm = (token: number): string | undefined => this.habits.usualForm(this.target, token);
    const types = new TargetTypes(this.target, this.targetLanguage, !hasFrames, usualForm, service?.host.cutter.types);
    const renumber = ({ size, stem, neutral }: View): void => {
      for (let word = 0; word < size; word++)
        [stem[word], neutral[word]] = [types.renumbered(stem[word]), types.renumbered(neutral[word])];
    };
    this.cutter = new Cutter(new Pair(corpus, from, hasFrames, service && renumber), types, this.matcher.meanings);
    this.shelves = new Shelves(parts.tables, this.cutter);
    this.writer = service?.host.writer ?? new Writer(this.cutter, this.grammar);
    this.sentences = service?.own.sentences ?? corpus.sentences().length;
    this.hasEntries = this.sentences < corpus.size;
    const speaker = this.grammar && this.target.strings.find(this.grammar.pronoun(Person.Speaker).lemma.toLowerCase());
    const mentions = speaker === undefined ? 0 : this.lexicon.occurrences(otherSide(this.from), speaker);
    this.isPersonal = service?.own.isPersonal ?? mentions > PERSONAL_SHARE * this.sentences;
    this.handful = Math.max(
      0,
      Math.min(1, Math.log(ENOUGH_TO_LEARN / (this.sentences || 1)) / Math.log(ENOUGH_TO_LEARN / HANDFUL)),
    );
  }

  get models(): Models {
    this.learnt ??= this.service?.host.models ?? this.parts.models();
    return this.learnt;
  }

  get termbase(): Termbase | undefined {
    return this.parts.termbase?.();
  }

  /** This bank for a search that another hosts: the target words that it cuts out have that one's ids. */
  servedTo(host: Direction): Direction {
    if (host === this) return this;
    const served = this.served.get(host) ?? new Direction(this.parts, { own: this, host });
    this.served.set(host, served);
    return served;
  }

  /** The hash by which the bank's tables know a stem of the output. */
  lemmaOf({ lemma, words }: Stem): number {
    const meaningful = (word: Stem['words'][number]): boolean => word.part === Part.Head || word.token.upos !== 'AUX';
    return this.service ? this.service.own.cutter.types.lemmaOf(words.filter(meaningful)) : lemma;
  }

  /** How often the bank translates a word. */
  translations(lemma: string): number {
    return this.linked(this.source.strings.find(lemma));
  }

  linked(stem: number): number {
    return this.lexicon.occurrences(this.from, stem) - this.lexicon.unlinked(this.from, stem);
  }
}
