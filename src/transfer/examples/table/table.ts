/**
 * The table of what the examples show: for each key, its commonest translations. An entry holds no words, only counts
 * and a place in a stored example, so everything that it offers can be traced, and goes when its examples do.
 */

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

/** Entries are sorted by key, unsigned. `buckets` says where each value of a key's highest bits starts. */
export type PackedTable = { buckets: Int32Array; entries: Int32Array };

export const bucketOf = (key: number, buckets: Int32Array): number => key >>> (Math.clz32(buckets.length) + 1);

/** The first of a key's entries, which lie together, or -1. */
export function findEntries({ buckets, entries }: PackedTable, key: number): number {
  const bucket = bucketOf(key, buckets);
  for (let entry = buckets[bucket]; entry < buckets[bucket + 1]; entry += ENTRY) {
    if (entries[entry + KEY] === key) return entry;
  }
  return -1;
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
