import { hashText } from '../base/hash.js';
import { mapList } from '../base/lists.js';
import * as Trait from '../corpus/traits.js';
import { isContent, type Token } from '../tree/sentence.js';
import { currencyOf } from './currencies.js';
import type { Language } from './language.js';
import { isMonth, monthNumber } from './months.js';
import { type OpaqueKind, opaqueKind, printsNumber } from './placeholders.js';
import { printfArguments, withoutPosition } from './printf.js';
import { type ValueKind, valueIn } from './values.js';

/** How a word's place in its sentence changes its description. */
const INITIAL = 1;
export const CLOSES_QUOTE = 2;
export const NEGATES = 4;
export const NAMES_MONTH = 8;
const NAMES_PERSON = 16;
const NAMES_CURRENCY = 32;
const ARGUMENT_SHIFT = 6;

export const MONTH = 'month';
/** Smaller numbers have idiomatic translations (a week, 一週間), so they are matched as words. */
export const LARGEST_PLAIN_NUMBER = 20;
const GRAMMATICAL_CLASSES = new Set(['DET', 'ADP', 'AUX', 'PART', 'CCONJ', 'SCONJ']);
const SYMMETRIC_QUOTES = new Set(['"', "'"]);
const CODE = /^(?=.*\d)[A-Z][A-Z\d-]*$/;
/** Capitals mark an acronym or a keyword, which is not the ordinary word. */
const KEYWORD = /^[A-Z]{2,}$/;
const LAST_CAPITAL = 'Z'.charCodeAt(0);
const DIGITS = /^\d+(?:[.,:/-]\d+)*$/;
const WORDLIKE = /[\p{L}\p{N}]/u;
const NON_ASCII = /[^ -~]/;

const VALUE_CLASSES: Partial<Record<ValueKind, string>> = { Range: 'number', Figures: 'figures' };

/** Every word is asked, so its last letter turns most away. */
export const isInCapitals = (form: string): boolean =>
  form.length > 1 && form.charCodeAt(form.length - 1) <= LAST_CAPITAL && KEYWORD.test(form);

/** A class's name holds a character that no word does. */
const className = (name: string): string => `\n${name}`;

/** For each word, what its sentence adds to its description. Words with equal fields and contexts are described alike. */
export function contextsOf(nodes: readonly Token[], language: Language): number[] {
  const positions = printfArguments(mapList(nodes, (node) => node.form));
  let initial = true;
  let open = '';
  return mapList(nodes, ({ form, upos }, position) => {
    let context = (positions[position] << ARGUMENT_SHIFT) | (language.isNegation(nodes, position) ? NEGATES : 0);
    if (isMonth(nodes, position, language)) context |= NAMES_MONTH;
    else if (language.names?.isPart(nodes, position) && language.names.isAlsoCommon(nodes[position]))
      context |= NAMES_PERSON;
    const isCounted = nodes[position + (upos === 'SYM' ? 1 : -1)]?.upos === 'NUM';
    if (isCounted && upos !== 'VERB' && currencyOf(nodes[position], language)) context |= NAMES_CURRENCY;
    if (SYMMETRIC_QUOTES.has(form) && upos !== 'PART') {
      if (open.includes(form)) context |= CLOSES_QUOTE;
      open = open.includes(form) ? open.replace(form, '') : open + form;
    }
    if (initial && upos !== 'PUNCT') context |= INITIAL;
    initial = upos === 'PUNCT' ? initial || '.!?"“'.includes(form) : false;
    return context;
  });
}

/** A form in its usual width, with a plain apostrophe. */
export function normalised(form: string): string {
  return NON_ASCII.test(form) ? form.normalize('NFKC').replaceAll('’', "'") : form;
}

/** A form without the capital that it owes to starting a sentence. */
export function uncapitalised({ form, lemma, upos }: Token): string {
  const rest = form.slice(1);
  const keeps = upos === 'PROPN' || lemma[0] !== lemma[0].toLowerCase() || rest !== rest.toLowerCase();
  return keeps ? form : form.toLowerCase();
}

function opaqueClass(kind: OpaqueKind, form: string): string {
  if (printsNumber(form)) return '%d';
  if (kind === 'printf') return withoutPosition(form).replace(/^%.*[sc@]$/, '%s');
  if (form === '%%' || form[0] === '&') return form;
  return kind === 'placeholder' || kind === 'empty' ? '%s' : kind;
}

/** The class and value of a word that is carried over instead of translated. */
function carriedAs(form: string, number: string | undefined, argument: number): [string, string] | undefined {
  const kind = opaqueKind(form);
  if (kind) return [opaqueClass(kind, form), argument ? `%${argument}` : form];
  if (CODE.test(form)) return ['code', form];
  if (!/\d/.test(form)) return undefined;
  if (number === undefined) return DIGITS.test(form) ? ['figures', form] : undefined;
  if (Number.isInteger(Number(number)) && Number(number) <= LARGEST_PLAIN_NUMBER) return undefined;
  return [/^(1[5-9]|20)\d\d$/.test(form) ? 'year' : /[a-z]$/.test(form) ? 'ordinal' : 'number', number];
}

/** Numbers of one style can take each other's place, whatever word class they were given. */
export function numberStyle({ form, feats }: Token, context = 0): string {
  if (context & NAMES_MONTH) return MONTH;
  return `${/\p{Nd}/u.test(form) ? 'figures' : 'spelt'}${feats?.includes('NumType=Ord') ? ' ordinal' : ''}`;
}

/** Describes a word, given its entry from `contextsOf`. */
export function describe(word: Token, context: number, language: Language): Trait.Description {
  const { form, upos } = word;
  const value = valueIn(word);
  const number = context & NAMES_MONTH ? String(monthNumber(word, language)) : language.numberValue(word);
  const currency = context & NAMES_CURRENCY ? currencyOf(word, language) : undefined;
  const inflection = number === undefined ? language.inflectionOf(word) : numberStyle(word, context);
  const lemma = normalised(word.lemma);
  let key = normalised(context & INITIAL ? uncapitalised({ form, lemma, upos }) : form);
  let stem = number ?? (isInCapitals(key) ? key : (language.grammar?.stemOf(word, lemma) ?? lemma).toLowerCase());
  const carried = value
    ? [VALUE_CLASSES[value.kind] ?? value.kind, value.text]
    : carriedAs(normalised(form), number, context >> ARGUMENT_SHIFT);
  if (context & NAMES_PERSON) {
    stem = className(`name ${key}`);
    // A capital already keeps the form from the common word, and lets it find a dictionary's entry for the name.
    if (key === key.toLowerCase()) key = stem;
  }
  if (context & NAMES_MONTH) stem = className(`month ${number}`);
  if (carried) key = stem = className(carried[0]);
  if (context & CLOSES_QUOTE) key = stem = className(form);
  const isMark = !carried && !WORDLIKE.test(form);
  const copyable = !language.spaced && !NON_ASCII.test(key) && !isMark;
  const shape =
    hashText(number !== undefined ? inflection : copyable ? 'Latin' : `${upos} ${inflection}`) & (Trait.SHAPES - 1);
  const traits =
    Trait.uposIndex(upos) |
    (isContent(upos) ? Trait.CONTENT : 0) |
    (context & NEGATES ? Trait.NEGATION : 0) |
    (number === undefined ? 0 : Trait.NUMBER) |
    (carried ? Trait.CARRIED : 0) |
    (isMark && upos === 'PUNCT' ? Trait.PUNCTUATION : 0) |
    (GRAMMATICAL_CLASSES.has(upos) && !carried ? Trait.GRAMMATICAL : 0) |
    (context & CLOSES_QUOTE ? Trait.CLOSING : 0) |
    (shape << Trait.SHAPE_SHIFT) |
    ((carried && carried[0] !== 'year' ? 0 : (language.grammar?.nounClass?.(word) ?? 0)) << Trait.NOUN_CLASS_SHIFT);
  const neutral = language.grammar?.neutralKey(word, key) ?? key;
  return { key, neutral, stem, value: carried?.[1] ?? number ?? currency ?? '', inflection, traits };
}
