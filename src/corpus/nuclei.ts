import { mix } from '../base/hash.js';
import { fillInts, withRoom } from '../base/packed.js';
import {
  ADDRESS,
  Category,
  categoryOf,
  Feature,
  Flag,
  frameCategory,
  isThirdParty,
  MODALITY,
  Part,
  Person,
  partOf,
  personOf,
  relationIndex,
  relationOf,
  Zone,
  zoneOf,
} from './grammar.js';
import { nounClassOf, shapeOf, UPOS_MASK, uposIndex } from './traits.js';
import { View } from './view.js';

export const NO_NUCLEUS = -1;

/** What a nucleus's place in its tree adds to its frame. Each of these changes the frame that translates it. */
export enum Setting {
  HasSubject = 1 << 0,
  HasDeterminer = 1 << 1,
  /** A question word is in its phrase, or in that of its subject. */
  Asks = 1 << 2,
  SubjectAsks = 1 << 3,
  /** A word in its phrase negates, as `never` does. */
  Denied = 1 << 4,
  Counted = 1 << 5,
  /** A clause that is not in the past itself, inside one that is. */
  UnderPast = 1 << 6,
  HasObject = 1 << 7,
  /** Its governor has an object, or is passive. */
  BesideObject = 1 << 8,
  UnderPassive = 1 << 9,
  /** A dependent puts it in the future. */
  Later = 1 << 10,
  Compared = 1 << 11,
  /** See `Flag.Kin`. */
  Kin = 1 << 12,
  /** The question word is the nucleus itself, or its determiner. */
  PredicateAsks = 1 << 13,
}

const [OBJECT, OBLIQUE, OF_NOUN, ADVERBIAL_CLAUSE, ADVERB] = ['obj', 'obl', 'nmod', 'advcl', 'advmod'].map(
  relationIndex,
);
const RELATIVE_CLAUSES = ['acl:relcl', 'acl'].map(relationIndex);
const AUXILIARY = uposIndex('AUX');
const CLAUSE_KINDS = Feature.Clause | Feature.Tensed | ADDRESS;
const COLUMNS = ['word', 'governor', 'layout', 'features', 'lemma', 'marker', 'frame', 'marks', 'setting'] as const;
const LINKS = ['firstDependent', 'nextSibling', 'upwards'] as const;

export const roleOf = (relation: number, zone: Zone, marker: number): number => mix(mix(marker, relation), zone);

/** One sentence as a tree of nuclei, numbered in the order of their head words. Reused between sentences. */
export class Nuclei {
  size = 0;
  root = NO_NUCLEUS;
  /** The position of each one's head word. */
  word = new Int32Array(0);
  governor = new Int32Array(0);
  layout = new Int32Array(0);
  features = new Int32Array(0);
  /** Hashes of the stem, the markers, the whole frame without its punctuation, and the punctuation. None is 0. */
  lemma = new Int32Array(0);
  marker = new Int32Array(0);
  frame = new Int32Array(0);
  marks = new Int32Array(0);
  setting = new Int32Array(0);
  firstDependent = new Int32Array(0);
  nextSibling = new Int32Array(0);
  /** All the nuclei, each after its dependents. */
  upwards = new Int32Array(0);
  /** By word position: its nucleus. */
  owner = new Int32Array(0);

  constructor(readonly words: View = new View()) {}

  /** Reads the nuclei off `words`. Stems that nothing can inflect are told apart `byForm`. */
  load(byForm: boolean): this {
    const { size, parent, layout, features, stem, neutral, traits } = this.words;
    this.reserve(size);
    const { owner, lemma, marker, frame, marks } = this;
    let count = 0;
    for (let word = 0; word < size; word++) {
      if (partOf(layout[word]) !== Part.Head) continue;
      owner[word] = count;
      this.word[count] = word;
      this.layout[count] = layout[word];
      this.features[count] = features[word];
      frame[count] = features[word] & ~Feature.QuestionMark;
      lemma[count] = marker[count] = marks[count] = 0;
      count++;
    }
    this.size = count;
    for (let word = 0; word < size; word++) {
      const part = partOf(layout[word]);
      if (part === Part.Head) this.governor[owner[word]] = parent[word] < 0 ? NO_NUCLEUS : owner[parent[word]];
      else owner[word] = owner[parent[word]];
      const nucleus = owner[word];
      // 勉強する and 勉強できる have one stem.
      if (part === Part.Stem && word === parent[word] + 1 && (traits[word] & UPOS_MASK) === AUXILIARY) continue;
      if (part <= Part.Stem) lemma[nucleus] = mix(lemma[nucleus], byForm ? neutral[word] : stem[word]);
      else if (part === Part.Punctuation)
        marks[nucleus] = mix(mix(marks[nucleus], stem[word]), Number(word > parent[word]));
      else if (part !== Part.Markup) frame[nucleus] = mix(frame[nucleus], stem[word]);
      if (part === Part.Marker) marker[nucleus] = mix(marker[nucleus], stem[word]);
    }
    for (let nucleus = 0; nucleus < count; nucleus++) {
      // A participle has no marker but its own form.
      const isBare = !marker[nucleus] && (this.features[nucleus] & CLAUSE_KINDS) === Feature.Clause;
      if (isBare) marker[nucleus] = mix(1, shapeOf(traits[this.word[nucleus]]));
    }
    return this.link();
  }

  /** Works out all that follows from `governor`. Call it after changing that. */
  link(): this {
    const { size, governor, firstDependent, nextSibling, upwards, setting, layout, features } = this;
    fillInts(firstDependent, NO_NUCLEUS, size);
    for (let nucleus = size - 1; nucleus >= 0; nucleus--) {
      const above = governor[nucleus];
      setting[nucleus] =
        (layout[nucleus] & Flag.Asks ? Setting.Asks | Setting.PredicateAsks : 0) |
        (layout[nucleus] & Flag.Kin ? Setting.Kin : 0);
      nextSibling[nucleus] = above < 0 ? NO_NUCLEUS : firstDependent[above];
      if (above < 0) this.root = nucleus;
      else firstDependent[above] = nucleus;
    }
    let filled = size - 1;
    upwards[filled] = this.root;
    for (let index = size - 1; index >= 0; index--) {
      const above = upwards[index];
      const isPast = features[above] & Feature.Past || setting[above] & Setting.UnderPast;
      for (let below = firstDependent[above]; below >= 0; below = nextSibling[below]) {
        upwards[--filled] = below;
        if (isPast && (features[below] & (Feature.Clause | Feature.Past)) === Feature.Clause)
          setting[below] |= Setting.UnderPast;
      }
    }
    for (let index = 0; index < size - 1; index++) setting[governor[upwards[index]]] |= this.passedUp(upwards[index]);
    for (let nucleus = 0; nucleus < size; nucleus++) {
      const above = governor[nucleus];
      const asks = this.relation(nucleus) === ADVERB && layout[nucleus] & Flag.Asks;
      if (above < 0 || !(this.relation(nucleus) === OBLIQUE || asks)) continue;
      setting[nucleus] |=
        (setting[above] & Setting.HasObject ? Setting.BesideObject : 0) |
        (features[above] & Feature.Passive ? Setting.UnderPassive : 0);
    }
    return this;
  }

  category(nucleus: number): Category {
    return categoryOf(this.layout[nucleus]);
  }

  relation(nucleus: number): number {
    return relationOf(this.layout[nucleus]);
  }

  person(nucleus: number): Person {
    return personOf(this.layout[nucleus]);
  }

  /** Its person if it is a pronoun, and else none. */
  pronounPerson(nucleus: number): Person {
    return this.category(nucleus) === Category.Pronoun ? this.person(nucleus) : Person.None;
  }

  nounClass(nucleus: number): number {
    return nounClassOf(this.words.traits[this.word[nucleus]]);
  }

  isSubject(nucleus: number): boolean {
    return (this.layout[nucleus] & Flag.Subject) !== 0;
  }

  isLeaf(nucleus: number): boolean {
    return this.firstDependent[nucleus] < 0;
  }

  isNominal(nucleus: number): boolean {
    return frameCategory(this.category(nucleus)) === Category.Noun;
  }

  /** Whether one nucleus is another, or in that one's phrase. */
  isWithin(nucleus: number, top: number): boolean {
    let above = nucleus;
    while (above >= 0 && above !== top) above = this.governor[above];
    return above === top;
  }

  /** Its features, with the negation and the question that its stem, dependents or punctuation bring. */
  meaning(nucleus: number): number {
    const features = this.features[nucleus];
    const isDenied =
      features & Feature.Clause && (this.setting[nucleus] & Setting.Denied || this.layout[nucleus] & Flag.Denies);
    const isFuture =
      this.setting[nucleus] & Setting.Later &&
      (features & (Feature.Tensed | Feature.Past | MODALITY)) === Feature.Tensed;
    const isCompared = this.setting[nucleus] & Setting.Compared && this.category(nucleus) >= Category.Adjective;
    const asks = features & Feature.QuestionMark ? Feature.Question : 0;
    return (
      (features & ~Feature.QuestionMark) |
      (isDenied ? Feature.Negative : 0) |
      asks |
      (isFuture ? Feature.Future : 0) |
      (isCompared ? Feature.Comparative : 0)
    );
  }

  /** The dependent that takes the place of a nucleus's subject. */
  subject(nucleus: number): number {
    let below = this.firstDependent[nucleus];
    while (below >= 0 && !this.isSubject(below)) below = this.nextSibling[below];
    return below;
  }

  /** Whether it is a predicate that is said of no one, as those of the weather are. */
  isImpersonal(nucleus: number): boolean {
    return !this.isNominal(nucleus) && this.person(nucleus) === Person.Thing && this.subject(nucleus) < 0;
  }

  /** Whom an unspoken subject or possessor in a nucleus stands for: the nearest subject, or else one of those who talk. */
  topic(nucleus: number): Person {
    const isKin = (each: number): boolean => (this.layout[each] & Flag.Kin) !== 0;
    if (this.isImpersonal(nucleus)) return Person.Thing;
    let below = NO_NUCLEUS;
    for (let above = nucleus; above >= 0; below = above, above = this.governor[above]) {
      const subject = this.subject(above);
      const person = subject >= 0 && subject !== below ? this.person(subject) : Person.None;
      // A relative is the speaker's own, unless the sentence is about someone else.
      const isOther = isThirdParty(person);
      if (person && !(isKin(nucleus) && (isKin(subject) || !isOther || this.category(subject) === Category.Noun)))
        return person;
    }
    if (isKin(nucleus)) return Person.Speaker;
    for (let earlier = 0; earlier < nucleus; earlier++) {
      const person = this.isSubject(earlier) ? this.person(earlier) : Person.None;
      if (person && person !== Person.Thing && !this.isWithin(nucleus, earlier) && !this.isQuoted(earlier))
        return person;
    }
    const features = this.meaning(this.root);
    if (features & Feature.Suggestion) return Person.Speakers;
    // One asks leave for oneself, and gives leave or advice to the hearer.
    const isPermission =
      features & (Feature.May | Feature.Need) || (features & Feature.Must && features & Feature.Negative);
    if (features & Feature.Question) return isPermission ? Person.Speaker : Person.Hearer;
    return features & (Feature.Command | Feature.Should | Feature.Need) || (isPermission && features & Feature.Negative)
      ? Person.Hearer
      : Person.Speaker;
  }

  /** A relative clause with a subject of its own most likely has its noun for an object. */
  isTransitive(nucleus: number): boolean {
    const setting = this.setting[nucleus];
    const hasGap = RELATIVE_CLAUSES.includes(this.relation(nucleus)) && setting & Setting.HasSubject;
    return (
      this.category(nucleus) === Category.Verb &&
      Boolean(setting & Setting.HasObject || this.features[nucleus] & Feature.Passive || hasGap)
    );
  }

  /** Whether a subject that stays names the same person. */
  isRepeated(nucleus: number): boolean {
    for (let above = this.governor[nucleus]; above >= 0; above = this.governor[above]) {
      const subject = this.subject(above);
      if (subject < 0 || subject === nucleus) continue;
      const isNamed = this.category(subject) !== Category.Pronoun && this.layout[nucleus] & Flag.Determiner;
      if (this.person(subject) === this.person(nucleus) || isNamed) return true;
    }
    return false;
  }

  /** Whether any subject in the sentence is a person. */
  get hasPerson(): boolean {
    for (let nucleus = 0; nucleus < this.size; nucleus++)
      if (this.isSubject(nucleus) && ![Person.None, Person.Thing].includes(this.person(nucleus))) return true;
    return false;
  }

  /** The zone that it takes as a dependent. A subject's is for its governor's frame to say. */
  zone(nucleus: number): Zone {
    return this.isSubject(nucleus) ? Zone.Subject : zoneOf(this.layout[nucleus]);
  }

  /** All that its governor sees of its frame: relation, zone and markers. */
  role(nucleus: number): number {
    return roleOf(this.relation(nucleus), this.zone(nucleus), this.marker[nucleus]);
  }

  /** Whether a subject is that of a quoted or relative clause, which tells nothing of the clause around it. */
  private isQuoted(subject: number): boolean {
    const clause = this.governor[subject];
    return clause !== this.root && this.relation(clause) !== ADVERBIAL_CLAUSE;
  }

  private passedUp(nucleus: number): number {
    const layout = this.layout[nucleus];
    const isPhrase = !(this.features[nucleus] & Feature.Clause);
    const asks = isPhrase ? this.setting[nucleus] & Setting.Asks : 0;
    const denies = isPhrase && (layout & Flag.Denies || this.setting[nucleus] & Setting.Denied);
    return (
      asks |
      (denies ? Setting.Denied : 0) |
      (layout & Flag.Subject ? Setting.HasSubject | (asks && Setting.SubjectAsks) : 0) |
      (layout & Flag.Determiner ? Setting.HasDeterminer | (asks && Setting.PredicateAsks) : 0) |
      (relationOf(layout) === OBJECT ? Setting.HasObject : 0) |
      (layout & Flag.Later && this.relation(nucleus) !== OF_NOUN ? Setting.Later : 0) |
      (layout & Flag.Standard ? Setting.Compared : 0) |
      (layout & Flag.Counts ? Setting.Counted : 0)
    );
  }

  private reserve(words: number): void {
    if (words <= this.owner.length) return;
    for (const column of [...COLUMNS, ...LINKS, 'owner'] as const) this[column] = withRoom(this[column], words);
  }
}

/** Working space. A list that is pushed to takes room for seventeen, and most of these are kept with one or two. */
const foundWords: number[] = [];

/** The positions of the words of some nuclei that have one of some parts. */
export function wordsOf({ words, owner }: Nuclei, nuclei: readonly number[], first: Part, last: Part): number[] {
  let count = 0;
  for (let word = 0; word < words.size; word++) {
    const part = partOf(words.layout[word]);
    if (part >= first && part <= last && nuclei.includes(owner[word])) foundWords[count++] = word;
  }
  return foundWords.slice(0, count);
}
