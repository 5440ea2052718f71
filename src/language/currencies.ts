/** Currencies, by their ISO codes. */

import type { Token } from '../tree/sentence.js';
import type { Language } from './language.js';
import { wordRecord } from './word-table.js';

const SIGNS = wordRecord<string>({ $: 'USD', '€': 'EUR', '£': 'GBP', '¥': 'JPY', '₩': 'KRW', '₹': 'INR' });

/** The currency that a sign or a word would name beside a number. */
export function currencyOf({ form, lemma }: Token, { currencies = {} }: Language): string | undefined {
  if (form.length === 1 && Object.hasOwn(SIGNS, form.normalize('NFKC'))) return SIGNS[form.normalize('NFKC')];
  // A pound may be a weight.
  return Object.keys(currencies).find((code) => currencies[code] === lemma && code !== 'GBP');
}
