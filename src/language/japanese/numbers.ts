import type { Token } from '../../tree/sentence.js';

export const NUMBER_TAG = '名詞-数';
export const COUNTER_TAG = '名詞-接尾-助数詞';

const KANJI_DIGITS = '〇一二三四五六七八九';
const SMALL_UNITS = '十百千';
const LARGE_UNITS = '万億兆';
const LONGEST_NUMERAL = 40;
const PLAIN = /^\d+(?:\.\d+)?$/;
const GROUPED = /(?<=\d),(?=\d{3}(?!\d))/g;
const MAY_BE_NUMERAL = /^[\d０-９〇零一二三四五六七八九十百千万億兆ひふみよいむなやこ]/;
/** The native numerals from one to nine, which include their counter. */
const NATIVE = ['ひとつ', 'ふたつ', 'みっつ', 'よっつ', 'いつつ', 'むっつ', 'ななつ', 'やっつ', 'ここのつ'];
const GROUP = String.raw`(?:(\d?)千)?(?:(\d?)百)?(?:(\d?)十)?(\d+(?:\.\d+)?)?`;
const WHOLE_GROUP = new RegExp(`^${GROUP}$`);
const GROUPS = /^(?:([^万億兆]*)兆)?(?:([^万億兆]*)億)?(?:([^万億兆]*)万)?([^万億兆]*)$/;

/** The value of the part before a large unit, times that unit. */
function groupValue(group: string, zeros: number): bigint | undefined {
  const match = WHOLE_GROUP.exec(group);
  if (!match) return undefined;
  const [whole, fraction = ''] = (match[4] ?? (group ? '0' : '1')).split('.');
  if (fraction.length > zeros) return undefined;
  const times = (digit: string | undefined): number => (digit === undefined ? 0 : Number(digit || 1));
  const tens = 1000 * times(match[1]) + 100 * times(match[2]) + 10 * times(match[3]);
  return BigInt(tens) * 10n ** BigInt(zeros) + BigInt(whole + fraction.padEnd(zeros, '0'));
}

/** The value in plain digits of `１，２００`, `千二百`, `二〇二四`, `1.5万` or `三つ`. */
export function valueOfNumeral(form: string): string | undefined {
  if (!MAY_BE_NUMERAL.test(form)) return undefined;
  if (NATIVE.includes(form)) return String(NATIVE.indexOf(form) + 1);
  const text = form
    .normalize('NFKC')
    .replace(/[〇零一二三四五六七八九]/g, (kanji) => String(Math.max(0, KANJI_DIGITS.indexOf(kanji))))
    .replace(GROUPED, '')
    .replace(/^([1-9])つ$/, '$1');
  if (PLAIN.test(text)) return text;
  const groups = text.length <= LONGEST_NUMERAL && GROUPS.exec(text)?.slice(1);
  if (!groups) return undefined;
  let total = 0n;
  for (const [index, group] of groups.entries()) {
    const zeros = 4 * (LARGE_UNITS.length - index);
    const value = group === undefined || !(group || zeros) ? 0n : groupValue(group, zeros);
    if (value === undefined) return undefined;
    total += value;
  }
  return String(total);
}

function kanjiGroup(digits: string): string {
  const places = [...digits].reverse().map((digit, place) => {
    if (digit === '0') return '';
    return (digit === '1' && place ? '' : KANJI_DIGITS[Number(digit)]) + (SMALL_UNITS[place - 1] ?? '');
  });
  return places.reverse().join('');
}

/** Writes a whole number in groups of four digits, each followed by its large unit. */
function inMyriads(value: string, write: (digits: string) => string): string {
  let text = '';
  for (let unit = 0, end = value.length; end > 0; unit++, end -= 4) {
    const digits = value.slice(Math.max(0, end - 4), end).replace(/^0+/, '');
    if (digits) text = write(digits) + (LARGE_UNITS[unit - 1] ?? '') + text;
  }
  return text;
}

const WHOLE_NUMBER = /^[1-9]\d{0,15}$/;

const numeral = (form: string): Token => ({ form, lemma: form.normalize('NFKC'), upos: 'NUM', xpos: NUMBER_TAG });

/** A value in digits, full-width digits, and digits with large units (3万). Ordinals take several words. */
export function numerals(value: string): Token[] {
  const forms = [value, value.replace(/\d/g, (digit) => '０１２３４５６７８９'[Number(digit)])];
  if (WHOLE_NUMBER.test(value)) forms.push(inMyriads(value, String));
  return [...new Set(forms)].map(numeral);
}

export function numberWords(value: string): Token[][] {
  return WHOLE_NUMBER.test(value) ? [[numeral(inMyriads(value, kanjiGroup))]] : [];
}
