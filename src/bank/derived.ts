/** The parts of a bank's derived data, and how each is made from its examples. */

import type { PackedMoves } from '../align/aligner.js';
import { initialMoves } from '../align/hmm.js';
import type { Packed } from '../base/packed.js';
import { Corpus, type PackedCorpus } from '../corpus/corpus.js';
import { Lexicon, type PackedLexicon } from '../corpus/lexicon.js';
import { languageFor } from '../language/index.js';
import { type Bitext, LEARNERS, type ModelName } from '../transfer/models/learn.js';
import { type Ranks, rankWords } from '../transfer/models/symbols.js';
import { otherSide, type SideIndex } from '../tree/example.js';

/** Raise this whenever packed data would come out differently, so that old banks are packed again. */
export const PACKING_VERSION = 7;

/** What both directions share. */
export const BASE = 'base';
export type Base = {
  corpus: PackedCorpus;
  lexicon: PackedLexicon;
  moves: PackedMoves;
  ranks: { source: Ranks; target: Ranks };
};

export const MODEL_NAMES = Object.keys(LEARNERS) as ModelName[];
export const partOf = (from: SideIndex, model: ModelName): string => `${from ? 'backward' : 'forward'}.${model}`;

/** Counts and prices the links of an aligned corpus. `moves` are the aligner's, if it has just run. */
export function baseOf(corpus: Corpus, moves: PackedMoves = { source: initialMoves(), target: initialMoves() }): Base {
  const whole = { from: 0, to: corpus.size };
  const lexicon = Lexicon.learn(corpus, whole);
  lexicon.price(corpus, whole);
  return {
    corpus: corpus.pack(),
    lexicon: lexicon.packed,
    moves,
    ranks: { source: rankWords(corpus, 0), target: rankWords(corpus, 1) },
  };
}

export function bitextOf(corpus: Corpus, { ranks }: Base, langs: readonly [string, string], from: SideIndex): Bitext {
  const vocabulary = from ? { source: ranks.target, target: ranks.source } : ranks;
  return { corpus, from, vocabulary, languages: [languageFor(langs[from]), languageFor(langs[otherSide(from)])] };
}

export interface Assignment {
  base: Base;
  langs: [string, string];
  from: SideIndex;
  model: ModelName;
}

export function learn({ base, langs, from, model }: Assignment): Packed {
  return LEARNERS[model](bitextOf(new Corpus(base.corpus), base, langs, from));
}
