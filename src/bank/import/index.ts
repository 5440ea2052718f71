/**
 * What `Bank` does when it is written to. It is loaded only then, since it needs the readers, the aligner and the learners.
 * Drafts go through `orient`, `parse`, `merge`, `link`, `write` and `pack`; `commit` runs the last four in one transaction.
 */

import { resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { readPairs, readThesaurus } from '../../formats/read.js';
import { peek } from '../../formats/reading.js';
import type { Analysis } from '../../parse/parser.js';
import type { Store } from '../../store/store.js';
import type { Draft, Example, Kind } from '../../tree/example.js';
import { facing } from '../../tree/graph.js';
import { checkSchema } from '../../tree/validate.js';
import { Pool } from '../../workers/pool.js';
import { checkAnalyses, setupOf } from '../setup.js';
import type { Snapshot } from '../snapshot.js';
import { change, type Stored, storeDrafts, type Target, type WriteOptions } from './commit.js';
import { linkBy } from './link.js';
import { langsFor, langsOf, oriented, refuseUnknownLangs } from './orient.js';
import { type Drafts, parseAll } from './parse.js';
import { documentOf } from './write.js';

export interface DraftOptions extends WriteOptions {
  /** Needed only for a new bank whose input does not say. The first is `source` in stored examples. */
  langs?: [string, string];
  /** A parser or markers for a language, by its code. The bank keeps them, and parses its examples again. */
  analyses?: Record<string, Analysis>;
}

export interface ImportOptions extends DraftOptions {
  as?: Kind | 'thesaurus';
  /** A Pharaoh file. */
  alignments?: string;
  encoding?: string;
}

export interface ImportSummary {
  added: number;
  /** Pairs that were there already, and are now the newest. */
  repeated: number;
  /** How many were left out, by reason. */
  skipped: Record<string, number>;
  /** What was assumed or put right. */
  notes: string[];
}

/** `store` is absent for a bank that does not exist yet. */
export async function importDrafts(
  target: Target,
  store: Store | undefined,
  drafts: Drafts,
  options: DraftOptions,
): Promise<Stored> {
  async function* stream(): AsyncGenerator<Draft> {
    yield* drafts;
  }
  const [[first], all] = await peek(stream(), 1);
  const langs = langsFor(store, options.langs) ?? (first ? langsOf(first) : refuseUnknownLangs());
  const chosen = options.analyses ?? {};
  checkAnalyses(langs, chosen);
  async function* inOrder(): AsyncGenerator<Draft> {
    for await (const draft of all) yield oriented(draft, langs);
  }
  return storeDrafts(target, inOrder(), setupOf(langs, store, chosen), chosen);
}

/** A draft as it would be stored, but in its own direction. */
export async function preview(draft: Draft, inspect: <T>(read: (snapshot: Snapshot) => T) => T): Promise<Example> {
  const setup = inspect((snapshot) => snapshot.setup);
  const [pair] = await parseAll([oriented(draft, setup.langs)], setup, new Pool(1));
  const corpus = inspect((snapshot) => linkBy(snapshot, [pair], () => 1));
  return facing(checkSchema<Example>('example', documentOf(pair.draft, pair.identity, corpus, 0)), langsOf(draft)[0]);
}

async function importThesaurus(
  target: Target,
  langs: [string, string],
  files: string[],
  { encoding }: ImportOptions,
): Promise<ImportSummary> {
  const entries = await readThesaurus(files, { encoding });
  const useful = entries.filter(({ lang }) => langs.includes(lang));
  await change(target, langs, (transaction) => transaction.addThesaurus(useful));
  const others = entries.length - useful.length;
  return { added: useful.length, repeated: 0, skipped: others ? { 'in another language': others } : {}, notes: [] };
}

export async function importFiles(
  target: Target,
  store: Store | undefined,
  files: string[],
  options: ImportOptions,
): Promise<ImportSummary> {
  const { as, alignments, encoding } = options;
  const known = langsFor(store, options.langs);
  if (as === 'thesaurus') return importThesaurus(target, known ?? refuseUnknownLangs(), files, options);
  // The order that was given is that of the files' columns, which may differ from the bank's.
  const langs = langsFor(undefined, options.langs) ?? known;
  const { drafts, skipped, notes } = readPairs(files, { langs, kind: as, alignments, encoding });
  const { added, repeated } = await importDrafts(target, store, drafts, options);
  return { added, repeated, skipped: Object.fromEntries(skipped), notes };
}

/** Removes examples by id, and all that came from some files. If any is not there, nothing is removed. */
export function remove(
  target: Target,
  store: Store,
  ids: readonly string[],
  files: readonly string[],
): Promise<number> {
  return change(target, store.meta('langs') as [string, string], (transaction) => {
    const rows = new Set<number>();
    for (const id of ids) {
      const row = transaction.rowOf(id);
      if (row === undefined) throw new InputError(`there is no example ${id}`, { code: 'not_found' });
      rows.add(row);
    }
    const imported = files.length ? transaction.census().flatMap(({ file }) => file ?? []) : [];
    for (const file of files) {
      const names = imported.filter((name) => resolve(name) === resolve(file));
      if (!names.length)
        throw new InputError('no example came from this file; "treebank info" lists the files', {
          file,
          code: 'not_found',
        });
      for (const name of names) for (const row of transaction.rowsFrom(name)) rows.add(row);
    }
    for (const row of rows) transaction.remove(row);
    return rows.size;
  });
}
