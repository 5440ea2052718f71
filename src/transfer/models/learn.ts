/** Everything that one direction derives from a corpus. Each part is learnt by itself, so that threads can share the work. */

import type { Corpus, Range } from '../../corpus/corpus.js';
import { View } from '../../corpus/view.js';
import type { Language } from '../../language/language.js';
import { otherSide, type SideIndex } from '../../tree/example.js';
import { buildIndex } from '../../treematch/example-index.js';
import { packSounds } from '../fragments/loanwords.js';
import { buildTable } from '../fragments/table-builder.js';
import { learnHabits } from '../output/habits.js';
import { Expectation } from './expectation.js';
import { Material, type Vocabulary } from './material.js';
import { learnNetwork } from './network/training.js';
import { learnNgrams } from './ngrams.js';
import { Order } from './order.js';
import { symbolOf } from './symbols.js';

export const WORD_ORDER = 4;

export interface Lesson {
  corpus: Corpus;
  from: SideIndex;
  vocabulary: Vocabulary;
  /** The source language, then the target. */
  languages: [Language, Language];
}

const materialOf = ({ corpus, from, vocabulary }: Lesson): Material => new Material(corpus, from, vocabulary);
const whole = ({ corpus }: Lesson): Range => ({ from: 0, to: corpus.size });

function* targetSymbols({ corpus, from, vocabulary }: Lesson): Generator<number[]> {
  const view = new View();
  for (const example of corpus.sentences()) {
    const { size, key, traits } = corpus.sides[otherSide(from)].load(example, view);
    const symbols: number[] = [];
    for (let word = 0; word < size; word++) symbols.push(symbolOf(vocabulary.target.keys, key[word], traits[word]));
    yield symbols;
  }
}

/** Slowest first. */
export const LEARNERS = {
  network: (lesson: Lesson) => learnNetwork(materialOf(lesson)),
  table: (lesson: Lesson) => buildTable(lesson.corpus, lesson.from, whole(lesson)),
  order: (lesson: Lesson) => Order.learn(materialOf(lesson)),
  expectation: (lesson: Lesson) => Expectation.learn(materialOf(lesson)),
  languageModel: (lesson: Lesson) => learnNgrams(targetSymbols(lesson), WORD_ORDER, WORD_ORDER - 1),
  index: (lesson: Lesson) => buildIndex(lesson.corpus, lesson.from, whole(lesson)),
  habits: (lesson: Lesson) => learnHabits(lesson.corpus, lesson.from),
  sounds: ({ corpus, from, languages }: Lesson) => packSounds(corpus.sides[otherSide(from)], languages),
};

export type ModelName = keyof typeof LEARNERS;
export type PackedModels = { [Name in ModelName]: ReturnType<(typeof LEARNERS)[Name]> };
