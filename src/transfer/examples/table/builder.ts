/** Builds a table: counts the keys, collects a sample of each one's occurrences, and keeps the best. */

import { mix } from '../../../base/hash.js';
import { powerOfTwo, withRoom } from '../../../base/packed.js';
import { type Corpus, EXAMPLE, GLOSSARY, type Range } from '../../../corpus/corpus.js';
import type { Pair } from '../pair.js';
import { Counter, MAX_COUNT } from './counter.js';
import { type Collector, Extractor } from './extract.js';
import { Shelf, shelfOf } from './keys.js';
import { Piles } from './piles.js';
import { COUNT_STEP, COUNTS, ENTRY, KEY, MEMBERS, type PackedTable, packTable, SPARE, WITNESS } from './table.js';

/** Until an occurrence is counted, its last field holds the translation's hash above its cost. */
const COST_BITS = 8;
const COST_MASK = (1 << COST_BITS) - 1;
/** This much cost weighs as much, in ranking translations, as being e times rarer. */
const COST_PER_RARITY = 64;
const MAX_TRANSLATIONS = 10;
/** A translation that is this many times rarer than the best would hardly ever win. */
const OUTNUMBERED = 40;
/** Commoner keys are sampled. */
const SAMPLE = 250;
/** In a bank of more sentences than this, a large treelet must recur. The nearest examples supply the rest. */
const SMALL_BANK = 10_000;
const COUNTERS_PER_WORD = 16;
const FEWEST_COUNTERS = 2 ** 16;
const MAX_COUNTERS = 2 ** 28;
const WORDS_PER_PILE = 2000;
const OCCURRENCES_PER_WORD = 5;
const ROOM_TO_SPARE = 1.15;

const logByte = (count: number): number => (count > 1 ? Math.min(0xff, Math.round(Math.log(count) / COUNT_STEP)) : 0);

/** The occurrences of one translation, which lie together in a sorted list, best witness first. */
interface Group {
  first: number;
  size: number;
  merit: number;
}

class TableBuilder implements Collector {
  private readonly keys: Counter;
  private readonly translations: Counter;
  private readonly leastRecurrence: number;
  private isCounting = true;
  private example = 0;
  private readonly piles: Piles;
  /** The pile in hand. */
  private occurrences = new Int32Array(0);
  private entries = new Int32Array(0);
  private size = 0;
  /** What is read ahead goes here, so that the reads are not compiled away. */
  sink = 0;
  /** The key that each example was last counted for. */
  private readonly countedFor: Int32Array;

  constructor(
    private readonly corpus: Corpus,
    private readonly pair: Pair,
    private readonly range: Range,
  ) {
    const { starts } = pair.sourceSide;
    const words = starts[range.to] - starts[range.from];
    const counters = powerOfTwo(Math.min(MAX_COUNTERS, FEWEST_COUNTERS + words * COUNTERS_PER_WORD));
    this.piles = new Piles(powerOfTwo(words / WORDS_PER_PILE), words * OCCURRENCES_PER_WORD);
    this.keys = new Counter(counters);
    this.translations = new Counter(Math.min(counters, 2 ** (32 - COST_BITS)));
    this.leastRecurrence = corpus.sentences(range).length > SMALL_BANK ? 2 : 1;
    this.countedFor = new Int32Array(range.to - range.from);
  }

  build(): PackedTable {
    const extractor = new Extractor(this.corpus, this.pair, this);
    for (const isCounting of [true, false]) {
      this.isCounting = isCounting;
      for (this.example = this.range.from; this.example < this.range.to; this.example++)
        extractor.extract(this.example);
      this.keys.flush();
    }
    const { piles } = this;
    for (let pile = 0; pile < piles.count; pile++)
      for (const block of piles.blocksOf(pile)) this.countTranslations(block);
    for (let pile = 0; pile < piles.count; pile++) {
      this.keepPile(pile);
      // Hashes spread evenly, so the first pile tells how much room all will take.
      if (!pile) this.entries = withRoom(this.entries, Math.ceil(this.size * piles.count * ROOM_TO_SPARE));
    }
    return packTable(this.entries.subarray(0, this.size));
  }

  wants(key: number, mustRecur: boolean): boolean {
    if (this.isCounting) {
      this.keys.note(key);
      return false;
    }
    const count = this.keys.get(key);
    if (mustRecur && count < this.leastRecurrence) return false;
    return (
      count <= SAMPLE || (mix(key, this.example) >>> 0) % count < SAMPLE || this.corpus.kinds[this.example] !== EXAMPLE
    );
  }

  take(key: number, translation: number, members: number, cost: number): void {
    const at = this.piles.add(key);
    const { block } = this.piles;
    block[at + KEY] = key;
    block[at + WITNESS] = this.example;
    block[at + MEMBERS] = members;
    block[at + COUNTS] = (translation & ~COST_MASK) | Math.min(COST_MASK, cost);
  }

  /** An occurrence of a sampled key stands for several. */
  private countTranslations(block: Int32Array): void {
    const { keys, translations } = this;
    for (let at = 0; at < block.length; at += ENTRY)
      translations.add(block[at + COUNTS], Math.max(1, Math.round(keys.get(block[at + KEY]) / SAMPLE)));
  }

  private keepPile(pile: number): void {
    const { piles, translations } = this;
    piles.sort(pile);
    const { sorted, runs } = piles;
    const end = runs[runs.length - 1];
    this.occurrences = sorted;
    let read = 0;
    for (let at = 0; at < end; at += ENTRY) read ^= translations.get(sorted[at + COUNTS]);
    this.sink = read;
    for (let run = 0; run < runs.length - 1; run++)
      if (runs[run] < runs[run + 1]) this.keepRun(runs[run], runs[run + 1]);
  }

  private isTerm(occurrence: number): boolean {
    return this.corpus.kinds[this.occurrences[occurrence + WITNESS]] === GLOSSARY;
  }

  /** By key, then by translation; within that, glossary terms, then the most typical links, then the newest. */
  private readonly compare = (a: number, b: number): number => {
    const { occurrences } = this;
    return (
      (occurrences[a + KEY] >>> 1) - (occurrences[b + KEY] >>> 1) ||
      (occurrences[a + KEY] & 1) - (occurrences[b + KEY] & 1) ||
      (occurrences[a + COUNTS] >>> COST_BITS) - (occurrences[b + COUNTS] >>> COST_BITS) ||
      Number(this.isTerm(b)) - Number(this.isTerm(a)) ||
      (occurrences[a + COUNTS] & COST_MASK) - (occurrences[b + COUNTS] & COST_MASK) ||
      b - a
    );
  };

  private keepRun(start: number, end: number): void {
    const { occurrences } = this;
    const held: number[] = [];
    for (let occurrence = start; occurrence < end; occurrence += ENTRY) held.push(occurrence);
    if (held.length > 1) held.sort(this.compare);
    for (let first = 0, last = 1; first < held.length; last++) {
      if (last < held.length && occurrences[held[last] + KEY] === occurrences[held[first] + KEY]) continue;
      this.keepKey(held, first, last);
      first = last;
    }
  }

  private keepKey(held: number[], start: number, end: number): void {
    const { occurrences, countedFor } = this;
    const key = occurrences[held[start] + KEY];
    const groups: Group[] = [];
    let witnesses = 0;
    for (let index = start; index < end; index++) {
      const example = occurrences[held[index] + WITNESS] - this.range.from;
      if (countedFor[example] !== key || !witnesses) witnesses++;
      countedFor[example] = key;
      const isSame =
        index > start &&
        (occurrences[held[index] + COUNTS] ^ occurrences[held[index - 1] + COUNTS]) >>> COST_BITS === 0;
      if (isSame) groups[groups.length - 1].size++;
      else groups.push({ first: index, size: 1, merit: 0 });
    }
    // The counter only overestimates, which matters little once a key is common enough to be sampled.
    const total = witnesses > SAMPLE / 2 ? Math.max(witnesses, this.keys.get(key)) : witnesses;
    const isTreelet = shelfOf(key) === Shelf.Treelet;
    for (const group of groups) {
      const best = held[group.first];
      group.merit = this.isTerm(best)
        ? MAX_COUNT + occurrences[best + WITNESS]
        : Math.log(group.size) - (occurrences[best + COUNTS] & COST_MASK) / (isTreelet ? COST_PER_RARITY : COST_MASK);
    }
    // Of equal dictionary entries, the newest are kept: an import stores the usual sense last.
    const newness = ({ first }: Group): number =>
      shelfOf(key) === Shelf.Entry ? occurrences[held[first] + WITNESS] : 0;
    if (groups.length > 1) groups.sort((a, b) => b.merit - a.merit || newness(b) - newness(a));
    for (let rank = 0; rank < groups.length && rank < MAX_TRANSLATIONS; rank++) {
      const { first, size } = groups[rank];
      const isEntry = this.corpus.kinds[occurrences[held[first] + WITNESS]] !== EXAMPLE;
      if (size * OUTNUMBERED < groups[0].size && !isEntry) continue;
      const count = (size * total) / witnesses;
      const uses = this.translations.get(occurrences[held[first] + COUNTS]);
      const counts = logByte(count) | (logByte(total) << 8) | (logByte(Math.max(count, uses)) << 16);
      this.keepEntry(held[first], counts);
      if (size > 1) this.keepEntry(held[first + 1], counts | SPARE);
    }
  }

  private keepEntry(occurrence: number, counts: number): void {
    const { size } = this;
    this.size += ENTRY;
    if (this.size > this.entries.length) this.entries = withRoom(this.entries, this.size);
    const { entries, occurrences } = this;
    for (let field = 0; field < COUNTS; field++) entries[size + field] = occurrences[occurrence + field];
    entries[size + COUNTS] = counts;
  }
}

export function buildTable(corpus: Corpus, pair: Pair, range: Range): PackedTable {
  return new TableBuilder(corpus, pair, range).build();
}
