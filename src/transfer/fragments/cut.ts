/** Cuts a fragment out of an example, and scores what it says by itself. */
import { COST_STEP, ORPHAN } from '../../corpus/lexicon.js';
import { KEY, NO_STRING, type Side, STEM, TRAITS, VALUE } from '../../corpus/side.js';
import { CARRIED, CONTENT, NEGATION, NUMBER, PUNCTUATION, shapeOf } from '../../corpus/traits.js';
import type { Token } from '../../tree/sentence.js';
import { UNLINKED } from '../../tree/units.js';
import { F, noValues } from '../features.js';
import { NOWHERE } from '../models/network/layout.js';
import type { Context } from '../search/context.js';
import { NO_WORD } from '../search/words.js';
import { Fragment, NO_TOKEN, type Slot, UNRANKED } from './fragment.js';
import { respectsTerms } from './glossary.js';
import { endOf, startOf } from './pair.js';

/** A word to write in place of one of the example's. */
export interface Replacement {
  token: Token | undefined;
  replaces: number;
  key: number;
  traits: number;
}

export const NO_REPLACEMENT: Replacement = { token: undefined, replaces: NO_TOKEN, key: 0, traits: 0 };

/** Where to cut. Spans are positions within the example. */
export interface Outline {
  example: number;
  /** The input words that match, and the example's source tokens that they match. */
  inputs: readonly number[];
  sources: readonly number[];
  source: number;
  target: number;
  /** Each slot's span on each side. */
  sourceSlots: readonly number[];
  targetSlots: readonly number[];
  /** Target positions to leave out. */
  omitted: readonly number[] | undefined;
}

/** The token that heads a span: of the words whose head lies outside it, the last content word or else the last. */
export function headOf(side: Side, first: number, span: number): number {
  const start = startOf(span);
  const end = endOf(span);
  if (end - start === 1) return first + start;
  let found = NO_TOKEN;
  for (let token = first + end - 1; token >= first + start; token--) {
    const head = side.head[token];
    if (head >= start && head < end) continue;
    if (side.field(token, TRAITS) & CONTENT) return token;
    if (found === NO_TOKEN) found = token;
  }
  return found;
}

/** The input word that stands for a unit: its first content word, or else its first. */
function placeOf(source: Side, traits: Int32Array, { inputs, sources }: Outline, unit: number): number {
  let place = NOWHERE;
  for (let index = 0; index < inputs.length; index++) {
    if (source.unit[sources[index]] !== unit) continue;
    const word = inputs[index];
    if (traits[word] & CARRIED) return word;
    if (place === NOWHERE || (traits[word] & CONTENT && !(traits[place] & CONTENT))) place = word;
  }
  return place;
}

function slotOf({ direction }: Context, outline: Outline, slot: number, rank: number): Slot {
  const { source, target, matcher } = direction;
  const first = target.starts[outline.example];
  const sourceHead = headOf(source, source.starts[outline.example], outline.sourceSlots[slot]);
  const targetHead = headOf(target, first, outline.targetSlots[slot]);
  return {
    rank,
    sourceHead,
    targetHead,
    relation: source.deprel[sourceHead],
    concept: matcher.meanings.conceptOf(source.field(sourceHead, STEM), source.field(sourceHead, TRAITS)),
    headShape: shapeOf(target.field(targetHead, TRAITS)),
    lastShape: shapeOf(target.field(first + endOf(outline.targetSlots[slot]) - 1, TRAITS)),
  };
}

/**
 * Starts a fragment and its tally; the caller adds what it knows and calls `finish`. Nothing comes of an outline that
 * would lose or invent a carried word, invent a negation, drop a content word outright, or go against the glossary.
 */
export function cut(context: Context, outline: Outline, replacement = NO_REPLACEMENT): Fragment | undefined {
  const { direction, words, tally, input } = context;
  const { source, target } = direction;
  const { example, targetSlots, omitted } = outline;
  const first = target.starts[example];
  const fragment = new Fragment(example, outline.inputs, outline.sources);
  const { symbols, tokens, slots } = fragment;
  const head = headOf(target, first, outline.target);
  const { replaces, key: newKey, traits: newTraits } = replacement;
  const forbidden = input.isNegated ? 0 : NEGATION;
  let cost = 0;
  let numbers = 0;
  /** The traits that any of its words has, with `CONTENT` also for a linked word that is no mark. */
  let written = 0;
  for (let position = startOf(outline.target); position < endOf(outline.target); position++) {
    const token = first + position;
    let slot = targetSlots.length - 1;
    while (slot >= 0 && startOf(targetSlots[slot]) !== position) slot--;
    if (slot >= 0) {
      position = endOf(targetSlots[slot]) - 1;
      if (head >= token && head <= first + position) fragment.head = symbols.length;
      symbols.push(~slot);
      tokens.push(NO_TOKEN);
    } else if (!omitted?.includes(position)) {
      const traits = token === replaces ? newTraits : target.field(token, TRAITS);
      const unit = target.unit[token];
      const place = unit === UNLINKED ? NOWHERE : placeOf(source, input.traits, outline, unit);
      const placeTraits = place === NOWHERE ? 0 : input.traits[place];
      const invented = traits & ((CARRIED & ~placeTraits) | (place === NOWHERE ? forbidden : 0));
      if (invented || target.cost[token] === ORPHAN) return undefined;
      if ((traits & (NUMBER | CARRIED)) === NUMBER && !hasValue(context, outline, target.text(token, VALUE))) numbers++;
      cost += target.cost[token];
      written |= place === NOWHERE || traits & PUNCTUATION ? traits : traits | CONTENT;
      if (token === head) fragment.head = symbols.length;
      symbols.push(words.idOf(token === replaces ? newKey : target.field(token, KEY), traits, place));
      tokens.push(token);
    }
  }
  if (context.terms.length && !respectsTerms(context, fragment)) return undefined;
  for (let slot = 0; slot < targetSlots.length; slot++)
    slots.push(slotOf(context, outline, slot, symbols.indexOf(~slot)));
  start(context, fragment);
  tally.add(F.fragments, 1);
  tally.add(F.slots, slots.length);
  tally.add(F.lexicalForward, 0 - cost * COST_STEP);
  tally.add(F.numberChanged, numbers);
  return scoreSource(context, outline, fragment, written) ? fragment : undefined;
}

function hasValue({ input }: Context, { inputs }: Outline, value: string): boolean {
  return inputs.some((word) => input.descriptions[word].value === value);
}

function scoreSource(context: Context, outline: Outline, { tokens, ranks }: Fragment, written: number): boolean {
  const { direction, input, tally } = context;
  const { source, target } = direction;
  const { inputs, sources, example } = outline;
  const { droppedContent, droppedFunction } = F;
  let read = 0;
  let cost = 0;
  let numbers = 0;
  for (let index = 0; index < inputs.length; index++) {
    const token = sources[index];
    const traits = input.traits[inputs[index]];
    const unit = source.unit[token];
    let rank = unit === UNLINKED ? tokens.length : 0;
    while (rank < tokens.length && (tokens[rank] === NO_TOKEN || target.unit[tokens[rank]] !== unit)) rank++;
    const isLinked = rank < tokens.length;
    if (source.cost[token] === ORPHAN || (!isLinked && traits & CONTENT && !(written & CONTENT))) return false;
    ranks.push(isLinked ? rank : UNRANKED);
    cost += source.cost[token];
    read |= traits;
    const isValued = isLinked && target.field(tokens[rank], VALUE) !== NO_STRING;
    numbers += (traits & (NUMBER | CARRIED)) === NUMBER && !isValued ? 1 : 0;
    if (isLinked) continue;
    tally.add(traits & CONTENT ? droppedContent : droppedFunction, 1);
    tally.add(F.networkUnlinked, context.unlinkedOdds[inputs[index]]);
  }
  tally.add(F.numberChanged, numbers);
  tally.add(F.lexicalBackward, 0 - cost * COST_STEP);
  tally.add(F.negationChanged, (read ^ written) & NEGATION ? 1 : 0);
  const first = source.starts[example];
  const last = inputs.length - 1;
  const before =
    sources[0] === first + startOf(outline.source) && isSameWord(context, example, inputs[0] - 1, sources[0] - 1);
  const after =
    sources[last] === first + endOf(outline.source) - 1 &&
    isSameWord(context, example, inputs[last] + 1, sources[last] + 1);
  tally.add(F.sameContext, (before ? 1 : 0) + (after ? 1 : 0));
  return true;
}

/** Whether an input word and an example's token are equal, or both lie just outside their sentences. */
function isSameWord({ direction: { source }, input }: Context, example: number, word: number, token: number): boolean {
  const isOutside = word < 0 || word >= input.size;
  if (token < source.starts[example] || token >= source.starts[example + 1]) return isOutside;
  return !isOutside && input.key[word] === source.field(token, KEY);
}

export function start({ tally, tracing }: Context, fragment: Fragment): void {
  fragment.values = tracing ? noValues() : undefined;
  tally.start(fragment.values);
}

/** Closes a fragment's tally, adding the order of its own words, and makes a first guess at its fluency. */
export function finish({ direction, tally, fluency }: Context, fragment: Fragment): Fragment {
  const { inputs, ranks, symbols } = fragment;
  const { order } = direction.models;
  let straight = 0;
  for (let right = 1; right < inputs.length; right++) {
    for (let left = 0; ranks[right] !== UNRANKED && left < right; left++) {
      if (ranks[left] === UNRANKED) continue;
      straight +=
        Math.sign(ranks[right] - ranks[left]) *
        order.straight(inputs[left], inputs[left] + 1, inputs[right], inputs[right] + 1);
    }
  }
  tally.add(F.order, straight);
  fragment.score = tally.score;
  let estimate = tally.score;
  let third = NO_WORD;
  let second = NO_WORD;
  let first = NO_WORD;
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index];
    if (symbol >= 0) estimate += fluency.score(third, second, first, symbol);
    third = symbol < 0 ? NO_WORD : second;
    second = symbol < 0 ? NO_WORD : first;
    first = symbol < 0 ? NO_WORD : symbol;
  }
  fragment.estimate = estimate;
  return fragment;
}
