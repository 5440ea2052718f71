/** Step 5: writes linked pairs as examples. */
import type { Corpus } from '../../corpus/corpus.js';
import type { Side } from '../../corpus/side.js';
import type { Transaction } from '../../store/transaction.js';
import { type Draft, detailsOf, type Example, PARTS, SIDES } from '../../tree/example.js';
import { plainWord, rangeRows, type Sentence, type SurfaceToken } from '../../tree/sentence.js';
import { unitsOf } from '../../tree/units.js';
import type { ParsedPair } from './parse.js';

/** A corpus is complete before it is written. */
const contractions = new WeakMap<Side, ReturnType<Side['contracted']>>();

/** The rows of a parsed sentence's words that are written as one other token. */
function rangesIn(side: Side, sentence: number): string[] | undefined {
  const contracted = contractions.get(side) ?? side.contracted();
  contractions.set(side, contracted);
  const tokens: SurfaceToken[] = [];
  for (let start = 0; contracted.size && start < side.length(sentence); start++) {
    const found = contracted.get(side.starts[sentence] + start);
    if (found) tokens.push({ form: side.strings.text(found.form), start, end: start + found.size });
  }
  return rangeRows(tokens);
}

/** The document of a parsed pair, with the trees and links that it now has in a corpus. Its fields have one fixed order. */
export function documentOf(draft: Draft, id: string, corpus: Corpus, index: number): Example {
  const [source, target] = SIDES.map((side): Sentence => {
    const { lang, text, nodes, comments, extraRows } = draft[PARTS[side]];
    if (nodes) return { lang, text, nodes: nodes.map(plainWord), comments, extraRows };
    const packed = corpus.sides[side];
    return { lang, text, nodes: packed.nodes(index), comments, extraRows: rangesIn(packed, index) };
  });
  const [sourceHeads, targetHeads] = corpus.sides.map((side) => side.slice('head', index));
  const { kind = 'example', units = unitsOf(sourceHeads, targetHeads, corpus.linking(index)), supplied } = draft;
  const { snode, stree } = units;
  return { id, kind, source, target, units: { snode, stree }, supplied, ...detailsOf(draft) };
}

/** Stores a parsed pair in a row, under its own id unless another example has that. */
export function insert(transaction: Transaction, pair: ParsedPair, corpus: Corpus, index: number): void {
  const { identity } = pair;
  let id = pair.id ?? identity;
  for (let attempt = 0; transaction.rowOf(id) !== undefined; attempt++) id = identity + (attempt || '');
  transaction.insert(corpus.rows[index], identity, documentOf(pair.draft, id, corpus, index), pair.rank);
}

/** Records the sides on which pairs came with trees. Only there is a sentence compared with examples to be parsed. */
export function noteTrees(transaction: Transaction, pairs: readonly ParsedPair[], known: readonly string[] = []): void {
  const parts = PARTS.filter((part) => known.includes(part) || pairs.some(({ supplied }) => supplied?.includes(part)));
  transaction.setMeta('suppliedTrees', parts);
}
