import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { Session } from '../../src/translate/session.js';
import { LINES } from '../bank/banks.js';

const starter = openBank();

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
      starter.inspect((snapshot, store) => {
        const outcome = new Session(store, snapshot, side, { explain: true }).search(sentence);
        for (const candidate of outcome.candidates) {
          const scores = outcome.scores(candidate);
          expect(Object.values(scores).reduce((sum, share) => sum + share)).toBeCloseTo(candidate.score, 1);
          if (scores.repeatedVotes) repeats++;
        }
      });
    }),
    { seed: 7, numRuns: 25 },
  );
  expect(repeats).toBeGreaterThan(0);
});
