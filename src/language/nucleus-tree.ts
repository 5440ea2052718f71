/**
 * A sentence while its words are being grouped into nuclei. Each word starts as a nucleus of its own. A grammar joins
 * function words to their heads and names zones; `nucleate` does what all languages share.
 */
import { repeated } from '../base/lists.js';
import {
  Category,
  Feature,
  Flag,
  layoutOf,
  type Nucleation,
  Part,
  Person,
  relationIndex,
  Zone,
} from '../corpus/grammar.js';
import type { Word } from '../tree/sentence.js';

const CATEGORIES: Partial<Record<string, Category>> = {
  NOUN: Category.Noun,
  SYM: Category.Noun,
  X: Category.Noun,
  PROPN: Category.Name,
  PRON: Category.Pronoun,
  NUM: Category.Numeral,
  VERB: Category.Verb,
  ADJ: Category.Adjective,
  ADV: Category.Adverb,
  DET: Category.Determiner,
};

export const categoryOfClass = (upos: string): Category => CATEGORIES[upos] ?? Category.Other;

const NO_WORD = -1;

/** One word. The fields from `relation` on count for a head word, and are those of its nucleus. */
export interface Node {
  readonly word: Word;
  readonly position: number;
  part: Part;
  /** A head word's governor; any other word's own head word. */
  parent: number;
  /** The zone that it would rather have. Its neighbours may push it further right. */
  zone: Zone;
  flags: number;
  relation: string;
  category: Category;
  features: number;
  person: Person;
}

export const isHead = ({ part }: Node): boolean => part === Part.Head;

/** The features of a word that is no part of its sentence, such as a tag. */
export const MARKUP = 'PunctType=Markup';

export class NucleusTree {
  readonly nodes: Node[];
  /** By position: the words whose parent it is, in order. */
  private readonly below: Node[][];

  constructor(readonly words: readonly Word[]) {
    this.nodes = [];
    this.below = [];
    for (let position = 0; position < words.length; position++) {
      const word = words[position];
      this.below.push([]);
      this.nodes.push({
        word,
        position,
        part: Part.Head,
        parent: word.head - 1,
        zone: position < word.head ? Zone.Front : Zone.Complement,
        flags: 0,
        relation: word.deprel,
        category: categoryOfClass(word.upos),
        features: 0,
        person: Person.None,
      });
    }
    for (const node of this.nodes) if (node.parent >= 0) this.below[node.parent].push(node);
  }

  /** A head word's dependents and the other words of its nucleus, in order. The list is not changed later. */
  family(head: Node): readonly Node[] {
    return this.below[head.position];
  }

  governor(node: Node): Node | undefined {
    return node.parent < 0 ? undefined : this.nodes[node.parent];
  }

  /** The head word of a word's nucleus. */
  headOf(node: Node): Node {
    return node.part === Part.Head ? node : this.nodes[node.parent];
  }

  /** The head words, each after its dependents. */
  upwards(): Node[] {
    const found = this.nodes.filter(({ part, parent }) => part === Part.Head && parent < 0);
    for (const head of found) for (const node of this.family(head)) if (node.part === Part.Head) found.push(node);
    return found.reverse();
  }

  /** A head word's first dependent with one of some relations. */
  dependent(head: Node, ...relations: string[]): Node | undefined {
    for (const node of this.family(head)) if (node.part === Part.Head && relations.includes(node.relation)) return node;
    return undefined;
  }

  /** Takes each step in turn at every word that is then a head word, from left to right. */
  apply(steps: readonly ((tree: NucleusTree, head: Node) => void)[]): void {
    for (const step of steps) for (const node of this.nodes) if (isHead(node)) step(this, node);
  }

  /** A parent from the node's own phrase first takes the node's place, so that no rule can make a cycle. */
  hang(node: Node, parent: Node | undefined, relation = node.relation): void {
    const { below } = this;
    if (parent === node) return;
    if (parent && this.isBelow(parent, node)) this.hang(parent, this.governor(node), node.relation);
    if (node.parent >= 0) below[node.parent] = below[node.parent].filter((other) => other !== node);
    node.parent = parent ? parent.position : NO_WORD;
    node.relation = relation;
    if (!parent) return;
    const family = below[parent.position];
    const index = family.findLastIndex(({ position }) => position < node.position) + 1;
    below[parent.position] = family.toSpliced(index, 0, node);
  }

  /** Makes a dependent the governor of its governor, which hands over the members of its family that `moves` picks. */
  promote(node: Node, relation: string, moves: (member: Node) => boolean): void {
    const old = this.nodes[node.parent];
    this.hang(node, this.governor(old), old.relation);
    for (const member of this.family(old)) if (moves(member)) this.hang(member, node);
    this.hang(old, node, relation);
  }

  /** Makes a word part of a nucleus, with all of its own. Its dependents become that nucleus's. */
  join(node: Node, head: Node, part: Part, zone: Zone): void {
    if (head.parent === node.position) this.promote(head, node.relation, () => false);
    for (const member of this.family(node)) {
      this.hang(member, head);
      if (member.part === Part.Stem) [member.part, member.zone] = [part, zone];
    }
    if (node.parent !== head.position) this.hang(node, head);
    [node.part, node.zone] = [part, zone];
  }

  /** Makes one stem of some neighbouring words, and returns its head. */
  joinRun(first: number, last: number): Node {
    const run = this.nodes.slice(first, last + 1).filter(({ part }) => part !== Part.Markup);
    const heads = run.filter(({ part, word }) => part === Part.Head && word.upos !== 'PUNCT');
    const head = this.upwards().findLast((node) => heads.includes(node)) ?? this.headOf(run[0]);
    for (const node of run) if (node !== head) this.join(node, head, Part.Stem, Zone.Stem);
    if (head.category === Category.Other) head.category = Category.Noun;
    return head;
  }

  /** Makes a word of a frame a nucleus again. */
  release(node: Node): void {
    node.part = Part.Head;
    node.flags = 0;
    node.relation = node.word.deprel === 'root' ? 'dep' : node.word.deprel;
    node.category = Category.Other;
  }

  /** Takes words out of the tree. A word that governs others hands them to one of those first. */
  lift(isLifted: (node: Node) => boolean): Node[] {
    const lifted = this.nodes.filter(isLifted);
    if (lifted.length === this.nodes.length) return [];
    for (const node of lifted) {
      const heir = this.family(node).find((member) => !isLifted(member)) ?? this.family(node)[0];
      if (heir) this.promote(heir, node.relation, () => true);
    }
    for (const node of lifted) {
      for (const member of this.family(node)) this.hang(member, this.governor(node));
      this.hang(node, undefined);
      node.part = node.word.feats === MARKUP ? Part.Markup : Part.Punctuation;
    }
    return lifted;
  }

  /** Gives each word its final zone, in which the members of every family are in order, and packs them all. */
  pack(): Nucleation {
    const size = this.nodes.length;
    const nucleation = { parent: repeated(0, size), layout: repeated(0, size), features: repeated(0, size) };
    for (const head of this.nodes) if (head.part === Part.Head) this.settleZones(head);
    for (const { position, parent, part, zone, flags, category, relation, person, features } of this.nodes) {
      nucleation.parent[position] = parent;
      if (part !== Part.Head) nucleation.layout[position] = layoutOf(zone, part) | (flags & Flag.Light);
      else {
        nucleation.layout[position] =
          layoutOf(zone, part, category, relationIndex(parent < 0 ? 'root' : relation), person) | flags;
        nucleation.features[position] = features;
      }
    }
    return nucleation;
  }

  private isBelow(node: Node, top: Node): boolean {
    let above = this.family(top).length ? this.governor(node) : undefined;
    while (above && above !== top) above = this.governor(above);
    return above === top;
  }

  private settleZones(head: Node): void {
    let zone = Zone.Leading;
    let followsDependent = false;
    for (const member of this.family(head)) {
      if (member.part === Part.Markup) continue;
      if (member.part === Part.Stem) {
        member.zone = Zone.Stem;
        continue;
      }
      const isLeft = member.position < head.position;
      if (!isLeft && zone < Zone.Stem) [zone, followsDependent] = [Zone.Stem, false];
      const isDependent = member.part === Part.Head;
      const wanted = isLeft && member.zone >= Zone.Stem ? Zone.Front : member.zone;
      zone = Math.max(wanted, zone + Number(followsDependent && !isDependent));
      zone = Math.min(zone, isLeft ? Zone.Modifier : Zone.Last);
      member.zone = zone;
      followsDependent = isDependent;
      if (member.part === Part.Punctuation && /[?？]/.test(member.word.form)) head.features |= Feature.QuestionMark;
    }
  }
}
