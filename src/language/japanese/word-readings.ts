/** Each word of a sentence in hiragana, as it is read there. */
import { readCount, readNumber, takesNativeNumbers } from './counters.js';
import { toHiragana } from './katakana.js';
import type { Entry } from './lexicon.js';
import { COUNTER_TAG } from './numbers.js';
import { entriesOf, readingOf } from './tokenizer.js';

const NAME_OR_PRONOUN = /^名詞-(?:固有名詞|代名詞)/;
/** The dictionary may take these for nouns, though they follow a number. */
const COMMON_COUNTERS = new Map(
  'つ:つ 人:にん 日:にち 月:がつ 時:じ 分:ふん 年:ねん 本:ほん 杯:はい 歳:さい 円:えん 十:じゅう 百:ひゃく 千:せん 万:まん'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);
/** The dictionary knows some of these as names, such as 八百, and so is shown a digit instead. */
const LONG_NUMERAL = /^[一二三四五六七八九十百千][〇一二三四五六七八九十百千万億兆]+$/;
const DIGITS = /^[\d０-９,，]+$/;
/** A number and its counter that are given as one word. */
const COUNT = /^([\d０-９〇一二三四五六七八九十百千万億兆何]+)(.{1,2})$/u;
/** 何 is なん before these. */
const DENTAL = /^(?:で|です|でし|でしょ|だ|だっ|だろ|の|て)$/;
/** A month's name and の take up to this many words. */
const DATE_WORDS = 3;

const lookUp = (forms: readonly string[]): Entry[] => entriesOf(forms.map((form) => form.replace(LONG_NUMERAL, '5')));

/** A count is cut in two if the dictionary lacks it, or takes it for a name or, as with 何時, for a rarer word. */
function partsOf(form: string, { reading, tag }: Entry): string[] {
  const [, number, counter] = (readNumber(form) === undefined && COUNT.exec(form)) || [];
  if (!number || !readNumber(number)) return [form];
  return !reading || (COMMON_COUNTERS.has(counter) && NAME_OR_PRONOUN.test(tag)) ? [number, counter] : [form];
}

/** Other words that the dictionary lacks are read piece by piece, and what has no reading stays as it is. */
function readParts(forms: readonly string[], entries: readonly Entry[]): string[] {
  const readings = forms.map((form, at) =>
    DIGITS.test(form) ? form : toHiragana(entries[at].reading) || readNumber(form) || readingOf(form),
  );
  let lastCounter = -1;
  for (const [at, counter] of forms.entries()) {
    if (!at) continue;
    const number = forms[at - 1];
    if (number === '何' && DENTAL.test(counter)) readings[at - 1] = 'なん';
    if (entries[at].tag !== COUNTER_TAG && !COMMON_COUNTERS.has(counter) && !takesNativeNumbers(counter)) continue;
    const reading = COMMON_COUNTERS.get(counter) ?? readings[at];
    const before = forms.slice(Math.max(0, at - 1 - DATE_WORDS), at - 1).join('');
    const spoken = lastCounter === at - 1 && readNumber(number) ? readings[at - 1] : undefined;
    const count = readCount({ number, spoken, counter, reading, before, after: forms[at + 1] ?? '' });
    if (!count) continue;
    [readings[at - 1], readings[at]] = count;
    lastCounter = at;
  }
  return readings;
}

export function readingsOf(forms: readonly string[]): string[] {
  const entries = lookUp(forms);
  const parts = forms.map((form, at) => partsOf(form, entries[at]));
  const all = parts.flat();
  const readings = readParts(all, all.length > forms.length ? lookUp(all) : entries).values();
  return parts.map((own) => own.map(() => readings.next().value).join(''));
}
