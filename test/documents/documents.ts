import { expect } from 'vitest';
import { openDocument } from '../../src/index.js';
import { save } from '../formats/files.js';

/** Translates a file by a table, which must have just its segments, in order. */
export async function translated(
  name: string,
  content: string | Uint8Array,
  table: Record<string, string | undefined>,
) {
  const extraction = await (await openDocument(save(name, content))).extract('ja', { from: 'en' });
  const texts = extraction.segments.map(({ text }) => text);
  expect([...new Set(texts)]).toEqual(Object.keys(table));
  const result = extraction.fill(texts.map((text) => ({ translation: table[text] ?? '', confidence: 1 })));
  const bytes = Buffer.from(result.bytes);
  return { bytes, text: bytes.toString(), left: Object.fromEntries(result.left) };
}
