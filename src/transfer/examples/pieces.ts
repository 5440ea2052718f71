/** The parts that translations are put together from. Each knows the example that it was cut from. */

import type { Category, Person } from '../../corpus/grammar.js';
import type { Frame, NucleusWord } from '../../language/grammar.js';
import type { Senses } from '../../language/senses.js';

/** The words of an example that something was cut from, as positions in its source. */
export interface Citation {
  example: number;
  kind: 'fragment' | 'frame' | 'punctuation';
  source: readonly number[];
}

export interface Stem {
  words: readonly NucleusWord[];
  category: Category;
  /** As in `Nuclei`. */
  lemma: number;
  /** `Flag.Asks` and `Flag.Denies`. */
  flags: number;
  person: Person;
  /** Without one, it is copied from the input or else generated. */
  citation?: Citation;
  isCopied?: boolean;
  /** Whether it stands for a word that could not be translated. */
  isUntranslated?: boolean;
}

/** A frame as the search uses it. */
export interface Framework {
  frame: Frame;
  /** Equal for frames that are written alike. */
  identity: number;
  /** As in `Nuclei`. */
  relation: number;
  role: number;
  markers: string;
  senses: Senses | undefined;
  /** Pronouns and function words that come with it. */
  adherents: readonly Piece[];
  /** Whether its example had a tense and no subject, as a message or a heading may. */
  isElliptical: boolean;
  /** The stem that it had in its example. */
  ownStem?: Stem;
  /** In nats, for a frame that translates a dependent too: how unlikely that is. */
  absorbedCost?: number;
  citation?: Citation;
  /** The frames that were built on it, by request. */
  built?: Map<number, Framework[]>;
}

export interface Marks {
  words: readonly NucleusWord[];
  /** As in `Nuclei`. */
  identity: number;
  asks: boolean;
  citation?: Citation;
}

export const NO_MARKS: Marks = { words: [], identity: 0, asks: false, citation: undefined };
export const NO_SITE = -1;
export const NO_PIECES: readonly Piece[] = [];

/** A target nucleus, with those below it that come along. */
export interface Piece {
  stem: Stem;
  framework: Framework;
  marks: Marks;
  dependents: readonly Piece[];
  /** Its number in its example, which names it as a place to attach to; `NO_SITE` if nothing may be. */
  site: number;
  /** The source nuclei that it accounts for, as indexes into the template's. The first is the one that it translates. */
  sources: readonly number[];
  /** Whether its stem translates those, and is not just added. */
  isLinked: boolean;
  /** Whether it is a number or placeholder with the value of its first source, or a pronoun for the topic. */
  isTwin: boolean;
  isBound: boolean;
}

/** A piece and all those below it. */
export const piecesOf = (piece: Piece): Piece[] => [piece, ...piece.dependents.flatMap(piecesOf)];

/** A source nucleus of a template, as far as input has to agree with it. */
export interface Original {
  lemma: number;
  headword: number;
  frame: number;
  marks: number;
  marker: number;
  relation: number;
  category: Category;
  meaning: number;
  /** The site that takes its dependents, unless a slot says otherwise. */
  host: number;
  /** Whether anything in the target translates it. */
  isLinked: boolean;
  isMinor: boolean;
}

/** Where the example's translation of a dependent went. */
export interface Slot {
  /** An index into the template's originals. */
  governor: number;
  relation: number;
  marker: number;
  concept: number;
  site: number;
  role: number;
  /** Its number in the example's target, which orders it among its siblings. */
  rank: number;
}

/** A piece of an example, whatever input it will be fitted to. */
export interface Template {
  top: Piece;
  originals: readonly Original[];
  root: number;
  slots: readonly Slot[];
  /** Whether the top's frame may be used for a root with the original's, and whether it must. */
  hasOwnFrame: boolean;
  needsOwnFrame: boolean;
  /** See `shiftOf`. */
  shift: number;
  /** Whether a phrase translates a clause in it. Such a stem cannot be made a predicate. */
  isNominalised: boolean;
  /** Whether it is a whole Stree unit. */
  isStree: boolean;
  /** The lemma that its root hung on. */
  governor: number;
  /** In nats: how unlikely its target stems are given its source's, and the reverse. */
  forwardCost: number;
  backwardCost: number;
}
