import { sortFew } from '../base/lists.js';
import { type Category, Flag, type Part, type Person, Zone } from '../corpus/grammar.js';
import type { Side } from '../corpus/side.js';
import type { Style } from '../tree/reply.js';
import type { Token, Word } from '../tree/sentence.js';
import type { NucleusTree } from './nucleus-tree.js';
import type { Focus, Marking, SenseName, Senses } from './senses.js';

/** A word of a nucleus, apart from any sentence. */
export interface NucleusWord {
  token: Token;
  part: Part;
  zone: Zone;
  /** Its relation to the word that it hangs on within the nucleus. */
  deprel: string;
  /** See `Flag.Light`. */
  isLight?: boolean;
  /** The token that it was taken from, and of which bank's side. A word that the grammar made has neither. */
  origin?: number;
  side?: Side;
  /** The position of the input word that it copies. */
  copies?: number;
  /** What transfer has found out about the token. A copy of the word with another token has it in vain. */
  type?: { token: Token };
}

const byZone = (a: NucleusWord, b: NucleusWord): number => a.zone - b.zone;

/** Two runs of words as one, in the order of their zones. */
export const inZoneOrder = (first: readonly NucleusWord[], second: readonly NucleusWord[]): NucleusWord[] =>
  sortFew(first.concat(second), byZone);

/** A nucleus without its stem and its punctuation. */
export interface Frame {
  /** In order. */
  words: readonly NucleusWord[];
  /** The form that the stem takes, by its name in `Language.inflectionOf`. */
  inflection: string;
  features: number;
  /** Its relation to its governor, and its zone there. */
  relation: string;
  zone: Zone;
  /** `Flag.Subject` or `Flag.Determiner`, if it takes that place. */
  flags: number;
  /** Where its own subject goes. */
  subjectZone: Zone;
}

export const isSubjectFrame = ({ flags }: Frame): boolean => (flags & Flag.Subject) !== 0;

/** The zone that counts in a frame's role; see `Nuclei.zone`. */
export const roleZone = (frame: Frame): Zone => (isSubjectFrame(frame) ? Zone.Subject : frame.zone);

/** What a frame is to be built for. */
export interface FrameRequest {
  category: Category;
  features: number;
  /** The bits of `Setting` that the source's nucleus has. */
  setting: number;
  /** The source's relation. */
  relation: string;
  /** A frame whose markers and role to keep. Without one, the relation's usual ones are taken. */
  model?: Frame;
  style: Style;
  /** What the source's markers mean. */
  sense?: SenseName;
  focus?: Focus;
}

/** A nucleus as its neighbours in the tree see it. */
export interface Member {
  readonly frame: Frame;
  readonly category: Category;
  /** The head word of its stem. */
  readonly head: Token;
  /** Its markers, spelt without spaces. */
  readonly markers: string;
  /** Whether a question word is in its phrase. */
  readonly asks: boolean;
  /** Whether its stem negates, as `never` does. */
  readonly denies: boolean;
  readonly dependents: readonly Member[];
}

export const isSubject = ({ frame }: Member): boolean => isSubjectFrame(frame);

/** How a language groups words into nuclei, writes them, and judges their joins. */
export interface Grammar {
  /** Whether a clause with a tense must have a subject. */
  readonly needsSubject: boolean;
  /** Whether a clause is either polite or plain. */
  hasRegisters: boolean;
  /** Whether a word that negates needs a negative verb as well. */
  readonly hasConcord: boolean;
  /** Groups a sentence's words, and reads each nucleus's features off its frame. */
  read(tree: NucleusTree): void;
  /** The categories that a headword can have, whatever class it was given out of context. */
  categories(head: Token): Category[];
  /** The other spellings that a word of a term has when the term is inflected. */
  forms(term: readonly Token[], position: number): string[];
  /** A stem in a frame, as words in order; nothing if it has no such form. */
  write(stem: readonly NucleusWord[], category: Category, frame: Frame): NucleusWord[] | undefined;
  /** Frames that express some features, the most usual first. */
  build(request: FrameRequest): Frame[];
  /** What a nucleus's markers can mean, if that is known. */
  senses(marking: Marking): Senses | undefined;
  /** What they add, if they say `only`, `also` or `even`. */
  focus?(marking: Marking): Focus | undefined;
  /** The same, for a word that says it by itself. */
  focusOf?(word: Token): Focus | undefined;
  /** Whether a word serves a negation that is elsewhere, as `anyone` does. */
  needsNegation?(word: Token): boolean;
  /** Whether a verb cannot translate one that has an object. */
  isIntransitive?(word: Token): boolean;
  /** A number below 32 that nouns of one broad kind share; 0 for other words. */
  nounClass?(word: Token): number;
  /** Other lemmas that a word may be known under, each with the features that the word adds to it. */
  variants?(word: Token): [lemma: string, features: number][];
  /** A personal pronoun, in its dictionary form. */
  pronoun(person: Person): Token;
  /** Whether a head cannot take a dependent, or not beside those that it has. */
  clashes(head: Member, dependent: Member, others: readonly Member[]): boolean;
  /** Whether the first of two dependents of one head would be read as depending on the second. */
  misleads?(first: Member, second: Member): boolean;
  /** How many dependents a head still needs. */
  lacks(head: Member, dependents: readonly Member[]): number;
  /** Whether one of those is its subject. */
  lacksSubject?(head: Member, dependents: readonly Member[]): boolean;
  /** Whether a noun would as a rule have a determiner or a counter, and has none. */
  isBare(head: Member, dependents: readonly Member[]): boolean;
  /** The words of a finished tree that agreement changes, in their new forms. */
  agree(nodes: readonly Word[]): Map<number, Token>;
  /** See `Description.neutral`. */
  neutralKey(word: Token, key: string): string;
  /** The lemma under which a word is translated: `I` for `my`, and た for the だ of 読んだ. */
  stemOf(word: Token, lemma: string): string;
  /** A mark of another language, as this one writes it. */
  mark(form: string, endsQuestion: boolean): string;
}
