/** Whether two texts are one sentence, typed differently. */
import type { Language } from '../language/language.js';
import { FULL_STOP } from './dress.js';
import { plainText } from './stretches.js';

const IDLE_SPACE = /(?<!\d)\s+|\s+(?!\d)/g;
const LATER_WORD = /(?<=\S\s+)\p{L}+|\p{Lu}{2,}/gu;

const folded = (plain: string): string =>
  plain
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(FULL_STOP, '')
    .replace(IDLE_SPACE, '');

/** `plain` is from `plainText`. Case counts only in a word that the stored translation copies, such as a keyword. */
export function isSameSentence(plain: string, source: string, translation: string, language: Language): boolean {
  const stored = plainText(source, language);
  if (folded(plain) !== folded(stored)) return false;
  const copied = new Set(translation.match(/[\p{Lu}\p{Ll}]+/gu));
  return (stored.match(LATER_WORD) ?? []).every((word) => !copied.has(word) || plain.includes(word));
}
