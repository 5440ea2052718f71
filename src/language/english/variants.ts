/** The lemmas that an English word may be known under, where its tag hid its ending. */
import type { Token } from '../../tree/sentence.js';
import { lookUp } from './lexicon.js';
import { knownLemma } from './morphology.js';

/** In a heading, `Endpoints` is taken for a name, and `blurring` for a noun of its own. */
export function variants({ form, upos }: Token): [lemma: string, features: number][] {
  const lower = form.toLowerCase();
  if (!/^(?:PROPN|NOUN|ADJ)$/.test(upos) || lookUp(lower, 'PROPN')) return [];
  const lemmas = (['NNS', 'VBG', 'VBN'] as const).flatMap((tag) => knownLemma(lower, tag) ?? []);
  return lemmas.map((lemma) => [lemma, 0]);
}
