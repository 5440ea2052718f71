/**
 * The words that compete to translate each source word: a sorted sample of what translated it in the bank. The network
 * learns to tell the right word from these, and so need only say how context changes their chances.
 */
import { accumulate } from '../../../base/packed.js';

/** The first group holds all words, for rivals that the source word has not been seen with. */
const ALL = 0;
const MAX_SAMPLE = 512;
const MAX_BROAD_SAMPLE = 16_384;
export const FIRST_GROUP = 1;
/** The share of rivals that are drawn from all words. */
const STRANGERS = 0.25;
/** A word outside the sample of all words counts as this much of one in it. */
const UNSAMPLED = 0.3;

export type Rivals = { starts: Int32Array; symbols: Uint16Array };

/** The words of a bank's targets: the group of each, and its symbol. */
export type Sightings = { groups: Int32Array; symbols: Uint16Array };

export function sampleRivals(groups: number, seen: Sightings): Rivals {
  const counts = new Int32Array(groups + 1);
  counts[ALL + 1] = seen.groups.length;
  for (const group of seen.groups) counts[group + 1]++;
  const next = accumulate(counts).slice();
  const all = new Uint16Array(counts[groups]);
  all.set(seen.symbols, next[ALL]);
  for (let word = 0; word < seen.groups.length; word++) all[next[seen.groups[word]]++] = seen.symbols[word];
  const starts = new Int32Array(groups + 1);
  for (let group = 0; group < groups; group++) {
    const sorted = all.subarray(counts[group], counts[group + 1]).sort();
    const size = Math.min(sorted.length, group === ALL ? MAX_BROAD_SAMPLE : MAX_SAMPLE);
    for (let index = 0; index < size; index++)
      all[starts[group] + index] = sorted[Math.floor(((index + 0.5) * sorted.length) / size)];
    starts[group + 1] = starts[group] + size;
  }
  return { starts, symbols: all.slice(0, starts[groups]) };
}

export function drawRival({ starts, symbols }: Rivals, group: number, random: () => number): number {
  const chosen = random() < STRANGERS ? ALL : group;
  return symbols[starts[chosen] + Math.floor(random() * (starts[chosen + 1] - starts[chosen]))];
}

/** The first place in a group whose symbol is at least the given one. */
function lowerBound({ starts, symbols }: Rivals, group: number, symbol: number): number {
  let low = starts[group];
  for (let high = starts[group + 1]; low < high; ) {
    const middle = (low + high) >> 1;
    if (symbols[middle] < symbol) low = middle + 1;
    else high = middle;
  }
  return low;
}

function shareIn(rivals: Rivals, group: number, symbol: number, extra: number): number {
  const count = lowerBound(rivals, group, symbol + 1) - lowerBound(rivals, group, symbol);
  return (count + extra) / (rivals.starts[group + 1] - rivals.starts[group] || 1);
}

export const overallShare = (rivals: Rivals, symbol: number): number => shareIn(rivals, ALL, symbol, UNSAMPLED);

/** The log probability that `drawRival` gives a symbol, whose `overallShare` is known. */
export function rivalScore(rivals: Rivals, group: number, symbol: number, overall: number): number {
  return Math.log(STRANGERS * overall + (1 - STRANGERS) * shareIn(rivals, group, symbol, 0));
}
