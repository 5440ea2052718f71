import { expect, it } from 'vitest';
import { type AuditOptions, audit } from '../../src/curation/audit.js';
import { bankOf, pair } from '../bank/banks.js';
import { ANIMALS, linked, SHOP } from './banks.js';

const LINKS = '0-0 1-5 3-2 4-3 5-7';
const bank = await bankOf([
  ...ANIMALS,
  linked('I saw a big dog .', '黒い 魚 を 売っ た 。', '3-0 5-5', { id: 'misaligned' }),
  linked('I sold a big cat .', '私 は 大きな 猫 を 売っ た 。', LINKS, { id: 'correction' }),
  linked('I sold a big cow .', '私 は 大きな 牛 を 売っ た 。', LINKS, { id: 'in context', context: 'farm' }),
  linked('I sold a little cat .', '私 は 小さい 猫 を 売っ た 。', LINKS, { id: 'reworded' }),
  linked('I sold 300 fish .', '私 は 魚 を 500 売っ た 。', '0-0 1-5 2-4 3-2 4-7', { id: 'miscounted' }),
  linked('I bought a white pig .', '私 は 白い 豚 を 共同 で 買っ た 。', '0-0 1-7 3-2 4-3 5-9', { id: 'shared' }),
]);
const listed = (options: AuditOptions, from = bank) =>
  audit(from, options).findings.map(({ kind, example }) => `${kind}: ${example.id}`);

const kinds = ['loose', 'conflict'] as const;

it('lists by default only misaligned pairs, and never a correction', async () => {
  expect(listed({})).toEqual(['loose: misaligned']);
  const vouched = await bankOf([...ANIMALS, { ...bank.get('misaligned'), correction: true }]);
  expect([listed({}, vouched), listed({ kinds: ['loose'] }, vouched)]).toEqual([[], ['loose: misaligned']]);
});

it('lists superseded pairs, but spares the sound rival of a misaligned one', () => {
  expect(listed({ kinds })).toEqual(['loose: misaligned', 'conflict: I sold a big cat.']);
  const [loose, conflict] = audit(bank, { kinds }).findings;
  expect(loose.reasons.join()).toMatch(/20% of the words are linked.*no usual translation of .*"魚"/);
  expect(conflict.related).toEqual(['correction']);
});

it('spares the rival of a doubtful pair that is under the threshold', () => {
  expect(listed({ kinds, threshold: 1 })).toEqual(['conflict: I sold a big cat.']);
});

it('ranks every sentence, worst first, with no threshold', () => {
  const scores = audit(bank, { kinds: ['loose'], threshold: 0, limit: Infinity }).findings.map(({ score }) => score);
  expect(scores).toHaveLength(126);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

it('lists all but one of the sources that share a translation', () => {
  expect(listed({ kinds: ['paraphrase'] })).toEqual(['paraphrase: I sold a small cat.']);
  expect(listed({ kinds: ['conflict'], from: 'ja' })).toEqual(['conflict: I sold a small cat.']);
});

it('names the numbers that differ', () => {
  expect(audit(bank, { kinds: ['mismatch'] }).findings.map(({ reasons }) => reasons)).toEqual([
    ['only the en side has "300"', 'only the ja side has "500"'],
  ]);
});

it('finds the example whose translation says more than those of its neighbours', () => {
  const { findings } = audit(bank, { kinds: ['loose', 'exceptional'] });
  expect(findings.map(({ example }) => example.id)).toEqual(['misaligned', 'shared']);
  expect(findings[1].reasons[0]).toContain('"共同"');
  expect(findings[1].related).toHaveLength(4);
});

it('keeps the translation that is in use, by date before order, and leaves dictionary senses alone', async () => {
  const dated = await bankOf([
    pair('Good night.', 'おやすみなさい。', { id: 'later', date: '2020-01-01T00:00:00Z' }),
    pair('Good night.', 'おやすみ。', { id: 'earlier', date: '2010-01-01T00:00:00Z' }),
    pair('bank', '銀行', { kind: 'dictionary' }),
    pair('bank', '土手', { kind: 'dictionary' }),
  ]);
  expect(listed({ kinds: ['conflict'] }, dated)).toEqual(['conflict: earlier']);
  expect(dated.translate('Good night.', { from: 'en', to: 'ja' })).toBe('おやすみなさい。');
});

it('calls nothing loose in a bank too small to tell', async () => {
  expect(listed({}, await bankOf([...SHOP, pair('Thanks for the meal.', 'ごちそうさまでした。')]))).toEqual([]);
});
