import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Part, partOf } from '../../src/corpus/grammar.js';
import { languageFor } from '../../src/language/index.js';
import { nucleate } from '../../src/language/nucleate.js';
import { parserFor } from '../../src/parse/index.js';

const nucleiOf = (lang, nodes) => nucleate(nodes, languageFor(lang), true);

function expectOneTree({ parent, layout }) {
  expect(parent.filter((above) => above < 0)).toHaveLength(1);
  for (let word = 0; word < parent.length; word++) {
    let steps = 0;
    for (let above = parent[word]; above >= 0; above = parent[above]) {
      expect(partOf(layout[above])).toBe(Part.Head);
      expect(++steps).toBeLessThan(parent.length);
    }
  }
}

const SENTENCES = [
  ['en', 'How many rooms of the house has no one cleaned?'],
  ['en', 'After hours of work, I want to thank you for this one.'],
  ['ja', '四月から朝ご飯を作ることにしようと思っています。'],
  ['ja', '手伝ってくださって、お礼を言わなければなりません。'],
];

it.each(SENTENCES)('makes one tree of nuclei of any tree over some words: %s %s', (lang, text) => {
  const parsed = parserFor(lang).parse(text).nodes;
  const position = fc.nat(parsed.length - 1);
  const property = fc.property(fc.array(fc.tuple(position, position, position)), (moves) => {
    const nodes = parsed.map((word) => ({ ...word }));
    for (const [word, head, model] of moves) {
      let above = head + 1;
      while (above && above !== word + 1) above = nodes[above - 1].head;
      if (above) continue;
      nodes[word].head = head + 1;
      if (parsed[model].head) nodes[word].deprel = parsed[model].deprel;
    }
    expectOneTree(nucleiOf(lang, nodes));
  });
  expectOneTree(nucleiOf(lang, parsed));
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it('takes `constructor` for a word like any other', () => {
  const parentsWith = (noun) =>
    nucleiOf('en', [
      { form: noun, lemma: noun, upos: 'NOUN', head: 0, deprel: 'root' },
      { form: 'to', lemma: 'to', upos: 'PART', head: 3, deprel: 'mark' },
      { form: 'call', lemma: 'call', upos: 'VERB', head: 1, deprel: 'xcomp' },
    ]).parent;
  expect(parentsWith('constructor')).toEqual([-1, 2, 0]);
  expect(parentsWith('method')).toEqual([-1, 2, 0]);
});

it('reads a supplied tree whose last word is the subject 何', () => {
  const { parent } = nucleiOf('ja', [
    { form: '落ちる', lemma: '落ちる', upos: 'VERB', xpos: '動詞-自立-一段-基本形', head: 0, deprel: 'root' },
    { form: '何', lemma: '何', upos: 'PRON', head: 1, deprel: 'nsubj' },
  ]);
  expect(parent).toEqual([-1, 0]);
});
