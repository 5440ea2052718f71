import { expect, it } from 'vitest';
import { tokenize } from '../../src/language/japanese/tokenizer.js';
import { readingsOf } from '../../src/language/japanese/word-readings.js';

it.each([
  [
    '一人 二人 三人 四人 十一人 2人 数人 一人前',
    'ひとり ふたり さんにん よにん じゅういちにん ふたり すうにん いちにんまえ',
  ],
  [
    '一本 二本 三本 四本 六匹 10杯 百本 何本',
    'いっぽん にほん さんぼん よんほん ろっぴき じゅっぱい ひゃっぽん なんぼん',
  ],
  ['三分 四分 五分 三十分 三泊 四泊', 'さんぷん よんぷん ごふん さんじゅっぷん さんぱく よんはく'],
  [
    '一回 六個 三階 八冊 六冊 一週間 一ヶ月 十キロ',
    'いっかい ろっこ さんがい はっさつ ろくさつ いっしゅうかん いっかげつ じゅっきろ',
  ],
  ['四時 七時 九時 四時間 四年 4月 何時', 'よじ しちじ くじ よじかん よねん しがつ なんじ'],
  [
    '二日 3日間 八日 十四日 二十日 十九日 一日に 4月1日',
    'ふつか みっかかん ようか じゅうよっか はつか じゅうくにち いちにちに しがつついたち',
  ],
  ['二十歳 二十一歳 一晩 二箱 三箱 2つ', 'はたち にじゅういっさい ひとばん ふたはこ さんはこ ふたつ'],
  [
    '八百円 三千六百円 一万円 何百人 数万人',
    'はっぴゃくえん さんぜんろっぴゃくえん いちまんえん なんびゃくにん すうまんにん',
  ],
  [
    '一緒 一番 十分な 数を アメリカ人 何の 何を 42',
    'いっしょ いちばん じゅうぶんな かずを あめりかじん なんの なにを 42',
  ],
])('reads %s', (texts, readings) => {
  const read = (text: string) => readingsOf(tokenize(text).map(({ form }) => form)).join('');
  expect(texts.split(' ').map(read)).toEqual(readings.split(' '));
});

it('reads a count that a treebank gives as one word', () => {
  expect(readingsOf(['一人', 'で', '三本', 'の', '電子辞書'])).toEqual([
    'ひとり',
    'で',
    'さんぼん',
    'の',
    'でんしじしょ',
  ]);
});
