/** A Word document: a ZIP archive in which the body, each header and footer, the notes and the comments are XML parts. */

import { zipSync } from 'fflate';
import { InputError } from '../../base/errors.js';
import { tally } from '../../base/maps.js';
import { heldContent } from '../../formats/content.js';
import { type TextFile, textFileOf } from '../../formats/text.js';
import { readElements, type XmlElement } from '../../formats/xml/xml.js';
import { unzip } from '../../formats/zip.js';
import type { Document, Extraction, Left } from '../document.js';
import { Translatable } from '../monolingual.js';
import { MAX_DOCUMENT_BYTES, SourceText } from '../source-text.js';
import { XmlEditor } from '../xml-editor.js';
import { passagesOf } from './paragraphs.js';
import { runSplits } from './runs.js';

const CONTENT_TYPES = '[Content_Types].xml';
const MAIN_TYPE = /(?:wordprocessingml|ms-word)\..*main\+xml$/;
const OTHER_TYPE = /wordprocessingml\.(?:header|footer|footnotes|endnotes|comments)\+xml$/;

interface TextPart {
  path: string;
  source: SourceText;
  translatable: Translatable;
}

const partFile = (archive: string, path: string, bytes: Uint8Array): TextFile =>
  textFileOf(`${archive}: ${path}`, heldContent(Buffer.from(bytes)));

async function elementsOf(file: TextFile, name: string): Promise<XmlElement[]> {
  const elements: XmlElement[] = [];
  for await (const element of readElements(file, [name])) elements.push(element);
  return elements;
}

/** The body first, and then the others by kind, so that a document and its translation have them in one order. */
async function textPaths(name: string, members: Record<string, Uint8Array>): Promise<string[]> {
  const types = members[CONTENT_TYPES];
  const overrides = types ? await elementsOf(partFile(name, CONTENT_TYPES, types), 'Override') : [];
  const [main, others] = [MAIN_TYPE, OTHER_TYPE].map((type) =>
    overrides
      .filter(({ attributes }) => type.test(attributes.ContentType ?? ''))
      .map(({ attributes }) => attributes.PartName?.slice(1) ?? '')
      .filter((path) => Object.hasOwn(members, path)),
  );
  if (!main.length) throw new InputError('this ZIP archive is not a Word document', { file: name });
  return [...new Set([...main, ...others.sort()])];
}

async function readPart(name: string, path: string, bytes: Uint8Array): Promise<TextPart> {
  const source = await SourceText.of(partFile(name, path, bytes));
  const editor = new XmlEditor(source.text);
  const paragraphs = await elementsOf(source.file, 'p');
  const splits = paragraphs.flatMap((paragraph) => runSplits(paragraph, editor));
  if (splits.length) return readPart(name, path, source.edited(splits));
  const passages = paragraphs.flatMap((paragraph) => passagesOf(paragraph, editor));
  return { path, source, translatable: new Translatable(source.text, { passages }, source.file.encoding) };
}

function merged(lefts: Left[]): Left {
  const all: Left = new Map();
  for (const left of lefts) for (const [reason, count] of left) tally(all, reason, count);
  return all;
}

export async function readDocx(name: string, archive: Buffer): Promise<Document> {
  const members = unzip(archive, name, MAX_DOCUMENT_BYTES);
  const parts: TextPart[] = [];
  for (const path of await textPaths(name, members)) parts.push(await readPart(name, path, members[path]));
  const fill: Extraction['fill'] = (suggestions) => {
    const written = { ...members };
    let [taken, filled] = [0, 0];
    const lefts = parts.map(({ path, source, translatable }) => {
      const result = translatable.translate(suggestions.slice(taken, taken + translatable.segments.length));
      taken += translatable.segments.length;
      filled += result.filled;
      if (result.filled) written[path] = source.edited(result.edits) as Uint8Array<ArrayBuffer>;
      return result.left;
    });
    return { bytes: zipSync(written), filled, left: merged(lefts) };
  };
  const segments = parts.flatMap(({ translatable }) => translatable.segments);
  const left = merged(parts.map(({ translatable }) => translatable.left));
  return { isBilingual: false, extract: async () => ({ segments, left, fill }) };
}
