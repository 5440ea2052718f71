import type { Neighbour } from '../../treematch/nearest.js';
import type { Translator } from '../translator.js';

/** A bank of a stack, or the corrections that lie on top of one, seen in one direction. */
export interface Layer {
  /** A bank that holds nothing but a `dictionary` is read only when the banks above it lack a word. */
  readonly kind: 'corrections' | 'examples' | 'dictionary';
  /** The place of its bank in the stack, from 0 at the top. */
  readonly depth: number;
  /** Reads the layer, if it is not in memory yet. */
  translator(): Translator;
  /** For a search that it hosts, by index in `SCORE_NAMES`. */
  weights(): Float64Array;
  isLive(example: number): boolean;
}

/** A near example. Where there are several layers, it says which has it. */
export interface Near extends Neighbour {
  layer?: Layer;
}
