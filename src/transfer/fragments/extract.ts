import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import { type Corpus, EXAMPLE } from '../../corpus/corpus.js';
import { ORPHAN } from '../../corpus/lexicon.js';
import { PIECE, Pieces } from '../../corpus/pieces.js';
import { CARRIED, GRAMMATICAL, NEGATION, PUNCTUATION, UPOS_MASK, uposIndex } from '../../corpus/traits.js';
import type { SideIndex } from '../../tree/example.js';
import { endOf, MAX_FRINGE, NO_SPAN, Pair, spanOf, startOf } from './pair.js';
import {
  FIRST_SLOT,
  HASH,
  keysPattern,
  MAX_SLOTS,
  NOTE,
  Patterns,
  PHRASE,
  SHORT_SPAN,
  SLOT,
  SPAN,
  stemsPattern,
  WHOLE,
} from './patterns.js';

/** Positions are filed as bytes. */
const LONGEST_FILED = 255;
const SHORT_PHRASE = 2;
/** A fragment's target may have this many more words than its source. */
const MAX_GROWTH = 6;

/** Where a fragment lies in its example. */
export interface Occurrence {
  pattern: number;
  /** A hash of the target words and slots. */
  translation: number;
  /** Four bytes, lowest first: source start and end, target start and end. */
  spans: number;
  /** Four bytes each: start and end of the first slot, then of the second. Unused slots are empty. */
  sourceSlots: number;
  targetSlots: number;
  /** The mean of the target words' costs. */
  cost: number;
}

export interface Collector {
  /** Called with an example's patterns before `wants` is, so that their cache misses can overlap. */
  expect?(patterns: Patterns): void;
  /** Called once an example for each pattern that has a translation there; returns whether to list those translations. */
  wants(pattern: number, hasSlots: boolean): boolean;
  take(occurrence: Occurrence): void;
}

const bytesOf = (start: number, end: number): number => start | (end << 8);

/** Cuts the fragments out of examples. */
export class Extractor {
  private readonly pair: Pair;
  private readonly pieces = new Pieces();
  private readonly patterns = new Patterns();
  private projections = new Int32Array(0);
  /** What the example in hand has given already. */
  private readonly seen = new PairTable();
  private readonly wanted: boolean[] = [];
  private readonly occurrence: Occurrence = {
    pattern: 0,
    translation: 0,
    spans: 0,
    sourceSlots: 0,
    targetSlots: 0,
    cost: 0,
  };

  constructor(
    private readonly corpus: Corpus,
    from: SideIndex,
    private readonly collector: Collector,
  ) {
    this.pair = new Pair(corpus, from);
  }

  extract(example: number): void {
    if (this.corpus.sides.some((side) => side.length(example) > LONGEST_FILED)) return;
    const { source, target } = this.pair.load(example);
    this.seen.clear();
    if (this.corpus.kinds[example] !== EXAMPLE) {
      const whole = spanOf(0, target.size);
      if (source.traits.subarray(0, source.size).some((_, word) => this.pair.isSourceOrphan(word))) return;
      this.fileWords(stemsPattern(source, 0, source.size), 0, source.size, whole);
      // 勉強する also stands for 勉強, whatever follows it.
      let end = source.size;
      while (end > 1 && (source.traits[end - 1] & (UPOS_MASK | NEGATION)) === uposIndex('AUX')) end--;
      this.fileWords(stemsPattern(source, 0, end), 0, end, whole);
      // A headword's lemma is guessed without context, so its form is filed too.
      this.fileWords(keysPattern(source, 0, source.size), 0, source.size, whole);
      return;
    }
    for (let word = 0; word < source.size; word++) {
      const core = source.traits[word] & (GRAMMATICAL | PUNCTUATION | CARRIED) ? NO_SPAN : this.pair.core(word);
      if (core !== NO_SPAN) this.fileWords(stemsPattern(source, word, word + 1), word, word + 1, core);
    }
    this.markRoles();
    const { patterns } = this;
    patterns.walk();
    this.collector.expect?.(patterns);
    const { notes, noted } = patterns;
    for (let note = 0; note < noted; note += NOTE)
      if (this.isWanted(notes[note + HASH], notes[note + FIRST_SLOT] !== NO_SPAN)) this.fileNoted(note);
  }

  private markRoles(): void {
    const { pair, patterns } = this;
    const { size } = pair.source;
    const { kinds, width } = this.pieces.load(pair.source);
    patterns.reset(pair.source);
    this.projections = withRoom(this.projections, width * width);
    for (let start = 0; start < size; start++) {
      patterns.usable[start] = pair.isSourceOrphan(start) ? 0 : 1;
      for (let end = start + 1; end <= size; end++) {
        const cell = start * width + end;
        if (!(kinds[cell] & PIECE) && end - start > SHORT_SPAN) continue;
        this.projections[cell] = pair.project(start, end);
        if (this.projections[cell] !== NO_SPAN)
          patterns.roles[cell] = kinds[cell] & PIECE ? PHRASE | WHOLE | SLOT : PHRASE;
      }
    }
  }

  private isWanted(pattern: number, hasSlots: boolean): boolean {
    const known = this.seen.size;
    const number = this.seen.intern(pattern, 0);
    if (number === known) this.wanted[number] = this.collector.wants(pattern, hasSlots);
    return this.wanted[number];
  }

  private fileWords(pattern: number, start: number, end: number, span: number): void {
    if (!this.isWanted(pattern, false)) return;
    this.occurrence.pattern = pattern;
    this.occurrence.sourceSlots = this.occurrence.targetSlots = 0;
    this.file(bytesOf(start, end), startOf(span), endOf(span), this.pair.target.stem, LONGEST_FILED);
  }

  private fileNoted(note: number): void {
    const { pair, projections, occurrence } = this;
    const { notes } = this.patterns;
    const { width } = this.pieces;
    const start = startOf(notes[note + SPAN]);
    const end = endOf(notes[note + SPAN]);
    occurrence.pattern = notes[note + HASH];
    occurrence.sourceSlots = occurrence.targetSlots = 0;
    let words = end - start;
    for (let index = 0; index < MAX_SLOTS && notes[note + FIRST_SLOT + index] !== NO_SPAN; index++) {
      const slot = notes[note + FIRST_SLOT + index];
      const hole = projections[startOf(slot) * width + endOf(slot)];
      occurrence.sourceSlots |= bytesOf(startOf(slot), endOf(slot)) << (16 * index);
      occurrence.targetSlots |= bytesOf(startOf(hole), endOf(hole)) << (16 * index);
      words -= endOf(slot) - startOf(slot);
    }
    const span = projections[start * width + end];
    const before = pair.fringe(startOf(span) - 1, -1, MAX_FRINGE);
    const after = pair.fringe(endOf(span), 1, MAX_FRINGE);
    // Short phrases come with every width of fringe; other fragments with all of it or none.
    const isShort = !occurrence.sourceSlots && words <= SHORT_PHRASE;
    for (let left = 0; left <= before; left += isShort ? 1 : before || 1) {
      for (let right = 0; right <= after; right += isShort ? 1 : after || 1) {
        this.file(bytesOf(start, end), startOf(span) - left, endOf(span) + right, pair.target.key, words + MAX_GROWTH);
      }
    }
  }

  private file(sourceSpan: number, start: number, end: number, symbols: Int32Array, maxWords: number): void {
    const { occurrence, pair } = this;
    const holes = occurrence.targetSlots;
    let hash = symbols === pair.target.key ? 0 : 1;
    let cost = 0;
    let words = 0;
    for (let word = start; word < end; ) {
      const slot =
        holes & 0xff00 && word === (holes & 0xff) ? 0 : holes >>> 24 && word === ((holes >> 16) & 0xff) ? 1 : -1;
      if (slot >= 0) {
        hash = mix(hash, -2 - slot);
        word = (holes >>> (16 * slot + 8)) & 0xff;
        continue;
      }
      if (pair.targetCost(word) === ORPHAN || ++words > maxWords) return;
      cost += pair.targetCost(word);
      hash = mix(hash, symbols[word++]);
    }
    const known = this.seen.size;
    if (this.seen.intern(occurrence.pattern, hash | 1) !== known) return;
    occurrence.translation = hash;
    occurrence.spans = sourceSpan | (bytesOf(start, end) << 16);
    occurrence.cost = words && Math.round(cost / words);
    this.collector.take(occurrence);
  }
}
