import { renameSync, rmSync } from 'node:fs';
import { openBank } from '../bank/bank.js';
import { STARTER_BANK } from '../bank/names.js';
import { assetPath } from '../base/assets.js';
import { readPairs } from '../formats/read.js';
import type { Draft, Kind } from '../tree/example.js';

async function draftsOf(file: string, kind: Kind): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for await (const draft of readPairs([assetPath(file)], { langs: ['en', 'ja'], kind }).drafts)
    drafts.push({ ...draft, file });
  return drafts;
}

/** Makes the bank that commands use when they are given none. */
export async function build(): Promise<void> {
  const unfinished = `${STARTER_BANK}.new`;
  rmSync(unfinished, { force: true });
  const bank = openBank(unfinished, { create: true });
  // The newest entry for a word is preferred, and the file has the usual one first.
  const entries = (await draftsOf('fixtures/dictionary.tsv', 'dictionary')).reverse();
  await bank.importDrafts([...entries, ...(await draftsOf('fixtures/phrasebook.tsv', 'example'))]);
  bank.close();
  renameSync(unfinished, STARTER_BANK);
}
