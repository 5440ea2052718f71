/** What matching and scoring need to know about a word, as the bits of one integer. */
import { UPOS } from '../tree/sentence.js';

/** The low bits hold the word's index in `UPOS`. */
export const UPOS_MASK = 0x1f;
export const CONTENT = 1 << 5;
export const NEGATION = 1 << 6;
/** A numeral or ordinal, however it is written. */
export const NUMBER = 1 << 7;
/** A placeholder, tag, code or large number: any member of its class matches it, and it is carried over, not translated. */
export const CARRIED = 1 << 8;
export const PUNCTUATION = 1 << 9;
/** A word that a translation may leave out: an article, particle or auxiliary. */
export const GRAMMATICAL = 1 << 10;
/** A word before this one has no space after it, by default: a closing quote or bracket. */
export const CLOSING = 1 << 11;

/** The next bits hold a hash of word class and inflection, which stands in for a word too rare to model. */
export const SHAPE_SHIFT = 12;
export const SHAPES = 256;

export const shapeOf = (traits: number): number => (traits >> SHAPE_SHIFT) & (SHAPES - 1);

/** Above those, a noun's broad class, such as person, place or time, in a language that knows it. 0 if there is none. */
export const NOUN_CLASS_SHIFT = 20;
export const nounClassOf = (traits: number): number => (traits >> NOUN_CLASS_SHIFT) & 0x1f;

export function uposIndex(upos: string): number {
  return Math.max(0, (UPOS as readonly string[]).indexOf(upos));
}

/** A word as the models see it. */
export interface Description {
  /** What must be equal for two words to match: the form in its usual case and width, or the name of its class. */
  key: string;
  /** The key without what agreement decides: one for `is` and `are`, and one for `a` and `an`. */
  neutral: string;
  /** Like `key`, but of the lemma. */
  stem: string;
  /** What a number or carried word stands for; words that translate each other exactly have the same. Else empty. */
  value: string;
  inflection: string;
  traits: number;
}
