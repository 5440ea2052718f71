/** The inflections of an English word, and the words that a headword can stand for. */

import { Category } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import { categoryOfClass } from '../nucleus-tree.js';
import { INFLECTED, type InflectedTag, lookUp } from './lexicon.js';
import { inflect } from './morphology.js';
import { PRONOUNS } from './pronouns.js';
import { withCaseOf } from './spelling.js';
import { TAGS, type Tag, tagOf } from './tags.js';

const SPELT_AS_A_WORD = /^\p{L}[\p{L}-]+$/u;

export function inflectionOf(word: Token): string {
  if (word.upos === 'PRON') {
    if (word.xpos === 'PRP$') return 'possessive';
    const object = PRONOUNS.get(word.lemma)?.object.form;
    return object !== word.lemma && object === word.form.toLowerCase() ? 'object' : '';
  }
  const tag = tagOf(word);
  // Only `be` has a present that differs from its dictionary form.
  if (tag === 'VBP' && word.lemma === 'be') return 'present';
  return tag ? TAGS[tag].inflection : '';
}

/** The form of a lemma under a tag, with the lemma's capitals. */
export function formOf(lemma: string, tag: Tag): string {
  if (!(tag in INFLECTED)) return lemma;
  if (tag === 'NNS' && /\p{Lu}$/u.test(lemma)) return `${lemma}s`;
  return withCaseOf(lemma, inflect(lemma.toLowerCase(), tag as InflectedTag));
}

export function inflectLike(word: Token, [model]: readonly Token[]): Token | undefined {
  const tag = tagOf(model);
  const isPossible = word.upos === 'VERB' || (word.upos === 'NOUN' && isCountable(word.lemma));
  return tag && isPossible ? { ...word, form: formOf(word.lemma, tag), xpos: tag, feats: model.feats } : undefined;
}

/** Whether a noun has a plural of its own. */
export function isCountable(lemma: string): boolean {
  const lower = lemma.toLowerCase();
  const looksPlural = /[^isu]s$/.test(lower) && !lookUp(lower, 'VERB') && inflect(lower, 'NNS') !== lower;
  return SPELT_AS_A_WORD.test(lemma) && !lookUp(lower, 'uncountable') && !looksPlural;
}

const OPEN_CLASSES = ['NOUN', 'VERB', 'ADJ', 'ADV'] as const;
const GUESSED = new Set<string>([...OPEN_CLASSES, 'PROPN', 'INTJ', 'X']);

/** Its own comes first, unless the lexicon knows better. */
export function categories(word: Token): Category[] {
  const own = categoryOfClass(word.upos);
  const lower = word.lemma.toLowerCase();
  if (lower === 'be') return [Category.Copula];
  if (!GUESSED.has(word.upos) || (word.upos === 'PROPN' && word.form !== lower && !lookUp(lower, 'capitalised')))
    return [own];
  const known = OPEN_CLASSES.filter((upos) => lookUp(lower, upos)).sort((a, b) => lookUp(lower, b) - lookUp(lower, a));
  const commonest = known.filter((upos) => lookUp(lower, upos) > 1 || upos === known[0]).map(categoryOfClass);
  return word.form !== word.lemma || !known.length || word.upos === 'PROPN'
    ? [...new Set([own, ...commonest])]
    : commonest;
}
