import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openTable } from '../../src/language/japanese/tables.js';
import { readingOf, tokenize } from '../../src/language/japanese/tokenizer.js';
import { japaneseParser, parseTokens } from '../../src/parse/japanese/index.js';
import { bunsetsuTreeOf, trainJapanese } from '../../src/parse/japanese/train.js';
import { treeFault } from '../../src/tree/check.js';

const parser = japaneseParser();
const forms = (text) =>
  tokenize(text)
    .map((word) => word.form)
    .join(' ');
const arcsOf = (nodes) => nodes.map(({ form, head, deprel }) => `${form}>${deprel}>${nodes[head - 1]?.form ?? ''}`);
const arcs = (text) => arcsOf(parser.parse(text).nodes);

describe('the tokenizer', () => {
  test('agrees with kuromoji on ordinary text', async () => {
    const require = createRequire(import.meta.url);
    const dicPath = dirname(require.resolve('kuromoji/dict/cc.dat.gz'));
    const stock = await new Promise((resolve) =>
      require('kuromoji')
        .builder({ dicPath })
        .build((_, built) => resolve(built)),
    );
    for (const text of [
      'すもももももももものうち',
      '駅前の喫茶店で友達を待っていました。',
      'グラフトツリーを解析させられた。',
    ]) {
      expect(tokenize(text).map((word) => word.form)).toEqual(stock.tokenize(text).map((word) => word.surface_form));
    }
  }, 60_000);

  test.each([
    '１２３ と 3.5 と 1,000',
    '三百二十 円 と 3万5000 円',
    'A4 の max_wal_size を 10 MB に',
    'テーブル " %1$s " の {name} は https://example.com/a です',
    '( 猫 ) 、 犬 , 鳥',
    '猫 😀 😀 です 。',
    '🇯🇵 が 好き',
    '𠮷𠮷 です',
    'ﾃﾞｰﾀ か\u3099 ある',
  ])('splits %s', (words) => expect(forms(words.replaceAll(' ', ''))).toBe(words));

  test('does not join numbers across a space', () => expect(forms('3万 5000')).toBe('3万 5000'));

  test('normalises lemmas', () => {
    expect(tokenize('ﾃﾞｰﾀをＣＤに書いた').map((word) => word.lemma)).toEqual([
      'データ',
      'を',
      'CD',
      'に',
      '書く',
      'た',
    ]);
  });

  test.each([
    ['田中さんは勉強している。', 'PROPN PART ADP VERB AUX SCONJ AUX PUNCT'],
    ['あの赤い傘', 'DET ADJ NOUN'],
    ['泳ぐことが好きなんです', 'VERB SCONJ ADP ADJ AUX SCONJ AUX'],
    ['本ではありません', 'NOUN ADP ADP AUX AUX AUX'],
    ['りんごを3つ', 'NOUN ADP NUM PART'],
  ])('gives the word classes of %s', (text, classes) => {
    expect(
      tokenize(text)
        .map((word) => word.upos)
        .join(' '),
    ).toBe(classes);
  });

  test('reads known words in hiragana', () =>
    expect(readingOf('東京で CD を買った。')).toBe('とうきょうで CD をかった。'));
});

describe('the dictionary cache', () => {
  const folders = [];
  const useCache = (...inside) => {
    folders.push(mkdtempSync(join(tmpdir(), 'treegraft-')));
    vi.stubEnv('XDG_CACHE_HOME', join(folders.at(-1), ...inside));
    return folders.at(-1);
  };
  afterEach(() => {
    vi.unstubAllEnvs();
    for (const folder of folders.splice(0)) rmSync(folder, { recursive: true });
  });

  test('is written again when it was cut short', () => {
    const folder = join(useCache(), 'treegraft', 'kuromoji-0.1.2');
    const bytes = openTable('unk_invoke')();
    writeFileSync(join(folder, 'unk_invoke'), 'cut');
    expect(openTable('unk_invoke')()).toEqual(bytes);
    expect(readFileSync(join(folder, 'unk_invoke'))).toEqual(bytes);
    expect(readdirSync(folder)).toEqual(['unk_invoke']);
  });

  test('is not needed', () => {
    writeFileSync(join(useCache('file'), 'file'), '');
    expect(openTable('unk_invoke')(6, 7).toString()).toBe('DEFAULT');
  });
});

describe('the parser', () => {
  test.each([
    ['私は昨日買った本を読んだ。', ['私>nsubj>読ん', '買っ>acl>本', '本>obj>読ん', 'を>case>本', 'だ>aux>読ん']],
    ['この赤い傘は彼のものです。', ['この>det>傘', '赤い>amod>傘']],
    ['彼は学生です', ['学生>root>', 'です>cop>学生']],
    ['犬と猫を飼う', ['犬>obj>飼う', '猫>conj>犬', 'を>case>犬']],
    ['テーブル"%s"を開けません: %m', ['テーブル>obj>開け', '%s>appos>テーブル', '">punct>%s', '%m>parataxis>開け']],
    ['上限(%d)を超えた', ['上限>obj>超え', '%d>appos>上限']],
    ['雨だ。傘を買う。', ['雨>root>', '買う>parataxis>雨']],
  ])('parses %s', (text, expected) => expect(arcs(text)).toEqual(expect.arrayContaining(expected)));

  test('takes given words as they are', () => {
    const { nodes } = parser.parseWords(['東京タワー前', 'に', '行っ', 'た']);
    expect(arcsOf(nodes)).toEqual(['東京タワー前>obl>行っ', 'に>case>東京タワー前', '行っ>root>', 'た>aux>行っ']);
  });

  test('gives any text one projective tree that spells it', () => {
    const bits = [
      ...'猫犬とととのはをが、。：()「」"/ 　\0\ud800𠮷ｶﾞ\u3099三万1_',
      '食べた',
      'です',
      'ない',
      '赤い',
      'こと',
      '%s',
      '<b>',
      '{a b}',
    ];
    const piece = fc.oneof(
      { arbitrary: fc.constantFrom(...bits), weight: 12 },
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const holds = (pieces) => {
      const text = pieces.join('');
      const { nodes } = parser.parse(text);
      expect(
        nodes
          .map((node) => node.form)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
      expect(nodes.filter(({ form, lemma }) => !form || !lemma || !text.includes(form))).toEqual([]);
      expect(treeFault(nodes)).toBeUndefined();
      const spans = nodes.map(({ head }, at) => [Math.min(head, at + 1), Math.max(head, at + 1)]);
      expect(spans.filter(([a, b]) => spans.some(([c, d]) => a < c && c < b && b < d))).toEqual([]);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), holds), { seed: 1, numRuns: 600 });
  });

  test.each(['ア', 'ゃ', '猫と', '_', '(', '一'])('keeps all of a long run of %s', (unit) => {
    const text = unit.repeat(5000);
    expect(forms(text).replaceAll(' ', '')).toBe(text);
    expect(parser.parse(text).nodes.filter((node) => node.head === 0)).toHaveLength(1);
  });
});

describe('training', () => {
  test('reads a coordination as head-final', () => {
    const node = (form, head, label) => ({ form, head, deprel: 'dep', misc: `BunsetuBILabel=${label}` });
    const nodes = [
      node('犬', 5, 'B'),
      node('と', 1, 'I'),
      node('猫', 1, 'B'),
      node('が', 3, 'I'),
      node('いる', 0, 'B'),
    ];
    expect(bunsetsuTreeOf(nodes)).toEqual({ chunks: ['犬と', '猫が', 'いる'], heads: [1, 2, -1] });
  });

  test.each([
    [1, '私>nsubj>買っ'],
    [3, '私>nsubj>読む'],
  ])('learns the attachment that its treebank shows', (head, arc) => {
    const tree = { chunks: ['私が', '買った', '本を', '読む'], heads: [head, 2, 3, -1] };
    expect(arcsOf(parseTokens(tokenize(tree.chunks.join('')), trainJapanese([tree], [])))).toContain(arc);
  });
});
