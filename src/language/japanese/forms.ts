/** The forms that a term's words can take in a text. */
import type { Token } from '../../tree/sentence.js';
import { conjugationOf } from './conjugation.js';

/** These only make a verb or an adjective of the word before them, which is the term even alone. */
const LIGHT = new Set(['する', 'だ', 'な']);

export function forms(term: readonly Token[], position: number): string[] {
  const word = term[position];
  if (position < term.length - 1) return [];
  const conjugated = word.form === word.lemma ? (conjugationOf(word)?.forms ?? []) : [];
  return [...conjugated.filter((form) => form !== undefined), ...(position && LIGHT.has(word.form) ? [''] : [])];
}
