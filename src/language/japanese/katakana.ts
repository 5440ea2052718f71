/** Compares a katakana word with an English spelling by sound. */
import { createRequire } from 'node:module';
import type * as Wanakana from 'wanakana';
import { memoize } from '../../base/memo.js';

const KANA_OFFSET = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_OFFSET));
}

const KATAKANA = /^[\p{Script=Katakana}ー・]{2,}$/u;

export const isKatakana = (word: string): boolean => KATAKANA.test(word);

/** In Hepburn's spelling, with no marks for long vowels. */
export function romanise(katakana: string): string {
  const { toRomaji }: typeof Wanakana = createRequire(import.meta.url)('wanakana');
  return toRomaji(katakana.replaceAll('ー', '').replaceAll('・', ' '));
}

/** Sounds as katakana hears them. Vowels are in lower case; `C` is ch, `J` is j and `X` is sh. */
const KANA_ROWS: Record<string, string> = {
  '': 'アイウエオ',
  K: 'カキクケコ',
  G: 'ガギグゲゴ',
  S: 'サシスセソ',
  Z: 'ザジズゼゾ',
  T: 'タチツテト',
  D: 'ダヂヅデド',
  N: 'ナニヌネノ',
  H: 'ハヒフヘホ',
  B: 'バビブベボ',
  P: 'パピプペポ',
  M: 'マミムメモ',
  R: 'ラリルレロ',
};
const VOWELS = 'aiueo';
const KANA_SOUNDS: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(KANA_ROWS).flatMap(([consonant, row]) => [...row].map((kana, at) => [kana, consonant + VOWELS[at]])),
  ),
  シ: 'Xi',
  ジ: 'Ji',
  チ: 'Ci',
  ヂ: 'Ji',
  ヅ: 'Zu',
  フ: 'Fu',
  ヴ: 'Bu',
  ン: 'N',
  ヤ: 'ya',
  ユ: 'yu',
  ヨ: 'yo',
  ワ: 'wa',
  ヲ: 'o',
};
/** A small kana replaces the vowel before it. */
const SMALL_KANA: Record<string, string> = { ァ: 'a', ィ: 'i', ゥ: 'u', ェ: 'e', ォ: 'o', ャ: 'a', ュ: 'u', ョ: 'o' };

/** English spellings and their sounds. Where several match, the first holds. */
const SPELLINGS: [string, string][] = [
  ['^[kg]n|^pn', 'N'],
  ['^ps|^x', 'S'],
  ['^wr|^rh', 'R'],
  ['wh(?=i[tp]|o|ee)', 'H'],
  ['wh', 'w'],
  ['^gh', 'G'],
  ['(?<=[lr]au|[rnt]ou)gh(?!t)', 'F'],
  ['gh|(?<=m)[bn]$|(?<=[ie])g(?=n(?:e[rd]|ing|ment|s)?$)|(?<=[ao])l(?=k)|(?<=s)t(?=le$|en$)', ''],
  ['(?<=[^s])ti(?=[oa])|ssi(?=[oa])|ci(?=[ao])|sh|sch(?![oe])', 'X'],
  ['(?<=[aeiour])si(?=[oa])|dg|j|g(?=e(?![ta]|r$)|y|i(?:[cnoas]|t[a-z]))', 'J'],
  ['ch(?=[rnl]|em|or|est[r]|ite|ara|ani|olo|ao)|(?<=s)ch|(?<=^e|psy|te|epo)ch', 'K'],
  ['t?ch|t(?=ur[ea])', 'C'],
  ['ph|f+', 'F'],
  ['ts$|tz|t+(?!h)', 'T'],
  ['th|s?c(?=[eiy])|s+(?!h|i[oa])|s', 'S'],
  ['ds$|z+', 'Z'],
  ['cc(?=[eiy])|xc(?=[eiy])|x', 'KS'],
  ['c?k|c+|q', 'K'],
  ['ng(?=ton)', 'N'],
  ['g+', 'G'],
  ['d+', 'D'],
  ['n+', 'N'],
  ['m+', 'M'],
  ['b+|v', 'B'],
  ['p+(?!h)', 'P'],
  ['(?<=[aeiou])re(?=s?$|[^aeiouydnscl])|r+(?![aeiouyr])', 'a'],
  ['l+|r+', 'R'],
  ['h(?=[aeiouy])', 'H'],
  ['h|(?<=[a-z]{2}[^aeiou])e$', ''],
  ['ee|ea|y(?![aeiou])', 'i'],
  ['oo|w(?![aeiou])', 'u'],
];
const SPELLING = new RegExp(`${SPELLINGS.map(([letters]) => `(${letters})`).join('|')}|[^a-z]`, 'g');

function spell(word: string): string {
  const text = word.normalize('NFKC');
  if (!/[ァ-ヶ]/.test(text)) {
    const letters = text.normalize('NFD').toLowerCase().split(/[\s-]/);
    const sound = (...match: unknown[]): string =>
      SPELLINGS.find((_, index) => match[index + 1] !== undefined)?.[1] ?? '';
    return letters.map((part) => part.replace(SPELLING, sound)).join('');
  }
  let sounds = '';
  for (const kana of text) {
    sounds = SMALL_KANA[kana] ? sounds.replace(/[aiueo]?$/, SMALL_KANA[kana]) : sounds + (KANA_SOUNDS[kana] ?? '');
  }
  return sounds;
}

const soundsOf = memoize(spell);

const isConsonant = (sound: string): boolean => sound < 'a';

/** The consonant that stands for each group of consonants that borrowing confuses. */
const GROUP: Record<string, string> = { G: 'K', Z: 'S', X: 'S', J: 'S', C: 'T', D: 'T', M: 'N', F: 'H' };

/** A coarse consonant skeleton that a katakana word usually shares with its English spelling: `KNPT` for both コンピュータ and computer. */
export function soundKey(word: string): string {
  let key = '';
  for (const sound of soundsOf(word)) {
    const group = GROUP[sound] ?? sound;
    if (isConsonant(sound) && group !== key.at(-1)) key += group;
  }
  return key;
}

/** Katakana must add a vowel, mostly u or o, to each consonant that English leaves bare. */
const gapCost = (sound: string): number => (isConsonant(sound) ? 1 : sound === 'u' || sound === 'o' ? 0.1 : 0.25);

function changeCost(a: string, b: string): number {
  if (a === b) return 0;
  if (!isConsonant(a) && !isConsonant(b)) return 0.2;
  return (GROUP[a] ?? a) === (GROUP[b] ?? b) ? 0.3 : 1.25;
}

const LONGEST_WORD = 100;
const row = new Float64Array(LONGEST_WORD + 1);

/** From 0 to 1, by weighted edit distance between the two words' sounds. */
export function soundSimilarity(katakana: string, english: string): number {
  const a = soundsOf(katakana);
  const b = soundsOf(english);
  if (!a || !b || Math.max(a.length, b.length) > LONGEST_WORD) return 0;
  row[0] = 0;
  for (let j = 0; j < b.length; j++) row[j + 1] = row[j] + gapCost(b[j]);
  const weightOfB = row[b.length];
  for (const sound of a) {
    let diagonal = row[0];
    const gap = gapCost(sound);
    row[0] += gap;
    for (let j = 0; j < b.length; j++) {
      const best = Math.min(diagonal + changeCost(sound, b[j]), row[j + 1] + gap, row[j] + gapCost(b[j]));
      diagonal = row[j + 1];
      row[j + 1] = best;
    }
  }
  return Math.max(0, 1 - row[b.length] / Math.max(row[0], weightOfB));
}
