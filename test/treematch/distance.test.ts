import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lastMapping, shapeDistance } from '../../src/treematch/distance.js';
import { MAX_TREE_SIZE, prepareTree, treeEditDistance } from '../../src/treematch/labelled.js';
import { Shape } from '../../src/treematch/shape.js';

const seeded = { seed: 7, numRuns: 400 };
const tree = (label, ...children) => ({ label, children });

/** Heads of any tree, projective or not: words attach in a random order to an earlier one. */
const anyHeads = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { maxLength: 12, size: 'max' }).map((draws) => {
  const order = draws.map((_, word) => word).sort((x, y) => draws[x][0] - draws[y][0]);
  const heads = [];
  for (const [rank, word] of order.entries()) heads[word] = rank ? order[draws[word][1] % rank] : -1;
  return heads;
});

const forestOf = (heads, head = -1) =>
  heads.flatMap((own, word) => (own === head ? [tree(word, ...forestOf(heads, word))] : []));
const preorder = (forest) => forest.flatMap((node) => [node.label, ...preorder(node.children)]);
const postorder = (forest) => forest.flatMap((node) => [...postorder(node.children), node.label]);

/** The textbook recursion over forests. */
function naive(headsA, headsB, onlyA, onlyB, substitute) {
  const known = new Map();
  const between = (f, g) => {
    const key = `${preorder(f)}/${preorder(g)}`;
    if (known.has(key)) return known.get(key);
    const [v, w, restF, restG] = [f.at(-1), g.at(-1), f.slice(0, -1), g.slice(0, -1)];
    const ways = v || w ? [] : [0];
    if (v) ways.push(onlyA(v.label) + between([...restF, ...v.children], g));
    if (w) ways.push(onlyB(w.label) + between(f, [...restG, ...w.children]));
    if (v && w) ways.push(substitute(v.label, w.label) + between(v.children, w.children) + between(restF, restG));
    return known.set(key, Math.min(...ways)).get(key);
  };
  return between(forestOf(headsA), forestOf(headsB));
}

describe('shapes', () => {
  const costs = (length, max) => fc.int32Array({ min: 0, max, minLength: length, maxLength: length });
  const anyCosts = fc.record({ onlyA: costs(12, 9), onlyB: costs(12, 9), substitute: costs(144, 20) });
  const [a, b] = [new Shape(), new Shape()];
  const load = (headsA, headsB) => {
    const packed = Int16Array.from([...headsA, ...headsB]);
    a.load(packed, 0, headsA.length);
    b.load(packed, headsA.length, headsB.length);
  };

  it('have the distance that the textbook recursion gives', () => {
    const property = fc.property(anyHeads, anyHeads, anyCosts, (headsA, headsB, table) => {
      load(headsA, headsB);
      const substitute = (i, j) => table.substitute[i * b.size + j];
      const [onlyA, onlyB] = [table.onlyA, table.onlyB].map((side) => (word) => side[word]);
      expect(shapeDistance(a, b, table)).toBe(naive(headsA, headsB, onlyA, onlyB, substitute));
    });
    fc.assert(property, seeded);
  });

  it('map so as to keep order and ancestry, at the cost of the distance', () => {
    const property = fc.property(anyHeads, anyHeads, anyCosts, (headsA, headsB, table) => {
      load(headsA, headsB);
      const distance = shapeDistance(a, b, table);
      const partners = lastMapping();
      let cost = 0;
      for (const [i, j] of partners.entries()) cost += j < 0 ? table.onlyA[i] : table.substitute[i * b.size + j];
      for (const j of headsB.keys()) if (!partners.includes(j)) cost += table.onlyB[j];
      expect(cost).toBe(distance);
      for (const order of [preorder, postorder]) {
        const images = order(forestOf(headsA)).map((i) => partners[i]);
        expect(images.filter((j) => j >= 0)).toEqual(order(forestOf(headsB)).filter((j) => partners.includes(j)));
      }
    });
    fc.assert(property, seeded);
  });

  it.each([[[1, 0]], [[-1, -1]], [[-1, 2, 1]], [[-1, 5]]])('refuse the heads %j', (heads) => {
    expect(() => new Shape().load(heads, 0, heads.length)).toThrow('do not make one tree');
  });
});

describe('treeEditDistance', () => {
  const wordsOf = (heads, labels) => heads.map((head, word) => ({ lemma: labels[word], head: head + 1 }));
  const anyLabels = fc.array(fc.constantFrom('a', 'b', 'cc', ''), { minLength: 12, maxLength: 12 });
  const chain = (size) => Array.from({ length: size - 1 }).reduce((child) => tree('x', child), tree('x'));

  it("gives 2 for Zhang and Shasha's example", () => {
    const a = tree('f', tree('d', tree('a'), tree('c', tree('b'))), tree('e'));
    const b = tree('f', tree('c', tree('d', tree('a'), tree('b'))), { label: 'e' });
    expect(treeEditDistance(prepareTree(a), prepareTree(b))).toBe(2);
  });

  it('agrees with the textbook recursion at unit and at fractional costs', () => {
    const costs = { insert: 0.7, delete: (x) => x.length / 3, substitute: (x, y) => (x < y ? 0.4 : Infinity) };
    const property = fc.property(anyHeads, anyHeads, anyLabels, anyLabels, (headsA, headsB, labelsA, labelsB) => {
      const [a, b] = [prepareTree(wordsOf(headsA, labelsA)), prepareTree({ nodes: wordsOf(headsB, labelsB) })];
      const expected = (onlyA, onlyB, substitute) =>
        naive(headsA, headsB, onlyA, onlyB, (i, j) => (labelsA[i] === labelsB[j] ? 0 : substitute(i, j)));
      const one = () => 1;
      const deleting = (i) => costs.delete(labelsA[i]);
      const substituting = (i, j) => costs.substitute(labelsA[i], labelsB[j]);
      expect(treeEditDistance(a, b)).toBe(expected(one, one, one));
      expect(treeEditDistance(a, b, {})).toBe(expected(one, one, one));
      expect(treeEditDistance(a, b, costs)).toBeCloseTo(
        expected(deleting, () => costs.insert, substituting),
        6,
      );
    });
    fc.assert(property, { ...seeded, numRuns: 200 });
  });

  it('takes a tree as deep as the size limit, and no larger', () => {
    expect(treeEditDistance(prepareTree(chain(MAX_TREE_SIZE)), prepareTree(chain(3)))).toBe(MAX_TREE_SIZE - 3);
    expect(() => prepareTree(chain(MAX_TREE_SIZE + 1))).toThrow('at most 10000 nodes');
  });

  it('still knows old trees after very many other labels', () => {
    const old = prepareTree(tree('p', tree('q')));
    for (let round = 0; round < 30; round++) {
      const leaves = Array.from({ length: 9000 }, (_, leaf) => tree(`${round}.${leaf}`));
      expect(treeEditDistance(old, prepareTree({ label: 'r', children: [...leaves, tree('q')] }))).toBe(9001);
    }
  });

  it('refuses a pair that would take too long', () => {
    const comb = prepareTree(Array.from({ length: 1000 }).reduce((x) => tree('x', tree('l'), x, tree('r')), tree('x')));
    expect(() => treeEditDistance(comb, comb)).toThrow('too large and deeply nested');
  });

  it('names bad trees and costs', () => {
    const leaf = prepareTree(tree('a'));
    expect(() => prepareTree({ children: [] })).toThrow('label must be a string');
    expect(() => treeEditDistance(tree('a'), leaf)).toThrow('made by prepareTree');
    expect(() => treeEditDistance(leaf, leaf, { insert: -1 })).toThrow('insert "a" must be a number from 0 up, not -1');
  });
});
