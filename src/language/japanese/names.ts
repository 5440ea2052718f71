/** People's and places' names. */
import type { Token } from '../../tree/sentence.js';
import { romanise } from './katakana.js';
import { readingOf } from './tokenizer.js';

const isPersonal = (word: Token | undefined): boolean => word?.xpos?.includes('人名') === true;

/** The dictionary takes many a lone kanji for a name, so it must have an honorific or another name beside it. */
export const namesPerson = (nodes: readonly Token[], position: number): boolean =>
  nodes[position].upos === 'PROPN' &&
  isPersonal(nodes[position]) &&
  (isPersonal(nodes[position + 1]) || (isPersonal(nodes[position - 1]) && nodes[position - 1].upos === 'PROPN'));

/** By its reading, without marks for long vowels, as passports have it. */
export function romanisedName(word: Token): string | undefined {
  if (word.upos !== 'PROPN') return undefined;
  const honorific = isPersonal(word) ? 'さん' : '';
  const reading = readingOf(word.form + honorific).slice(0, -honorific.length || undefined);
  return /^[ぁ-ゖー]+$/.test(reading) ? romanise(reading).replace(/([ou])u(?![aeiou])|(o)o/g, '$1$2') : undefined;
}
