import { type Category, Feature, Flag, type Zone } from '../../corpus/grammar.js';
import { type Frame, isSubjectFrame, type Member, type NucleusWord } from '../../language/grammar.js';
import type { Token } from '../../tree/sentence.js';
import { type Framework, type Marks, NO_SITE, type Stem } from '../examples/pieces.js';
import type { Sibling } from '../models/order.js';

/** A nucleus of the output, written out. */
export interface Nucleus {
  readonly stem: Stem;
  readonly framework: Framework;
  readonly marks: Marks;
  /** The head word of its stem. */
  readonly head: Token;
  readonly headIndex: number;
  /** Its words in order, and their ids in `Words`. */
  readonly words: readonly NucleusWord[];
  readonly ids: readonly number[];
  /** The input nuclei that its stem accounts for. The first is the one that it translates, or stands nearest to. */
  readonly sources: readonly number[];
  /** The input nucleus whose frame it has, and a dependent of that which its frame translates too, or -1. */
  readonly framed: number;
  readonly absorbed: number;
  /** Equal for those of one role, lemma and first source. */
  readonly identity: number;
  /** The input nuclei of the fragment that it is part of. */
  readonly fragment: readonly number[];
  readonly translates: 'stem' | 'frame' | 'nothing';
}

export const UNRANKED = -1;
export const NO_PHRASES: readonly Phrase[] = [];

/** A tree of the output. It never changes: a graft copies the path to its site, and shares the rest. */
export class Phrase implements Member, Sibling {
  readonly frame: Frame;
  readonly category: Category;
  readonly head: Token;
  readonly markers: string;
  readonly role: number;
  readonly lemma: number;
  readonly place: number;
  readonly size: number;
  /** Whether a question word is in it, and how many words that negate; a clause keeps both from the one above. */
  readonly asks: boolean;
  readonly denials: number;
  private flat: number[] | undefined = undefined;

  constructor(
    readonly nucleus: Nucleus,
    /** In order. */
    readonly dependents: readonly Phrase[],
    /** Names it as a place to attach to, while its fragment is being filled. */
    readonly site: number,
    /** Its place among its siblings in the example that orders them. */
    readonly rank: number,
  ) {
    const { stem, framework } = nucleus;
    this.frame = framework.frame;
    this.category = stem.category;
    this.head = nucleus.head;
    this.markers = framework.markers;
    this.role = framework.role;
    this.lemma = stem.lemma;
    this.place = nucleus.sources[0];
    let size = 1;
    let asks = (stem.flags & Flag.Asks) !== 0;
    let denials = stem.flags & Flag.Denies ? 1 : 0;
    for (let index = 0; index < dependents.length; index++) {
      const dependent = dependents[index];
      size += dependent.size;
      if (dependent.frame.features & Feature.Clause) continue;
      asks ||= dependent.asks;
      denials += dependent.denials;
    }
    this.size = size;
    this.asks = asks;
    this.denials = denials;
  }

  get denies(): boolean {
    return (this.nucleus.stem.flags & Flag.Denies) !== 0;
  }

  /** The ids of all its words, in order. */
  get words(): readonly number[] {
    if (this.flat) return this.flat;
    const { dependents } = this;
    const { ids } = this.nucleus;
    let length = ids.length;
    for (let index = 0; index < dependents.length; index++) length += dependents[index].words.length;
    const flat = new Array<number>(length);
    for (let index = 0, own = 0, at = 0; index <= dependents.length; index++) {
      for (const end = this.wordsBefore(index, own); own < end; ) flat[at++] = ids[own++];
      if (index === dependents.length) break;
      const { words } = dependents[index];
      for (let word = 0; word < words.length; word++) flat[at++] = words[word];
    }
    this.flat = flat;
    return flat;
  }

  /** The zone that a dependent takes here. */
  zoneOf({ frame }: Phrase): Zone {
    return isSubjectFrame(frame) ? this.frame.subjectZone : frame.zone;
  }

  /** Visits its own words and its dependents from left to right. */
  walk(visitWord: (index: number) => void, visitDependent: (dependent: Phrase) => void): void {
    for (let index = 0, own = 0; index <= this.dependents.length; index++) {
      for (const end = this.wordsBefore(index, own); own < end; ) visitWord(own++);
      if (index < this.dependents.length) visitDependent(this.dependents[index]);
    }
  }

  /** The phrase at a site, if it has that. */
  find(site: number): Phrase | undefined {
    if (this.site === site) return this;
    for (let index = 0; index < this.dependents.length; index++) {
      const found = this.dependents[index].site === NO_SITE ? undefined : this.dependents[index].find(site);
      if (found) return found;
    }
    return undefined;
  }

  /** This with a phrase put among the dependents of `host`, which is this or one of the sites below. */
  graft(host: Phrase, position: number, graft: Phrase): Phrase {
    const dependents =
      host === this
        ? this.dependents.toSpliced(position, 0, graft)
        : this.dependents.map((below) =>
            below.site !== NO_SITE && below.find(host.site) ? below.graft(host, position, graft) : below,
          );
    return new Phrase(this.nucleus, dependents, this.site, this.rank);
  }

  /** This as a finished part of another fragment's tree. */
  sealed(rank: number): Phrase {
    const phrase = new Phrase(this.nucleus, this.dependents, NO_SITE, rank);
    phrase.flat = this.flat;
    return phrase;
  }

  /** How many of its own words come before a dependent, given that `least` do. All come before the one after the last. */
  private wordsBefore(dependent: number, least: number): number {
    const { words } = this.nucleus;
    if (dependent === this.dependents.length) return words.length;
    const zone = this.zoneOf(this.dependents[dependent]);
    let count = least;
    while (count < words.length && words[count].zone <= zone) count++;
    return count;
  }
}
