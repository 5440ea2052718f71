import { fillInts } from '../../base/packed.js';
import type { Corpus } from '../../corpus/corpus.js';
import { rehang, sitesOf } from '../../corpus/doubts.js';
import {
  Category,
  Flag,
  Part,
  Person,
  partOf,
  relationIndex,
  withRelation,
  withZone,
  Zone,
} from '../../corpus/grammar.js';
import { NO_NUCLEUS, Nuclei } from '../../corpus/nuclei.js';
import { projectivise } from '../../corpus/projective.js';
import type { Side } from '../../corpus/side.js';
import { CARRIED, CONTENT, GRAMMATICAL, PUNCTUATION, UPOS_MASK, uposIndex } from '../../corpus/traits.js';
import type { View } from '../../corpus/view.js';
import { otherSide, SIDES, type SideIndex } from '../../tree/example.js';
import { UNLINKED } from '../../tree/units.js';

/** How a target nucleus is tied to the source. */
export enum Bond {
  Loose,
  /** Its stem translates words of a frame, as `only` does だけ. */
  Frame,
  /** Its stem translates a stem. */
  Stem,
}

/** How far from its nearest linked neighbour the head that a loose word keeps may be. */
const OWN_HEAD_REACH = 2;
const [INTERJECTION, VERB] = ['INTJ', 'VERB'].map(uposIndex);
const [DEPENDENCY, EXPLETIVE] = ['dep', 'expl'].map(relationIndex);

/** Whether a nucleus is a lone function word or pronoun, such as a translation may add or leave out. */
export function isMinor(tree: Nuclei, nucleus: number): boolean {
  const traits = tree.words.traits[tree.word[nucleus]];
  if (!tree.isLeaf(nucleus) || traits & (CONTENT | CARRIED) || tree.layout[nucleus] & (Flag.Asks | Flag.Denies))
    return false;
  const category = tree.category(nucleus);
  // `Everyone` and `something` say as much as a noun, and so does a mark in quotes.
  if (category === Category.Pronoun)
    return tree.person(nucleus) !== Person.None || tree.relation(nucleus) === EXPLETIVE;
  if (traits & (GRAMMATICAL | PUNCTUATION)) return !(traits & PUNCTUATION && tree.marks[nucleus]);
  return category === Category.Other && (traits & UPOS_MASK) !== INTERJECTION;
}

/** The nucleus that stands for a set of a union-find forest. */
function leaderOf(forest: Int32Array, nucleus: number): number {
  let top = nucleus;
  while (forest[top] !== top) top = forest[top];
  return top;
}

function unite(forest: Int32Array, a: number, b: number): void {
  forest[leaderOf(forest, a)] = leaderOf(forest, b);
}

/** One example, seen in one direction, as two trees of nuclei with the links between those. */
export class Pair {
  readonly source = new Nuclei();
  readonly target = new Nuclei();
  readonly sourceSide: Side;
  readonly targetSide: Side;
  example = -1;
  /** By source nucleus: the highest of the nuclei that are translated together with it. */
  group = new Int32Array(0);
  /** By source nucleus: the highest target nucleus whose stem translates its group, if any. */
  into = new Int32Array(0);
  /** By source nucleus with no such stem: the target nucleus whose frame translates it, if any. */
  absorber = new Int32Array(0);
  /** By target nucleus: how it is tied, and to which group; for a loose one, the group of the nearest that is not. */
  bond = new Int32Array(0);
  from = new Int32Array(0);
  /** By Snode unit: a nucleus of each side with a stem in it, and one with a word of its frame in it. */
  private stems = [new Int32Array(0), new Int32Array(0)];
  private frames = [new Int32Array(0), new Int32Array(0)];

  /** Without `hasFrames`, the target's tree is the source's, projected through the links. `renumber` changes its words' ids. */
  constructor(
    corpus: Corpus,
    from: SideIndex,
    readonly hasFrames: boolean,
    private readonly renumber?: (target: View) => void,
  ) {
    this.sourceSide = corpus.sides[from];
    this.targetSide = corpus.sides[otherSide(from)];
  }

  /** Each tree mends the doubtful arcs of the other. */
  load(example: number): this {
    if (example === this.example) return this;
    this.loadAsParsed(example);
    if (!this.hasFrames) this.project();
    else {
      this.mend(Flag.DoubtfulClass);
      this.mend(Flag.DoubtfulReach);
    }
    this.example = example;
    this.placeLoose();
    return this;
  }

  loadAsParsed(example: number): this {
    const { source, target } = this;
    this.example = -1;
    this.sourceSide.loadWhole(example, source.words);
    this.targetSide.loadWhole(example, target.words);
    this.renumber?.(target.words);
    source.load(!this.hasFrames);
    target.load(!this.hasFrames);
    this.link();
    return this;
  }

  /** The head that the other side's tree gives a doubtful nucleus of one of the two, if it tells. */
  witnessedSite(tree: Nuclei, nucleus: number): number {
    const other = tree === this.source ? this.target : this.source;
    const partner = this.partner(tree, nucleus);
    if (partner < 0 || other.governor[partner] < 0) return NO_NUCLEUS;
    const site = this.partner(other, other.governor[partner], true);
    const own = tree.governor[nucleus];
    if (site < 0 || site === own) return site;
    // Between two predicates, a head-initial language is the better witness.
    const isBetweenPredicates = !tree.isNominal(site) && !tree.isNominal(own);
    if (tree.layout[nucleus] & Flag.DoubtfulClass && isBetweenPredicates) return NO_NUCLEUS;
    return sitesOf(tree, nucleus).includes(site) ? site : NO_NUCLEUS;
  }

  /** Whether a target nucleus hangs on the translation of what a source nucleus hangs on. */
  isParallel(nucleus: number, top: number): boolean {
    const [above, over] = [this.source.governor[nucleus], this.target.governor[top]];
    if (above < 0 || over < 0) return above === over;
    return this.bond[over] === Bond.Stem
      ? this.from[over] === this.group[above] || this.into[above] < 0
      : this.into[above] < 0;
  }

  /**
   * The verb that a target nucleus was parsed as hanging on, if the source has the two the other way round: `likes` for
   * `swim` in `likes to swim`, where `gern` hangs on `schwimmt`.
   */
  switchedHead(nucleus: number): number {
    const { source, target, bond, from } = this;
    const { parent, traits } = target.words;
    const word = parent[target.word[nucleus]];
    const head = word >= 0 && (traits[word] & UPOS_MASK) === VERB ? target.owner[word] : NO_NUCLEUS;
    const areLinked = head >= 0 && bond[head] === Bond.Stem && bond[nucleus] === Bond.Stem;
    return areLinked && source.governor[from[head]] === from[nucleus] ? head : NO_NUCLEUS;
  }

  private partner(tree: Nuclei, nucleus: number, isAnyMember = false): number {
    if (tree === this.source) return isAnyMember || this.group[nucleus] === nucleus ? this.into[nucleus] : NO_NUCLEUS;
    const group = this.bond[nucleus] === Bond.Stem ? this.from[nucleus] : NO_NUCLEUS;
    return group >= 0 && (isAnyMember || this.into[group] === nucleus) ? group : NO_NUCLEUS;
  }

  private mend(doubt: number): void {
    this.mendTree(this.source, doubt);
    this.mendTree(this.target, doubt);
  }

  private mendTree(tree: Nuclei, doubt: number): void {
    for (let nucleus = 0; nucleus < tree.size; nucleus++) {
      if (!(tree.layout[nucleus] & doubt) || tree.governor[nucleus] < 0) continue;
      const site = this.witnessedSite(tree, nucleus);
      if (site >= 0 && site !== tree.governor[nucleus]) rehang(tree, nucleus, site);
    }
  }

  private link(): void {
    const { source, target } = this;
    this.reserve();
    const { group, into, absorber, bond, from, stems, frames } = this;
    for (let nucleus = 0; nucleus < source.size; nucleus++) group[nucleus] = nucleus;
    this.noteUnits(source, stems[0], frames[0]);
    this.noteUnits(target, stems[1], frames[1]);
    for (let word = 0; word < source.words.size; word++) {
      const unit = source.words.unit[word];
      if (unit === UNLINKED || partOf(source.words.layout[word]) > Part.Stem) continue;
      if (stems[1][unit] >= 0) unite(group, source.owner[word], stems[0][unit]);
      else absorber[source.owner[word]] = frames[1][unit];
    }
    for (let word = 0; word < target.words.size; word++) {
      const unit = target.words.unit[word];
      if (unit === UNLINKED || partOf(target.words.layout[word]) > Part.Stem) continue;
      const nucleus = target.owner[word];
      const stem = stems[0][unit];
      if (stem >= 0 && bond[nucleus] === Bond.Stem) unite(group, stem, from[nucleus]);
      else if (stem >= 0 || (bond[nucleus] === Bond.Loose && frames[0][unit] >= 0)) {
        bond[nucleus] = stem >= 0 ? Bond.Stem : Bond.Frame;
        from[nucleus] = stem >= 0 ? stem : frames[0][unit];
      }
    }
    // Going upwards leaves the highest member of each group in its place; `into` serves as working space.
    for (let nucleus = 0; nucleus < source.size; nucleus++) group[nucleus] = leaderOf(group, nucleus);
    for (let index = 0; index < source.size; index++) into[group[source.upwards[index]]] = source.upwards[index];
    for (let nucleus = 0; nucleus < source.size; nucleus++) group[nucleus] = into[group[nucleus]];
    fillInts(into, NO_NUCLEUS, source.size);
    for (let index = 0; index < target.size; index++) {
      const nucleus = target.upwards[index];
      if (bond[nucleus] === Bond.Stem) from[nucleus] = group[from[nucleus]];
      const last = bond[nucleus] === Bond.Stem ? into[from[nucleus]] : nucleus;
      if (last < 0 || (last !== nucleus && (this.hasFrames || !isMinor(target, nucleus))))
        into[from[nucleus]] = nucleus;
    }
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      into[nucleus] = into[group[nucleus]];
      if (into[nucleus] >= 0) absorber[nucleus] = NO_NUCLEUS;
    }
  }

  private noteUnits({ words, owner }: Nuclei, stems: Int32Array, frames: Int32Array): void {
    for (let word = 0; word < words.size; word++) {
      const part = partOf(words.layout[word]);
      if (words.unit[word] === UNLINKED || part >= Part.Punctuation) continue;
      (part <= Part.Stem ? stems : frames)[words.unit[word]] = owner[word];
    }
  }

  /** A loose word keeps the head that its own parser gave it, if that is linked, and else takes a linked neighbour. */
  private project(): void {
    const { source, target, into, bond, from } = this;
    const { governor, layout, size } = target;
    let root = NO_NUCLEUS;
    for (let index = source.size - 1; index >= 0 && root < 0; index--) root = into[source.upwards[index]];
    if (root < 0) return;
    for (let nucleus = 0; nucleus < size; nucleus++) {
      if (bond[nucleus] !== Bond.Stem) {
        const own = governor[nucleus];
        const step = own < nucleus ? -1 : 1;
        let host = nucleus;
        while (host >= 0 && host < size && bond[host] !== Bond.Stem) host += step;
        if (host < 0 || host >= size) for (host = nucleus; bond[host] !== Bond.Stem; ) host -= step;
        governor[nucleus] = own >= 0 && bond[own] === Bond.Stem && Math.abs(own - host) <= OWN_HEAD_REACH ? own : host;
        // The `to` of `likes to swim` comes and goes with `likes`.
        const switched = this.switchedHead(governor[nucleus]);
        if (switched >= 0 && switched === nucleus - 1) governor[nucleus] = switched;
        continue;
      }
      let above = from[nucleus];
      while (above >= 0 && (into[above] < 0 || into[above] === nucleus)) above = source.governor[above];
      governor[nucleus] = nucleus === root ? NO_NUCLEUS : above < 0 ? root : into[above];
      layout[nucleus] = withRelation(
        layout[nucleus],
        above === from[nucleus] ? DEPENDENCY : source.relation(from[nucleus]),
      );
    }
    // Groups that hold nuclei far apart can lead back to themselves.
    for (let nucleus = 0; nucleus < size; nucleus++) {
      let [above, steps] = [nucleus, 0];
      while (above !== root && steps++ <= size) above = governor[above];
      if (above !== root) governor[above] = root;
    }
    projectivise(governor, size);
    for (let nucleus = 0; nucleus < size; nucleus++)
      layout[nucleus] = withZone(layout[nucleus], nucleus < governor[nucleus] ? Zone.Front : Zone.Complement);
    target.link();
  }

  private placeLoose(): void {
    const { source, target, bond, from } = this;
    for (let index = target.size - 1; index >= 0; index--) {
      const nucleus = target.upwards[index];
      if (bond[nucleus] === Bond.Loose)
        from[nucleus] = nucleus === target.root ? source.root : from[target.governor[nucleus]];
    }
  }

  private reserve(): void {
    const { source, target } = this;
    const units = source.words.size;
    const words = Math.max(units, target.words.size);
    if (words > this.group.length) {
      const column = (): Int32Array<ArrayBuffer> => new Int32Array(2 * words);
      for (const name of ['group', 'into', 'absorber', 'bond', 'from'] as const) this[name] = column();
      this.stems = SIDES.map(column);
      this.frames = SIDES.map(column);
    }
    for (let side = 0; side < SIDES.length; side++) {
      fillInts(this.stems[side], NO_NUCLEUS, units);
      fillInts(this.frames[side], NO_NUCLEUS, units);
    }
    fillInts(this.absorber, NO_NUCLEUS, source.size);
    fillInts(this.bond, Bond.Loose, target.size);
  }
}
