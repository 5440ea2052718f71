/** The forms that a term's words can take in a text. */
import { Category } from '../../corpus/grammar.js';
import type { Token } from '../../tree/sentence.js';
import { type InflectedTag, lookUp, WORD_CLASSES } from './lexicon.js';
import { inflect } from './morphology.js';
import { categories } from './paradigm.js';

const VERB_TAGS: InflectedTag[] = ['VBZ', 'VBD', 'VBN', 'VBG'];
/** What follows the head of `back up` or `point of sale`. */
const AFTER_HEAD = new Set(['ADP', 'ADV', 'PART', 'DET']);

/** A word's class is only guessed out of context, so it takes the endings of each class that it can have. */
export function forms(term: readonly Token[], position: number): string[] {
  const [word, next] = term.slice(position);
  if (next && !AFTER_HEAD.has(next.upos) && word.upos !== 'VERB') return [];
  const lower = word.form.toLowerCase();
  const tags: InflectedTag[] = categories(word)[0] === Category.Adjective ? ['JJR', 'JJS'] : ['NNS'];
  if (lookUp(lower, 'VERB') || !WORD_CLASSES.some((wordClass) => lookUp(lower, wordClass))) tags.push(...VERB_TAGS);
  return tags.map((tag) => inflect(lower, tag));
}
