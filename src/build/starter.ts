import { renameSync, rmSync } from 'node:fs';
import { openBank } from '../bank/bank.js';
import { STARTER_BANK } from '../bank/names.js';
import { assetPath } from '../base/assets.js';
import { readPairs } from '../formats/read.js';
import type { Draft, Kind } from '../tree/example.js';

const SOURCES: [file: string, kind: Kind][] = [
  ['fixtures/dictionary.tsv', 'dictionary'],
  ['fixtures/phrasebook.tsv', 'example'],
];

async function* drafts(): AsyncGenerator<Draft> {
  for (const [file, kind] of SOURCES) {
    for await (const draft of readPairs([assetPath(file)], { langs: ['en', 'ja'], kind }).drafts)
      yield { ...draft, file };
  }
}

/** Makes the bank that commands use when they are given none. */
export async function build(): Promise<void> {
  const unfinished = `${STARTER_BANK}.new`;
  rmSync(unfinished, { force: true });
  const bank = openBank(unfinished, { create: true });
  await bank.importDrafts(drafts());
  bank.close();
  renameSync(unfinished, STARTER_BANK);
}
