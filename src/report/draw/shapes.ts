/** A figure that has been laid out, as shapes that SVG and TikZ both draw. Lengths are pixels, and y runs downwards. */
import type { FigureWord } from './figure.js';
import type { FONT_SIZE, Hue } from './palette.js';

/** Wider than nearly any word, so that each is whole in some strip. */
const OVERLAP = 120;

export type Point = [x: number, y: number];

/** A straight step to a point, or a curve to it that bends towards a corner. */
export interface Step {
  to: Point;
  corner?: Point;
}

export type State = NonNullable<FigureWord['states']>[number] | 'dashed';

/** What a group's shapes are part of. Its hue and states decide how they look. */
export interface Group {
  shape: 'group';
  role?: 'word' | 'node' | 'arc' | 'link' | 'bracket';
  hue?: Hue;
  states?: readonly State[];
  /** For SVG: what a page finds the group by, and what it says of it. */
  attributes: { lang?: string } & Record<string, string | number | undefined>;
  title?: string;
  shapes: Shape[];
}

export interface Rectangle {
  shape: 'rectangle';
  /** A plate hides what is behind it. */
  role: 'box' | 'plate';
  x: number;
  y: number;
  width: number;
  height: number;
  radius: number;
}

/** Each stroke starts at its first step. A tip is filled. */
export interface Path {
  shape: 'path';
  role: 'line' | 'tip' | 'projection';
  strokes: Step[][];
}

export interface Dot {
  shape: 'dot';
  x: number;
  y: number;
  radius: number;
}

export interface Label {
  shape: 'label';
  role: keyof typeof FONT_SIZE;
  x: number;
  /** Of the baseline. */
  y: number;
  text: string;
}

export type Shape = Group | Rectangle | Path | Dot | Label;

export interface Drawing {
  left: number;
  top: number;
  width: number;
  height: number;
  shapes: Shape[];
}

export function path(role: Path['role'], ...strokes: (Point | Step)[][]): Path {
  const steps = strokes.map((stroke) => stroke.map((step) => (Array.isArray(step) ? { to: step } : step)));
  return { shape: 'path', role, strokes: steps };
}

export function label(role: Label['role'], x: number, y: number, text: string): Label {
  return { shape: 'label', role, x, y, text };
}

/** Strips of a wide drawing for paper, which cannot scroll. They are equally wide, and overlap a little. */
export function stripsOf(left: number, width: number, widest: number): { left: number; width: number }[] {
  const count = Math.max(1, Math.ceil((width - OVERLAP) / (widest - OVERLAP)));
  const stride = (width - OVERLAP) / count;
  return Array.from({ length: count }, (_, index) => ({ left: left + index * stride, width: stride + OVERLAP }));
}
