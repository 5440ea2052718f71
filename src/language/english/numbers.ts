import type { Token } from '../../tree/sentence.js';
import { wordRecord } from '../word-table.js';

const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
  trillion`.split(/\s+/);
const ROUND_VALUES = [20, 30, 40, 50, 60, 70, 80, 90, 100, 1e3, 1e6, 1e9, 1e12];
const FIRST_ROUND = CARDINALS.indexOf('twenty');
const ODD_ORDINALS = wordRecord<string>({
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
});

const ordinalOf = (cardinal: string): string => ODD_ORDINALS[cardinal] ?? `${cardinal.replace(/y$/, 'ie')}th`;

const VALUES = new Map(
  CARDINALS.flatMap((word, index) => {
    const value = ROUND_VALUES[index - FIRST_ROUND] ?? index;
    return [word, ordinalOf(word)].map((form) => [form, value] as const);
  }),
);

const DIGITS = /^(\d{1,3}(?:,\d{3})+|\d+)(\.\d+|st|nd|rd|th)?$/i;
export const DIGIT_ORDINAL = /^[\d,]+(?:st|nd|rd|th)$/i;

export function numberValue({ form, upos }: Token): string | undefined {
  const digits = DIGITS.exec(form);
  if (digits) return digits[1].replaceAll(',', '') + (digits[2]?.startsWith('.') ? digits[2] : '');
  const lower = form.toLowerCase();
  // As nouns, `second` and `one` count nothing, but `the third` does.
  const isOrdinalNoun = upos === 'NOUN' && /(?:first|third|th)$/.test(lower);
  if (upos !== 'NUM' && upos !== 'ADJ' && !isOrdinalNoun) return undefined;
  if (!lower.includes('-')) return VALUES.get(lower)?.toString();
  const [tens = 0, units = 0, ...rest] = lower.split('-').map((part) => VALUES.get(part) ?? 0);
  return tens >= 20 && tens < 100 && units > 0 && units < 10 && !rest.length ? String(tens + units) : undefined;
}

export function digitOrdinal(form: string, upos = 'ADJ'): Token {
  const feats = 'NumForm=Combi|NumType=Ord';
  const lemma = form.toLowerCase();
  if (upos === 'NOUN') return { form, lemma, upos, xpos: 'NN', feats: `Number=Sing|${feats}` };
  return { form, lemma, upos, xpos: 'JJ', feats: `Degree=Pos|${feats}` };
}

export function cardinal(form: string): Token {
  const inDigits = /\d/.test(form);
  const feats = `NumForm=${inDigits ? 'Digit' : 'Word'}|NumType=Card`;
  return { form, lemma: inDigits ? form : form.toLowerCase(), upos: 'NUM', xpos: 'CD', feats };
}

export function numerals(value: string): Token[] {
  if (!/^\d+$/.test(value)) return [cardinal(value)];
  const ending = value.at(-2) === '1' ? 'th' : (['th', 'st', 'nd', 'rd'][Number(value.at(-1))] ?? 'th');
  return [cardinal(value), digitOrdinal(value + ending)];
}

/** Longer numbers, such as years, are written in figures. */
const MOST_WORDS = 4;

function spell(value: number): string[] {
  if (value < 20) return [CARDINALS[value]];
  const index = ROUND_VALUES.findLastIndex((round) => round <= value);
  const [round, name] = [ROUND_VALUES[index], CARDINALS[FIRST_ROUND + index]];
  const rest = value % round ? spell(value % round) : [];
  return round < 100 ? [[name, ...rest].join('-')] : [...spell(Math.floor(value / round)), name, ...rest];
}

export function numberWords(value: string): Token[][] {
  const isYear = /^(?:1[5-9]|20)(?!00)\d\d$/.test(value);
  const words = /^\d{1,15}$/.test(value) && !isYear ? spell(Number(value)) : [];
  if (!words.length || words.length > MOST_WORDS) return [];
  if (words.length > 1) return [words.map(cardinal)];
  const form = words[0].replace(/\w+$/, ordinalOf);
  const ordinal = { form, lemma: form, upos: 'ADJ', xpos: 'JJ', feats: 'Degree=Pos|NumForm=Word|NumType=Ord' };
  return [[cardinal(words[0])], [ordinal]];
}
