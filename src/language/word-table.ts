import { hashText } from '../base/hash.js';
import { ascending } from '../base/lists.js';

/** A fixed map from strings to integers that is ready as soon as its bytes are read. It keeps only the keys' hashes. */
export class WordTable {
  /** @param cells The hashes in ascending order, then their values. */
  constructor(readonly cells: Int32Array) {}

  static of(entries: Iterable<[string, number]>): WordTable {
    const values = new Map(Array.from(entries, ([key, value]) => [hashText(key), value]));
    const hashes = [...values.keys()].sort(ascending);
    return new WordTable(Int32Array.from([...hashes, ...hashes.map((hash) => values.get(hash) ?? 0)]));
  }

  get(key: string): number | undefined {
    const { cells } = this;
    const hash = hashText(key);
    const size = cells.length >> 1;
    for (let low = 0, high = size; low < high; ) {
      const middle = (low + high) >> 1;
      if (cells[middle] === hash) return cells[size + middle];
      if (cells[middle] < hash) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }
}

/** From words parted by white space. */
export const wordSet = (list: string): Set<string> => new Set(list.split(/\s+/));

/** A table to look any word up in. A plain object would have an answer for `constructor`. */
export const wordRecord = <Value>(entries: Record<string, Value>): Partial<Record<string, Value>> =>
  Object.assign(Object.create(null), entries);
