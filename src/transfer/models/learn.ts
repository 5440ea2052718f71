/** Everything that one direction derives from a corpus. Each part is learnt by itself, so that threads can share the work. */
import type { Corpus, Range } from '../../corpus/corpus.js';
import { Part, partOf } from '../../corpus/grammar.js';
import { View } from '../../corpus/view.js';
import type { Language } from '../../language/language.js';
import { packSounds } from '../../language/loanwords.js';
import { haveFrames } from '../../language/nucleate.js';
import { otherSide, type SideIndex } from '../../tree/example.js';
import { buildIndex } from '../../treematch/example-index.js';
import { Pair } from '../examples/pair.js';
import { buildTable } from '../examples/table/builder.js';
import { Attachment } from './attachment.js';
import { Expectation } from './expectation.js';
import { Government } from './government.js';
import { learnHabits } from './habits.js';
import { learnNetwork } from './network/training.js';
import { learnNgrams } from './ngrams.js';
import { Order } from './order.js';
import { symbolOf } from './symbols.js';
import { heldOut, MAX_WORDS, TrainingSet, type Vocabulary } from './training-set.js';
import { Valency } from './valency.js';

export const WORD_ORDER = 4;
/** The class model knows this many of the commonest words, and all others by their class and inflection. */
export const CLASS_MODEL_WORDS = 100;

/** A corpus, seen in one direction. */
export interface Bitext {
  corpus: Corpus;
  from: SideIndex;
  vocabulary: Vocabulary;
  /** The source language, then the target. */
  languages: [Language, Language];
}

export const pairOf = ({ corpus, from, languages }: Bitext): Pair => new Pair(corpus, from, haveFrames(languages));
const whole = ({ corpus }: Bitext): Range => ({ from: 0, to: corpus.size });

function examplesOf({ corpus, languages }: Bitext): number[] {
  const spared = new Set(heldOut(corpus, haveFrames(languages)));
  return corpus
    .sentences()
    .filter((example) => !spared.has(example) && corpus.sides.every((side) => side.length(example) <= MAX_WORDS));
}

const setOf = (bitext: Bitext): TrainingSet => new TrainingSet(pairOf(bitext), examplesOf(bitext), bitext.vocabulary);

function* targetSymbols(bitext: Bitext, room?: number): Generator<number[]> {
  const { corpus, from, vocabulary } = bitext;
  const view = new View();
  for (const example of examplesOf(bitext)) {
    const { size, neutral, traits, layout } = corpus.sides[otherSide(from)].loadWhole(example, view);
    const symbols: number[] = [];
    for (let word = 0; word < size; word++)
      if (partOf(layout[word]) !== Part.Markup)
        symbols.push(symbolOf(vocabulary.target.keys, neutral[word], traits[word], room));
    yield symbols;
  }
}

/** Slowest first. */
export const LEARNERS = {
  network: (bitext: Bitext) => learnNetwork(setOf(bitext)),
  table: (bitext: Bitext) => buildTable(bitext.corpus, pairOf(bitext), whole(bitext)),
  government: (bitext: Bitext) => Government.learn(setOf(bitext)),
  expectation: (bitext: Bitext) => Expectation.learn(setOf(bitext)),
  order: (bitext: Bitext) => Order.learn(setOf(bitext)),
  valency: (bitext: Bitext) => Valency.learn(setOf(bitext)),
  attachment: (bitext: Bitext) => Attachment.learn(setOf(bitext)),
  languageModel: (bitext: Bitext) => learnNgrams(targetSymbols(bitext), WORD_ORDER, WORD_ORDER - 1),
  classModel: (bitext: Bitext) => learnNgrams(targetSymbols(bitext, CLASS_MODEL_WORDS), WORD_ORDER, WORD_ORDER - 1),
  index: (bitext: Bitext) => buildIndex(bitext.corpus, bitext.from, whole(bitext)),
  habits: (bitext: Bitext) => learnHabits(bitext.corpus, bitext.from),
  sounds: ({ corpus, from, languages }: Bitext) => packSounds(corpus.sides[otherSide(from)], languages),
};

export type ModelName = keyof typeof LEARNERS;
export type PackedModels = { [Name in ModelName]: ReturnType<(typeof LEARNERS)[Name]> };
