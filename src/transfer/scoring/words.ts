import { mix } from '../../base/hash.js';
import { PairTable } from '../../base/pair-table.js';
import { CARRIED, CONTENT, UPOS_MASK } from '../../corpus/traits.js';
import type { Models } from '../direction.js';
import type { WordType } from '../examples/word-types.js';
import { CLASS_MODEL_WORDS } from '../models/learn.js';
import { EDGE, NOWHERE } from '../models/network/layout.js';
import { END, NO_SYMBOL, START, symbolOf } from '../models/symbols.js';

/** The first three words of every sentence's registry. `NO_WORD` pads a history that is not yet known. */
export const NO_WORD = 0;
export const START_WORD = 1;
export const END_WORD = 2;
/** Their keys. */
const NO_KEY = -1;
export const START_KEY = -2;
export const END_KEY = -3;
/** Two ids fit one integer. */
export const MAX_WORD_IDS = 1 << 15;

/**
 * The output words that the search has met in the sentence in hand, numbered, with what each model calls them. One
 * spelling is a different word for each place of the input that it translates.
 */
export class Words {
  size = 0;
  /** Neutral keys. */
  readonly key = new Int32Array(MAX_WORD_IDS);
  readonly traits = new Int32Array(MAX_WORD_IDS);
  readonly place = new Int32Array(MAX_WORD_IDS);
  /** Equal for words that are spelt alike. */
  readonly spelling = new Int32Array(MAX_WORD_IDS);
  readonly wordSymbol = new Int32Array(MAX_WORD_IDS);
  readonly classSymbol = new Int32Array(MAX_WORD_IDS);
  readonly networkSymbol = new Int32Array(MAX_WORD_IDS);
  readonly prior = new Float32Array(MAX_WORD_IDS);
  private readonly ids = new PairTable();

  constructor(private readonly models: Models) {
    for (const symbols of [this.wordSymbol, this.classSymbol, this.networkSymbol]) symbols.set([NO_SYMBOL, START, END]);
    this.place.set([NOWHERE, EDGE, EDGE]);
    this.key.set([NO_KEY, START_KEY, END_KEY]);
  }

  clear(): void {
    this.size = END_WORD + 1;
    this.ids.clear();
  }

  idOf({ neutral: key, traits }: WordType, place: number): number {
    const id = this.ids.intern(key, (place << 8) | (traits & (UPOS_MASK | CONTENT))) + END_WORD + 1;
    if (id < this.size) return id;
    const { vocabulary, network } = this.models;
    this.key[id] = key;
    this.traits[id] = traits;
    this.place[id] = place;
    this.spelling[id] = mix(key, traits & CARRIED ? place : -1) | 1;
    this.wordSymbol[id] = symbolOf(vocabulary.target.keys, key, traits);
    this.classSymbol[id] = symbolOf(vocabulary.target.keys, key, traits, CLASS_MODEL_WORDS);
    this.networkSymbol[id] = network.symbol(key, traits);
    this.prior[id] = network.prior(this.networkSymbol[id], place);
    return this.size++;
  }
}
