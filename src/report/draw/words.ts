/** A word as a box: its reading, form, word class and notes. */
import { widthOf } from '../text.js';
import type { FigureTree, FigureWord } from './figure.js';
import { FONT_SIZE } from './palette.js';
import { type Group, label, type Shape } from './shapes.js';

const PADDING = 7;
const CORNER = 5;
const MIN_WIDTH = 30;
const LINE = { top: 3, reading: 14, form: 23, note: 14, bottom: 4 };
const DESCENT = { form: 6.5, small: 3.5 };

/** The size of the boxes in one tree's row of words. */
export interface Row {
  widths: number[];
  height: number;
  readings: boolean;
}

export function formWidth({ form, otherForms = [] }: FigureWord): number {
  const widths = [form, ...otherForms].map((text) => widthOf(text, FONT_SIZE.form));
  return Math.max(MIN_WIDTH, Math.max(...widths) + 2 * PADDING);
}

export function measureRow({ words }: FigureTree, showReadings: boolean): Row {
  const readings = showReadings && words.some((word) => word.reading);
  const notes = words.reduce((most, word) => Math.max(most, word.notes?.length ?? 0), 0);
  const widths = words.map((word) => {
    const small = [word.upos, ...(word.notes ?? []), readings ? (word.reading ?? '') : ''];
    return Math.max(formWidth(word), ...small.map((text) => widthOf(text, FONT_SIZE.note) + PADDING));
  });
  const height = LINE.top + (readings ? LINE.reading : 0) + LINE.form + (1 + notes) * LINE.note + LINE.bottom;
  return { widths, height, readings };
}

/** A word's shapes, with what a page finds, colours and lights it by. */
export function wordGroup(word: FigureWord, position: number, role: 'word' | 'node', shapes: Shape[]): Group {
  const attributes = {
    'data-position': position,
    'data-keys': word.keys?.join(' ') ?? '',
    ...(word.groups?.length && { 'data-groups': word.groups.join(' ') }),
    ...(role === 'word' ? { role: 'img' } : { 'aria-hidden': 'true' }),
  };
  return { shape: 'group', role, hue: word.hue, states: word.states, attributes, shapes };
}

export function box(centre: number, y: number, width: number, height: number): Shape {
  return { shape: 'rectangle', role: 'box', x: centre - width / 2, y, width, height, radius: CORNER };
}

function description(word: FigureWord, words: FigureWord[]): string {
  const attachment = word.head ? `${word.deprel} of ${words[word.head - 1].form}` : word.deprel;
  const lemma = word.lemma !== word.form && word.lemma && `lemma ${word.lemma}`;
  return [word.form, word.reading, lemma, word.upos, word.feats, attachment, ...(word.notes ?? [])]
    .filter(Boolean)
    .join(', ');
}

export function drawRow({ words }: FigureTree, row: Row, xs: number[], top: number): Shape[] {
  const formTop = top + LINE.top + (row.readings ? LINE.reading : 0);
  const baseline = (note: number): number => formTop + LINE.form + (note + 1) * LINE.note - DESCENT.small;
  return words.map((word, position) => {
    const x = xs[position];
    const shapes = [
      box(x, top, row.widths[position], row.height),
      ...(row.readings && word.reading ? [label('reading', x, formTop - DESCENT.small, word.reading)] : []),
      label('form', x, formTop + LINE.form - DESCENT.form, word.form),
      label('upos', x, baseline(0), word.upos),
      ...(word.notes ?? []).map((note, index) => label('note', x, baseline(index + 1), note)),
    ];
    return { ...wordGroup(word, position, 'word', shapes), title: description(word, words) };
  });
}
