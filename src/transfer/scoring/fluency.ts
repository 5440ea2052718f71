import { mix } from '../../base/hash.js';
import type { Models } from '../direction.js';
import { EXPECTED_WORDS } from '../models/expectation.js';
import { FIRST_WORD } from '../models/symbols.js';
import { S, Scale, Tally } from './scores.js';
import { Votes } from './votes.js';
import { END_WORD, MAX_WORD_IDS, NO_WORD, START_WORD, Words } from './words.js';

/** How many words before it a word's score depends on. */
const HISTORY = 3;
const MAX_ODDS = 6;
/** A word whose class is less likely than this, in nats, probably breaks the grammar. */
const ODD_JOIN = -7;
/** This many spellings are watched for repeats, each by a bit of a small integer. */
const WATCHED = 30;

/** A slot of the cache holds four words, two to an integer, then their score and the sentence that it is for. */
const FAR = 0;
const NEAR = 1;
const SCORE = 2;
const SENTENCE = 3;
const SLOT = 4;
const CACHE_SIZE = 1 << 13;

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
  private readonly bits = new Int32Array(MAX_WORD_IDS);
  /** By bit: its spelling, and what a repeat of that scores. */
  private readonly watched: number[] = [];
  private readonly repeatScores = new Float32Array(WATCHED);
  private readonly symbols = new Int32Array(HISTORY + 1);
  private readonly places = new Int32Array(HISTORY + 1);

  readonly words: Words;
  readonly votes = new Votes();
  private scale = new Scale(new Float64Array(0), false);

  constructor(private readonly models: Models) {
    this.words = new Words(models);
  }

  /** Forgets the last sentence. */
  reset(scale: Scale): void {
    this.scale = scale;
    this.sentence = (this.sentence + 1) | 0;
    this.priced = START_WORD;
    this.watched.length = 0;
    this.words.clear();
    this.votes.clear();
  }

  /** The score of some words, which may open the sentence or end it. */
  scorePhrase(phrase: readonly number[], opens: boolean, ends: boolean): number {
    let third = NO_WORD;
    let second = NO_WORD;
    let first = opens ? START_WORD : NO_WORD;
    let score = 0;
    let held = 0;
    for (let index = 0; index < phrase.length; index++) {
      const word = phrase[index];
      score += this.score(third, second, first, word);
      if (held & this.bits[word]) score += this.repeatScores[31 - Math.clz32(this.bits[word])];
      held |= this.bits[word];
      third = second;
      second = first;
      first = word;
    }
    return ends ? score + this.score(third, second, first, END_WORD) : score;
  }

  /** Equal for phrases that are spelt alike. */
  spelling(phrase: readonly number[]): number {
    let hash = 0;
    for (let index = 0; index < phrase.length; index++) hash = mix(hash, this.words.spelling[phrase[index]]);
    return hash;
  }

  private score(third: number, second: number, first: number, word: number): number {
    const { cache } = this;
    const far = (third << 16) | second;
    const near = (first << 16) | word;
    const slot = SLOT * (mix(Math.imul(far, 0x2c1b3c6d), near) & (CACHE_SIZE - 1));
    if (cache[slot + NEAR] !== near || cache[slot + FAR] !== far || cache[slot + SENTENCE] !== this.sentence)
      this.remember(slot, third, second, first, word);
    return this.cachedScores[slot + SCORE];
  }

  /** Each model's value for a whole sentence. */
  measureSentence(sentence: readonly number[]): Tally {
    const tally = new Tally(this.scale.weights, true);
    const padded = [NO_WORD, NO_WORD, START_WORD, ...sentence, END_WORD];
    for (let last = HISTORY, held = 0; last < padded.length; last++) {
      if (held & this.bits[padded[last]]) this.measureRepeat(padded[last], tally);
      held |= this.bits[padded[last]];
      this.measureAlone(padded[last], tally);
      this.measureAfter(padded[last - 3], padded[last - 2], padded[last - 1], padded[last], tally);
    }
    return tally;
  }

  /** The log odds that the output holds a word, if it is one of the commonest. */
  private expected(word: number): number {
    const rank = this.words.wordSymbol[word] - FIRST_WORD;
    return rank >= 0 && rank < EXPECTED_WORDS
      ? Math.max(-MAX_ODDS, Math.min(MAX_ODDS, this.models.expectation.odds[rank]))
      : 0;
  }

  private remember(slot: number, third: number, second: number, first: number, word: number): void {
    const { cache } = this;
    for (; this.priced < this.words.size; this.priced++) {
      const tally = this.scale.sketch();
      this.measureAlone(this.priced, tally);
      this.ownScores[this.priced] = tally.score;
      this.bits[this.priced] = this.watch(this.priced);
    }
    const tally = this.scale.sketch();
    this.measureAfter(third, second, first, word, tally);
    cache[slot + FAR] = (third << 16) | second;
    cache[slot + NEAR] = (first << 16) | word;
    cache[slot + SENTENCE] = this.sentence;
    this.cachedScores[slot + SCORE] = this.ownScores[word] + tally.score;
  }

  private watch(word: number): number {
    const { watched } = this;
    if (word <= END_WORD || !(this.isVoted[word] || this.expected(word) > 0)) return 0;
    const known = watched.indexOf(this.words.spelling[word]);
    if (known >= 0) return 1 << known;
    if (watched.length === WATCHED) return 0;
    const tally = this.scale.sketch();
    this.measureRepeat(word, tally);
    this.repeatScores[watched.length] = tally.score;
    return 1 << (watched.push(this.words.spelling[word]) - 1);
  }

  private measureRepeat(word: number, tally: Tally): void {
    tally.add(S.repeatedExpected, this.expected(word));
    tally.add(S.repeatedVotes, this.votes.forNgram(mix(0, this.words.key[word])));
  }

  private measureAlone(word: number, tally: Tally): void {
    const { words, votes } = this;
    const strength = votes.forNgram(mix(0, words.key[word]));
    this.isVoted[word] = strength ? 1 : 0;
    tally.add(S.votedWords, strength);
    tally.add(S.wordPrior, words.prior[word]);
    if (word <= END_WORD) return;
    tally.add(S.words, 1);
    tally.add(S.expectedWords, this.expected(word));
    tally.add(S.rareWords, words.wordSymbol[word] < FIRST_WORD ? 1 : 0);
    tally.add(S.votedLinks, votes.forLink(words.key[word], words.place[word]));
  }

  private measureAfter(third: number, second: number, first: number, word: number, tally: Tally): void {
    const { words, symbols, places } = this;
    const { languageModel, classModel, network } = this.models;
    gather(symbols, words.wordSymbol, third, second, first, word);
    tally.add(S.languageModel, languageModel.score(symbols, HISTORY));
    gather(symbols, words.classSymbol, third, second, first, word);
    tally.add(S.oddJoins, Math.min(0, classModel.score(symbols, HISTORY) - ODD_JOIN));
    gather(symbols, words.networkSymbol, third, second, first, word);
    gather(places, words.place, third, second, first, word);
    network.predict(symbols, places, HISTORY);
    tally.add(S.networkWord, Math.min(0, network.wordScore + words.prior[word]));
    tally.add(S.networkPlace, network.placeScore);
    if (this.votes.isInputPair(words.key[first], words.key[word])) tally.add(S.copiedBigrams, 1);
    if (!(this.isVoted[word] && this.isVoted[first])) return;
    gather(symbols, words.key, third, second, first, word);
    for (let back = 1, hash = mix(0, symbols[HISTORY]); back <= HISTORY; back++) {
      hash = mix(hash, symbols[HISTORY - back]);
      const strength = this.votes.forNgram(hash);
      if (!strength) break;
      tally.add(S.votedBigrams + back - 1, strength);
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
