/**
 * Cutting a fragment follows a chain of five reads, each of which misses the cache and waits for the one before. Taking
 * one link at a time for all of a sentence's patterns lets the processor wait for many at once.
 */
import { withRoom } from '../../base/packed.js';
import type { Side } from '../../corpus/side.js';
import type { Direction } from '../direction.js';
import { HASH, NOTE, type Patterns } from './patterns.js';
import { bucketOf, ENTRY, findEntries, PATTERN, SPANS, WITNESS } from './table.js';

/** How many of a pattern's entries are likely to be cut. */
const LIKELY_ENTRIES = 3;

let places = new Int32Array(0);
let tokens = new Int32Array(0);
/** What is read goes here, so that the reads are not compiled away. */
const sink = new Int32Array(1);

function touchWitnesses(side: Side, entries: Int32Array, count: number, spanShift: number): void {
  const { starts, type, unit, cost, head } = side;
  for (let index = 0; index < count; index++) {
    tokens[index] = starts[entries[places[index] + WITNESS]] + ((entries[places[index] + SPANS] >> spanShift) & 0xff);
  }
  let read = 0;
  for (let index = 0; index < count; index++)
    read ^= type[tokens[index]] ^ unit[tokens[index]] ^ cost[tokens[index]] ^ head[tokens[index]];
  sink[0] ^= read;
}

export function prefetch({ tables, source, target }: Direction, { notes, noted }: Patterns): void {
  const table = tables[tables.length - 1];
  const { buckets, entries } = table;
  places = withRoom(places, (noted / NOTE) * LIKELY_ENTRIES);
  tokens = withRoom(tokens, places.length);
  let count = 0;
  for (let at = HASH; at < noted; at += NOTE) places[count++] = buckets[bucketOf(notes[at], buckets)];
  let read = 0;
  for (let index = 0; index < count; index++) {
    if (places[index] + 3 * ENTRY < entries.length) read ^= entries[places[index]] ^ entries[places[index] + 3 * ENTRY];
  }
  sink[0] ^= read;
  count = 0;
  for (let at = HASH; at < noted; at += NOTE) {
    const first = findEntries(table, notes[at]);
    const last = first < 0 ? first : Math.min(entries.length, first + LIKELY_ENTRIES * ENTRY);
    for (let entry = first; entry < last && entries[entry + PATTERN] === notes[at]; entry += ENTRY)
      places[count++] = entry;
  }
  touchWitnesses(source, entries, count, 0);
  touchWitnesses(target, entries, count, 16);
}
