/** Parsing by precedent: a sentence takes the tree that someone gave a nearly identical one. */
import { treeFault } from '../tree/check.js';
import { plainWord, type Sentence, type Word } from '../tree/sentence.js';

/** Nearly identical sentences share at least this much of the longer one's words. */
const LEAST_SHARED = 0.7;
const NO_PARTNER = -1;

const isSame = (one: Word, other: Word): boolean => one.form.toLowerCase() === other.form.toLowerCase();

/**
 * For each word, the position of its counterpart in a nearly identical sentence; nothing if the two differ more. Words
 * correspond along their longest common subsequence, and between its members where both have equally many.
 */
export function counterparts(words: readonly Word[], others: readonly Word[]): number[] | undefined {
  const least = LEAST_SHARED * Math.max(words.length, others.length);
  if (Math.min(words.length, others.length) < least) return undefined;
  const common = Array.from({ length: words.length + 1 }, () => new Int32Array(others.length + 1));
  for (let own = words.length - 1; own >= 0; own--) {
    for (let other = others.length - 1; other >= 0; other--) {
      common[own][other] = isSame(words[own], others[other])
        ? common[own + 1][other + 1] + 1
        : Math.max(common[own + 1][other], common[own][other + 1]);
    }
  }
  if (common[0][0] < least) return undefined;
  const partners = words.map(() => NO_PARTNER);
  for (let [own, other] = [0, 0]; own < words.length && other < others.length; ) {
    const isPair = isSame(words[own], others[other]) || common[own + 1][other + 1] === common[own][other];
    if (isPair) partners[own++] = other++;
    else if (common[own + 1][other] >= common[own][other + 1]) own++;
    else other++;
  }
  return partners;
}

/**
 * A parsed sentence with the heads, relations and tags of a `precedent`, of which the parser made `parsed`. Nothing comes
 * of it if a word of another class has taken the place of one, or if the words that are new do not fit its tree.
 */
export function parseLike(sentence: Sentence, precedent: Sentence, parsed: Sentence): Sentence | undefined {
  const partners = counterparts(sentence.nodes, precedent.nodes);
  const guesses = counterparts(precedent.nodes, parsed.nodes);
  if (!partners) return undefined;
  const nodes: Word[] = [];
  for (const [position, word] of sentence.nodes.entries()) {
    const model = precedent.nodes[partners[position]];
    if (!model) {
      nodes.push(word);
      continue;
    }
    const guess = parsed.nodes[guesses?.[partners[position]] ?? NO_PARTNER];
    if (!isSame(word, model) && word.upos !== model.upos && word.upos !== guess?.upos) return undefined;
    const tagged = isSame(word, model) ? { ...model, form: word.form } : { ...word, upos: model.upos };
    const head = model.head ? partners.indexOf(model.head - 1) + 1 : 0;
    const { head: own, deprel } = head || !model.head ? { head, deprel: model.deprel } : word;
    nodes.push(plainWord({ ...tagged, head: own, deprel, deps: undefined, misc: undefined }));
  }
  return treeFault(nodes) ? undefined : { ...sentence, nodes };
}
