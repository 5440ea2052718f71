import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PairTable } from '../../src/base/pair-table.js';
import { Corpus } from '../../src/corpus/corpus.js';
import { Strings, UNKNOWN } from '../../src/corpus/strings.js';
import { languageFor } from '../../src/language/index.js';
import { nucleate } from '../../src/language/nucleate.js';
import { nodesOf, trees } from '../tree/trees.js';

const RUNS = { seed: 1, numRuns: 100 };
const texts = fc.array(fc.string({ unit: fc.constantFrom('a', '\0', '猫', '😀', '\ud800'), maxLength: 3 }), {
  maxLength: 60,
  size: 'max',
});

it('numbers strings as a list would, before and after packing', () => {
  const property = fc.property(texts, texts, (early, late) => {
    const first = new Strings();
    for (const text of early) first.intern(text);
    const strings = new Strings(first.pack());
    const list = [...new Set([...early, ...late])];
    expect(late.map((text) => strings.intern(text))).toEqual(late.map((text) => list.indexOf(text)));
    for (const table of [strings, new Strings(strings.pack())]) {
      expect(list.map((text) => table.text(table.find(text)))).toEqual(list);
      expect([table.size, table.find('absent')]).toEqual([list.length, UNKNOWN]);
    }
  });
  fc.assert(property, RUNS);
});

it('numbers pairs as a list would, while it grows', () => {
  const number = fc.integer({ min: -5, max: 5 });
  const property = fc.property(fc.array(fc.tuple(number, number), { maxLength: 200, size: 'max' }), (pairs) => {
    const table = new PairTable(1);
    const list = [...new Set(pairs.map(String))];
    expect(pairs.map((pair) => table.intern(...pair))).toEqual(pairs.map((pair) => list.indexOf(String(pair))));
    expect([table.size, table.find(6, 6)]).toEqual([list.length, -1]);
  });
  fc.assert(property, RUNS);
});

it('gives back the trees that a corpus was given, through packing and copying', () => {
  const describer = {
    plainWords: ({ nodes }) => nodes,
    contexts: (nodes: readonly unknown[]) => nodes.map(() => 0),
    describe: ({ form }: { form: string }) => ({
      key: form,
      neutral: form,
      stem: form,
      value: '',
      inflection: '',
      traits: 0,
    }),
    nucleate: (nodes) => nucleate(nodes, languageFor('xx'), false),
  };
  const property = fc.property(fc.array(trees(6)), (all) => {
    let corpus = new Corpus();
    for (const [index, heads] of all.entries()) {
      for (const side of corpus.sides) side.add({ lang: 'xx', text: '', nodes: nodesOf(heads) }, describer);
      corpus.close('example', 2 * index + 1);
      if (index % 3 === 0) corpus = new Corpus(corpus.pack());
    }
    const [copy] = new Corpus().sides;
    const take = copy.copierFrom(corpus.sides[1]);
    for (const [index, heads] of all.entries()) {
      take(index);
      expect(copy.nodes(index)).toEqual(nodesOf(heads));
      expect([corpus.exampleOf(2 * index + 1), corpus.exampleOf(2 * index)]).toEqual([index, -1]);
    }
  });
  fc.assert(property, RUNS);
});
