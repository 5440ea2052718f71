/** Writes words as the one token that a bank's treebanks have for them, such as `beim` for `bei dem`. */
import { capitalised } from '../base/strings.js';
import type { Token } from '../tree/sentence.js';
import { FORM, type Side } from './side.js';

/** The word class tells the article in `du pain` from the pronoun in `de le faire`. */
const keyOf = (words: readonly Token[]): string =>
  words.map(({ form, upos }) => `${form.toLowerCase()}\t${upos}`).join('\n');

interface Contractions {
  /** The size of the side when they were learnt. */
  tokenCount: number;
  /** In lower case, by the key of their words. */
  forms: Map<string, string>;
  /** How many words they have, the most first. */
  sizes: number[];
}

const learnt = new WeakMap<Side, Contractions>();

/** A run of words is contracted if the examples do so at least as often as not. */
function learn(side: Side): Contractions {
  const wordsAt = (token: number, size: number): Token[] =>
    Array.from({ length: size }, (_, at) => side.word(token + at));
  const found = new Map<string, { form: string; balance: number }>();
  const sizesByOpener = new Map<number, Set<number>>();
  const contracted = side.contracted();
  for (const [token, { size, form }] of contracted) {
    const key = keyOf(wordsAt(token, size));
    found.set(key, { form: side.strings.text(form).toLowerCase(), balance: (found.get(key)?.balance ?? 0) + 1 });
    const opener = side.field(token, FORM);
    sizesByOpener.set(opener, (sizesByOpener.get(opener) ?? new Set<number>()).add(size));
  }
  for (let token = 0; found.size && token < side.tokenCount; token++) {
    if (contracted.has(token)) continue;
    for (const size of sizesByOpener.get(side.field(token, FORM)) ?? []) {
      const apart = token + size <= side.tokenCount && found.get(keyOf(wordsAt(token, size)));
      if (apart) apart.balance--;
    }
  }
  const usual = [...found].filter(([, { balance }]) => balance >= 0);
  return {
    tokenCount: side.tokenCount,
    forms: new Map(usual.map(([key, { form }]) => [key, form])),
    sizes: [...new Set([...contracted.values()].map(({ size }) => size))].sort((a, b) => b - a),
  };
}

/** The text of finished words in the language of a side. `isSpaced` says whether a space comes before a position. */
export function surfaceText(side: Side, words: readonly Token[], isSpaced: (position: number) => boolean): string {
  if (learnt.get(side)?.tokenCount !== side.tokenCount) learnt.set(side, learn(side));
  const { forms, sizes } = learnt.get(side) as Contractions;
  let text = '';
  for (let position = 0; position < words.length; ) {
    const contractionOf = (size: number): string | undefined =>
      position + size <= words.length ? forms.get(keyOf(words.slice(position, position + size))) : undefined;
    const size = sizes.find(contractionOf) ?? 1;
    const { form } = words[position];
    const written = (size > 1 && contractionOf(size)) || form;
    if (position && isSpaced(position)) text += ' ';
    text += size > 1 && /^\p{Lu}/u.test(form) ? capitalised(written) : written;
    position += size;
  }
  return text;
}
