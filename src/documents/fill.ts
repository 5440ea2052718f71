/** Translating a document. */
import type { Bank } from '../bank/bank.js';
import { type Batching, performEach } from '../bank/batch.js';
import type { Method, Style } from '../tree/reply.js';
import type { FilledDocument, Left, OpenedDocument, Suggestion } from './document.js';
import { directionOf, type LanguagePair } from './languages.js';
import { distinctRequests } from './requests.js';
import { DRAFT, NOTED_DRAFT } from './tasks.js';

/** The languages are needed where the file does not say them. */
export interface FillOptions extends Partial<LanguagePair>, Pick<Batching, 'threads' | 'onProgress'> {
  method?: Method;
  style?: Style;
  /** For segments that have none. */
  context?: string;
  minConfidence?: number;
  /** Whether a catalogue's fuzzy entries are translated again. Their old text is kept in a comment. */
  refillFuzzy?: boolean;
}

export interface FillResult extends FilledDocument {
  /** How the translations break the termbase, by the line of their source. */
  termFaults: { line: number; message: string }[];
}

export async function fillDocument(
  bank: Bank,
  document: OpenedDocument,
  options: FillOptions = {},
): Promise<FillResult> {
  const { minConfidence = 0, refillFuzzy } = options;
  const { from, to } = directionOf(bank, document, options);
  const extraction = await document.extract(to, { from, fuzzy: refillFuzzy });
  const { requests, places } = distinctRequests(bank, extraction.segments, { ...options, from, to });
  const task = document.isBilingual ? NOTED_DRAFT : DRAFT;
  const drafts = await performEach(bank, task, requests, { ...options, langs: [from] });
  const suggestions = places.map((place): Suggestion | undefined =>
    drafts[place].confidence < minConfidence ? undefined : drafts[place],
  );
  const result = extraction.fill(suggestions);
  const total = (left: Left): number => [...left.values()].reduce((sum, count) => sum + count, 0);
  // One unsure form keeps all of a plural entry empty, so these are counted by what remains.
  const unsure = extraction.segments.length + total(extraction.left) - result.filled - total(result.left);
  if (unsure) result.left.set(minConfidence ? `confidence under ${minConfidence}` : 'no translation', unsure);
  const termFaults = extraction.segments.flatMap(
    ({ line }, index) => suggestions[index]?.termFaults?.map((message) => ({ line, message })) ?? [],
  );
  return { ...result, termFaults };
}
