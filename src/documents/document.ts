/** The one interface to files that hold text to translate, whatever their format. */

/** A text that is translated as a whole: an entry of a catalogue, or a paragraph. */
export interface Segment {
  /** Trimmed, with inline codes as tags. */
  text: string;
  context?: string;
  line: number;
}

/** What the engine proposes for a segment. */
export interface Suggestion {
  translation: string;
  /** From 0 to 1. */
  confidence: number;
  /** The nearest stored pair, and how well it matches, from 0 to 100. */
  nearest?: { source: string; target: string; percent: number };
}

/** How many segments stay untranslated, by reason. */
export type Left = Map<string, number>;

export interface FilledDocument {
  bytes: Uint8Array;
  /** How many segments were written. */
  filled: number;
  /** The document's own `left`, and the segments whose suggestion would have made the file invalid. */
  left: Left;
}

export interface Document {
  /** Where the file declares them. */
  readonly sourceLang?: string;
  readonly targetLang?: string;
  /** The texts to translate, in the file's order. */
  readonly segments: readonly Segment[];
  /** The texts that need translating but are not among `segments`. */
  readonly left: Left;
  /** The file with each segment that has a suggestion translated. All other bytes are as they were. */
  fill(suggestions: readonly (Suggestion | undefined)[], targetLang: string): FilledDocument;
}
