/** Finds the sentences that two treebanks share. Either may lack some, order or split them otherwise, or respell them. */
import { append } from '../base/maps.js';
import type { Sentence, Word } from './sentence.js';

export const NONE = -1;
/** Sentences are taken for the same when they share this much of their letter trigrams, by Dice's coefficient. */
const LEAST_LIKENESS = 0.6;
const GRAM = 3;
/** After two sentences that are not the same, so many more are passed over in search of two that are. */
const LOOKAHEAD = 8;

/** The sentences of each treebank that hold the same text. */
type Passage = [a: number[], b: number[]];
type Sizes = [a: number, b: number];

export const spelling = (word: Word): string => word.form.replace(/\s/g, '') || word.form;
const lettersOf = (sentence: Sentence): string => sentence.nodes.map(spelling).join('');

/** Pairs the items that are still free and have the same key, first with first. */
export function pairByKey(a: string[], b: string[], partners = a.map(() => NONE)): number[] {
  const taken = new Set(partners);
  const free = new Map<string, number[]>();
  for (let j = b.length - 1; j >= 0; j--) if (!taken.has(j)) append(free, b[j], j);
  return partners.map((partner, i) => (partner === NONE ? (free.get(a[i])?.pop() ?? NONE) : partner));
}

/** How many sentences of each side, from the given ones on, spell the same text; undefined if none do. */
function sharedText(a: string[], b: string[], fromA: number, fromB: number): Sizes | undefined {
  let [i, j, left, right] = [fromA + 1, fromB + 1, a[fromA], b[fromB]];
  while (left !== right) {
    if (j < b.length && left.startsWith(right)) [left, right] = [left.slice(right.length), b[j++]];
    else if (i < a.length && right.startsWith(left)) [left, right] = [a[i++], right.slice(left.length)];
    else return undefined;
  }
  return [i - fromA, j - fromB];
}

function trigramsOf(letters: string): Set<string> {
  const text = letters.normalize('NFKC').toLowerCase();
  return new Set(Array.from({ length: Math.max(1, text.length - GRAM + 1) }, (_, at) => text.slice(at, at + GRAM)));
}

function areAlike(a: Set<string>, b: Set<string>): boolean {
  let shared = 0;
  for (const trigram of a) if (b.has(trigram)) shared++;
  return 2 * shared >= LEAST_LIKENESS * (a.size + b.size);
}

/** Pairs runs of sentences that have no twin, given by their letters: they may be split or spelt otherwise. */
function* pairRuns(a: string[], b: string[]): Generator<[starts: Sizes, sizes: Sizes]> {
  const [gramsA, gramsB] = [a.map(trigramsOf), b.map(trigramsOf)];
  const nextPair = (fromA: number, fromB: number): [Sizes, Sizes] | undefined => {
    for (let passed = 0; passed <= LOOKAHEAD; passed++) {
      for (let i = fromA, j = fromB + passed; j >= fromB && i < a.length; i++, j--) {
        if (j >= b.length) continue;
        const sizes = sharedText(a, b, i, j);
        if (sizes || areAlike(gramsA[i], gramsB[j])) return [[i, j], sizes ?? [1, 1]];
      }
    }
    return undefined;
  };
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const pair = nextPair(i, j);
    if (pair) {
      yield pair;
      const [starts, sizes] = pair;
      [i, j] = [starts[0] + sizes[0], starts[1] + sizes[1]];
      continue;
    }
    // The side with more sentences left gives one up, or both do.
    const surplus = a.length - i - (b.length - j);
    if (surplus >= 0) i++;
    if (surplus <= 0) j++;
  }
}

export function pairSentences(a: readonly Sentence[], b: readonly Sentence[]): Passage[] {
  const letters = [a.map(lettersOf), b.map(lettersOf)];
  const [textsA, textsB] = [a, b].map((sentences, side) => sentences.map(({ text }, at) => text || letters[side][at]));
  // One text may have words that spell it differently, as `zum` has `zu dem`.
  const twins = pairByKey(textsA, textsB, pairByKey(letters[0], letters[1]));
  const taken = new Set(twins);
  const passages: Passage[] = [];
  for (let i = 0; i < a.length; ) {
    if (twins[i] !== NONE) {
      passages.push([[i], [twins[i++]]]);
      continue;
    }
    const runs: Passage = [[], []];
    for (let j = i ? twins[i - 1] + 1 : 0; j < b.length && !taken.has(j); j++) runs[1].push(j);
    while (twins[i] === NONE) runs[0].push(i++);
    const [inA, inB] = runs.map((run, side) => run.map((at) => letters[side][at]));
    for (const [starts, sizes] of pairRuns(inA, inB))
      passages.push(runs.map((run, side) => run.slice(starts[side], starts[side] + sizes[side])) as Passage);
  }
  return passages;
}
