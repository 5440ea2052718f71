/** Unfolds the winning hypothesis into its output words and their links. */

import { INFLECTION, KEY } from '../../corpus/side.js';
import { CARRIED, CONTENT, NUMBER, PUNCTUATION } from '../../corpus/traits.js';
import { normalised, numberStyle, splitAccelerator, uncapitalised } from '../../language/describe.js';
import { opaqueKind } from '../../language/placeholders.js';
import type { Link } from '../../tree/example.js';
import { type Token, wordOf } from '../../tree/sentence.js';
import { type Fragment, NO_EXAMPLE, NO_TOKEN, UNRANKED } from '../fragments/fragment.js';
import { NOWHERE } from '../models/network/layout.js';
import type { Context } from '../search/context.js';
import type { Hypothesis } from '../search/hypothesis.js';
import { attachWords, LOOSE } from './arcs.js';
import type { Derivation, OutputWord, Placement } from './output-word.js';

/** A carried word takes its value from the input; a number takes the shape of the one in the example too. */
function carried(
  { direction, input }: Context,
  place: number,
  token: number,
): Pick<OutputWord, 'origin'> & { token: Token } {
  const { form, lemma, upos } = input.sentence.nodes[place];
  const { target, targetLanguage } = direction;
  const copy = { token: { form, lemma, upos }, origin: 'copied' } as const;
  if (opaqueKind(form)) return copy;
  const plain = normalised(form);
  const numerals = input.traits[place] & NUMBER ? targetLanguage.numerals(input.descriptions[place].value) : [];
  const wanted = token === NO_TOKEN ? '' : target.text(token, INFLECTION);
  const inflected = wanted.endsWith('ordinal')
    ? numerals.find((numeral) => numberStyle(numeral) === wanted)
    : undefined;
  const rewritten = inflected ?? (/\p{L}/u.test(plain) ? numerals[0] : undefined);
  return rewritten ? { token: rewritten, origin: 'generated' } : { ...copy, token: { form: plain, lemma, upos } };
}

function outputWord(context: Context, fragment: Fragment, index: number, part: number): OutputWord {
  const { direction, words, input } = context;
  const { target, models } = direction;
  const [id, token] = [fragment.symbols[index], fragment.tokens[index]];
  const [traits, place] = [words.traits[id], words.place[id]];
  const stored = token === NO_TOKEN ? undefined : target.word(token);
  const newWord = fragment.newWords?.[index];
  let chosen: Token;
  let origin: OutputWord['origin'] = 'example';
  if (!newWord && place !== NOWHERE && input.traits[place] & CARRIED && (traits & CARRIED || !stored))
    ({ token: chosen, origin } = carried(context, place, token));
  else if (newWord) [chosen, origin] = [newWord, stored ? 'example' : 'generated'];
  else if (!stored) {
    const { form, lemma, upos } = input.sentence.nodes[place];
    [chosen, origin] = [{ form: splitAccelerator(form).plain, lemma, upos }, 'copied'];
  } else {
    const word = stored;
    const isFirst = target.text(token, KEY)[0] !== word.form[0];
    const form = models.habits.usualForm(target, token) ?? (isFirst ? uncapitalised(word) : word.form);
    word.form = splitAccelerator(form).plain;
    chosen = word;
  }
  const deprel = stored?.deprel ?? input.sentence.nodes[place].deprel;
  const word = wordOf(chosen, LOOSE, deprel);
  const key =
    words.key[id] < target.strings.size
      ? target.strings.text(words.key[id])
      : traits & CARRIED
        ? input.descriptions[place].key
        : word.form;
  return { word, key, traits, origin, isNew: newWord !== undefined || origin !== 'example', part, token, place };
}

/** Copies the example's links. A content word that it left unlinked joins the nearest words that the fragment writes. */
function linksOf({ input, direction }: Context, { words }: Derivation, { fragment, positions }: Placement): Link[] {
  const { source, target } = direction;
  const { example, inputs, sources, ranks, symbols } = fragment;
  const own = positions.filter((_, index) => symbols[index] >= 0);
  const links: Link[] = [];
  for (const [index, word] of inputs.entries()) {
    const distance = (position: number): number => {
      const { place, traits } = words[position];
      if (traits & (PUNCTUATION | CARRIED)) return Infinity;
      if (place === NOWHERE) return traits & CONTENT ? 0 : input.size;
      return place === input.head[word] || input.head[place] === word ? 0.5 : Math.abs(place - word);
    };
    if (ranks[index] === UNRANKED) {
      if (input.traits[word] & CONTENT && own.length)
        links.push([word, own.reduce((best, position) => (distance(position) < distance(best) ? position : best))]);
    } else if (example === NO_EXAMPLE)
      for (const position of fragment.newWords ? own : [positions[ranks[index]]]) links.push([word, position]);
    else
      for (const position of own)
        if (target.unit[words[position].token] === source.unit[sources[index]]) links.push([word, position]);
  }
  return links;
}

/** Appends a hypothesis's words to a derivation, and says where they went. */
function unfold(context: Context, derivation: Derivation, hypothesis: Hypothesis): Placement {
  const { words, parts, links } = derivation;
  const { fragment } = hypothesis;
  const part = fragment.inputs.length ? parts.push(fragment) - 1 : -1;
  const placement: Placement = { fragment, positions: [], fillers: [] };
  for (const [index, symbol] of fragment.symbols.entries()) {
    placement.positions.push(words.length);
    placement.fillers.push(symbol < 0 ? unfold(context, derivation, hypothesis.filler(~symbol)) : undefined);
    if (symbol >= 0) words.push(outputWord(context, fragment, index, part));
  }
  if (part >= 0) links.push(...linksOf(context, derivation, placement));
  return placement;
}

export function derive(context: Context, hypothesis: Hypothesis): Derivation {
  const derivation: Derivation = { words: [], parts: [], links: [] };
  attachWords(context, derivation, unfold(context, derivation, hypothesis));
  return derivation;
}
