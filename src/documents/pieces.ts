/** What the reader of a document in one language finds: text and markup, each with its place in the file. */
import type { Span } from '../language/placeholders.js';

export interface Text extends Span {
  role: 'text';
  /** Decoded. */
  text: string;
}

export interface Code extends Span {
  /**
   * A `word` has a place in the sentence, as a code span does. A `note` clings to the word before it, as a footnote's
   * mark does. An `anchor` shows nothing, and may move to the start of its segment. A `break` ends the segment.
   */
  role: 'open' | 'close' | 'word' | 'note' | 'anchor' | 'break';
  /** The same for both halves of a pair. */
  name?: string;
  /** What a person reads in a word. */
  text?: string;
  /** What to write, if not the file's own text. */
  markup?: string;
}

export type Piece = Text | Code;

/** The name of a link's halves, in any format. */
export const LINK = 'a';

/** A translation as its writer gets it: plain text, and the source's codes. */
export type Part = string | (Code & { markup: string });

/** Pieces that are written back in one way. Whatever lies between two pieces of one segment is dropped. */
export interface Passage {
  /** In the file's order. A code may enclose other passages, as an image does its description. */
  pieces: Piece[];
  context?: string;
  /** Whether a line end or a run of spaces reads as one space. */
  isFlowed?: boolean;
  write(parts: Part[]): string;
}

/** The writer for a format in which text needs only escaping. */
export function escaping(escapeText: (text: string) => string): Passage['write'] {
  return (parts) => parts.map((part) => (typeof part === 'string' ? escapeText(part) : part.markup)).join('');
}
