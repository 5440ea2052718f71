/** People's names that are also common words, as in `Bill Cook`. */
import type { Token } from '../../tree/sentence.js';
import type { Focus } from '../senses.js';
import { wordRecord } from '../word-table.js';
import { lookUp } from './lexicon.js';

const TITLE = /^(?:Mrs?|Ms|Miss|Dr|Prof|Professor|Sir)\.?$/;
const TITLES = wordRecord<Focus>({
  Mr: 'Mr',
  Mrs: 'Mr',
  Ms: 'Mr',
  Miss: 'Mr',
  Dr: 'Dr',
  Prof: 'Dr',
});
const INITIAL = /^[A-Z]\.$/;
const CAPITALISED = /^[A-Z][a-z]+$/;
const LONGEST_NAME = 4;

/** In a heading every word has a capital, so only a sentence shows a name by one. */
const isSentence = (nodes: readonly Token[]): boolean =>
  /^[.!?"”]$/.test(nodes[nodes.length - 1].form) &&
  nodes.some(({ form, upos }) => (upos === 'VERB' || upos === 'AUX') && form[0] >= 'a');

export const titleOf = ({ form, upos }: Token): Focus | undefined =>
  upos === 'PROPN' ? TITLES[form.replace(/\.$/, '')] : undefined;

/** Whether a word is part of a person's name. */
export function namesPerson(nodes: readonly Token[], position: number, depth = 0): boolean {
  const { form, upos } = nodes[position];
  if (form[0] > 'Z' || depth === LONGEST_NAME) return false;
  const [before, after] = [nodes[position - 1]?.form ?? '', nodes[position + 1]?.form ?? ''];
  if (INITIAL.test(form)) return INITIAL.test(after) || CAPITALISED.test(after);
  if (!CAPITALISED.test(form) || TITLE.test(form)) return false;
  if (TITLE.test(before) || (position > 0 && namesPerson(nodes, position - 1, depth + 1))) return true;
  const likelihood = lookUp(form.toLowerCase(), 'givenName');
  if (!likelihood || !isSentence(nodes)) return false;
  const hasSurname = CAPITALISED.test(after) && lookUp(after.toLowerCase(), 'PROPN') > 0;
  return upos === 'PROPN' ? likelihood > 1 || hasSurname : hasSurname && position > 0;
}

/** A rare word counts, as `baker` does, unless it is far better known as a given name, as `tom` is. */
export function isAlsoCommon({ form }: Token): boolean {
  const lemma = form.toLowerCase();
  const negligible = lookUp(lemma, 'givenName') > 1 ? 1 : 0;
  return (['NOUN', 'VERB', 'ADJ'] as const).some((wordClass) => lookUp(lemma, wordClass) > negligible);
}
