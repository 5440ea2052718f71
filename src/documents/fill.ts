/** Translating a document, and quoting for it. */

import type { Bank } from '../bank/bank.js';
import { type Batching, performEach } from '../bank/batch.js';
import { BANDS, type Band, bandOf } from '../curation/fuzzy.js';
import type { Method, Style } from '../tree/reply.js';
import type { Document, FilledDocument, Left, Suggestion } from './document.js';
import { distinctRequests } from './requests.js';
import { DRAFT, FUZZY_MATCH } from './tasks.js';

export interface FillOptions extends Pick<Batching, 'threads' | 'onProgress'> {
  from: string;
  to: string;
  method?: Method;
  style?: Style;
  /** For segments that have none. */
  context?: string;
  minConfidence?: number;
}

export interface Quote {
  /** A text that is not a 100% match counts in its band once, and after that as a repetition. */
  bands: { band: Band | 'repetitions'; entries: number; words: number }[];
  left: Record<string, number>;
}

export async function fillDocument(bank: Bank, document: Document, options: FillOptions): Promise<FilledDocument> {
  const { from, to, minConfidence = 0 } = options;
  const extraction = await document.extract(to);
  const { requests, places } = distinctRequests(bank, extraction.segments, options);
  const drafts = await performEach(bank, DRAFT, requests, { ...options, langs: [from] });
  const suggestions = places.map((place): Suggestion | undefined =>
    drafts[place].confidence < minConfidence ? undefined : drafts[place],
  );
  const result = extraction.fill(suggestions);
  const total = (left: Left): number => [...left.values()].reduce((sum, count) => sum + count, 0);
  // One unsure form keeps all of a plural entry empty, so these are counted by what remains.
  const unsure = extraction.segments.length + total(extraction.left) - result.filled - total(result.left);
  if (unsure) result.left.set(`confidence under ${minConfidence}`, unsure);
  return result;
}

/** Word counts by match band. Nothing is translated. */
export async function quoteDocument(bank: Bank, document: Document, options: FillOptions): Promise<Quote> {
  const extraction = await document.extract(options.to);
  const { requests, places } = distinctRequests(bank, extraction.segments, options);
  const matches = await performEach(bank, FUZZY_MATCH, requests, { ...options, langs: [options.from] });
  const [exact, ...inexact] = BANDS.map(({ name }) => name);
  const bands = [exact, 'repetitions' as const, ...inexact].map((band) => ({ band, entries: 0, words: 0 }));
  const seen = new Set<string>();
  for (const [index, { text }] of extraction.segments.entries()) {
    const { percent, words } = matches[places[index]];
    const name = percent < 100 && seen.has(text) ? 'repetitions' : bandOf(percent);
    const count = bands.find(({ band }) => band === name) as Quote['bands'][number];
    count.entries++;
    count.words += words;
    seen.add(text);
  }
  return { bands, left: Object.fromEntries(extraction.left) };
}
