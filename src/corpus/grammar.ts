/**
 * What a word is to its nucleus, and what a nucleus expresses, as the bits of two integers. A nucleus is a content word
 * with its function words (Tesnière 1959). Its stem is the content word, and its frame is all the rest.
 */

/** The features that a frame can express. */
export enum Feature {
  Negative = 1 << 0,
  Past = 1 << 1,
  Future = 1 << 2,
  Progressive = 1 << 3,
  Perfect = 1 << 4,
  Passive = 1 << 5,
  Causative = 1 << 6,
  Can = 1 << 7,
  Must = 1 << 8,
  Should = 1 << 9,
  May = 1 << 10,
  /** With `Negative`: need not, which is not must not. */
  Need = 1 << 11,
  Want = 1 << 12,
  Try = 1 << 13,
  Question = 1 << 14,
  Command = 1 << 15,
  Suggestion = 1 << 16,
  Polite = 1 << 17,
  Comparative = 1 << 18,
  Superlative = 1 << 19,
  Plural = 1 << 20,
  Definite = 1 << 21,
  Indefinite = 1 << 22,
  /** It is a predicate, and with `Tensed` one that says when. */
  Clause = 1 << 23,
  Tensed = 1 << 24,
  /** Its punctuation asks, whatever its words do. */
  QuestionMark = 1 << 25,
  /** It has an auxiliary that no feature stands for, such as the てしまう of regret. */
  Nuance = 1 << 26,
  /** Its negative form only completes a word for `only`, as after しか. */
  Restricted = 1 << 27,
  /** A numeral with a classifier, which cannot be an ordinal. */
  Cardinal = 1 << 28,
  Seem = 1 << 29,
}

export const MODALITY =
  Feature.Can | Feature.Must | Feature.Should | Feature.May | Feature.Need | Feature.Want | Feature.Try | Feature.Seem;
export const ASPECT = Feature.Progressive | Feature.Perfect;
export const VOICE = Feature.Passive | Feature.Causative;
export const DEGREE = Feature.Comparative | Feature.Superlative;
export const ARTICLE = Feature.Definite | Feature.Indefinite;
export const DETERMINATION = ARTICLE | Feature.Plural;
/** The moods that ask the hearer to act. */
export const ADDRESS = Feature.Command | Feature.Suggestion;

export function featureNames(features: number): string[] {
  const bits = Object.values(Feature).filter((bit) => typeof bit === 'number');
  return bits
    .filter((bit) => features & bit && (bit < Feature.Clause || bit & MODALITY))
    .map((bit) => Feature[bit].toLowerCase());
}

/** Stems of one category take the same endings, and so do names and pronouns with nouns. */
export enum Category {
  Other,
  Noun,
  Name,
  Pronoun,
  Numeral,
  Verb,
  /** `be` as a verb of its own, which needs no auxiliary. */
  Copula,
  Adjective,
  /** An adjective that takes a noun's endings, as 静か does. */
  AdjectivalNoun,
  Adverb,
  Determiner,
}

/** The category whose frames a stem can take. */
export const frameCategory = (category: Category): Category =>
  category === Category.Name || category === Category.Pronoun ? Category.Noun : category;

export const isVerbOrCopula = (category: Category): boolean =>
  category === Category.Verb || category === Category.Copula;

export enum Part {
  /** The word that heads the stem, and any other word of it. */
  Head,
  Stem,
  /** A word of the frame that expresses features: an auxiliary or an article. */
  Inflection,
  /** A word of the frame that ties the nucleus to its governor: an adposition or a conjunction. */
  Marker,
  Punctuation,
  /** A tag or an accelerator. It is set aside, and put back into the finished sentence. */
  Markup,
}

/**
 * The places around a stem, from left to right. Each holds words of the frame first and then dependents, so a frame
 * from one example and dependents from others fall into one order.
 */
export enum Zone {
  Leading,
  Marker,
  /** Opening quotes; fronted phrases, and all that a head-final language puts before its head. */
  Front,
  Inverted,
  Subject,
  /** The first auxiliary and its negation; adverbs that follow them. */
  Finite,
  Auxiliary,
  Determiner,
  Modifier,
  Stem,
  Complement,
  Closing,
  Ending,
  Trailing,
  Last,
}

export enum Person {
  None,
  Speaker,
  Speakers,
  Hearer,
  Male,
  Female,
  Others,
  Thing,
}

/** Whether it is someone who is spoken of: neither one of those who talk, nor a thing. */
export const isThirdParty = (person: Person): boolean => person >= Person.Male && person <= Person.Others;

/** The relations between nuclei: Universal Dependencies' own, with the few subtypes that transfer tells apart. */
export const RELATIONS =
  `dep root nsubj obj iobj csubj ccomp xcomp obl vocative expl dislocated advcl advmod discourse aux cop
  mark nmod nmod:poss appos nummod acl acl:relcl amod det det:predet clf case conj cc fixed flat compound compound:prt list
  parataxis punct obj:causee`.split(/\s+/);
const RELATION_INDEXES = new Map(RELATIONS.map((name, index) => [name, index]));

export function relationIndex(deprel: string): number {
  return RELATION_INDEXES.get(deprel) ?? RELATION_INDEXES.get(deprel.split(':')[0]) ?? 0;
}

/** The one who is made to act. It hangs on the verb of the act, whose frame has the causative. */
export const CAUSEE = 'obj:causee';

export const ROOT_RELATION = relationIndex('root');
/** That of `off` in `turn off`. */
export const PARTICLE = relationIndex('compound:prt');

// A word's layout. Its part is its own; the other fields of a head word are those of its nucleus.
enum Shift {
  Zone = 0,
  Part = 4,
  Category = 7,
  Relation = 11,
  Person = 17,
}

export enum Flag {
  /** A word of the frame that heads the nucleus in a dependency tree: `want` in `want to go`, 中 in 箱の中. */
  Light = 1 << 20,
  /** The nucleus takes the one place that its governor has for a subject, or for a determiner. */
  Subject = 1 << 21,
  Determiner = 1 << 22,
  /** Its stem asks (`who`), negates (`never`), or counts more than one. */
  Asks = 1 << 23,
  Denies = 1 << 24,
  Counts = 1 << 25,
  /** Parsers often hang such a phrase on a noun for a verb or the reverse, or on the wrong one of two predicates. */
  DoubtfulClass = 1 << 26,
  DoubtfulReach = 1 << 27,
  /** It names a time to come, in a language that has no future tense. */
  Later = 1 << 28,
  /** It names one of the speaker's own family, with no word for `my`. */
  Kin = 1 << 29,
  /** It is what its governor is compared with, in a language that has no comparative. */
  Standard = 1 << 30,
}

export const zoneOf = (layout: number): Zone => (layout >> Shift.Zone) & 0xf;
export const partOf = (layout: number): Part => (layout >> Shift.Part) & 0x7;
export const categoryOf = (layout: number): Category => (layout >> Shift.Category) & 0xf;
export const relationOf = (layout: number): number => (layout >> Shift.Relation) & 0x3f;
export const personOf = (layout: number): Person => (layout >> Shift.Person) & 0x7;

export const withZone = (layout: number, zone: Zone): number => (layout & ~(0xf << Shift.Zone)) | (zone << Shift.Zone);
export const withRelation = (layout: number, relation: number): number =>
  (layout & ~(0x3f << Shift.Relation)) | (relation << Shift.Relation);

export function layoutOf(
  zone: Zone,
  part: Part,
  category = Category.Other,
  relation = 0,
  person = Person.None,
): number {
  return (
    (zone << Shift.Zone) |
    (part << Shift.Part) |
    (category << Shift.Category) |
    (relation << Shift.Relation) |
    (person << Shift.Person)
  );
}

/** A sentence's nuclei, by word position. */
export interface Nucleation {
  /** For a head word, the head word of its governor, or -1. For any other word, the head word of its own nucleus. */
  parent: ArrayLike<number>;
  layout: ArrayLike<number>;
  /** Set for head words. */
  features: ArrayLike<number>;
}
