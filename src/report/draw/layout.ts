/**
 * Lays a figure out. From the top: the upper tree's dependencies, words and brackets; the links; then the lower tree's
 * brackets, words and dependencies.
 */
import { boundsOf, intervalsOf, positionsOf } from '../../tree/intervals.js';
import { widthOf } from '../text.js';
import { arcs } from './arcs.js';
import { Columns, placeColumns } from './columns.js';
import { type Display, type Figure, type FigureLink, type FigureTree, stack } from './figure.js';
import { hierarchy } from './hierarchy.js';
import { FONT_SIZE } from './palette.js';
import { type Drawing, label, type Point, path, type Shape } from './shapes.js';
import type { Outward, Structure } from './structure.js';
import { drawRow, measureRow, type Row } from './words.js';

const MARGIN = 8;
const CAPTION_GAP = 14;
const BRACKET = { level: 14, tick: 4 };
/** The band of links is deeper when they run far sideways. */
const BAND = { least: 26, most: 120, slope: 0.16 };
const DOT_RADIUS = 2.6;

interface Layout {
  tree: FigureTree;
  row: Row;
  structure: Structure;
  columns: Columns;
  bracketLevels: number[];
  bracketHeight: number;
}

function layOut(tree: FigureTree, display: Display): Layout {
  const row = measureRow(tree, display.readings);
  const structure = (display.view === 'arcs' ? arcs : hierarchy)(tree.words);
  row.widths = row.widths.map((width, position) => Math.max(width, structure.widths[position]));
  const covered = (tree.brackets ?? []).map(({ intervals }) => positionsOf(intervals));
  const bracketLevels = stack(covered.map((positions) => [positions[0], positions[positions.length - 1] + 1]));
  const bracketHeight = covered.length && (Math.max(...bracketLevels) + 0.5) * BRACKET.level;
  return { tree, row, structure, columns: new Columns(row.widths, structure.clearances), bracketLevels, bracketHeight };
}

function drawBrackets({ tree, row, columns, bracketLevels }: Layout, edge: number, outward: Outward): Shape[] {
  return (tree.brackets ?? []).map((bracket, index) => {
    const y = edge - outward * (bracketLevels[index] - 0.3) * BRACKET.level;
    const pieces = boundsOf(bracket.intervals).flatMap(([first, end]) => {
      const left = columns.xs[first] - row.widths[first] / 2;
      const right = columns.xs[end - 1] + row.widths[end - 1] / 2;
      const start = left + widthOf(bracket.label, FONT_SIZE.unit) + 2;
      const line = path('line', [
        [start, y],
        [right, y],
        [right, y + outward * BRACKET.tick],
      ]);
      return [label('unit', left, y + FONT_SIZE.unit / 3, bracket.label), line];
    });
    return { shape: 'group', role: 'bracket', attributes: { 'data-intervals': bracket.intervals }, shapes: pieces };
  });
}

function drawTree(layout: Layout, top: number, outward: Outward, captionX: number): Shape {
  const { tree, row, structure, columns } = layout;
  const [outer, inner] = outward < 0 ? [top, top + row.height] : [top + row.height, top];
  const shapes = [
    label('caption', captionX, top + row.height / 2 + FONT_SIZE.caption / 3, tree.label),
    ...structure.draw(columns.xs, outer, outward),
    ...drawBrackets(layout, inner, outward),
    ...drawRow(tree, row, columns.xs, top),
  ];
  return { shape: 'group', attributes: { 'data-tree': tree.id, lang: tree.lang }, shapes };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** The lines of a unit's words meet in the middle of the band, at a dot when there are more than two. */
function drawLink(link: FigureLink, [upper, lower]: Layout[], top: number, bottom: number): Shape {
  const [above, below] = [link.upper.map((at) => upper.columns.xs[at]), link.lower.map((at) => lower.columns.xs[at])];
  const [start, end] = [top + upper.bracketHeight, bottom - lower.bracketHeight];
  const [x, y] = [(mean(above) + mean(below)) / 2, (start + end) / 2];
  const lines = path(
    'line',
    ...above.map((from): Point[] => [
      [from, top],
      [from, start],
      [x, y],
    ]),
    ...below.map((to): Point[] => [
      [x, y],
      [to, end],
      [to, bottom],
    ]),
  );
  const dots: Shape[] = above.length + below.length > 2 ? [{ shape: 'dot', x, y, radius: DOT_RADIUS }] : [];
  const attributes = {
    'data-upper': intervalsOf(link.upper),
    'data-lower': intervalsOf(link.lower),
    'data-keys': upper.tree.words[link.upper[0]].keys?.join(' ') ?? '',
  };
  return {
    shape: 'group',
    role: 'link',
    hue: link.hue,
    states: link.dashed ? ['dashed'] : [],
    attributes,
    shapes: [lines, ...dots],
  };
}

function bandHeight([upper, lower]: Layout[], links: FigureLink[]): number {
  const run = (link: FigureLink): number => Math.abs(upper.columns.xs[link.upper[0]] - lower.columns.xs[link.lower[0]]);
  const longest = links.reduce((most, link) => Math.max(most, run(link)), 0);
  return Math.min(BAND.most, BAND.least + longest * BAND.slope);
}

export function drawingOf(figure: Figure, display: Display): Drawing {
  const layouts = figure.trees.map((tree) => layOut(tree, display));
  const [upper, lower] = layouts;
  const columns = layouts.map((layout) => layout.columns);
  const gutter = Math.max(...figure.trees.map((tree) => widthOf(tree.label, FONT_SIZE.caption))) + CAPTION_GAP;
  const width = Math.ceil(gutter + placeColumns(columns, figure.links) + 2 * MARGIN);
  let bottom = upper.structure.height + upper.row.height;
  const shapes = [drawTree(upper, upper.structure.height, -1, -gutter)];
  if (lower) {
    const top = bottom + upper.bracketHeight + bandHeight(layouts, figure.links) + lower.bracketHeight;
    shapes.unshift(
      ...figure.links.filter(({ pending }) => !pending).map((link) => drawLink(link, layouts, bottom, top)),
    );
    shapes.push(drawTree(lower, top, 1, -gutter));
    bottom = top + lower.row.height + lower.structure.height;
  }
  return { left: -gutter - MARGIN, top: -MARGIN, width, height: Math.ceil(bottom + 2 * MARGIN), shapes };
}
