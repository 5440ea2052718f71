/** Offers what needs no example: copies, numbers, loanwords, and leaving a function word out. Every word gets an offer. */

import { CARRIED, GRAMMATICAL, NEGATION, NUMBER, PUNCTUATION } from '../../corpus/traits.js';
import { describe, LARGEST_PLAIN_NUMBER, MONTH, NAMES_MONTH, numberStyle } from '../../language/describe.js';
import { monthWords } from '../../language/months.js';
import { opaqueKind } from '../../language/placeholders.js';
import { isContent, type Token } from '../../tree/sentence.js';
import { F } from '../features.js';
import { type Cell, NO_FILLERS } from '../search/chart.js';
import type { Context } from '../search/context.js';
import { finish, start } from './cut.js';
import { bareSlot, Fragment, Menu, NO_EXAMPLE, NO_TOKEN, UNRANKED } from './fragment.js';

const NO_TOKENS: readonly number[] = [];
const LETTER = /\p{L}/u;

/** Appends a word that stands for an input word. `place` is what its place in the sentence adds to its description. */
function write({ direction, input, words }: Context, fragment: Fragment, word: number, token: Token, place = 0): void {
  const isCarried = input.traits[word] & CARRIED;
  const own = describe(token, place, direction.targetLanguage);
  const { key, traits } = isCarried && !(own.traits & CARRIED) ? input.descriptions[word] : own;
  if (fragment.ranks.length < fragment.inputs.length) fragment.ranks.push(fragment.symbols.length);
  fragment.symbols.push(words.idOf(words.keyOf(key), traits, word));
  fragment.tokens.push(NO_TOKEN);
}

/** Words that the grammar makes for one or more input words. */
function generated(context: Context, inputs: number[], tokens: Token[], place = 0): Fragment {
  const fragment = new Fragment(NO_EXAMPLE, inputs, NO_TOKENS);
  for (const [index, token] of tokens.entries()) write(context, fragment, inputs[0], token, index ? 0 : place);
  while (fragment.ranks.length < inputs.length) fragment.ranks.push(0);
  fragment.newWords = tokens;
  start(context, fragment);
  context.tally.add(F.generated, 1);
  return finish(context, fragment);
}

/** A month by itself, for a slot that has the word for month beside it, and as a whole. */
function monthsOf(context: Context, word: number): Fragment[] {
  const { direction, input, chart } = context;
  const { value } = input.descriptions[word];
  const tokens = monthWords(value, direction.targetLanguage);
  if (!tokens.length) return [];
  const size = monthWords(value, direction.sourceLanguage).length;
  const whole = generated(context, size > 1 ? [word, word + 1] : [word], tokens, NAMES_MONTH);
  chart.open(word, word + size)?.offers.push({ menu: new Menu([whole]), fillers: NO_FILLERS });
  return [generated(context, [word], [tokens[0]], NAMES_MONTH)];
}

/** Figures stay figures, and words stay words where the target language can spell them. Small numbers may change. */
function byValue(context: Context, inputs: number[], value: string): Fragment[] {
  const { targetLanguage } = context.direction;
  const isInFigures = context.input.descriptions[inputs[0]].inflection.startsWith('figures');
  const words = isInFigures ? [] : targetLanguage.numberWords(value);
  const figures = words.length && Number(value) > LARGEST_PLAIN_NUMBER ? [] : targetLanguage.numerals(value);
  return [...figures.map((numeral) => [numeral]), ...words].map((tokens) => generated(context, inputs, tokens));
}

function numbersOf(context: Context, word: number): Fragment[] {
  const { value, inflection, traits } = context.input.descriptions[word];
  if (inflection === MONTH) return monthsOf(context, word);
  if (!(traits & CARRIED)) return byValue(context, [word], value);
  const numerals = context.direction.targetLanguage.numerals(value);
  const ordinals = numerals.filter((numeral) => numberStyle(numeral) === 'figures ordinal');
  return [...ordinals.map((ordinal) => generated(context, [word], [ordinal])), copy(context, word)];
}

function copy(context: Context, first: number, last = first): Fragment {
  const { input } = context;
  const inputs: number[] = [];
  const fragment = new Fragment(NO_EXAMPLE, inputs, NO_TOKENS);
  for (let word = first; word <= last; word++) {
    const node = input.sentence.nodes[word];
    inputs.push(word);
    write(context, fragment, word, node);
    fragment.untranslated ||= !(input.traits[word] & CARRIED) && (isContent(node.upos) || LETTER.test(node.form));
  }
  fragment.head = last - first;
  start(context, fragment);
  context.tally.add(F.copied, inputs.length);
  return finish(context, fragment);
}

function omission(context: Context, word: number): Fragment {
  const { tally, input } = context;
  const fragment = new Fragment(NO_EXAMPLE, [word], NO_TOKENS);
  fragment.ranks.push(UNRANKED);
  start(context, fragment);
  tally.add(F.omitted, 1);
  tally.add(F.droppedFunction, 1);
  tally.add(F.networkUnlinked, context.unlinkedOdds[word]);
  if (input.traits[word] & NEGATION) tally.add(F.negationChanged, 1);
  return finish(context, fragment);
}

/** A pair of tags, around the translation of whatever they enclose. */
function offerTags(context: Context, open: number, close: number): void {
  const { chart, input } = context;
  const fragment = new Fragment(NO_EXAMPLE, [open, close], NO_TOKENS);
  const inside = close > open + 1 ? chart.open(open + 1, close) : undefined;
  write(context, fragment, open, input.sentence.nodes[open]);
  if (inside) {
    fragment.head = fragment.symbols.push(~0) - 1;
    fragment.tokens.push(NO_TOKEN);
    fragment.slots.push(bareSlot(fragment.head));
  }
  write(context, fragment, close, input.sentence.nodes[close]);
  start(context, fragment);
  chart
    .open(open, close + 1)
    ?.offers.push({ menu: new Menu([finish(context, fragment)]), fillers: inside ? [inside] : NO_FILLERS });
}

function fallbacksOf(context: Context, word: number, cell: Cell): Fragment[] {
  const { input, direction } = context;
  const { form, upos } = input.sentence.nodes[word];
  const traits = input.traits[word];
  const generate = (token: Token): Fragment => generated(context, [word], [token]);
  if (traits & NUMBER) return numbersOf(context, word);
  // The linearisation puts an accelerator back in the way of the target language.
  if (traits & CARRIED) return [opaqueKind(form) === 'accelerator' ? omission(context, word) : copy(context, word)];
  const isTranslated = cell.offers.length > 0;
  if (traits & PUNCTUATION) return isTranslated ? [omission(context, word)] : [copy(context, word)];
  if (traits & GRAMMATICAL) return [omission(context, word)];
  if (isTranslated) return [];
  const spelling = direction.loanwords.spell(form);
  if (!spelling) return [copy(context, word)];
  return direction.targetLanguage
    .paradigm({ form: spelling, lemma: spelling, upos: upos === 'VERB' ? 'NOUN' : upos })
    .map(generate);
}

export function offerFallbacks(context: Context): void {
  const { input, chart } = context;
  for (const [open, close] of chart.tagPairs) offerTags(context, open, close);
  for (const [first, last] of chart.runs)
    chart.open(first, last + 1)?.offers.push({ menu: new Menu([copy(context, first, last)]), fillers: NO_FILLERS });
  for (const { first, last, value } of chart.numbers) {
    const inputs = Array.from({ length: last + 1 - first }, (_, offset) => first + offset);
    chart.open(first, last + 1)?.offers.push({ menu: new Menu(byValue(context, inputs, value)), fillers: NO_FILLERS });
  }
  for (let word = 0; word < input.size; word++) {
    const cell = chart.at(word, word + 1);
    if (!cell || context.terms.some(({ start, end }) => word >= start && word < end)) continue;
    const fragments = fallbacksOf(context, word, cell);
    if (!fragments.length && !cell.offers.length) fragments.push(copy(context, word));
    if (fragments.length) cell.offers.push({ menu: new Menu([...fragments]), fillers: NO_FILLERS });
  }
}
