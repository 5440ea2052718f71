/** A linguist's corrections to a linked pair. Each gives a new pair whose trees and units are still well formed. */
import { type Draft, type Link, type LinkedPair, opposite, type Part, type SideName } from '../../tree/example.js';
import { headsOf, type Sentence, type Word } from '../../tree/sentence.js';
import { type Linking, linkingOfLinks, linkingOfUnits, membersOf, UNLINKED, unitsOf } from '../../tree/units.js';

/** `supplied` names the parts that have been corrected, which the bank will never compute again. */
export type Pair = LinkedPair & { supplied?: Part[] };

/** A word of a pair. */
export interface Spot {
  side: SideName;
  position: number;
}

function linkingOf({ source, target, units }: Pair): Record<SideName, Linking[number]> {
  const [sources, targets] = linkingOfUnits(units.snode, source.nodes.length, target.nodes.length);
  return { source: sources, target: targets };
}

const supplying = (pair: Pair, part: Part): Part[] => [...new Set([...(pair.supplied ?? []), part])];

/** Stree units follow from the trees and the word links, so they are made again after any change to either. */
function relinked(pair: Pair, part: Part, { source, target } = linkingOf(pair)): Pair {
  const targets = membersOf(target);
  const links = [...source].flatMap((unit, from) => (targets[unit] ?? []).map((to): Link => [from, to]));
  const linking = linkingOfLinks(links, source.length, target.length);
  const units = unitsOf(headsOf(pair.source.nodes), headsOf(pair.target.nodes), linking);
  return { ...pair, units, supplied: supplying(pair, part) };
}

export function relabel(pair: Pair, { side, position }: Spot, labels: Partial<Omit<Word, 'form' | 'head'>>): Pair {
  const nodes = pair[side].nodes.with(position, { ...pair[side].nodes[position], ...labels });
  return { ...pair, [side]: { ...pair[side], nodes }, supplied: supplying(pair, side) };
}

function isBelow(nodes: readonly Word[], word: number, ancestor: number): boolean {
  let above = word;
  while (above >= 0 && above !== ancestor) above = nodes[above].head - 1;
  return above === ancestor;
}

/**
 * Gives a word another head, counted from 1. A head from below the word takes the word's old place, and a new root takes
 * the old root as a dependent, so that the result is one tree.
 */
export function attach(pair: Pair, { side, position }: Spot, head: number): Pair {
  const nodes = pair[side].nodes.map((node) => ({ ...node }));
  const word = nodes[position];
  if (head === word.head || head === position + 1) return pair;
  if (!head) {
    Object.assign(nodes.find((node) => !node.head) as Word, { head: position + 1, deprel: 'dep' });
    word.deprel = 'root';
  } else if (isBelow(nodes, head - 1, position)) {
    Object.assign(nodes[head - 1], { head: word.head, deprel: word.deprel });
    word.deprel = 'dep';
  }
  word.head = head;
  return relinked({ ...pair, [side]: { ...pair[side], nodes } }, side);
}

/** The positions of the other side's words that a word is linked to. */
export function partnersOf(pair: Pair, { side, position }: Spot): number[] {
  const linking = linkingOf(pair);
  return membersOf(linking[opposite(side)])[linking[side][position]] ?? [];
}

/** Links a word to one of the other side, or parts them. A word is in one unit at most, so one of them may leave its own. */
export function toggleLink(pair: Pair, { side, position }: Spot, other: number): Pair {
  const linking = linkingOf(pair);
  const [here, there] = [linking[side], linking[opposite(side)]];
  const unit = here[position];
  if (unit === UNLINKED) {
    if (there[other] === UNLINKED) there[other] = here.length;
    here[position] = there[other];
  } else if (there[other] !== unit) there[other] = unit;
  else if (membersOf(there)[unit].length > 1) there[other] = UNLINKED;
  else here[position] = UNLINKED;
  return relinked(pair, 'units', linking);
}

/** A sentence without what was added to its words for showing them. */
export function plain({ nodes, ...sentence }: Sentence): Sentence {
  const bare = ({ reading: _, origin: __, ...word }: Word & { reading?: unknown; origin?: unknown }): Word => word;
  return { ...sentence, nodes: nodes.map(bare) };
}

/** The pair as the server takes it. */
export function draftOf({ source, target, units, supplied = [] }: Pair): Draft {
  return { source: plain(source), target: plain(target), units, supplied };
}

/** A draft with a new text on one side, whose tree and links are left for the server to compute. */
export function retyped(pair: Pair, side: SideName, text: string): Draft {
  const supplied = pair.supplied?.filter((part) => part === opposite(side)) ?? [];
  return { ...draftOf(pair), [side]: { lang: pair[side].lang, text }, units: undefined, supplied };
}
