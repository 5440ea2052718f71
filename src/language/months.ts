import type { Token } from '../tree/sentence.js';
import type { Language } from './language.js';

export const MONTHS_IN_YEAR = 12;

/** The number of the month that a word names, if it is taken for one. */
export function monthNumber(word: Token, language: Language): number {
  const { months = [] } = language;
  return 'form' in months ? Number(language.numberValue(word)) : months.indexOf(word.form) + 1;
}

export function isMonth(nodes: readonly Token[], position: number, language: Language): boolean {
  const { months } = language;
  if (!months || ('form' in months ? nodes[position + 1]?.form !== months.form : nodes[position].upos !== 'PROPN'))
    return false;
  const month = monthNumber(nodes[position], language);
  return month >= 1 && month <= MONTHS_IN_YEAR;
}

/** A month's name, or its number and the word that follows that; nothing if the language's way is not known. */
export function monthWords(month: string, language: Language): Token[] {
  const { months } = language;
  if (!months) return [];
  if ('form' in months) return [language.numerals(month)[0], months];
  const name = months[Number(month) - 1];
  return [{ form: name, lemma: name, upos: 'PROPN' }];
}
