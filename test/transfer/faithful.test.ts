import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openBank } from '../../src/bank/bank.js';
import { METHODS } from '../../src/tree/reply.js';
import { EN_JA, JA_EN, LINES, soundReply } from '../bank/banks.js';

const starter = openBank();
const RUNS = { seed: 4, numRuns: 30 };
const english = fc.constantFrom(...LINES.map((line) => line.split('\t')[0].split(' ')));

/** Puts words into a sentence, in order, at random places. */
const withWords = (words: string[]) =>
  fc
    .tuple(english, fc.array(fc.nat(), { minLength: words.length, maxLength: words.length }))
    .map(([sentence, places]) => {
      const gaps = places.map((place) => place % sentence.length).sort((a, b) => a - b);
      return sentence.flatMap((word, gap) => [...words.filter((_, index) => gaps[index] === gap), word]).join(' ');
    });

it('carries every placeholder, code and large number over, once', () => {
  const carried = ['{name}', '{{user}}', '%1', 'B52', '4096', '3.75', 'https://example.org/a'];
  fc.assert(
    fc.property(withWords(carried), (text) => {
      const { translation } = soundReply(starter, { ...EN_JA, text });
      for (const word of carried) expect(translation.split(word)).toHaveLength(2);
    }),
    RUNS,
  );
});

it('lets each printf conversion print the argument that it did', () => {
  fc.assert(
    fc.property(withWords(['%s', '%d', '%lu']), (text) => {
      const found = [...starter.translate(text, EN_JA).matchAll(/%(?:(\d)\$)?(s|d|lu)/g)];
      expect(found.map(([, number, conversion], place) => `${number ?? place + 1}${conversion}`).sort()).toEqual([
        '1s',
        '2d',
        '3lu',
      ]);
    }),
    RUNS,
  );
});

it('keeps an empty element inside the one that holds it, which does not grow for that', () => {
  const text = '<i>My sister<b></b></i> bought a bicycle.';
  expect(starter.translate(text, EN_JA)).toMatch(/^<i>私の姉<b><\/b><\/i>は/);
});

it('keeps tags well nested', () => {
  fc.assert(
    fc.property(withWords(['<a href="x">', '<b>', '</b>', '</a>']), (text) => {
      expect(soundReply(starter, { ...EN_JA, text }).translation.match(/<[^>]+>/g)).toEqual([
        '<a href="x">',
        '<b>',
        '</b>',
        '</a>',
      ]);
    }),
    RUNS,
  );
});

it.each([
  ['I did not buy a bicycle.', true],
  ['She does not like coffee.', true],
  ['My father never drinks tea.', true],
  ['I bought a bicycle.', false],
  ['She likes coffee.', false],
])('neither loses nor invents a negation: %s', (text, isNegative) => {
  expect(/ません|ない|なかっ/.test(starter.translate(text, EN_JA))).toBe(isNegative);
});

it('copies a run of unknown symbols as it is', () => {
  expect(starter.translate('猫😀🎉です。', JA_EN)).toContain('😀🎉');
});

it('is surer of a small change to an example than of a sentence unlike any', () => {
  const confidence = (text) => starter.transfer({ ...EN_JA, text }).confidence;
  expect(confidence('Where is the library?')).toBeGreaterThan(
    confidence('Seldom had quantum lattices so perplexed the committee.') + 0.2,
  );
});

it('offers alternatives that differ, none surer than the one before', () => {
  const { translation, confidence, alternatives } = starter.transfer({
    ...EN_JA,
    text: 'My sister bought a red bicycle.',
    alternatives: 4,
  });
  expect(new Set([translation, ...alternatives.map((other) => other.translation)]).size).toBe(5);
  const confidences = [confidence, ...alternatives.map((other) => other.confidence)];
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
});

it.each(METHODS.filter((method) => method !== 'memory'))('accounts for every word by the %s method', (method) => {
  fc.assert(
    fc.property(withWords(['old', 'zorblatt']), (text) => {
      expect(soundReply(starter, { ...EN_JA, text, method }).untranslated).toContain('zorblatt');
    }),
    { ...RUNS, numRuns: 8 },
  );
});

it('takes only contiguous pieces by the phrase method, and one whole example by the memory method', () => {
  const text = 'My sister bought a red bicycle at the station yesterday.';
  expect(
    starter.transfer({ ...EN_JA, text, method: 'phrase' }).grafts.filter(({ input }) => input.includes('+')),
  ).toEqual([]);
  const { translation, matches } = starter.transfer({ ...EN_JA, text, method: 'memory' });
  expect(translation).toBe(starter.get(matches[0].example).target.text);
});

it.each([
  ['It costs five hundred yen.', '五百'],
  ['I paid twenty thousand yen.', '二万'],
  ['I paid two hundred and fifty yen.', '二百五十'],
  ['I paid three thousand four hundred twenty-one yen.', '三千四百二十一'],
  ['I paid 1.5 million yen.', /150万|1500000/],
  ['It is between two hundred and three hundred yen.', /^(?=.*二百)(?=.*三百)/],
  ['I waited for forty-seven minutes.', '四十七'],
])('translates the number in "%s" by its value, and keeps words as words', (text, number) => {
  expect(soundReply(starter, { ...EN_JA, text }).translation.normalize('NFKC')).toMatch(number);
});

it('spells in English what is in kanji, but not a year', () => {
  expect(soundReply(starter, { ...JA_EN, text: '七万円払いました。' }).translation).toMatch(/seventy thousand/i);
  expect(starter.translate('千九百八十五年に生まれました。', JA_EN)).toContain('1985');
});
