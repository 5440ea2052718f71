/** Makes a tree's relations keep the rules that Universal Dependencies has for every language. */
import { baseRelation, type Word } from './sentence.js';

const FUNCTIONAL = new Set(['case', 'mark', 'aux', 'cop', 'cc', 'punct']);
/** All that a function word may govern. */
const UNDER_FUNCTIONAL = new Set(['fixed', 'conj', 'cc', 'punct', 'advmod', 'goeswith']);
/** What a relation that must run rightwards is called where it runs the other way. */
const LEFTWARDS: Partial<Record<string, string>> = { conj: 'dep', fixed: 'dep', flat: 'compound', appos: 'nmod' };
const COPULAR = new Set(['AUX', 'PRON', 'DET']);
const NOMINAL = new Set(['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM']);

function suitClass(word: Word, position: number): void {
  const relation = baseRelation(word.deprel);
  if (word.upos === 'PUNCT') word.deprel = 'punct';
  else if (relation === 'punct' || relation === 'root') word.deprel = 'dep';
  else if ((relation === 'aux' || relation === 'cop') && !COPULAR.has(word.upos)) word.deprel = 'dep';
  else if (word.head > position + 1) word.deprel = LEFTWARDS[relation] ?? word.deprel;
}

/** Of two subjects the first is the outer one, as a Japanese topic is. Of two objects the first is the indirect one. */
function dropDoubles(nodes: Word[]): void {
  const [subjects, objects] = [new Map<number, Word>(), new Map<number, Word>()];
  for (const [position, word] of nodes.entries()) {
    const relation = word.deprel === 'nsubj:outer' ? '' : baseRelation(word.deprel);
    const seen = relation === 'nsubj' ? subjects : relation === 'obj' ? objects : undefined;
    const earlier = seen?.get(word.head);
    seen?.set(word.head, word);
    if (!earlier) continue;
    const isBeforeHead = position < word.head;
    earlier.deprel = relation === 'nsubj' ? 'nsubj:outer' : isBeforeHead || !NOMINAL.has(earlier.upos) ? 'obl' : 'iobj';
  }
}

/** Changes the words in place: their relations, and the heads of those that hang on a function word. */
export function validate(nodes: Word[]): Word[] {
  for (const [position, word] of nodes.entries()) if (word.head) suitClass(word, position);
  const isFunctional = (head: number): boolean =>
    head > 0 && nodes[head - 1].head > 0 && FUNCTIONAL.has(baseRelation(nodes[head - 1].deprel));
  // A function word that must give up one dependent gives up the others too, or their arcs would cross.
  const overloaded = new Set<number>();
  for (const { head, deprel } of nodes)
    if (isFunctional(head) && !UNDER_FUNCTIONAL.has(baseRelation(deprel))) overloaded.add(head);
  for (const [position, word] of nodes.entries()) {
    if (!overloaded.has(word.head) || word.deprel === 'fixed') continue;
    while (isFunctional(word.head)) word.head = nodes[word.head - 1].head;
    suitClass(word, position);
  }
  dropDoubles(nodes);
  return nodes;
}
