/** Japanese as a language to translate into or out of. Only `romanise` and `variants` load the tokenizer's dictionary. */

import { Category } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import type { Grammar } from '../grammar.js';
import type { Language } from '../language.js';
import { categoryOfClass } from '../nucleus-tree.js';
import { splitSentences } from '../sentences.js';
import { wordRecord } from '../word-table.js';
import { conjugationOf, inflectionOf, VERBAL_NOUN } from './conjugation.js';
import { forms } from './forms.js';
import { build, write } from './frames.js';
import { isVoicedPast } from './joins.js';
import { isKatakana, romanise, soundKey } from './katakana.js';
import { namesPerson, romanisedName } from './names.js';
import { isNegation } from './negation.js';
import { notations, standIns, writeValue } from './notations.js';
import { readJapanese } from './nuclei.js';
import { numberWords, numerals, valueOfNumeral } from './numbers.js';
import { pronounOf } from './persons.js';
import { focus, senses } from './senses.js';
import { clashes, isBare, isIntransitive, lacks, misleads } from './valency.js';
import { variants } from './variants.js';

/** The categories that nouns of some tags can take. */
const CATEGORIES: Partial<Record<string, Category[]>> = {
  [VERBAL_NOUN]: [Category.Noun, Category.Verb],
  '名詞-形容動詞語幹': [Category.AdjectivalNoun, Category.Noun],
  '名詞-副詞可能': [Category.Noun, Category.Adverb],
};

function categories(word: Token): Category[] {
  const { form, lemma, upos, xpos = '' } = word;
  const own =
    xpos === '連体詞' ? Category.Determiner : upos === 'ADJ' ? Category.AdjectivalNoun : categoryOfClass(upos);
  if (!conjugationOf(word)) return CATEGORIES[xpos] ?? [own];
  // Out of context, a noun such as 休み may be taken for a verb's stem, and an adverb such as 早く for an adjective.
  if (upos === 'ADJ') return [form === lemma ? Category.Adjective : Category.Adverb];
  return [inflectionOf(word) === 'continuative' ? Category.Noun : Category.Verb];
}

const MARKS = wordRecord<string>({
  '.': '。',
  ',': '、',
  '?': '？',
  '!': '！',
  '“': '「',
  '”': '」',
  '-': '',
});

/** Whether a word is た or て, however it sounds. After 読ん an example's has another lemma, and one that was respelt has not. */
const isTaOrTe = (word: Token): boolean =>
  word.lemma === 'た' || isVoicedPast(word) || (/^[てで]$/.test(word.lemma) && word.xpos === '助詞-接続助詞');
const unvoiced = (text: string): string => text.replace(/^だ/, 'た').replace(/^で/, 'て');

const grammar: Grammar = {
  needsSubject: false,
  hasRegisters: true,
  hasConcord: true,
  read: readJapanese,
  categories,
  forms,
  write,
  build,
  senses,
  focus,
  variants,
  pronoun: pronounOf,
  clashes,
  misleads,
  lacks,
  isBare,
  isIntransitive,
  agree: () => new Map(),
  neutralKey: (word, key) => (isTaOrTe(word) ? unvoiced(key) : key),
  stemOf: (word, lemma) => (isTaOrTe(word) ? unvoiced(lemma) : lemma),
  mark: (form, endsQuestion) => (endsQuestion && form === '?' ? '。' : (MARKS[form] ?? form)),
};

export const japanese: Language = {
  code: 'ja',
  spaced: false,
  months: { form: '月', lemma: '月', upos: 'NOUN', xpos: '名詞-一般' },
  notations,
  standIns,
  writeValue,
  currencies: { USD: 'ドル', EUR: 'ユーロ', GBP: 'ポンド', JPY: '円', KRW: 'ウォン', INR: 'ルピー' },
  names: { isPart: namesPerson, isAlsoCommon: ({ form }) => form.length === 1 },
  splitSentences,
  inflectionOf,
  grammar,
  soundKey: (word) => (isKatakana(word) || /^[a-z]{3,}$/.test(word) ? soundKey(word) : ''),
  compounds: { shape: /^[\p{Script=Katakana}ー]{5,40}$/u, shortest: 2 },
  romanise: (word) => (isKatakana(word.form) ? romanise(word.form) : romanisedName(word)),
  isNegation,
  numberValue: (word) => (word.upos === 'NUM' || /^\p{Nd}/u.test(word.form) ? valueOfNumeral(word.form) : undefined),
  numerals,
  numberWords,
};
