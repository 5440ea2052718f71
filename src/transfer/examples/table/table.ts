/**
 * The table of what the examples show: for each key, its commonest translations. An entry holds no words, only counts
 * and a place in a stored example, so everything that it offers can be traced, and goes when its examples do.
 */
import { powerOfTwo } from '../../../base/packed.js';
import { ListReader, ListWriter, type PackedLists } from '../../../base/packed-lists.js';

/** An entry's fields. */
export const KEY = 0;
export const WITNESS = 1;
/** The witness's source nuclei, from 1, a byte each. */
export const MEMBERS = 2;
/** Three bytes of logarithms: the examples with this translation of the key, with any, and with it for any key. */
export const COUNTS = 3;
export const ENTRY = 4;
/** In `COUNTS`: the entry only repeats the one before with another witness, in case that one is removed. */
export const SPARE = 1 << 24;
export const COUNT_STEP = 1 / 16;

const ENTRIES_PER_BUCKET = 4;

/** A key's highest bits name its list. There, each key has its other bits, its number of entries, and their other fields. */
export type PackedTable = PackedLists;

const lowBitsFor = (buckets: number): number => Math.clz32(buckets) + 1;

/** `entries` are sorted by key, unsigned. */
export function packTable(entries: Int32Array): PackedTable {
  const buckets = powerOfTwo(entries.length / ENTRY / ENTRIES_PER_BUCKET);
  const lowBits = lowBitsFor(buckets);
  const writer = new ListWriter();
  let at = 0;
  return writer.pack(buckets, (bucket) => {
    while (at < entries.length && entries[at + KEY] >>> lowBits === bucket) {
      const key = entries[at + KEY];
      let end = at + ENTRY;
      while (end < entries.length && entries[end + KEY] === key) end += ENTRY;
      writer.add(key ^ (bucket << lowBits));
      writer.add((end - at) / ENTRY);
      for (; at < end; at += ENTRY) for (let field = WITNESS; field < ENTRY; field++) writer.add(entries[at + field]);
    }
  });
}

export class Table {
  readonly reader: ListReader;
  private readonly lowBits: number;

  constructor(packed: PackedTable) {
    this.reader = new ListReader(packed);
    this.lowBits = lowBitsFor(this.reader.count);
  }

  /** How many entries a key has. `reader` then gives the witness, the members and the counts of each. */
  find(key: number): number {
    const bucket = key >>> this.lowBits;
    const wanted = key ^ (bucket << this.lowBits);
    const reader = this.reader.open(bucket);
    while (reader.hasNext) {
      const found = reader.next();
      if (found > wanted) break;
      const entries = reader.next();
      if (found === wanted) return entries;
      for (let fields = entries * (ENTRY - WITNESS); fields > 0; fields--) reader.next();
    }
    return 0;
  }
}

export function packMembers(members: readonly number[]): number {
  let packed = 0;
  for (let index = members.length - 1; index >= 0; index--) packed = (packed << 8) | (members[index] + 1);
  return packed;
}

export function unpackMembers(packed: number): number[] {
  const members: number[] = [];
  for (let rest = packed; rest; rest >>>= 8) members.push((rest & 0xff) - 1);
  return members;
}
