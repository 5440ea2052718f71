/** Pairs from files of any supported format. */

import type { InputError } from '../base/errors.js';
import { publicName } from '../base/urls.js';
import type { Draft, Kind, Resource } from '../tree/example.js';
import { flipDraft } from '../tree/facing.js';
import { MAX_SIDE_LENGTH } from '../tree/validate.js';
import { type Input, inputsOf } from './inputs.js';
import { checkLangs, type Langs } from './languages.js';
import { type OpenTextOptions, openTexts } from './open.js';
import { NO_TRANSLATION, Reading, UNKNOWN_LANGUAGES } from './reading.js';
import type { Exported } from './statuses.js';
import type { TextFile } from './text.js';

export { readThesaurus } from './tables/thesaurus.js';

export interface ReadOptions extends OpenTextOptions {
  langs?: [string, string];
  /** A Pharaoh file. */
  alignments?: string;
  /** For pairs whose file does not give their kind. */
  kind?: Kind;
  /** Whether to refuse two files of text that plainly do not go line by line. */
  checksAlignment?: boolean;
  /** Whether to take the pairs that `align` marked as doubtful. */
  takesDoubtful?: boolean;
}

export interface PairSource {
  /** In the files' order, each with `source` in the first language. It can be read once. */
  drafts: AsyncIterable<Draft>;
  /** How many were left out, by reason. Complete once the drafts end. */
  skipped: Map<string, number>;
  /** What was assumed or put right, for the user to see. Complete once the drafts end. */
  notes: string[];
  /** What a backup holds besides examples. Complete once the drafts end. */
  resources: Resource[];
}

/** The languages of the first input that says them. */
async function declaredLangs(inputs: Input[], kind?: Kind): Promise<Langs | undefined> {
  for (const input of inputs) {
    const trial = new Reading(undefined, kind);
    try {
      for await (const _ of await input.read(trial)) if (trial.langs) break;
    } catch (error) {
      if ((error as InputError).code !== UNKNOWN_LANGUAGES) throw error;
    }
    if (trial.langs) return trial.tags;
  }
  return undefined;
}

function reasonToSkip({ source, target, doubtful }: Exported, takesDoubtful?: boolean): string | undefined {
  if (doubtful && !takesDoubtful) return 'marked as doubtful';
  if (!source.text || !target.text) return NO_TRANSLATION;
  const length = Math.max(source.text.length, target.text.length, source.nodes?.length ?? 0, target.nodes?.length ?? 0);
  return length > MAX_SIDE_LENGTH ? `longer than ${MAX_SIDE_LENGTH} characters` : undefined;
}

/** The pairs of files that are open already. `reading` has the wanted languages, if any were given. */
export async function* readOpened(
  files: TextFile[],
  options: Omit<ReadOptions, 'langs' | 'kind'>,
  reading: Reading,
): AsyncGenerator<Draft> {
  const { alignments } = options;
  const [links, surplus] = alignments ? await openTexts(alignments, { onProgress: options.onProgress }) : [];
  surplus?.refuse('an archive of alignments may hold only one file');
  const inputs = inputsOf(files, reading.langs, links, options.checksAlignment);
  if (!reading.langs) reading.want(await declaredLangs(inputs, reading.kind));
  for (const input of inputs) {
    const skippedBefore = new Map(reading.skipped);
    const resourcesBefore = reading.resources.length;
    let found = false;
    for await (const draft of await input.read(reading)) {
      const reason = reasonToSkip(draft, options.takesDoubtful);
      if (reason) {
        reading.skip(reason);
        continue;
      }
      found = true;
      draft.kind ??= reading.kind ?? 'example';
      yield draft.source.lang === reading.langs?.[0] ? draft : flipDraft(draft);
    }
    if (found || reading.resources.length > resourcesBefore) continue;
    const reasons = [...reading.skipped]
      .filter(([reason, count]) => count !== skippedBefore.get(reason))
      .map(([reason, count]) => `${reason}: ${count - (skippedBefore.get(reason) ?? 0)}`);
    input.file.refuse(`no translations found${reasons.length ? ` (${reasons.join('; ')})` : ''}`);
  }
}

async function* readAll(names: string[], options: ReadOptions, reading: Reading): AsyncGenerator<Draft> {
  reading.want(options.langs && checkLangs(options.langs));
  const files: TextFile[] = [];
  // A pair's origin is what the user gave, though messages name the file inside an archive too.
  const origins = new Map<string | undefined, string>();
  for (const name of names) {
    for (const file of await openTexts(name, options, reading.notes)) {
      files.push(file);
      origins.set(file.name, publicName(name));
    }
  }
  for await (const draft of readOpened(files, options, reading)) {
    draft.file = origins.get(draft.file) ?? draft.file;
    yield draft;
  }
}

/** Nothing is read until the drafts are, and any fault is thrown from them as an `InputError`. */
export function readPairs(files: string[], options: ReadOptions = {}): PairSource {
  const reading = new Reading(undefined, options.kind);
  return {
    drafts: readAll(files, options, reading),
    skipped: reading.skipped,
    notes: reading.notes,
    resources: reading.resources,
  };
}
