/** Gives a file to the reader of its format. */
import { InputError } from '../base/errors.js';
import { type Content, openContent, wholeOf } from '../formats/content.js';
import { type Format, formatOf, xmlRoot } from '../formats/detect.js';
import { type TextFile, textFileOf } from '../formats/text.js';
import type { Document, OpenedDocument, Segment } from './document.js';
import { lineSegmentsOf, paragraphSegmentsOf } from './plain.js';
import { MAX_DOCUMENT_BYTES, SourceText } from './source-text.js';

type DocumentReader = (source: SourceText) => Document | Promise<Document>;
type TextFormat = Format | 'html' | 'markdown' | 'android' | 'srt';

/** Each is loaded, with its library, when its format is met. */
const READERS: Partial<Record<TextFormat, () => Promise<DocumentReader>>> = {
  po: async () => (await import('./po/document.js')).readPoDocument,
  xliff: async () => (await import('./xliff/document.js')).readXliffDocument,
  html: async () => (await import('./html.js')).readHtml,
  markdown: async () => (await import('./markdown/document.js')).readMarkdown,
  json: async () => (await import('./json.js')).readJsonDocument,
  android: async () => (await import('./android.js')).readAndroid,
  srt: async () => (await import('./srt.js')).readSrt,
};
const KNOWN = 'PO, XLIFF, Markdown (.md), HTML, DOCX, JSON, Android strings or SRT';

/** Any text is Markdown, and a fragment of HTML may begin with anything. */
const EXTENSIONS: [RegExp, TextFormat][] = [
  [/\.(?:md|markdown|mdown|mkd)$/i, 'markdown'],
  [/\.[sx]?html?$/i, 'html'],
  [/\.(?:jsonc?|arb)$/i, 'json'],
  [/\.srt$/i, 'srt'],
];
const ROOTS: Partial<Record<string, TextFormat>> = { html: 'html', resources: 'android' };
const HTML_START = /^\s*<!doctype html/i;
const SRT_START = /^\s*\d+\s+\d+:\d+:\d+[,.]\d+ *-->/;
export const WORD_NAME = /\.do[ct][xm]?$/i;
const ZIP_START = 'PK\x03\x04';
const META_CHARSET = /<meta\s[^<>]*charset\s*=\s*["']?([\w-]+)/i;
/** Browsers read all of these as Windows does. */
const LATIN = /^(?:iso-?8859-1|latin-?1|(?:us-)?ascii)$/i;

export interface OpenDocumentOptions {
  /** For a file that has neither a byte-order mark nor a declaration. */
  encoding?: string;
}

export function textFormatOf(file: TextFile): TextFormat {
  const named = EXTENSIONS.find(([extension]) => extension.test(file.name))?.[1];
  if (named) return named;
  if (HTML_START.test(file.head)) return 'html';
  return SRT_START.test(file.head) ? 'srt' : (ROOTS[xmlRoot(file)?.toLowerCase() ?? ''] ?? formatOf(file));
}

function identify(name: string, content: Content, encoding?: string): [TextFile, TextFormat] {
  const file = textFileOf(name, content, encoding);
  const format = textFormatOf(file);
  const charset = format === 'html' && META_CHARSET.exec(file.head)?.[1];
  if (!charset || /^utf-?16/i.test(charset)) return [file, format];
  return [textFileOf(name, content, LATIN.test(charset) ? 'windows-1252' : charset), format];
}

/** The document, or the file if it is in no format of a document. */
async function open(
  name: string,
  encoding?: string,
): Promise<{ format?: TextFormat } & ({ document: Document } | { file: TextFile })> {
  const content = await openContent(name);
  if (content.start.toString('latin1', 0, ZIP_START.length) === ZIP_START) {
    const { readDocx } = await import('./docx/document.js');
    return { document: await readDocx(name, await wholeOf(content, name, MAX_DOCUMENT_BYTES)) };
  }
  if (WORD_NAME.test(name))
    throw new InputError('this is not a DOCX file; save it as one, without a password', { file: name });
  const [file, format] = identify(name, content, encoding);
  const read = await READERS[format]?.();
  return read ? { format, document: await read(await SourceText.of(file)) } : { format, file };
}

export async function openDocument(name: string, { encoding }: OpenDocumentOptions = {}): Promise<OpenedDocument> {
  const opened = await open(name, encoding);
  return 'document' in opened ? { ...opened.document, file: name } : opened.file.refuse(`the file must be ${KNOWN}`);
}

/** Formats that hold pairs or trees. */
const IMPORTED: readonly (TextFormat | undefined)[] = ['tmx', 'xliff', 'po', 'conllu'];
/** The tag for a language that is not determined. */
const NO_LANGUAGE = 'und';
const MAX_PLAIN_LENGTH = 20_000_000;

/** The texts of a document in one language, without markup. A file in no format of `READERS` is plain text, in lines or in paragraphs. */
export async function readSegments(
  name: string,
  options: OpenDocumentOptions & { segmented?: boolean },
): Promise<readonly Segment[]> {
  const opened = await open(name, options.encoding);
  if (IMPORTED.includes(opened.format))
    throw new InputError(`this is ${opened.format?.toUpperCase()}, which "treebank import" reads as it is`, {
      file: name,
    });
  if ('file' in opened)
    return (options.segmented ? lineSegmentsOf : paragraphSegmentsOf)(await opened.file.text(MAX_PLAIN_LENGTH));
  const { segments } = await opened.document.extract(NO_LANGUAGE);
  return segments.map(({ text, plain = text, line }) => ({ text: plain, line }));
}
