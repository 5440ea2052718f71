/** Two trees of one sentence, with their differences marked. */
import { confusedField, type SentenceDiff, type TreeDiff } from '../../tree/compare.js';
import { type Sentence, sentenceId } from '../../tree/sentence.js';
import { CONFUSION_TITLES, confusionGroup } from '../comparison.js';
import { type Figure, type FigureTree, figureTree } from '../draw/figure.js';
import { differenceNames } from '../edits.js';
import { html, type Markup } from '../markup.js';
import { counted } from '../text.js';
import { fact, said } from './parts.js';
import type { Sheet } from './sheet.js';

export interface DiffStyle {
  labels: [string, string];
  trees?: [string, string];
  /** The first tree's keys, which its partners take on. */
  keys?: string[][];
}

/** The confusions in which a word of the first tree is counted. */
export function confusionGroups({ a, b, words }: TreeDiff, position: number): string[] {
  const { partner, differences } = words[0][position];
  return CONFUSION_TITLES.flatMap(([kind]) => {
    const field = confusedField(kind);
    return differences.includes(kind) ? confusionGroup(kind, a.nodes[position][field], b.nodes[partner][field]) : [];
  });
}

export function diffFigure(diff: TreeDiff, { labels, trees = ['a', 'b'], keys }: DiffStyle): Figure {
  const { a, b, words } = diff;
  const tree = (sentence: Sentence, side: number): FigureTree =>
    figureTree(trees[side], labels[side], sentence, (position) => {
      const word = words[side][position];
      const inFirst = side ? word.partner : position;
      const hue = word.partner < 0 ? 'blue' : 'orange';
      return {
        keys: inFirst < 0 ? [`b-${position}`] : (keys?.[inFirst] ?? [`a-${inFirst}`]),
        groups: inFirst < 0 ? [] : confusionGroups(diff, inFirst),
        notes: differenceNames(word),
        hue: word.differences.length ? hue : undefined,
        arcHue: word.differences.some((difference) => difference !== 'upos') ? hue : undefined,
      };
    });
  return {
    title: `${labels[0]} against ${labels[1]}`,
    trees: [tree(a, 0), tree(b, 1)],
    links: words[0].flatMap(({ partner }, position) => (partner < 0 ? [] : { upper: [position], lower: [partner] })),
  };
}

export function agreementFacts({ scores }: Pick<TreeDiff, 'scores'>): Markup[] {
  const named = { LAS: scores.las, UAS: scores.uas, UPOS: scores.upos, Words: scores.words };
  return Object.entries(named).map(([name, score]) => fact(name, score.toFixed(1)));
}

/** A's id, and B's where that is another. */
export function diffId({ a, b }: TreeDiff): string | undefined {
  const [first, second] = [a, b].map(sentenceId);
  return first && second && first !== second ? `${first}; B: ${second}` : (first ?? second);
}

export function diffView(diff: SentenceDiff, sheet: Sheet): Markup {
  const { a, b } = diff;
  return html`<header><p class="eyebrow">Sentence ${diff.number} <span>${diffId(diff)}</span></p>
<h2 class="plain">${said(a.lang, a.text)}</h2>${b.text !== a.text && html`<p class="muted">B: ${said(b.lang, b.text)}</p>`}
<dl class="facts">${fact('Differences', counted(diff.errors, 'word'))}${agreementFacts(diff)}</dl></header>
${sheet.show({ name: 'diff', figure: diffFigure(diff, { labels: ['A', 'B'] }) })}`;
}
