import { expect, it } from 'vitest';
import { bankOf, EN_JA, pair, phrases } from '../bank/banks.js';

const SENSES = ['柵', '塀', '垣根', 'フェンス', '囲い', '手すり', '仕切り'];

it.each([[SENSES], [SENSES.toReversed()]])('of many senses, the one stored last is used: %s', async (senses) => {
  const entries = senses.map((sense) => ({ ...pair('fence', sense), kind: 'dictionary' }));
  const bank = await bankOf([...entries, ...phrases(60)]);
  expect(bank.translate('This is a fence.', EN_JA)).toBe(`これは${senses.at(-1)}です。`);
});
