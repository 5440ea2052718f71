import fc from 'fast-check';
import { expect, it } from 'vitest';
import { View } from '../../src/corpus/view.js';
import { Pieces } from '../../src/curation/templates/pieces.js';
import { unitsFault } from '../../src/tree/check.js';
import type { Link, Unit } from '../../src/tree/example.js';
import { intervalsOf, positionsOf } from '../../src/tree/intervals.js';
import { spacesAfter } from '../../src/tree/sentence.js';
import { linkingOfLinks, linkingOfUnits, unitsOf } from '../../src/tree/units.js';
import { nodesOf, subtree, trees } from './trees.js';

const RUNS = { seed: 1, numRuns: 400 };
const sentence = (heads: number[]) => ({ lang: 'xx', text: '', nodes: nodesOf(heads) });

it('writes positions as intervals and reads them back', () => {
  expect(intervalsOf([1, 4, 5])).toBe('1-2+4-6');
  const property = fc.property(fc.uniqueArray(fc.nat(30)), (positions) => {
    positions.sort((a, b) => a - b);
    expect(positionsOf(intervalsOf(positions))).toEqual(positions);
  });
  fc.assert(property, RUNS);
});

it('makes a Stree unit of each subtree that is linked to one subtree alone', () => {
  const property = fc.property(
    trees(8),
    trees(8),
    fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 6 }),
    (left, right, draws) => {
      const links = draws.map(([a, b]): Link => [a % left.length, b % right.length]);
      const linking = linkingOfLinks(links, left.length, right.length);
      const units = unitsOf(left, right, linking);
      expect(unitsFault({ source: sentence(left), target: sentence(right), units })).toBeUndefined();
      expect(linkingOfUnits(units.snode, left.length, right.length)).toEqual(linking);
      const below = (heads: number[]) => heads.flatMap((head, word) => (head < 0 ? [] : [subtree(heads, word)]));
      const expected = below(left).flatMap((words) =>
        below(right)
          .filter(
            (partners) =>
              links.some(([a]) => words.includes(a)) &&
              links.every(([a, b]) => words.includes(a) === partners.includes(b)),
          )
          .sort((a, b) => a.length - b.length)
          .slice(0, 1)
          .map((partners) => [intervalsOf(words), intervalsOf(partners)]),
      );
      expect(units.stree.slice(1).sort()).toEqual(expected.sort());
    },
  );
  fc.assert(property, RUNS);
});

it('finds the units of the longest and deepest pair', () => {
  const chain = Array.from({ length: 10_000 }, (_, word) => word - 1);
  const linking = linkingOfLinks(
    chain.map((_, word) => [word, word]),
    chain.length,
    chain.length,
  );
  expect(unitsOf(chain, chain, linking).stree.at(-1)).toEqual(['9999-10000', '9999-10000']);
});

it.each([
  ['0-4/0-1', '0-3/0-3', 'does not fit'],
  ['0-1/0-1 0-2/1-2', '0-3/0-3', 'a source word is in two'],
  ['0-1/0-1 1-2/0-1', '0-3/0-3', 'a target word is in two'],
  ['0-1/0-1', '0-2+1-2/0-3', 'overlap'],
  ['0-2/0-1', '0-3/0-3 0-1/0-1', 'straddles'],
  ['0-1/0-1', '0-1/0-1', 'two whole trees'],
])('refuses Snode units %s with Stree units %s', (snodes, strees, message) => {
  const [snode, stree] = [snodes, strees].map((text) => text.split(' ').map((unit) => unit.split('/') as Unit));
  const tree = sentence([1, -1, 1]);
  expect(unitsFault({ source: tree, target: tree, units: { snode, stree } })).toContain(message);
});

it('marks the spans that are made of a head and whole subtrees of its dependents', () => {
  const pieces = new Pieces();
  const property = fc.property(trees(8), (heads) => {
    const view = new View().resize(heads.length);
    view.head.set(heads);
    const { isPiece: marked, width } = pieces.load(view);
    const gapless = [...heads.keys()]
      .map((root) => ({ root, words: subtree(heads, root) }))
      .filter(({ words }) => !intervalsOf(words).includes('+'));
    for (let start = 0; start < heads.length; start++) {
      for (let end = start + 1; end <= heads.length; end++) {
        const inside = (word: number) => word >= start && word < end;
        const held = gapless.filter(({ words }) => words.every(inside));
        const isSubtree = held.some(({ words }) => words.length === end - start);
        const covered = (family: number) =>
          held.reduce(
            (sum, { root, words }) => sum + (heads[root] === family ? words.length : 0),
            Number(inside(family)),
          );
        const isPiece = isSubtree || heads.some((_, family) => covered(family) === end - start);
        expect(marked[start * width + end]).toBe(Number(isPiece));
      }
    }
  });
  fc.assert(property, RUNS);
});

it('reads spacing from the text, also past words that it does not spell', () => {
  const spaces = (text: string, forms: string) =>
    spacesAfter({ text, nodes: forms.split(' ').map((form) => ({ form })) }).map(Number);
  expect(spaces(' a, b', 'a , b')).toEqual([0, 1, 0]);
  expect(spaces(`du pain, ${'x'.repeat(80)} le`, 'de le pain ,')).toEqual([1, 1, 0, 1]);
});
