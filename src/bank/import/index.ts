/**
 * What `Bank` does when it is written to. It is loaded only then, since it needs the readers, the aligner and the learners.
 * Drafts go through `orient`, `parse`, `merge`, `link`, `write` and `pack`; `commit` runs the last four in one transaction.
 */

import { InputError } from '../../base/errors.js';
import { likeness } from '../../base/language-tags.js';
import { primarySubtag } from '../../base/subtag.js';
import { publicName } from '../../base/urls.js';
import { readPairs, readThesaurus } from '../../formats/read.js';
import { peek } from '../../formats/reading.js';
import type { Analysis } from '../../parse/parser.js';
import type { Store } from '../../store/store.js';
import type { Transaction } from '../../store/transaction.js';
import { type Draft, type Example, KINDS, type Resource, type ThesaurusEntry } from '../../tree/example.js';
import { facing } from '../../tree/facing.js';
import { checkSchema } from '../../tree/validate.js';
import { Pool } from '../../workers/pool.js';
import type { BankFile } from '../bank-file.js';
import { pathFrom } from '../files.js';
import { analysesIn } from '../resources.js';
import { checkAnalyses, chooseAnalyses, chosenAnalyses, setupOf } from '../setup.js';
import { change, type Stored, storeDrafts, type Target, type WriteOptions } from './commit.js';
import { type Below, linkBy } from './link.js';
import {
  firstSide,
  inOneScript,
  type Languages,
  languagesFor,
  oriented,
  refuseUnknownLangs,
  tagsOfDraft,
  withKnownScripts,
} from './orient.js';
import { type Drafts, parseAll } from './parse.js';
import { documentOf } from './write.js';

export interface DraftOptions extends WriteOptions {
  /** Needed only for a new bank whose input does not say. The first is `source` in stored examples. */
  langs?: [string, string];
  /** A parser or markers for a language, by its code. The bank keeps them, and parses its examples again. */
  analyses?: Record<string, Analysis>;
}

const CONTENTS = [...KINDS, 'correction', 'thesaurus'] as const;

export interface ImportOptions extends DraftOptions {
  /** Corrections are examples that outrank the others. */
  as?: (typeof CONTENTS)[number];
  /** A Pharaoh file. */
  alignments?: string;
  /** Takes two files of text line by line, even if their lengths and numbers speak against it. */
  assumeAligned?: boolean;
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

/** The entries in a bank's languages, under the codes by which those are looked up. */
function thesaurusFor(langs: readonly string[], entries: readonly ThesaurusEntry[]): ThesaurusEntry[] {
  return entries.flatMap((entry) => {
    const lang = langs.find((name) => likeness(name, entry.lang));
    return lang ? { ...entry, lang: primarySubtag(lang) } : [];
  });
}

/** What imported files gave besides pairs. It is complete once the drafts end. */
interface FromFiles {
  resources: readonly Resource[];
  notes: string[];
}

/** A backup's parsers do not replace those that the user has chosen for this bank. */
function storeResources(transaction: Transaction, { resources, notes }: FromFiles): void {
  const langs = transaction.langs();
  const useful = resources.filter(({ lang }) => langs.some((name) => likeness(name, lang)));
  const thesaurus = thesaurusFor(
    langs,
    useful.filter((resource) => resource.kind === 'thesaurus'),
  );
  if (thesaurus.length) transaction.addThesaurus(thesaurus);
  for (const [lang, analysis] of Object.entries(checkAnalyses(langs, analysesIn(useful)))) {
    if (chosenAnalyses(transaction)[lang]) notes.push(`the bank keeps its own parser for ${lang}`);
    else chooseAnalyses(transaction, { [lang]: analysis });
  }
}

/** The drafts with their sides in the bank's order, and corrections with a date. */
async function* inOrder(drafts: Drafts, languages: Languages): AsyncGenerator<Draft> {
  const now = new Date().toISOString();
  // A correction is dated, so that an old backup cannot put it back over a later one.
  for await (const draft of drafts)
    yield oriented(draft.correction && !draft.date ? { ...draft, date: now } : draft, languages);
}

/** `store` is absent for a bank that does not exist yet. */
export async function importDrafts(
  target: Target,
  store: Store | undefined,
  drafts: Drafts,
  options: DraftOptions,
  fromFiles?: FromFiles,
): Promise<Stored> {
  async function* stream(): AsyncGenerator<Draft> {
    yield* drafts;
  }
  const source = stream();
  const [[first], all] = await peek(source, 1);
  try {
    const languages = languagesFor(store, options.langs ?? (first && tagsOfDraft(first))) ?? refuseUnknownLangs();
    const chosen = checkAnalyses(languages.langs, options.analyses ?? {});
    const dated = inOrder(all, languages);
    // One pair that is added by itself may well be a name or a quotation.
    const checked = fromFiles ? inOneScript(dated, languages) : dated;
    return await storeDrafts(target, checked, setupOf(languages.langs, store, chosen), (transaction) => {
      chooseAnalyses(transaction, chosen);
      if (fromFiles) storeResources(transaction, fromFiles);
    });
  } finally {
    // A refusal before the first draft was used would leave its file open.
    await source.return(undefined);
  }
}

/** A draft as it would be stored, but in its own direction. */
export async function preview(draft: Draft, bank: BankFile, below: Below): Promise<Example> {
  const { tags } = bank;
  const setup = bank.inspect((snapshot) => snapshot.setup);
  const languages = { langs: setup.langs, tags };
  const [pair] = await parseAll([oriented(draft, languages)], setup, new Pool(1));
  const corpus = bank.inspect((snapshot) => linkBy(snapshot, below, [pair], () => 1));
  return facing(
    checkSchema<Example>('example', documentOf(pair.draft, pair.identity, corpus, 0)),
    setup.langs[firstSide(tagsOfDraft(draft), languages)],
  );
}

async function importThesaurus(
  target: Target,
  langs: [string, string],
  files: string[],
  { encoding }: ImportOptions,
): Promise<ImportSummary> {
  const entries = await readThesaurus(files, { encoding, onProgress: target.onProgress });
  const useful = thesaurusFor(langs, entries);
  await change(target, langs, (transaction) => transaction.addThesaurus(useful));
  const others = entries.length - useful.length;
  return { added: useful.length, repeated: 0, skipped: others ? { 'in another language': others } : {}, notes: [] };
}

/** Records which of the imported files, whose `paths` are given, each draft is from. An export keeps what it records. */
async function* withOrigins(drafts: Drafts, paths: Map<string, string>, asCorrections: boolean): AsyncGenerator<Draft> {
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
  if (as !== undefined && !CONTENTS.includes(as))
    throw new InputError(`"as" must be one of ${CONTENTS.join(', ')}, not ${JSON.stringify(as)}`);
  const known = languagesFor(store, options.langs);
  if (as === 'thesaurus') return importThesaurus(target, known?.langs ?? refuseUnknownLangs(), files, options);
  // The order that was given is that of the files' columns, which may differ from the bank's.
  const langs = known && (options.langs ? withKnownScripts(options.langs, known) : (known.tags as [string, string]));
  const { drafts, skipped, notes, resources } = readPairs(files, {
    langs,
    kind: as === 'correction' ? 'example' : as,
    alignments,
    encoding,
    onProgress: target.onProgress,
    checksAlignment: !options.assumeAligned,
  });
  const paths = new Map(files.map((file) => [publicName(file), pathFrom(target.file, file)]));
  const traced = withOrigins(drafts, paths, as === 'correction');
  const { added, repeated } = await importDrafts(target, store, traced, options, { resources, notes });
  return { added, repeated, skipped: Object.fromEntries(skipped), notes };
}
