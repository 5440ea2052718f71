/**
 * A small neural joint model (after Devlin and others 2014), trained on the bank. Given the three target words before,
 * it says which input stem or frame is translated next, and by which word; given the input alone, which words stay unlinked.
 * Noise-contrastive training makes its scores log probabilities without a sum over the vocabulary.
 */

import { mix } from '../../../base/hash.js';
import { withRoom } from '../../../base/packed.js';
import { kinship } from '../../../corpus/kinship.js';
import { Nuclei } from '../../../corpus/nuclei.js';
import { HIDDEN, type PackedRows, Rows } from '../rows.js';
import { END, FIRST_WORD, NO_SYMBOL, symbolOf } from '../symbols.js';
import type { Vocabulary } from '../training-set.js';
import { Encoder } from './encoder.js';
import {
  BAG,
  CURRENT,
  GRADIENT,
  HASHED_ROWS,
  HISTORY,
  HISTORY_ROWS,
  HISTORY_WORDS,
  isFramePlace,
  LAST,
  type Layout,
  layoutFor,
  NOWHERE,
  nucleusAt,
  stemPlace,
  WIDTH,
  ZERO,
} from './layout.js';
import { FIRST_GROUP, overallShare, type Rivals, rivalScore } from './rivals.js';

const MAX_JUMP = 4;
export const FRAME_GROUPS = 4096;
const INITIAL_SPREAD = 0.1;

export type PackedNetwork = PackedRows & { rivals: Rivals };

/** The group of rivals for a place of a sentence: stems by their lemma, and frames by their words and relation. */
export function groupOf({ source }: Vocabulary, tree: Nuclei, place: number): number {
  const nucleus = nucleusAt(place);
  const word = tree.word[nucleus];
  if (isFramePlace(place)) return FIRST_GROUP + (mix(tree.frame[nucleus], tree.relation(nucleus)) & (FRAME_GROUPS - 1));
  return FIRST_GROUP + FRAME_GROUPS + symbolOf(source.stems, tree.words.stem[word], tree.words.traits[word]);
}

export class Network {
  /** After `predict`: the log probability of the place, and what context adds to the word's `prior`. */
  placeScore = 0;
  wordScore = 0;
  readonly layout: Layout;
  readonly rows: Rows;
  readonly encoder: Encoder;
  private source = new Nuclei();
  /** As they were read, so that all readings of one input are scored alike. */
  private governors = new Int32Array(0);
  private placePrior = 0;
  private readonly overallShares: Float32Array;

  /** `start` is a trained model's rows, or the random numbers to train from. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly rivals: Rivals,
    start: PackedRows | (() => number),
  ) {
    const random = typeof start === 'function' ? start : undefined;
    this.layout = layoutFor(vocabulary);
    this.rows = new Rows(
      WIDTH,
      2 * GRADIENT,
      this.layout.size,
      random ? () => (random() - 0.5) * INITIAL_SPREAD : start,
    );
    this.overallShares = new Float32Array(FIRST_WORD + this.layout.output.room);
    this.encoder = new Encoder(this.rows, this.layout, vocabulary.source, random);
  }

  /** The symbol by which the network knows a target word. */
  symbol(key: number, traits: number): number {
    return symbolOf(this.vocabulary.target.keys, key, traits, this.layout.output.room);
  }

  /** Takes an input sentence in hand. */
  read(source: Nuclei): void {
    this.source = source;
    this.governors = withRoom(this.governors, source.size);
    this.governors.set(source.governor.subarray(0, source.size));
    this.placePrior = -Math.log(2 * source.size + 1);
    this.encoder.encode(source);
  }

  /** The log probability of a word at a place, before context is heard. */
  prior(symbol: number, place: number): number {
    this.overallShares[symbol] ||= overallShare(this.rivals, symbol);
    return rivalScore(this.rivals, groupOf(this.vocabulary, this.source, place), symbol, this.overallShares[symbol]);
  }

  /** The log odds that an input nucleus has no counterpart. */
  unlinkedOdds(nucleus: number): number {
    const { rows } = this;
    rows.kernel.activate(CURRENT + stemPlace(nucleus), BAG, ZERO);
    return rows.kernel.dot(HIDDEN, rows.row(this.layout.unlinkedOutput));
  }

  /** Scores `symbols[last]` at `places[last]` after the three before them, into `placeScore` and `wordScore`. */
  predict(symbols: Int32Array, places: Int32Array, last: number): void {
    const { rows, layout } = this;
    const place = places[last];
    const move = this.move(this.recall(symbols, places, last, HISTORY_WORDS), place);
    const output = rows.row(layout.output.first + symbols[last]);
    rows.kernel.predict(HISTORY, HISTORY_ROWS, CURRENT + place, move, rows.row(layout.placeOutput), output);
    this.placeScore = Math.min(0, rows.floats[HISTORY * WIDTH] + this.placePrior);
    this.wordScore = symbols[last] === END ? 0 : rows.floats[HISTORY * WIDTH + 1];
  }

  /** Lists the rows for up to `depth` words of history, and returns the place that was translated last. */
  recall(symbols: Int32Array, places: Int32Array, last: number, depth: number): number {
    const { rows, layout } = this;
    const { list } = rows;
    let before = NOWHERE;
    for (let back = 0; back < HISTORY_WORDS; back++) {
      const { first, room } = layout.history[back];
      const symbol = back < depth ? symbols[last - 1 - back] : NO_SYMBOL;
      // The end never comes before a word, so its row can serve the words that the table has no room for.
      list[back] = rows.row(first + (symbol < FIRST_WORD + room ? symbol : END));
      if (before === NOWHERE && back < depth) before = places[last - 1 - back];
    }
    list[HISTORY_WORDS] = LAST + before;
    list[HISTORY_WORDS + 1] = BAG;
    return before;
  }

  /** The row for going from one place to another: how far it is, and how they are related in the tree. */
  move(from: number, to: number): number {
    const [before, after] = [nucleusAt(from), nucleusAt(to)];
    const kind =
      from < NOWHERE && to < NOWHERE
        ? mix(
            mix(kinship(this.governors, before, after), Math.max(-MAX_JUMP, Math.min(MAX_JUMP, after - before))),
            2 * (from & 1) + (to & 1),
          )
        : mix(from < NOWHERE ? from & 1 : from, to < NOWHERE ? to & 1 : to);
    return this.rows.row(this.layout.hashed + (kind & (HASHED_ROWS - 1)));
  }
}
