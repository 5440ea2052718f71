import { mix } from '../../base/hash.js';
import { PairTable } from '../../base/pair-table.js';
import { UNKNOWN } from '../../corpus/strings.js';
import { CARRIED, CONTENT, UPOS_MASK } from '../../corpus/traits.js';
import type { Direction } from '../direction.js';
import { EDGE, NOWHERE } from '../models/network/layout.js';
import { END, NO_SYMBOL, START, symbolOf } from '../models/symbols.js';

/** The first three words of every sentence's registry. `NO_WORD` pads a history that is not yet known. */
export const NO_WORD = 0;
export const START_WORD = 1;
export const END_WORD = 2;
/** Two ids fit one integer. */
export const MAX_WORD_IDS = 1 << 15;

/**
 * The output words that the search has met in the sentence in hand, numbered, with what each model calls them. One
 * spelling is a different word for each input word that it translates.
 */
export class Words {
  size = 0;
  readonly key = new Int32Array(MAX_WORD_IDS);
  readonly traits = new Int32Array(MAX_WORD_IDS);
  /** The input word that it translates, or `NOWHERE`. */
  readonly place = new Int32Array(MAX_WORD_IDS);
  /** Equal for words that are spelt alike. */
  readonly spelling = new Int32Array(MAX_WORD_IDS);
  readonly wordSymbol = new Int32Array(MAX_WORD_IDS);
  readonly networkSymbol = new Int32Array(MAX_WORD_IDS);
  readonly prior = new Float32Array(MAX_WORD_IDS);
  private readonly ids = new PairTable();
  private readonly strangers = new Map<string, number>();

  constructor(private readonly direction: Direction) {
    for (const symbols of [this.wordSymbol, this.networkSymbol]) symbols.set([NO_SYMBOL, START, END]);
    this.place.set([NOWHERE, EDGE, EDGE]);
    this.key.set([-1, -2, -3]);
  }

  clear(): void {
    this.size = END_WORD + 1;
    this.ids.clear();
    this.strangers.clear();
  }

  /** The id of a key, which is past the bank's strings if the bank lacks it. */
  keyOf(text: string): number {
    const { strings } = this.direction.target;
    const known = strings.find(text);
    if (known !== UNKNOWN) return known;
    if (!this.strangers.has(text)) this.strangers.set(text, strings.size + this.strangers.size);
    return this.strangers.get(text) as number;
  }

  idOf(key: number, traits: number, place: number): number {
    const id = this.ids.intern(key, (place << 8) | (traits & (UPOS_MASK | CONTENT))) + END_WORD + 1;
    if (id < this.size) return id;
    const { vocabulary, network } = this.direction.models;
    this.key[id] = key;
    this.traits[id] = traits;
    this.place[id] = place;
    this.spelling[id] = mix(key, traits & CARRIED ? place : -1) | 1;
    this.wordSymbol[id] = symbolOf(vocabulary.target.keys, key, traits);
    this.networkSymbol[id] = network.symbol(key, traits);
    this.prior[id] = network.prior(this.networkSymbol[id], place);
    return this.size++;
  }
}
