/** What the two ways of drawing a tree's dependencies have in common. */
import { widthOf } from '../text.js';
import type { FigureWord } from './figure.js';
import { FONT_SIZE } from './palette.js';
import { label, type Shape } from './shapes.js';

/** Which way is away from the row of words: up for the upper tree, down for the lower. */
export type Outward = -1 | 1;

export interface Structure {
  height: number;
  /** The room that each word's column needs. */
  widths: number[];
  /** For each word, the earlier words from whose centres it must keep a distance. */
  clearances: { from: number; distance: number }[][];
  /** `edge` is the side of the row of words that faces the structure. */
  draw(xs: number[], edge: number, outward: Outward): Shape[];
}

export const RELATION_HEIGHT = 14;
const PLATE_CORNER = 3;

export function relationWidth({ deprel }: FigureWord): number {
  return widthOf(deprel, FONT_SIZE.relation) + 5;
}

/** A relation's name, on a plate that hides the line behind it. */
export function relationLabel(word: FigureWord, x: number, y: number): Shape[] {
  const [width, height] = [relationWidth(word), RELATION_HEIGHT];
  return [
    { shape: 'rectangle', role: 'plate', x: x - width / 2, y: y - height / 2, width, height, radius: PLATE_CORNER },
    label('relation', x, y + FONT_SIZE.relation / 3, word.deprel),
  ];
}

/** The arc to a word from its head. `data-head` counts from 1, as `head` does. */
export function arcGroup({ arcHue: hue, head, states = [] }: FigureWord, position: number, shapes: Shape[]): Shape {
  return {
    shape: 'group',
    role: 'arc',
    hue,
    states: [...(hue ? ['dashed' as const] : []), ...states.filter((state) => state === 'pending')],
    attributes: { 'data-dependent': position, 'data-head': head },
    shapes,
  };
}
