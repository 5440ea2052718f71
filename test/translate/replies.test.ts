import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import type { Bank } from '../../src/bank/bank.js';
import { METHODS } from '../../src/tree/reply.js';
import { bankOf, EN_JA, JA_EN, LINES, pair, phrases, soundReply } from '../bank/banks.js';
import { nodesOf, trees } from '../tree/trees.js';

let bank: Bank;
beforeAll(async () => {
  bank = await bankOf([
    ...phrases(120),
    pair('Hello.', 'こんにちは。'),
    pair('Thanks.', 'どうも。'),
    pair('File %s is lost.', 'ファイル%sがありません。'),
    pair('Copy %s to %d.', '%2$dに%1$sをコピーします。'),
  ]);
  await bank.add(pair('<b>zorb</b>', '<b>ゾルブ</b>', { kind: 'glossary' }));
});

const ODD = [
  '%s',
  '%2$d',
  '%%',
  '{name}',
  '<b>',
  '</b>',
  '<br/>',
  '&amp;',
  '&File',
  '(&F)',
  'http://a.b/c',
  '3.5',
  '1,000',
  '😀',
  '👨‍👩‍👧',
  '\ud800',
  '\0',
  '\u0085',
  '\u200b',
  '\u2028',
  '\u3099',
  'ﾃﾞｰﾀ',
  'İ',
  'ß',
  '"',
  "'s",
  '. ',
  '。',
  '\n',
  '\r\n',
  '\t',
  'constructor',
  '__proto__',
  'zorb',
];

it.each([EN_JA, JA_EN])('accounts for any text from $from', (direction) => {
  const sentences = LINES.slice(0, 200).map((line) => line.split('\t')[Number(direction === JA_EN)]);
  const words = sentences.flatMap((sentence) => sentence.match(direction === JA_EN ? /.{1,3}/g : /\S+/g) ?? []);
  const piece = fc.oneof(
    ...[ODD, sentences, words, words].map((list) => fc.constantFrom(...list)),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const text = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', ' ', '')), { maxLength: 9 })
    .map((pieces) => pieces.flat().join(''));
  const property = fc.property(text, fc.constantFrom('all', 'all', ...METHODS), (text, method) => {
    soundReply(bank, { ...direction, text, method, alternatives: 2 });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('accounts for any supplied tree, projective or not', () => {
  const words = 'I would like a room with the view , please not 42 %s'.split(' ');
  const property = fc.property(
    trees(words.length),
    fc.shuffledSubarray(words, { minLength: words.length }),
    (heads, forms) => {
      const nodes = nodesOf(heads, forms);
      expect(soundReply(bank, { ...EN_JA, tree: { nodes } }).source.nodes).toEqual(nodes);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it('recalls a stored text whose supplied tree has other words', () => {
  const reply = soundReply(bank, { ...JA_EN, tree: { nodes: nodesOf([1, -1], ['こんに', 'ちは。']) } });
  expect([reply.translation, reply.untranslated]).toEqual(['Hello.', []]);
});

it('gives nothing for nothing', () => {
  for (const text of ['', ' \n ']) expect(soundReply(bank, { ...EN_JA, text }).translation).toBe('');
});

it('joins sentences as the target language does, and keeps lines', () => {
  const translated = (text: string, direction = EN_JA) => soundReply(bank, { ...direction, text }).translation;
  expect(translated('Hello. Thanks.\n\n  Hello.')).toBe('こんにちは。どうも。\n\n  こんにちは。');
  expect(translated('こんにちは。どうも。', JA_EN)).toBe('Hello. Thanks.');
});

it('numbers printf arguments through all the sentences of a format', () => {
  const translated = (text: string) => soundReply(bank, { ...EN_JA, text }).translation;
  expect(translated('File %s is lost. Copy %s to %d.')).toBe('ファイル%1$sがありません。%3$dに%2$sをコピーします。');
  expect(translated('File %s is lost. File %s is lost.')).toBe('ファイル%sがありません。ファイル%sがありません。');
});

it('loses no word of a sentence that is cut into pieces', () => {
  const words = Array.from({ length: 400 }, (_, index) => `qzx${index}w`);
  const { translation } = soundReply(bank, { ...EN_JA, text: words.join(' ') });
  expect(translation.match(/\w+/g)?.sort()).toEqual(words.toSorted());
  soundReply(bank, {
    ...EN_JA,
    tree: {
      nodes: nodesOf(
        words.map((_, word) => (word ? word >> 1 : -1)),
        words,
      ),
    },
  });
});

it('takes a request of 1 MB, and refuses a larger one', () => {
  const line = `Hello.${' '.repeat(1017)}\n`;
  expect(bank.transfer({ ...EN_JA, text: line.repeat(1024) }).grafts).toHaveLength(1024);
  expect(() => bank.transfer({ ...EN_JA, text: line.repeat(1025) })).toThrow('over the limit of 1 MB');
});

it.each([
  [{ ...EN_JA }, 'exactly one of'],
  [{ from: 'en', to: 'en', text: 'a' }, 'both en'],
  [{ from: 'en', to: 'de', text: 'a' }, 'has no "de"'],
  [{ ...EN_JA, tree: { nodes: nodesOf([-1, 2, 1]) } }, 'cycle'],
  [{ ...EN_JA, tree: { nodes: nodesOf([-1, -1]) } }, '2 roots'],
  [{ ...EN_JA, conllu: '' }, 'one sentence'],
])('refuses a bad request: %#', (request, message) => {
  expect(() => bank.transfer(request)).toThrow(message);
});
