/** How English writes dates and times, and what it writes in capitals. */

import { AFTER_NUMBER, BEFORE_NUMBER, type Notation, namedDates, timeOf, type Value } from '../values.js';
import { wordSet } from '../word-table.js';
import { lookUp, WORD_CLASSES } from './lexicon.js';
import { knownLemma } from './morphology.js';
import { numerals } from './numbers.js';

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

const SHORT_MONTHS = String.raw`(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)(?:\.(?=\s\d))?`;
const monthNumber = (name: string): number =>
  MONTHS.findIndex((month) => month.slice(0, 3).toLowerCase() === name.slice(0, 3).toLowerCase()) + 1;
const CLOCK = String.raw`${BEFORE_NUMBER}(?<hour>\d{1,2})`;
/** The last full stop of `p.m.` is left to a sentence that ends there. */
const HALF = String.raw`(?<half>[ap])(?:\.m(?:\.(?=\s*\S))?|m)(?!\w)`;
/** Without one of these, `16:10` may as well be a ratio. */
const OF_TIME = String.raw`(?<=\b(?:at|by|until|till|from|before|after|around|about|since)\s)`;

const readTime: Notation[1] = ({ hour, minute = '0', half }) =>
  timeOf(Number(hour), Number(minute), half ? (half.toLowerCase() === 'a' ? 'am' : 'pm') : undefined);

export const notations: Notation[] = [
  ...namedDates(
    [...MONTHS, ...MONTHS.map((name) => name.toUpperCase()), SHORT_MONTHS].join('|'),
    monthNumber,
    '',
    'gu',
  ),
  [new RegExp(String.raw`${CLOCK}(?:[:.](?<minute>\d\d))?\s?${HALF}`, 'gi'), readTime],
  [new RegExp(String.raw`${OF_TIME}${CLOCK}:(?<minute>\d\d)${AFTER_NUMBER}`, 'gi'), readTime],
];

export const standIns = { Date: 'Monday', Month: 'January', Time: 'noon' };

export function writeValue({ kind, text }: Value, model = ''): string | undefined {
  if (kind === 'Time') return /[ap]m/.test(model) ? text.replace(':00 ', ' ') : text.replace(':00 ', ' ').toUpperCase();
  if (kind !== 'Date') return undefined;
  const [year, month, number] = text.split('-');
  const day = numerals(number)[Number(/\d(?:st|nd|rd|th)/.test(model))].form;
  const name = MONTHS[Number(month) - 1];
  return /^\d/.test(model) ? `${day} ${name} ${year}`.trim() : `${name} ${day}${year && `, ${year}`}`;
}

const AUXILIARY = '(?:do|does|did|must|shall|should|will|would|can|could|may|am|is|are|was|were|have|has|had)';
const MORE = "(?: [A-Z]+(?:['’][A-Z]+)?\\b)*";
/** Capitals that stress. Any others, in a text that is not all in capitals, may be the keywords of some program. */
export const stressed = new RegExp(
  String.raw`\b(?:(?<=\b${AUXILIARY} |\bDo )NOT|(?!IS)${AUXILIARY.toUpperCase()} NOT|[A-Z]+N['’]T|CANNOT|NEVER|MUST|SHOULD|SHALL|VERY|REALLY|PLEASE|THE|THIS|YOUR?|MY)\b${MORE}`,
  'g',
);

/** WordNet has only nouns, verbs, adjectives and adverbs. */
const CLOSED =
  wordSet(`a an the this that these those you he she it we they me him her us them my your his its our their mine
  yours who whom whose what which where when why how and or but if because than as of in on at to for from with without by
  into onto upon until since during against among is am are was were be do does did has had can cannot could will would shall
  should may might must not no nobody anyone everyone anything everything something myself yourself`);

export const isEnglish = (lower: string): boolean =>
  CLOSED.has(lower) ||
  WORD_CLASSES.some((wordClass) => lookUp(lower, wordClass)) ||
  (['NNS', 'VBZ', 'VBD', 'VBN', 'VBG', 'JJR', 'JJS'] as const).some((tag) => knownLemma(lower, tag));

/** Words this short that are only names, or only rare nouns, are acronyms. */
const LONGEST_ACRONYM = 3;

export function lowered(word: string): string {
  const lower = word.toLowerCase();
  const [stem] = lower.split(/n?['’]/);
  if (stem === 'i') return `I${lower.slice(1)}`;
  if (stem !== lower || CLOSED.has(lower)) return lower;
  const isName = lookUp(lower, 'capitalised') || WORD_CLASSES[lookUp(lower, 'usualClass')] === 'PROPN';
  if (!isEnglish(lower) || (isName && word.length <= LONGEST_ACRONYM && !lookUp(lower, 'givenName'))) return word;
  return isName ? word[0] + lower.slice(1) : lower;
}
