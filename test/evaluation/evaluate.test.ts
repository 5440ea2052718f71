import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bandOf, fuzzyMatch } from '../../src/curation/fuzzy.js';
import { evaluate, learningCurve, leaveOneOut, openBank } from '../../src/index.js';
import { PAIRS, tsv } from '../cli/samples.js';
import { scratch } from '../treebank.js';

const file = scratch();
const bank = openBank(file('my.bank'), { create: true });
const forward = { from: 'en', to: 'ja' };

beforeAll(async () => {
  await bank.import([file('pairs.tsv', tsv([...PAIRS, ['Good morning.', 'おはよう。']]))], { langs: ['en', 'ja'] });
  await bank.import([file('words.tsv', 'tea\tお茶\n')], { as: 'dictionary' });
});
afterAll(() => bank.close());

describe('the match percentage', () => {
  it.each([
    ['She buys a book.', 100, '100%'],
    ['she buys a book.', 99, '95-99%'],
    ['She buys a new book.', 83, '75-84%'],
    ['She sold the book.', 60, '50-74%'],
  ])('of "%s" is %i', (text, percent, band) => {
    expect(fuzzyMatch(bank, text, 'en')).toMatchObject({ percent, nearest: { source: 'She buys a book.' } });
    expect(bandOf(percent)).toBe(band);
  });

  it('counts no dictionary entry, and is 0 for a text too long to match', () => {
    expect(fuzzyMatch(bank, 'tea', 'en').percent).toBeLessThan(50);
    expect(fuzzyMatch(bank, 'tea '.repeat(600), 'en')).toEqual({ percent: 0, words: 600 });
  });
});

describe('evaluation', () => {
  it('counts unknown lemmas, and scores each band by itself', async () => {
    const tests = [
      { input: 'I drink tea.', references: ['私はお茶を飲む。'] },
      { input: 'He bought 7 zorblatts.', references: ['ゾルブラットを七つ購入。'] },
    ];
    const { sentences, unknownRate, systems } = await evaluate(bank, tests, forward);
    expect(sentences.map(({ unknown }) => unknown)).toEqual([[], ['zorblatts']]);
    expect(unknownRate).toBe(1 / 7);
    expect(systems[0].bands.map(({ band }) => band)).toEqual(['100%', 'no match']);
    expect(systems[0].bands[0].bleu).toBeCloseTo(100);
    expect(systems[0].bleu.score).toBeLessThan(90);
  });

  it('leaves out every example of a source together, and keeps the dictionary', async () => {
    const { heldOut, sentences } = await leaveOneOut(bank, forward);
    expect(heldOut).toEqual({ sources: 6, tested: 6, atOnce: 1, banks: 6 });
    expect(sentences.map(({ source }) => source)).toEqual(PAIRS.map(([source]) => source));
    expect(sentences[1].unknown).toEqual([]);
    expect(sentences[5]).toMatchObject({
      references: ['おはようございます。', 'おはよう。'],
      unknown: ['Good', 'morning'],
    });
    expect(sentences[5].outputs[0].translation).not.toContain('おはよう');
  });

  it('keeps the lower banks of a stack under what it leaves out', async () => {
    const stack = openBank([bank.file, 'starter']);
    const { sentences } = await leaveOneOut(stack, { ...forward, folds: 2 });
    stack.close();
    expect(sentences[5].unknown).toEqual([]);
    expect(sentences[5].outputs[0].translation).toContain('おはよう');
  });

  it('grows the bank to its full size', async () => {
    const tests = PAIRS.map(([input, reference]) => ({ input, references: [reference] }));
    const steps = await learningCurve(bank, tests, forward);
    const recalled = steps.map(
      ({ evaluation }) => evaluation.sentences.filter(({ percent }) => percent === 100).length,
    );
    expect(recalled).toEqual([1, 2, 3, 6]);
    expect(steps.at(-1)?.size).toBe(7);
  });
});
