/** Offers the fragments that the table holds for the input's patterns. */

import { PairTable } from '../../base/pair-table.js';
import { EXAMPLE } from '../../corpus/corpus.js';
import { PIECE, SUBTREE } from '../../corpus/pieces.js';
import { KEY } from '../../corpus/side.js';
import { F } from '../features.js';
import { type Cell, NO_FILLERS } from '../search/chart.js';
import type { Context } from '../search/context.js';
import { cut, finish, type Outline } from './cut.js';
import { type Entry, entriesOf, isFiled, outlineOf } from './entries.js';
import { type Fragment, Menu } from './fragment.js';
import { endOf, NO_SPAN, startOf } from './pair.js';
import { FIRST_SLOT, HASH, MAX_SLOTS, NOTE, Patterns, PHRASE, SLOT, SPAN, WHOLE } from './patterns.js';
import { prefetch } from './prefetch.js';

/** How many translations of a word, and of a longer pattern, are ranked by how they suit this input. */
const RANKED_FOR_WORD = 3;
const RANKED_FOR_PATTERN = 1;
/** The others follow by frequency, up to this many in all. */
const MOST_TRIED = 10;

/** Whether a fragment's target, and each of its slots, is a whole subtree of its example. */
function isStree({ direction: { target } }: Context, { example, target: whole, targetSlots }: Outline): boolean {
  const heads = target.slice('head', example);
  return [whole, ...targetSlots].every((span) => {
    const holds = (position: number): boolean => position >= startOf(span) && position < endOf(span);
    return heads.filter((head, position) => holds(head) !== holds(position)).length === 1;
  });
}

function fragmentOf(context: Context, entry: Entry, inputs: number[], slotCount: number): Fragment | undefined {
  const { tally, direction, method } = context;
  const outline = outlineOf(context, entry, inputs, slotCount, KEY);
  if (!outline || (method === 'stree' && inputs.length + slotCount > 1 && !isStree(context, outline))) return undefined;
  const fragment = cut(context, outline);
  if (!fragment) return undefined;
  tally.add(F.forward, entry.count - entry.total);
  tally.add(F.backward, entry.count - entry.uses);
  tally.add(F.frequency, entry.count);
  if (direction.corpus.kinds[entry.example] !== EXAMPLE) tally.add(F.dictionary, 1);
  else if (!entry.count) tally.add(F.seenOnce, 1);
  return finish(context, fragment);
}

function menuOf(context: Context, pattern: number, inputs: number[], slotCount: number): Menu {
  const entries = entriesOf(context, pattern, KEY, MOST_TRIED);
  let tried = 0;
  const next = (): Fragment | undefined => {
    let fragment: Fragment | undefined;
    while (!fragment && tried < entries.length) fragment = fragmentOf(context, entries[tried++], inputs, slotCount);
    return fragment;
  };
  const ranked: Fragment[] = [];
  const wanted = inputs.length + slotCount > 1 ? RANKED_FOR_PATTERN : RANKED_FOR_WORD;
  for (let fragment = next(); fragment; fragment = ranked.length < wanted ? next() : undefined) ranked.push(fragment);
  return new Menu(ranked, next);
}

function roleOf({ kind, start, end }: Cell, { method }: Context): number {
  const word = end - start === 1 ? PHRASE : 0;
  if (method === 'phrase') return PHRASE;
  if (method === 'sentence') return word;
  if (method === 'stree') return kind & SUBTREE ? PHRASE | WHOLE | SLOT : word;
  return kind & PIECE ? PHRASE | WHOLE | SLOT : PHRASE;
}

export class StoredFragments {
  private readonly patterns = new Patterns();
  /** A pattern's words may be the same for several extents of its slots, which then share a menu. */
  private readonly numbers = new PairTable();

  offer(context: Context): void {
    const { input, chart, direction } = context;
    const { patterns } = this;
    patterns.reset(input);
    for (let start = 0; start < input.size; start++) {
      patterns.usable[start] = input.key[start] < direction.source.strings.size ? 1 : 0;
      for (let end = start + 1; end <= input.size; end++) {
        const cell = chart.at(start, end);
        if (cell) patterns.roles[start * (input.size + 1) + end] = roleOf(cell, context);
      }
    }
    patterns.walk();
    const { notes, noted } = patterns;
    prefetch(direction, patterns);
    this.numbers.clear();
    const menus: Menu[] = [];
    for (let note = 0; note < noted; note += NOTE)
      if (isFiled(context, notes[note + HASH])) this.offerNoted(context, note, menus);
  }

  private offerNoted(context: Context, note: number, menus: Menu[]): void {
    const { notes } = this.patterns;
    const span = notes[note + SPAN];
    const inputs: number[] = [];
    const fillers: Cell[] = [];
    // Where its runs of words start, a byte each.
    let runs = 0;
    for (let word = startOf(span); word < endOf(span); ) {
      const slot = fillers.length < MAX_SLOTS ? notes[note + FIRST_SLOT + fillers.length] : NO_SPAN;
      if (slot !== NO_SPAN && word === startOf(slot)) {
        fillers.push(context.chart.at(word, endOf(slot)) as Cell);
        word = endOf(slot);
      } else {
        if (!inputs.length || inputs[inputs.length - 1] !== word - 1) runs = (runs << 8) | word;
        inputs.push(word++);
      }
    }
    const number = this.numbers.intern(notes[note + HASH], runs);
    if (number === menus.length) menus.push(menuOf(context, notes[note + HASH], inputs, fillers.length));
    if (menus[number].at(0))
      context.chart
        .at(startOf(span), endOf(span))
        ?.offers.push({ menu: menus[number], fillers: fillers.length ? fillers : NO_FILLERS });
  }
}
