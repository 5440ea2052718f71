import type { Token } from '../../tree/sentence.js';
import type { Grammar } from '../grammar.js';
import type { Language } from '../language.js';
import type { Focus } from '../senses.js';
import { splitSentences } from '../sentences.js';
import { wordRecord, wordSet } from '../word-table.js';
import { agree, neutralKey } from './agreement.js';
import { forms } from './forms.js';
import { build, write } from './frames.js';
import { nounClass } from './lexicon.js';
import { isAlsoCommon, namesPerson, titleOf } from './names.js';
import { lowered, MONTHS, notations, standIns, stressed, writeValue } from './notations.js';
import { readEnglish } from './nuclei.js';
import { numberValue, numberWords, numerals } from './numbers.js';
import { categories, inflectionOf, inflectLike } from './paradigm.js';
import { PRONOUNS, pronounOf } from './pronouns.js';
import { senses } from './senses.js';
import { plain } from './spelling.js';
import { clashes, isBare, lacks, lacksSubject, needsNegation } from './valency.js';
import { variants } from './variants.js';

const NEGATIONS = wordSet(
  "not n't cannot no never nothing nobody none neither nor nowhere without hardly scarcely barely seldom rarely",
);

function isNegation(nodes: readonly Token[], position: number): boolean {
  const form = plain(nodes[position].form);
  if (!NEGATIONS.has(form) || nodes[position].upos === 'PROPN') return false;
  const next = nodes[position + 1];
  // `not only` adds, and `No. 5` numbers.
  if (form === 'not') return next?.lemma !== 'only';
  return !(form === 'no' && next?.form === '.' && nodes[position + 2]?.upos === 'NUM');
}

function focusOf(word: Token): Focus | undefined {
  const { lemma, upos } = word;
  return upos === 'ADV' && (lemma === 'only' || lemma === 'also' || lemma === 'even') ? lemma : titleOf(word);
}

const MARKS = wordRecord<string>({
  '。': '.',
  '、': ',',
  '「': '"',
  '」': '"',
  '『': '"',
  '』': '"',
  '・': '',
});

const grammar: Grammar = {
  needsSubject: true,
  hasRegisters: false,
  hasConcord: false,
  read: readEnglish,
  categories,
  forms,
  write,
  build,
  senses,
  focusOf,
  needsNegation,
  nounClass,
  variants,
  pronoun: pronounOf,
  clashes,
  lacks,
  lacksSubject,
  isBare,
  agree,
  neutralKey,
  stemOf: ({ upos }, lemma) => (upos === 'PRON' && PRONOUNS.get(lemma)?.subject.lemma) || lemma,
  mark: (form, endsQuestion) => (endsQuestion && form === '。' ? '?' : (MARKS[form] ?? form.normalize('NFKC'))),
};

export const english: Language = {
  code: 'en',
  spaced: true,
  months: MONTHS,
  notations,
  standIns,
  writeValue,
  currencies: { USD: 'dollar', EUR: 'euro', GBP: 'pound', JPY: 'yen', KRW: 'won', INR: 'rupee' },
  stressed,
  lowered,
  names: { isPart: namesPerson, isAlsoCommon },
  splitSentences,
  inflectionOf,
  inflectLike,
  grammar,
  isNegation,
  numberValue,
  numerals,
  numberWords,
};
