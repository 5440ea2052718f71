/** A translation that is a copy of its source, or too short to say all of it. */
import { columnsOf } from '../plain.js';
import type { Fault } from './fault.js';
import type { Prose } from './prose.js';

/** Shorter texts may be names, and their lengths tell nothing. */
const LEAST_WIDTH = 30;
const LEAST_PAIRS = 20;
/** Of the expected length: for any translation, and for one that also has fewer sentences than its source. */
const [LEAST_SHARE, LEAST_SHARE_OF_FEWER] = [0.4, 0.7];
const PLAIN_WORD = /(?<!\S)\p{Ll}{2,}(?=[\s.,]|$)|\p{Lo}{2}/gu;
const LEAST_COPIED_WORDS = 3;

type Pair = readonly [source: Prose, target: Prose];

const widthIn = ({ text }: Prose): number => columnsOf(text.replace(/\s+/g, ' '));
const sentenceCount = ({ text, language }: Prose): number => language.splitSentences(text).length;

/** How much longer than their sources a file's translations usually are. In columns, languages are much alike. */
export function usualRatio(pairs: readonly Pair[]): number {
  const ratios = pairs
    .filter(([source, target]) => widthIn(source) >= LEAST_WIDTH && target.text && target.text !== source.text)
    .map(([source, target]) => widthIn(target) / widthIn(source))
    .sort((a, b) => a - b);
  return ratios.length < LEAST_PAIRS ? 1 : ratios[ratios.length >> 1];
}

export function omissionFaults([source, target]: Pair, ratio: number): Fault[] {
  if (source.text === target.text) {
    const isProse =
      source.language !== target.language && (source.text.match(PLAIN_WORD)?.length ?? 0) >= LEAST_COPIED_WORDS;
    return isProse ? [{ kind: 'omission', message: 'the translation is a copy of the source' }] : [];
  }
  const share = widthIn(target) / widthIn(source) / ratio;
  const least = sentenceCount(target) < sentenceCount(source) ? LEAST_SHARE_OF_FEWER : LEAST_SHARE;
  if (widthIn(source) < LEAST_WIDTH || share >= least) return [];
  return [{ kind: 'omission', message: `the translation has only ${Math.round(100 * share)}% of the expected length` }];
}
