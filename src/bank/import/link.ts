/** Step 4: links the words of parsed pairs. */

import { type AlignOptions, align, type Evidence, type PackedMoves } from '../../align/aligner.js';
import { uncross } from '../../align/crossed.js';
import { pooled } from '../../align/evidence.js';
import { Corpus } from '../../corpus/corpus.js';
import { languageFor } from '../../language/index.js';
import { SIDES } from '../../tree/example.js';
import type { Setup } from '../analysis.js';
import { isShallow } from '../setup.js';
import type { Snapshot } from '../snapshot.js';
import type { ParsedPair } from './parse.js';

/** Copies parsed pairs into one corpus, in which they have the given rows. */
export function gather(parsed: readonly ParsedPair[], rowOf: (index: number) => number): Corpus {
  const corpus = new Corpus();
  const copiers = new Map<Corpus, ((sentence: number) => void)[]>();
  parsed.forEach(({ kind, corpus: batch, index }, place) => {
    const own = copiers.get(batch) ?? SIDES.map((side) => corpus.sides[side].copierFrom(batch.sides[side]));
    copiers.set(batch, own);
    for (const copy of own) copy(index);
    corpus.close(kind, rowOf(place));
  });
  return corpus;
}

/** What the banks under one in a stack know of the words of a corpus. */
export type Below = (corpus: Corpus, langs: readonly string[]) => Evidence[];

/** Links a gathered corpus in place. */
export function linkPairs(
  corpus: Corpus,
  setup: Setup,
  pairs: readonly ParsedPair[],
  options: Pick<AlignOptions, 'base' | 'onProgress'>,
): PackedMoves {
  const moves = align(corpus, {
    ...options,
    isFixed: (example) => pairs[example].isLinked,
    soundKey: setup.langs.map((lang) => languageFor(lang).soundKey).find(Boolean),
    isShallow: SIDES.some((side) => isShallow(setup, side)),
    isUntagged: setup.analyses.some(({ wordforms }) => wordforms?.isUntagged),
  });
  for (const [example, { isCorrection, isLinked }] of pairs.entries())
    if (isCorrection && !isLinked) uncross(corpus, example);
  return moves;
}

/** Links pairs by what a bank and those below it have learnt, without learning anything anew. */
export function linkBy(
  snapshot: Snapshot,
  below: Below,
  pairs: readonly ParsedPair[],
  rowOf: (index: number) => number,
): Corpus {
  const corpus = gather(pairs, rowOf);
  linkPairs(corpus, snapshot.setup, pairs, {
    base: pooled([snapshot.evidence(corpus), ...below(corpus, snapshot.setup.langs)]),
  });
  return corpus;
}
