/** Dates, times and other values that take several words. Each is read whole, matched as a class, and written afresh. */

import { memoize } from '../base/memo.js';
import type { Token } from '../tree/sentence.js';
import type { Language } from './language.js';
import { MONTHS_IN_YEAR } from './months.js';
import type { Span } from './placeholders.js';

const KINDS = ['Date', 'Month', 'Time', 'Share', 'Range', 'Figures'] as const;
export type ValueKind = (typeof KINDS)[number];

/**
 * `text` is the same in every language: `2020-5-12`, or `-5-12` without a year; `2020-5`; `7:45` or `7:45 pm`; a
 * percentage; `10-15`; or the figures as they are.
 */
export interface Value {
  kind: ValueKind;
  text: string;
}

/** A pattern, and what its named groups say: a value, or a plainer spelling. */
export type Notation = [pattern: RegExp, read: (groups: Partial<Record<string, string>>) => Value | string | undefined];

export const DAY = String.raw`(?<day>0?[1-9]|[12]\d|3[01])`;
const YEAR = String.raw`(?<year>[12]\d{3})`;
export const BEFORE_NUMBER = String.raw`(?<![\w.,:/#%$€£¥-])`;
export const AFTER_NUMBER = String.raw`(?![\w]|[.,:/-]\d)`;
/** It has a 29 February. */
const LEAP_YEAR = 2000;
const [CLOCK_HOURS, DAY_HOURS] = [12, 24];

export function dateOf(year: number | undefined, month: number, day: number | undefined): Value | undefined {
  if (!(month >= 1 && month <= MONTHS_IN_YEAR)) return undefined;
  if (!day) return year ? { kind: 'Month', text: `${year}-${month}` } : undefined;
  const exists = new Date(Date.UTC(year ?? LEAP_YEAR, month - 1, day)).getUTCDate() === day;
  return exists ? { kind: 'Date', text: `${year ?? ''}-${month}-${day}` } : undefined;
}

export function timeOf(hour: number, minute: number, half?: 'am' | 'pm'): Value | undefined {
  if (hour > (half ? CLOCK_HOURS : DAY_HOURS) || minute > 59) return undefined;
  return { kind: 'Time', text: `${hour}:${String(minute).padStart(2, '0')}${half ? ` ${half}` : ''}` };
}

/** The ways to write a date with one of some names of its month. `between` may stand between the parts, as `de` does. */
export function namedDates(
  names: string,
  numberOf: (name: string) => number,
  between: string,
  flags: string,
): Notation[] {
  const month = String.raw`(?<!\p{L})(?<month>${names})(?!\p{L})`;
  const read: Notation[1] = ({ year, month = '', day }) =>
    dateOf(Number(year) || undefined, numberOf(month), Number(day) || undefined);
  const day = `${DAY}(?:st|nd|rd|th)?`;
  return [
    String.raw`${BEFORE_NUMBER}${day}\.?\s${between}${month}(?:,?\s${between}${YEAR}${AFTER_NUMBER})?`,
    String.raw`${month}\s${day}${AFTER_NUMBER}(?:,?\s${YEAR}${AFTER_NUMBER})?`,
    String.raw`${month},?\s${between}${YEAR}${AFTER_NUMBER}`,
  ].map((source) => [new RegExp(source, flags), read]);
}

const isKnown = memoize((code) => /^[a-z]{2,3}$/.test(code) && Intl.DateTimeFormat.supportedLocalesOf(code).length > 0);

/** For a language that says nothing of its own, by the names that `Intl` gives its months. */
const usualNotations = memoize((code): Notation[] => {
  if (!isKnown(code)) return [];
  const format = new Intl.DateTimeFormat(code, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  const names = Array.from({ length: MONTHS_IN_YEAR }, (_, month) =>
    format
      .formatToParts(Date.UTC(LEAP_YEAR, month))
      .find(({ type }) => type === 'month')
      ?.value.toLowerCase(),
  );
  if (!names.every((name) => /^[\p{L}\p{M}]+$/u.test(name ?? ''))) return [];
  return namedDates(names.join('|'), (name) => names.indexOf(name.toLowerCase()) + 1, '(?:de )?', 'giu');
});

const NUMBER = String.raw`[1-9]\d{0,3}(?:\.\d+)?|0`;
const COMMON: Notation[] = [
  [
    new RegExp(`${BEFORE_NUMBER}(?<from>${NUMBER})(?:[-–]| ?[~〜] ?)(?<to>${NUMBER})${AFTER_NUMBER}`, 'g'),
    ({ from = '', to = '' }) =>
      Number(from) < Number(to) && !(from.length === 3 && to.length === 4)
        ? { kind: 'Range', text: `${from}-${to}` }
        : undefined,
  ],
  [
    new RegExp(String.raw`${BEFORE_NUMBER}(?<all>\d+(?:[-/]\d+)+)${AFTER_NUMBER}`, 'g'),
    ({ all = '' }) => ({ kind: 'Figures', text: all }),
  ],
];

const FULL_WIDTH = /[０-９：，．－／～]/g;
const MAY_HOLD_VALUE = /[\d割年]/;

/** The values of a text, the surest first. They may overlap. */
export function valuesIn(text: string, language: Language): (Span & ({ value: Value } | { plain: string }))[] {
  const narrow = text.replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
  if (!MAY_HOLD_VALUE.test(narrow)) return [];
  return [...(language.notations ?? usualNotations(language.code)), ...COMMON].flatMap(([pattern, read]) =>
    [...narrow.matchAll(pattern)].flatMap(({ index: start, 0: form, groups = {} }) => {
      const [found, end] = [read(groups), start + form.length];
      return found ? { start, end, ...(typeof found === 'string' ? { plain: found } : { value: found }) } : [];
    }),
  );
}

const isNumeral = (kind: ValueKind): boolean => kind === 'Range' || kind === 'Figures';

/** A word that a parser will treat as it should the value. */
export const standInOf = ({ kind }: Value, language: Language): string => language.standIns?.[kind] ?? '12';

const FEATURE = 'ValueType=';

/** A value's lemma is its text. */
export function valueToken({ form, xpos }: Pick<Token, 'form' | 'xpos'>, { kind, text }: Value): Token {
  return { form, lemma: text, upos: isNumeral(kind) ? 'NUM' : 'NOUN', ...(xpos && { xpos }), feats: FEATURE + kind };
}

export function valueIn({ lemma, feats }: Token): Value | undefined {
  const kind = feats?.startsWith(FEATURE) ? KINDS.find((each) => feats === FEATURE + each) : undefined;
  return kind && { kind, text: lemma };
}

const dateFormat = memoize((key) => {
  const [code, ...fields] = key.split(' ');
  const options = Object.fromEntries(fields.map((field) => [field, field === 'month' ? 'long' : 'numeric']));
  return new Intl.DateTimeFormat(code, { ...options, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' });
});

/** A value as a language writes it, if that is known. */
export function writeValue(value: Value, language: Language, model?: string): string | undefined {
  const { kind, text } = value;
  const own = language.writeValue?.(value, model);
  if (own || kind === 'Share') return own ?? `${text}%`;
  if (kind === 'Time') {
    const [hour, minute, half] = text.split(/[: ]/);
    return `${half ? (Number(hour) % CLOCK_HOURS) + (half === 'pm' ? CLOCK_HOURS : 0) : hour}:${minute}`;
  }
  if (isNumeral(kind)) return text;
  if (!isKnown(language.code)) return undefined;
  const [year, month, day] = text.split('-').map(Number);
  const key = [language.code, ...(year ? ['year'] : []), 'month', ...(day ? ['day'] : [])].join(' ');
  return dateFormat(key).format(Date.UTC(year || LEAP_YEAR, month - 1, day || 1));
}

/** How a language writes figures. */
export interface Figures {
  decimalMark: string;
  /** With groups of thousands, if `isGrouped`. */
  write(value: string, isGrouped: boolean): string;
  /** A round number with its word of scale, as in `1.2 million` and 30億; nothing for another. */
  shorten(value: string): string | undefined;
}

const ROUND = /^\d{1,4}?0{4,}$/;
const MOST_DIGITS = 20;

/** Nothing for a language that `Intl` does not know. */
export const figuresOf = memoize((code): Figures | undefined => {
  if (!isKnown(code)) return undefined;
  const formatOf = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(code, { numberingSystem: 'latn', ...options });
  const grouped = formatOf({ useGrouping: 'always' });
  const compact = formatOf({ notation: 'compact', compactDisplay: 'long', maximumSignificantDigits: MOST_DIGITS });
  const decimalMark = grouped.format(0.5)[1];
  return {
    decimalMark,
    write(value, isGrouped) {
      const [whole, fraction] = value.split('.');
      return (isGrouped ? grouped.format(BigInt(whole)) : whole) + (fraction ? decimalMark + fraction : '');
    },
    shorten(value) {
      const short = ROUND.test(value) ? compact.format(BigInt(value)) : undefined;
      // `20 thousand` is not how people write.
      return /\s/.test(short ?? '') && Number(value) < 1e6 ? undefined : short;
    },
  };
});
