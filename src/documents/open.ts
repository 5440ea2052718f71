/** Gives a file to the reader of its format. */
import { type Format, formatOf } from '../formats/detect.js';
import { openText } from '../formats/text.js';
import type { Document, Segment } from './document.js';
import { linesOf, paragraphsOf } from './plain.js';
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

/** Formats that hold pairs or trees. */
const IMPORTED: readonly Format[] = ['tmx', 'xliff', 'po', 'conllu'];
/** The tag for a language that is not determined. */
const NO_LANGUAGE = 'und';
const MAX_PLAIN_LENGTH = 20_000_000;

/** The texts of a document in one language. A file in no format of `READERS` is plain text, in lines or in paragraphs. */
export async function readSegments(
  name: string,
  options: { encoding?: string; segmented?: boolean },
): Promise<readonly Segment[]> {
  const file = await openText(name, options.encoding);
  const format = formatOf(file);
  if (IMPORTED.includes(format)) file.refuse(`this is ${format.toUpperCase()}, which "treebank import" reads as it is`);
  const load = READERS[format];
  if (!load) return (options.segmented ? linesOf : paragraphsOf)(await file.text(MAX_PLAIN_LENGTH));
  const document = await (await load())(await SourceText.of(file));
  return (await document.extract(NO_LANGUAGE)).segments;
}
