import { mix } from '../../base/hash.js';
import { CONTENT } from '../../corpus/traits.js';
import type { Models } from '../direction.js';
import { F, type Tally } from '../features.js';
import { EXPECTED_WORDS } from '../models/expectation.js';
import { NOWHERE } from '../models/network/layout.js';
import { FIRST_WORD } from '../models/symbols.js';
import type { Votes } from './votes.js';
import { END_WORD, MAX_WORD_IDS, NO_WORD, START_WORD, type Words } from './words.js';

/** How many words before it a word's score depends on. */
export const HISTORY = 3;
const MAX_ODDS = 6;
/** This many spellings are watched for repeats, each by a bit of a small integer. */
const WATCHED = 30;

/** A slot of the cache holds four words, two to an integer, then their score and the sentence that it is for. */
const FAR = 0;
const NEAR = 1;
const SCORE = 2;
const SENTENCE = 3;
const SLOT = 4;
const CACHE_SIZE = 1 << 12;

/** Scores each output word after the three before it, by all the models that look at the output. */
export class Fluency {
  private readonly cache = new Int32Array(SLOT * CACHE_SIZE);
  private readonly cachedScores = new Float32Array(this.cache.buffer);
  private sentence = 0;
  /** What each of the first `priced` words scores whatever comes before it. */
  private readonly ownScores = new Float32Array(MAX_WORD_IDS);
  private priced = 0;
  /** Whether the nearest examples hold each word. If not, they hold no n-gram with it. */
  private readonly isVoted = new Uint8Array(MAX_WORD_IDS);
  /** The bit of each priced word's spelling, if the word is called for and there is room. */
  readonly bits = new Int32Array(MAX_WORD_IDS);
  /** By bit: its spelling, and what a repeat of that scores. */
  private readonly watched: number[] = [];
  private readonly repeatScores = new Float32Array(WATCHED);
  private readonly symbols = new Int32Array(HISTORY + 1);
  private readonly places = new Int32Array(HISTORY + 1);

  constructor(
    private readonly models: Models,
    private readonly words: Words,
    private readonly votes: Votes,
    private readonly tally: Tally,
  ) {}

  reset(): void {
    this.sentence = (this.sentence + 1) | 0;
    this.priced = START_WORD;
    this.watched.length = 0;
  }

  score(third: number, second: number, first: number, word: number): number {
    const { cache } = this;
    const far = (third << 16) | second;
    const near = (first << 16) | word;
    const slot = SLOT * (mix(Math.imul(far, 0x2c1b3c6d), near) & (CACHE_SIZE - 1));
    if (cache[slot + NEAR] !== near || cache[slot + FAR] !== far || cache[slot + SENTENCE] !== this.sentence)
      this.remember(slot, third, second, first, word);
    return this.cachedScores[slot + SCORE];
  }

  /** What it scores to repeat the words that have these bits. */
  repeats(bits: number): number {
    let score = 0;
    for (let rest = bits; rest; rest &= rest - 1) score += this.repeatScores[31 - Math.clz32(rest & -rest)];
    return score;
  }

  /** Adds each model's value for a whole sentence to `values`. */
  measureSentence(sentence: readonly number[], values: Float64Array): void {
    this.tally.start(values);
    const padded = [NO_WORD, NO_WORD, START_WORD, ...sentence, END_WORD];
    for (let last = HISTORY, held = 0; last < padded.length; last++) {
      if (held & this.bits[padded[last]]) this.measureRepeat(padded[last]);
      held |= this.bits[padded[last]];
      this.measureAlone(padded[last]);
      this.measureAfter(padded[last - 3], padded[last - 2], padded[last - 1], padded[last]);
    }
  }

  /** The log odds that the output holds a word, if it is one of the commonest. */
  private expected(word: number): number {
    const rank = this.words.wordSymbol[word] - FIRST_WORD;
    return rank >= 0 && rank < EXPECTED_WORDS
      ? Math.max(-MAX_ODDS, Math.min(MAX_ODDS, this.models.expectation.odds[rank]))
      : 0;
  }

  private remember(slot: number, third: number, second: number, first: number, word: number): void {
    const { cache, tally } = this;
    for (; this.priced < this.words.size; this.priced++) {
      tally.start();
      this.measureAlone(this.priced);
      this.ownScores[this.priced] = tally.score;
      this.bits[this.priced] = this.watch(this.priced);
    }
    tally.start();
    this.measureAfter(third, second, first, word);
    cache[slot + FAR] = (third << 16) | second;
    cache[slot + NEAR] = (first << 16) | word;
    cache[slot + SENTENCE] = this.sentence;
    this.cachedScores[slot + SCORE] = this.ownScores[word] + tally.score;
  }

  private watch(word: number): number {
    const { tally, watched } = this;
    if (word <= END_WORD || !(this.isVoted[word] || this.expected(word) > 0)) return 0;
    const known = watched.indexOf(this.words.spelling[word]);
    if (known >= 0) return 1 << known;
    if (watched.length === WATCHED) return 0;
    tally.start();
    this.measureRepeat(word);
    this.repeatScores[watched.length] = tally.score;
    return 1 << (watched.push(this.words.spelling[word]) - 1);
  }

  private measureRepeat(word: number): void {
    this.tally.add(F.repeatedExpected, this.expected(word));
    this.tally.add(F.repeatedVotes, this.votes.forNgram(mix(0, this.words.key[word])));
  }

  private measureAlone(word: number): void {
    const { tally, words, votes } = this;
    const strength = votes.forNgram(mix(0, words.key[word]));
    this.isVoted[word] = strength ? 1 : 0;
    tally.add(F.votedWords, strength);
    tally.add(F.wordPrior, words.prior[word]);
    if (word <= END_WORD) return;
    tally.add(F.words, 1);
    tally.add(F.expectedWords, this.expected(word));
    tally.add(F.rareWords, words.wordSymbol[word] < FIRST_WORD ? 1 : 0);
    if (words.place[word] !== NOWHERE) tally.add(F.votedLinks, votes.forLink(words.key[word], words.place[word]));
    else tally.add(words.traits[word] & CONTENT ? F.addedContent : F.addedFunction, 1);
  }

  private measureAfter(third: number, second: number, first: number, word: number): void {
    const { tally, words, symbols, places } = this;
    const { languageModel, network } = this.models;
    gather(symbols, words.wordSymbol, third, second, first, word);
    tally.add(F.languageModel, languageModel.score(symbols, HISTORY));
    gather(symbols, words.networkSymbol, third, second, first, word);
    gather(places, words.place, third, second, first, word);
    network.predict(symbols, places, HISTORY);
    tally.add(F.networkWord, Math.min(0, network.wordScore + words.prior[word]));
    tally.add(F.networkPlace, network.placeScore);
    if (!(this.isVoted[word] && this.isVoted[first])) return;
    gather(symbols, words.key, third, second, first, word);
    for (let back = 1, hash = mix(0, symbols[HISTORY]); back <= HISTORY; back++) {
      hash = mix(hash, symbols[HISTORY - back]);
      const strength = this.votes.forNgram(hash);
      if (!strength) break;
      tally.add(F.votedBigrams + back - 1, strength);
    }
  }
}

function gather(
  into: Int32Array,
  column: Int32Array,
  third: number,
  second: number,
  first: number,
  word: number,
): void {
  into[0] = column[third];
  into[1] = column[second];
  into[2] = column[first];
  into[3] = column[word];
}
