/** Snode and Stree units, and their compact form: for each word, the number of its Snode unit. */
import { ascending, mapList, repeated, sortFew } from '../base/lists.js';
import type { Link, Unit, Units } from './example.js';
import { type Intervals, intervalsOf, positionsOf } from './intervals.js';

/** The unit number of a word that is linked to nothing. */
export const UNLINKED = -1;

/** For the words of each side, the number of the Snode unit that links them. Numbers follow the source's word order. */
export type Linking = [source: Int16Array | number[], target: Int16Array | number[]];

/** Joins links that share a word into one unit. */
export function linkingOfLinks(links: Iterable<Link>, sourceSize: number, targetSize: number): Linking {
  const linked = repeated(0, sourceSize + targetSize);
  const parent = mapList(linked, (_, word) => word);
  const find = (word: number): number => {
    while (parent[word] !== word) {
      parent[word] = parent[parent[word]];
      word = parent[word];
    }
    return word;
  };
  for (const [source, target] of links) {
    const [a, b] = [find(source), find(sourceSize + target)];
    parent[Math.max(a, b)] = Math.min(a, b);
    linked[source] = linked[sourceSize + target] = 1;
  }
  const numbers = repeated(UNLINKED, parent.length);
  let count = 0;
  for (let word = 0; word < parent.length; word++) {
    if (linked[word]) numbers[word] = find(word) === word ? count++ : numbers[find(word)];
  }
  return [numbers.slice(0, sourceSize), numbers.slice(sourceSize)];
}

/** Enough links to join the words of each Snode unit. */
export function linksOf(snode: readonly Unit[]): Link[] {
  const links: Link[] = [];
  for (const unit of snode) {
    const [sources, targets] = unit.map(positionsOf);
    if (!sources.length || !targets.length) continue;
    for (const source of sources) links.push([source, targets[0]]);
    for (const target of targets) links.push([sources[0], target]);
  }
  return links;
}

export function linkingOfUnits(snode: readonly Unit[], sourceSize: number, targetSize: number): Linking {
  return linkingOfLinks(linksOf(snode), sourceSize, targetSize);
}

/** For each word of a tree, the least and the greatest of some numbers that the words of its subtree have. */
type Extremes = [least: number[], greatest: number[]];
/** The extremes of no numbers. */
const NOWHERE = [2 ** 30, -1];

/** One side of a pair, arranged for finding its subtrees. */
class Subtrees {
  /** Words with heads before their dependents; a subtree is a run of it. */
  readonly preorder: number[] = [];
  private readonly rank: number[];
  private readonly size: number[];
  private readonly positions: Extremes;

  constructor(private readonly heads: ArrayLike<number>) {
    this.rank = repeated(0, heads.length);
    const dependents = mapList(this.rank, (): number[] => []);
    const waiting: number[] = [];
    for (let word = heads.length - 1; word >= 0; word--)
      (heads[word] < 0 ? waiting : dependents[heads[word]]).push(word);
    for (let word = waiting.pop(); word !== undefined; word = waiting.pop()) {
      this.rank[word] = this.preorder.push(word) - 1;
      for (const dependent of dependents[word]) waiting.push(dependent);
    }
    this.size = repeated(1, heads.length);
    for (let rank = heads.length - 1; rank > 0; rank--) {
      const word = this.preorder[rank];
      this.size[heads[word]] += this.size[word];
    }
    this.positions = this.extremes((word) => [word, word]);
  }

  /** For each subtree, the first and last rank of the other side's words that it is linked to. */
  reach(units: ArrayLike<number>, other: Subtrees, otherMembers: number[][]): Extremes {
    const ranks = otherMembers.map((words) =>
      sortFew(
        words.map((word) => other.rank[word]),
        ascending,
      ),
    );
    return this.extremes((word) => (units[word] !== UNLINKED && ranks[units[word]]) || NOWHERE);
  }

  /** The root of the smallest subtree that holds the words of two ranks. */
  rootAbove(first: number, last: number): number {
    let root = this.preorder[first];
    while (!this.holds(root, first, last)) root = this.heads[root];
    return root;
  }

  holds(root: number, first: number, last: number): boolean {
    return first >= this.rank[root] && last < this.rank[root] + this.size[root];
  }

  intervals(root: number): Intervals {
    const [start, end] = [this.positions[0][root], this.positions[1][root] + 1];
    if (end - start === this.size[root]) return `${start}-${end}`;
    return intervalsOf(this.preorder.slice(this.rank[root], this.rank[root] + this.size[root]).sort(ascending));
  }

  /** `numbersOf` gives a word's own numbers, ascending. */
  private extremes(numbersOf: (word: number) => readonly number[]): Extremes {
    const { heads, preorder } = this;
    const least = repeated(NOWHERE[0], heads.length);
    const greatest = repeated(NOWHERE[1], heads.length);
    for (let rank = heads.length - 1; rank >= 0; rank--) {
      const word = preorder[rank];
      const own = numbersOf(word);
      least[word] = Math.min(least[word], own[0]);
      greatest[word] = Math.max(greatest[word], own[own.length - 1]);
      if (!rank) break;
      least[heads[word]] = Math.min(least[heads[word]], least[word]);
      greatest[heads[word]] = Math.max(greatest[heads[word]], greatest[word]);
    }
    return [least, greatest];
  }
}

/** The words of each Snode unit on one side. */
export function membersOf(units: ArrayLike<number>): number[][] {
  const members: number[][] = [];
  for (let word = 0; word < units.length; word++) {
    if (units[word] === UNLINKED) continue;
    members[units[word]] ??= [];
    members[units[word]].push(word);
  }
  return members;
}

/** The units of two trees: a Stree unit wherever two subtrees are linked to each other and to nothing else. */
export function unitsOf(sourceHeads: ArrayLike<number>, targetHeads: ArrayLike<number>, linking: Linking): Units {
  const [sourceMembers, targetMembers] = linking.map(membersOf);
  const snode = sourceMembers.map((words, unit): Unit => [intervalsOf(words), intervalsOf(targetMembers[unit])]);
  const whole = (size: number): string => (size ? `0-${size}` : '');
  const stree: Unit[] = [[whole(sourceHeads.length), whole(targetHeads.length)]];
  const [source, target] = [new Subtrees(sourceHeads), new Subtrees(targetHeads)];
  const [first, last] = source.reach(linking[0], target, targetMembers);
  const [firstBack, lastBack] = target.reach(linking[1], source, sourceMembers);
  for (const root of source.preorder.slice(1)) {
    if (last[root] < first[root]) continue;
    const partner = target.rootAbove(first[root], last[root]);
    if (targetHeads[partner] >= 0 && source.holds(root, firstBack[partner], lastBack[partner]))
      stree.push([source.intervals(root), target.intervals(partner)]);
  }
  return { snode, stree };
}
