/** Gives a file to the reader of its format. */
import { type Format, formatOf } from '../formats/detect.js';
import { openText } from '../formats/text.js';
import type { Document } from './document.js';
import { SourceText } from './source-text.js';

type DocumentReader = (source: SourceText) => Promise<Document>;

/** Each is loaded, with its library, when its format is met. */
const READERS: Partial<Record<Format, () => Promise<DocumentReader>>> = {
  po: async () => (await import('./po/document.js')).readPoDocument,
  xliff: async () => (await import('./xliff/document.js')).readXliffDocument,
};

export async function openDocument(name: string, options: { encoding?: string } = {}): Promise<Document> {
  const file = await openText(name, options.encoding);
  const load = READERS[formatOf(file)] ?? file.refuse('only PO and XLIFF files can be filled in');
  return (await load())(await SourceText.of(file));
}
