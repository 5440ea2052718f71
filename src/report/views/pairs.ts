/** Linked pairs as structured string-tree correspondences: both trees, (SNODE/STREE) labels and the units. */
import { type Example, type LinkedPair, PARTS, type SideName, type Unit } from '../../tree/example.js';
import { type Intervals, intervalsOf, positionsOf } from '../../tree/intervals.js';
import type { Sentence } from '../../tree/sentence.js';
import { type Figure, type FigureTree, figureTree } from '../draw/figure.js';
import type { Hue } from '../draw/palette.js';
import { type Content, html, type Markup } from '../markup.js';
import { counted } from '../text.js';
import { type Cited, type Derivation, type Keys, snodeLinks, unitKeys } from './derivation.js';
import { badge, covers, excerpt, said } from './parts.js';
import type { Sheet } from './sheet.js';

export interface PairStyle {
  /** The ids of the two trees. */
  trees?: [source: string, target: string];
  keys?: Keys;
  /** The words of each side that a translation took, and their colour. */
  taken?: [source: Set<number>, target: Set<number>];
  hue?: Hue;
  letter?: string;
}

/** A long sentence uses dozens. */
const UNFOLDED_EXAMPLES = 6;
const streeName = (index: number): string => `T${index + 1}`;

/** For each word, the intervals of its Snode unit and of its subtree. */
function intervalLabels({ nodes }: Sentence, snodes: Intervals[]): string[] {
  const own = nodes.map((_, position) => intervalsOf([position]));
  for (const intervals of snodes) for (const position of positionsOf(intervals)) own[position] = intervals;
  const subtrees: number[][] = nodes.map(() => []);
  for (const position of nodes.keys()) {
    // The second test ends the climb in a tree that is being edited and has a cycle.
    for (let word = position; word >= 0 && subtrees[word].at(-1) !== position; word = nodes[word].head - 1) {
      subtrees[word].push(position);
    }
  }
  return own.map((snode, position) => `(${snode}/${intervalsOf(subtrees[position])})`);
}

export function pairFigure(pair: LinkedPair, style: PairStyle = {}): Figure {
  const { trees = PARTS, keys = unitKeys(pair, 'pair'), taken, hue, letter } = style;
  const tree = (sentence: Sentence, side: number): FigureTree => {
    const snodes = pair.units.snode.map((unit) => unit[side]);
    const labels = intervalLabels(sentence, snodes);
    const brackets = pair.units.stree.map((unit, index) => ({ label: streeName(index), intervals: unit[side] }));
    return {
      ...figureTree(trees[side], sentence.lang, sentence, (position) => ({
        keys: keys[side][position],
        notes: [labels[position]],
        ...(taken?.[side].has(position) && { hue, states: ['fresh'] }),
      })),
      brackets: brackets.filter(({ intervals }) => intervals),
    };
  };
  return {
    title: letter ? `Example ${letter} as linked trees` : 'Linked trees',
    trees: [tree(pair.source, 0), tree(pair.target, 1)],
    links: snodeLinks(pair).map((link) => ({ ...link, hue: taken?.[0].has(link.upper[0]) ? hue : undefined })),
  };
}

/** A pair's figure, and the lists of its units. */
export function pairView(pair: LinkedPair, sheet: Sheet, style: PairStyle = {}): Markup {
  const trees = style.trees ?? PARTS;
  const item = ([source, target]: Unit, name?: string): Markup =>
    html`<li ${covers({ [trees[0]]: source, [trees[1]]: target })}><span class="muted">${name && html`<b>${name}</b> `}(${source || '∅'}, ${target || '∅'})</span>
${excerpt(pair.source, source)} ↔ ${excerpt(pair.target, target)}</li>`;
  const { snode, stree } = pair.units;
  return html`${sheet.show({ name: `pair-${style.letter ?? 'linked'}`, figure: pairFigure(pair, style), graph: pair })}
<details class="units"><summary>${snode.length} Snode and ${stree.length} Stree units</summary><div class="columns">
<div><h4>Snode</h4><ul>${snode.map((unit) => item(unit))}</ul></div>
<div><h4>Stree</h4><ul>${stree.map((unit, index) => item(unit, streeName(index)))}</ul></div></div></details>`;
}

/** What an example is, and where it came from. */
export function provenance({ id, kind, correction, context, file, line, date }: Example, bank?: string): string {
  const facts = [
    `${kind} ${id}`,
    bank && `bank ${bank}`,
    correction && 'a correction',
    context && `context ${context}`,
    file,
    line && `line ${line}`,
    date,
  ];
  return facts.filter(Boolean).join(', ');
}

function usedView({ reply }: Derivation, cited: Cited, sheet: Sheet): Markup {
  const { id, source, target } = cited.example;
  const grafts = reply.grafts.filter((graft) => graft.example === id);
  const taken = (side: SideName): Set<number> => new Set(grafts.flatMap((graft) => positionsOf(graft[side])));
  return html`<div class="pair" data-example="${id}"><h4>${badge(cited.letter, cited.hue)}
<span class="texts">${said(source.lang, source.text)} ↔ ${said(target.lang, target.text)} <small>${provenance(cited.example, cited.bank)}</small></span></h4>
${pairView(cited.example, sheet, { ...cited, taken: [taken('source'), taken('target')] })}</div>`;
}

export function usedExamplesView(derivation: Derivation, sheet: Sheet): Content {
  const blocks = [...derivation.cited.values()]
    .filter(({ hue }) => hue)
    .map((cited) => usedView(derivation, cited, sheet));
  const key =
    'Labels are (SNODE/STREE). Lines are Snode units, T1… are Stree units, and the words taken have heavy frames.';
  const [first, rest] = [blocks.slice(0, UNFOLDED_EXAMPLES), blocks.slice(UNFOLDED_EXAMPLES)];
  const more =
    rest.length > 0 &&
    html`<details><summary>${counted(rest.length, 'more example')}</summary><div class="pairs">${rest}</div></details>`;
  return (
    first.length > 0 &&
    html`<section><h3>Examples used <small>${key}</small></h3><div class="pairs">${first}</div>${more}</section>`
  );
}
