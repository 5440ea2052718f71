/** From link posteriors to Snode units. */
import type { Corpus } from '../corpus/corpus.js';
import { KEY, NO_STRING, TRAITS, VALUE } from '../corpus/side.js';
import { CARRIED, CONTENT, NUMBER, PUNCTUATION, UPOS_MASK, uposIndex } from '../corpus/traits.js';
import type { View } from '../corpus/view.js';
import { type Link, SIDES, type SideIndex } from '../tree/example.js';
import { type Linking, linkingOfLinks } from '../tree/units.js';
import { MARKED } from './stems.js';

/** The product of the two directions' posteriors that makes a link. */
const AGREED = 0.1;
/** Two content words that are left over need far less. */
const AGREED_CONTENT = 0.01;
/** The posterior, in its own direction alone, with which a word joins a unit beside it or its head's unit. */
const JOINS = 0.5;
const JOINS_CONTENT = 0.3;
/** Stronger than any product of posteriors. */
const PINNED = 2;
const MAX_UNIT_SIDE = 4;
const FREE = -1;

const VERB = uposIndex('VERB');

/** Links between placeholders, codes, currencies and figures of equal value. They are certain, and their words take no others. */
export function pinnedLinks(corpus: Corpus, example: number): Link[] {
  const [sources, targets] = corpus.sides.map((side) => {
    const carried: [position: number, value: string][] = [];
    for (let token = side.starts[example]; token < side.starts[example + 1]; token++) {
      // A number that is spelt out may well be part of an idiom.
      const isSpelt = (side.field(token, TRAITS) & (NUMBER | CARRIED)) === NUMBER && !/^\d/.test(side.text(token, KEY));
      if (side.field(token, VALUE) !== NO_STRING && !isSpelt)
        carried.push([token - side.starts[example], side.text(token, VALUE)]);
    }
    return carried;
  });
  return sources.flatMap(([source, value]): Link[] => {
    const twin = targets.findIndex((target) => target[1] === value);
    return twin < 0 ? [] : [[source, targets.splice(twin, 1)[0][0]]];
  });
}

/** A dictionary entry is one unit: its content words, or all the words of a side that has none. */
export function entryLinking(source: View, target: View): Linking {
  const [sources, targets] = [source, target].map(({ size, traits }) => {
    const all = Array.from({ length: size }, (_, position) => position);
    const content = all.filter((position) => traits[position] & CONTENT);
    return content.length ? content : all;
  });
  const links = [
    ...sources.map((word): Link => [word, targets[0]]),
    ...targets.map((word): Link => [sources[0], word]),
  ];
  return linkingOfLinks(links, source.size, target.size);
}

export interface Posteriors {
  /** For each side, a row for each of its words with the posterior of coming from each word of the other side. */
  cells: [Float32Array, Float32Array];
  /** Whether a word is too rare for its posteriors to be trusted. */
  isRare(side: number, position: number): boolean;
  /** See `AlignOptions`. Neighbours then need not be parts of one word. */
  isUntagged?: boolean;
}

/** Takes the links on which both directions agree, one to a word, then lets left-over words join them. */
export function chooseLinks(views: [View, View], pinned: Link[], { cells, isRare, isUntagged }: Posteriors): Linking {
  const sizes = [views[0].size, views[1].size];
  const links: Link[] = [];
  /** For each word, the index of the link that founded its unit. */
  const units = sizes.map((size) => new Array<number>(size).fill(FREE));
  const candidates = pinned.map(([source, target]) => ({ source, target, strength: PINNED }));
  for (let source = 0; source < sizes[0]; source++) {
    for (let target = 0; target < sizes[1]; target++) {
      const strength = cells[0][source * sizes[1] + target] * cells[1][target * sizes[0] + source];
      const bothContent = views[0].traits[source] & views[1].traits[target] & CONTENT;
      if (strength > (bothContent ? AGREED_CONTENT : AGREED)) candidates.push({ source, target, strength });
    }
  }
  for (const { source, target } of candidates.sort((a, b) => b.strength - a.strength)) {
    if (units[0][source] !== FREE || units[1][target] !== FREE) continue;
    units[0][source] = units[1][target] = links.push([source, target]) - 1;
  }

  const join = (side: SideIndex, word: number): boolean => {
    const { traits, head, deprel, size } = views[side];
    if (units[side][word] !== FREE || traits[word] & PUNCTUATION) return false;
    const isContent = (traits[word] & CONTENT) !== 0;
    let best = isContent ? JOINS_CONTENT : JOINS;
    let chosen = FREE;
    for (const neighbour of [word - 1, word + 1, head[word]]) {
      const unit = neighbour >= 0 && neighbour < size ? units[side][neighbour] : FREE;
      if (unit < pinned.length || units[side].filter((other) => other === unit).length >= MAX_UNIT_SIDE) continue;
      const partner = links[unit][1 - side];
      let strength = isContent && isRare(side, word) ? 0 : cells[side][word * sizes[1 - side] + partner];
      // A rare word that was cut in two has no statistics of its own, but its halves lie together in the tree.
      const below = head[word] === neighbour ? word : head[neighbour] === word ? neighbour : FREE;
      const compound = Math.abs(neighbour - word) === 1 && below !== FREE && !(deprel[below] & MARKED);
      const isAlike = !isUntagged && isContent && (traits[word] & UPOS_MASK) !== VERB && traits[neighbour] & CONTENT;
      if (compound && isAlike && (isRare(side, word) || isRare(1 - side, partner))) {
        strength = JOINS_CONTENT + cells[side][word * sizes[1 - side] + partner];
      }
      if (strength > best) [best, chosen] = [strength, unit];
    }
    if (chosen === FREE) return false;
    units[side][word] = chosen;
    links.push(side ? [links[chosen][0], word] : [word, links[chosen][1]]);
    return true;
  };
  for (const side of SIDES) {
    for (let grew = true; grew; ) {
      grew = false;
      for (let word = 0; word < sizes[side]; word++) grew = join(side, word) || grew;
    }
  }
  return linkingOfLinks(links, sizes[0], sizes[1]);
}
