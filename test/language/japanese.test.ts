import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conjugate, SLOTS } from '../../src/language/japanese/conjugation.js';
import { japanese } from '../../src/language/japanese/index.js';
import { soundKey, soundSimilarity } from '../../src/language/japanese/katakana.js';
import { tokenize } from '../../src/language/japanese/tokenizer.js';

const first = (text) => tokenize(text)[0];
const spellings = (word) => [...new Set(SLOTS.flatMap((slot) => conjugate(word, slot)?.form ?? []))].join(' ');

describe('conjugation', () => {
  test.each([
    ['書く', '書く 書か 書こ 書き 書い 書け'],
    ['行く', '行く 行か 行こ 行き 行っ 行け'],
    ['帰る', '帰る 帰ら 帰ろ 帰り 帰っ 帰れ'],
    ['食べる', '食べる 食べ 食べよ 食べれ 食べろ'],
    ['する', 'する し せ さ しよ すれ しろ'],
    ['来る', '来る 来 来よ 来れ 来い'],
    ['高い', '高い 高く 高から 高かろ 高かっ 高けれ 高'],
  ])('gives the forms of %s, with or without a tag', (lemma, expected) => {
    expect(spellings(first(lemma))).toBe(expected);
    expect(spellings({ ...first(lemma), xpos: undefined })).toBe(expected);
  });

  test.each([
    ['食べた', '泳ぐ', '泳い'],
    ['食べます', '泳ぐ', '泳ぎ'],
    ['食べない', 'する', 'し'],
    ['食べられる', 'する', 'さ'],
    ['話して', '待つ', '待っ'],
    ['読もう', '見る', '見よ'],
    ['高かった', 'いい', 'よかっ'],
  ])('names the slot of %s so that %s can take it', (model, newcomer, expected) => {
    const slot = japanese.inflectionOf(first(model));
    expect(conjugate(first(newcomer), slot).form).toBe(expected);
  });
});

test.each([
  ['行かない', 1],
  ['行きません', 1],
  ['お金が無い', 1],
  ['食べずに寝た', 1],
  ['ここで走るな。', 1],
  ['入ってはいけない', 1],
  ['知りませんか', 1],
  ['来ないかもしれない', 1],
  ['行かなければならない', 0],
  ['行かなくてはいけません', 0],
  ['雨に違いない', 0],
  ['すみません', 0],
  ['一緒に行きませんか', 0],
  ['静かな部屋', 0],
])('counts the negations of %s', (text, count) => {
  expect(tokenize(text).filter((_, position, nodes) => japanese.isNegation(nodes, position))).toHaveLength(count);
});

describe('numbers', () => {
  test.each([
    ['１，２００', '1200'],
    ['千二百', '1200'],
    ['二〇二四', '2024'],
    ['1.5万', '15000'],
    ['一億二千万', '120000000'],
    ['三つ', '3'],
    ['3.5', '3.5'],
    ['猫', undefined],
  ])('reads %s', (text, value) => expect(japanese.numberValue(first(text))).toBe(value));

  test('reads back every numeral that it writes', () => {
    const holds = (number) => {
      for (const token of [...japanese.numerals(String(number)), ...japanese.numberWords(String(number)).flat()])
        expect(japanese.numberValue(token)).toBe(String(number));
    };
    fc.assert(fc.property(fc.oneof(fc.nat(20_000), fc.maxSafeNat()), holds), { seed: 1 });
  });
});

test('splits sentences, but not inside a quotation', () => {
  expect(japanese.splitSentences('「はい。行きます。」と言った。本当？')).toEqual([
    '「はい。行きます。」と言った。',
    '本当？',
  ]);
});

describe('katakana', () => {
  test.each([
    ['コンピュータ', 'computer'],
    ['ステーション', 'station'],
    ['ﾃｰﾌﾞﾙ', 'table'],
    ['スミス', 'Smith'],
    ['タクシー', 'taxi'],
  ])('%s sounds like %s', (katakana, english) => {
    expect(soundKey(katakana)).toBe(soundKey(english));
    expect(soundSimilarity(katakana, english)).toBeGreaterThan(0.7);
    expect(soundSimilarity(katakana, 'window')).toBeLessThan(0.4);
  });

  test('vowels decide between words with one key', () => {
    expect(soundSimilarity('ペン', 'pen')).toBeGreaterThan(soundSimilarity('ペン', 'pin'));
  });
});
