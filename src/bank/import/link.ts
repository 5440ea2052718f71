/** Step 4: links the words of parsed pairs. */

import { type AlignOptions, align } from '../../align/aligner.js';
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
    if (!copiers.has(batch))
      copiers.set(
        batch,
        SIDES.map((side) => corpus.sides[side].copierFrom(batch.sides[side])),
      );
    for (const copy of copiers.get(batch) ?? []) copy(index);
    corpus.close(kind, rowOf(place));
  });
  return corpus;
}

export function alignOptions(setup: Setup, parsed: readonly ParsedPair[]): AlignOptions {
  return {
    isFixed: (example) => parsed[example].isLinked,
    soundKey: setup.langs.map((lang) => languageFor(lang).soundKey).find(Boolean),
    isShallow: SIDES.some((side) => isShallow(setup, side)),
  };
}

/** Links pairs by what a bank has learnt, without learning anything anew. */
export function linkBy(snapshot: Snapshot, pairs: readonly ParsedPair[], rowOf: (index: number) => number): Corpus {
  const corpus = gather(pairs, rowOf);
  align(corpus, { ...alignOptions(snapshot.setup, pairs), base: snapshot.evidence(corpus) });
  return corpus;
}
