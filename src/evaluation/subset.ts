/** Temporary banks made from some of a bank's examples. Hiding the others is not enough: the models learnt from them. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Bank, openBank } from '../bank/bank.js';
import { chosenAnalyses } from '../bank/setup.js';
import { tidily } from '../base/tidy.js';
import { Transaction } from '../store/transaction.js';
import type { Draft, Example } from '../tree/example.js';

/** Trees are used again. Computed links and learnt markers are not, since every example had a say in them. */
function* draftsOf(bank: Bank, keeps: (example: Example) => boolean): Generator<Draft> {
  for (const example of bank.examples()) {
    if (example.kind === 'example' && !keeps(example)) continue;
    yield example.supplied?.includes('units') ? example : { ...example, units: undefined };
  }
}

/** The temporary bank also has the whole dictionary, glossary and thesaurus, and lies on the rest of the stack. */
export async function withSubset<T>(
  bank: Bank,
  keeps: (example: Example) => boolean,
  threads: number | undefined,
  work: (subset: Bank) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'treegraft-'));
  const subset = openBank([join(folder, 'subset.bank'), ...bank.layers.slice(1).map(({ file }) => file)], {
    create: true,
  });
  const use = async (): Promise<T> => {
    const analyses = bank.inspect((_, store) => chosenAnalyses(store));
    await subset.importDrafts(draftsOf(bank, keeps), { langs: bank.langs, analyses, threads });
    const thesaurus = bank.inspect((_, store) => store.thesaurus());
    if (thesaurus.length) await Transaction.run(subset.file, (transaction) => transaction.addThesaurus(thesaurus));
    return work(subset);
  };
  return tidily(use, () => {
    subset.close();
    rmSync(folder, { recursive: true, force: true });
  });
}
