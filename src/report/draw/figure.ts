/** What a figure shows, apart from where: one tree, or two with links. It is drawn as SVG and as LaTeX. */
import type { Intervals } from '../../tree/intervals.js';
import type { Sentence, Word } from '../../tree/sentence.js';
import type { Hue } from './palette.js';

/** A word with its Japanese reading, where it needs one. */
export interface ReadWord extends Word {
  reading?: string;
}

export interface FigureWord extends ReadWord {
  /** Lines under the word class. Whatever a hue means, a note says too. */
  notes?: string[];
  hue?: Hue;
  /** `absent`: struck out. `foreign`: from no example. `pending`: not yet grafted. `fresh`: just grafted. */
  states?: ('absent' | 'foreign' | 'pending' | 'fresh')[];
  /** Set when the arc from its head is a difference, which is then dashed. */
  arcHue?: Hue;
  /** Its forms at other steps of a replay, for which its box keeps room. */
  otherForms?: string[];
  /** The groups of a page's overview in which it is counted. */
  groups?: string[];
  /** Words that share a key are partners, and light up together. */
  keys?: string[];
}

/** A labelled stretch of words: one side of a Stree unit. */
export interface Bracket {
  label: string;
  intervals: Intervals;
}

export interface FigureTree {
  /** Names the tree in `data-tree`. The same tree has the same id in every figure of a sentence. */
  id: string;
  label: string;
  lang: string;
  words: FigureWord[];
  brackets?: Bracket[];
}

/** Joins words of the upper tree to words of the lower, by position. */
export interface FigureLink {
  upper: number[];
  lower: number[];
  hue?: Hue;
  dashed?: boolean;
  /** Not drawn yet, though the layout allows for it. */
  pending?: boolean;
}

export interface Figure {
  title: string;
  trees: [FigureTree] | [upper: FigureTree, lower: FigureTree];
  links: FigureLink[];
}

/** The reader's choices, which hold for every figure. */
export interface Display {
  view: 'arcs' | 'hierarchy';
  readings: boolean;
}

export const DEFAULT_DISPLAY: Display = { view: 'arcs', readings: false };

/** A sentence as a tree of a figure, with whatever `mark` adds to each word. */
export function figureTree(
  id: string,
  label: string,
  { lang, nodes }: Sentence,
  mark: (position: number) => Partial<FigureWord> = () => ({}),
): FigureTree {
  return { id, label, lang, words: nodes.map((node, position) => ({ ...node, ...mark(position) })) };
}

/** Stacks spans so that those which share a place are on different levels, from 1, with the shorter ones lower. */
export function stack(spans: readonly (readonly [start: number, end: number])[]): number[] {
  const length = (index: number): number => spans[index][1] - spans[index][0];
  const tops: number[] = [];
  const levels: number[] = [];
  for (const index of [...spans.keys()].sort((a, b) => length(a) - length(b))) {
    const [start, end] = spans[index];
    let level = 1;
    for (let place = start; place < end; place++) level = Math.max(level, (tops[place] ?? 0) + 1);
    for (let place = start; place < end; place++) tops[place] = level;
    levels[index] = level;
  }
  return levels;
}

/** The level of the arc to each word from its head. Roots are above all. */
export function arcLevels(words: readonly Word[]): number[] {
  const levels = stack(
    words.map(({ head }, position) => (head ? [Math.min(head - 1, position), Math.max(head - 1, position)] : [0, 0])),
  );
  const top = levels.reduce((most, level, position) => (words[position].head ? Math.max(most, level) : most), 0) + 1;
  return levels.map((level, position) => (words[position].head ? level : top));
}
