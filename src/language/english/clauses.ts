/** What the readers of an English tree share. */
import { Feature } from '../../corpus/grammar.js';
import { baseRelation } from '../../tree/sentence.js';
import type { Node, NucleusTree } from '../nucleus-tree.js';
import { wordRecord, wordSet } from '../word-table.js';
import { tagOf } from './tags.js';

export const MODAL_FEATURES = wordRecord<number>({
  can: Feature.Can,
  could: Feature.Can | Feature.Past,
  will: Feature.Future,
  shall: Feature.Future,
  would: Feature.Future,
  may: Feature.May,
  might: Feature.May,
  must: Feature.Must,
  should: Feature.Should,
  ought: Feature.Should,
  need: Feature.Need,
});
export const QUESTION_WORDS = wordSet('what who whom whose which where when why how');

export const relationOf = ({ relation }: Node): string => baseRelation(relation);

export function find(tree: NucleusTree, head: Node, ...relations: string[]): Node | undefined {
  for (const node of tree.family(head)) if (relations.includes(relationOf(node))) return node;
  return undefined;
}

export const has = (tree: NucleusTree, head: Node, lemma: string): boolean =>
  tree.family(head).some(({ word }) => word.lemma === lemma);

export const isFiniteVerb = ({ word }: Node): boolean => {
  const tag = tagOf(word);
  return tag === 'VBD' || tag === 'VBZ' || tag === 'VBP' || (word.upos === 'AUX' && word.lemma in MODAL_FEATURES);
};
