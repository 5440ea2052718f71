import { beforeAll, expect, it } from 'vitest';
import type { Bank } from '../../src/bank/bank.js';
import { chrfScore, chrfStats, sumStats } from '../../src/base/metrics.js';
import { SCORE_NAMES } from '../../src/transfer/scoring/scores.js';
import { bankOf, EN_JA, JA_EN, LINES, pair } from '../bank/banks.js';

const rows = LINES.map((line) => line.split('\t'));
const isHeldOut = (_, index) => index % 8 === 3;
let bank: Bank;

beforeAll(async () => {
  bank = await bankOf(rows.filter((row, index) => !isHeldOut(row, index)).map(([en, ja]) => pair(en, ja)));
}, 120_000);

function chrf(direction, weights?, count = Infinity) {
  const side = direction === EN_JA ? 0 : 1;
  const stats = rows
    .filter(isHeldOut)
    .slice(0, count)
    .map((row) => chrfStats(bank.translate(row[side], { ...direction, settings: { weights } }), [row[1 - side]]));
  return chrfScore(sumStats(stats));
}

it.each([
  [EN_JA, 52],
  [JA_EN, 57.5],
])('keeps its chrF on a held-out eighth of the phrasebook, %o', (direction, floor) => {
  expect(chrf(direction)).toBeGreaterThan(floor);
});

it('chooses better by the network alone than by no model at all', () => {
  const none = { ...Object.fromEntries(SCORE_NAMES.map((name) => [name, 0])), omitted: -5 };
  const both = (weights) => chrf(EN_JA, weights, 80) + chrf(JA_EN, weights, 80);
  expect(both({ ...none, networkWord: 1, networkPlace: 1 })).toBeGreaterThan(both(none) + 3);
});
