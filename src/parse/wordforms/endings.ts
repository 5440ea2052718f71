/**
 * Stems and endings, learnt from a vocabulary. Two endings alternate if many stems occur with both, and words that differ
 * only by such a pair are forms of one stem (after Paik and others' GRAS stemmer, 2011).
 */

import { hashText } from '../../base/hash.js';
import { append, tally } from '../../base/maps.js';

const SHORTEST_STEM = 4;
const LONGEST_ENDING = 7;
/** A start that more words share than this is no stem. */
const LARGEST_PARADIGM = 60;
/** Two endings must share this many stems, and at least this many times the square root of the vocabulary's size. */
const [LEAST_SUPPORT, SUPPORT_BY_SIZE] = [2, 0.07];

export interface Endings {
  /** Each ending, with those that it alternates with, the commonest first. */
  alternations: [ending: string, others: string[]][];
  /** The words, by their own ending and their lemma's. They are hashes, so that none outlasts the examples that held it. */
  cuts: [endings: string, hashes: number[]][];
}

/** Where a word may be cut, from its end. */
function cutsOf(word: string): number[] {
  const first = Math.min(word.length, Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING));
  return Array.from({ length: word.length - first + 1 }, (_, length) => word.length - length);
}

/** Also returns how many pairs of words they relate. */
function alternationsIn(words: readonly string[]): { alternations: Map<string, string[]>; related: number } {
  const paradigms = new Map<string, string[]>();
  for (const word of words)
    for (const cut of word.length < SHORTEST_STEM ? [] : cutsOf(word))
      append(paradigms, word.slice(0, cut), word.slice(cut));
  const support = new Map<string, number>();
  for (const endings of paradigms.values()) {
    for (const one of endings.length > LARGEST_PARADIGM ? [] : endings) {
      for (const other of endings) {
        // A pair counts only where the two words part.
        if (one >= other || one[0] === other[0]) continue;
        tally(support, `${one} ${other}`);
      }
    }
  }
  const least = Math.max(LEAST_SUPPORT, SUPPORT_BY_SIZE * Math.sqrt(words.length));
  const alternations = new Map<string, string[]>();
  let related = 0;
  for (const [pair, stems] of [...support].filter(([, stems]) => stems >= least).sort((a, b) => b[1] - a[1])) {
    const [one, other] = pair.split(' ');
    append(alternations, one, other);
    append(alternations, other, one);
    related += stems;
  }
  return { alternations, related };
}

/** `counts` says how often each word occurs. `related` tells how much the language inflects at this end of its words. */
export function learnEndings(counts: ReadonlyMap<string, number>): { endings: Endings; related: number } {
  const words = [...counts.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const { alternations, related } = alternationsIn(words);
  const stemOf = new Map<string, string>();
  const forms = new Map<string, string[]>();
  for (const word of words) {
    const isStemEnd = (cut: number): boolean | undefined =>
      alternations.get(word.slice(cut))?.some((other) => counts.has(word.slice(0, cut) + other));
    const own = word.slice(0, cutsOf(word).findLast(isStemEnd));
    // Endings stack: the stem may itself be a word with an ending.
    const inner = stemOf.get(own) ?? own;
    const stem = alternations.has(word.slice(inner.length)) ? inner : own;
    stemOf.set(word, stem);
    append(forms, stem, word);
  }
  const cuts = new Map<string, number[]>();
  for (const [stem, [shortest, ...others]] of forms) {
    const isCommoner = (form: string, best: string): boolean =>
      best !== stem && (counts.get(form) as number) > (counts.get(best) as number);
    const lemma = others.reduce((best, form) => (isCommoner(form, best) ? form : best), shortest);
    for (const form of [shortest, ...others])
      append(cuts, `${form.slice(stem.length)} ${lemma.slice(stem.length)}`, hashText(form));
  }
  return { endings: { alternations: [...alternations], cuts: [...cuts] }, related };
}

export interface Cut {
  lemma: string;
  ending: string;
}

/** Returns a function that finds the lemma and the ending of a known word, or of one that alternates with a known word. */
export function cutterOf({ alternations, cuts }: Endings): (word: string) => Cut | undefined {
  const others = new Map(alternations);
  const cutByHash = new Map<number, string>();
  for (const [cut, hashes] of cuts) for (const hash of hashes) cutByHash.set(hash, cut);
  /** A word, cut like a known form of its stem. */
  const cutLike = (form: string, word: string, shared: number): Cut | undefined => {
    const [ending, lemmaEnding] = cutByHash.get(hashText(form))?.split(' ') ?? [];
    if (ending === undefined || !form.endsWith(ending)) return undefined;
    const stem = form.slice(0, form.length - ending.length);
    return { lemma: stem + lemmaEnding, ending: word.slice(Math.min(shared, stem.length)) };
  };
  return (word) => {
    let found = cutLike(word, word, word.length);
    for (const cut of found ? [] : cutsOf(word))
      for (const other of others.get(word.slice(cut)) ?? []) found ??= cutLike(word.slice(0, cut) + other, word, cut);
    return found;
  };
}
