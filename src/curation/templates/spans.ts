import { withRoom } from '../../base/packed.js';
import type { Corpus } from '../../corpus/corpus.js';
import { ORPHAN } from '../../corpus/lexicon.js';
import type { Side } from '../../corpus/side.js';
import { CARRIED, CONTENT, NEGATION } from '../../corpus/traits.js';
import { View } from '../../corpus/view.js';
import { otherSide, type SideIndex } from '../../tree/example.js';
import { UNLINKED } from '../../tree/units.js';

/** A span in one number. */
export const spanOf = (start: number, end: number): number => (start << 16) | end;
export const startOf = (span: number): number => span >> 16;
export const endOf = (span: number): number => span & 0xffff;
export const NO_SPAN = 0;

/** How many unlinked target words a template may take along on each side. */
const MAX_FRINGE = 3;

/** A unit's record: its first and last word on each side. */
const SOURCE_FIRST = 0;
const SOURCE_LAST = 1;
const TARGET_FIRST = 2;
const TARGET_LAST = 3;
const UNIT = 4;

/** One example, seen in one direction, ready to have spans of its source projected onto its target. */
export class SpanPair {
  readonly source = new View();
  readonly target = new View();
  private readonly sourceSide: Side;
  private readonly targetSide: Side;
  private example = 0;
  private units = new Int32Array(0);

  constructor(corpus: Corpus, from: SideIndex) {
    this.sourceSide = corpus.sides[from];
    this.targetSide = corpus.sides[otherSide(from)];
  }

  load(example: number): void {
    this.example = example;
    const source = this.sourceSide.load(example, this.source);
    const target = this.targetSide.load(example, this.target);
    this.units = withRoom(this.units, source.size * UNIT);
    const { units } = this;
    const note = ({ size, unit }: View, first: number, last: number): void => {
      for (let word = 0; word < size; word++) if (unit[word] !== UNLINKED) units[unit[word] * UNIT + last] = word;
      for (let word = size - 1; word >= 0; word--) if (unit[word] !== UNLINKED) units[unit[word] * UNIT + first] = word;
    };
    note(source, SOURCE_FIRST, SOURCE_LAST);
    note(target, TARGET_FIRST, TARGET_LAST);
  }

  /** The tightest target span that translates a source span, if the two are linked to each other and nothing else. */
  project(start: number, end: number): number {
    const { units } = this;
    let first = this.target.size;
    let last = -1;
    for (let word = start; word < end; word++) {
      if (this.source.unit[word] === UNLINKED) continue;
      const unit = this.source.unit[word] * UNIT;
      if (units[unit + SOURCE_FIRST] < start || units[unit + SOURCE_LAST] >= end) return NO_SPAN;
      if (units[unit + TARGET_FIRST] < first) first = units[unit + TARGET_FIRST];
      if (units[unit + TARGET_LAST] > last) last = units[unit + TARGET_LAST];
    }
    for (let word = first + 1; word < last; word++) {
      if (this.target.unit[word] === UNLINKED) continue;
      const partner = units[this.target.unit[word] * UNIT + SOURCE_FIRST];
      if (partner < start || partner >= end) return NO_SPAN;
    }
    return last < 0 ? NO_SPAN : spanOf(first, last + 1);
  }

  /** How many unlinked function words lie beyond an edge of a target span, up to `MAX_FRINGE`. `step` is 1 or -1. */
  fringe(first: number, step: number): number {
    const { size, unit, traits } = this.target;
    let count = 0;
    for (let word = first; count < MAX_FRINGE && word >= 0 && word < size; word += step, count++) {
      if (unit[word] !== UNLINKED || traits[word] & (CONTENT | NEGATION | CARRIED)) break;
    }
    return count;
  }

  isSourceOrphan(word: number): boolean {
    return this.sourceSide.cost[this.sourceSide.starts[this.example] + word] === ORPHAN;
  }

  isTargetOrphan(word: number): boolean {
    return this.targetSide.cost[this.targetSide.starts[this.example] + word] === ORPHAN;
  }
}
