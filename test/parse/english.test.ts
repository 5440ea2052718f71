import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.js';
import { parserFor } from '../../src/parse/index.js';
import { trainModel } from '../../src/parse/train.js';
import { treeFault } from '../../src/tree/check.js';

const parser = parserFor('en');
const arcs = ({ nodes }) => nodes.map(({ form, head, deprel }) => `${form}:${head}:${deprel}`).join(' ');
const column = (text, name) =>
  parser
    .parse(text)
    .nodes.map((node) => node[name])
    .join(' ');

function isProjective(nodes) {
  const spans = nodes.map(({ head }, at) => [Math.min(head, at + 1), Math.max(head, at + 1)]);
  return !spans.some(([a, b]) => spans.some(([c, d]) => a < c && c < b && b < d));
}

describe('the English parser', () => {
  test.each([
    ['He picks up the ball', 'He:2:nsubj picks:0:root up:2:compound:prt the:5:det ball:2:obj'],
    ['Do you like green tea?', 'Do:3:aux you:3:nsubj like:0:root green:5:amod tea:3:obj ?:3:punct'],
    [
      'We will see a film tomorrow with Tom.',
      'We:3:nsubj will:3:aux see:0:root a:5:det film:3:obj tomorrow:3:obl:unmarked with:8:case Tom:3:obl .:3:punct',
    ],
    ['could not open %s', 'could:3:aux not:3:advmod open:0:root %s:3:obj'],
    ['%s has %d rows', '%s:2:nsubj has:0:root %d:4:nummod rows:2:obj'],
  ])('%s', (text, tree) => expect(arcs(parser.parse(text))).toBe(tree));

  test('only names, acronyms and I keep capitals in their lemmas', () => {
    expect(column("Children weren't given an apple", 'lemma')).toBe('child be not give a apple');
    expect(column('Tea is what Mary and I sent to NATO', 'lemma')).toBe('tea be what Mary and I send to NATO');
    expect(column('Japanese food is better', 'lemma')).toBe('Japanese food be good');
  });

  test('placeholders are symbols and tags are punctuation', () => {
    expect(column('&Open <b>{name}</b>', 'upos')).toMatch(/^\w+ PUNCT SYM PUNCT$/);
  });

  test('given words are not split again', () => {
    expect(parser.parseWords(["don't", 'go.']).nodes.map(({ form }) => form)).toEqual(["don't", 'go.']);
  });

  test('any text gets one projective tree, whatever was parsed before', () => {
    const unit = fc.constantFrom(..."the |dog |runs |and |, |that |of |%s|<b>|n't |😀|\0|constructor ".split('|'));
    const holds = (text) => {
      const { nodes } = parser.parse(text);
      expect(treeFault(nodes)).toBeUndefined();
      expect(isProjective(nodes)).toBe(true);
      expect(nodes.every(({ lemma, deprel, head }) => lemma && (deprel === 'root') === (head === 0))).toBe(true);
      parser.parse('Something else comes between them, and it is rather long.');
      expect(parser.parse(text).nodes).toEqual(nodes);
    };
    fc.assert(fc.property(fc.oneof(fc.string({ unit, maxLength: 30 }), fc.string({ unit: 'binary' })), holds), {
      seed: 3,
      numRuns: 300,
    });
  });

  test('a very long sentence is still one tree', () => {
    const { nodes } = parser.parse('the dog saw a cat and '.repeat(150));
    expect([nodes.length, treeFault(nodes), isProjective(nodes)]).toEqual([900, undefined, true]);
  });
});

describe('training', () => {
  // A made-up language: adjectives follow nouns, objects end in -n, and the verb comes last and ends in -as.
  const nouns = ['hundo', 'kato', 'birdo', 'viro', 'muso', 'pomo'];
  const sentences = nouns.flatMap((subject) =>
    nouns.flatMap((object) =>
      ['vid', 'am', 'trov'].map((verb) => {
        const nodes = [
          { form: subject, lemma: subject, upos: 'NOUN', head: 4, deprel: 'nsubj' },
          { form: `${object}n`, lemma: object, upos: 'NOUN', feats: 'Case=Acc', head: 4, deprel: 'obj' },
          { form: 'belan', lemma: 'bela', upos: 'ADJ', head: 2, deprel: 'amod' },
          { form: `${verb}as`, lemma: `${verb}i`, upos: 'VERB', head: 0, deprel: 'root' },
        ];
        return { lang: 'eo', text: nodes.map(({ form }) => form).join(' '), nodes };
      }),
    ),
  );
  const model = trainModel(sentences, { lang: 'eo' });

  test('a model generalises to words that it never saw', () => {
    const sentence = parserFor('eo', { model }).parse('fiŝo floron belan manĝas');
    expect(arcs(sentence)).toBe('fiŝo:4:nsubj floron:4:obj belan:2:amod manĝas:0:root');
    expect(sentence.nodes.map(({ lemma }) => lemma)).toEqual(['fiŝo', 'floro', 'bela', 'manĝi']);
    expect(sentence.nodes[1].feats).toBe('Case=Acc');
  });

  test('is reproducible, and reports its progress to the end', () => {
    let share = 0;
    const again = trainModel(sentences, { lang: 'eo', onProgress: (done, total) => (share = done / total) });
    expect([Buffer.compare(again, model), share]).toEqual([0, 1]);
  });

  test('one sentence, even with crossing arcs, is enough for a model with its own stamp', () => {
    const nodes = sentences[0].nodes.map((node, at) => (at === 2 ? { ...node, head: 1 } : node));
    const small = parserFor('eo', { model: trainModel([{ ...sentences[0], nodes }], { lang: 'eo' }) });
    expect(treeFault(small.parse('%s , 12 kato <b>').nodes)).toBeUndefined();
    expect(small.stamp).not.toBe(parserFor('eo', { model }).stamp);
  });

  test('refuses what is no treebank', () => {
    const changed = (change) => [
      { ...sentences[0], nodes: sentences[0].nodes.map((node) => ({ ...node, ...change })) },
    ];
    expect(() => trainModel([], { lang: 'eo' })).toThrow(InputError);
    expect(() => trainModel(changed({ head: 0 }), { lang: 'eo' })).toThrow('sentence 1: the tree has 4 roots');
    expect(() => trainModel(changed({ upos: '_' }), { lang: 'eo' })).toThrow('no universal word class');
    expect(() => trainModel(sentences, { lang: 'eo', epochs: 0 })).toThrow('epochs must be');
  });

  test('a damaged or foreign model is refused', () => {
    const flipped = (at) => Uint8Array.from(model, (byte, index) => (index === at ? byte ^ 1 : byte));
    expect(() => parserFor('eo', { model: Buffer.from('hello') })).toThrow('not a parser model');
    expect(() => parserFor('eo', { model: flipped(8) })).toThrow('train it again');
    expect(() => parserFor('eo', { model: flipped(500) })).toThrow('damaged');
    expect(() => parserFor('eo', { model: model.subarray(0, 1000) })).toThrow(InputError);
    expect(() => parserFor('de', { model })).toThrow('is for eo, not de');
  });
});
