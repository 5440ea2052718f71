/** The word pairs that a bank has learnt. */

import type { Bank } from '../bank/bank.js';
import { otherSide } from '../tree/example.js';
import { LinkCounts } from './counts.js';
import { isClassName, liveExamples, rounded } from './listing.js';

export interface LexiconOptions {
  /** The language of `source`; the bank's first unless given. */
  from?: string;
  /** Leave out pairs that are linked less often. */
  minCount?: number;
}

export interface LexiconEntry {
  /** Lemmas, in lower case. */
  source: string;
  target: string;
  /** How often the two are linked. */
  count: number;
  sourceCount: number;
  targetCount: number;
  /** The share of the source's occurrences that are linked to the target, and the reverse. */
  forward: number;
  backward: number;
}

const byCodeUnits = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** In the order of the source lemmas, and for each its commonest translation first. */
export function lexicon(bank: Bank, { from, minCount = 1 }: LexiconOptions = {}): LexiconEntry[] {
  return bank.inspect((snapshot) => {
    const own = from ? bank.sideOf(from) : 0;
    const sides = [own, otherSide(own)];
    const counts = new LinkCounts(snapshot.corpus, liveExamples(snapshot));
    const entries: LexiconEntry[] = [];
    counts.forEach((first, second, count) => {
      if (count < minCount) return;
      const stems = [first, second];
      const [source, target] = sides.map((side) => snapshot.corpus.sides[side].strings.text(stems[side]));
      if (isClassName(source) || isClassName(target)) return;
      const [sourceCount, targetCount] = sides.map((side) => counts.occurrences[side][stems[side]]);
      // A unit that holds a word twice links its partner twice.
      const [forward, backward] = [sourceCount, targetCount].map((total) => rounded(Math.min(1, count / total)));
      entries.push({ source, target, count, sourceCount, targetCount, forward, backward });
    });
    return entries.sort(
      (a, b) => byCodeUnits(a.source, b.source) || b.count - a.count || byCodeUnits(a.target, b.target),
    );
  });
}
