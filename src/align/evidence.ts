/** What several banks together know of words. */
import { otherSide } from '../tree/example.js';
import type { Evidence } from './aligner.js';

/** For a corpus with its sides the other way round. The affinities of roles are left to be learnt again. */
export function reversed({ moves, words, occurrences, unlinked, links }: Evidence): Evidence {
  return {
    moves: { source: moves.target, target: moves.source },
    words: (side) => words(otherSide(side)),
    occurrences: (side, stem) => occurrences(otherSide(side), stem),
    unlinked: (side, stem) => unlinked(otherSide(side), stem),
    links: (source, target) => links(target, source),
  };
}

/** The counts add up. The moves are those of the bank with most words. */
export function pooled(all: readonly Evidence[]): Evidence | undefined {
  if (all.length < 2) return all[0];
  const sum = (count: (evidence: Evidence) => number): number => all.reduce((total, each) => total + count(each), 0);
  return {
    moves: all.reduce((most, each) => (each.words(0) > most.words(0) ? each : most)).moves,
    words: (side) => sum((each) => each.words(side)),
    occurrences: (side, stem) => sum((each) => each.occurrences(side, stem)),
    unlinked: (side, stem) => sum((each) => each.unlinked(side, stem)),
    links: (source, target) => sum((each) => each.links(source, target)),
  };
}
