/**
 * What `Bank` does when it is written to. It is loaded only then, since it needs the readers, the aligner and the learners.
 * Drafts go through `orient`, `parse`, `merge`, `link`, `write` and `pack`; `commit` runs the last four in one transaction.
 */

import { readPairs, readThesaurus } from '../../formats/read.js';
import { peek } from '../../formats/reading.js';
import type { Analysis } from '../../parse/parser.js';
import type { Store } from '../../store/store.js';
import type { Transaction } from '../../store/transaction.js';
import type { Draft, Example, Kind, Resource } from '../../tree/example.js';
import { facing } from '../../tree/graph.js';
import { checkSchema } from '../../tree/validate.js';
import { Pool } from '../../workers/pool.js';
import { pathFrom } from '../files.js';
import { analysesIn } from '../resources.js';
import { checkAnalyses, chooseAnalyses, chosenAnalyses, setupOf } from '../setup.js';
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
  /** Corrections are examples that outrank the others. */
  as?: Kind | 'correction' | 'thesaurus';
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

/** What a backup held besides examples. It is complete once the drafts end. */
interface Backup {
  resources: readonly Resource[];
  notes: string[];
}

/** A backup's parsers do not replace those that the user has chosen for this bank. */
function storeResources(transaction: Transaction, { resources, notes }: Backup): void {
  const langs = transaction.meta('langs') as [string, string];
  const useful = resources.filter(({ lang }) => langs.includes(lang));
  const thesaurus = useful.filter((resource) => resource.kind === 'thesaurus');
  if (thesaurus.length) transaction.addThesaurus(thesaurus);
  for (const [lang, analysis] of Object.entries(analysesIn(useful))) {
    checkAnalyses(langs, { [lang]: analysis });
    if (chosenAnalyses(transaction)[lang]) notes.push(`the bank keeps its own parser for ${lang}`);
    else chooseAnalyses(transaction, { [lang]: analysis });
  }
}

/** `store` is absent for a bank that does not exist yet. */
export async function importDrafts(
  target: Target,
  store: Store | undefined,
  drafts: Drafts,
  options: DraftOptions,
  backup?: Backup,
): Promise<Stored> {
  async function* stream(): AsyncGenerator<Draft> {
    yield* drafts;
  }
  const [[first], all] = await peek(stream(), 1);
  const langs = langsFor(store, options.langs) ?? (first ? langsOf(first) : refuseUnknownLangs());
  const chosen = options.analyses ?? {};
  checkAnalyses(langs, chosen);
  const now = new Date().toISOString();
  async function* inOrder(): AsyncGenerator<Draft> {
    // A correction is dated, so that an old backup cannot put it back over a later one.
    for await (const draft of all)
      yield oriented(draft.correction && !draft.date ? { ...draft, date: now } : draft, langs);
  }
  return storeDrafts(target, inOrder(), setupOf(langs, store, chosen), (transaction) => {
    chooseAnalyses(transaction, chosen);
    if (backup) storeResources(transaction, backup);
  });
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

/** Records which of the imported files, whose `paths` are given, each draft is from. An export keeps what it records. */
async function* withOrigins(
  drafts: Drafts,
  paths: Map<string, string>,
  asCorrections?: boolean,
): AsyncGenerator<Draft> {
  for await (const draft of drafts) {
    const { file, line } = draft;
    const correction = asCorrections || draft.correction;
    const path = file === undefined ? undefined : paths.get(file);
    yield {
      ...draft,
      correction,
      origins: draft.origins ?? (path === undefined ? undefined : [{ file, line, path, correction }]),
    };
  }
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
  const correction = as === 'correction' || undefined;
  const { drafts, skipped, notes, resources } = readPairs(files, {
    langs,
    kind: as === 'correction' ? 'example' : as,
    alignments,
    encoding,
  });
  const traced = withOrigins(drafts, new Map(files.map((file) => [file, pathFrom(target.file, file)])), correction);
  const { added, repeated } = await importDrafts(target, store, traced, options, { resources, notes });
  return { added, repeated, skipped: Object.fromEntries(skipped), notes };
}
