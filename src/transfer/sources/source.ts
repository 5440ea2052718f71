import type { Framework, Marks, Piece, Template } from '../examples/pieces.js';
import type { Measure } from '../scoring/scores.js';

/** A template, fitted to some nuclei of the input. */
export interface Fragment {
  template: Template;
  /** The template's top, with any stems and frames that the input calls for in place of the example's. */
  top: Piece;
  /** For each of the template's originals, the input nucleus that it matches. */
  inputs: readonly number[];
  /** Whether the top's own frame translates that of the input. */
  keepsFrame: boolean;
  measure: Measure;
}

export const bestFirst = (a: Fragment, b: Fragment): number => b.measure.score - a.measure.score;

/** Anything that offers translations to the search. */
export interface FragmentSource {
  /** The fragments whose root is a nucleus of the input. */
  fragmentsAt(nucleus: number): readonly Fragment[];
}

/** A frame with its punctuation, for the top of a fragment. */
export interface Framing {
  framework: Framework;
  marks: Marks;
  /** A dependent in the input that it translates as well, or -1. */
  absorbed: number;
  /** The features in which an idiom's own frame differs from the input's, in place of the template's shift. */
  shift?: number;
  measure: Measure;
}

/** What offers frames to the search. */
export interface FrameSource {
  /** Best first. Those that score more than `lag` below the best may be left out, unless they translate a dependent too. */
  framingsFor(fragment: Fragment, lag?: number): readonly Framing[];
}
