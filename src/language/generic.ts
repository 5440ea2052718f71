/** A language of which nothing is known: a word's affixes or features name its inflection, and only digits are numbers. */
import { inflectLike, isAffixTag } from './affixes.js';
import type { Language } from './language.js';
import { splitSentences } from './sentences.js';
import { figuresOf } from './values.js';

const UNSPACED = new Set(['zh', 'yue', 'wuu', 'lzh', 'th', 'lo', 'km', 'my', 'bo', 'dz']);
const CLOSED_COMPOUNDS = new Set(['af', 'da', 'de', 'et', 'fi', 'hu', 'is', 'nb', 'nl', 'no', 'sv']);
const NUMBER = /^([1-9]\d{0,2}(?:([.,'’])\d{3})(?:\2\d{3})*|\d+)(?:[.,](\d+))?$/;
const THREE_DECIMALS = /^\d+([.,])\d{3}$/;

/** Groups of three are thousands, but after the language's decimal mark; any other mark is a decimal one. */
function numberValue(form: string, code: string): string | undefined {
  const mark = THREE_DECIMALS.exec(form)?.[1];
  if (mark && mark === figuresOf(code)?.decimalMark) return form.replace(mark, '.');
  const [, whole, , fraction] = NUMBER.exec(form) ?? [];
  return whole && whole.replace(/\D/g, '') + (fraction ? `.${fraction}` : '');
}

export function genericLanguage(code: string): Language {
  return {
    code,
    spaced: !UNSPACED.has(code),
    splitSentences,
    inflectionOf: ({ xpos, feats = '' }) => (isAffixTag(xpos) ? xpos : feats),
    inflectLike,
    compounds: CLOSED_COMPOUNDS.has(code) ? { shape: /^\p{L}\p{Ll}{7,40}$/u, shortest: 4 } : undefined,
    isNegation: (nodes, position) => /(?:Polarity|PronType)=Neg/.test(nodes[position].feats ?? ''),
    numberValue: ({ form }) => numberValue(form, code),
    numerals: (value) => [{ form: value, lemma: value, upos: 'NUM' }],
    numberWords: () => [],
  };
}
