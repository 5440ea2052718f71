import type { Sentence } from '../tree/sentence.js';
import type { Wordforms } from './wordforms/index.js';

/** Gives any text one Universal Dependencies tree. The nodes' forms spell the text but for its white space. */
export interface Parser {
  /** Changes whenever the trees that it gives could change. */
  readonly stamp: string;
  parse(text: string): Sentence;
  /** Parses words as they are, without tokenising again. `text` defaults to the words joined by spaces. */
  parseWords(forms: readonly string[], text?: string): Sentence;
}

/** How a bank analyses a language, beyond what ships with the package. */
export interface Analysis {
  /** A model made by `train`. */
  model?: Uint8Array;
  /** Closed-class words and their word classes, for a language that has no model. */
  markers?: Record<string, string>;
  /** What the bank's own sentences teach. */
  wordforms?: Wordforms;
}
