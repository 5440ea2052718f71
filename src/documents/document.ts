/** The one interface to files that hold text to translate, whatever their format. */

/** A text that is translated as a whole: an entry of a catalogue, or a paragraph. */
export interface Segment {
  /** Trimmed, with inline codes as tags. */
  text: string;
  /** Without those tags, in a document in one language. */
  plain?: string;
  context?: string;
  line: number;
}

/** What the engine proposes for a segment. */
export interface Suggestion {
  translation: string;
  /** From 0 to 1. */
  confidence: number;
  /** How it breaks the termbase. */
  termFaults?: string[];
  /** The nearest stored pair, and how well it matches, from 0 to 100. */
  nearest?: { source: string; target: string; percent: number };
}

/** How many segments stay untranslated, by reason. */
export type Left = Map<string, number>;

export interface FilledDocument {
  bytes: Uint8Array;
  /** How many segments were written. */
  filled: number;
  /** The extraction's own `left`, and the segments whose suggestion would have made the file invalid. */
  left: Left;
}

/** For each segment, if it is to be translated. */
export type Suggestions = readonly (Suggestion | undefined)[];

/** A document's texts, taken out for translation into one language. */
export interface Extraction {
  /** In the file's order. */
  readonly segments: readonly Segment[];
  /** The texts that need translating but are not among `segments`. */
  readonly left: Left;
  /** The file with each segment that has a suggestion translated. All other bytes are as they were. */
  fill(suggestions: Suggestions): FilledDocument;
}

export interface ExtractOptions {
  /** The language to translate from. What a page marks as being in another is not taken. */
  from?: string;
  /** Whether a catalogue's fuzzy entries are taken too. */
  fuzzy?: boolean;
}

export interface Document {
  /** Whether translations go beside their sources, as in a catalogue, or in their place. */
  readonly isBilingual: boolean;
  /** Where the file declares them. */
  readonly sourceLang?: string;
  readonly targetLang?: string;
  /** The language matters to a catalogue's template, which needs as many plural forms as it has. */
  extract(targetLang: string, options?: ExtractOptions): Promise<Extraction>;
}

export interface OpenedDocument extends Document {
  readonly file: string;
}
