/** An interpolated, modified Kneser-Ney language model (Chen and Goodman 1998), packed into one hash table. */
import { mix } from '../../base/hash.js';
import { powerOfTwo, withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import { END, NO_SYMBOL, START } from './symbols.js';

/** A slot holds an n-gram's hash, then its log probability and back-off weight as two 16-bit numbers. */
const SLOT = 2;
const PRECISION = 1024;
/** Times `PRECISION`, this still fits 16 bits. */
const LEAST_LOGARITHM = -30;
const SEED = 0x5bd1e995;
const SPARSENESS = 1.4;
/** Discounts for counts of 1, 2 and more, when there is too little data to estimate them. */
const USUAL_DISCOUNTS = [0, 0.75, 1.1, 1.4];
const LEAST_FOR_DISCOUNTS = 20;

/** While counting, an n-gram is a record of these. */
const CONTEXT = 0;
const SHORTER = 1;
const ORDER = 2;
const COUNT = 3;
const HASH = 4;
const RECORD = 5;
const ROOT = 0;

export type PackedNgrams = { slots: Int32Array };

/** Counts occurrences of the longest n-grams, and for shorter ones the distinct words before them. */
function countNgrams(sentences: Iterable<number[]>, order: number): Int32Array {
  const table = new PairTable();
  let records = Int32Array.of(ROOT, ROOT, 0, 0, SEED);
  let before = new Int32Array(order + 1);
  let here = new Int32Array(order + 1);
  for (const words of sentences) {
    const symbols = [START, ...words, END];
    records = withRoom(records, (table.size + 1 + symbols.length * order) * RECORD);
    for (let position = 0; position < symbols.length; position++) {
      const longest = Math.min(order, position + 1);
      for (let length = 1; length <= longest; length++) {
        const gram = (table.intern(before[length - 1], symbols[position]) + 1) * RECORD;
        here[length] = gram;
        if (records[gram + ORDER]) continue;
        records[gram + CONTEXT] = before[length - 1];
        records[gram + SHORTER] = here[length - 1];
        records[gram + ORDER] = length;
        records[gram + HASH] = mix(records[here[length - 1] + HASH], symbols[position - length + 1]);
        records[here[length - 1] + COUNT]++;
      }
      if (position) records[here[longest] + COUNT]++;
      [before, here] = [here, before];
    }
  }
  return records.subarray(0, (table.size + 1) * RECORD);
}

function discountsOf(records: Int32Array, order: number): number[][] {
  const seen = Array.from({ length: order + 1 }, () => [0, 0, 0, 0, 0]);
  for (let gram = RECORD; gram < records.length; gram += RECORD) {
    if (records[gram + COUNT] <= 4) seen[records[gram + ORDER]][records[gram + COUNT]]++;
  }
  return seen.map((times) => {
    if (times[4] < LEAST_FOR_DISCOUNTS) return USUAL_DISCOUNTS;
    const share = times[1] / (times[1] + 2 * times[2]);
    const estimate = (count: number): number => count - ((count + 1) * share * times[count + 1]) / times[count];
    return USUAL_DISCOUNTS.map((usual, count) =>
      count && estimate(count) > 0 ? Math.min(count, estimate(count)) : usual,
    );
  });
}

const homeOf = (slots: Int32Array, hash: number): number => (hash >>> 3) & (slots.length - SLOT);

/** The slot that holds a hash, or the free one where it would go. */
function slotOf(slots: Int32Array, hash: number): number {
  let slot = homeOf(slots, hash);
  while (slots[slot] !== (hash | 1) && slots[slot] !== 0) slot = (slot + SLOT) & (slots.length - SLOT);
  return slot;
}

/** `longestSingleton`: longer n-grams are kept only if they recur. */
export function learnNgrams(sentences: Iterable<number[]>, order: number, longestSingleton = order): PackedNgrams {
  const records = countNgrams(sentences, order);
  const discounts = discountsOf(records, order);
  const size = records.length / RECORD;
  const isKept = (gram: number): boolean => records[gram + ORDER] <= longestSingleton || records[gram + COUNT] > 1;
  const discountOf = (gram: number): number =>
    isKept(gram) ? discounts[records[gram + ORDER]][Math.min(3, records[gram + COUNT])] : 1;
  const totals = new Float32Array(size);
  const spare = new Float32Array(size);
  let [kept, words] = [1, 1];
  for (let gram = RECORD; gram < records.length; gram += RECORD) {
    totals[records[gram + CONTEXT] / RECORD] += records[gram + COUNT];
    spare[records[gram + CONTEXT] / RECORD] += discountOf(gram);
    if (isKept(gram)) kept++;
    if (records[gram + ORDER] === 1) words++;
  }
  const slots = new Int32Array(powerOfTwo(kept * SPARSENESS + 1) * SLOT);
  const probabilities = new Float32Array(size).fill(1 / words);
  for (let index = 0, gram = 0; index < size; index++, gram += RECORD) {
    if (index) {
      const context = records[gram + CONTEXT] / RECORD;
      const shared = spare[context] * probabilities[records[gram + SHORTER] / RECORD];
      probabilities[index] = (records[gram + COUNT] - discountOf(gram) + shared) / totals[context];
    }
    if (index && !isKept(gram)) continue;
    const backoff = totals[index] ? Math.log(spare[index] / totals[index]) : 0;
    const slot = slotOf(slots, records[gram + HASH]);
    slots[slot] = records[gram + HASH] | 1;
    const logarithm = Math.max(LEAST_LOGARITHM, Math.log(probabilities[index]));
    slots[slot + 1] = (Math.round(logarithm * PRECISION) << 16) | (Math.round(backoff * PRECISION) & 0xffff);
  }
  return { slots };
}

export class Ngrams {
  private readonly slots: Int32Array;
  private readonly unseen: number;
  /** By length: the hashes of the n-grams that end at the word in hand, and of those that end before it. */
  private readonly grams: Int32Array;
  private readonly contexts: Int32Array;

  constructor(
    packed: PackedNgrams,
    private readonly order: number,
  ) {
    this.slots = packed.slots;
    const root = this.slots[slotOf(this.slots, SEED) + 1];
    this.unseen = (root >> 16) + ((root << 16) >> 16);
    this.grams = new Int32Array(order + 1);
    this.contexts = new Int32Array(order + 1);
  }

  /** The log probability of `symbols[last]` after those before it, back to the array's start or a `NO_SYMBOL`. */
  score(symbols: Int32Array, last: number): number {
    const { slots, grams, contexts } = this;
    let longest = 1;
    let gram = mix(SEED, symbols[last]);
    let context = SEED;
    let touched = 0;
    grams[1] = gram;
    // Touching every slot before any is needed lets their cache misses overlap.
    for (; longest < this.order && longest <= last && symbols[last - longest] !== NO_SYMBOL; longest++) {
      gram = mix(gram, symbols[last - longest]);
      context = mix(context, symbols[last - longest]);
      grams[longest + 1] = gram;
      contexts[longest] = context;
      touched ^= slots[homeOf(slots, gram)] ^ slots[homeOf(slots, context)];
    }
    grams[0] = touched;
    let score = this.unseen;
    let matched = 0;
    for (; matched < longest; matched++) {
      const slot = slotOf(slots, grams[matched + 1]);
      if (slots[slot] === 0) break;
      score = slots[slot + 1] >> 16;
    }
    for (let length = matched || 1; length < longest; length++) {
      const slot = slotOf(slots, contexts[length]);
      if (slots[slot] === 0) break;
      score += (slots[slot + 1] << 16) >> 16;
    }
    return score / PRECISION;
  }
}
