/** Finds the target nuclei that translate some source nuclei of an example. It makes no objects, since an import asks often. */

import { mix } from '../../base/hash.js';
import { fillInts } from '../../base/packed.js';
import { Category, Feature, Flag, PARTICLE, Part, Person, partOf, relationIndex } from '../../corpus/grammar.js';
import { ORPHAN } from '../../corpus/lexicon.js';
import { NO_NUCLEUS, type Nuclei } from '../../corpus/nuclei.js';
import { type Side, VALUE } from '../../corpus/side.js';
import { NUMBER } from '../../corpus/traits.js';
import { Bond, isMinor, type Pair } from './pair.js';

/** Which unlinked content words of the target come along. */
export enum Additions {
  None,
  /** Those that look like part of an idiom: 気 in 気がつく. */
  Arguments,
  All,
}

/** Features that a word can bring or take away: `dislike` is 好き with a negation, and 驚く is `surprise` in the passive. */
export const SHIFTING =
  Feature.Negative |
  Feature.Passive |
  Feature.Causative |
  Feature.Can |
  Feature.Progressive |
  Feature.Want |
  Feature.Seem;
const ARGUMENTS = new Set(['nsubj', 'obj', 'compound', 'compound:prt', 'xcomp'].map(relationIndex));
const PARATAXIS = relationIndex('parataxis');
/** Stands for the lemma of a bound pronoun in a frame's identity. */
export const BOUND = 1;

/** The features in which the translation of a predicate differs from it. */
export function shiftOf({ source, target }: Pair, root: number, top: number): number {
  const [own, other] = [source.meaning(root), target.meaning(top)];
  if (!(own & other & Feature.Clause)) return 0;
  return (own ^ other) & SHIFTING & ((own | other) & Feature.Perfect ? ~Feature.Progressive : -1);
}

/** Whether a phrase translates a verb. */
export const isNominalised = ({ source, target }: Pair, root: number, top: number): boolean =>
  source.category(root) === Category.Verb && !(target.features[top] & Feature.Clause);

/** Whether a target nucleus goes with its governor's frame: an unlinked pronoun, or a word for part of the source's frame. */
export function adheres(pair: Pair, nucleus: number): boolean {
  const { target, bond, from } = pair;
  if (bond[nucleus] === Bond.Loose) return isMinor(target, nucleus);
  const above = target.governor[nucleus];
  return bond[nucleus] === Bond.Frame && target.isLeaf(nucleus) && pair.group[from[nucleus]] === from[above];
}

/** Whether an adherent is a pronoun for whoever the source is about, and so changes with that. */
export function isBound({ source, target, from }: Pair, nucleus: number): boolean {
  const person = target.pronounPerson(nucleus);
  if (person === Person.None) return false;
  // So is a possessor that the target's own subject binds, as in `wash your hands`.
  const isOwn = target.layout[nucleus] & Flag.Determiner && person === target.topic(nucleus);
  return Boolean(isOwn) || person === source.topic(from[nucleus]);
}

/** Tells a target nucleus's frame from every other. */
export function frameIdentity(pair: Pair, nucleus: number): number {
  const { target } = pair;
  const { words, owner } = target;
  const subject = target.subject(nucleus);
  let hash = mix(mix(target.role(nucleus), target.features[nucleus] & ~Feature.QuestionMark), subject < 0 ? 0 : 1);
  for (let word = 0; word < words.size; word++) {
    const part = partOf(words.layout[word]);
    if (owner[word] === nucleus && (part === Part.Inflection || part === Part.Marker))
      hash = mix(hash, words.neutral[word]);
  }
  for (let below = target.firstDependent[nucleus]; below >= 0; below = target.nextSibling[below]) {
    if (adheres(pair, below))
      hash = mix(mix(hash, isBound(pair, below) ? BOUND : target.lemma[below]), target.role(below));
  }
  return hash;
}

/** The summed costs of a nucleus's stem; see `Lexicon.price`. */
export function stemCost(side: Side, example: number, { words, owner, word: heads }: Nuclei, nucleus: number): number {
  const first = side.starts[example];
  let start = heads[nucleus];
  let cost = 0;
  const isOwn = (word: number): boolean => owner[word] === nucleus && partOf(words.layout[word]) <= Part.Stem;
  while (start > 0 && isOwn(start - 1)) start--;
  for (let word = start; word < words.size && isOwn(word); word++) {
    if (side.cost[first + word] === ORPHAN) return Infinity;
    // The words of one stem foretell each other, so the likeliest speaks for all.
    cost = word === start ? side.cost[first + word] : Math.min(cost, side.cost[first + word]);
  }
  return cost;
}

export class Selection {
  /** After `select`: which target nuclei are taken, and the one that heads them. Adherents go with frames, and are not taken. */
  taken = new Int32Array(0);
  top = NO_NUCLEUS;
  /** Whether the top's frame translates more than the root's, so that no other frame will do. */
  needsOwnFrame = false;
  private chosen = new Int32Array(0);

  constructor(readonly pair: Pair) {}

  isChosen(nucleus: number): boolean {
    return this.chosen[nucleus] === 1;
  }

  /** `members` are source nuclei, headed by `root`. `keepsFrame` says that the root's frame is the example's too. */
  select(members: readonly number[], root: number, additions: Additions, keepsFrame: boolean): boolean {
    const { pair } = this;
    const { source, target, group, absorber, bond, from } = pair;
    if (this.taken.length < group.length) {
      this.chosen = new Int32Array(group.length);
      this.taken = new Int32Array(group.length);
    }
    const { chosen, taken } = this;
    fillInts(chosen, 0, source.size);
    fillInts(taken, 0, target.size);
    for (let index = 0; index < members.length; index++) chosen[members[index]] = 1;
    for (let nucleus = 0; nucleus < source.size; nucleus++)
      if (chosen[nucleus] !== chosen[group[nucleus]]) return false;
    for (let nucleus = 0; nucleus < target.size; nucleus++) {
      if (bond[nucleus] === Bond.Loose || !chosen[from[nucleus]]) continue;
      if (bond[nucleus] === Bond.Stem || from[nucleus] !== root || keepsFrame) taken[nucleus] = 1;
    }
    if (!this.connect()) return false;
    if (additions !== Additions.None) this.climb(root);
    this.needsOwnFrame = bond[this.top] === Bond.Frame;
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      const host = absorber[nucleus];
      if (host < 0) continue;
      if (chosen[nucleus] ? !taken[host] : taken[host] && host !== this.top) return false;
      if (chosen[nucleus] && host === this.top) this.needsOwnFrame = true;
    }
    this.takeLoose(additions);
    this.takeSubject(root);
    return !this.addsSentence(members, root) && !this.hidesWord();
  }

  /** Whether a number or a particle that was left out has no translation of its own, and so is in this one: 30 of 30分, `half an hour`. */
  private hidesWord(): boolean {
    const { source, sourceSide, example, into, absorber } = this.pair;
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      if (
        this.chosen[nucleus] ||
        !this.chosen[source.governor[nucleus]] ||
        into[nucleus] >= 0 ||
        absorber[nucleus] >= 0
      )
        continue;
      const word = source.word[nucleus];
      if (source.relation(nucleus) === PARTICLE) return true;
      if (source.words.traits[word] & NUMBER && sourceSide.text(sourceSide.starts[example] + word, VALUE) !== '1')
        return true;
    }
    return false;
  }

  /** Whether the translation goes on with a sentence of its own, where the source has no more than one clause. */
  private addsSentence(members: readonly number[], root: number): boolean {
    const { source, target } = this.pair;
    for (let nucleus = 0; nucleus < target.size; nucleus++) {
      const isSentence = target.relation(nucleus) === PARATAXIS && target.features[nucleus] & Feature.Tensed;
      if (!isSentence || !this.taken[nucleus]) continue;
      const others = nucleus === this.top ? members : members.filter((member) => member !== root);
      if (!others.some((member) => source.features[member] & Feature.Clause || source.marks[member])) return true;
    }
    return false;
  }

  /** Whether the top's own frame translates the root's, and nothing else that was left out. */
  hasOwnFrame(root: number): boolean {
    const { source, absorber } = this.pair;
    for (let nucleus = 0; nucleus < source.size; nucleus++)
      if (absorber[nucleus] === this.top && !this.chosen[nucleus]) return false;
    return this.pair.isParallel(root, this.top);
  }

  /** Tells this translation from others of the same source. */
  identity(root: number): number {
    const { pair, taken, top } = this;
    const { source, target } = pair;
    const shift = shiftOf(pair, root, top);
    let hash = mix(
      mix(shift, source.meaning(root) & shift),
      2 * target.category(top) + Number(isNominalised(pair, root, top)),
    );
    for (let nucleus = 0; nucleus < target.size; nucleus++) {
      if (!taken[nucleus]) continue;
      hash = mix(hash, target.lemma[nucleus]);
      if (nucleus !== top || this.needsOwnFrame)
        hash = mix(mix(hash, frameIdentity(pair, nucleus)), target.marks[nucleus]);
    }
    return hash;
  }

  /** The mean cost of the stems that are taken. */
  cost(): number {
    const { pair, taken } = this;
    let [cost, count] = [0, 0];
    for (let nucleus = 0; nucleus < pair.target.size; nucleus++) {
      if (!taken[nucleus]) continue;
      cost += stemCost(pair.targetSide, pair.example, pair.target, nucleus);
      count++;
    }
    return cost / count;
  }

  /** Takes the loose nuclei that join the others into one tree, if there are such. */
  private connect(): boolean {
    const { taken } = this;
    const { target, bond } = this.pair;
    const { governor } = target;
    const isPassable = (nucleus: number): boolean => nucleus >= 0 && !taken[nucleus] && bond[nucleus] !== Bond.Stem;
    let top = NO_NUCLEUS;
    for (let index = target.size - 1; index >= 0; index--) {
      const nucleus = target.upwards[index];
      if (!taken[nucleus] || (governor[nucleus] >= 0 && taken[governor[nucleus]])) continue;
      while (top >= 0 && !target.isWithin(nucleus, top)) {
        top = governor[top];
        if (!isPassable(top)) return false;
        taken[top] = 1;
      }
      if (top < 0) top = nucleus;
      for (let above = governor[nucleus]; nucleus !== top && !taken[above]; above = governor[above]) {
        if (!isPassable(above)) return false;
        taken[above] = 1;
      }
    }
    this.top = top;
    return top >= 0;
  }

  /** Takes a loose head that governs nothing but the translation of the root's phrase: 減る in 腹が減る for `hungry`. */
  private climb(root: number): void {
    const { source, target, bond, from, into } = this.pair;
    if (source.governor[root] >= 0 && into[source.governor[root]] < 0) return;
    for (
      let above = target.governor[this.top];
      above >= 0 && bond[above] === Bond.Loose;
      above = target.governor[above]
    ) {
      for (let nucleus = 0; nucleus < target.size; nucleus++)
        if (bond[nucleus] === Bond.Stem && !source.isWithin(from[nucleus], root) && target.isWithin(nucleus, above))
          return;
      this.taken[above] = 1;
      this.top = above;
    }
  }

  private takeLoose(additions: Additions): void {
    const { pair, taken } = this;
    const { target, bond } = pair;
    for (let index = target.size - 1; index >= 0; index--) {
      const nucleus = target.upwards[index];
      const above = target.governor[nucleus];
      if (above < 0 || !taken[above]) continue;
      if (adheres(pair, nucleus)) taken[nucleus] = 0;
      else if (bond[nucleus] === Bond.Loose && !taken[nucleus] && this.isAddition(nucleus, additions))
        taken[nucleus] = 1;
    }
  }

  /** Where the source's subject is part of the idiom, so is the one that stands in its place: `it` in `it rains` for 雨が降る. */
  private takeSubject(root: number): void {
    const { source, target, bond } = this.pair;
    const [own, other] = [source.subject(root), target.subject(this.top)];
    if (
      own >= 0 &&
      other >= 0 &&
      this.chosen[own] &&
      bond[other] === Bond.Loose &&
      target.isLeaf(other) &&
      adheres(this.pair, other)
    )
      this.taken[other] = 1;
  }

  private isAddition(nucleus: number, additions: Additions): boolean {
    const { source, target, bond, from, into, absorber } = this.pair;
    if (additions === Additions.None || (additions === Additions.Arguments && !ARGUMENTS.has(target.relation(nucleus))))
      return false;
    for (let other = 0; other < target.size; other++)
      if (bond[other] === Bond.Stem && target.isWithin(other, nucleus)) return false;
    // It may well translate an unlinked word of the source that was not chosen.
    for (let other = 0; other < source.size; other++) {
      const isUnexplained = into[other] < 0 && absorber[other] < 0 && !this.chosen[other] && !isMinor(source, other);
      if (isUnexplained && (additions === Additions.All || source.isWithin(other, from[nucleus]))) return false;
    }
    return true;
  }
}
