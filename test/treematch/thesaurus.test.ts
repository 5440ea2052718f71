import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Thesaurus, wordnetLemmas } from '../../src/treematch/thesaurus.js';

const builtIn = new Thesaurus([]);
const between = (thesaurus, a, b, upos = 'NOUN') =>
  thesaurus.distance(thesaurus.conceptOf('en', a, upos), thesaurus.conceptOf('en', b, upos));

describe('the built-in thesaurus', () => {
  it.each([
    ['NOUN', 'carrot', 'onion', 'beer'],
    ['NOUN', 'bread', 'wine', 'copper'],
    ['NOUN', 'copper', 'zinc', 'cheese'],
    ['NOUN', 'nurse', 'uncle', 'hammer'],
    ['NOUN', 'ministry', 'police department', 'hour'],
    ['PROPN', 'Nagoya', 'Berlin', 'France'],
    ['VERB', 'walk', 'swim', 'think'],
    ['ADJ', 'green', 'yellow', 'heavy'],
  ])('puts the %s %s nearer to %s than to %s', (upos, word, near, far) => {
    expect(between(builtIn, word, near, upos)).toBeLessThan(Math.min(0.55, between(builtIn, word, far, upos)));
  });

  it('counts personal pronouns as persons and numerals as numbers', () => {
    expect(builtIn.pathOf(builtIn.conceptOf('en', 'I', 'PRON'))).toEqual(['agent', 'person']);
    expect(builtIn.pathOf(builtIn.conceptOf('ja', '三', 'NUM')).at(-1)).toBe('number');
    for (const lemma of ['it', 'itself']) expect(builtIn.conceptOf('en', lemma, 'PRON')).toBe(-1);
  });

  it('tells names from common nouns', () => {
    expect(builtIn.pathOf(builtIn.conceptOf('en', 'turkey', 'PROPN'))).toContain('location');
    expect(builtIn.pathOf(builtIn.conceptOf('en', 'Turkey', 'NOUN'))).toContain('animal');
  });

  it('knows an unlisted phrase by its head, and nothing of other words', () => {
    expect(between(builtIn, 'rusty old bicycle', 'bicycle')).toBe(0);
    for (const lemma of ['', 'qzxv', '猫', '__proto__']) expect(builtIn.conceptOf('en', lemma, 'NOUN')).toBe(-1);
    expect(builtIn.conceptOf('de', 'hand', 'NOUN')).toBe(-1);
    expect(between(builtIn, 'qzxv', 'qzxv')).toBe(1);
  });

  it('lists lemmas commonest first, and has a symmetric distance from 0 to 1 between any of them', () => {
    const lemmas = [...wordnetLemmas()];
    expect(lemmas).toContain('Boston');
    expect(lemmas.indexOf('water')).toBeLessThan(lemmas.indexOf('waterspout'));
    const conceptOf = (index) =>
      Math.max(...['NOUN', 'VERB', 'ADJ'].map((upos) => builtIn.conceptOf('en', lemmas[index], upos)));
    const anyConcept = fc.nat(lemmas.length - 1).map(conceptOf);
    const property = fc.property(anyConcept, anyConcept, (a, b) => {
      expect(builtIn.distance(a, a)).toBe(0);
      expect(builtIn.distance(a, b)).toBe(builtIn.distance(b, a));
      expect(Math.abs(builtIn.distance(a, b) - 0.5)).toBeLessThanOrEqual(0.5);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

describe("a user's thesaurus", () => {
  const thesaurus = new Thesaurus([
    { lang: 'en', lemma: 'Java', path: 'thing/food/beverage' },
    { lang: 'en', lemma: 'mouse', path: 'thing/food/vegetable' },
    { lang: 'ja', lemma: '大根', path: 'thing/food/vegetable/' },
    { lang: 'en', lemma: 'widget', path: 'zz1/zz2' },
  ]);

  it('overrides WordNet, and measures by the share of the path in common', () => {
    expect(thesaurus.pathOf(thesaurus.conceptOf('en', 'mouse', 'NOUN'))).toEqual(['thing', 'food', 'vegetable']);
    expect(thesaurus.conceptOf('ja', '大根', 'NOUN')).toBe(thesaurus.conceptOf('en', 'mouse', 'NOUN'));
    expect(between(thesaurus, 'java', 'mouse')).toBeCloseTo(1 / 3);
    expect(between(thesaurus, 'java', 'widget')).toBe(1);
  });

  it('meets WordNet through its class names', () => {
    expect(between(thesaurus, 'mouse', 'carrot')).toBe(between(builtIn, 'vegetable', 'carrot'));
    expect(between(thesaurus, 'widget', 'carrot')).toBe(1);
  });
});
