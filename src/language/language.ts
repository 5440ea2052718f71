import type { Token } from '../tree/sentence.js';
import type { Grammar } from './grammar.js';
import type { Notation, Value, ValueKind } from './values.js';

/**
 * All that transfer needs to know about a language. Getting one loads nothing heavy, and only what is asked of a
 * source language may need the tokenizer's dictionary: the target language is used without that or a parser.
 */
export interface Language {
  /** The primary subtag, in lower case. */
  readonly code: string;
  /** Whether words are written with spaces between them. */
  readonly spaced: boolean;
  /** How months are written: by name, or as a number before this word. */
  readonly months?: readonly string[] | Token;
  /** The sentences of a text, each with the white space that follows it, so that together they spell the text. */
  splitSentences(text: string): string[];
  /**
   * Names the shape that a word has in its slot, such as `plural` or `past`; `` for the dictionary form and for words
   * that do not inflect. Words that can stand in each other's place get the same name, whatever their conjugation class.
   */
  inflectionOf(word: Token): string;
  /** How it writes dates and the like, where `Intl` does not tell; and for each kind, a word that is parsed alike. */
  readonly notations?: readonly Notation[];
  readonly standIns?: Partial<Record<ValueKind, string>>;
  /** `model` is another of its kind, as an example writes it. */
  writeValue?(value: Value, model?: string): string | undefined;
  /** The lemma for each currency. */
  readonly currencies?: Readonly<Record<string, string>>;
  /** The runs of capitals that only stress their words. */
  readonly stressed?: RegExp;
  /** A word in capitals, as it is usually written. */
  lowered?(word: string): string;
  /** Whether a word is part of a person's name, and whether it could be taken for a common one. */
  readonly names?: { isPart(nodes: readonly Token[], position: number): boolean; isAlsoCommon(word: Token): boolean };
  /** A word in the inflection of some `models` of its class, if it has that. `isKnown` tells the forms that the bank has. */
  inflectLike?(word: Token, models: readonly Token[], isKnown: (form: string) => boolean): Token | undefined;
  /** Its nuclei and frames. In a language without one, each word is a nucleus, and frames are learnt from the bank. */
  readonly grammar?: Grammar;
  /** A key that a word shares with its likely borrowings, if the language writes those in a script of its own. */
  soundKey?(word: string): string;
  /** How a word that may be a compound is cut, if the language writes compounds closed. */
  readonly compounds?: { shape: RegExp; shortest: number };
  /** A word as those who cannot read the language's script would write it, if it needs that. */
  romanise?(word: Token): string | undefined;
  /** Whether the word makes its sentence negative in meaning. */
  isNegation(nodes: readonly Token[], position: number): boolean;
  /** The value of a numeral or ordinal in plain digits (`1200` for `1,200` or `千二百`), if the word is one. */
  numberValue(word: Token): string | undefined;
  /** The ways to write in figures a value given in plain digits: as a cardinal first, then as an ordinal where that is one word. */
  numerals(value: string): Token[];
  /** The phrases that spell a value out, if people would. */
  numberWords(value: string): Token[][];
}
