import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareTranslations, compareTreebanks, compareTrees } from '../../src/tree/compare.js';
import { anyTree, sentence } from './samples.js';

const cats = sentence('Cats/NOUN/2/nsubj chase/VERB/0/root mice/NOUN/2/obj');
const dogs = sentence('Dogs/NOUN/2/nsubj bark/VERB/0/root');
const rain = sentence('It/PRON/2/expl rains/VERB/0/root');
const partners = (diff) => diff.words[0].map(({ partner }) => partner);

describe('two analyses of a sentence', () => {
  it('scores heads, relations and classes apart', () => {
    const diff = compareTrees(cats, sentence('Cats/PROPN/3/nsubj chase/VERB/0/root mice/NOUN/2/obl'));
    expect(diff.words[0].map(({ differences }) => differences)).toEqual([['head', 'upos'], [], ['deprel']]);
    expect(Object.values(diff.scores).map(Math.round)).toEqual([100, 67, 67, 33]);
  });

  it('shows a differing subtype, which LAS ignores', () => {
    const diff = compareTrees(dogs, sentence('Dogs/NOUN/2/nsubj:pass bark/VERB/0/root'));
    expect([diff.errors, diff.scores.las]).toEqual([1, 100]);
  });

  it('pairs words by the characters that they cover, not by their forms', () => {
    const diff = compareTrees(sentence('a/X/3/dep ba/X/3/dep c/X/0/root'), sentence('ab/X/3/dep a/X/3/dep c/X/0/root'));
    expect(partners(diff)).toEqual([-1, -1, 2]);
  });

  it('finds its way again after the texts part', () => {
    const split = sentence('in/ADP/3/case dem/DET/3/det Haus/NOUN/0/root dort/ADV/3/advmod');
    const diff = compareTrees(split, sentence('im/ADP/2/case Haus/NOUN/0/root dort/ADV/2/advmod'));
    expect(partners(diff)).toEqual([-1, -1, 1, 2]);
    expect(diff.scores.las).toBeCloseTo((200 * 2) / 7);
  });

  it('follows a word that a translation moved', () => {
    expect(partners(compareTranslations(dogs, sentence('bark/VERB/0/root dogs/NOUN/1/nsubj')))).toEqual([1, 0]);
  });

  it('pairs equal words in order, and finds no difference between a tree and itself', () => {
    const trees = anyTree(fc.constantFrom('a', 'b', 'ab', 'ba', ' '));
    const property = fc.property(trees, trees, (a, b) => {
      const paired = partners(compareTrees(a, b));
      const found = paired.filter((partner) => partner >= 0);
      expect(found).toEqual([...new Set(found)].sort((x, y) => x - y));
      expect(paired.every((j, i) => j < 0 || a.nodes[i].form === b.nodes[j].form)).toBe(true);
      expect(compareTrees(a, a).errors).toBe(0);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('two treebanks', () => {
  it('lists the worst sentence and the commonest confusion first', () => {
    const other = [
      sentence('Dogs/NOUN/2/obj bark/VERB/0/root'),
      sentence('Cats/NOUN/2/obj chase/VERB/0/root mice/NOUN/2/obl'),
    ];
    const { differing, confusions } = compareTreebanks([dogs, cats, rain], [...other, rain]);
    expect(differing.map(({ number }) => number)).toEqual([2, 1]);
    expect(confusions.deprel).toEqual([
      { a: 'nsubj', b: 'obj', count: 2, sentences: [1, 2] },
      { a: 'obj', b: 'obl', count: 1, sentences: [2] },
    ]);
  });

  it('leaves out the sentences that only one has', () => {
    const comparison = compareTreebanks([cats, dogs], [dogs, rain]);
    expect(comparison).toMatchObject({ compared: 1, unpaired: [[1], [2]], scores: { las: 100 } });
  });

  it('pairs a respelt sentence that follows a missing one', () => {
    const respelt = sentence('Cats/NOUN/2/nsubj chase/VERB/0/root rats/NOUN/2/obj');
    expect(compareTreebanks([dogs, cats, rain], [respelt, rain])).toMatchObject({ compared: 2, unpaired: [[1], []] });
  });

  it('scores no sentence against an unrelated one in its place', () => {
    expect(compareTreebanks([cats], [rain])).toMatchObject({ compared: 0, unpaired: [[1], [1]] });
    const respelt = sentence('Cats/NOUN/2/nsubj chased/VERB/0/root mice/NOUN/2/obj');
    const { differing, unpaired } = compareTreebanks([dogs, cats], [respelt, rain]);
    expect([differing.map(({ b }) => b.text), unpaired]).toEqual([[respelt.text], [[1], [2]]]);
  });

  it('pairs by text the sentences whose words spell it differently', () => {
    const [whole, split] = ['zum/ADP/0/root', 'zu/ADP/0/root dem/DET/1/det'].map((words) => ({
      ...sentence(words),
      text: 'zum',
    }));
    expect(compareTreebanks([whole], [split]).compared).toBe(1);
  });

  it('compares sentences that the other runs together', () => {
    const joined = sentence('Dogs/NOUN/2/nsubj bark/VERB/0/root It/PRON/4/expl rains/VERB/2/parataxis');
    const comparison = compareTreebanks([dogs, rain], [joined]);
    expect(comparison).toMatchObject({ unpaired: [[], []], scores: { words: 100, uas: 75 } });
  });

  it('scores nothing against nothing as 0', () => {
    expect(compareTreebanks([], [])).toMatchObject({ compared: 0, scores: { las: 0 } });
  });
});
