import fc from 'fast-check';
import { MultiDirectedGraph } from 'graphology';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { type Figure, figureTree } from '../../src/report/draw/figure.js';
import { diffText, figureSvg, matchText, pairFigure, treeText } from '../../src/report/index.js';
import { withReadings } from '../../src/report/readings.js';
import { printable } from '../../src/report/text.js';
import { compareTreebanks } from '../../src/tree/compare.js';
import { derivationGraph, pairGraph } from '../../src/tree/graph.js';
import type { Sentence } from '../../src/tree/sentence.js';
import { anyTree, ball, MARKUP, reply, sentence } from './samples.js';

const figureOf = (tree: Sentence): Figure => ({ title: tree.text, trees: [figureTree('a', 'A', tree)], links: [] });

/** The texts of one class in an SVG file, which must be well-formed XML. */
function textsIn(svg: string, kind: string): string[] {
  const texts: string[] = [];
  const parser = new SaxesParser();
  let wanted = false;
  parser.on('opentag', ({ attributes }) => {
    wanted = attributes.class === kind;
  });
  parser.on('text', (text) => wanted && texts.push(text));
  parser.write(svg).close();
  return texts;
}

describe('SVG', () => {
  it('labels each word with its SNODE and STREE', () => {
    const labels = textsIn(figureSvg(pairFigure(ball)), 'note').slice(0, 5);
    expect(labels).toEqual(['(0-1/0-1)', '(1-2+4-5/0-5)', '(2-3/2-3)', '(3-4/2-4)', '(1-2+4-5/4-5)']);
  });

  it('is well formed and keeps any text as text, in both views', () => {
    const forms = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom(MARKUP, '\0\ud800\uffff'));
    const property = fc.property(anyTree(forms), fc.constantFrom('arcs', 'hierarchy'), (tree, view) => {
      const svg = figureSvg(figureOf(tree), { view, readings: false });
      expect(textsIn(svg, 'form').slice(-tree.nodes.length)).toEqual(tree.nodes.map(({ form }) => printable(form)));
      expect(svg).not.toMatch(/NaN|Infinity/);
    });
    fc.assert(property, { seed: 1 });
  });

  it('draws a tree that an edit has left with a cycle', () => {
    const source = sentence('a/X/2/dep b/X/1/dep');
    const figure = pairFigure({ source, target: source, units: { snode: [], stree: [] } });
    expect(textsIn(figureSvg(figure, { view: 'hierarchy', readings: false }), 'relation')).toHaveLength(4);
  });

  it('reads kanji in their context, on demand', () => {
    const figure = figureOf(
      withReadings(sentence('革命/NOUN/2/compound 後/NOUN/4/obl に/ADP/2/case 来/VERB/0/root た/AUX/4/aux', 'ja')),
    );
    expect(textsIn(figureSvg(figure, { view: 'arcs', readings: true }), 'reading')).toEqual(['かくめい', 'ご', 'き']);
    expect(textsIn(figureSvg(figure), 'reading')).toEqual([]);
  });
});

describe('graphs', () => {
  it('holds a discontinuous unit as one node', () => {
    expect(pairGraph(ball).outNeighbors('snode:1').sort()).toEqual(['source:1', 'source:4', 'target:4']);
  });

  it('ties a graft to its example, turned to the direction of the request, and survives JSON', () => {
    const graph = MultiDirectedGraph.from(JSON.parse(JSON.stringify(derivationGraph(reply))));
    const words = graph.mapOutNeighbors('graft:1', (_, { tree, form }) => `${tree} ${form}`);
    expect(words).toEqual(
      expect.arrayContaining(['source red', 'umbrella/source red', 'umbrella/target 傘', 'target 傘']),
    );
    expect(graph.getEdgeAttributes(graph.edges('ball/source:3', 'source:3')[0])).toMatchObject({ label: 'substitute' });
  });
});

describe('the terminal', () => {
  it('lines up wide characters', () => {
    expect(treeText(sentence('赤い/ADJ/2/acl T/NOUN/0/root', 'ja'))).toBe(
      '  ┌─ 赤い  ADJ   acl\n──┴─ T     NOUN  root\n',
    );
  });

  it('shows a crossing as no junction', () => {
    expect(treeText(sentence('a/X/3/dep b/X/4/dep c/X/4/dep d/X/0/root'))).toContain('┌─╫─ b');
  });

  it('lets no control character through', () => {
    const hostile = sentence('\x1b[2J\x9b\u202e\r/X/0/root');
    const text = treeText(hostile) + diffText(compareTreebanks([hostile], [sentence('x/X/0/root')]));
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it('names each edit and its costs', () => {
    const text = matchText(reply.source, reply.matches[0], ball);
    expect(text).toMatch(/umbrella .* ≠ 0.90 for ball \(lemma 0.60, thesaurus 0.30\)/);
    expect(text).toMatch(/the .* − 0.40 delete/);
  });

  it('sets the same word of two analyses on one line', () => {
    const [a, b] = [
      sentence('can/AUX/3/aux not/PART/3/advmod go/VERB/0/root'),
      sentence('cannot/AUX/2/aux go/NOUN/0/root'),
    ];
    const text = diffText(compareTreebanks([a], [b]));
    expect(text).toMatch(/go +VERB +root .* go +NOUN +root +≠ class/);
    expect(text).toMatch(/cannot .* only in B/);
  });
});
