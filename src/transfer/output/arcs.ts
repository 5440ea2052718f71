/**
 * Joins the output words into one tree, with the examples' own arcs. The words of a fragment keep their heads, and a
 * slot's filler takes the head and relation of what it replaces. What is left hangs on its neighbour if it is a function
 * word, and else on the translation of its nearest source ancestor.
 */
import { TRAITS } from '../../corpus/side.js';
import { CONTENT, GRAMMATICAL, PUNCTUATION, UPOS_MASK, uposIndex } from '../../corpus/traits.js';
import { NO_TOKEN } from '../fragments/fragment.js';
import { NOWHERE } from '../models/network/layout.js';
import type { Context } from '../search/context.js';
import type { Derivation, OutputWord, Placement } from './output-word.js';

/** The head of a word that has none yet. */
export const LOOSE = -1;
const VERB = uposIndex('VERB');

const isVerb = (traits: number): boolean => (traits & UPOS_MASK) === VERB;

class Joiner {
  private readonly words: OutputWord[];

  constructor(
    private readonly context: Context,
    private readonly derivation: Derivation,
  ) {
    this.words = derivation.words;
  }

  /** Makes the arcs inside a placed fragment, and returns the words whose head lies outside it, the main one first. */
  join(placement: Placement): number[] {
    const { fragment, positions, fillers } = placement;
    const { target } = this.context.direction;
    const tops: number[][] = [];
    for (const [index, filler] of fillers.entries()) tops.push(filler ? this.join(filler) : [positions[index]]);
    const loose: number[] = [];
    for (const [index, words] of tops.entries()) {
      const token = fillers[index] ? fragment.slots[~fragment.symbols[index]].targetHead : fragment.tokens[index];
      const head = token === NO_TOKEN || !words.length ? LOOSE : this.headInside(placement, tops, index, token);
      if (head === LOOSE) {
        loose.push(...words);
        continue;
      }
      // A run of siblings may fill one slot. They all take its head, but only one can have its relation.
      const deprel = target.strings.text(target.deprel[token]);
      const heir = words.find((position) => this.words[position].word.deprel === deprel) ?? words[0];
      this.words[heir].word.deprel = deprel;
      for (const position of words) {
        if (position !== heir && this.words[position].traits & (GRAMMATICAL | PUNCTUATION)) loose.push(position);
        else this.words[position].word.head = head + 1;
      }
    }
    return loose.length > 1 ? loose.sort((a, b) => this.depthOf(a) - this.depthOf(b)) : loose;
  }

  finish([root, ...loose]: number[]): void {
    const { input } = this.context;
    this.words[root].word.head = 0;
    for (const position of loose) {
      const head = this.hostOf(position) ?? this.ancestorOf(position) ?? root;
      this.words[position].word.head = head + 1;
    }
    for (const { word, place } of this.words) {
      if (!word.head) word.deprel = 'root';
      else if (word.deprel === 'root')
        word.deprel = place === NOWHERE || input.head[place] < 0 ? 'dep' : input.sentence.nodes[place].deprel;
    }
  }

  /** For a function word: the nearest verb or non-verb, whichever headed it in its example, on the side where that was. */
  private hostOf(position: number): number | undefined {
    const { target } = this.context.direction;
    const { traits, token, part } = this.words[position];
    if (!(traits & GRAMMATICAL) || token === NO_TOKEN || target.head[token] < 0) return undefined;
    const head = target.starts[this.derivation.parts[part].example] + target.head[token];
    const step = Math.sign(head - token);
    for (let other = position + step; other >= 0 && other < this.words.length; other += step) {
      const { traits: found, word } = this.words[other];
      if (found & PUNCTUATION) break;
      const modifiesNext =
        /^(?:amod|compound|nummod|nmod:poss)$/.test(word.deprel) && (word.head - 1 - other) * step > 0;
      if (found & GRAMMATICAL || modifiesNext || isVerb(found) !== isVerb(target.field(head, TRAITS))) continue;
      return this.isBelow(other, position) ? undefined : other;
    }
    return undefined;
  }

  private ancestorOf(position: number): number | undefined {
    const { input } = this.context;
    const { place } = this.words[position];
    for (let above = place === NOWHERE ? -1 : input.head[place]; above >= 0; above = input.head[above]) {
      const head = this.derivation.links.find(([source]) => source === above)?.[1];
      if (head !== undefined && !this.isBelow(head, position)) return head;
    }
    return undefined;
  }

  /** Orders loose words by how well they would head the rest: content words first, from the top of the input's tree. */
  private depthOf(position: number): number {
    const { input } = this.context;
    const { place, traits } = this.words[position];
    let depth =
      traits & CONTENT ? 0 : traits & PUNCTUATION ? 4 * input.size : traits & GRAMMATICAL ? 2 * input.size : 0.5;
    for (let above = place; above >= 0 && above !== NOWHERE; above = input.head[above]) depth++;
    return place === NOWHERE ? depth + input.size : depth;
  }

  private isBelow(position: number, top: number): boolean {
    let above = position;
    while (above >= 0 && above !== top) above = this.words[above].word.head - 1;
    return above === top;
  }

  /** The output word for the nearest ancestor of an example's token that the fragment holds, itself or as a slot. */
  private headInside(
    { fragment: { example, tokens, slots } }: Placement,
    tops: number[][],
    own: number,
    token: number,
  ): number {
    const { target } = this.context.direction;
    const first = target.starts[example];
    for (let above = target.head[token]; above >= 0; above = target.head[first + above]) {
      // Only a slot's head stands for it, which keeps the example's arcs from closing a cycle.
      const slot = slots.find(({ targetHead }) => targetHead === first + above);
      const index = slot ? slot.rank : tokens.indexOf(first + above);
      if (index >= 0 && index !== own && tops[index].length) return tops[index][0];
    }
    return LOOSE;
  }
}

export function attachWords(context: Context, derivation: Derivation, placement: Placement): void {
  const joiner = new Joiner(context, derivation);
  if (derivation.words.length) joiner.finish(joiner.join(placement));
}
