/** What a bank holds, in figures. */
import { statSync } from 'node:fs';
import type { Store } from '../store/store.js';
import type { Kind } from '../tree/example.js';
import { fileCounts } from './files.js';
import { describeAnalysis } from './setup.js';

export interface BankInfo {
  file: string;
  formatVersion: number;
  bytes: number;
  langs: [string, string];
  counts: Record<Kind | 'thesaurus', number>;
  /** How many examples came from each file. */
  files: Record<string, number>;
  /** How each language is parsed. */
  parsers: Record<string, string>;
  /** Examples added or removed since the models were learnt. They are in effect all the same. */
  pending: number;
  /** In a stack: the banks under this one, the highest first. */
  below?: (BankInfo & { name: string })[];
}

export function infoOf(store: Store): Omit<BankInfo, 'file'> {
  const langs = store.langs();
  const counts = { example: 0, dictionary: 0, glossary: 0, pattern: 0, thesaurus: store.thesaurus().length };
  for (const { kind, count } of store.census()) counts[kind] = count;
  return {
    formatVersion: store.formatVersion(),
    bytes: statSync(store.file).size,
    langs,
    counts,
    files: fileCounts(store),
    parsers: Object.fromEntries(langs.map((lang) => [lang, describeAnalysis(store, lang)])),
    pending: store.pending(store.meta('packing')?.lastRow ?? 0),
  };
}
