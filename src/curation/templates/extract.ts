import { mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import { type Corpus, EXAMPLE } from '../../corpus/corpus.js';
import type { SideIndex } from '../../tree/example.js';
import { FIRST_SLOT, HASH, MAX_SLOTS, NOTE, Patterns, SLOT_SYMBOL, SPAN } from './patterns.js';
import { Pieces } from './pieces.js';
import { endOf, NO_SPAN, SpanPair, startOf } from './spans.js';

/** Positions are filed as bytes. */
const LONGEST_FILED = 255;
/** A template's target may have this many more words than its source. */
const MAX_GROWTH = 6;

/** Where a template lies in its example. */
export interface Occurrence {
  pattern: number;
  /** A hash of the target words and slots. */
  translation: number;
  /** Four bytes, lowest first: source start and end, target start and end. */
  spans: number;
  /** Four bytes each: start and end of the first slot, then of the second. Unused slots are empty. */
  sourceSlots: number;
  targetSlots: number;
}

export interface Collector {
  /** Called once an example for each pattern that has a translation there; returns whether to list those translations. */
  wants(pattern: number): boolean;
  take(occurrence: Occurrence): void;
}

const bytesOf = (start: number, end: number): number => start | (end << 8);

/** Which of an occurrence's slots starts at a word, or -1. */
function slotAt(slots: number, word: number): number {
  for (let slot = 0; slot < MAX_SLOTS; slot++) {
    const bytes = (slots >>> (16 * slot)) & 0xffff;
    if (bytes && (bytes & 0xff) === word) return slot;
  }
  return -1;
}

/** Cuts templates, which are spans with slots, out of examples. */
export class Extractor {
  private readonly pair: SpanPair;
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
  };

  constructor(
    private readonly corpus: Corpus,
    from: SideIndex,
    private readonly collector: Collector,
  ) {
    this.pair = new SpanPair(corpus, from);
  }

  extract(example: number): void {
    const { sides, kinds } = this.corpus;
    if (kinds[example] !== EXAMPLE || sides.some((side) => side.length(example) > LONGEST_FILED)) return;
    this.pair.load(example);
    this.seen.clear();
    this.markSpans();
    const { patterns } = this;
    patterns.walk();
    const { notes, noted } = patterns;
    for (let note = 0; note < noted; note += NOTE) if (this.isWanted(notes[note + HASH])) this.fileNoted(note);
  }

  private markSpans(): void {
    const { pair, patterns } = this;
    const { size } = pair.source;
    const { isPiece, width } = this.pieces.load(pair.source);
    patterns.reset(pair.source);
    this.projections = withRoom(this.projections, width * width);
    for (let start = 0; start < size; start++) {
      patterns.usable[start] = pair.isSourceOrphan(start) ? 0 : 1;
      for (let end = start + 1; end <= size; end++) {
        const cell = start * width + end;
        if (!isPiece[cell]) continue;
        this.projections[cell] = pair.project(start, end);
        patterns.isClosed[cell] = Number(this.projections[cell] !== NO_SPAN);
      }
    }
  }

  private isWanted(pattern: number): boolean {
    const known = this.seen.size;
    const number = this.seen.intern(pattern, 0);
    if (number === known) this.wanted[number] = this.collector.wants(pattern);
    return this.wanted[number];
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
    const before = pair.fringe(startOf(span) - 1, -1);
    const after = pair.fringe(endOf(span), 1);
    // A template comes with all of its fringe on each side, or none.
    for (let left = 0; left <= before; left += before || 1) {
      for (let right = 0; right <= after; right += after || 1) {
        this.file(bytesOf(start, end), startOf(span) - left, endOf(span) + right, words + MAX_GROWTH);
      }
    }
  }

  private file(sourceSpan: number, start: number, end: number, maxWords: number): void {
    const { occurrence, pair } = this;
    const holes = occurrence.targetSlots;
    let hash = 0;
    let words = 0;
    for (let word = start; word < end; ) {
      const slot = slotAt(holes, word);
      if (slot >= 0) {
        hash = mix(hash, SLOT_SYMBOL - slot);
        word = (holes >>> (16 * slot + 8)) & 0xff;
        continue;
      }
      if (pair.isTargetOrphan(word) || ++words > maxWords) return;
      hash = mix(hash, pair.target.key[word++]);
    }
    const known = this.seen.size;
    if (this.seen.intern(occurrence.pattern, hash | 1) !== known) return;
    occurrence.translation = hash;
    occurrence.spans = sourceSpan | (bytesOf(start, end) << 16);
    this.collector.take(occurrence);
  }
}
