/**
 * Parts of a line that do not follow head-final order: what stands in round brackets, and what comes after a colon or a
 * full stop. Each is parsed alone and hangs from what precedes it, as in English trees.
 */

import type { Token, Word } from '../../tree/sentence.js';
import { closes, isSymbol, opens } from './chunker.js';
import type { Parse } from './foreign.js';

const POLITE_END = /(?:ます|です|ません|ました|でした)$/;
const BREAKS = new Set([':', ';', '。', '!', '?']);

/** Parses the words at some positions as one tree, in place. Gives the root's position. */
function parsePart(words: readonly Token[], positions: number[], parse: Parse, nodes: Word[]): number {
  let root = 0;
  for (const [index, node] of parse(positions.map((position) => words[position])).entries()) {
    if (node.head) node.head = positions[node.head - 1] + 1;
    else root = positions[index];
    nodes[positions[index]] = node;
  }
  return root;
}

/** The end of each outermost pair of round brackets, by its start. */
function bracketEnds(words: readonly Token[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const [position, { lemma }] of words.entries()) {
    if (lemma === '(') open.push(position);
    const start = lemma === ')' ? open.pop() : undefined;
    if (start !== undefined && !open.length) ends.set(start, position + 1);
  }
  return ends;
}

/** A polite predicate before a comma or a dash ends its clause, as a full stop would. */
function breaksAt(words: readonly Token[], position: number): boolean {
  const { lemma } = words[position];
  if (BREAKS.has(lemma)) return true;
  const mark = lemma === '-' && words[position - 1]?.lemma === '-' ? position - 1 : lemma === '、' ? position : 0;
  return mark > 0 && POLITE_END.test((words[mark - 2]?.form ?? '') + words[mark - 1].form);
}

export function parseWithAsides(words: readonly Token[], parse: Parse): Word[] {
  const last = words.length - 1;
  if (!words.some(({ lemma }, position) => position < last && (lemma === '(' || breaksAt(words, position))))
    return parse(words);
  const ends = bracketEnds(words);
  const lastWord = words.findLastIndex((word) => !isSymbol(word));
  const clauses: number[][] = [[]];
  const asides: { after: number; positions: number[] }[] = [];
  let hasWord = false;
  let depth = 0;
  for (let position = 0; position <= last; position++) {
    const clause = clauses[clauses.length - 1];
    const word = words[position];
    const end = hasWord && ends.get(position);
    if (end) {
      asides.push({
        after: clause[clause.length - 1],
        positions: Array.from({ length: end - position }, (_, at) => position + at),
      });
      position = end - 1;
      continue;
    }
    clause.push(position);
    hasWord ||= !isSymbol(word);
    depth = Math.max(0, depth + Number(opens(word)) - Number(closes(word)));
    if (!hasWord || depth || position >= lastWord || !breaksAt(words, position)) continue;
    const next = words[position + 1];
    // A colon within a time or a ratio, or a mark before a particle, ends nothing.
    if (
      next.xpos?.startsWith('助') ||
      BREAKS.has(next.lemma) ||
      (word.lemma === ':' && words[position - 1].upos === 'NUM' && next.upos === 'NUM')
    )
      continue;
    clauses.push([]);
    hasWord = false;
  }
  const nodes = new Array<Word>(words.length);
  const tops = clauses.map((positions) => parsePart(words, positions, parse, nodes));
  // A clause that a conjunction follows leads into the next.
  const leadsOn = (index: number): boolean =>
    words[clauses[index].at(-1) as number].lemma === '、' && words[clauses[index + 1]?.[0]]?.upos === 'CCONJ';
  const root = tops.find((_, index) => !leadsOn(index)) as number;
  for (const [index, top] of tops.entries()) {
    if (leadsOn(index)) Object.assign(nodes[top], { head: tops[index + 1] + 1, deprel: 'advcl' });
    else if (top !== root) Object.assign(nodes[top], { head: root + 1, deprel: 'parataxis' });
  }
  for (const { after, positions } of asides) {
    const { head, deprel } = nodes[after];
    const followsItsHead = head > 0 && head <= after && deprel !== 'conj' && deprel !== 'parataxis';
    Object.assign(nodes[parsePart(words, positions, parse, nodes)], {
      head: followsItsHead ? head : after + 1,
      deprel: 'appos',
    });
  }
  return nodes;
}
