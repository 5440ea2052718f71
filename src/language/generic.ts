/** A language of which nothing is known: words keep their forms, and only digits are numbers. */
import type { Token } from '../tree/sentence.js';
import type { Language } from './language.js';
import { splitSentences } from './sentences.js';

const UNSPACED = new Set(['zh', 'yue', 'wuu', 'lzh', 'th', 'lo', 'km', 'my', 'bo', 'dz']);
const CLOSED_COMPOUNDS = new Set(['af', 'da', 'de', 'et', 'fi', 'hu', 'is', 'nb', 'nl', 'no', 'sv']);
/** Groups of three are thousands whichever mark parts them; any other mark is a decimal one. */
const NUMBER = /^([1-9]\d{0,2}(?:([.,'’])\d{3})(?:\2\d{3})*|\d+)(?:[.,](\d+))?$/;

function numberValue({ form }: Token): string | undefined {
  const [, whole, , fraction] = NUMBER.exec(form) ?? [];
  return whole && whole.replace(/\D/g, '') + (fraction ? `.${fraction}` : '');
}

export function genericLanguage(code: string): Language {
  return {
    code,
    spaced: !UNSPACED.has(code),
    splitSentences,
    inflectionOf: () => '',
    compounds: CLOSED_COMPOUNDS.has(code) ? { shape: /^\p{L}\p{Ll}{7,40}$/u, shortest: 4 } : undefined,
    isNegation: (nodes, position) => /(?:Polarity|PronType)=Neg/.test(nodes[position].feats ?? ''),
    numberValue,
    numerals: (value) => [{ form: value, lemma: value, upos: 'NUM' }],
    numberWords: () => [],
  };
}
