/** Takes the text of removed examples out of the derived data, which is far quicker than packing the bank anew. */
import { Corpus } from '../../corpus/corpus.js';
import { erase } from '../../corpus/erase.js';
import type { Transaction } from '../../store/transaction.js';
import type { ModelName } from '../../transfer/models/learn.js';
import { SIDES } from '../../tree/example.js';
import { appenderTo, type Setup } from '../analysis.js';
import { BASE, type Base, learn, partOf } from '../derived.js';

/** The models that hold words as text. The others know them only by their numbers in the base. */
const SPELLING_MODELS: ModelName[] = ['sounds'];

/** Returns false if the bank has to be packed anew: its base is damaged, or its parsers hold the words of supplied trees. */
export function wipeRemoved(transaction: Transaction, setup: Setup): boolean {
  const stored = transaction.derived(BASE) as Base | undefined;
  if (!stored || setup.analyses.some(({ wordforms }) => wordforms?.treebank)) return false;
  const corpus = new Corpus(stored.corpus);
  const erased = new Set(transaction.removed().map((row) => corpus.exampleOf(row)));
  erased.delete(-1);
  if (!erased.size) return true;
  // The words of the overlay stay, since it draws on what the models know of them.
  const append = appenderTo(corpus, setup);
  for (const { row, example } of transaction.rows(corpus.rows.at(-1))) append(example, row);
  const source = erase(stored.corpus.source, corpus.sides[0], erased);
  const target = erase(stored.corpus.target, corpus.sides[1], erased);
  const base = { ...stored, corpus: { ...stored.corpus, source, target } };
  transaction.setDerived(BASE, base);
  for (const from of SIDES)
    for (const model of SPELLING_MODELS)
      transaction.setDerived(partOf(from, model), learn({ base, langs: setup.langs, from, model }));
  return true;
}
