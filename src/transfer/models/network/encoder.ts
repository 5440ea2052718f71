/** Turns an input sentence into the network's working rows: one for the whole, and two for each word in its context. */
import { mix } from '../../../base/hash.js';
import { GRAMMATICAL, PUNCTUATION, UPOS_MASK } from '../../../corpus/traits.js';
import type { View } from '../../../corpus/view.js';
import { MAX_WORDS } from '../material.js';
import type { Rows } from '../rows.js';
import { FIRST_WORD, type Ranks, START, symbolOf } from '../symbols.js';
import {
  BAG,
  CURRENT,
  EDGE,
  GRADIENT,
  HASHED_ROWS,
  LAST,
  type Layout,
  NOWHERE,
  SENTENCE_LISTS,
  type Table,
} from './layout.js';

const BAG_SCALE = 0.3;
/** A sentence's last words tell its mood and tense. */
const ENDING = 3;
const MAX_DEPENDENTS = 6;
const ANY = -1;
/** In training, this share of the inputs is left out at random. */
const DROPOUT = 0.15;

/** The working rows that do not depend on the input's words. */
export const FIXED_ROWS = [CURRENT + NOWHERE, CURRENT + EDGE, LAST + NOWHERE, LAST + EDGE];

export class Encoder {
  /** Where each working row's list of parameters starts, and how long it is. */
  readonly listStart = new Int32Array(GRADIENT);
  readonly listLength = new Int32Array(GRADIENT);
  private listEnd = 0;
  private size = 0;
  /** Each word's symbols by key, by stem, and by shape for tables with no room for it. */
  private readonly keys = new Int32Array(MAX_WORDS);
  private readonly stems = new Int32Array(MAX_WORDS);
  private readonly shapes = new Int32Array(MAX_WORDS);
  private readonly firstDependent = new Int32Array(MAX_WORDS);
  private readonly nextSibling = new Int32Array(MAX_WORDS);

  constructor(
    private readonly rows: Rows,
    private readonly layout: Layout,
    private readonly ranks: Ranks,
    /** Given only in training. */
    private readonly random?: () => number,
  ) {}

  encode(source: View): void {
    const { layout, keys, stems } = this;
    const { size, head, deprel, traits } = source;
    this.prepare(source);
    for (let word = 0; word < size; word++) this.note(layout.bag, stems, word);
    for (let word = Math.max(0, size - ENDING); word < size; word++) this.note(layout.ending, keys, word);
    this.finish(BAG, SENTENCE_LISTS, BAG_SCALE);
    for (let word = 0; word < size; word++) {
      const above = head[word];
      const relation = mix(mix(deprel[word], above < word ? 1 : 0), traits[word] & UPOS_MASK);
      const start = this.listEnd;
      this.note(layout.key, keys, word);
      this.note(layout.stem, stems, word);
      this.note(layout.before, keys, word - 1);
      this.note(layout.after, keys, word + 1);
      this.note(layout.twoBefore, keys, word - 2);
      this.note(layout.twoAfter, keys, word + 2);
      this.note(layout.head, stems, above);
      this.noteHashed(relation);
      this.noteDependents(layout.dependent, traits, word, ANY);
      this.noteDependents(layout.sibling, traits, above, GRAMMATICAL);
      const middle = this.finish(CURRENT + word, start, 1);
      this.note(layout.lastKey, keys, word);
      this.note(layout.lastBefore, keys, word - 1);
      this.note(layout.lastAfter, keys, word + 1);
      this.note(layout.lastHead, stems, above);
      this.noteHashed(~relation);
      this.noteDependents(layout.lastDependent, traits, word, GRAMMATICAL | PUNCTUATION);
      this.finish(LAST + word, middle, 1);
    }
    for (const row of FIXED_ROWS) {
      const start = this.listEnd;
      this.noteHashed(mix(0, row));
      this.finish(row, start, 1);
    }
  }

  private prepare({ size, key, stem, traits, head }: View): void {
    const { ranks, firstDependent, nextSibling } = this;
    this.size = size;
    this.listEnd = SENTENCE_LISTS;
    firstDependent.fill(-1, 0, size);
    for (let word = size - 1; word >= 0; word--) {
      this.keys[word] = symbolOf(ranks.keys, key[word], traits[word]);
      this.stems[word] = symbolOf(ranks.stems, stem[word], traits[word]);
      this.shapes[word] = symbolOf(ranks.keys, key[word], traits[word], 0);
      if (head[word] < 0) continue;
      nextSibling[word] = firstDependent[head[word]];
      firstDependent[head[word]] = word;
    }
  }

  /** Sums the parameters listed from `start` into a working row, and returns the end of the list. */
  private finish(row: number, start: number, scale: number): number {
    this.listStart[row] = start;
    this.listLength[row] = this.listEnd - start;
    this.rows.kernel.sum(row, start, this.listEnd - start, this.random ? scale / (1 - DROPOUT) : scale);
    return this.listEnd;
  }

  private list(parameter: number): void {
    if (!this.random || this.random() >= DROPOUT) this.rows.list[this.listEnd++] = this.rows.row(parameter);
  }

  private noteHashed(hash: number): void {
    this.list(this.layout.hashed + (hash & (HASHED_ROWS - 1)));
  }

  private note({ first, room }: Table, symbols: Int32Array, word: number): void {
    if (word < 0 || word >= this.size) this.list(first + START);
    else this.list(first + (symbols[word] < FIRST_WORD + room ? symbols[word] : this.shapes[word]));
  }

  /** Notes the dependents of a word that have one of the wanted traits. */
  private noteDependents(table: Table, traits: Int32Array, word: number, wanted: number): void {
    let dependent = word < 0 ? -1 : this.firstDependent[word];
    for (let noted = 0; dependent >= 0 && noted < MAX_DEPENDENTS; dependent = this.nextSibling[dependent]) {
      if (!(traits[dependent] & wanted)) continue;
      this.note(table, this.keys, dependent);
      noted++;
    }
  }
}
