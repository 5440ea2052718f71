/** What the editor holds, and what it sends to be saved. */
import type { Draft, Example, Kind } from '../../tree/example.js';
import type { Pair, Spot } from './edits.js';

/** Every figure draws the whole input, so a longer text is better served by `treebank report`. */
export const MAX_TEXT_LENGTH = 2000;

/** A pair to open in the editor. */
export interface Opening {
  title: string;
  note: string;
  opened: Pair;
  /** The id of the stored example that it is, if any. */
  original?: string;
  /** Whether the original goes once it is saved with other texts. */
  replaces?: boolean;
}

/** The editor's text fields, as they stand. */
export type Typed = Record<'source' | 'target' | 'deprel' | 'lemma', string>;

/** All that is needed to go on with a correction. */
export interface Work extends Opening {
  key: string;
  pair: Pair;
  chosen: Spot;
  typed: Typed;
}

/** Opening the same thing again goes on with the same work. */
export function keyOf({ original, replaces, opened: { source } }: Opening): string {
  return replaces ? `example ${original}` : `${source.lang} ${source.text}`;
}

export interface Saving extends Pick<Opening, 'original' | 'replaces'> {
  draft: Draft;
  /** Save it even if it looks like a slip. */
  insist?: boolean;
}

export interface Saved {
  example: Example;
  /** Whether it is now the translation of its source. A dictionary's sense or a forbidden term never is. */
  isInUse: boolean;
  /** How its source is translated, if not as it says, and the kind of the stored example that does so. */
  instead?: { translation: string; kind?: Kind };
}
