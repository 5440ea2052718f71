import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { Session } from '../../src/translate/session.js';
import { EN_JA, JA_EN, LINES } from '../bank/banks.js';

const starter = openBank();
const UNBOUNDED = 5000;

it.each([
  [0, 'en', ', '],
  [1, 'ja', '、'],
] as const)('explains every candidate of side %i by exactly the score that ranked it', (side, lang, comma) => {
  // A clause said twice makes the search repeat words, which it scores across its joins.
  const clause = fc.constantFrom(...LINES.map((line) => line.split('\t')[side].slice(0, -1)));
  let repeats = 0;
  fc.assert(
    fc.property(clause, clause, (first, second) => {
      const sentence = starter.parse([first, second, first].join(comma), lang);
      starter.inspectStack((stack) => {
        const outcome = new Session(stack, side, { explain: true }).search(sentence);
        for (const candidate of outcome.candidates) {
          const scores = outcome.scores(candidate);
          expect(Object.values(scores).reduce((sum, share) => sum + share)).toBeCloseTo(candidate.score, 1);
          if (scores.repeatedVotes) repeats++;
        }
      });
    }),
    { seed: 7, numRuns: 12 },
  );
  expect(repeats).toBeGreaterThan(0);
});

it.each([
  [0, EN_JA],
  [1, JA_EN],
] as const)('finds with its usual beam what a search without pruning does, from side %i', (side, { from }) => {
  const short = [];
  for (let line = 0; short.length < 40; line++) {
    const sentence = starter.parse(LINES[line].split('\t')[side], from);
    if (sentence.nodes.length <= 5 + 2 * side) short.push(sentence);
  }
  const gaps = short.map((sentence) =>
    starter.inspectStack((stack) => {
      const exclude = starter
        .match(sentence, { from })
        .matches.slice(0, 1)
        .map(({ example }) => example);
      const best = (settings, leeway) =>
        new Session(stack, side, { exclude, settings }).search(sentence, leeway).candidates[0].score;
      return best({ beam: UNBOUNDED }, UNBOUNDED) - best({}, 1);
    }),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(-1e-6);
  expect(gaps.filter((gap) => gap > 1e-6).length).toBeLessThanOrEqual(2);
});

it('writes in the style that is asked for, a stored sentence too', () => {
  const inStyle = (text, style) => starter.translate(text, { ...EN_JA, style });
  expect(inStyle('My brother did not wash the red car.', 'polite')).toMatch(/洗いませんでした。$/);
  expect(inStyle('My brother did not wash the red car.', 'plain')).toMatch(/洗わなかった。$/);
  const [text, stored] = LINES.find((line) => /^He .*ました。$/.test(line)).split('\t');
  expect([inStyle(text, undefined), inStyle(text, 'polite')]).toEqual([stored, stored]);
  expect(inStyle(text, 'plain')).toMatch(/(?<!まし)[ただ]。$/);
});

it('scores a sentence the same whatever was translated before it', () => {
  const texts = ['zorblatt', 'quindle', 'mervane', 'plinket'].map(
    (word) => `My ${word} sold the old ${word}s in Tokyo.`,
  );
  const scoresOf = (order) => {
    const bank = openBank();
    const scores = order.map((text) => bank.transfer({ ...EN_JA, text, explain: true }).scores);
    bank.close();
    return scores;
  };
  expect(scoresOf(texts.toReversed()).reverse()).toEqual(scoresOf(texts));
});
