/** Translating a PO or XLIFF file, and quoting for it. */

import type { Bank } from '../bank/bank.js';
import { BANDS, type Band, bandOf } from '../curation/fuzzy.js';
import { type Batching, performEach } from '../jobs/batch.js';
import type { Translating } from '../jobs/tasks.js';
import type { Method } from '../tree/reply.js';
import type { Job, JobResult } from './job.js';

export interface JobOptions extends Pick<Batching, 'threads' | 'onProgress'> {
  from: string;
  to: string;
  method?: Method;
  /** For entries that have none. */
  context?: string;
  minConfidence?: number;
}

export interface FilledJob {
  bytes: Uint8Array;
  filled: number;
  /** How many entries stay empty, by reason. */
  left: Record<string, number>;
}

export interface Quote {
  /** A text that is not a 100% match counts in its band once, and after that as a repetition. */
  bands: { band: Band | 'repetitions'; entries: number; words: number }[];
  left: Record<string, number>;
}

/** The different requests among a job's entries, and which of them each entry is. */
function distinct({ entries }: Job, options: JobOptions): { requests: Translating[]; places: number[] } {
  const { from, to, method } = options;
  const requests: Translating[] = [];
  const known = new Map<string, number>();
  const places = entries.map(({ text, context = options.context }) => {
    const key = JSON.stringify([text, context]);
    if (!known.has(key)) known.set(key, requests.push({ input: text, context, from, to, method }) - 1);
    return known.get(key) as number;
  });
  return { requests, places };
}

export async function fillJob(bank: Bank, job: Job, options: JobOptions): Promise<FilledJob> {
  const { from, to, minConfidence = 0 } = options;
  const { requests, places } = distinct(job, options);
  const drafts = await performEach(bank, 'draft', requests, { ...options, langs: [from] });
  const results = places.map((place): JobResult | undefined =>
    drafts[place].confidence < minConfidence ? undefined : drafts[place],
  );
  const unsafeCount = (): number => [...job.unsafe.values()].reduce((sum, count) => sum + count, 0);
  const all = job.entries.length + unsafeCount();
  const bytes = job.fill(results, to);
  // One unsure form keeps all of a plural entry empty, so these are counted by what remains.
  const unsure = all - job.filled - unsafeCount();
  const left = Object.fromEntries(job.unsafe);
  if (unsure) left[`confidence under ${minConfidence}`] = unsure;
  return { bytes, filled: job.filled, left };
}

/** Word counts by match band. Nothing is translated. */
export async function quoteJob(bank: Bank, job: Job, options: JobOptions): Promise<Quote> {
  const { requests, places } = distinct(job, options);
  const matches = await performEach(bank, 'fuzzyMatch', requests, { ...options, langs: [options.from] });
  const [exact, ...inexact] = BANDS.map(({ name }) => name);
  const bands = [exact, 'repetitions' as const, ...inexact].map((band) => ({ band, entries: 0, words: 0 }));
  const seen = new Set<string>();
  for (const [index, { text }] of job.entries.entries()) {
    const { percent, words } = matches[places[index]];
    const name = percent < 100 && seen.has(text) ? 'repetitions' : bandOf(percent);
    const count = bands.find(({ band }) => band === name) as Quote['bands'][number];
    count.entries++;
    count.words += words;
    seen.add(text);
  }
  return { bands, left: Object.fromEntries(job.unsafe) };
}
