/** How much work some documents are. Nothing is translated. */
import type { Bank } from '../bank/bank.js';
import { performEach } from '../bank/batch.js';
import { BANDS, type Band, bandOf } from '../curation/fuzzy.js';
import { languageFor } from '../language/index.js';
import { opaqueKind, opaqueSpans } from '../language/placeholders.js';
import { sentencesOf } from '../translate/segments.js';
import type { OpenedDocument, Segment } from './document.js';
import type { FillOptions } from './fill.js';
import { directionOf } from './languages.js';
import { distinctRequests } from './requests.js';
import { FUZZY_MATCH } from './tasks.js';

export interface Count {
  /** A catalogue's entries, or another document's sentences. */
  entries: number;
  words: number;
  /** Without white space and tags. */
  characters: number;
}

export interface Quote {
  /** A text that is not a 100% match counts in its band once, and after that, in any file, as a repetition. */
  bands: (Count & { band: Band | 'repetitions' })[];
  files: (Count & { file: string })[];
  /** What is not counted, since it would not be translated, by reason. */
  left: Record<string, number>;
}

export type QuoteOptions = Pick<FillOptions, 'from' | 'to' | 'context' | 'threads' | 'onProgress'>;

const NOTHING: Count = { entries: 0, words: 0, characters: 0 };
const TAG_KINDS = new Set(['open', 'close', 'empty']);

function characterCount(text: string): number {
  const visible = (piece: string): number => piece.normalize().match(/\S/gu)?.length ?? 0;
  const tags = opaqueSpans(text)
    .map(({ start, end }) => text.slice(start, end))
    .filter((word) => word[0] === '<' && TAG_KINDS.has(opaqueKind(word) ?? ''));
  return visible(text) - visible(tags.join(''));
}

/** A memory has the sentences of a paragraph one by one, and so they are matched. */
function countedIn(segment: Segment, from: string): Segment[] {
  if (segment.plain === undefined || segment.context) return [{ ...segment, text: segment.plain ?? segment.text }];
  return sentencesOf(segment.plain, languageFor(from)).map(({ text }) => ({ ...segment, text }));
}

/** A catalogue's empty and fuzzy entries are counted, and all of any other document. */
export async function quoteDocuments(
  bank: Bank,
  documents: OpenedDocument[],
  options: QuoteOptions = {},
): Promise<Quote> {
  const [exact, ...inexact] = BANDS.map(({ name }) => name);
  const quote: Quote = {
    bands: [exact, 'repetitions' as const, ...inexact].map((band) => ({ band, ...NOTHING })),
    files: documents.map(({ file }) => ({ file, ...NOTHING })),
    left: {},
  };
  const directions = documents.map((document) => directionOf(bank, document, options));
  const jobs = [];
  for (const [index, { from, to }] of directions.entries()) {
    const { segments, left } = await documents[index].extract(to, { from, fuzzy: true });
    for (const [reason, count] of left) quote.left[reason] = (quote.left[reason] ?? 0) + count;
    const counted = segments.flatMap((segment) => countedIn(segment, from));
    jobs.push({ counted, ...distinctRequests(bank, counted, { ...options, from, to }) });
  }
  const requests = jobs.flatMap((job) => job.requests);
  const langs = [...new Set(directions.map(({ from }) => from))];
  const matches = await performEach(bank, FUZZY_MATCH, requests, { ...options, langs });
  const seen = new Set<string>();
  let first = 0;
  for (const [file, { counted, requests, places }] of jobs.entries()) {
    for (const [index, { text }] of counted.entries()) {
      const { percent, words } = matches[first + places[index]];
      const name = percent < 100 && seen.has(text) ? 'repetitions' : bandOf(percent);
      for (const count of [quote.files[file], quote.bands.find(({ band }) => band === name) as Count]) {
        count.entries++;
        count.words += words;
        count.characters += characterCount(text);
      }
      seen.add(text);
    }
    first += requests.length;
  }
  return quote;
}
